"""The joints, with the names and signs of the real Nao's URDF, and their place in an array."""

_ARM = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll")
_LEG = ("HipYawPitch", "HipRoll", "HipPitch", "KneePitch", "AnklePitch", "AnkleRoll")

JOINT_NAMES = (
    "HeadYaw",
    "HeadPitch",
    *(side + name for limb in (_ARM, _LEG, ("ToePitch",)) for side in "LR" for name in limb),
)
JOINTS = len(JOINT_NAMES)  # Bodies without toes leave the last two at zero.

LEFT, RIGHT = 0, 1
SIDE_SIGN = (1.0, -1.0)  # The sign of y on each side of the body.

HEAD_YAW, HEAD_PITCH = 0, 1

# The first joint of each limb, by side. The left knee is `LEG[LEFT] + KNEE_PITCH`.
ARM = (2, 6)
LEG = (10, 16)
TOE = (22, 23)
SHOULDER_PITCH, SHOULDER_ROLL, ELBOW_YAW, ELBOW_ROLL = range(4)
HIP_YAW_PITCH, HIP_ROLL, HIP_PITCH, KNEE_PITCH, ANKLE_PITCH, ANKLE_ROLL = range(6)

# In a mirror, joint j takes the angle `MIRROR_SIGN[j] * angles[MIRROR_JOINT[j]]`.
MIRROR_JOINT = tuple(
    JOINT_NAMES.index({"L": "R", "R": "L", "H": "H"}[name[0]] + name[1:]) for name in JOINT_NAMES
)
MIRROR_SIGN = tuple(1.0 if name.endswith("Pitch") else -1.0 for name in JOINT_NAMES)
