"""The Gymnasium environments."""

import numpy as np
import pytest

gymnasium = pytest.importorskip("gymnasium", reason="rosdep has no key for it: use pip")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from nao_lab.environments.gym import NaoEnv, NaoVectorEnv  # noqa: E402
from nao_model.blending import numbers_of  # noqa: E402
from nao_model.config import SHIPPED_DIRECTORY  # noqa: E402
from nao_model.errors import UserError  # noqa: E402
from nao_walk.observation import Observation, Residuals  # noqa: E402
from nao_walk.policy import answer, load_policy  # noqa: E402


def shipped(name):
    policy, seen, residuals = (
        load_policy(SHIPPED_DIRECTORY / f"{name}.npz"),
        Observation.new(),
        Residuals.new(),
    )

    def act(observation):
        numbers_of(seen)[:] = observation
        answer(policy, seen, residuals)
        return numbers_of(residuals).copy()

    return act


def play(robots, act, cycles=300):
    """The reward in a second, and the falls."""
    seen, _ = robots.reset(seed=1)
    reward = falls = 0
    for _ in range(cycles):
        seen, rewards, _, _, info = robots.step(np.array([act(row) for row in seen]))
        reward, falls = reward + rewards.mean(), falls + info["final_info"]["fell"].sum()
    return 50 * reward / cycles, falls


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Run", "Dribble", "Kick"])
def test_gymnasiums_checker_is_content(name):
    check_env(gymnasium.make(f"nao/{name}-v0", body_types=[4]).unwrapped)


@pytest.mark.parametrize("drill", ["run", "dribble"])
def test_the_shipped_policy_earns_more_than_plain_stepping(drill):
    robots = gymnasium.make_vec(f"nao/{drill.title()}-v0", 12, body_types=[1])
    reward, falls = play(robots, shipped(drill))
    assert reward > play(robots, lambda _: np.zeros(17))[0] + 0.5
    assert falls <= 2


def test_a_kick_earns_by_the_balls_speed():
    robot, act, endings = NaoEnv("kick", [0]), shipped("run"), []
    for seed in range(12):
        (seen, _), over = robot.reset(seed=seed), False
        while not over:
            seen, reward, ended, cut_short, _ = robot.step(act(seen))
            over = ended or cut_short
        endings.append(reward)
    assert max(endings) > 0.2 > min(endings)


def test_threads_change_nothing_and_ended_episodes_start_again():
    def observations(jobs):
        robots, random = NaoVectorEnv(5, "run", [0], jobs=jobs), np.random.default_rng(0)
        robots.reset(seed=3)
        steps = [robots.step(random.uniform(-1, 1, (5, 17))) for _ in range(100)]
        robots.close()
        assert sum(each[2].sum() for each in steps) >= 5
        for seen, _, ended, _, info in steps:
            assert robots.observation_space.contains(seen)
            assert (info["final_obs"][ended] != seen[ended]).any(axis=1).all()
        return np.array([each[0] for each in steps])

    assert np.array_equal(observations(1), observations(3))


def test_mistakes_are_named():
    robot = NaoEnv(body_types=[0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        robot.step(np.zeros(17))
    robot.reset()
    for mistake, cause in (
        (lambda: robot.step(np.zeros(3)), r"shape \(17,\)"),
        (lambda: robot.step(np.full(17, np.nan)), "not a finite number"),
        (lambda: NaoEnv("swim"), "no drill 'swim'"),
        (lambda: NaoEnv(body_types=[]), "at least one body type"),
        (lambda: NaoEnv(body_types=[5]), "body type 5"),
        (lambda: NaoVectorEnv(10**6), "num_envs"),
        (lambda: NaoVectorEnv(2, shoves=1), "no option shoves"),
        (lambda: NaoVectorEnv(2, shove=-1), "from 0 up"),
    ):
        with pytest.raises(UserError, match=cause):
            mistake()
