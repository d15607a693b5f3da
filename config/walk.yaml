# Learned by `nao learn`: see docs/learning.md.
/**/walk:
  ros__parameters:
    type0:
      go_to_target:
        limits: {backward: 0.53986, error_span: 0.10339, forward: 0.37196, normal_error: 0.02522, response: 1.2,
          roundness: 1.04887, sideways: 0.54749, slow_down: 2.07561, speed_up: 1.43164, spin_up: 18.78808,
          swerve: 1.86332, turn: 4.71304}
        pitch_balance: {ankle_per_spin: -0.0, ankle_per_tilt: 0.11432, catch_per_speed: 0.05381, catch_per_tilt: 0.11488,
          give_per_tilt: 1.32326, hip_per_spin: -0.00231, hip_per_tilt: -1.06484, hurry_per_spin: 0.0416,
          hurry_per_tilt: 0.98257, shift_per_spin: 0.0004, shift_per_tilt: -0.03702}
        posture: {arm_pitch: 1.50732, arm_roll: 0.12288, bank_per_pace: 0.02246, height: 0.73934, height_per_pace: 0.04147,
          lean: 0.07216, lean_per_pace: 0.00217, offset: 0.0058, offset_per_acceleration: -0.01031, offset_per_pace: -0.02802,
          side_offset_per_acceleration: -0.01264, side_offset_per_pace: -0.06}
        roll_balance: {ankle_per_spin: 0.00179, ankle_per_tilt: 0.32232, catch_per_speed: 0.05466, catch_per_tilt: 0.36494,
          give_per_tilt: 1.77929, hip_per_spin: 0.00184, hip_per_tilt: -0.83673, hurry_per_spin: 0.04955,
          hurry_per_tilt: -2.15613, shift_per_spin: 0.00048, shift_per_tilt: -0.13078}
        step:
          arm_wave: [-0.45674, 0.05088]
          backward_pace: 0.58659
          bounce: [-0.00349, -0.0089]
          ease: 0.5993
          foot_flick: [0.00201, 0.05361]
          foot_pitch_per_pace: -0.13492
          foot_roll_wave: [-0.04913, -0.09274]
          foot_wave: [-0.03534, 0.14507]
          forward_pace: 0.55335
          half_width: -0.00163
          lift: 0.02641
          lift_end: 1.05029
          lift_per_pace: 0.00809
          lift_skew: -0.26649
          lift_start: -0.14998
          pendulum_height: 0.22609
          side_spread: 0.61744
          sideways_pace: 0.67083
          sway: [-0.00806, 0.00504]
          time: 0.12
          time_per_pace: -0.01112
          turn_spread: 0.9095
      positioning:
        limits: {backward: 0.53986, error_span: 0.10339, forward: 0.37196, normal_error: 0.02522, response: 1.2,
          roundness: 1.04887, sideways: 0.54749, slow_down: 2.07561, speed_up: 1.43164, spin_up: 18.78808,
          swerve: 1.86332, turn: 4.71304}
        pitch_balance: {ankle_per_spin: -0.0, ankle_per_tilt: 0.11432, catch_per_speed: 0.05381, catch_per_tilt: 0.11488,
          give_per_tilt: 1.32326, hip_per_spin: -0.00231, hip_per_tilt: -1.06484, hurry_per_spin: 0.0416,
          hurry_per_tilt: 0.98257, shift_per_spin: 0.0004, shift_per_tilt: -0.03702}
        posture: {arm_pitch: 1.50732, arm_roll: 0.12288, bank_per_pace: 0.02246, height: 0.73934, height_per_pace: 0.04147,
          lean: 0.07216, lean_per_pace: 0.00217, offset: 0.0058, offset_per_acceleration: -0.01031, offset_per_pace: -0.02802,
          side_offset_per_acceleration: -0.01264, side_offset_per_pace: -0.06}
        roll_balance: {ankle_per_spin: 0.00179, ankle_per_tilt: 0.32232, catch_per_speed: 0.05466, catch_per_tilt: 0.36494,
          give_per_tilt: 1.77929, hip_per_spin: 0.00184, hip_per_tilt: -0.83673, hurry_per_spin: 0.04955,
          hurry_per_tilt: -2.15613, shift_per_spin: 0.00048, shift_per_tilt: -0.13078}
        step:
          arm_wave: [-0.45674, 0.05088]
          backward_pace: 0.58659
          bounce: [-0.00349, -0.0089]
          ease: 0.5993
          foot_flick: [0.00201, 0.05361]
          foot_pitch_per_pace: -0.13492
          foot_roll_wave: [-0.04913, -0.09274]
          foot_wave: [-0.03534, 0.14507]
          forward_pace: 0.55335
          half_width: -0.00163
          lift: 0.02641
          lift_end: 1.05029
          lift_per_pace: 0.00809
          lift_skew: -0.26649
          lift_start: -0.14998
          pendulum_height: 0.22609
          side_spread: 0.61744
          sideways_pace: 0.67083
          sway: [-0.00806, 0.00504]
          time: 0.12
          time_per_pace: -0.01112
          turn_spread: 0.9095
      sprint:
        limits: {backward: 0.53986, error_span: 0.10339, forward: 0.37196, normal_error: 0.02522, response: 1.2,
          roundness: 1.04887, sideways: 0.54749, slow_down: 2.07561, speed_up: 1.43164, spin_up: 18.78808,
          swerve: 1.86332, turn: 4.71304}
        pitch_balance: {ankle_per_spin: -0.0, ankle_per_tilt: 0.11432, catch_per_speed: 0.05381, catch_per_tilt: 0.11488,
          give_per_tilt: 1.32326, hip_per_spin: -0.00231, hip_per_tilt: -1.06484, hurry_per_spin: 0.0416,
          hurry_per_tilt: 0.98257, shift_per_spin: 0.0004, shift_per_tilt: -0.03702}
        posture: {arm_pitch: 1.50732, arm_roll: 0.12288, bank_per_pace: 0.02246, height: 0.73934, height_per_pace: 0.04147,
          lean: 0.07216, lean_per_pace: 0.00217, offset: 0.0058, offset_per_acceleration: -0.01031, offset_per_pace: -0.02802,
          side_offset_per_acceleration: -0.01264, side_offset_per_pace: -0.06}
        roll_balance: {ankle_per_spin: 0.00179, ankle_per_tilt: 0.32232, catch_per_speed: 0.05466, catch_per_tilt: 0.36494,
          give_per_tilt: 1.77929, hip_per_spin: 0.00184, hip_per_tilt: -0.83673, hurry_per_spin: 0.04955,
          hurry_per_tilt: -2.15613, shift_per_spin: 0.00048, shift_per_tilt: -0.13078}
        step:
          arm_wave: [-0.45674, 0.05088]
          backward_pace: 0.58659
          bounce: [-0.00349, -0.0089]
          ease: 0.5993
          foot_flick: [0.00201, 0.05361]
          foot_pitch_per_pace: -0.13492
          foot_roll_wave: [-0.04913, -0.09274]
          foot_wave: [-0.03534, 0.14507]
          forward_pace: 0.55335
          half_width: -0.00163
          lift: 0.02641
          lift_end: 1.05029
          lift_per_pace: 0.00809
          lift_skew: -0.26649
          lift_start: -0.14998
          pendulum_height: 0.22609
          side_spread: 0.61744
          sideways_pace: 0.67083
          sway: [-0.00806, 0.00504]
          time: 0.12
          time_per_pace: -0.01112
          turn_spread: 0.9095
