#!/bin/sh
# Clones the last commit into a new root that has only what the README asks for. There an ordinary
# user runs `make run`, and then `make test` on a few tests. SUITE picks the release.
set -eu
[ "$(id -u)" = 0 ] || exec sudo --preserve-env=SUITE sh "$0"
suite=${SUITE:-bookworm}
. tests/packages/root.sh

make_root
apt_get install gcc make python3 sudo
echo 'player ALL=NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
git clone --quiet --depth 1 "file://$PWD" "$root/home/player/feltwise"
inside chown -R player: /home/player
start_x11
# The root trusts whatever this machine does, which matters behind a proxy.
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/trusted.crt"
session="-C /home/player/feltwise $session SSL_CERT_FILE=/etc/trusted.crt PIP_CERT=/etc/trusted.crt"

step "make run"
player make run &
game=$!
until xdotool search --onlyvisible --name '^Feltwise$' >/dev/null; do
    kill -0 $game
    sleep 2
done
focus '^Feltwise$'
close_window

step "make test"
tests="tests/ui/shell/test_about.py tests/cli/test_self_test.py"
player make test ARGS="--long --numprocesses 1 $tests -k 'test_about or de_DE'"
echo "The clone passed."
