# The pendulum engine with its go_to_target set alone, as an entrant for `nao tournament`.
/**/walk:
  ros__parameters:
    engine: pendulum
    sprint_angle: 0.0
    positioning_distance: 0.0
