import math

import pytest

from nao_model.ball import ball_after, step_ball, stopping_point, time_to_roll
from nao_model.geometry import ZERO

START = (-10.0, 5.0, 0.042)


@pytest.mark.parametrize(
    ("velocity", "end_on_the_real_server"),
    [((8.0, 1.0, 4.0), (-2.20185, 5.97477)), ((6.0, -0.5, 0.0), (-5.93773, 4.66148))],
)
def test_the_ball_stops_where_it_does_on_the_real_server(velocity, end_on_the_real_server):
    state = START, velocity, ZERO
    for _ in range(700):
        state = step_ball(*state)
    assert state[0][:2] == pytest.approx(end_on_the_real_server, abs=0.01)


def test_a_flight_is_predicted_to_its_end():
    assert stopping_point(START, (8.0, 1.0, 4.0))[:2] == pytest.approx((-2.202, 5.975), abs=0.05)


def test_time_to_roll_undoes_ball_after():
    seconds = time_to_roll(3.0, 2.0)
    assert ball_after(START, (3.0, 0.0, 0.0), seconds)[0][0] == pytest.approx(START[0] + 2.0)
    assert time_to_roll(3.0, 2.9) == math.inf
