"""What the viewer shows, and what it asks of a server or of a recording."""

from typing import NamedTuple, Protocol

from nao_bringup.scene import Scene
from nao_bringup.viewer.beliefs import Beliefs


class Player(NamedTuple):
    team: str
    number: int

    def __str__(self) -> str:
        return f"{self.team} {self.number}"


class Moment(NamedTuple):
    scene: Scene
    beliefs: Beliefs | None = None
    note: str = ""  # why something is missing


class Source(Protocol):
    is_live: bool
    start: float  # s
    end: float
    players: list[Player]  # whose beliefs may be asked for

    def update(self, chosen: Player | None) -> None:
        """Called for each picture, while a browser is open."""

    def rest(self) -> None:
        """Called now and then, while none is."""

    def moment(self, time: float, chosen: Player | None) -> Moment: ...
