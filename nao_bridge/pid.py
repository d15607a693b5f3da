"""A PID controller per joint: target angles in, motor speeds out."""

import math

from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import clamp
from nao_model.joints import JOINTS
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array

# A joint that reaches its stop ignores commands, so targets stay this far inside.
STOP_MARGIN = math.radians(0.7)


class PidParameters(Parameters):
    p: float = parameter(1 / CYCLE, "1/s", (0, 75), "Proportional gain; 50 arrives in one cycle")
    i: float = parameter(0.0, "1/s²", (0, 500), "Integral gain")
    d: float = parameter(0.0, "", (0, 0.5), "Derivative gain")


class Pid(Record):
    speeds: Floats = array(JOINTS)
    errors: Floats = array(JOINTS)
    error_integrals: Floats = array(JOINTS)


@compiled
def control(pid: Pid, gains: PidParameters, body: Body, angles: Floats, targets: Floats) -> None:
    """Update `pid.speeds`. A joint whose target is not a number holds still."""
    for joint in range(body.joint_count):
        link = body.links[joint + 1]
        # A command shows two messages later, so the last one is not in the measured angle yet.
        expected = angles[joint] + pid.speeds[joint] * CYCLE
        target = clamp(
            targets[joint], link.lowest_angle + STOP_MARGIN, link.highest_angle - STOP_MARGIN
        )
        error = target - expected if math.isfinite(targets[joint] + expected) else 0.0
        change = (error - pid.errors[joint]) / CYCLE
        speed = gains.p * error + gains.i * pid.error_integrals[joint] + gains.d * change
        if abs(speed) < link.top_speed:  # Integrating at full speed would only wind up.
            pid.error_integrals[joint] += error * CYCLE
        pid.errors[joint] = error
        pid.speeds[joint] = clamp(speed, -link.top_speed, link.top_speed)
