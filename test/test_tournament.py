"""`nao tournament`: its counts, its ranking, its files, and entrants that fail."""

import json
import shlex
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import ROOT, nao

from nao_lab.tournament.fixtures import Entrant, read_entrant, round_robin
from nao_lab.tournament.standings import COUNTS, d1, ranking, summarize
from nao_lab.tournament.tally import Sample, Tally
from nao_model.errors import UserError
from nao_model.game import PlayMode, Side

SMALL = ("--players", 2, "--seconds", 4, "--json")
RULES = {"players": 11, "seconds": 600.0, "server": None}


def game(number, left, right, *score):
    counts = {count: [0, 0] for count in COUNTS}
    return {"round": number, "teams": [left, right], "score": list(score)} | counts


def run(*words):
    with nao("tournament", *words) as process:
        out, errors = process.communicate()
    assert "Traceback" not in errors
    return process.returncode, json.loads(out) if out else None, errors


def scripted(fate):
    words = [sys.executable, str(ROOT / "test" / "idle_team.py"), "{agent_port}", "{players}", fate]
    return "Idle=" + shlex.join(words)


def test_every_pair_plays_on_both_sides_with_seeds_of_its_own():
    fixtures = round_robin([Entrant(name) for name in "abc"], 2, 0, **RULES)
    assert {f.left.name + f.right.name for f in fixtures} == {"ab", "ba", "ac", "ca", "bc", "cb"}
    assert len({fixture.seed for fixture in fixtures}) == 6


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("slow.yaml", "needs a name"),
        ("a=missing.yaml", "missing.yaml"),
        ("a=./start.sh", "agent_port"),
        ("a=./missing.sh {agent_port}", "not an executable"),
        ("a=sh '{agent_port}", "cannot read the command"),
        ("two words", "two words"),
    ],
)
def test_a_wrong_entrant_is_named(word, message):
    with pytest.raises(UserError, match=message):
        read_entrant(word, 11)


def test_the_standings_of_two_rounds():
    first = [game(0, "a", "b", 3, 0), game(0, "a", "c", 1, 0), game(0, "b", "c", 1, 0)]
    second = [game(1, "b", "a", 1, 1), game(1, "c", "a", 1, 0), game(1, "c", "b", 2, 0)]
    failed = {"round": 2, "teams": ["a", "b"], "failure": "b hung"}
    summary = summarize("abc", [*first, *second, failed])
    a, c, b = summary["ranking"]
    assert [row["name"] for row in (a, c, b)] == ["a", "c", "b"]
    assert (a["wins"], a["draws"], a["losses"], a["goal_difference"]) == (2, 1, 1, 0.75)
    a_and_b = summary["pairs"][0]
    assert (a_and_b["goal_difference"], a_and_b["stderr"]) == pytest.approx((1.5, 1.5))
    assert summary["d1"]["mean"] == 2 and summary["failures"] == [failed]


@given(st.lists(st.integers(0, 3), min_size=6, max_size=6), st.permutations("abc"))
def test_a_ranking_does_not_depend_on_the_order_of_entry(goals, names):
    games = [game(0, *pair, *goals[2 * k : 2 * k + 2]) for k, pair in enumerate(("ab", "ac", "bc"))]
    assert d1(ranking(names, games), ranking("abc", games)) == 0
    assert sum(row["rank"] for row in ranking(names, games)) == 6


def test_the_tally_of_a_late_kick_in_a_fall_and_a_shot():
    tally = Tally()
    tally.note_mode(1.0, PlayMode.KICK_IN_RIGHT)
    tally.note_mode(16.0, PlayMode.PLAY_ON)
    for step, (x, height) in enumerate([(10, 0.35), (10, 0.35), (11.6, 0.1), (13, 0.1)]):
        torsos = {(Side.LEFT, 7): (9.8, 0.0, height), (Side.RIGHT, 1): (14.5, 0.0, 0.35)}
        tally.add(Sample(16 + 0.2 * step, PlayMode.PLAY_ON, (float(x), 0.0, 0.04), torsos))
    result = tally.result((0, 0), [(Side.RIGHT, "charging")])
    assert [result[count] for count in COUNTS] == [[0.5, 0.5], [1, 0], [1, 0], [0, 1], [0, 1]]


def test_a_run_is_kept_and_resumes(tmp_path):
    (tmp_path / "still.yaml").write_text(
        "/**/behavior: {ros__parameters: {dribble: {push_speed: 0.1}, kicks: false}}"
    )
    output = tmp_path / "cup.jsonl"
    words = ("Usual", f"Still={tmp_path / 'still.yaml'}", *SMALL, "--output", output)
    _, short, _ = run(*words, "--rounds", 1)
    assert "exists" in run(*words)[2]
    assert "begun with seed" in run(*words, "--resume", "--seed", 1)[2]
    status, whole, errors = run(*words, "--resume")
    assert status == 0 and "1 of 2" in errors
    assert whole["games"][0] == short["games"][0]
    assert whole["games"][1]["teams"] == ["Still", "Usual"]
    assert output.with_suffix(".png").stat().st_size > 1000


def test_our_team_beats_a_start_script_that_stands_about(tmp_path):
    words = ("--players", 3, "--seconds", 90, "--json", "--output", tmp_path / "cup.jsonl")
    status, summary, _ = run(scripted("stays"), "Ours", *words, "--rounds", 1)
    [played] = summary["games"]
    assert status == 0 and summary["ranking"][0]["name"] == "Ours"
    assert played["score"][0] == 0 < played["score"][1] and played["possession"][1] > 0.5


@pytest.mark.parametrize(("fate", "report"), [("dies", "Idle crashed"), ("hangs", "Idle hung")])
def test_a_team_that_fails_gives_no_result(tmp_path, fate, report):
    other = scripted("stays").replace("Idle=", "Other=")
    words = (*SMALL, "--rounds", 1, "--patience", 3, "--output", tmp_path / "cup.jsonl")
    status, summary, errors = run(scripted(fate), other, *words)
    assert status != 0 and report in errors
    assert summary["ranking"] == [] and report in summary["failures"][0]["failure"]
