"""Our physics against recordings of rcssserver3d."""

import math

import numpy as np
import pytest
from replay import TRACES, load, numbers, replay

# The worst joint in degrees, and the final torso in metres. Steps amplify rounding.
STRICT, LOOSE = (0.1, 0.01), (1.5, 0.03)


def recordings(*motions):
    return [path.name[:-8] for motion in motions for path in sorted(TRACES.glob(f"{motion}_*.gz"))]


@pytest.mark.parametrize(
    "name", recordings("sway", "fall", "march", "push", "bump", "topple", "post", "rise")
)
def test_robots_move_and_feel_as_recorded(name):
    errors = replay(load(name))
    joint, torso = LOOSE if name.startswith(("march", "push")) else STRICT
    assert errors.joint.max() < joint
    assert errors.torso < torso
    assert errors.ball < (0.03 if name.startswith("push") else 0.001)
    for sensor in (errors.gyro, errors.acceleration, errors.force):
        assert np.median(sensor) < 0.02


@pytest.mark.parametrize("name", recordings("kick"))
def test_a_kicked_ball_ends_where_it_did(name):
    trace = load(name)
    errors = replay(trace)
    distance = math.dist(trace["end"]["ball"], numbers(r"\(pos", trace["setup"][-1]))
    assert distance > 3
    assert errors.ball < 0.001 * distance
    assert errors.joint.max() < STRICT[0]


@pytest.mark.parametrize("name", recordings("tumble", "sprint", "rise"))
def test_wild_motions_match_until_rounding_decides_a_contact(name):
    """Sooner or later a corner passes within micrometres of the ground, and the two runs part."""
    errors = replay(load(name))
    assert errors.joint[:75].max() < STRICT[0]
    assert errors.gyro[:75].max() < 1
    assert np.median(errors.gyro[:20]) < 0.01
