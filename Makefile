# `make match ARGS="--players 3 --fast"` passes options on to `nao match`.
# ROS's wheels have no build for Python 3.15 yet, so prefer the version in .python-version.
PYTHON ?= $(shell command -v python$(file < .python-version) || echo python3)
BIN := .venv/bin

# .venv has ROS wheels of its own, which must not mix with a ROS installation.
unexport PYTHONPATH LD_LIBRARY_PATH AMENT_PREFIX_PATH ROS_DISTRO RMW_IMPLEMENTATION

.PHONY: match test lint

match: .venv/installed
	@NAO_END_WITH_PARENT=1 exec $(BIN)/nao match --view $(ARGS)

test: .venv/installed
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/linters
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/linters: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[lint]"
	@touch $@

# It writes to standard error only, so that `make match ARGS=--json` prints just the result.
.venv/installed: setup.cfg setup.py
	@echo "Installing into .venv ..." >&2
	@$(PYTHON) -c "import sys; sys.exit(not (3, 12) <= sys.version_info < (3, 15) and 'This needs Python 3.12 to 3.14: make PYTHON=/path/to/python3.14 ...')"
	@$(PYTHON) -m venv .venv
	@touch .venv/COLCON_IGNORE
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[test]" >&2
	@touch $@
