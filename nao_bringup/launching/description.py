"""What the three launch files do: run a `nao` command, with its options as launch arguments."""

import difflib
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from nao_bringup.launching.tools import tool_arguments, tool_commands, tool_environment
from nao_bringup.options import OPTIONS, Option
from nao_model.errors import UserError
from nao_model.lifetime import END_WITH_PARENT


def command_line(command: str, values: Mapping[str, str]) -> list[str]:
    """The process to start, given the text of each launch argument."""
    words = [sys.executable, "-m", "nao_bringup", command]
    for option in OPTIONS[command]:
        text = values.get(_argument_name(option), "")
        if option.default is False:
            if text.lower() not in ("true", "false", ""):
                raise UserError(f"{option.name} must be true or false, not {text!r}")
            words += [f"--{option.name}"] * (text.lower() == "true")
        elif text:
            parts = shlex.split(text) if option.default == [] else [text]
            words += [f"--{option.name}={part}" for part in parts]
    return words


def misspellings(command: str, words: Iterable[str]) -> Iterator[str]:
    """ROS ignores an unknown NAME:=VALUE. We only warn, as it may be for an including file."""
    known = [*map(_argument_name, OPTIONS[command]), *tool_arguments(command)]
    for name in (word.partition(":=")[0] for word in words):
        if name not in known and (close := difflib.get_close_matches(name, known, 1, 0.75)):
            yield f"{command}.launch.py ignores {name} (did you mean {close[0]}?)"


def launch_description(command: str, launch_file: str) -> Any:
    """`launch_file` is the caller's path: a checkout and an installation have `views/` near it."""
    # Here, because only a ROS installation has these.
    from launch import LaunchDescription  # type: ignore[attr-defined]
    from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction, Shutdown
    from launch.logging import get_logger

    def on_exit(event: Any, context: Any) -> Any:
        if event.returncode != 0 and not context.is_shutdown:
            raise UserError(f"nao {command} failed")  # so that `ros2 launch` fails too
        return Shutdown(reason=f"nao {command} has ended")

    def start(context: Any) -> list[Any]:
        for warning in misspellings(command, context.argv):
            get_logger("launch").warning(warning)
        values, views = context.launch_configurations, Path(launch_file).parent.parent / "views"
        tools = tool_commands(command, values, views)
        environment = tool_environment(command, values) if tools else {}
        domain = {key: environment[key] for key in environment.keys() & {"ROS_DOMAIN_ID"}}
        process = ExecuteProcess(
            cmd=command_line(command, values),
            name=command,
            additional_env={END_WITH_PARENT: "1", "PYTHONUNBUFFERED": "1", **domain},
            output="screen",
            on_exit=on_exit,
        )
        return [process, *(ExecuteProcess(cmd=tool, env=environment) for tool in tools)]

    arguments = [
        DeclareLaunchArgument(
            _argument_name(option),
            default_value=_default_text(option),
            description=option.description + " (several: with spaces)" * (option.default == []),
        )
        for option in OPTIONS[command]
    ]
    arguments += [
        DeclareLaunchArgument(name, default_value="false", description=description)
        for name, description in tool_arguments(command).items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=start)])


def _argument_name(option: Option) -> str:
    return option.name.replace("-", "_")


def _default_text(option: Option) -> str:
    if option.default is False:
        return "false"
    return "" if option.default in (None, []) else str(option.default)
