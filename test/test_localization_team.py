import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_bridge.action_text import can_be_said
from nao_bridge.wire import Speaker
from nao_lab.player import new_player, step_player
from nao_localization.messages import Message, read_message, write_message
from nao_model.config import read_settings
from nao_model.game import PlayMode, Side
from nao_model.lineup import member
from nao_model.topics import MESSAGE_LENGTH, OUR_TEAM, THEIR_TEAM, Text
from nao_model.votes import LAST_VOTE
from nao_sim.simulation import Simulation


class Scene:
    """Players who stand where they are put. Their heads do not move."""

    def __init__(self, places, words=()):
        self.simulation, self.players, self.slots = Simulation(1), {}, {}
        for (side, number), (x, y, heading) in places.items():
            who = member(side.name, number)
            slot = self.slots[side, number] = self.simulation.join(who.body_type, side, number)
            self.simulation.place_robot(slot, (x, y, 0.43), heading)
            settings = read_settings([], words)
            self.players[side, number] = new_player(who, settings, ("behavior", "motion"))
        self.simulation.set_play_mode(PlayMode.PLAY_ON)

    def run(self, cycles):
        for _ in range(cycles):
            self.simulation.step()
            for key, player in self.players.items():
                agent = self.simulation.agents[self.slots[key]]
                step_player(player, agent.percept, agent.action)

    def known_to(self, key):
        players = self.players[key].topics.players
        return {(o["team"], o["number"]): o for o in players.others[: players.count].copy()}


def text_of(characters):
    text = Text.new()
    text.length, text.characters[: len(characters)] = len(characters), list(characters)
    return text


metres = st.floats(-11, 11)
votes = st.integers(0, LAST_VOTE)


@given(st.integers(1, 11), st.booleans(), metres, metres, st.floats(0.02, 8), votes)
def test_a_message_is_legal_and_comes_back(number, fallen, x, speed, spread, vote):
    said, heard, text = Message.new(), Message.new(), Text.new()
    said.number, said.fallen, said.vote, said.ball_spread = number, fallen, vote, spread
    said.x, said.y, said.ball_x, said.ball_y, said.heading = x, -x, x / 2, x / 3, x / 9
    said.ball_vx, said.ball_vy = speed, -speed
    write_message(said, text)
    assert text.length == MESSAGE_LENGTH and can_be_said(text)
    assert read_message(text, 0, heard)
    assert (heard.number, heard.fallen, heard.vote) == (number, fallen, vote)
    assert heard.ball_spread == pytest.approx(spread, rel=0.23)
    steps = {"x": 0.025, "y": 0.025, "heading": 0.27, "ball_x": 0.0125, "ball_y": 0.0125}
    for name, step in (steps | {"ball_vx": 0.05, "ball_vy": 0.05}).items():
        assert heard[name] == pytest.approx(said[name], abs=0.501 * step)


def test_the_largest_message_still_fits():
    said, heard, text = Message.new(), Message.new(), Text.new()
    said.number, said.fallen, said.vote, said.heading = 11, True, LAST_VOTE, 3.14
    said.x = said.y = said.ball_x = said.ball_y = said.ball_vx = said.ball_vy = 99.0
    write_message(said, text)
    assert read_message(text, 0, heard) and (heard.number, heard.x) == (11, 17.5)


@given(st.binary(max_size=41) | st.from_regex(rb"[0-9a-zA-Z]{20}", fullmatch=True))
def test_garbage_is_no_message(characters):
    assert not read_message(text_of(characters), 0, Message.new())


def test_no_message_survives_a_changed_character():
    said, text = Message.new(), Text.new()
    said.number = 3
    write_message(said, text)
    good = bytes(text.characters[:MESSAGE_LENGTH])
    for place in range(MESSAGE_LENGTH):
        for code in set(range(256)) - {good[place]}:
            changed = good[:place] + bytes([code]) + good[place + 1 :]
            assert not read_message(text_of(changed), 0, said)


def test_in_turn_every_teammate_is_heard_each_round():
    scene = Scene({(Side.LEFT, n): (n - 13.0, 0.0, 0.0) for n in range(1, 12)})
    scene.run(50)
    message, speakers = Message.new(), []
    heard = scene.simulation.agents[scene.slots[Side.LEFT, 11]].percept.heard
    for _ in range(46):
        scene.run(1)
        if read_message(heard[Speaker.TEAMMATE].message, 0, message):
            speakers.append(message.number)
    assert set(speakers) == set(range(1, 11))
    assert len(scene.known_to((Side.LEFT, 11))) == 10  # though all stand behind it


@pytest.mark.parametrize("mode", [PlayMode.PLAY_ON, PlayMode.BEFORE_KICK_OFF])
def test_a_right_player_hears_of_a_teammate_behind_it(mode):
    scene = Scene({(Side.RIGHT, 2): (4.0, 0.0, math.pi), (Side.RIGHT, 5): (9.0, 3.0, math.pi)})
    scene.simulation.set_play_mode(mode)
    scene.run(250)
    teammate = scene.known_to((Side.RIGHT, 2))[OUR_TEAM, 5]
    assert (teammate["x"], teammate["y"]) == pytest.approx((-9, -3), abs=0.1)


@pytest.mark.parametrize("talk", [True, False])
def test_a_ball_behind_the_back_is_known_from_a_teammate(talk):
    places = {(Side.LEFT, 2): (-8.0, 0.0, 0.0), (Side.LEFT, 5): (-2.0, 3.0, 0.0)}
    scene = Scene(places, [f"localization.talk={str(talk).lower()}"])
    scene.simulation.place_ball((-5.0, 1.0, 0.042))
    scene.run(150)
    ball = scene.players[Side.LEFT, 5].topics.ball
    assert (math.dist(ball.position[:2], (-5, 1)) < 0.05) == talk
    assert (ball.variance < 0.3**2) == talk


def test_an_opponent_is_kept_out_of_sight_and_then_forgotten():
    me = (Side.LEFT, 2)
    scene = Scene({me: (-8.0, 0.0, 0.0), (Side.RIGHT, 4): (-3.0, 1.0, 0.0)})
    scene.run(100)
    seen = scene.known_to(me)[THEIR_TEAM, 4]
    assert (seen["x"], seen["y"], seen["z"]) == pytest.approx((-3, 1, 0.54), abs=0.05)
    scene.simulation.place_robot(scene.slots[me], (-1.0, 0.0, 0.43), 0.0)
    scene.run(100)
    remembered = scene.known_to(me)[THEIR_TEAM, 4]
    assert (remembered["x"], remembered["y"]) == pytest.approx((-3, 1), abs=0.3)
    assert remembered["spread"] > 5 * seen["spread"]
    scene.run(350)
    assert not scene.known_to(me)
