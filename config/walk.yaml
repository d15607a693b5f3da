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
        limits: {backward: 0.81289, error_span: 0.04924, forward: 1.5, normal_error: 0.04818, response: 0.89571,
          roundness: 1.3034, sideways: 0.55, slack: 0.07559, slow_down: 1.3, speed_up: 2.71742, spin_up: 18.54293,
          swerve: 2.46402, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00149, ankle_per_tilt: 0.73134, catch_per_speed: 0.02649, catch_per_tilt: 0.2046,
          chase_beyond: 0.10223, chase_per_tilt: 1.9512, give_per_tilt: 1.75535, hip_per_spin: -0.0025,
          hip_per_tilt: -2.18964, hurry_per_spin: 0.05598, hurry_per_tilt: -1.3593, shift_per_spin: 0.00144,
          shift_per_tilt: 0.13421}
        posture: {arm_pitch: 0.86487, arm_roll: 0.29122, bank_per_pace: -0.13235, height: 0.72801, height_per_pace: 0.06905,
          lean: 0.07983, lean_per_pace: -0.09521, offset: -0.00632, offset_per_acceleration: -0.00575,
          offset_per_pace: -0.04523, side_offset_per_acceleration: -0.00897, side_offset_per_pace: -0.08538}
        roll_balance: {ankle_per_spin: -0.01598, ankle_per_tilt: 0.37755, catch_per_speed: 0.01565, catch_per_tilt: 0.50096,
          chase_beyond: 0.06958, chase_per_tilt: 0.0, give_per_tilt: 0.2152, hip_per_spin: -0.00668, hip_per_tilt: 0.16192,
          hurry_per_spin: 0.05269, hurry_per_tilt: -0.10455, shift_per_spin: 0.00387, shift_per_tilt: -0.1753}
        step:
          arm_wave: [0.57398, -1.45061]
          backward_pace: 0.70962
          bounce: [0.00324, -0.00513]
          ease: 0.73071
          foot_flick: [0.16832, 0.25913]
          foot_pitch_per_pace: -0.16877
          foot_roll_wave: [-0.17904, 0.04006]
          foot_wave: [-0.26155, 0.49303]
          forward_pace: 0.99446
          half_width: 0.00833
          lift: 0.04324
          lift_end: 0.97842
          lift_per_pace: 0.01617
          lift_skew: 0.1506
          lift_start: -0.41275
          pendulum_height: 0.17207
          side_spread: 0.55562
          sideways_pace: 0.33045
          sway: [-0.00549, 0.00156]
          time: 0.12783
          time_per_pace: -0.00853
          turn_spread: 1.06235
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
        limits: {backward: 0.81289, error_span: 0.06604, forward: 1.6, normal_error: 0.05318, response: 0.80311,
          roundness: 1.48161, sideways: 0.55, slack: 0.06053, slow_down: 1.3, speed_up: 2.66408, spin_up: 18.71641,
          swerve: 2.85056, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00251, ankle_per_tilt: 0.58529, catch_per_speed: 0.03785, catch_per_tilt: 0.21756,
          chase_beyond: 0.08883, chase_per_tilt: 2.08727, give_per_tilt: 1.86148, hip_per_spin: 0.01038,
          hip_per_tilt: -2.41299, hurry_per_spin: 0.06206, hurry_per_tilt: -0.95795, shift_per_spin: -0.00015,
          shift_per_tilt: 0.1388}
        posture: {arm_pitch: 0.87189, arm_roll: 0.35207, bank_per_pace: -0.1529, height: 0.71541, height_per_pace: 0.07407,
          lean: 0.03712, lean_per_pace: -0.11334, offset: -0.00997, offset_per_acceleration: -0.00928,
          offset_per_pace: -0.04095, side_offset_per_acceleration: -0.01065, side_offset_per_pace: -0.08963}
        roll_balance: {ankle_per_spin: -0.00601, ankle_per_tilt: 0.29845, catch_per_speed: -0.00276, catch_per_tilt: 0.49882,
          chase_beyond: 0.06462, chase_per_tilt: 0.0, give_per_tilt: 0.3592, hip_per_spin: -0.01094, hip_per_tilt: 0.25808,
          hurry_per_spin: 0.02801, hurry_per_tilt: -0.15657, shift_per_spin: 0.0049, shift_per_tilt: -0.16252}
        step:
          arm_wave: [0.36027, -1.24886]
          backward_pace: 0.70962
          bounce: [0.00398, -0.00809]
          ease: 0.68388
          foot_flick: [0.08157, 0.24647]
          foot_pitch_per_pace: -0.16537
          foot_roll_wave: [-0.22782, 0.05358]
          foot_wave: [-0.26906, 0.41734]
          forward_pace: 1.00955
          half_width: 0.00964
          lift: 0.04581
          lift_end: 0.93935
          lift_per_pace: 0.00942
          lift_skew: 0.12707
          lift_start: -0.44596
          pendulum_height: 0.13436
          side_spread: 0.4741
          sideways_pace: 0.31017
          sway: [-0.00666, 0.0003]
          time: 0.1261
          time_per_pace: -0.00615
          turn_spread: 1.08363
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
        limits: {backward: 0.81289, error_span: 0.04769, forward: 1.5, normal_error: 0.04232, response: 0.90151,
          roundness: 1.27894, sideways: 0.55, slack: 0.06632, slow_down: 1.3, speed_up: 2.91717, spin_up: 18.79765,
          swerve: 2.51313, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00756, ankle_per_tilt: 0.79372, catch_per_speed: 0.03405, catch_per_tilt: 0.18102,
          chase_beyond: 0.0947, chase_per_tilt: 1.7688, give_per_tilt: 1.80633, hip_per_spin: -0.00286,
          hip_per_tilt: -2.22952, hurry_per_spin: 0.05813, hurry_per_tilt: -0.87837, shift_per_spin: 0.00215,
          shift_per_tilt: 0.12149}
        posture: {arm_pitch: 0.90647, arm_roll: 0.29212, bank_per_pace: -0.12355, height: 0.72302, height_per_pace: 0.08594,
          lean: 0.07242, lean_per_pace: -0.07255, offset: -0.00336, offset_per_acceleration: -0.00806,
          offset_per_pace: -0.04617, side_offset_per_acceleration: -0.00405, side_offset_per_pace: -0.08841}
        roll_balance: {ankle_per_spin: -0.01272, ankle_per_tilt: 0.56386, catch_per_speed: 0.00326, catch_per_tilt: 0.48025,
          chase_beyond: 0.07786, chase_per_tilt: 0.62216, give_per_tilt: 0.25369, hip_per_spin: -0.00786,
          hip_per_tilt: 0.04134, hurry_per_spin: 0.05746, hurry_per_tilt: -0.36178, shift_per_spin: 0.00459,
          shift_per_tilt: -0.18528}
        step:
          arm_wave: [0.60089, -1.3646]
          backward_pace: 0.70962
          bounce: [0.00396, -0.00434]
          ease: 0.77577
          foot_flick: [0.17122, 0.20358]
          foot_pitch_per_pace: -0.19447
          foot_roll_wave: [-0.17251, 0.0191]
          foot_wave: [-0.24949, 0.55915]
          forward_pace: 1.00037
          half_width: 0.00631
          lift: 0.04282
          lift_end: 0.93833
          lift_per_pace: 0.01558
          lift_skew: 0.137
          lift_start: -0.42889
          pendulum_height: 0.19808
          side_spread: 0.60634
          sideways_pace: 0.29808
          sway: [-0.00293, -0.00086]
          time: 0.12524
          time_per_pace: -0.00615
          turn_spread: 1.10424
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
        limits: {backward: 0.81289, error_span: 0.07204, forward: 1.65, normal_error: 0.05336, response: 0.8195,
          roundness: 1.51317, sideways: 0.55, slack: 0.0686, slow_down: 1.3, speed_up: 2.6968, spin_up: 20.11667,
          swerve: 2.83163, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00145, ankle_per_tilt: 0.73732, catch_per_speed: 0.04305, catch_per_tilt: 0.23382,
          chase_beyond: 0.093, chase_per_tilt: 2.13119, give_per_tilt: 1.76654, hip_per_spin: 0.00903,
          hip_per_tilt: -2.32261, hurry_per_spin: 0.0622, hurry_per_tilt: -0.90475, shift_per_spin: 0.00027,
          shift_per_tilt: 0.17137}
        posture: {arm_pitch: 0.86586, arm_roll: 0.32727, bank_per_pace: -0.12327, height: 0.7073, height_per_pace: 0.07425,
          lean: 0.01374, lean_per_pace: -0.11392, offset: -0.01603, offset_per_acceleration: -0.01182,
          offset_per_pace: -0.04083, side_offset_per_acceleration: -0.00933, side_offset_per_pace: -0.08789}
        roll_balance: {ankle_per_spin: -0.00162, ankle_per_tilt: 0.31975, catch_per_speed: 0.00368, catch_per_tilt: 0.54927,
          chase_beyond: 0.07524, chase_per_tilt: 0.03896, give_per_tilt: 0.30556, hip_per_spin: -0.0076,
          hip_per_tilt: 0.39434, hurry_per_spin: 0.05944, hurry_per_tilt: -0.32104, shift_per_spin: 0.00178,
          shift_per_tilt: -0.17373}
        step:
          arm_wave: [0.45283, -1.33771]
          backward_pace: 0.70962
          bounce: [0.00252, -0.00873]
          ease: 0.68025
          foot_flick: [0.11184, 0.20419]
          foot_pitch_per_pace: -0.16582
          foot_roll_wave: [-0.25431, -0.02319]
          foot_wave: [-0.21829, 0.39548]
          forward_pace: 1.05307
          half_width: 0.00996
          lift: 0.04938
          lift_end: 0.9454
          lift_per_pace: 0.0076
          lift_skew: -0.00396
          lift_start: -0.42496
          pendulum_height: 0.11222
          side_spread: 0.43968
          sideways_pace: 0.30484
          sway: [-0.00661, 0.00178]
          time: 0.12813
          time_per_pace: -0.00414
          turn_spread: 1.11447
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
        limits: {backward: 0.81289, error_span: 0.06799, forward: 1.5, normal_error: 0.04989, response: 0.84676,
          roundness: 1.41058, sideways: 0.55, slack: 0.0717, slow_down: 1.3, speed_up: 2.82961, spin_up: 18.89143,
          swerve: 2.48877, turn: 3.5}
        pitch_balance: {ankle_per_spin: 0.00062, ankle_per_tilt: 0.67796, catch_per_speed: -0.00412, catch_per_tilt: 0.24543,
          chase_beyond: 0.08774, chase_per_tilt: 2.20443, give_per_tilt: 1.71851, hip_per_spin: 0.0065,
          hip_per_tilt: -2.14606, hurry_per_spin: 0.07895, hurry_per_tilt: -1.36715, shift_per_spin: 0.00024,
          shift_per_tilt: 0.13606}
        posture: {arm_pitch: 0.81087, arm_roll: 0.3463, bank_per_pace: -0.13995, height: 0.72569, height_per_pace: 0.07746,
          lean: 0.08998, lean_per_pace: -0.05893, offset: -0.00612, offset_per_acceleration: -0.0043,
          offset_per_pace: -0.04517, side_offset_per_acceleration: -0.00407, side_offset_per_pace: -0.08902}
        roll_balance: {ankle_per_spin: -0.00769, ankle_per_tilt: 0.34483, catch_per_speed: -0.00667, catch_per_tilt: 0.5914,
          chase_beyond: 0.0887, chase_per_tilt: 0.249, give_per_tilt: 0.41494, hip_per_spin: -0.00986,
          hip_per_tilt: 0.13414, hurry_per_spin: 0.06759, hurry_per_tilt: -0.15991, shift_per_spin: 0.00234,
          shift_per_tilt: -0.17796}
        step:
          arm_wave: [0.29357, -1.33943]
          backward_pace: 0.70962
          bounce: [0.0044, -0.00565]
          ease: 0.70541
          foot_flick: [0.14039, 0.19695]
          foot_pitch_per_pace: -0.20505
          foot_roll_wave: [-0.17116, 0.03946]
          foot_wave: [-0.20913, 0.54099]
          forward_pace: 0.94447
          half_width: 0.01071
          lift: 0.04608
          lift_end: 0.95907
          lift_per_pace: 0.01293
          lift_skew: 0.11344
          lift_start: -0.43556
          pendulum_height: 0.14716
          side_spread: 0.57473
          sideways_pace: 0.34118
          sway: [-0.00441, -0.00085]
          time: 0.12965
          time_per_pace: -0.01745
          turn_spread: 1.06765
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
      dribble: {foot_offset: 0.05, forward_gain: 3.52268, heading_tolerance: 0.52007, lane_angle: 0.49227,
        lane_width: 0.13822, lead_time: 0.25257, push_speed: 2.03222, sideways_gain: 3.38157, stand_off: 0.1046,
        turn_gain: 2.76108, turn_share: 0.09515}
    type4:
      dribble: {foot_offset: 0.01287, forward_gain: 2.64851, heading_tolerance: 0.55922, lane_angle: 0.16599,
        lane_width: 0.17646, lead_time: 0.31981, push_speed: 1.71527, sideways_gain: 2.52879, stand_off: 0.18405,
        turn_gain: 2.68499, turn_share: 0.11958}
