"""Policies: the network, its file, and how a user chooses one."""

import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_lab.practice import Practice
from nao_model.blending import numbers_of
from nao_model.config import SHIPPED_DIRECTORY, read_settings
from nao_model.errors import UserError
from nao_walk.observation import OBSERVATION_NAMES, Observation, Residuals
from nao_walk.policy import ARRAY_NAMES, Policy, answer, load_policy, read_policy, write_policy

SHIPPED = SHIPPED_DIRECTORY / "run.npz"


def random_arrays(seed):
    random = np.random.default_rng(seed)
    return {name: random.normal(0, 0.1, Policy.dtype[name].shape) for name in ARRAY_NAMES}


def changed(path, **changes):
    arrays = {
        name: each for name, each in (read_policy(SHIPPED) | changes).items() if each is not None
    }
    np.savez(path, **arrays)
    return path


@given(st.integers(0, 2**32))
def test_the_network_is_two_layers_of_elu(seed):
    policy, seen, residuals = Policy.new(), Observation.new(), Residuals.new()
    arrays = random_arrays(seed)
    for name, values in arrays.items():
        setattr(policy, name, values)
    numbers_of(seen)[:] = values = np.random.default_rng(seed).normal(size=len(OBSERVATION_NAMES))
    for layer in "012":
        sums = values @ arrays["weights" + layer] + arrays["biases" + layer]
        values = np.where(sums > 0, sums, np.expm1(sums))
    answer(policy, seen, residuals)
    assert numbers_of(residuals) == pytest.approx(np.clip(sums, -1, 1), abs=1e-4)


def test_a_parameter_file_names_a_policy_beside_itself(tmp_path, monkeypatch):
    (tmp_path / "my runs").mkdir()
    write_policy(tmp_path / "my runs" / "früh.npz", random_arrays(1))
    text = "/**/walk: {ros__parameters: {learned: {run_policy: früh.npz}}}"
    (tmp_path / "my runs" / "run.yaml").write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    words = ["walk.learned.dribble_policy=my runs/früh.npz"]
    walk = Practice(0, read_settings(["my runs/run.yaml"], words)).trainee.walk
    for policy in (walk.run_policy, walk.dribble_policy):
        assert policy.weights1 == pytest.approx(random_arrays(1)["weights1"])


@pytest.mark.parametrize(
    ("word", "cause"), [("none.npz", "none.npz: No such file"), ("3", "name of a file")]
)
def test_a_policy_that_is_not_there_is_refused(word, cause):
    with pytest.raises(UserError, match=cause):
        Practice(0, read_settings(words=[f"walk.learned.run_policy={word}"]))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "its format is 2"),
        ({"format": None}, "not a policy of format 1"),
        (
            {"observations": (*OBSERVATION_NAMES, "smell")},
            "other observations: they differ in smell",
        ),
        ({"observations": OBSERVATION_NAMES[::-1]}, "differ in their order"),
        ({"actions": None}, "other actions"),
        ({"weights1": None}, "lacks the array weights1"),
        ({"biases0": np.zeros(64)}, r"must have the shape \(128,\), not \(64,\)"),
        ({"biases0": np.full(128, np.nan)}, "real numbers"),
        ({"biases0": np.full(128, "a")}, "real numbers"),
        ({"biases0": np.array([print], object)}, "not a policy file"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, changes, cause):
    with pytest.raises(UserError, match=cause):
        load_policy(changed(tmp_path / "policy.npz", **changes))


@given(st.data())
def test_damage_is_refused_or_harmless(tmp_path_factory, data):
    whole, path = SHIPPED.read_bytes(), tmp_path_factory.getbasetemp() / "damaged.npz"
    ends = st.integers(0, 300) | st.integers(len(whole) - 1200, len(whole) - 1)
    at = data.draw(ends | st.integers(0, len(whole) - 1))
    rest = data.draw(st.binary(max_size=1)) + whole[at + 1 :] * data.draw(st.booleans())
    path.write_bytes(whole[:at] + rest)
    try:
        policy = load_policy(path)
    except UserError as error:
        assert str(path) in str(error)
    else:
        assert policy.tobytes() == load_policy(SHIPPED).tobytes()


def test_a_huge_file_is_refused_unread(tmp_path):
    with zipfile.ZipFile(tmp_path / "huge.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("weights0.npy", bytes(20 * 2**20))
    with pytest.raises(UserError, match="more than 16 MB"):
        load_policy(tmp_path / "huge.npz")
