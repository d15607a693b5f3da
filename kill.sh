#!/bin/sh
# Stop the teams that ./start.sh has started from this folder, and nothing else.
set -eu
cd "$(dirname "$0")"
. ./started.sh
[ -f "$started" ] || exit 0

while read -r id birth; do
    # After a crash, another process may have been given the same id.
    if [ "$(identity "$id")" = "$id $birth" ]; then kill "$id"; fi
done < "$started"
rm "$started"
