# Learned by `nao learn`: see docs/learning.md.
/**/motion:
  ros__parameters:
    block:
      far:
        hip_pitch: [-0.3, -0.4, -0.5, -0.5]
        hip_roll: [0.3, 0.7, 0.7, 0.7]
        hip_yaw_pitch: [-0.7, -1.4, -1.5, -1.5]
        knee_pitch: [1.0, 0.8, 0.4, 0.2]
        shoulder_pitch: [1.5, 1.5, 1.5, 1.5]
        shoulder_roll: [0.5, 0.8, 0.8, 0.8]
      near:
        hip_pitch: [-0.3, -0.4, -0.5, -0.5]
        hip_roll: [0.3, 0.7, 0.7, 0.7]
        hip_yaw_pitch: [-0.7, -1.4, -1.5, -1.5]
        knee_pitch: [1.0, 0.8, 0.4, 0.2]
        shoulder_pitch: [1.5, 1.5, 1.5, 1.5]
        shoulder_roll: [0.5, 0.8, 0.8, 0.8]
      reach: 0.3
    get_up_back:
      limbs:
        ankle_pitch: [0.6, 0.6, 0.3, -0.7]
        hip_pitch: [-0.3, -1.5, -1.5, -0.8]
        hip_roll: [0.2, 0.6, 0.3, 0.0]
        hip_yaw_pitch: [-0.3, -1.4, -1.5, -1.0]
        knee_pitch: [0.8, 0.5, 1.8, 2.1]
        shoulder_pitch: [2.0, 2.0, 0.5, 0.5]
        shoulder_roll: [0.3, 0.2, 0.2, 0.3]
      times: [0.1, 0.25, 0.25, 0.25]
    get_up_front:
      limbs:
        ankle_pitch: [-1.2, -1.2, -1.0, -1.0]
        hip_pitch: [-1.0, -1.6, -1.2, -0.7]
        hip_yaw_pitch: [-0.3, -1.0, -1.2, -0.6]
        knee_pitch: [2.1, 2.1, 2.1, 2.0]
        shoulder_pitch: [-0.5, 0.0, 0.6, 1.2]
        shoulder_roll: [0.3, 0.2, 0.2, 0.3]
      times: [0.1, 0.25, 0.25, 0.25]
    get_up_side:
      limbs:
        hip_roll: [0.3, 0.6, 0.6, 0.3]
        shoulder_pitch: [1.5, 1.5, 1.5, 1.5]
        shoulder_roll: [0.8, 1.5, 1.5, 1.0]
      rise_time: 0.1
      times: [0.1, 0.1, 0.1, 0.1]
    lunge:
      far:
        hip_roll: [0.4, 0.6, 0.3, 0.0]
        shoulder_pitch: [-1.5, -1.5, -1.5, -1.5]
      near:
        ankle_pitch: [-0.9, -0.9, -0.4, 0.0]
        hip_pitch: [-0.9, -0.9, -0.4, 0.0]
        knee_pitch: [1.8, 1.8, 0.8, 0.0]
        shoulder_pitch: [-1.5, -1.5, -1.5, -1.5]
      reach: 1.0
    type0:
      get_up_back:
        limbs:
          ankle_pitch: [0.63471, 0.67442, 0.63178, -1.1215]
          ankle_roll: [0.15394, 0.23238, -0.26027, -0.08686]
          elbow_roll: [-0.03863, -0.25742, -0.01687, -0.46226]
          elbow_yaw: [-0.86454, 1.03218, 0.50996, -1.34757]
          hip_pitch: [-0.39271, -1.10809, -1.68989, -0.25055]
          hip_roll: [0.03954, 0.36017, 0.59642, 0.02028]
          hip_yaw_pitch: [0.0, -0.50885, -1.43276, -1.02252]
          knee_pitch: [0.21282, 0.66725, 1.7093, 1.6498]
          shoulder_pitch: [2.1, 2.07914, -0.14751, 0.30342]
          shoulder_roll: [0.65439, 0.23318, 0.35766, 0.18256]
        rise_time: 0.0507
        times: [0.20342, 0.12013, 0.14097, 0.04517]
      get_up_front:
        limbs:
          ankle_pitch: [-1.14925, -0.31106, -0.51743, -0.37374]
          ankle_roll: [0.10619, 0.07452, -0.08179, 0.38997]
          elbow_roll: [0.0, -0.59209, -0.02595, -1.12824]
          elbow_yaw: [-0.91991, 0.04731, -1.47378, 1.03144]
          hip_pitch: [-0.55418, -1.05362, -1.75, -1.33824]
          hip_roll: [0.27163, 0.29448, -0.37539, -0.02207]
          hip_yaw_pitch: [-0.63384, -1.56564, -1.49165, -0.8397]
          knee_pitch: [1.2019, 2.10388, 2.20231, 2.18945]
          shoulder_pitch: [-0.4458, -0.35531, 1.50252, 0.22604]
          shoulder_roll: [0.85232, 0.26109, 0.20346, 0.65025]
        rise_time: 0.03775
        times: [0.02828, 0.04102, 0.17404, 0.09587]
