"""Starting another team, from a command of the user's with blanks such as {agent_port} in it."""

from collections.abc import Sequence
from typing import IO

from nao_lab.servers import HOST
from nao_model.errors import UserError
from nao_model.lifetime import ProcessGroup


def names_port(command: Sequence[str]) -> bool:
    """Our servers take free ports, so a command without this blank could not find one."""
    return any("{agent_port}" in word for word in command)


def filled_in(command: Sequence[str], **blanks: object) -> list[str]:
    """{host} is always filled in. Other braces stay, since they may be the command's own."""
    words = list(command)
    for blank, value in {"host": HOST, **blanks}.items():
        words = [word.replace(f"{{{blank}}}", str(value)) for word in words]
    return words


def start_team(words: Sequence[str], errors: IO[bytes] | None = None) -> ProcessGroup:
    try:
        return ProcessGroup(words, errors)
    except OSError as error:
        raise UserError(f"cannot run {words[0]}: {error.strerror}") from None
