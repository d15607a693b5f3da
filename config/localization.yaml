# Learned by `nao learn`: see docs/learning.md.
/**/localization:
  ros__parameters:
    pose:
      kalman:
        noise: 0.001395
        weights: [0.000131, 0.999215, 0.0, 0.0, -0.061321, 0.0, 0.0, 0.0, 0.0, 0.050887, 0.0, 0.0, 0.0,
          0.0, 1.006438, -0.000914, 0.0, -0.036219, 0.0, -0.141845, -0.041696, 0.0, 0.0, 0.0]
