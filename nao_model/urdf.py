"""Each body type as a URDF, made of boxes, spheres and cylinders alone."""

from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from nao_model.bodies import Link, Shape, make_body
from nao_model.frames import LINK_NAMES, ROOT, Mount, mounts
from nao_model.joints import JOINT_NAMES
from nao_model.records import Floats

_MOTOR_TORQUE = 10.0  # N m
_COLOURS = {"shell": (0.9, 0.9, 0.9, 1.0), "hinge": (0.3, 0.3, 0.35, 1.0)}


def make_urdf(body_type: int) -> str:
    body, robot = make_body(body_type), Element("robot", name=f"nao_type{body_type}")
    for name, colour in _COLOURS.items():
        _add(_add(robot, "material", name=name), "color", rgba=colour)
    _add(robot, "link", name=ROOT)
    for mount in mounts(body_type):
        element = _add(robot, "link", name=mount.name)
        if mount.name in LINK_NAMES:
            link = body.links[LINK_NAMES.index(mount.name)]
            _add_mass(element, link)
            _add_solid(element, link)
        if mount.joint is None:
            _add_joint(robot, mount, f"{mount.name}_joint", "fixed")
        else:
            _add_hinge(robot, mount, JOINT_NAMES[mount.joint], link)
    ElementTree.indent(robot)
    return ElementTree.tostring(robot, encoding="unicode")


def _add_joint(robot: Element, mount: Mount, name: str, kind: str) -> Element:
    joint = _add(robot, "joint", name=name, type=kind)
    _add(joint, "parent", link=mount.parent)
    _add(joint, "child", link=mount.name)
    _add(joint, "origin", xyz=mount.origin)
    return joint


def _add_hinge(robot: Element, mount: Mount, name: str, link: Link) -> None:
    joint = _add_joint(robot, mount, name, "revolute")
    _add(joint, "axis", xyz=mount.axis)
    lower, upper = link.lowest_angle, link.highest_angle
    _add(joint, "limit", lower=lower, upper=upper, effort=_MOTOR_TORQUE, velocity=link.top_speed)


def _add_mass(element: Element, link: Link) -> None:
    inertial, (x, y, z) = _add(element, "inertial"), link.inertia
    _add(inertial, "origin", xyz=-link.anchor)
    _add(inertial, "mass", value=link.mass)
    _add(inertial, "inertia", ixx=x, iyy=y, izz=z, ixy="0", ixz="0", iyz="0")


def _add_solid(element: Element, link: Link) -> None:
    for tag in ("visual", "collision") if link.collides else ("visual",):
        for shape, centre, size in _shapes(link):
            part = _add(element, tag)
            _add(part, "origin", xyz=centre)
            _add(_add(part, "geometry"), shape, **size)
            if tag == "visual":
                _add(part, "material", name="shell" if link.collides else "hinge")


def _shapes(link: Link) -> Iterator[tuple[str, Floats, dict[str, Any]]]:
    centre, (radius, _, half_length) = -link.anchor, link.half_size
    if link.solid == Shape.BOX:
        yield "box", centre, {"size": 2 * link.half_size}
    elif link.solid == Shape.SPHERE:
        yield "sphere", centre, {"radius": radius}
    else:  # The URDF of ROS 2 Jazzy has no capsule.
        yield "cylinder", centre, {"radius": radius, "length": 2 * half_length}
        for end in (-half_length, half_length):
            yield "sphere", centre + (0.0, 0.0, end), {"radius": radius}


def _add(parent: Element, tag: str, /, **attributes: Any) -> Element:
    texts = {key: _text(value) for key, value in attributes.items()}
    return ElementTree.SubElement(parent, tag, texts)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return " ".join(f"{each + 0.0:.9g}" for each in np.ravel(value).tolist())  # no -0
