/**/kick:
  ros__parameters:
    long:
      distance: 15.0
      times: [0.14, 0.18, 0.12, 0.1]
      stance: {x: -0.2}
      foot: {x: [-0.2, -0.2, -0.17, -0.15], z: [0.03, 0.04, 0.03, 0.03], pitch: [0.1, 0.1, 0.1, 0.1]}
      hips: {x: [0.02, 0.04, 0.04, 0.04], y: [0.02, 0.0, 0.0, 0.0], pitch: [0.15, 0.2, 0.1, 0.0]}
      kicking_whip: {wind_up: [0.7, 0.8, 1.0], speed: [-8.0, -4.0, -5.0]}
      supporting_whip: {speed: [3.0, 0.0, 0.0]}
    long_pass: {distance: 8.0}
    short_pass: {distance: 3.0}
