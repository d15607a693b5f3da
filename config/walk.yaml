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
    type4:
      go_to_target:
        limits: {backward: 0.85407, error_span: 0.07871, forward: 0.97584, normal_error: 0.04253, response: 1.08174,
          roundness: 1.29996, sideways: 0.67144, slow_down: 2.13034, speed_up: 1.65796, spin_up: 19.21784,
          swerve: 1.98005, turn: 4.75954}
        pitch_balance: {ankle_per_spin: -0.0033, ankle_per_tilt: -0.09986, catch_per_speed: 0.02313, catch_per_tilt: 0.16541,
          give_per_tilt: 0.99176, hip_per_spin: 0.00088, hip_per_tilt: -1.4815, hurry_per_spin: -0.0425,
          hurry_per_tilt: -0.63403, shift_per_spin: 0.00128, shift_per_tilt: -0.00984}
        posture: {arm_pitch: 1.34, arm_roll: 0.21775, bank_per_pace: 0.02021, height: 0.72439, height_per_pace: 0.0376,
          lean: -0.04878, lean_per_pace: -0.00655, offset: 0.00278, offset_per_acceleration: -0.01238,
          offset_per_pace: -0.03232, side_offset_per_acceleration: -0.00995, side_offset_per_pace: -0.05662}
        roll_balance: {ankle_per_spin: -0.0089, ankle_per_tilt: 0.55005, catch_per_speed: 0.03372, catch_per_tilt: 0.23945,
          give_per_tilt: 1.64512, hip_per_spin: -0.0052, hip_per_tilt: -0.63839, hurry_per_spin: -0.00237,
          hurry_per_tilt: -1.14088, shift_per_spin: 0.00239, shift_per_tilt: -0.10864}
        step:
          arm_wave: [0.11709, -0.7354]
          backward_pace: 0.68459
          bounce: [-0.00713, -0.00375]
          ease: 0.52756
          foot_flick: [-0.01011, 0.07536]
          foot_pitch_per_pace: -0.10526
          foot_roll_wave: [-0.00995, -0.03733]
          foot_wave: [-0.07959, 0.10657]
          forward_pace: 0.82253
          half_width: -0.00107
          lift: 0.02357
          lift_end: 1.10881
          lift_per_pace: 0.00548
          lift_skew: -0.29876
          lift_start: -0.21192
          pendulum_height: 0.29242
          side_spread: 0.59124
          sideways_pace: 0.64728
          sway: [-0.00397, 0.00426]
          time: 0.12
          time_per_pace: 0.00249
          turn_spread: 1.16496
      positioning:
        limits: {backward: 0.85407, error_span: 0.07871, forward: 0.97584, normal_error: 0.04253, response: 1.08174,
          roundness: 1.29996, sideways: 0.67144, slow_down: 2.13034, speed_up: 1.65796, spin_up: 19.21784,
          swerve: 1.98005, turn: 4.75954}
        pitch_balance: {ankle_per_spin: -0.0033, ankle_per_tilt: -0.09986, catch_per_speed: 0.02313, catch_per_tilt: 0.16541,
          give_per_tilt: 0.99176, hip_per_spin: 0.00088, hip_per_tilt: -1.4815, hurry_per_spin: -0.0425,
          hurry_per_tilt: -0.63403, shift_per_spin: 0.00128, shift_per_tilt: -0.00984}
        posture: {arm_pitch: 1.34, arm_roll: 0.21775, bank_per_pace: 0.02021, height: 0.72439, height_per_pace: 0.0376,
          lean: -0.04878, lean_per_pace: -0.00655, offset: 0.00278, offset_per_acceleration: -0.01238,
          offset_per_pace: -0.03232, side_offset_per_acceleration: -0.00995, side_offset_per_pace: -0.05662}
        roll_balance: {ankle_per_spin: -0.0089, ankle_per_tilt: 0.55005, catch_per_speed: 0.03372, catch_per_tilt: 0.23945,
          give_per_tilt: 1.64512, hip_per_spin: -0.0052, hip_per_tilt: -0.63839, hurry_per_spin: -0.00237,
          hurry_per_tilt: -1.14088, shift_per_spin: 0.00239, shift_per_tilt: -0.10864}
        step:
          arm_wave: [0.11709, -0.7354]
          backward_pace: 0.68459
          bounce: [-0.00713, -0.00375]
          ease: 0.52756
          foot_flick: [-0.01011, 0.07536]
          foot_pitch_per_pace: -0.10526
          foot_roll_wave: [-0.00995, -0.03733]
          foot_wave: [-0.07959, 0.10657]
          forward_pace: 0.82253
          half_width: -0.00107
          lift: 0.02357
          lift_end: 1.10881
          lift_per_pace: 0.00548
          lift_skew: -0.29876
          lift_start: -0.21192
          pendulum_height: 0.29242
          side_spread: 0.59124
          sideways_pace: 0.64728
          sway: [-0.00397, 0.00426]
          time: 0.12
          time_per_pace: 0.00249
          turn_spread: 1.16496
      sprint:
        limits: {backward: 0.85407, error_span: 0.07871, forward: 0.97584, normal_error: 0.04253, response: 1.08174,
          roundness: 1.29996, sideways: 0.67144, slow_down: 2.13034, speed_up: 1.65796, spin_up: 19.21784,
          swerve: 1.98005, turn: 4.75954}
        pitch_balance: {ankle_per_spin: -0.0033, ankle_per_tilt: -0.09986, catch_per_speed: 0.02313, catch_per_tilt: 0.16541,
          give_per_tilt: 0.99176, hip_per_spin: 0.00088, hip_per_tilt: -1.4815, hurry_per_spin: -0.0425,
          hurry_per_tilt: -0.63403, shift_per_spin: 0.00128, shift_per_tilt: -0.00984}
        posture: {arm_pitch: 1.34, arm_roll: 0.21775, bank_per_pace: 0.02021, height: 0.72439, height_per_pace: 0.0376,
          lean: -0.04878, lean_per_pace: -0.00655, offset: 0.00278, offset_per_acceleration: -0.01238,
          offset_per_pace: -0.03232, side_offset_per_acceleration: -0.00995, side_offset_per_pace: -0.05662}
        roll_balance: {ankle_per_spin: -0.0089, ankle_per_tilt: 0.55005, catch_per_speed: 0.03372, catch_per_tilt: 0.23945,
          give_per_tilt: 1.64512, hip_per_spin: -0.0052, hip_per_tilt: -0.63839, hurry_per_spin: -0.00237,
          hurry_per_tilt: -1.14088, shift_per_spin: 0.00239, shift_per_tilt: -0.10864}
        step:
          arm_wave: [0.11709, -0.7354]
          backward_pace: 0.68459
          bounce: [-0.00713, -0.00375]
          ease: 0.52756
          foot_flick: [-0.01011, 0.07536]
          foot_pitch_per_pace: -0.10526
          foot_roll_wave: [-0.00995, -0.03733]
          foot_wave: [-0.07959, 0.10657]
          forward_pace: 0.82253
          half_width: -0.00107
          lift: 0.02357
          lift_end: 1.10881
          lift_per_pace: 0.00548
          lift_skew: -0.29876
          lift_start: -0.21192
          pendulum_height: 0.29242
          side_spread: 0.59124
          sideways_pace: 0.64728
          sway: [-0.00397, 0.00426]
          time: 0.12
          time_per_pace: 0.00249
          turn_spread: 1.16496
/**/behavior:
  ros__parameters:
    type0:
      dribble: {foot_offset: 0.0115, forward_gain: 2.75345, heading_tolerance: 0.46435, lane_angle: 0.13586,
        lane_width: 0.15336, lead_time: 0.30122, push_speed: 1.71926, sideways_gain: 2.6347, stand_off: 0.20037,
        turn_gain: 2.74762, turn_share: 0.08734}
    type1:
      dribble: {foot_offset: 0.01333, forward_gain: 2.62431, heading_tolerance: 0.41683, lane_angle: 0.19658,
        lane_width: 0.15296, lead_time: 0.37009, push_speed: 1.86907, sideways_gain: 2.93332, stand_off: 0.2022,
        turn_gain: 2.85677, turn_share: 0.01691}
