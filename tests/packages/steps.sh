# shellcheck shell=sh
# Read by every check of a package.
step() { echo "== $*"; }
version() { .venv/bin/feltwise --version | cut -d' ' -f2; }
wait_until() {
    for _ in $(seq 240); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.5
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}
