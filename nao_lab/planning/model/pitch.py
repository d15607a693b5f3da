"""The model as a `Pitch`, and the file of its parameters."""

from pathlib import Path
from typing import Any

from nao_behavior.core import note_abilities
from nao_behavior.plane import Point
from nao_behavior.planners.slot import PlannerSlot
from nao_lab.planning.model.game import advance
from nao_lab.planning.model.pieces import ModelParameters, Piece, Table
from nao_lab.planning.pitch import Call, Start, Teams
from nao_lab.player import new_player
from nao_lab.practice import Practice
from nao_model.array_files import checked_array, read_arrays
from nao_model.ball import RESTING_HEIGHT
from nao_model.blending import numbers_of
from nao_model.chance import seed_chance
from nao_model.config import SHIPPED_DIRECTORY
from nao_model.errors import UserError
from nao_model.field import CAMERA_CYCLES
from nao_model.game import PlayMode, Side
from nao_model.geometry import Vector

LAYOUT = {"parameters": tuple(ModelParameters.declared())}
SHIPPED = SHIPPED_DIRECTORY / "model.npz"

type Snapshot = tuple[Any, Any]


def load_model(path: Path | None = None) -> ModelParameters:
    path, parameters = path or SHIPPED, ModelParameters.new()
    values = checked_array(path, read_arrays(path, LAYOUT), "values", numbers_of(parameters).shape)
    for name, value in zip(LAYOUT["parameters"], values.tolist(), strict=True):
        try:
            ModelParameters.assign(parameters, name, round(value, 5))
        except UserError as error:
            raise UserError(f"{path}: {error}") from None
    return parameters


class ModelPitch:
    """It has no referee but for the lines: no fouls, and no pass mode."""

    def __init__(self, teams: Teams, parameters: ModelParameters) -> None:
        members, tables = teams.members(), Table.many(1)
        self.table, self._pieces = tables[0], Piece.many(len(members))
        self.table.parameters, self.table.full_vision = parameters, teams.full_vision
        self._memory = tables.view("uint8"), self._pieces.view("uint8")
        self._views = list(self._pieces)
        for index, (piece, each) in enumerate(zip(self._views, members, strict=True)):
            side, game = Side(index >= len(teams.blue)), piece.messages.game
            piece.behavior, piece.sign = new_player(each, teams.settings).behavior, 1 - 2 * side
            piece.behavior.parameters.tactics.pass_mode_line = -15.0
            game.play_mode, game.side, game.number = PlayMode.PLAY_ON, side, each.number
            _tell_abilities(piece, Practice(each.body_type, teams.settings))
        self.minds = [piece.behavior for piece in self._views]
        self.slots = [
            PlannerSlot(m, each.seed) for m, each in zip(self.minds, members, strict=True)
        ]
        self._fresh = self.save()[1]

    def start(self, seed: int, start: Start) -> None:
        self._memory[1][:], table = self._fresh, self.table
        for piece, place in zip(self._views, start.places, strict=True):
            piece.x, piece.y, piece.heading = place
        table.ball, table.ball_velocity, table.ball_roll = (*start.ball, RESTING_HEIGHT), 0.0, 0.0
        table.images, table.red_has_touched, table.call = 0, False, Call.PLAY_ON
        seed_chance(table.chance, seed, 0)

    def step(self, images: int = 1) -> None:
        planning = [pair for pair in zip(self.slots, self.minds, strict=True) if pair[0].planner]
        for _ in range(images if planning else 1):
            advance(self.table, self._pieces, 1 if planning else images)
            for slot, mind in planning:
                slot.plan(mind)

    def save(self) -> Snapshot:
        """All but what the planners remember."""
        return self._memory[0].copy(), self._memory[1].copy()

    def restore(self, snapshot: Snapshot, seed: int) -> None:
        self._memory[0][:], self._memory[1][:] = snapshot
        seed_chance(self.table.chance, seed, 0)

    @property
    def red_has_touched(self) -> bool:
        return bool(self.table.red_has_touched)

    def ball(self) -> Vector:
        return tuple(self.table.ball.tolist())

    def places(self) -> list[Point]:
        return [(piece.x, piece.y) for piece in self._views]

    def call(self) -> Call:
        return Call(self.table.call)


def _tell_abilities(piece: Piece, practice: Practice) -> None:
    """The real skills say what they can do after their first image."""
    practice.start(0, (0.0, 0.0, 0.0))
    practice.run(CAMERA_CYCLES)
    said = practice.player.topics
    note_abilities(piece.behavior, said.walk_ability, said.kick_ability, said.motion_ability)
