import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_model import lineup
from nao_model.config import check_settings, load_parameters, read_settings
from nao_model.errors import UserError
from nao_model.parameters import Parameters, parameter


class Arm(Parameters):
    reach: float = parameter(0.5, "m", (0, 9), "How far")


class Juggler(Parameters):
    balls: int = parameter(3, "", (1, 9), "How many")
    arm: Arm


def block(name, body):
    return f"{name}:\n  ros__parameters:\n    {body}\n"


def load(tmp_path, text, words=(), body_type=2, encoding="utf-8"):
    file = tmp_path / "user.yaml"
    file.write_bytes(text.encode(encoding))
    settings = read_settings([file], words)
    check_settings(settings, {"juggler": Juggler, "arm": Arm}, ["/blue/player7", "/red/player1"])
    return load_parameters(Juggler, "juggler", body_type, settings, "/blue/player7")


WEAKEST_FIRST = [
    block("/**/juggler", "arm.reach: 1"),
    block("/blue/*/juggler", "arm: {reach: 2}"),
    block("/**/juggler", "type2: {arm: {reach: 3}}"),
    block("/**/player7/juggler", "arm.reach: 4"),
]


@pytest.mark.parametrize("count", range(5))
def test_the_most_specific_block_wins_wherever_it_stands(tmp_path, count):
    text = "".join(reversed(WEAKEST_FIRST[:count]))
    assert load(tmp_path, text).arm.reach == (count or 0.5)
    assert load(tmp_path, text, ["juggler.arm.reach=5e-1"]).arm.reach == 0.5
    assert load(tmp_path, text, ["juggler.arm.reach=+.5"]).arm.reach == 0.5


def test_blocks_for_others_change_nothing(tmp_path):
    text = block("/red/**", "balls: 4") + block("/**", "{type1.balls: 5, reach: 2}")
    assert load(tmp_path, text + block("/**", "use_sim_time: true")).balls == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = block("/**/juggler", "balls: 5").replace("\n", "\r\n")
    assert load(tmp_path, text, encoding=encoding).balls == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (block("/**/juggler", "ball: 4"), r"line 3: juggler.ball is not a .*did you mean balls"),
        (block("/**", "colour: 4"), "colour is not a parameter"),
        (block("/**/juggler", "arm.reach: .nan"), "arm.reach must be from 0 to 9 m, not nan"),
        (block("/**/juggler", "type0.balls: 10"), "balls must be from 1 to 9"),
        (block("/**/juggler", "type5.balls: 1"), "type5.balls is not a parameter"),
        (block("/**/jugler", "balls: 4"), "/jugler matches no node"),
        (block("/green/**", "balls: 4"), r"/green/\*\* matches no node"),
        ("juggler:\n  balls: 4\n", "line 2: expected .* ros__parameters"),
        ("a: [1\nb: 2", "user.yaml is not valid YAML: .* line 2"),
        ("&loop {a: *loop}", "more than 16 levels"),
    ],
)
def test_a_wrong_file_is_refused_by_name(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, text)


@given(st.text(max_size=12))
def test_any_value_on_the_command_line_is_taken_or_refused(text):
    try:
        settings = read_settings(words=[f"juggler.balls={text}"])
        assert 1 <= load_parameters(Juggler, "juggler", 0, settings).balls <= 9
    except UserError as error:
        assert "juggler.balls" in str(error)


def test_the_lineup_keeps_the_servers_limits_on_body_types():
    counts = Counter(each.body_type for each in lineup.team_lineup("Blue", 11))
    assert max(counts.values()) <= 7
    assert all(a + b <= 9 for a, b in itertools.combinations(counts.values(), 2))
    seeds = [each.seed for seed in (0, 1) for each in lineup.match_lineup(11, seed)]
    assert len(set(seeds)) == 44


@pytest.mark.parametrize(
    ("team", "cleaned"), [("FC-Nao", "fc_nao"), ("1860--M.", "team_1860_m"), ("_", "team")]
)
def test_a_team_name_becomes_a_ros_name(team, cleaned):
    assert lineup.namespace(lineup.member(team, 7)) == f"/{cleaned}/player7"
