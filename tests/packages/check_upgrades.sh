#!/bin/sh
# Each release whose data has a format of its own makes a profile in its own window. The bundle then
# opens that profile, which must be whole, and plays on in its saved game.
set -eu
. tests/packages/root.sh
exported=$work/hands.phhs
player() {
    env -i PATH="$PWD/dist/feltwise:/usr/bin:/bin" HOME="$home" LANG="$language" "$session" "$@"
}
start_x11

upgrade() {
    release=build/release-$1 home=$work/$1 language=$2
    step "Making a profile with release $1"
    if [ ! -d "$release" ]; then
        mkdir -p "$release"
        git archive "$1" | tar -x -C "$release"
    fi
    make --silent -C "$release" dev-env
    cp tests/packages/old_profile.py "$release/tests"
    mkdir "$home"
    player env -C "$release" LANG=C.UTF-8 .venv/bin/pytest -q tests/old_profile.py

    step "Opening it under $language"
    open_window
    sleep 3
    import -window root "build/upgraded-$1.png"
    close_window
    player .venv/bin/python -m tests.packages.upgraded_profile

    step "Resuming its game"
    open_window
    sleep 3
    xdotool getwindowfocus mousemove --window %1 880 74 # Resume, in either language
    xdotool click 1
    play_on 1
    close_window
    if grep . "$home/.local/state/feltwise/log/feltwise.log"; then exit 1; fi
}
upgrade a5c1dc1 C.UTF-8
upgrade 9cfc9ad de_DE.UTF-8
echo "The upgrades passed. build/upgraded-*.png show the lobbies."
