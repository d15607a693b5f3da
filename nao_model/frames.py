"""A body's named frames, as the URDF and tf give them. The names follow REP 120.

`bodies.py` puts a link's origin at its centre, but a URDF wants it on the hinge, and so it is here.
With every joint at zero, all frames have the torso's axes.
"""

import functools
from typing import NamedTuple

from nao_model.bodies import FOOT, HEAD, TORSO, Body, make_body
from nao_model.geometry import ZERO, Vector
from nao_model.kinematics import HEEL_LENGTH
from nao_model.records import Floats

ROOT = "base_link"

_ARM = ("shoulder", "upper_arm", "elbow", "lower_arm")
_LEG = ("pelvis", "hip", "thigh", "shank", "ankle_pitch", "ankle")
LINK_NAMES = (
    *("torso", "neck", "head"),
    *(f"{side}_{name}" for limb in (_ARM, _LEG, ("toe",)) for side in "lr" for name in limb),
)


class Mount(NamedTuple):
    """How a frame hangs on its parent: at `origin`, and turned about `axis` by its joint."""

    name: str
    parent: str
    origin: Vector
    joint: int | None = None  # None if it is fixed
    axis: Vector = ZERO


@functools.cache
def mounts(body_type: int) -> tuple[Mount, ...]:
    """Every frame below `ROOT`, each after its parent."""
    body = make_body(body_type)
    found = [Mount(LINK_NAMES[TORSO], ROOT, ZERO)]
    found += [_hinge(body, joint) for joint in range(body.joint_count)]
    found += [_fixed(body, name, HEAD, ZERO) for name in ("camera", "gaze")]
    for side, foot in zip("lr", FOOT, strict=True):
        half_length, _, half_height = body.links[foot].half_size
        sole = (HEEL_LENGTH - half_length, 0.0, -half_height)
        found += [
            _fixed(body, f"{side}_foot", foot, ZERO),
            _fixed(body, f"{side}_sole", foot, sole),
        ]
    return tuple(found)


def _hinge(body: Body, joint: int) -> Mount:
    link = body.links[joint + 1]
    origin = _plain(link.offset + link.anchor - body.links[link.parent].anchor)
    return Mount(LINK_NAMES[joint + 1], LINK_NAMES[link.parent], origin, joint, _plain(link.axis))


def _fixed(body: Body, name: str, link: int, from_centre: Vector) -> Mount:
    return Mount(name, LINK_NAMES[link], _plain(from_centre - body.links[link].anchor))


def _plain(values: Floats) -> Vector:
    x, y, z = values.tolist()
    return x, y, z
