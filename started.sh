# Shared by start.sh and kill.sh: where the started processes are listed, and how.

folder=${TMPDIR:-/tmp}/nao_soccer-$(id -u)
mkdir -p -m 700 "$folder"
if [ ! -O "$folder" ] || [ -L "$folder" ]; then
    echo "$folder belongs to somebody else: set TMPDIR" >&2
    exit 1
fi
started=$folder/started-$(pwd -P | cksum | cut -d ' ' -f 1)

# A process's id and the moment of its start.
identity() {
    echo "$1 $(sed 's/.*) //' "/proc/$1/stat" 2> /dev/null | cut -d ' ' -f 20)"
}
