# Learned by `nao learn`: see docs/learning.md.
/**/walk:
  ros__parameters:
    type0:
      go_to_target:
        limits: {backward: 0.81289, error_span: 0.12071, forward: 0.92218, normal_error: 0.04093, response: 1.11953,
          roundness: 1.26598, sideways: 0.60987, slow_down: 2.22659, speed_up: 1.63118, spin_up: 19.4278,
          swerve: 1.83657, turn: 5.10523}
        pitch_balance: {ankle_per_spin: -0.00043, ankle_per_tilt: -0.18431, catch_per_speed: 0.00656,
          catch_per_tilt: 0.12044, give_per_tilt: 0.9971, hip_per_spin: 0.00054, hip_per_tilt: -1.32968,
          hurry_per_spin: 0.001, hurry_per_tilt: -0.54728, shift_per_spin: 0.0012, shift_per_tilt: -0.02502}
        posture: {arm_pitch: 1.49783, arm_roll: 0.26913, bank_per_pace: 0.06335, height: 0.74457, height_per_pace: 0.01489,
          lean: 0.0054, lean_per_pace: -0.00219, offset: 0.00663, offset_per_acceleration: -0.01185, offset_per_pace: -0.02715,
          side_offset_per_acceleration: -0.01054, side_offset_per_pace: -0.05502}
        roll_balance: {ankle_per_spin: -0.01008, ankle_per_tilt: 0.57316, catch_per_speed: 0.01501, catch_per_tilt: 0.28094,
          give_per_tilt: 1.63466, hip_per_spin: -0.0045, hip_per_tilt: -0.66681, hurry_per_spin: -0.00973,
          hurry_per_tilt: -1.41484, shift_per_spin: 0.00169, shift_per_tilt: -0.11653}
        step:
          arm_wave: [-0.07549, -0.69163]
          backward_pace: 0.70962
          bounce: [-0.00688, -0.0059]
          ease: 0.47712
          foot_flick: [0.00751, 0.06229]
          foot_pitch_per_pace: -0.12988
          foot_roll_wave: [-0.02023, -0.04605]
          foot_wave: [-0.09621, 0.06087]
          forward_pace: 0.79042
          half_width: 0.0013
          lift: 0.02416
          lift_end: 1.11122
          lift_per_pace: 0.00222
          lift_skew: -0.2466
          lift_start: -0.17333
          pendulum_height: 0.24313
          side_spread: 0.60531
          sideways_pace: 0.58562
          sway: [-0.00503, 0.00641]
          time: 0.12
          time_per_pace: -0.00064
          turn_spread: 1.1234
      positioning:
        limits: {backward: 0.81289, error_span: 0.12071, forward: 0.92218, normal_error: 0.04093, response: 1.11953,
          roundness: 1.26598, sideways: 0.60987, slow_down: 2.22659, speed_up: 1.63118, spin_up: 19.4278,
          swerve: 1.83657, turn: 5.10523}
        pitch_balance: {ankle_per_spin: -0.00043, ankle_per_tilt: -0.18431, catch_per_speed: 0.00656,
          catch_per_tilt: 0.12044, give_per_tilt: 0.9971, hip_per_spin: 0.00054, hip_per_tilt: -1.32968,
          hurry_per_spin: 0.001, hurry_per_tilt: -0.54728, shift_per_spin: 0.0012, shift_per_tilt: -0.02502}
        posture: {arm_pitch: 1.49783, arm_roll: 0.26913, bank_per_pace: 0.06335, height: 0.74457, height_per_pace: 0.01489,
          lean: 0.0054, lean_per_pace: -0.00219, offset: 0.00663, offset_per_acceleration: -0.01185, offset_per_pace: -0.02715,
          side_offset_per_acceleration: -0.01054, side_offset_per_pace: -0.05502}
        roll_balance: {ankle_per_spin: -0.01008, ankle_per_tilt: 0.57316, catch_per_speed: 0.01501, catch_per_tilt: 0.28094,
          give_per_tilt: 1.63466, hip_per_spin: -0.0045, hip_per_tilt: -0.66681, hurry_per_spin: -0.00973,
          hurry_per_tilt: -1.41484, shift_per_spin: 0.00169, shift_per_tilt: -0.11653}
        step:
          arm_wave: [-0.07549, -0.69163]
          backward_pace: 0.70962
          bounce: [-0.00688, -0.0059]
          ease: 0.47712
          foot_flick: [0.00751, 0.06229]
          foot_pitch_per_pace: -0.12988
          foot_roll_wave: [-0.02023, -0.04605]
          foot_wave: [-0.09621, 0.06087]
          forward_pace: 0.79042
          half_width: 0.0013
          lift: 0.02416
          lift_end: 1.11122
          lift_per_pace: 0.00222
          lift_skew: -0.2466
          lift_start: -0.17333
          pendulum_height: 0.24313
          side_spread: 0.60531
          sideways_pace: 0.58562
          sway: [-0.00503, 0.00641]
          time: 0.12
          time_per_pace: -0.00064
          turn_spread: 1.1234
      sprint:
        limits: {backward: 0.81289, error_span: 0.12071, forward: 1.53804, normal_error: 0.04093, response: 1.11953,
          roundness: 1.26598, sideways: 0.60987, slow_down: 2.22659, speed_up: 2.33023, spin_up: 19.4278,
          swerve: 1.83657, turn: 5.10523}
        pitch_balance: {ankle_per_spin: -0.01646, ankle_per_tilt: 1.12448, catch_per_speed: 0.0128, catch_per_tilt: 0.18956,
          give_per_tilt: 0.92932, hip_per_spin: -0.00887, hip_per_tilt: -1.93846, hurry_per_spin: 0.02533,
          hurry_per_tilt: -1.02189, shift_per_spin: 0.00122, shift_per_tilt: 0.09188}
        posture: {arm_pitch: 1.24216, arm_roll: 0.25797, bank_per_pace: 0.06335, height: 0.79125, height_per_pace: 0.02841,
          lean: 0.1647, lean_per_pace: 0.02985, offset: -0.00955, offset_per_acceleration: -0.0038, offset_per_pace: -0.03504,
          side_offset_per_acceleration: -0.01054, side_offset_per_pace: -0.05502}
        roll_balance: {ankle_per_spin: -0.00296, ankle_per_tilt: 0.76444, catch_per_speed: -0.06081, catch_per_tilt: 0.40974,
          give_per_tilt: 0.03632, hip_per_spin: -0.01188, hip_per_tilt: 0.39263, hurry_per_spin: -0.02175,
          hurry_per_tilt: -0.93075, shift_per_spin: 0.00329, shift_per_tilt: -0.14346}
        step:
          arm_wave: [0.08446, -1.4163]
          backward_pace: 0.70962
          bounce: [0.00085, -0.00635]
          ease: 0.66552
          foot_flick: [0.11845, 0.23087]
          foot_pitch_per_pace: -0.12225
          foot_roll_wave: [-0.02023, -0.04605]
          foot_wave: [-0.26866, 0.3577]
          forward_pace: 1.05098
          half_width: 0.00923
          lift: 0.04145
          lift_end: 1.04233
          lift_per_pace: 0.01564
          lift_skew: 0.12201
          lift_start: -0.36719
          pendulum_height: 0.17533
          side_spread: 0.60531
          sideways_pace: 0.58562
          sway: [-0.00605, -0.00106]
          time: 0.12738
          time_per_pace: -0.00147
          turn_spread: 1.1234
    type1:
      go_to_target:
        limits: {backward: 0.86296, error_span: 0.13391, forward: 1.05982, normal_error: 0.03997, response: 1.13035,
          roundness: 1.23156, sideways: 0.72285, slow_down: 1.93799, speed_up: 1.83069, spin_up: 19.30969,
          swerve: 2.04932, turn: 5.05558}
        pitch_balance: {ankle_per_spin: 0.0043, ankle_per_tilt: -0.22133, catch_per_speed: 0.01341, catch_per_tilt: 0.1207,
          give_per_tilt: 0.86621, hip_per_spin: 0.01119, hip_per_tilt: -1.06983, hurry_per_spin: -0.00376,
          hurry_per_tilt: -0.33955, shift_per_spin: -0.0006, shift_per_tilt: 0.03838}
        posture: {arm_pitch: 1.50827, arm_roll: 0.30509, bank_per_pace: 0.0852, height: 0.72765, height_per_pace: 0.01569,
          lean: -0.01343, lean_per_pace: -0.02214, offset: 0.00133, offset_per_acceleration: -0.01413,
          offset_per_pace: -0.03047, side_offset_per_acceleration: -0.00644, side_offset_per_pace: -0.05392}
        roll_balance: {ankle_per_spin: 0.01114, ankle_per_tilt: 0.62709, catch_per_speed: 0.03792, catch_per_tilt: 0.21727,
          give_per_tilt: 1.37835, hip_per_spin: 0.01216, hip_per_tilt: -0.54175, hurry_per_spin: -0.02965,
          hurry_per_tilt: -1.03408, shift_per_spin: 0.00118, shift_per_tilt: -0.15685}
        step:
          arm_wave: [-0.4625, -0.53197]
          backward_pace: 0.75042
          bounce: [-0.00273, -0.00632]
          ease: 0.27754
          foot_flick: [0.01614, 0.0805]
          foot_pitch_per_pace: -0.09136
          foot_roll_wave: [-0.06538, -0.11241]
          foot_wave: [-0.0768, 0.04961]
          forward_pace: 0.97546
          half_width: 0.00652
          lift: 0.02883
          lift_end: 1.07522
          lift_per_pace: -0.00395
          lift_skew: -0.28849
          lift_start: -0.19517
          pendulum_height: 0.28155
          side_spread: 0.55287
          sideways_pace: 0.57867
          sway: [-0.0055, 0.00526]
          time: 0.12
          time_per_pace: -0.0007
          turn_spread: 1.07989
      positioning:
        limits: {backward: 0.86296, error_span: 0.13391, forward: 1.05982, normal_error: 0.03997, response: 1.13035,
          roundness: 1.23156, sideways: 0.72285, slow_down: 1.93799, speed_up: 1.83069, spin_up: 19.30969,
          swerve: 2.04932, turn: 5.05558}
        pitch_balance: {ankle_per_spin: 0.0043, ankle_per_tilt: -0.22133, catch_per_speed: 0.01341, catch_per_tilt: 0.1207,
          give_per_tilt: 0.86621, hip_per_spin: 0.01119, hip_per_tilt: -1.06983, hurry_per_spin: -0.00376,
          hurry_per_tilt: -0.33955, shift_per_spin: -0.0006, shift_per_tilt: 0.03838}
        posture: {arm_pitch: 1.50827, arm_roll: 0.30509, bank_per_pace: 0.0852, height: 0.72765, height_per_pace: 0.01569,
          lean: -0.01343, lean_per_pace: -0.02214, offset: 0.00133, offset_per_acceleration: -0.01413,
          offset_per_pace: -0.03047, side_offset_per_acceleration: -0.00644, side_offset_per_pace: -0.05392}
        roll_balance: {ankle_per_spin: 0.01114, ankle_per_tilt: 0.62709, catch_per_speed: 0.03792, catch_per_tilt: 0.21727,
          give_per_tilt: 1.37835, hip_per_spin: 0.01216, hip_per_tilt: -0.54175, hurry_per_spin: -0.02965,
          hurry_per_tilt: -1.03408, shift_per_spin: 0.00118, shift_per_tilt: -0.15685}
        step:
          arm_wave: [-0.4625, -0.53197]
          backward_pace: 0.75042
          bounce: [-0.00273, -0.00632]
          ease: 0.27754
          foot_flick: [0.01614, 0.0805]
          foot_pitch_per_pace: -0.09136
          foot_roll_wave: [-0.06538, -0.11241]
          foot_wave: [-0.0768, 0.04961]
          forward_pace: 0.97546
          half_width: 0.00652
          lift: 0.02883
          lift_end: 1.07522
          lift_per_pace: -0.00395
          lift_skew: -0.28849
          lift_start: -0.19517
          pendulum_height: 0.28155
          side_spread: 0.55287
          sideways_pace: 0.57867
          sway: [-0.0055, 0.00526]
          time: 0.12
          time_per_pace: -0.0007
          turn_spread: 1.07989
      sprint:
        limits: {backward: 0.86296, error_span: 0.13391, forward: 1.05982, normal_error: 0.03997, response: 1.13035,
          roundness: 1.23156, sideways: 0.72285, slow_down: 1.93799, speed_up: 1.83069, spin_up: 19.30969,
          swerve: 2.04932, turn: 5.05558}
        pitch_balance: {ankle_per_spin: 0.0043, ankle_per_tilt: -0.22133, catch_per_speed: 0.01341, catch_per_tilt: 0.1207,
          give_per_tilt: 0.86621, hip_per_spin: 0.01119, hip_per_tilt: -1.06983, hurry_per_spin: -0.00376,
          hurry_per_tilt: -0.33955, shift_per_spin: -0.0006, shift_per_tilt: 0.03838}
        posture: {arm_pitch: 1.50827, arm_roll: 0.30509, bank_per_pace: 0.0852, height: 0.72765, height_per_pace: 0.01569,
          lean: -0.01343, lean_per_pace: -0.02214, offset: 0.00133, offset_per_acceleration: -0.01413,
          offset_per_pace: -0.03047, side_offset_per_acceleration: -0.00644, side_offset_per_pace: -0.05392}
        roll_balance: {ankle_per_spin: 0.01114, ankle_per_tilt: 0.62709, catch_per_speed: 0.03792, catch_per_tilt: 0.21727,
          give_per_tilt: 1.37835, hip_per_spin: 0.01216, hip_per_tilt: -0.54175, hurry_per_spin: -0.02965,
          hurry_per_tilt: -1.03408, shift_per_spin: 0.00118, shift_per_tilt: -0.15685}
        step:
          arm_wave: [-0.4625, -0.53197]
          backward_pace: 0.75042
          bounce: [-0.00273, -0.00632]
          ease: 0.27754
          foot_flick: [0.01614, 0.0805]
          foot_pitch_per_pace: -0.09136
          foot_roll_wave: [-0.06538, -0.11241]
          foot_wave: [-0.0768, 0.04961]
          forward_pace: 0.97546
          half_width: 0.00652
          lift: 0.02883
          lift_end: 1.07522
          lift_per_pace: -0.00395
          lift_skew: -0.28849
          lift_start: -0.19517
          pendulum_height: 0.28155
          side_spread: 0.55287
          sideways_pace: 0.57867
          sway: [-0.0055, 0.00526]
          time: 0.12
          time_per_pace: -0.0007
          turn_spread: 1.07989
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
