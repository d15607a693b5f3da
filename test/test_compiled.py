"""The disk cache of compiled code."""

import os
import shutil
import subprocess
import sys

import pytest
from running import ROOT

CALLEE = (
    "from nao_model.compiled import compiled\n@compiled\ndef inner(): print({0} + 1); return {0}\n"
)
CALLER = """from nao_model.compiled import compiled
from nao_model.callee import inner
@compiled
def outer(): return inner()
"""
REPORT = "from nao_model.caller import outer; print(outer(), len(outer.stats.cache_hits))"


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "nao_model"
    package.mkdir()
    for name in ("__init__.py", "compiled.py", "errors.py"):
        shutil.copy(ROOT / "nao_model" / name, package)
    shutil.copytree(ROOT / "nao_model" / "compiler", package / "compiler")
    (package / "caller.py").write_text(CALLER)
    return package


def output_of(program, package):
    environment = os.environ | {"NAO_CACHE_DIR": str(package.parent / "cache")}
    command = [sys.executable, "-B", "-c", program]
    output = subprocess.check_output(command, cwd=package.parent, env=environment, text=True)
    return " ".join(output.split())


def test_the_cache_is_used_until_a_callee_in_another_file_changes(package):
    def result_and_hits(value):
        (package / "callee.py").write_text(CALLEE.format(value))
        return output_of(REPORT, package)

    assert [result_and_hits(value) for value in (1, 1, 2)] == ["2 1 0", "2 1 1", "3 2 0"]
    for each in (package.parent / "cache").glob("caller-*/*"):
        each.write_bytes(b"")
    assert result_and_hits(2) == "3 2 0"


def test_an_edit_during_the_start_does_not_leave_old_code_for_the_next_run(package):
    (package / "settings.py").write_text("VALUE = 1\n")
    (package / "callee.py").write_text(
        "from nao_model.settings import VALUE\n" + CALLEE.format("VALUE")
    )
    edit = (
        "import pathlib, nao_model.compiled, nao_model.settings as settings;"
        "pathlib.Path(settings.__file__).write_text('VALUE = 2');"
    )
    assert output_of(edit + REPORT, package) == "2 1 0"
    assert [output_of(REPORT, package) for _ in range(2)] == ["3 2 0", "3 2 1"]
