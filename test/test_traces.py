"""Our physics against recordings of rcssserver3d."""

import numpy as np
import pytest
from replay import load, replay

# The worst joint in degrees, and the final torso in metres. Steps amplify rounding.
TOLERANCES = {"sway": (0.1, 0.01), "fall": (0.1, 0.01), "march": (1.5, 0.03), "push": (1.5, 0.03)}


@pytest.mark.parametrize("body_type", range(5))
@pytest.mark.parametrize("motion", TOLERANCES)
def test_one_robot_moves_and_feels_as_recorded(motion, body_type):
    errors = replay(load(f"{motion}_type{body_type}"))
    joint, torso = TOLERANCES[motion]
    assert errors.joint.max() < joint
    assert errors.torso < torso
    assert errors.ball < (0.03 if motion == "push" else 0.001)
    for sensor in (errors.gyro, errors.acceleration, errors.force):
        assert np.median(sensor) < 0.02
