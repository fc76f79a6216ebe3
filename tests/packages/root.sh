# shellcheck shell=sh
# Read by the checks that need a new system: a root of the release $suite, a player in it, and a
# screen. They run as root, from the top of the project.
. tests/packages/steps.sh
work=$(mktemp -d)
chmod 755 "$work"
root=$work/root
started=
trap 'kill $started 2>/dev/null || true; rm -rf --one-file-system "$work"' EXIT
trap 'exit 1' INT TERM

# The mounts exist for this one command alone, so no delete can reach them.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount -t tmpfs shm "$0/dev/shm"
        exec chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
apt_get() {
    inside apt-get -qq --yes --no-install-recommends "$@" >"$work/apt" 2>&1 ||
        { cat "$work/apt" && false; }
}

bootstrap() {
    case $suite in
    noble) # Debian 12 has neither Ubuntu's keys nor this name for its script; 13 has the keys.
        debootstrap --download-only --variant=minbase --include=ubuntu-keyring trixie "$work/keys"
        dpkg-deb --extract "$work"/keys/var/cache/apt/archives/ubuntu-keyring_*.deb "$work/keys"
        set -- --keyring="$work/keys/usr/share/keyrings/ubuntu-archive-keyring.gpg" "$suite" "$1" "" gutsy
        ;;
    *) set -- "$suite" "$1" ;;
    esac
    unshare --mount debootstrap --variant=minbase "$@"
}

make_root() {
    step "Making a root of $suite"
    base=build/root-$suite
    if [ ! -d "$base" ]; then
        rm -rf --one-file-system "$base.part"
        mkdir -p build
        bootstrap "$base.part" >"$work/log" || { tail "$work/log" && false; }
        mv "$base.part" "$base"
    fi
    cp -a "$base" "$root"
    for setting in /etc/apt/apt.conf.d/. /etc/resolv.conf; do
        cp -RL --remove-destination "$setting" "$root$setting"
    done
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    # An installed Ubuntu has this part of its archive turned on.
    [ "$suite" != noble ] || sed -i 's/ main$/ main universe/' "$root/etc/apt/sources.list"
    inside useradd --create-home player
    apt_get update
    grep PRETTY_NAME "$root/etc/os-release"
}

start_x11() {
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>"$work/display" 2>/dev/null &
    started="$started $!"
    wait_until test -s "$work/display"
    DISPLAY=:$(cat "$work/display")
    export DISPLAY
    session="DISPLAY=$DISPLAY"
}
# The screen is X11's, until a check defines these three anew.
focus() { xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --name "$1")"; }
check_and_call() { xdotool key --delay 350 c n c n; }
quit() { xdotool key ctrl+q; }

session=
exported=/tmp/hands.phhs
# shellcheck disable=SC2086
player() { inside runuser -u player -- env $session "$@"; }
hands() {
    player env LANG=C.UTF-8 feltwise history export --force "$exported" 2>/dev/null | awk '{ print $2 }'
}

open_window() {
    player feltwise "$@" &
    game=$!
    focus 'Feltwise$'
}
close_window() { quit && wait $game; }

# Checks and calls by the keys, until so many more hands are stored.
play_on() {
    wanted=$(($(hands | grep . || echo 0) + $1))
    for _ in $(seq 60); do
        check_and_call
        [ "$(hands | grep . || echo 0)" -lt $wanted ] || break
    done
    echo "$(hands) hands are stored."
    [ "$(hands)" -ge $wanted ]
}
play() {
    open_window play --seed "$1" --speed instant
    play_on 3
    close_window
}
