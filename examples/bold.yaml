# The player on the ball brakes later and less in a duel. docs/benchmarks.md has its results.
/**/behavior:
  ros__parameters:
    caution: {duel_room: 0.35, duel_creep: 0.38}
