# The team with the pendulum engine, for --params or as an entrant for `nao tournament`.
/**/walk:
  ros__parameters:
    engine: pendulum
