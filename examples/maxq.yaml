# The team with MAXQ-OP, for --params or as an entrant for `nao tournament`.
/**/behavior:
  ros__parameters:
    planner: {name: maxq}
