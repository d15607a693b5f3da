/**/motion:
  ros__parameters:
    get_up_front:
      times: [0.1, 0.25, 0.25, 0.25]
      limbs:
        shoulder_pitch: [-0.5, 0.0, 0.6, 1.2]
        shoulder_roll: [0.3, 0.2, 0.2, 0.3]
        hip_yaw_pitch: [-0.3, -1.0, -1.2, -0.6]
        hip_pitch: [-1.0, -1.6, -1.2, -0.7]
        knee_pitch: [2.1, 2.1, 2.1, 2.0]
        ankle_pitch: [-1.2, -1.2, -1.0, -1.0]
    get_up_back:
      times: [0.1, 0.25, 0.25, 0.25]
      limbs:
        shoulder_pitch: [2.0, 2.0, 0.5, 0.5]
        shoulder_roll: [0.3, 0.2, 0.2, 0.3]
        hip_yaw_pitch: [-0.3, -1.4, -1.5, -1.0]
        hip_roll: [0.2, 0.6, 0.3, 0.0]
        hip_pitch: [-0.3, -1.5, -1.5, -0.8]
        knee_pitch: [0.8, 0.5, 1.8, 2.1]
        ankle_pitch: [0.6, 0.6, 0.3, -0.7]
    get_up_side:
      times: [0.1, 0.1, 0.1, 0.1]
      rise_time: 0.1
      limbs:
        shoulder_pitch: [1.5, 1.5, 1.5, 1.5]
        shoulder_roll: [0.8, 1.5, 1.5, 1.0]
        hip_roll: [0.3, 0.6, 0.6, 0.3]
    block:
      reach: 0.3
      near: &split
        shoulder_pitch: [1.5, 1.5, 1.5, 1.5]
        shoulder_roll: [0.5, 0.8, 0.8, 0.8]
        hip_yaw_pitch: [-0.7, -1.4, -1.5, -1.5]
        hip_roll: [0.3, 0.7, 0.7, 0.7]
        hip_pitch: [-0.3, -0.4, -0.5, -0.5]
        knee_pitch: [1.0, 0.8, 0.4, 0.2]
      far: *split
    lunge:
      reach: 1.0
      near:
        shoulder_pitch: [-1.5, -1.5, -1.5, -1.5]
        knee_pitch: [1.8, 1.8, 0.8, 0.0]
        hip_pitch: [-0.9, -0.9, -0.4, 0.0]
        ankle_pitch: [-0.9, -0.9, -0.4, 0.0]
      far:
        shoulder_pitch: [-1.5, -1.5, -1.5, -1.5]
        hip_roll: [0.4, 0.6, 0.3, 0.0]
