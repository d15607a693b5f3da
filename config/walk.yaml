# Learned by `nao learn`: see docs/learning.md.
/**/walk:
  ros__parameters:
    type0:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.13267, forward: 0.85, normal_error: 0.063, response: 0.93084,
          roundness: 1.30726, sideways: 0.65, slack: 0.06698, slow_down: 1.35, speed_up: 2.23776, spin_up: 24.8748,
          swerve: 2.19183, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.00923, ankle_per_tilt: -0.19151, catch_per_speed: 0.01436, catch_per_tilt: 0.2399,
          chase_beyond: 0.1106, chase_per_tilt: 0.14881, give_per_tilt: 0.9937, hip_per_spin: 0.01153,
          hip_per_tilt: -1.20377, hurry_per_spin: -0.06506, hurry_per_tilt: -0.51551, shift_per_spin: 0.00092,
          shift_per_tilt: -0.10638}
        posture: {arm_pitch: 1.46964, arm_roll: 0.49634, bank_per_pace: -0.03333, height: 0.73908, height_per_pace: 0.01829,
          lean: -0.00842, lean_per_pace: -0.02384, offset: 0.00064, offset_per_acceleration: -0.00865,
          offset_per_pace: -0.0229, side_offset_per_acceleration: -0.01407, side_offset_per_pace: -0.03716}
        roll_balance: {ankle_per_spin: -0.00232, ankle_per_tilt: 1.0263, catch_per_speed: 0.04151, catch_per_tilt: 0.15356,
          chase_beyond: 0.11065, chase_per_tilt: 0.79862, give_per_tilt: 1.83493, hip_per_spin: -0.00921,
          hip_per_tilt: -0.20893, hurry_per_spin: -0.04142, hurry_per_tilt: -1.29289, shift_per_spin: 0.00301,
          shift_per_tilt: -0.14509}
        step:
          arm_wave: [0.32458, -0.70937]
          backward_pace: 0.98049
          bounce: [-0.00372, -0.00143]
          ease: 0.27502
          foot_flick: [0.02067, 0.03468]
          foot_pitch_per_pace: -0.05611
          foot_roll_wave: [-0.04091, -0.04986]
          foot_wave: [-0.00265, 0.08547]
          forward_pace: 0.76402
          half_width: 0.00889
          lift: 0.0266
          lift_end: 1.05589
          lift_per_pace: -0.00115
          lift_skew: -0.28778
          lift_start: -0.19051
          pendulum_height: 0.33073
          side_spread: 0.57045
          sideways_pace: 0.62838
          sway: [-0.00238, 0.00615]
          time: 0.12156
          time_per_pace: -0.01516
          turn_spread: 1.2716
      positioning:
        limits: {backward: 1.04, error_span: 0.14497, forward: 0.98, normal_error: 0.05489, response: 0.90412,
          roundness: 1.30926, sideways: 0.65, slack: 0.05001, slow_down: 1.6, speed_up: 2.17756, spin_up: 21.11056,
          swerve: 2.37971, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.00923, ankle_per_tilt: -0.19151, catch_per_speed: 0.01436, catch_per_tilt: 0.2399,
          chase_beyond: 0.1106, chase_per_tilt: 0.14881, give_per_tilt: 0.9937, hip_per_spin: 0.01153,
          hip_per_tilt: -1.20377, hurry_per_spin: -0.06506, hurry_per_tilt: -0.51551, shift_per_spin: 0.00092,
          shift_per_tilt: -0.10638}
        posture: {arm_pitch: 1.41907, arm_roll: 0.51541, bank_per_pace: -0.00804, height: 0.73795, height_per_pace: 0.04525,
          lean: 0.0175, lean_per_pace: 0.07077, offset: 0.00718, offset_per_acceleration: -0.01031, offset_per_pace: -0.02022,
          side_offset_per_acceleration: -0.01713, side_offset_per_pace: -0.04384}
        roll_balance: {ankle_per_spin: -0.00232, ankle_per_tilt: 1.0263, catch_per_speed: 0.04151, catch_per_tilt: 0.15356,
          chase_beyond: 0.11065, chase_per_tilt: 0.79862, give_per_tilt: 1.83493, hip_per_spin: -0.00921,
          hip_per_tilt: -0.20893, hurry_per_spin: -0.04142, hurry_per_tilt: -1.29289, shift_per_spin: 0.00301,
          shift_per_tilt: -0.14509}
        step:
          arm_wave: [0.26631, -0.4383]
          backward_pace: 0.98049
          bounce: [-0.00504, -0.00448]
          ease: 0.27873
          foot_flick: [0.04108, -0.0064]
          foot_pitch_per_pace: -0.04789
          foot_roll_wave: [-0.02989, -0.06784]
          foot_wave: [-0.02415, 0.1228]
          forward_pace: 0.86923
          half_width: 0.00644
          lift: 0.02882
          lift_end: 1.04516
          lift_per_pace: -0.00205
          lift_skew: -0.21038
          lift_start: -0.2458
          pendulum_height: 0.28223
          side_spread: 0.54993
          sideways_pace: 0.64542
          sway: [-0.00431, 0.00519]
          time: 0.12637
          time_per_pace: -0.00436
          turn_spread: 1.18239
      sprint:
        limits: {backward: 0.81289, error_span: 0.05291, forward: 1.58, normal_error: 0.05085, response: 0.87926,
          roundness: 1.3629, sideways: 0.55, slack: 0.07012, slow_down: 2.0, speed_up: 2.48178, spin_up: 16.07145,
          swerve: 2.87846, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00267, ankle_per_tilt: 0.73556, catch_per_speed: 0.02981, catch_per_tilt: 0.2298,
          chase_beyond: 0.10339, chase_per_tilt: 1.85712, give_per_tilt: 1.96256, hip_per_spin: -0.00142,
          hip_per_tilt: -2.21616, hurry_per_spin: 0.08141, hurry_per_tilt: -1.47751, shift_per_spin: 0.00164,
          shift_per_tilt: 0.1372}
        posture: {arm_pitch: 0.8349, arm_roll: 0.38126, bank_per_pace: -0.20819, height: 0.73454, height_per_pace: 0.06961,
          lean: 0.04959, lean_per_braking: -0.08487, lean_per_pace: -0.07507, offset: -0.0059, offset_per_acceleration: -0.00678,
          offset_per_braking: 0.00992, offset_per_pace: -0.04617, side_offset_per_acceleration: -0.00291,
          side_offset_per_pace: -0.07674}
        roll_balance: {ankle_per_spin: -0.01641, ankle_per_tilt: 0.32539, catch_per_speed: 0.01877, catch_per_tilt: 0.47035,
          chase_beyond: 0.0719, chase_per_tilt: 0.14577, give_per_tilt: 0.20713, hip_per_spin: -0.01016,
          hip_per_tilt: 0.21296, hurry_per_spin: 0.0608, hurry_per_tilt: 0.11161, shift_per_spin: 0.00464,
          shift_per_tilt: -0.1819}
        step:
          arm_wave: [0.57217, -1.48372]
          backward_pace: 0.70962
          bounce: [0.00306, -0.00633]
          ease: 0.66657
          foot_flick: [0.18494, 0.24938]
          foot_pitch_per_pace: -0.20183
          foot_roll_wave: [-0.19084, 0.06253]
          foot_wave: [-0.30941, 0.51073]
          forward_pace: 1.07248
          half_width: 0.00499
          lift: 0.04185
          lift_end: 0.95105
          lift_per_pace: 0.01691
          lift_skew: 0.14052
          lift_start: -0.38326
          pendulum_height: 0.14981
          side_spread: 0.68634
          sideways_pace: 0.3093
          sway: [-0.00497, 0.00283]
          time: 0.12348
          time_per_pace: -0.00092
          turn_spread: 1.01714
    type1:
      go_to_target:
        limits: {backward: 1.12, error_span: 0.1882, forward: 0.92, normal_error: 0.03912, response: 0.99423,
          roundness: 1.39302, sideways: 0.66, slack: 0.04437, slow_down: 1.35, speed_up: 2.17237, spin_up: 28.41502,
          swerve: 1.63586, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.0182, ankle_per_tilt: -0.0496, catch_per_speed: 0.01757, catch_per_tilt: 0.23407,
          chase_beyond: 0.08938, chase_per_tilt: 0.2202, give_per_tilt: 1.10181, hip_per_spin: 0.01072,
          hip_per_tilt: -1.08321, hurry_per_spin: -0.06568, hurry_per_tilt: -0.26769, shift_per_spin: 0.00046,
          shift_per_tilt: -0.12472}
        posture: {arm_pitch: 1.52473, arm_roll: 0.448, bank_per_pace: -0.03089, height: 0.72512, height_per_pace: 0.02457,
          lean: -0.00262, lean_per_pace: -0.04939, offset: 0.00196, offset_per_acceleration: -0.01285,
          offset_per_pace: -0.0313, side_offset_per_acceleration: -0.01307, side_offset_per_pace: -0.03598}
        roll_balance: {ankle_per_spin: 0.00558, ankle_per_tilt: 0.68369, catch_per_speed: 0.01829, catch_per_tilt: 0.17106,
          chase_beyond: 0.0851, chase_per_tilt: 0.0, give_per_tilt: 1.93188, hip_per_spin: -0.00449, hip_per_tilt: -0.3375,
          hurry_per_spin: 0.063, hurry_per_tilt: -0.75055, shift_per_spin: 0.00275, shift_per_tilt: -0.16579}
        step:
          arm_wave: [0.17399, -0.44928]
          backward_pace: 1.01119
          bounce: [-0.00374, 0.00048]
          ease: 0.42025
          foot_flick: [0.04003, 0.02344]
          foot_pitch_per_pace: -0.05247
          foot_roll_wave: [-0.02994, 0.00552]
          foot_wave: [0.00806, 0.05723]
          forward_pace: 0.85404
          half_width: 0.01121
          lift: 0.02484
          lift_end: 1.06008
          lift_per_pace: 0.00266
          lift_skew: -0.33409
          lift_start: -0.20411
          pendulum_height: 0.31162
          side_spread: 0.59811
          sideways_pace: 0.68294
          sway: [-0.00344, 0.00726]
          time: 0.12414
          time_per_pace: -0.02483
          turn_spread: 1.25322
      positioning:
        limits: {backward: 1.12, error_span: 0.19955, forward: 1.05, normal_error: 0.03798, response: 1.07767,
          roundness: 1.33392, sideways: 0.66, slack: 0.06665, slow_down: 1.6, speed_up: 2.25276, spin_up: 28.6289,
          swerve: 1.66871, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.0182, ankle_per_tilt: -0.0496, catch_per_speed: 0.01757, catch_per_tilt: 0.23407,
          chase_beyond: 0.08938, chase_per_tilt: 0.2202, give_per_tilt: 1.10181, hip_per_spin: 0.01072,
          hip_per_tilt: -1.08321, hurry_per_spin: -0.06568, hurry_per_tilt: -0.26769, shift_per_spin: 0.00046,
          shift_per_tilt: -0.12472}
        posture: {arm_pitch: 1.55269, arm_roll: 0.48068, bank_per_pace: 0.0635, height: 0.74095, height_per_pace: 0.03496,
          lean: -0.00739, lean_per_pace: -0.06086, offset: 0.00092, offset_per_acceleration: -0.01252,
          offset_per_pace: -0.02384, side_offset_per_acceleration: -0.00937, side_offset_per_pace: -0.03465}
        roll_balance: {ankle_per_spin: 0.00558, ankle_per_tilt: 0.68369, catch_per_speed: 0.01829, catch_per_tilt: 0.17106,
          chase_beyond: 0.0851, chase_per_tilt: 0.0, give_per_tilt: 1.93188, hip_per_spin: -0.00449, hip_per_tilt: -0.3375,
          hurry_per_spin: 0.063, hurry_per_tilt: -0.75055, shift_per_spin: 0.00275, shift_per_tilt: -0.16579}
        step:
          arm_wave: [0.14525, -0.52509]
          backward_pace: 1.01119
          bounce: [-0.00366, -0.0014]
          ease: 0.64261
          foot_flick: [0.03127, 0.00985]
          foot_pitch_per_pace: -0.07714
          foot_roll_wave: [-0.03231, 0.05475]
          foot_wave: [-0.03382, 0.10134]
          forward_pace: 0.9208
          half_width: 0.00931
          lift: 0.02563
          lift_end: 1.06444
          lift_per_pace: 0.00309
          lift_skew: -0.335
          lift_start: -0.22966
          pendulum_height: 0.30941
          side_spread: 0.49712
          sideways_pace: 0.69193
          sway: [-0.00653, 0.00799]
          time: 0.13018
          time_per_pace: -0.01683
          turn_spread: 1.20996
      sprint:
        limits: {backward: 0.81289, error_span: 0.09171, forward: 1.6, normal_error: 0.0475, response: 0.80915,
          roundness: 1.49403, sideways: 0.55, slack: 0.05707, slow_down: 2.0, speed_up: 2.72909, spin_up: 18.09841,
          swerve: 3.17943, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00249, ankle_per_tilt: 0.52248, catch_per_speed: 0.04174, catch_per_tilt: 0.24899,
          chase_beyond: 0.11219, chase_per_tilt: 1.80997, give_per_tilt: 1.82456, hip_per_spin: 0.00997,
          hip_per_tilt: -2.31238, hurry_per_spin: 0.04946, hurry_per_tilt: -1.20997, shift_per_spin: -6.0e-05,
          shift_per_tilt: 0.1262}
        posture: {arm_pitch: 0.88331, arm_roll: 0.37032, bank_per_pace: -0.15504, height: 0.70346, height_per_pace: 0.08988,
          lean: 0.01696, lean_per_braking: -0.10496, lean_per_pace: -0.12764, offset: -0.01097, offset_per_acceleration: -0.00934,
          offset_per_braking: 0.01553, offset_per_pace: -0.04454, side_offset_per_acceleration: -0.00989,
          side_offset_per_pace: -0.0959}
        roll_balance: {ankle_per_spin: -0.00579, ankle_per_tilt: 0.30335, catch_per_speed: -0.00343, catch_per_tilt: 0.54936,
          chase_beyond: 0.06687, chase_per_tilt: 0.0, give_per_tilt: 0.29089, hip_per_spin: -0.01395,
          hip_per_tilt: 0.23794, hurry_per_spin: 0.03074, hurry_per_tilt: -0.0085, shift_per_spin: 0.0022,
          shift_per_tilt: -0.15907}
        step:
          arm_wave: [0.41792, -1.34551]
          backward_pace: 0.70962
          bounce: [0.0044, -0.00683]
          ease: 0.68907
          foot_flick: [0.03477, 0.23276]
          foot_pitch_per_pace: -0.17944
          foot_roll_wave: [-0.23254, 0.07026]
          foot_wave: [-0.29219, 0.42569]
          forward_pace: 0.96626
          half_width: 0.0103
          lift: 0.04469
          lift_end: 0.95803
          lift_per_pace: 0.00929
          lift_skew: 0.13838
          lift_start: -0.47434
          pendulum_height: 0.18518
          side_spread: 0.48643
          sideways_pace: 0.30222
          sway: [-0.00778, -0.00136]
          time: 0.13173
          time_per_pace: -0.0128
          turn_spread: 1.08292
    type2:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.13267, forward: 0.85, normal_error: 0.063, response: 0.93084,
          roundness: 1.30726, sideways: 0.65, slack: 0.06698, slow_down: 1.35, speed_up: 2.23776, spin_up: 24.8748,
          swerve: 2.19183, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.00923, ankle_per_tilt: -0.19151, catch_per_speed: 0.01436, catch_per_tilt: 0.2399,
          chase_beyond: 0.1106, chase_per_tilt: 0.14881, give_per_tilt: 0.9937, hip_per_spin: 0.01153,
          hip_per_tilt: -1.20377, hurry_per_spin: -0.06506, hurry_per_tilt: -0.51551, shift_per_spin: 0.00092,
          shift_per_tilt: -0.10638}
        posture: {arm_pitch: 1.46964, arm_roll: 0.49634, bank_per_pace: -0.03333, height: 0.73908, height_per_pace: 0.01829,
          lean: -0.00842, lean_per_pace: -0.02384, offset: 0.00064, offset_per_acceleration: -0.00865,
          offset_per_pace: -0.0229, side_offset_per_acceleration: -0.01407, side_offset_per_pace: -0.03716}
        roll_balance: {ankle_per_spin: -0.00232, ankle_per_tilt: 1.0263, catch_per_speed: 0.04151, catch_per_tilt: 0.15356,
          chase_beyond: 0.11065, chase_per_tilt: 0.79862, give_per_tilt: 1.83493, hip_per_spin: -0.00921,
          hip_per_tilt: -0.20893, hurry_per_spin: -0.04142, hurry_per_tilt: -1.29289, shift_per_spin: 0.00301,
          shift_per_tilt: -0.14509}
        step:
          arm_wave: [0.32458, -0.70937]
          backward_pace: 0.98049
          bounce: [-0.00372, -0.00143]
          ease: 0.27502
          foot_flick: [0.02067, 0.03468]
          foot_pitch_per_pace: -0.05611
          foot_roll_wave: [-0.04091, -0.04986]
          foot_wave: [-0.00265, 0.08547]
          forward_pace: 0.76402
          half_width: 0.00889
          lift: 0.0266
          lift_end: 1.05589
          lift_per_pace: -0.00115
          lift_skew: -0.28778
          lift_start: -0.19051
          pendulum_height: 0.33073
          side_spread: 0.57045
          sideways_pace: 0.62838
          sway: [-0.00238, 0.00615]
          time: 0.12156
          time_per_pace: -0.01516
          turn_spread: 1.2716
      positioning:
        limits: {backward: 1.04, error_span: 0.14497, forward: 0.98, normal_error: 0.05489, response: 0.90412,
          roundness: 1.30926, sideways: 0.65, slack: 0.05001, slow_down: 1.6, speed_up: 2.17756, spin_up: 21.11056,
          swerve: 2.37971, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.00923, ankle_per_tilt: -0.19151, catch_per_speed: 0.01436, catch_per_tilt: 0.2399,
          chase_beyond: 0.1106, chase_per_tilt: 0.14881, give_per_tilt: 0.9937, hip_per_spin: 0.01153,
          hip_per_tilt: -1.20377, hurry_per_spin: -0.06506, hurry_per_tilt: -0.51551, shift_per_spin: 0.00092,
          shift_per_tilt: -0.10638}
        posture: {arm_pitch: 1.41907, arm_roll: 0.51541, bank_per_pace: -0.00804, height: 0.73795, height_per_pace: 0.04525,
          lean: 0.0175, lean_per_pace: 0.07077, offset: 0.00718, offset_per_acceleration: -0.01031, offset_per_pace: -0.02022,
          side_offset_per_acceleration: -0.01713, side_offset_per_pace: -0.04384}
        roll_balance: {ankle_per_spin: -0.00232, ankle_per_tilt: 1.0263, catch_per_speed: 0.04151, catch_per_tilt: 0.15356,
          chase_beyond: 0.11065, chase_per_tilt: 0.79862, give_per_tilt: 1.83493, hip_per_spin: -0.00921,
          hip_per_tilt: -0.20893, hurry_per_spin: -0.04142, hurry_per_tilt: -1.29289, shift_per_spin: 0.00301,
          shift_per_tilt: -0.14509}
        step:
          arm_wave: [0.26631, -0.4383]
          backward_pace: 0.98049
          bounce: [-0.00504, -0.00448]
          ease: 0.27873
          foot_flick: [0.04108, -0.0064]
          foot_pitch_per_pace: -0.04789
          foot_roll_wave: [-0.02989, -0.06784]
          foot_wave: [-0.02415, 0.1228]
          forward_pace: 0.86923
          half_width: 0.00644
          lift: 0.02882
          lift_end: 1.04516
          lift_per_pace: -0.00205
          lift_skew: -0.21038
          lift_start: -0.2458
          pendulum_height: 0.28223
          side_spread: 0.54993
          sideways_pace: 0.64542
          sway: [-0.00431, 0.00519]
          time: 0.12637
          time_per_pace: -0.00436
          turn_spread: 1.18239
      sprint:
        limits: {backward: 0.81289, error_span: 0.02626, forward: 1.5, normal_error: 0.04881, response: 0.88198,
          roundness: 1.35045, sideways: 0.55, slack: 0.10179, slow_down: 2.0, speed_up: 2.66857, spin_up: 19.33202,
          swerve: 2.91008, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.0033, ankle_per_tilt: 0.54544, catch_per_speed: 0.03635, catch_per_tilt: 0.2425,
          chase_beyond: 0.10238, chase_per_tilt: 1.84023, give_per_tilt: 1.80248, hip_per_spin: -0.00258,
          hip_per_tilt: -2.36654, hurry_per_spin: 0.04611, hurry_per_tilt: -1.26447, shift_per_spin: 0.0019,
          shift_per_tilt: 0.1402}
        posture: {arm_pitch: 0.85106, arm_roll: 0.31435, bank_per_pace: -0.14779, height: 0.72307, height_per_pace: 0.0623,
          lean: 0.05104, lean_per_braking: -0.09011, lean_per_pace: -0.07427, offset: -0.00649, offset_per_acceleration: -0.00843,
          offset_per_braking: 0.00576, offset_per_pace: -0.04602, side_offset_per_acceleration: -0.00558,
          side_offset_per_pace: -0.07893}
        roll_balance: {ankle_per_spin: -0.01333, ankle_per_tilt: 0.37669, catch_per_speed: 0.01642, catch_per_tilt: 0.51304,
          chase_beyond: 0.0918, chase_per_tilt: 0.00391, give_per_tilt: 0.28696, hip_per_spin: -0.00976,
          hip_per_tilt: 0.10841, hurry_per_spin: 0.04816, hurry_per_tilt: -0.27202, shift_per_spin: 0.0062,
          shift_per_tilt: -0.17644}
        step:
          arm_wave: [0.59315, -1.41748]
          backward_pace: 0.70962
          bounce: [0.00302, -0.00683]
          ease: 0.73354
          foot_flick: [0.20762, 0.21977]
          foot_pitch_per_pace: -0.21837
          foot_roll_wave: [-0.24929, 0.06549]
          foot_wave: [-0.30493, 0.6162]
          forward_pace: 1.01117
          half_width: 0.01044
          lift: 0.04192
          lift_end: 0.96649
          lift_per_pace: 0.01601
          lift_skew: 0.16987
          lift_start: -0.40154
          pendulum_height: 0.14533
          side_spread: 0.64801
          sideways_pace: 0.2632
          sway: [-0.00685, -0.00014]
          time: 0.1227
          time_per_pace: -0.00246
          turn_spread: 1.05232
    type3:
      go_to_target:
        limits: {backward: 1.12, error_span: 0.18692, forward: 0.92, normal_error: 0.03855, response: 0.98867,
          roundness: 1.37341, sideways: 0.66, slack: 0.05873, slow_down: 1.35, speed_up: 2.14978, spin_up: 28.31984,
          swerve: 1.6217, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.01666, ankle_per_tilt: 0.03029, catch_per_speed: 0.01141, catch_per_tilt: 0.20771,
          chase_beyond: 0.06865, chase_per_tilt: 0.47955, give_per_tilt: 1.14739, hip_per_spin: 0.00686,
          hip_per_tilt: -1.10103, hurry_per_spin: -0.07998, hurry_per_tilt: 0.19372, shift_per_spin: 9.0e-05,
          shift_per_tilt: -0.1097}
        posture: {arm_pitch: 1.52227, arm_roll: 0.43861, bank_per_pace: -0.03651, height: 0.72518, height_per_pace: 0.01634,
          lean: -0.01024, lean_per_pace: -0.04252, offset: 0.00297, offset_per_acceleration: -0.00972,
          offset_per_pace: -0.03102, side_offset_per_acceleration: -0.0132, side_offset_per_pace: -0.03625}
        roll_balance: {ankle_per_spin: 0.00844, ankle_per_tilt: 0.79519, catch_per_speed: 0.02318, catch_per_tilt: 0.21684,
          chase_beyond: 0.07627, chase_per_tilt: 0.10623, give_per_tilt: 1.86071, hip_per_spin: -0.00268,
          hip_per_tilt: -0.55485, hurry_per_spin: 0.04001, hurry_per_tilt: -0.56061, shift_per_spin: 0.00147,
          shift_per_tilt: -0.16717}
        step:
          arm_wave: [0.33246, -0.46047]
          backward_pace: 1.04917
          bounce: [-0.00313, 0.00022]
          ease: 0.30743
          foot_flick: [0.01124, 0.02814]
          foot_pitch_per_pace: -0.05941
          foot_roll_wave: [-0.0336, 0.00658]
          foot_wave: [-0.01507, 0.02376]
          forward_pace: 0.88175
          half_width: 0.01264
          lift: 0.02527
          lift_end: 1.04463
          lift_per_pace: 0.00241
          lift_skew: -0.3214
          lift_start: -0.21991
          pendulum_height: 0.32994
          side_spread: 0.57286
          sideways_pace: 0.68763
          sway: [-0.0034, 0.00925]
          time: 0.12234
          time_per_pace: -0.01973
          turn_spread: 1.26337
      positioning:
        limits: {backward: 1.12, error_span: 0.20015, forward: 1.08, normal_error: 0.04059, response: 0.99594,
          roundness: 1.45096, sideways: 0.66, slack: 0.04049, slow_down: 1.6, speed_up: 2.12342, spin_up: 26.33155,
          swerve: 1.50712, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.01666, ankle_per_tilt: 0.03029, catch_per_speed: 0.01141, catch_per_tilt: 0.20771,
          chase_beyond: 0.06865, chase_per_tilt: 0.47955, give_per_tilt: 1.14739, hip_per_spin: 0.00686,
          hip_per_tilt: -1.10103, hurry_per_spin: -0.07998, hurry_per_tilt: 0.19372, shift_per_spin: 9.0e-05,
          shift_per_tilt: -0.1097}
        posture: {arm_pitch: 1.51769, arm_roll: 0.41796, bank_per_pace: -0.03387, height: 0.72703, height_per_pace: 0.02439,
          lean: -0.01618, lean_per_pace: -0.0412, offset: -0.00203, offset_per_acceleration: -0.00995,
          offset_per_pace: -0.02875, side_offset_per_acceleration: -0.01414, side_offset_per_pace: -0.03964}
        roll_balance: {ankle_per_spin: 0.00844, ankle_per_tilt: 0.79519, catch_per_speed: 0.02318, catch_per_tilt: 0.21684,
          chase_beyond: 0.07627, chase_per_tilt: 0.10623, give_per_tilt: 1.86071, hip_per_spin: -0.00268,
          hip_per_tilt: -0.55485, hurry_per_spin: 0.04001, hurry_per_tilt: -0.56061, shift_per_spin: 0.00147,
          shift_per_tilt: -0.16717}
        step:
          arm_wave: [0.36835, -0.32634]
          backward_pace: 1.04917
          bounce: [-0.00477, -0.00312]
          ease: 0.25669
          foot_flick: [-0.03102, 0.01949]
          foot_pitch_per_pace: -0.05126
          foot_roll_wave: [-0.01643, 0.01372]
          foot_wave: [-0.05716, -0.08833]
          forward_pace: 1.05717
          half_width: 0.01342
          lift: 0.03176
          lift_end: 1.05269
          lift_per_pace: 0.00279
          lift_skew: -0.24337
          lift_start: -0.24904
          pendulum_height: 0.29617
          side_spread: 0.59008
          sideways_pace: 0.67138
          sway: [-0.00578, 0.01027]
          time: 0.12614
          time_per_pace: -0.02226
          turn_spread: 1.29029
      sprint:
        limits: {backward: 0.81289, error_span: 0.07274, forward: 1.65, normal_error: 0.05533, response: 0.83352,
          roundness: 1.51698, sideways: 0.55, slack: 0.04862, slow_down: 2.0, speed_up: 2.93641, spin_up: 20.90576,
          swerve: 2.73769, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00394, ankle_per_tilt: 0.73839, catch_per_speed: 0.05928, catch_per_tilt: 0.29321,
          chase_beyond: 0.0887, chase_per_tilt: 2.01879, give_per_tilt: 1.86881, hip_per_spin: 0.00666,
          hip_per_tilt: -2.26639, hurry_per_spin: 0.07017, hurry_per_tilt: -0.90251, shift_per_spin: -0.00035,
          shift_per_tilt: 0.15531}
        posture: {arm_pitch: 0.87542, arm_roll: 0.31931, bank_per_pace: -0.10453, height: 0.70686, height_per_pace: 0.07782,
          lean: 0.01632, lean_per_braking: -0.10527, lean_per_pace: -0.11655, offset: -0.01851, offset_per_acceleration: -0.0123,
          offset_per_braking: 0.00673, offset_per_pace: -0.04158, side_offset_per_acceleration: -0.00871,
          side_offset_per_pace: -0.08957}
        roll_balance: {ankle_per_spin: -0.00229, ankle_per_tilt: 0.3026, catch_per_speed: 0.00942, catch_per_tilt: 0.54577,
          chase_beyond: 0.07687, chase_per_tilt: 0.0, give_per_tilt: 0.21587, hip_per_spin: -0.00688,
          hip_per_tilt: 0.32128, hurry_per_spin: 0.08333, hurry_per_tilt: -0.3044, shift_per_spin: 0.00112,
          shift_per_tilt: -0.16302}
        step:
          arm_wave: [0.46564, -1.40583]
          backward_pace: 0.70962
          bounce: [0.00318, -0.00801]
          ease: 0.71439
          foot_flick: [0.09029, 0.18957]
          foot_pitch_per_pace: -0.15663
          foot_roll_wave: [-0.24429, -0.0287]
          foot_wave: [-0.22336, 0.38889]
          forward_pace: 1.00816
          half_width: 0.01088
          lift: 0.04825
          lift_end: 0.95716
          lift_per_pace: 0.00646
          lift_skew: 0.01419
          lift_start: -0.42417
          pendulum_height: 0.12759
          side_spread: 0.44243
          sideways_pace: 0.28473
          sway: [-0.00696, 0.00246]
          time: 0.13328
          time_per_pace: -0.00315
          turn_spread: 1.10614
    type4:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.14243, forward: 0.85, normal_error: 0.06049, response: 0.93508,
          roundness: 1.25966, sideways: 0.65, slack: 0.06623, slow_down: 1.35, speed_up: 2.25846, spin_up: 24.62537,
          swerve: 2.2584, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.01231, ankle_per_tilt: -0.04671, catch_per_speed: 0.0264, catch_per_tilt: 0.19635,
          chase_beyond: 0.11234, chase_per_tilt: 0.07201, give_per_tilt: 0.98728, hip_per_spin: 0.00898,
          hip_per_tilt: -1.26201, hurry_per_spin: -0.10443, hurry_per_tilt: -0.38366, shift_per_spin: 0.00069,
          shift_per_tilt: -0.11605}
        posture: {arm_pitch: 1.43586, arm_roll: 0.50589, bank_per_pace: -0.01189, height: 0.71167, height_per_pace: 0.03945,
          lean: 0.02293, lean_per_pace: -0.00795, offset: 0.0003, offset_per_acceleration: -0.00987, offset_per_pace: -0.02451,
          side_offset_per_acceleration: -0.0132, side_offset_per_pace: -0.0414}
        roll_balance: {ankle_per_spin: -0.00513, ankle_per_tilt: 1.12609, catch_per_speed: 0.02164, catch_per_tilt: 0.15314,
          chase_beyond: 0.11545, chase_per_tilt: 1.09383, give_per_tilt: 1.88691, hip_per_spin: -0.00557,
          hip_per_tilt: -0.29842, hurry_per_spin: -0.03617, hurry_per_tilt: -1.25575, shift_per_spin: 0.0024,
          shift_per_tilt: -0.15202}
        step:
          arm_wave: [0.40783, -0.5347]
          backward_pace: 1.02754
          bounce: [-0.00351, -0.00397]
          ease: 0.27527
          foot_flick: [0.00462, 0.04484]
          foot_pitch_per_pace: -0.0634
          foot_roll_wave: [-0.02817, -0.03168]
          foot_wave: [-0.04183, 0.08861]
          forward_pace: 0.78529
          half_width: 0.00898
          lift: 0.02407
          lift_end: 1.05628
          lift_per_pace: -0.00031
          lift_skew: -0.26198
          lift_start: -0.22464
          pendulum_height: 0.32636
          side_spread: 0.53743
          sideways_pace: 0.67806
          sway: [-0.00533, 0.0073]
          time: 0.12565
          time_per_pace: -0.02337
          turn_spread: 1.21102
      positioning:
        limits: {backward: 1.04, error_span: 0.14142, forward: 0.98, normal_error: 0.06241, response: 0.9164,
          roundness: 1.32897, sideways: 0.65, slack: 0.07594, slow_down: 1.6, speed_up: 2.21807, spin_up: 24.36633,
          swerve: 1.99354, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.01231, ankle_per_tilt: -0.04671, catch_per_speed: 0.0264, catch_per_tilt: 0.19635,
          chase_beyond: 0.11234, chase_per_tilt: 0.07201, give_per_tilt: 0.98728, hip_per_spin: 0.00898,
          hip_per_tilt: -1.26201, hurry_per_spin: -0.10443, hurry_per_tilt: -0.38366, shift_per_spin: 0.00069,
          shift_per_tilt: -0.11605}
        posture: {arm_pitch: 1.37342, arm_roll: 0.46809, bank_per_pace: -0.00375, height: 0.7245, height_per_pace: 0.02921,
          lean: 0.00982, lean_per_pace: 0.00988, offset: -0.00375, offset_per_acceleration: -0.0111, offset_per_pace: -0.02204,
          side_offset_per_acceleration: -0.013, side_offset_per_pace: -0.03634}
        roll_balance: {ankle_per_spin: -0.00513, ankle_per_tilt: 1.12609, catch_per_speed: 0.02164, catch_per_tilt: 0.15314,
          chase_beyond: 0.11545, chase_per_tilt: 1.09383, give_per_tilt: 1.88691, hip_per_spin: -0.00557,
          hip_per_tilt: -0.29842, hurry_per_spin: -0.03617, hurry_per_tilt: -1.25575, shift_per_spin: 0.0024,
          shift_per_tilt: -0.15202}
        step:
          arm_wave: [0.50304, -0.69093]
          backward_pace: 1.02754
          bounce: [-0.00147, 0.00023]
          ease: 0.29844
          foot_flick: [0.01532, 0.06558]
          foot_pitch_per_pace: -0.06804
          foot_roll_wave: [-0.0135, -0.03608]
          foot_wave: [-0.11545, 0.06764]
          forward_pace: 0.92342
          half_width: 0.00898
          lift: 0.02373
          lift_end: 1.04126
          lift_per_pace: 0.0027
          lift_skew: -0.26205
          lift_start: -0.2262
          pendulum_height: 0.30495
          side_spread: 0.49508
          sideways_pace: 0.65269
          sway: [-0.00526, 0.00733]
          time: 0.11746
          time_per_pace: -0.02118
          turn_spread: 1.19049
      sprint:
        limits: {backward: 0.81289, error_span: 0.08185, forward: 1.58, normal_error: 0.04162, response: 0.92444,
          roundness: 1.47199, sideways: 0.55, slack: 0.07482, slow_down: 2.0, speed_up: 3.15411, spin_up: 18.55035,
          swerve: 2.1767, turn: 3.5}
        pitch_balance: {ankle_per_spin: 0.00542, ankle_per_tilt: 0.81259, catch_per_speed: 0.00978, catch_per_tilt: 0.26129,
          chase_beyond: 0.10753, chase_per_tilt: 1.47658, give_per_tilt: 1.7453, hip_per_spin: 0.01404,
          hip_per_tilt: -2.08237, hurry_per_spin: 0.04882, hurry_per_tilt: -1.52209, shift_per_spin: -0.0004,
          shift_per_tilt: 0.12499}
        posture: {arm_pitch: 0.74442, arm_roll: 0.35273, bank_per_pace: -0.17734, height: 0.73583, height_per_pace: 0.06641,
          lean: 0.08403, lean_per_braking: -0.11678, lean_per_pace: -0.07367, offset: -0.0076, offset_per_acceleration: -0.00675,
          offset_per_braking: 0.00761, offset_per_pace: -0.04589, side_offset_per_acceleration: -0.00315,
          side_offset_per_pace: -0.08721}
        roll_balance: {ankle_per_spin: -0.01216, ankle_per_tilt: 0.10997, catch_per_speed: -0.00292, catch_per_tilt: 0.59478,
          chase_beyond: 0.08209, chase_per_tilt: 0.1898, give_per_tilt: 0.446, hip_per_spin: -0.00525,
          hip_per_tilt: 0.22135, hurry_per_spin: 0.0681, hurry_per_tilt: -0.01572, shift_per_spin: 0.00328,
          shift_per_tilt: -0.17414}
        step:
          arm_wave: [0.53754, -1.36106]
          backward_pace: 0.70962
          bounce: [0.0024, -0.00474]
          ease: 0.73758
          foot_flick: [0.13764, 0.17801]
          foot_pitch_per_pace: -0.1988
          foot_roll_wave: [-0.14309, 0.05659]
          foot_wave: [-0.24939, 0.52719]
          forward_pace: 1.03942
          half_width: 0.01202
          lift: 0.04521
          lift_end: 0.96531
          lift_per_pace: 0.01091
          lift_skew: 0.03439
          lift_start: -0.45222
          pendulum_height: 0.18863
          side_spread: 0.46543
          sideways_pace: 0.3228
          sway: [-0.00562, 0.00059]
          time: 0.12939
          time_per_pace: -0.01175
          turn_spread: 1.03319
/**/behavior:
  ros__parameters:
    type0:
      dribble: {foot_offset: 0.0182, forward_gain: 3.26618, heading_tolerance: 0.50997, lane_angle: 0.45271,
        lane_width: 0.13417, lead_time: 0.18543, push_speed: 2.00437, sideways_gain: 3.82552, stand_off: 0.132,
        turn_gain: 2.66941, turn_share: 0.11538}
    type1:
      dribble: {foot_offset: 0.01333, forward_gain: 2.62431, heading_tolerance: 0.41683, lane_angle: 0.19658,
        lane_width: 0.15296, lead_time: 0.37009, push_speed: 1.86907, sideways_gain: 2.93332, stand_off: 0.2022,
        turn_gain: 2.85677, turn_share: 0.01691}
    type2:
      dribble: {foot_offset: 0.0182, forward_gain: 3.26618, heading_tolerance: 0.50997, lane_angle: 0.45271,
        lane_width: 0.13417, lead_time: 0.18543, push_speed: 2.00437, sideways_gain: 3.82552, stand_off: 0.132,
        turn_gain: 2.66941, turn_share: 0.11538}
    type3:
      dribble: {foot_offset: 0.07, forward_gain: 2.62431, heading_tolerance: 0.41683, lane_angle: 0.19658,
        lane_width: 0.15296, lead_time: 0.37009, push_speed: 1.86907, sideways_gain: 2.93332, stand_off: 0.2022,
        turn_gain: 2.85677, turn_share: 0.01691}
    type4:
      dribble: {foot_offset: 0.01287, forward_gain: 2.64851, heading_tolerance: 0.55922, lane_angle: 0.16599,
        lane_width: 0.17646, lead_time: 0.31981, push_speed: 1.71527, sideways_gain: 2.52879, stand_off: 0.18405,
        turn_gain: 2.68499, turn_share: 0.11958}
