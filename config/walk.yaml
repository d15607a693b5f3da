# Learned by `nao learn`: see docs/learning.md.
/**/walk:
  ros__parameters:
    type0:
      go_to_target:
        limits: {backward: 0.71377, error_span: 0.22386, forward: 0.56953, normal_error: 0.03672, response: 0.91845,
          roundness: 1.46094, sideways: 0.65928, slow_down: 2.35279, speed_up: 1.70526, spin_up: 23.98342,
          swerve: 2.75086, turn: 4.62356}
        pitch_balance: {ankle_per_spin: 0.0314, ankle_per_tilt: 0.18947, catch_per_speed: 0.02924, catch_per_tilt: 0.16357,
          give_per_tilt: 0.65096, hip_per_spin: 0.04079, hip_per_tilt: -0.44716, hurry_per_spin: -0.11567,
          hurry_per_tilt: -0.35561, shift_per_spin: -0.00419, shift_per_tilt: -0.13336}
        posture: {arm_pitch: 1.76773, arm_roll: 0.28482, bank_per_speed: 0.10189, height: 0.79576, height_per_speed: -0.00328,
          lean: 0.11072, lean_per_speed: 0.0575, offset: 0.00333, offset_per_acceleration: -0.01248, offset_per_speed: -0.03798,
          side_offset_per_acceleration: -0.00728, side_offset_per_speed: -0.02615}
        roll_balance: {ankle_per_spin: 0.00881, ankle_per_tilt: 0.93866, catch_per_speed: 0.03203, catch_per_tilt: 0.28048,
          give_per_tilt: 1.63559, hip_per_spin: 0.00608, hip_per_tilt: -0.60532, hurry_per_spin: 0.01046,
          hurry_per_tilt: -1.04736, shift_per_spin: 0.00118, shift_per_tilt: -0.0943}
        step:
          arm_wave: [-0.23296, -0.15923]
          bounce: [-0.00483, -0.00136]
          ease: 0.37962
          foot_pitch_per_speed: -0.03717
          foot_roll_wave: [-0.07046, -0.01668]
          foot_wave: [-0.0445, 0.10619]
          forward_gain: 1.41246
          half_width: 0.00293
          lift: 0.02532
          lift_end: 1.11698
          lift_per_speed: 0.00596
          lift_skew: -0.13366
          lift_start: -0.17912
          pendulum_height: 0.54147
          side_spread: 0.8497
          sideways_gain: 1.03872
          sway: [-0.00262, 0.00579]
          time: 0.12
          time_per_speed: 0.00148
          turn_spread: 0.90653
      positioning:
        limits: {backward: 0.71377, error_span: 0.22386, forward: 0.56953, normal_error: 0.03672, response: 0.91845,
          roundness: 1.46094, sideways: 0.65928, slow_down: 2.35279, speed_up: 1.70526, spin_up: 23.98342,
          swerve: 2.75086, turn: 4.62356}
        pitch_balance: {ankle_per_spin: 0.0314, ankle_per_tilt: 0.18947, catch_per_speed: 0.02924, catch_per_tilt: 0.16357,
          give_per_tilt: 0.65096, hip_per_spin: 0.04079, hip_per_tilt: -0.44716, hurry_per_spin: -0.11567,
          hurry_per_tilt: -0.35561, shift_per_spin: -0.00419, shift_per_tilt: -0.13336}
        posture: {arm_pitch: 1.76773, arm_roll: 0.28482, bank_per_speed: 0.10189, height: 0.79576, height_per_speed: -0.00328,
          lean: 0.11072, lean_per_speed: 0.0575, offset: 0.00333, offset_per_acceleration: -0.01248, offset_per_speed: -0.03798,
          side_offset_per_acceleration: -0.00728, side_offset_per_speed: -0.02615}
        roll_balance: {ankle_per_spin: 0.00881, ankle_per_tilt: 0.93866, catch_per_speed: 0.03203, catch_per_tilt: 0.28048,
          give_per_tilt: 1.63559, hip_per_spin: 0.00608, hip_per_tilt: -0.60532, hurry_per_spin: 0.01046,
          hurry_per_tilt: -1.04736, shift_per_spin: 0.00118, shift_per_tilt: -0.0943}
        step:
          arm_wave: [-0.23296, -0.15923]
          bounce: [-0.00483, -0.00136]
          ease: 0.37962
          foot_pitch_per_speed: -0.03717
          foot_roll_wave: [-0.07046, -0.01668]
          foot_wave: [-0.0445, 0.10619]
          forward_gain: 1.41246
          half_width: 0.00293
          lift: 0.02532
          lift_end: 1.11698
          lift_per_speed: 0.00596
          lift_skew: -0.13366
          lift_start: -0.17912
          pendulum_height: 0.54147
          side_spread: 0.8497
          sideways_gain: 1.03872
          sway: [-0.00262, 0.00579]
          time: 0.12
          time_per_speed: 0.00148
          turn_spread: 0.90653
      sprint:
        limits: {backward: 0.71377, error_span: 0.22386, forward: 0.56953, normal_error: 0.03672, response: 0.91845,
          roundness: 1.46094, sideways: 0.65928, slow_down: 2.35279, speed_up: 1.70526, spin_up: 23.98342,
          swerve: 2.75086, turn: 4.62356}
        pitch_balance: {ankle_per_spin: 0.0314, ankle_per_tilt: 0.18947, catch_per_speed: 0.02924, catch_per_tilt: 0.16357,
          give_per_tilt: 0.65096, hip_per_spin: 0.04079, hip_per_tilt: -0.44716, hurry_per_spin: -0.11567,
          hurry_per_tilt: -0.35561, shift_per_spin: -0.00419, shift_per_tilt: -0.13336}
        posture: {arm_pitch: 1.76773, arm_roll: 0.28482, bank_per_speed: 0.10189, height: 0.79576, height_per_speed: -0.00328,
          lean: 0.11072, lean_per_speed: 0.0575, offset: 0.00333, offset_per_acceleration: -0.01248, offset_per_speed: -0.03798,
          side_offset_per_acceleration: -0.00728, side_offset_per_speed: -0.02615}
        roll_balance: {ankle_per_spin: 0.00881, ankle_per_tilt: 0.93866, catch_per_speed: 0.03203, catch_per_tilt: 0.28048,
          give_per_tilt: 1.63559, hip_per_spin: 0.00608, hip_per_tilt: -0.60532, hurry_per_spin: 0.01046,
          hurry_per_tilt: -1.04736, shift_per_spin: 0.00118, shift_per_tilt: -0.0943}
        step:
          arm_wave: [-0.23296, -0.15923]
          bounce: [-0.00483, -0.00136]
          ease: 0.37962
          foot_pitch_per_speed: -0.03717
          foot_roll_wave: [-0.07046, -0.01668]
          foot_wave: [-0.0445, 0.10619]
          forward_gain: 1.41246
          half_width: 0.00293
          lift: 0.02532
          lift_end: 1.11698
          lift_per_speed: 0.00596
          lift_skew: -0.13366
          lift_start: -0.17912
          pendulum_height: 0.54147
          side_spread: 0.8497
          sideways_gain: 1.03872
          sway: [-0.00262, 0.00579]
          time: 0.12
          time_per_speed: 0.00148
          turn_spread: 0.90653
