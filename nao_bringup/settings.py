"""`--params` and `--set`."""

from argparse import Namespace
from collections.abc import Sequence

from nao_lab.player import NODE_PARAMETERS
from nao_model.config import Setting, check_settings, read_settings
from nao_model.lineup import Member, namespace


def checked_settings(arguments: Namespace, members: Sequence[Member]) -> tuple[Setting, ...]:
    """What the user has set, if it makes sense for these players."""
    settings = read_settings(arguments.params, arguments.set)
    check_settings(settings, NODE_PARAMETERS, [namespace(member) for member in members])
    return tuple(settings)
