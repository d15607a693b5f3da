# Learned by `nao learn`: see docs/learning.md.
/**/walk:
  ros__parameters:
    type0:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.13267, forward: 0.83, normal_error: 0.063, response: 0.93084,
          roundness: 1.30726, sideways: 0.65, slack: 0.06698, slow_down: 1.2, speed_up: 1.79, spin_up: 17.41,
          swerve: 1.644, turn: 3.7}
        pitch_balance: {ankle_per_spin: 0.00923, ankle_per_tilt: -0.19151, catch_per_speed: 0.01436, catch_per_tilt: 0.2399,
          chase_beyond: 0.1106, chase_per_tilt: 0.14881, give_per_tilt: 0.9937, hip_per_spin: 0.01153,
          hip_per_tilt: -1.20377, hurry_per_spin: -0.06506, hurry_per_tilt: -0.51551, shift_per_spin: 0.00092,
          shift_per_tilt: -0.10638}
        posture: {arm_pitch: 1.46964, arm_roll: 0.49634, bank_per_pace: -0.03333, height: 0.73908, height_per_pace: 0.01829,
          lean: -0.00842, lean_per_braking: -0.00198, lean_per_pace: -0.02384, offset: 0.00064, offset_per_acceleration: -0.00865,
          offset_per_braking: -0.00547, offset_per_pace: -0.0229, side_offset_per_acceleration: -0.01407,
          side_offset_per_pace: -0.03716}
        roll_balance: {ankle_per_spin: -0.00232, ankle_per_tilt: 1.0263, catch_per_speed: 0.04151, catch_per_tilt: 0.15356,
          chase_beyond: 0.11065, chase_per_tilt: 0.79862, give_per_tilt: 1.83493, hip_per_spin: -0.00921,
          hip_per_tilt: -0.20893, hurry_per_spin: -0.04142, hurry_per_tilt: -1.29289, shift_per_spin: 0.00301,
          shift_per_tilt: -0.14509}
        step:
          arm_wave: [0.32458, -0.70937]
          backward_pace: 0.94278
          bounce: [-0.00372, -0.00143]
          ease: 0.27502
          foot_flick: [0.02067, 0.03468]
          foot_pitch_per_pace: -0.05611
          foot_roll_wave: [-0.04091, -0.04986]
          foot_wave: [-0.00265, 0.08547]
          forward_pace: 0.89885
          half_width: 0.00889
          lift: 0.0266
          lift_end: 1.05589
          lift_per_pace: -0.00115
          lift_skew: -0.28778
          lift_start: -0.19051
          pendulum_height: 0.33073
          side_spread: 0.57045
          sideways_pace: 0.96674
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
          backward_pace: 0.94278
          bounce: [-0.00504, -0.00448]
          ease: 0.27873
          foot_flick: [0.04108, -0.0064]
          foot_pitch_per_pace: -0.04789
          foot_roll_wave: [-0.02989, -0.06784]
          foot_wave: [-0.02415, 0.1228]
          forward_pace: 0.88697
          half_width: 0.00644
          lift: 0.02882
          lift_end: 1.04516
          lift_per_pace: -0.00205
          lift_skew: -0.21038
          lift_start: -0.2458
          pendulum_height: 0.28223
          side_spread: 0.54993
          sideways_pace: 0.99295
          sway: [-0.00431, 0.00519]
          time: 0.12637
          time_per_pace: -0.00436
          turn_spread: 1.18239
      sprint:
        limits: {backward: 0.81289, error_span: 0.04514, forward: 1.5, normal_error: 0.05082, response: 0.88961,
          roundness: 1.31988, sideways: 0.55, slack: 0.06475, slow_down: 2.0, speed_up: 2.68778, spin_up: 18.82636,
          swerve: 2.44465, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00154, ankle_per_tilt: 0.75039, catch_per_speed: 0.03232, catch_per_tilt: 0.20139,
          chase_beyond: 0.10044, chase_per_tilt: 1.83356, give_per_tilt: 1.73275, hip_per_spin: -0.00215,
          hip_per_tilt: -2.30423, hurry_per_spin: 0.05104, hurry_per_tilt: -1.40895, shift_per_spin: 0.00209,
          shift_per_tilt: 0.13144}
        posture: {arm_pitch: 0.88516, arm_roll: 0.3279, bank_per_pace: -0.07209, height: 0.71882, height_per_pace: 0.07084,
          lean: 0.0641, lean_per_braking: -0.06753, lean_per_pace: -0.08713, offset: -0.00678, offset_per_acceleration: -0.00592,
          offset_per_braking: 0.00146, offset_per_pace: -0.04454, side_offset_per_acceleration: -0.00823,
          side_offset_per_pace: -0.08437}
        roll_balance: {ankle_per_spin: -0.01456, ankle_per_tilt: 0.40494, catch_per_speed: 0.01692, catch_per_tilt: 0.53843,
          chase_beyond: 0.06784, chase_per_tilt: 0.08121, give_per_tilt: 0.28249, hip_per_spin: -0.00304,
          hip_per_tilt: 0.14215, hurry_per_spin: 0.0371, hurry_per_tilt: -0.31688, shift_per_spin: 0.00223,
          shift_per_tilt: -0.15416}
        step:
          arm_wave: [0.42527, -1.4871]
          backward_pace: 0.87296
          bounce: [0.00317, -0.00537]
          ease: 0.78148
          foot_flick: [0.15819, 0.2238]
          foot_pitch_per_pace: -0.18663
          foot_roll_wave: [-0.21097, 0.03125]
          foot_wave: [-0.26463, 0.51363]
          forward_pace: 0.67408
          half_width: 0.00975
          lift: 0.04418
          lift_end: 0.98581
          lift_per_pace: 0.0147
          lift_skew: 0.1339
          lift_start: -0.43888
          pendulum_height: 0.1621
          side_spread: 0.56367
          sideways_pace: 0.58016
          sway: [-0.00603, -0.00049]
          time: 0.1289
          time_per_pace: -0.01128
          turn_spread: 1.06691
    type1:
      go_to_target:
        limits: {backward: 1.06, error_span: 0.19192, forward: 0.83, normal_error: 0.03454, response: 0.98369,
          roundness: 1.42553, sideways: 0.66, slack: 0.02862, slow_down: 1.2, speed_up: 1.614, spin_up: 20.17,
          swerve: 1.34, turn: 3.7}
        pitch_balance: {ankle_per_spin: 0.0157, ankle_per_tilt: 0.10449, catch_per_speed: 0.02475, catch_per_tilt: 0.19391,
          chase_beyond: 0.08579, chase_per_tilt: 0.2858, give_per_tilt: 1.14908, hip_per_spin: 0.0095,
          hip_per_tilt: -1.15628, hurry_per_spin: -0.05757, hurry_per_tilt: -0.13346, shift_per_spin: -0.00039,
          shift_per_tilt: -0.112}
        posture: {arm_pitch: 1.57942, arm_roll: 0.4526, bank_per_pace: -0.05502, height: 0.71615, height_per_pace: 0.03251,
          lean: -0.01749, lean_per_braking: -0.00203, lean_per_pace: -0.0344, offset: -0.00138, offset_per_acceleration: -0.01284,
          offset_per_braking: 0.00202, offset_per_pace: -0.03323, side_offset_per_acceleration: -0.01201,
          side_offset_per_pace: -0.03773}
        roll_balance: {ankle_per_spin: -0.00482, ankle_per_tilt: 0.58914, catch_per_speed: 0.00756, catch_per_tilt: 0.16691,
          chase_beyond: 0.08816, chase_per_tilt: 0.0, give_per_tilt: 1.83647, hip_per_spin: -0.00218,
          hip_per_tilt: -0.31382, hurry_per_spin: 0.09377, hurry_per_tilt: -0.62742, shift_per_spin: 0.00338,
          shift_per_tilt: -0.165}
        step:
          arm_wave: [0.1911, -0.47274]
          backward_pace: 0.90329
          bounce: [-0.00332, -0.00042]
          ease: 0.4172
          foot_flick: [0.03486, 0.02329]
          foot_pitch_per_pace: -0.06684
          foot_roll_wave: [-0.03131, 0.05237]
          foot_wave: [-0.01265, 0.05105]
          forward_pace: 0.954
          half_width: 0.01029
          lift: 0.02487
          lift_end: 1.05516
          lift_per_pace: 0.00319
          lift_skew: -0.30992
          lift_start: -0.19492
          pendulum_height: 0.2973
          side_spread: 0.64705
          sideways_pace: 1.05616
          sway: [-0.00314, 0.00769]
          time: 0.1209
          time_per_pace: -0.02183
          turn_spread: 1.24022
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
          backward_pace: 0.90285
          bounce: [-0.00366, -0.0014]
          ease: 0.64261
          foot_flick: [0.03127, 0.00985]
          foot_pitch_per_pace: -0.07714
          foot_roll_wave: [-0.03231, 0.05475]
          foot_wave: [-0.03382, 0.10134]
          forward_pace: 0.87695
          half_width: 0.00931
          lift: 0.02563
          lift_end: 1.06444
          lift_per_pace: 0.00309
          lift_skew: -0.335
          lift_start: -0.22966
          pendulum_height: 0.30941
          side_spread: 0.49712
          sideways_pace: 1.04838
          sway: [-0.00653, 0.00799]
          time: 0.13018
          time_per_pace: -0.01683
          turn_spread: 1.20996
      sprint:
        limits: {backward: 0.81289, error_span: 0.09546, forward: 1.6, normal_error: 0.04774, response: 0.79373,
          roundness: 1.51604, sideways: 0.55, slack: 0.05695, slow_down: 2.0, speed_up: 2.83634, spin_up: 18.24728,
          swerve: 3.24271, turn: 3.5}
        pitch_balance: {ankle_per_spin: -1.0e-05, ankle_per_tilt: 0.55091, catch_per_speed: 0.03266, catch_per_tilt: 0.25525,
          chase_beyond: 0.11097, chase_per_tilt: 1.90596, give_per_tilt: 1.74096, hip_per_spin: 0.00963,
          hip_per_tilt: -2.26269, hurry_per_spin: 0.03402, hurry_per_tilt: -1.07386, shift_per_spin: -0.00045,
          shift_per_tilt: 0.12644}
        posture: {arm_pitch: 0.88939, arm_roll: 0.37577, bank_per_pace: -0.1515, height: 0.70238, height_per_pace: 0.09179,
          lean: 0.01329, lean_per_braking: -0.11035, lean_per_pace: -0.11386, offset: -0.01112, offset_per_acceleration: -0.0097,
          offset_per_braking: 0.01373, offset_per_pace: -0.04548, side_offset_per_acceleration: -0.00909,
          side_offset_per_pace: -0.09524}
        roll_balance: {ankle_per_spin: -0.0016, ankle_per_tilt: 0.2534, catch_per_speed: 0.00044, catch_per_tilt: 0.56294,
          chase_beyond: 0.06701, chase_per_tilt: 0.0, give_per_tilt: 0.31742, hip_per_spin: -0.01667,
          hip_per_tilt: 0.35781, hurry_per_spin: 0.03055, hurry_per_tilt: 0.13364, shift_per_spin: 0.00225,
          shift_per_tilt: -0.1656}
        step:
          arm_wave: [0.42147, -1.33521]
          backward_pace: 0.87296
          bounce: [0.00418, -0.00707]
          ease: 0.67079
          foot_flick: [0.02837, 0.23688]
          foot_pitch_per_pace: -0.17819
          foot_roll_wave: [-0.23093, 0.0773]
          foot_wave: [-0.28868, 0.40989]
          forward_pace: 0.60899
          half_width: 0.00986
          lift: 0.04528
          lift_end: 0.95659
          lift_per_pace: 0.00843
          lift_skew: 0.14183
          lift_start: -0.47104
          pendulum_height: 0.18044
          side_spread: 0.48515
          sideways_pace: 0.54893
          sway: [-0.00804, 0.0003]
          time: 0.13122
          time_per_pace: -0.01532
          turn_spread: 1.08192
    type2:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.1319, forward: 0.85, normal_error: 0.05561, response: 0.94721,
          roundness: 1.29964, sideways: 0.65, slack: 0.03745, slow_down: 1.35, speed_up: 2.18601, spin_up: 23.3577,
          swerve: 1.8185, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.0102, ankle_per_tilt: -0.06318, catch_per_speed: 0.00305, catch_per_tilt: 0.23383,
          chase_beyond: 0.12536, chase_per_tilt: 0.46799, give_per_tilt: 1.0317, hip_per_spin: 0.00973,
          hip_per_tilt: -1.33678, hurry_per_spin: -0.04561, hurry_per_tilt: -0.61148, shift_per_spin: 0.00106,
          shift_per_tilt: -0.0686}
        posture: {arm_pitch: 1.49298, arm_roll: 0.46763, bank_per_pace: -0.05632, height: 0.74458, height_per_pace: 0.03086,
          lean: 0.02861, lean_per_braking: 0.01306, lean_per_pace: 0.0181, offset: -0.00224, offset_per_acceleration: -0.00929,
          offset_per_braking: -0.01456, offset_per_pace: -0.0342, side_offset_per_acceleration: -0.01051,
          side_offset_per_pace: -0.03486}
        roll_balance: {ankle_per_spin: -0.00686, ankle_per_tilt: 1.21035, catch_per_speed: 0.04362, catch_per_tilt: 0.23115,
          chase_beyond: 0.10482, chase_per_tilt: 1.02972, give_per_tilt: 1.76027, hip_per_spin: -0.01289,
          hip_per_tilt: -0.29469, hurry_per_spin: -0.03556, hurry_per_tilt: -0.77051, shift_per_spin: 0.00431,
          shift_per_tilt: -0.13843}
        step:
          arm_wave: [0.37576, -0.56572]
          backward_pace: 0.96708
          bounce: [-0.00276, -0.00521]
          ease: 0.14718
          foot_flick: [0.02394, 0.06352]
          foot_pitch_per_pace: -0.01952
          foot_roll_wave: [-0.02476, -0.05856]
          foot_wave: [-0.04319, 0.11543]
          forward_pace: 1.04708
          half_width: 0.00606
          lift: 0.02482
          lift_end: 1.05443
          lift_per_pace: 0.00216
          lift_skew: -0.11072
          lift_start: -0.21053
          pendulum_height: 0.3093
          side_spread: 0.59342
          sideways_pace: 0.98346
          sway: [-0.00489, 0.00681]
          time: 0.13374
          time_per_pace: -0.0139
          turn_spread: 1.29857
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
          backward_pace: 0.94278
          bounce: [-0.00504, -0.00448]
          ease: 0.27873
          foot_flick: [0.04108, -0.0064]
          foot_pitch_per_pace: -0.04789
          foot_roll_wave: [-0.02989, -0.06784]
          foot_wave: [-0.02415, 0.1228]
          forward_pace: 0.88697
          half_width: 0.00644
          lift: 0.02882
          lift_end: 1.04516
          lift_per_pace: -0.00205
          lift_skew: -0.21038
          lift_start: -0.2458
          pendulum_height: 0.28223
          side_spread: 0.54993
          sideways_pace: 0.99295
          sway: [-0.00431, 0.00519]
          time: 0.12637
          time_per_pace: -0.00436
          turn_spread: 1.18239
      sprint:
        limits: {backward: 0.81289, error_span: 0.03195, forward: 1.5, normal_error: 0.05482, response: 0.89268,
          roundness: 1.25611, sideways: 0.55, slack: 0.10866, slow_down: 2.0, speed_up: 2.43886, spin_up: 19.43624,
          swerve: 2.93513, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00649, ankle_per_tilt: 0.58688, catch_per_speed: 0.03725, catch_per_tilt: 0.2411,
          chase_beyond: 0.10576, chase_per_tilt: 1.79587, give_per_tilt: 1.98231, hip_per_spin: -0.00255,
          hip_per_tilt: -2.39828, hurry_per_spin: 0.03296, hurry_per_tilt: -1.16843, shift_per_spin: 0.00214,
          shift_per_tilt: 0.14721}
        posture: {arm_pitch: 0.86343, arm_roll: 0.2805, bank_per_pace: -0.12998, height: 0.72922, height_per_pace: 0.06244,
          lean: 0.05032, lean_per_braking: -0.07699, lean_per_pace: -0.07277, offset: -0.00841, offset_per_acceleration: -0.00847,
          offset_per_braking: 0.00986, offset_per_pace: -0.04539, side_offset_per_acceleration: -0.00539,
          side_offset_per_pace: -0.07524}
        roll_balance: {ankle_per_spin: -0.01319, ankle_per_tilt: 0.34771, catch_per_speed: 0.02219, catch_per_tilt: 0.50332,
          chase_beyond: 0.09653, chase_per_tilt: 0.0, give_per_tilt: 0.42193, hip_per_spin: -0.01605,
          hip_per_tilt: 0.12282, hurry_per_spin: 0.04097, hurry_per_tilt: 0.15825, shift_per_spin: 0.00499,
          shift_per_tilt: -0.17227}
        step:
          arm_wave: [0.65135, -1.3908]
          backward_pace: 0.87296
          bounce: [0.00392, -0.00612]
          ease: 0.70023
          foot_flick: [0.22669, 0.23912]
          foot_pitch_per_pace: -0.21342
          foot_roll_wave: [-0.28196, 0.042]
          foot_wave: [-0.31185, 0.64642]
          forward_pace: 0.63914
          half_width: 0.01012
          lift: 0.04364
          lift_end: 0.97251
          lift_per_pace: 0.01839
          lift_skew: 0.16743
          lift_start: -0.39123
          pendulum_height: 0.10724
          side_spread: 0.57863
          sideways_pace: 0.43277
          sway: [-0.00697, -0.00036]
          time: 0.12544
          time_per_pace: 0.00072
          turn_spread: 1.03182
    type3:
      go_to_target:
        limits: {backward: 1.06, error_span: 0.18692, forward: 0.83, normal_error: 0.03855, response: 0.98867,
          roundness: 1.37341, sideways: 0.66, slack: 0.05873, slow_down: 1.2, speed_up: 1.72, spin_up: 19.82,
          swerve: 1.216, turn: 3.7}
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
          backward_pace: 0.93676
          bounce: [-0.00313, 0.00022]
          ease: 0.30743
          foot_flick: [0.01124, 0.02814]
          foot_pitch_per_pace: -0.05941
          foot_roll_wave: [-0.0336, 0.00658]
          foot_wave: [-0.01507, 0.02376]
          forward_pace: 0.95842
          half_width: 0.01264
          lift: 0.02527
          lift_end: 1.04463
          lift_per_pace: 0.00241
          lift_skew: -0.3214
          lift_start: -0.21991
          pendulum_height: 0.32994
          side_spread: 0.57286
          sideways_pace: 1.04186
          sway: [-0.0034, 0.00925]
          time: 0.12234
          time_per_pace: -0.01973
          turn_spread: 1.26337
      positioning:
        limits: {backward: 1.12, error_span: 0.19204, forward: 1.08, normal_error: 0.03896, response: 1.00102,
          roundness: 1.46565, sideways: 0.66, slack: 0.03964, slow_down: 1.6, speed_up: 2.09447, spin_up: 26.76794,
          swerve: 1.61704, turn: 3.9}
        pitch_balance: {ankle_per_spin: 0.01666, ankle_per_tilt: 0.03029, catch_per_speed: 0.01141, catch_per_tilt: 0.20771,
          chase_beyond: 0.06865, chase_per_tilt: 0.47955, give_per_tilt: 1.14739, hip_per_spin: 0.00686,
          hip_per_tilt: -1.10103, hurry_per_spin: -0.07998, hurry_per_tilt: 0.19372, shift_per_spin: 9.0e-05,
          shift_per_tilt: -0.1097}
        posture: {arm_pitch: 1.53529, arm_roll: 0.4488, bank_per_pace: -0.06788, height: 0.7349, height_per_pace: 0.02925,
          lean: -0.01682, lean_per_braking: -0.00958, lean_per_pace: -0.04203, offset: -0.00311, offset_per_acceleration: -0.01009,
          offset_per_braking: 2.0e-05, offset_per_pace: -0.02573, side_offset_per_acceleration: -0.01417,
          side_offset_per_pace: -0.04058}
        roll_balance: {ankle_per_spin: 0.00844, ankle_per_tilt: 0.79519, catch_per_speed: 0.02318, catch_per_tilt: 0.21684,
          chase_beyond: 0.07627, chase_per_tilt: 0.10623, give_per_tilt: 1.86071, hip_per_spin: -0.00268,
          hip_per_tilt: -0.55485, hurry_per_spin: 0.04001, hurry_per_tilt: -0.56061, shift_per_spin: 0.00147,
          shift_per_tilt: -0.16717}
        step:
          arm_wave: [0.34615, -0.36649]
          backward_pace: 0.93676
          bounce: [-0.005, -0.00297]
          ease: 0.30781
          foot_flick: [-0.03903, -0.03025]
          foot_pitch_per_pace: -0.04728
          foot_roll_wave: [0.01917, 0.00115]
          foot_wave: [0.00356, -0.03191]
          forward_pace: 0.94896
          half_width: 0.01484
          lift: 0.03131
          lift_end: 1.04918
          lift_per_pace: 0.00247
          lift_skew: -0.27592
          lift_start: -0.27229
          pendulum_height: 0.30068
          side_spread: 0.59132
          sideways_pace: 1.04945
          sway: [-0.00575, 0.00881]
          time: 0.12303
          time_per_pace: -0.02063
          turn_spread: 1.28619
      sprint:
        limits: {backward: 0.81289, error_span: 0.07106, forward: 1.65, normal_error: 0.05406, response: 0.81522,
          roundness: 1.60662, sideways: 0.55, slack: 0.03844, slow_down: 2.0, speed_up: 3.10244, spin_up: 21.30078,
          swerve: 2.60895, turn: 3.5}
        pitch_balance: {ankle_per_spin: -0.00493, ankle_per_tilt: 0.84091, catch_per_speed: 0.05795, catch_per_tilt: 0.3075,
          chase_beyond: 0.0856, chase_per_tilt: 1.98799, give_per_tilt: 1.90899, hip_per_spin: 0.00675,
          hip_per_tilt: -2.14452, hurry_per_spin: 0.0636, hurry_per_tilt: -1.11365, shift_per_spin: 0.00038,
          shift_per_tilt: 0.15466}
        posture: {arm_pitch: 0.87969, arm_roll: 0.32039, bank_per_pace: -0.122, height: 0.72447, height_per_pace: 0.08397,
          lean: 0.04053, lean_per_braking: -0.10617, lean_per_pace: -0.09715, offset: -0.01419, offset_per_acceleration: -0.0122,
          offset_per_braking: 0.01094, offset_per_pace: -0.04144, side_offset_per_acceleration: -0.0086,
          side_offset_per_pace: -0.09197}
        roll_balance: {ankle_per_spin: 0.00458, ankle_per_tilt: 0.27993, catch_per_speed: 0.01471, catch_per_tilt: 0.57643,
          chase_beyond: 0.08411, chase_per_tilt: 0.12701, give_per_tilt: 0.194, hip_per_spin: -0.00829,
          hip_per_tilt: 0.31918, hurry_per_spin: 0.09134, hurry_per_tilt: 0.0142, shift_per_spin: 0.0018,
          shift_per_tilt: -0.15763}
        step:
          arm_wave: [0.4112, -1.37237]
          backward_pace: 0.87296
          bounce: [0.0019, -0.00828]
          ease: 0.62075
          foot_flick: [0.09512, 0.20713]
          foot_pitch_per_pace: -0.15204
          foot_roll_wave: [-0.23801, -0.03873]
          foot_wave: [-0.26572, 0.36272]
          forward_pace: 0.62509
          half_width: 0.00018
          lift: 0.04882
          lift_end: 0.96455
          lift_per_pace: 0.00389
          lift_skew: -0.05275
          lift_start: -0.4511
          pendulum_height: 0.152
          side_spread: 0.42588
          sideways_pace: 0.56231
          sway: [-0.0081, 0.00324]
          time: 0.13276
          time_per_pace: -0.00298
          turn_spread: 1.09737
    type4:
      go_to_target:
        limits: {backward: 1.04, error_span: 0.15305, forward: 0.83, normal_error: 0.06403, response: 0.98666,
          roundness: 1.30233, sideways: 0.65, slack: 0.07169, slow_down: 1.2, speed_up: 1.753, spin_up: 17.64,
          swerve: 1.792, turn: 3.7}
        pitch_balance: {ankle_per_spin: 0.01441, ankle_per_tilt: -0.17244, catch_per_speed: 0.00794, catch_per_tilt: 0.20989,
          chase_beyond: 0.10935, chase_per_tilt: 0.27976, give_per_tilt: 1.09229, hip_per_spin: 0.00545,
          hip_per_tilt: -1.26907, hurry_per_spin: -0.08442, hurry_per_tilt: -0.32751, shift_per_spin: 0.00025,
          shift_per_tilt: -0.08319}
        posture: {arm_pitch: 1.46503, arm_roll: 0.54285, bank_per_pace: -0.02947, height: 0.71714, height_per_pace: 0.04331,
          lean: 0.02935, lean_per_braking: 0.00217, lean_per_pace: -0.01114, offset: -0.00094, offset_per_acceleration: -0.00972,
          offset_per_braking: -0.00391, offset_per_pace: -0.02489, side_offset_per_acceleration: -0.01374,
          side_offset_per_pace: -0.04496}
        roll_balance: {ankle_per_spin: -0.0078, ankle_per_tilt: 1.10114, catch_per_speed: 0.02183, catch_per_tilt: 0.13772,
          chase_beyond: 0.11481, chase_per_tilt: 1.19657, give_per_tilt: 1.78274, hip_per_spin: -0.00906,
          hip_per_tilt: -0.21129, hurry_per_spin: -0.04882, hurry_per_tilt: -1.26219, shift_per_spin: 0.00263,
          shift_per_tilt: -0.15722}
        step:
          arm_wave: [0.4529, -0.48303]
          backward_pace: 0.98008
          bounce: [-0.00393, -0.00296]
          ease: 0.26398
          foot_flick: [0.0266, 0.04319]
          foot_pitch_per_pace: -0.06693
          foot_roll_wave: [-0.02731, -0.01008]
          foot_wave: [-0.05171, 0.10644]
          forward_pace: 1.01217
          half_width: 0.00964
          lift: 0.02433
          lift_end: 1.04624
          lift_per_pace: 0.00218
          lift_skew: -0.30036
          lift_start: -0.22839
          pendulum_height: 0.30418
          side_spread: 0.47074
          sideways_pace: 1.01248
          sway: [-0.00427, 0.0085]
          time: 0.1288
          time_per_pace: -0.02665
          turn_spread: 1.23789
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
          backward_pace: 0.98802
          bounce: [-0.00147, 0.00023]
          ease: 0.29844
          foot_flick: [0.01532, 0.06558]
          foot_pitch_per_pace: -0.06804
          foot_roll_wave: [-0.0135, -0.03608]
          foot_wave: [-0.11545, 0.06764]
          forward_pace: 0.94227
          half_width: 0.00898
          lift: 0.02373
          lift_end: 1.04126
          lift_per_pace: 0.0027
          lift_skew: -0.26205
          lift_start: -0.2262
          pendulum_height: 0.30495
          side_spread: 0.49508
          sideways_pace: 1.00414
          sway: [-0.00526, 0.00733]
          time: 0.11746
          time_per_pace: -0.02118
          turn_spread: 1.19049
      sprint:
        limits: {backward: 0.81289, error_span: 0.03234, forward: 1.5, normal_error: 0.05079, response: 0.87692,
          roundness: 1.39623, sideways: 0.55, slack: 0.10928, slow_down: 2.0, speed_up: 2.53943, spin_up: 19.79622,
          swerve: 2.9156, turn: 3.5}
        pitch_balance: {ankle_per_spin: 0.00266, ankle_per_tilt: 0.55983, catch_per_speed: 0.04234, catch_per_tilt: 0.24558,
          chase_beyond: 0.09841, chase_per_tilt: 1.93864, give_per_tilt: 1.79882, hip_per_spin: 0.00274,
          hip_per_tilt: -2.40268, hurry_per_spin: 0.04952, hurry_per_tilt: -1.41894, shift_per_spin: 0.0014,
          shift_per_tilt: 0.14458}
        posture: {arm_pitch: 0.85156, arm_roll: 0.31271, bank_per_pace: -0.12497, height: 0.71296, height_per_pace: 0.06634,
          lean: 0.05026, lean_per_braking: -0.09597, lean_per_pace: -0.04168, offset: -0.00374, offset_per_acceleration: -0.00858,
          offset_per_braking: 0.0095, offset_per_pace: -0.04509, side_offset_per_acceleration: -0.00454,
          side_offset_per_pace: -0.07882}
        roll_balance: {ankle_per_spin: -0.01024, ankle_per_tilt: 0.39556, catch_per_speed: 0.01041, catch_per_tilt: 0.49962,
          chase_beyond: 0.09411, chase_per_tilt: 0.18004, give_per_tilt: 0.2841, hip_per_spin: -0.00997,
          hip_per_tilt: 0.07367, hurry_per_spin: 0.04975, hurry_per_tilt: -0.21441, shift_per_spin: 0.00557,
          shift_per_tilt: -0.17738}
        step:
          arm_wave: [0.63754, -1.33832]
          backward_pace: 0.87296
          bounce: [0.00283, -0.00642]
          ease: 0.75467
          foot_flick: [0.1922, 0.221]
          foot_pitch_per_pace: -0.22419
          foot_roll_wave: [-0.24536, 0.0381]
          foot_wave: [-0.27664, 0.58581]
          forward_pace: 0.65698
          half_width: 0.01126
          lift: 0.04262
          lift_end: 0.96269
          lift_per_pace: 0.01772
          lift_skew: 0.1635
          lift_start: -0.39447
          pendulum_height: 0.15606
          side_spread: 0.64782
          sideways_pace: 0.50165
          sway: [-0.00693, -0.00041]
          time: 0.11956
          time_per_pace: -0.00632
          turn_spread: 1.10664
/**/behavior:
  ros__parameters:
    type0:
      dribble: {foot_offset: 0.01643, forward_gain: 3.22251, heading_tolerance: 0.51032, lane_angle: 0.46871,
        lane_width: 0.13051, lead_time: 0.14362, push_speed: 1.96459, sideways_gain: 3.81649, stand_off: 0.12937,
        turn_gain: 2.75906, turn_share: 0.11913}
      goalie: {body_reach: 0.13367, depth: 0.88075, dive_margin: 0.22857, side_speed: 0.3031}
    type1:
      dribble: {foot_offset: 0.01804, forward_gain: 2.69455, heading_tolerance: 0.52044, lane_angle: 0.23223,
        lane_width: 0.15328, lead_time: 0.39758, push_speed: 1.87065, sideways_gain: 2.96251, stand_off: 0.16945,
        turn_gain: 2.58312, turn_share: 0.01398}
    type2:
      dribble: {foot_offset: 0.01954, forward_gain: 2.74675, heading_tolerance: 0.50848, lane_angle: 0.50747,
        lane_width: 0.12497, lead_time: 0.14245, push_speed: 2.09355, sideways_gain: 3.74084, stand_off: 0.09127,
        turn_gain: 2.46312, turn_share: 0.15633}
    type3:
      dribble: {foot_offset: 0.0424, forward_gain: 3.25872, heading_tolerance: 0.44491, lane_angle: 0.44977,
        lane_width: 0.10472, lead_time: 0.1263, push_speed: 2.03774, sideways_gain: 3.95786, stand_off: 0.162,
        turn_gain: 2.20089, turn_share: 0.24119}
    type4:
      dribble: {foot_offset: 0.01056, forward_gain: 2.61953, heading_tolerance: 0.557, lane_angle: 0.16413,
        lane_width: 0.18476, lead_time: 0.34984, push_speed: 1.70285, sideways_gain: 2.42863, stand_off: 0.18098,
        turn_gain: 2.47921, turn_share: 0.12507}
