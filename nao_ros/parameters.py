"""A core's parameters as ROS parameters, which `ros2 param set` and rqt can change live."""

from collections.abc import Callable
from typing import Any

from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.node import Node
from rclpy.parameter import Parameter as RosParameter

from nao_model.errors import UserError
from nao_model.parameters import Parameter, Parameters


def share_parameters(node: Node, kind: type[Parameters], current: Callable[[], Any]) -> None:
    """Declare every parameter of `kind`, and write changes into the record `current()`."""
    declared = kind.declared()

    def with_floats(changes: list[RosParameter]) -> list[RosParameter]:
        return [_as_float(each, declared.get(each.name)) for each in changes]

    def assign(record: Any, changes: list[RosParameter]) -> None:
        for each in changes:
            if each.name in declared:
                kind.assign(record, each.name, each.value)

    def check(changes: list[RosParameter]) -> SetParametersResult:
        try:
            assign(kind.new(), changes)
        except UserError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    node.declare_parameters(
        "",
        [(name, kind.value(current(), name), _descriptor(each)) for name, each in declared.items()],
        ignore_override=True,  # `load_parameters` has read them, with our own precedence.
    )
    node.add_pre_set_parameters_callback(with_floats)
    node.add_on_set_parameters_callback(check)
    node.add_post_set_parameters_callback(lambda changes: assign(current(), changes))


def _descriptor(declared: Parameter) -> ParameterDescriptor:
    unit = f" ({declared.unit})" if declared.unit else ""
    descriptor = ParameterDescriptor(description=declared.description + unit)
    low, high = declared.limits
    if declared.choices:
        descriptor.additional_constraints = "One of " + ", ".join(declared.choices)
    elif declared.is_file:
        descriptor.read_only = True
    elif declared.shape:
        descriptor.additional_constraints = f"Each from {low:g} to {high:g}"
    elif declared.element is float:
        span = FloatingPointRange(from_value=float(low), to_value=float(high))
        descriptor.floating_point_range = [span]
    elif declared.element is int:
        descriptor.integer_range = [IntegerRange(from_value=int(low), to_value=int(high))]
    return descriptor


def _as_float(change: RosParameter, declared: Parameter | None) -> RosParameter:
    """ROS would refuse 1 where it expects 1.0."""
    if declared is None or declared.element is not float:
        return change
    if change.type_ == RosParameter.Type.INTEGER:
        return RosParameter(change.name, value=float(change.value))
    if change.type_ == RosParameter.Type.INTEGER_ARRAY:
        return RosParameter(change.name, value=[float(each) for each in change.value])
    return change
