"""`nao learn`, as a user runs it."""

import json
import os
import signal
from pathlib import Path

import pytest
from learner import (
    EXAMPLE,
    SMALL,
    held_workers,
    results,
    start_learning,
    wait_until,
    write_holding_task,
)

from nao_bringup.cli import build_parser
from nao_bringup.commands.learn import run_learn
from nao_lab.learning.results import write_parameters
from nao_lab.learning.space import narrowed
from nao_lab.practice import Practice
from nao_model.config import read_settings
from nao_model.errors import UserError

HEAD = "from nao_lab.learning.task import task\n"
STEP_TIME = '"walk.sprint.step.time"'


def learn(*words):
    run_learn(build_parser().parse_args(["learn", "--jobs", "1", *map(str, words)]))


def values_in(path):
    return {(each.block, each.body_type, each.name): each.value for each in read_settings([path])}


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].startswith("Z")
    except OSError:
        return True


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    output = tmp_path_factory.mktemp("unbroken") / "run.yaml"
    learn(EXAMPLE, *SMALL, "--initial", "--output", output)
    return output


@pytest.fixture
def held_run(tmp_path, unbroken):
    """Two workers in the middle of a generation. `unbroken` has compiled what they need."""
    task, hold = write_holding_task(tmp_path)
    words = (task, *SMALL, "--initial", "--output", "run.yaml")
    with start_learning(*words, "--jobs", 2, start_new_session=True) as process:
        try:
            wait_until(lambda: len(held_workers(hold)) == 2, process)
            yield process, words, hold
        finally:
            process.kill()


def test_the_progress_bar_counts_the_time_limit(capsys):
    learn(EXAMPLE, *SMALL, "--generations", 1000, "--minutes", 0.01)
    assert "100%" in capsys.readouterr().err


def test_a_users_task_gets_better_and_its_output_loads(capsys):
    learn(EXAMPLE, *SMALL, "--initial", "--type", 2, "--json")
    summary = json.loads(capsys.readouterr().out)
    assert summary["mean"] > summary["baseline"]
    assert summary["generations"] == 6
    assert Path(summary["plot"]).read_bytes().startswith(b"\x89PNG")
    learned = values_in("sidestep_type2.yaml")["/**/walk", 2, "go_to_target.step.time"]
    for body_type in (2, 3):
        walk = Practice(body_type, read_settings([summary["output"]])).trainee.walk
        assert (walk.parameters.go_to_target.step.time == learned) == (body_type == 2)


def test_the_seed_decides_the_result_and_the_number_of_jobs_does_not(unbroken):
    learn(EXAMPLE, *SMALL, "--initial", "--output", "two.yaml", "--jobs", 2)
    learn(EXAMPLE, *SMALL, "--initial", "--output", "other.yaml", "--seed", 1)
    assert results(Path("two.yaml")) == results(unbroken) != results(Path("other.yaml"))


def test_a_killed_run_leaves_no_worker_and_resumes_as_if_unbroken(held_run, unbroken):
    process, words, hold = held_run
    process.kill()
    wait_until(lambda: all(map(has_ended, held_workers(hold))))
    hold.unlink()
    with open("run.jsonl", "a") as journal:
        journal.write('{"scores": [0.1, ')
    learn(*words, "--resume")
    assert results(Path("run.yaml")) == results(unbroken)


def test_ctrl_c_ends_all_workers_quietly(held_run):
    process, _, hold = held_run
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 128 + signal.SIGINT
    assert "Traceback" not in errors
    assert all(map(has_ended, held_workers(hold)))


def test_a_worker_that_dies_ends_the_run_with_advice():
    Path("t.py").write_text(
        f"{HEAD}import os\n@task({STEP_TIME})\n"
        f"def t(practice, random): return os.getpid() == {os.getpid()} or os._exit(1)"
    )
    with pytest.raises(UserError, match="has died; --resume"):
        learn("t.py", "--jobs", 2)


@pytest.mark.parametrize("name", ["run.yaml", "run.jsonl", "run.png"])
def test_no_file_is_overwritten_unasked(name):
    Path(name).write_text("mine")
    for asked in ([], ["--resume"]):
        with pytest.raises(UserError, match=r"exists|cannot resume"):
            learn(EXAMPLE, "--output", "run.yaml", *asked)
    assert [file.read_text() for file in Path().iterdir()] == ["mine"]


def test_force_overwrites_and_into_keeps_other_values():
    Path("run.yaml").write_text("mine")
    Path("team.yaml").write_text(
        "/blue/*/walk: {ros__parameters: {sprint.step.time: 0.2}}\n"
        "/**/walk: {ros__parameters: {type0: {go_to_target: {step: {time: 0.5, lift: 0.03}}}}}\n"
    )
    before = values_in("team.yaml")
    learn(EXAMPLE, "--generations", 0, "--output", "run.yaml", "--force", "--into", "team.yaml")
    learned = values_in("run.yaml")
    assert learned.pop(("/**/walk", 0, "engine")) == "pendulum"  # A merge keeps the user's engine.
    assert values_in("team.yaml") == before | learned != before


def test_into_cannot_be_the_output_by_another_name():
    Path("team.yaml").write_text("/**/walk: {ros__parameters: {sprint.step.time: 0.2}}")
    with pytest.raises(UserError, match="a file of its own"):
        learn(EXAMPLE, "--output", "team.yaml", "--force", "--into", Path("team.yaml").absolute())


def test_resume_is_not_suggested_for_a_task_without_it():
    Path("shot.yaml").touch()
    with pytest.raises(UserError, match="exists: use --force or another --output"):
        learn("shot")


def test_a_kill_in_the_middle_of_a_merge_loses_nothing(monkeypatch):
    path = Path("team.yaml")
    write_parameters(path, {"walk.a": 1.0}, 0, merge=True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(os, "fsync", exit)
        write_parameters(path, {"walk.a": 2.0}, 1, merge=True)
    assert list(values_in(path).values()) == [1.0]
    write_parameters(path, {"walk.a": 3.0}, 2, merge=True)
    assert list(values_in(path).values()) == [1.0, 3.0]
    assert list(Path().iterdir()) == [path]


def test_paper_searches_fourteen_parameters():
    Path("t.py").write_text(f'{HEAD}@task("walk.sprint.*")\ndef t(practice, random): return 0')
    learn("t.py", "--paper", "--generations", 1)
    assert sum(name != "engine" for _, _, name in values_in("t_type0.yaml")) == 14


def test_a_resumed_run_must_be_the_same_run(unbroken):
    with pytest.raises(UserError, match="begun with seed 0, not 5"):
        learn(EXAMPLE, *SMALL, "--output", unbroken, "--resume", "--seed", 5)


@pytest.mark.parametrize("text", ["{\n", "[]\n", '{"format": 1}\n', '{"format": 9}\n'])
def test_a_damaged_journal_is_refused(text):
    Path("run.jsonl").write_text(text)
    with pytest.raises(UserError, match=r"run\.jsonl is"):
        learn(EXAMPLE, "--output", "run.yaml", "--resume")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["fly"], "no task 'fly': choose .*sprint"),
        (["absent.py"], "absent.py: no such file"),
        ([EXAMPLE, "--output", "run.txt"], "must be a .yaml file"),
        ([EXAMPLE, "--output", "absent/run.yaml"], "no folder absent"),
        ([EXAMPLE, "--into", EXAMPLE], "sidestep.py"),
        ([EXAMPLE, "--into", "."], "not a file"),
        ([EXAMPLE, "--into", "sidestep_type0.yaml"], "a file of its own"),
        (["shot", "--generations", 0], "needs --generations 1 or more"),
        ([EXAMPLE, "--resume"], "there is no sidestep_type0.jsonl"),
        ([EXAMPLE, "--paper"], "--paper is for"),
        ([EXAMPLE, "--set", "walk.wings=2"], "wings"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(words, message):
    with pytest.raises(UserError, match=message):
        learn(*words)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "words", ["--type 5", "--population 1", "--trials 0", "--spread nan", "--jobs 0", "--seed -1"]
)
def test_numbers_out_of_range_are_refused(words, capsys):
    with pytest.raises(SystemExit):
        learn("sprint", *words.split())
    assert f"{words.split()[0]}: must be a" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "one function with @task"),
        ("def (", "t.py, line 2: SyntaxError"),
        ("import wings", "t.py, line 2: ModuleNotFoundError"),
        ('@task("walk.wings")\ndef t(p, r): return 0', "walk.wings matches no parameter"),
        (f"@task({STEP_TIME}, trials=0)\ndef t(p, r): return 0", "line 2: trials must be"),
        (f"@task({STEP_TIME}, without='kick')\ndef t(p, r): return 0", "without must be"),
        (
            f"@task({STEP_TIME}, copies={{'walk.sprint': ('walk.fly',)}})\ndef t(p, r): return 0",
            "walk.fly.step.time, which is no parameter",
        ),
        (f"@task({STEP_TIME})\ndef t(p, r): return 1 / 0", "line 3: ZeroDivisionError"),
        (f"@task({STEP_TIME})\ndef t(p, r): pass", "finite number, not None"),
        (f"@task({STEP_TIME})\ndef t(p, r): return float('nan')", "finite number, not nan"),
    ],
)
def test_a_mistake_in_a_task_gets_one_line(source, message):
    Path("t.py").write_text(HEAD + source)
    with pytest.raises(UserError, match=message):
        learn("./t.py")
    assert not Path("t_type0.jsonl").exists()


def test_a_search_can_be_narrowed_to_some_of_the_tasks_parameters():
    tempo = narrowed(["kick.pass1.*", "!*.tempo_per_metre"], ["*.tempo*", "*.times"])
    assert tempo == ("kick.pass1.times", "kick.pass1.tempo")
    with pytest.raises(UserError, match="matches none of the task's parameters"):
        narrowed(["kick.pass1.*"], ["walk.*"])
