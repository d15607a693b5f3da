# The team with the learned engine, for --params or as an entrant for `nao tournament`.
/**/walk:
  ros__parameters:
    engine: learned
