#!/bin/sh
# Lints the .deb; then, in a new root with no Python, installs it, plays in its real window,
# upgrades it and removes it. SUITE picks the Debian release.
set -eu
[ "$(id -u)" = 0 ] || exec sudo --preserve-env=SUITE sh "$0"
suite=${SUITE:-bookworm}
set -- dist/feltwise_"$(.venv/bin/feltwise --version | cut -d' ' -f2)"_*.deb
package=$1
base=build/debian-$suite
work=$(mktemp -d)
root=$work/root
screen=
trap '[ -z "$screen" ] || kill "$screen"; rm -rf --one-file-system "$work"' EXIT

step() { echo "== $*"; }
# The mounts exist for this one command alone, so no delete can reach them.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount -t tmpfs shm "$0/dev/shm"
        exec chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
apt_get() {
    inside apt-get -qq --yes --no-install-recommends "$@" >"$work/apt" 2>&1 ||
        { cat "$work/apt" && false; }
}
player() { inside runuser -u player -- env DISPLAY="$DISPLAY" "$@"; }
hands() { player feltwise history export --force /tmp/hands.phhs 2>/dev/null | awk '{ print $2 }'; }
data() { (cd "$root/home/player" && find . -ipath '*feltwise*' -type f -exec md5sum {} + | sort); }

# Checks and calls by the keys, until three more hands are stored.
play() {
    wanted=$(($(hands | grep . || echo 0) + 3))
    player feltwise play --seed "$1" --speed instant &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Feltwise$')
    xdotool windowfocus --sync "$window"
    for _ in $(seq 60); do
        xdotool key --delay 350 c n c n
        [ "$(hands | grep . || echo 0)" -lt $wanted ] || break
    done
    xdotool key ctrl+q
    wait $game
    echo "$(hands) hands are stored."
    [ "$(hands)" -ge $wanted ]
}

step Linting
lintian --fail-on error,warning "$package"
dpkg-deb --raw-extract "$package" "$work/older"
desktop-file-validate "$work"/older/usr/share/applications/*
appstreamcli validate-tree --no-net "$work/older"

step "Making a Debian $suite root"
if [ ! -d "$base" ]; then
    rm -rf --one-file-system "$base.part"
    unshare --mount debootstrap --variant=minbase "$suite" "$base.part" >/dev/null
    mv "$base.part" "$base"
fi
cp -a "$base" "$root"
for setting in /etc/apt/apt.conf.d/. /etc/resolv.conf; do
    cp -RL "$setting" "$root$setting"
done
echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
inside useradd --create-home player
apt_get update
apt_get install shared-mime-info desktop-file-utils # as every desktop has

step "Installing it as an earlier version"
sed -i 's/^Version: .*/&~earlier/' "$work/older/DEBIAN/control"
touch "$work/older/usr/lib/feltwise/obsolete"
dpkg-deb -Znone --build "$work/older" "$root/tmp/older.deb" >/dev/null
apt_get install /tmp/older.deb
[ -z "$(find "$root/usr/bin" -name 'python*')" ]

step "Playing in its window"
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>"$work/display" 2>/dev/null &
screen=$!
for _ in $(seq 60); do [ -s "$work/display" ] || sleep 0.5; done
DISPLAY=:$(cat "$work/display")
export DISPLAY
play 1

step "Opening a hand file"
grep -q 'application/x-phh:\*\.phh$' "$root/usr/share/mime/globs2"
grep -q '^application/x-phh=feltwise.desktop' "$root/usr/share/applications/mimeinfo.cache"
player feltwise /tmp/hands.phhs &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^hands.phhs .* Feltwise$')
xdotool windowfocus --sync "$window" key ctrl+q
wait $game
before=$(data)

step Upgrading
cp "$package" "$root/tmp/newer.deb"
apt_get install /tmp/newer.deb
[ ! -e "$root/usr/lib/feltwise/obsolete" ]
player env QT_QPA_PLATFORM=xcb feltwise self-test
[ "$(data)" = "$before" ]
play 2
before=$(data)

step Removing
apt_get purge feltwise
[ -z "$(find "$root/usr" "$root/etc" -iname '*feltwise*')" ]
if grep -q x-phh "$root/usr/share/mime/globs2"; then exit 1; fi
[ "$(data)" = "$before" ]
echo "The .deb passed."
