"""The file from which learning and tournaments resume."""

import pytest

from nao_lab.run_file import append_line, begin_run, resume_run
from nao_model.errors import UserError

SETUP = {"seed": 0, "parameters": ("a", "b")}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.mark.parametrize(
    ("tail", "kept"), [("", []), ('{"game": ', []), ('{"game": 1}', [{"game": 1}])]
)
def test_a_run_goes_on_after_its_last_whole_line(path, tail, kept):
    begin_run(path, SETUP)
    path.write_text(path.read_text() + tail)
    assert resume_run(path, SETUP)[1:] == kept
    append_line(path, {"game": 2})
    assert resume_run(path, SETUP)[1:] == [*kept, {"game": 2}]


@pytest.mark.parametrize("text", ["", '{"for', '{"format": 1, "set'])
def test_a_run_that_was_killed_in_its_header_has_no_lines(path, text):
    path.write_text(text)
    assert resume_run(path, SETUP) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mine", "not from such a run"),
        ('{"mine": 1}\n{"mine": 2}', "not from such a run"),
        ('{"format": 9}\nmore', "another version"),
        ('{"format": 1, "setup": {"seed": 5}}\nmore', "begun with seed 5, not 0"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(path, text, message):
    path.write_text(text)
    with pytest.raises(UserError, match=message):
        resume_run(path, SETUP)
    assert path.read_text() == text
