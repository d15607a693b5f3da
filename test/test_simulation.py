"""The simulator without sockets: delay, senses, hearing, snapshots and the Python API."""

import math

import numpy as np
import pytest

from nao_bridge.percept_text import parse_percept, print_percept
from nao_bridge.sexp import Page, text_of
from nao_bridge.wire import JOINT_EFFECTORS, Percept, Speaker
from nao_model import field
from nao_model.bodies import HEAD, make_body
from nao_model.errors import UserError
from nao_model.game import PlayMode, Side
from nao_model.geometry import heading_of, untransform
from nao_model.joints import HEAD_PITCH
from nao_model.topics import Seen
from nao_sim.simulation import Simulation
from nao_sim.world import join, new_world, reset_world, step_world


def standing(*places, seed=0, rules=False):
    """A simulation with a player at each (side, x, y, heading), and their agents."""
    simulation = Simulation(seed, rules=rules)
    slots = [simulation.join(0, side) for side, *_ in places]
    for slot, (_, x, y, heading) in zip(slots, places, strict=True):
        simulation.place_robot(slot, (x, y, 0.385), heading)
    run(simulation, 30)
    return simulation, [simulation.agents[slot] for slot in slots]


def run(simulation, cycles):
    for _ in range(cycles):
        simulation.step()


def command(agent, effector, speed):
    joint = JOINT_EFFECTORS.index(effector)
    agent.action.commanded[joint], agent.action.joint_speeds[joint] = True, speed


def say(agent, text):
    agent.action.say.length, agent.action.say.characters[: len(text)] = len(text), list(text)


def heard(agent, speaker):
    message = agent.percept.heard[speaker].message
    return bytes(message.characters[: message.length])


def next_image(simulation, agent):
    simulation.step()
    while not agent.percept.has_image:
        simulation.step()
    return np.array(agent.percept.sightings[: agent.percept.sighting_count])


def test_a_reply_shows_two_percepts_later_and_holds():
    simulation, [agent] = standing((Side.LEFT, -3, 0, 0))
    command(agent, "he2", 1.0)
    angles = []
    for _ in range(3):
        simulation.step()
        angles.append(agent.percept.joint_angles[HEAD_PITCH])
    assert angles == pytest.approx([0, 1.15, 2.29], abs=0.02)
    # The server's head pitch is up, and ours is down.
    assert simulation.robot(0).joint_angles[HEAD_PITCH] == pytest.approx(-0.04, abs=1e-3)


def test_nan_is_full_negative_speed():
    simulation, [agent] = standing((Side.LEFT, -3, 0, 0))
    command(agent, "he1", math.nan)
    run(simulation, 2)
    assert agent.percept.joint_angles[0] == pytest.approx(-7.04, abs=0.05)


def test_a_standing_robot_feels_its_weight():
    _, [agent] = standing((Side.LEFT, -3, 0, 0))
    assert agent.percept.acceleration == pytest.approx([0, 0, 9.81], abs=0.05)
    assert list(agent.percept.foot_touches) == [1, 1, 0, 0]
    assert agent.percept.foot_forces[:, 2].sum() == pytest.approx(4.6071 * 9.81, abs=0.2)


def test_the_number_comes_once_and_an_image_every_third_cycle():
    simulation = Simulation()
    percepts = [simulation.agents[simulation.join(0, Side.RIGHT, n)].percept for n in (5, 6, 7)]
    numbers, images = [], []
    for _ in range(6):
        simulation.step()
        numbers.append(percepts[0].number)
        images.append([int(percept.has_image) for percept in percepts])
    assert numbers == [5, 0, 0, 0, 0, 0]
    assert images[:3] == images[3:] and [row[0] for row in images[:3]] == [0, 1, 0]
    assert all(sum(row) == 1 for row in images)


def test_the_camera_has_the_real_noise():
    simulation, [agent] = standing((Side.LEFT, -5, 1, 0.2))
    corner = field.LANDMARK_NAMES.index("F1R")
    images = [next_image(simulation, agent) for _ in range(500)]
    seen = np.concatenate([s[(s["kind"] == Seen.LANDMARK) & (s["id"] == corner)] for s in images])
    x, y, z = untransform(simulation.pose(0, HEAD), tuple(field.LANDMARKS[corner]))
    distance = math.hypot(x, y, z)
    truth = distance, math.degrees(math.atan2(y, x)), math.degrees(math.asin(z / distance))
    names = "distance", "azimuth", "elevation"
    assert [seen[name].mean() for name in names] == pytest.approx(truth, abs=0.04)
    deviations = [seen[name].std() for name in names]
    assert deviations == pytest.approx([0.000965 * distance, 0.148, 0.1225], rel=0.1)


def test_a_line_is_cut_at_the_edges_of_the_view():
    simulation, [agent] = standing((Side.LEFT, -3, 0, 0))
    image = next_image(simulation, agent)
    halfway = image[image["kind"] == Seen.LINE_END][:2]
    assert halfway["azimuth"] == pytest.approx([60, -60], abs=0.6)
    assert halfway["distance"] == pytest.approx([6.02, 6.02], abs=0.05)
    assert set(image["id"][image["kind"] == Seen.LANDMARK]) == {2, 3, 6, 7}


def test_every_percept_comes_back_from_its_text_bit_for_bit():
    places = (Side.LEFT, -1, 0, 0), (Side.LEFT, 1, 1, 3), (Side.RIGHT, 1, -1, 3)
    simulation, agents = standing(*places)
    page, chance = Page.new(), np.random.default_rng(1)
    for _ in range(100):
        for agent in agents:
            agent.action.commanded[:], agent.action.joint_speeds[:] = True, chance.normal(0, 2, 24)
            say(agent, b"same")
        simulation.step()
        original, copy = agents[0].percept, Percept.new()
        print_percept(page, original, b"Us", b"Them", b"")
        parse_percept(page, text_of(page), b"Us", copy)
        # What lies beyond a count means nothing.
        copy.sightings[copy.sighting_count :] = original.sightings[copy.sighting_count :]
        for ours, theirs in zip(copy.heard, original.heard, strict=True):
            unused = slice(ours.message.length, None)
            ours.message.characters[unused] = theirs.message.characters[unused]
        assert bytes(copy.data) == bytes(original.data)


def test_who_hears_what():
    places = (Side.LEFT, -3, 0, 0), (Side.LEFT, -3, 2, 0), (Side.LEFT, -5, 0, 0)
    simulation, [first, second, mate, opponent] = standing(*places, (Side.RIGHT, 3, 0, 0))
    log = []
    for cycle in range(5):
        say(first, b"a%d" % cycle)
        say(second, b"b%d" % cycle)
        simulation.step()
        log.append((heard(first, Speaker.SELF), heard(mate, Speaker.TEAMMATE)))
    assert log == [(b"", b""), (b"a0", b"a0"), (b"a1", b""), (b"a2", b"a2"), (b"a3", b"")]
    simulation.step()
    assert heard(opponent, Speaker.OPPONENT) == b"a4"
    # Bearings are in the listener's team coordinates, whichever way it faces.
    assert opponent.percept.heard[Speaker.OPPONENT].direction == pytest.approx(0, abs=0.1)
    assert second.percept.heard[Speaker.TEAMMATE].direction == pytest.approx(-90, abs=0.1)


def test_a_beam_is_in_team_coordinates():
    simulation, [agent] = standing((Side.RIGHT, 5, 5, 0), rules=True)
    agent.action.wants_beam, agent.action.beam[:] = True, (-3, 2, 90)
    run(simulation, 2)
    assert simulation.pose(0).position[:2] == pytest.approx((3, -2), abs=0.051)
    assert heading_of(simulation.pose(0).orientation) == pytest.approx(-math.pi / 2, abs=0.18)


def test_pass_mode_is_asked_for_by_an_action():
    simulation, [agent] = standing((Side.LEFT, -0.4, 0, 0), rules=True)
    simulation.set_play_mode(PlayMode.PLAY_ON)
    agent.action.wants_pass = True
    run(simulation, 2)
    assert agent.percept.play_mode == PlayMode.PASS_LEFT


def test_a_snapshot_replays_exactly():
    simulation, [agent] = standing((Side.LEFT, -3, 0, 0), rules=True)

    def play():
        for cycle in range(60):
            command(agent, "lle3", math.sin(cycle))
            simulation.step()
        return simulation.digest, simulation.pose(0), next_image(simulation, agent).tobytes()

    snapshot = simulation.save()
    first = play()
    assert play() != first
    simulation.restore(snapshot)
    assert play() == first


def test_a_reset_world_is_as_good_as_new():
    def trial(world, body_type):
        agent = world.agents[join(world, make_body(body_type), 0, 3)]
        agent.action.wants_beam, agent.action.beam[:] = True, (-3, 0, 0)
        for cycle in range(62):
            command(agent, "rle3", math.sin(cycle / 5))
            step_world(world)
        print_percept(page, agent.percept, b"A", b"B", b"")
        return world.digest, text_of(page)

    used, page = new_world(1), Page.new()
    trial(used, 4)
    reset_world(used, 2)
    assert trial(used, 0) == trial(new_world(2), 0) != trial(new_world(3), 0)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda simulation: simulation.join(0, Side.LEFT, 1), "number is taken"),
        (lambda simulation: simulation.join(0, Side.LEFT, 12), "from 1 to 11"),
        (lambda simulation: simulation.join(0, Side.LEFT, 2.5), "from 1 to 11"),
        (lambda simulation: simulation.join(0, "left"), "Side`, not 'left'"),
        (lambda simulation: simulation.set_play_mode(99), "PlayMode`, not 99"),
        (lambda simulation: simulation.pose(0, 24), "links are 0 to 22"),
        (lambda simulation: simulation.place_robot(0, (0, 0, -9)), "below the ground"),
        (lambda simulation: Simulation(teams="AB"), "sequence of different names"),
        (lambda simulation: Simulation(teams=("A", "A")), "sequence of different names"),
        (lambda simulation: simulation.join(5, Side.LEFT), "body type 5"),
        (lambda simulation: simulation.place_robot(1, (0, 0, 1)), "no robot in slot 1"),
        (lambda simulation: simulation.place_robot(0, (0, 0, 1), math.nan), "heading"),
        (lambda simulation: simulation.place_ball((0, math.inf, 1)), "position"),
        (lambda simulation: simulation.set_time(-1), "game time"),
        (lambda simulation: simulation.side_of("C"), "A and B have the two sides"),
        (lambda simulation: Simulation(seed=-1), "seed"),
    ],
)
def test_mistakes_are_named(mistake, cause):
    simulation = Simulation(teams=("A", "B"))
    simulation.join(0, Side.LEFT, 1)
    with pytest.raises(UserError, match=cause):
        mistake(simulation)
    assert list(simulation.players) == [(Side.LEFT, 1)]
