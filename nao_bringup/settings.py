"""`--params` and `--set`."""

from argparse import Namespace
from collections.abc import Sequence

from nao_lab.compiling import showing_progress
from nao_lab.player import check_player_settings
from nao_model.config import Setting, read_settings
from nao_model.lineup import Member


def checked_settings(arguments: Namespace, members: Sequence[Member]) -> tuple[Setting, ...]:
    """What the user has set, if it makes sense for these players."""
    settings = read_settings(arguments.params, arguments.set)
    with showing_progress():  # A planner is compiled as it is checked.
        check_player_settings(settings, members)
    return tuple(settings)
