#!/bin/sh
# The league's way to start a team: ./start.sh HOST [options of `nao team`]. ./kill.sh stops it.
# Run `nao compile` beforehand. After that, nothing is written but the list of what was started.
set -eu
cd "$(dirname "$0")"
. ./started.sh
host=${1:-127.0.0.1}
[ $# -eq 0 ] || shift
python=${NAO_PYTHON:-.venv/bin/python}
command -v "$python" > /dev/null || python=python3

"$python" -m nao_bringup team --host "$host" "$@" < /dev/null &
identity $! >> "$started"
