#!/bin/sh
# Runs the tarball in a new root that has only a desktop's own libraries: the self-test and some
# hands, on X11 and then on Wayland. SUITE picks the release.
set -eu
[ "$(id -u)" = 0 ] || exec sudo --preserve-env=SUITE sh "$0"
suite=${SUITE:-noble}
. tests/packages/root.sh

make_root
apt_get install libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libpulse0 \
    libwayland-client0 libwayland-cursor0 libxcb-render0 libxcb-shape0 libxkbcommon-x11-0
tar -xf dist/feltwise-"$(version)"-linux-*.tar.xz -C "$root/opt" --strip-components 1
ln -s /opt/feltwise "$root/usr/local/bin"

step "On X11"
start_x11
player env QT_QPA_PLATFORM=xcb feltwise self-test
play 1

step "On Wayland, with no X11 to fall back on"
unset DISPLAY
user=$(inside id -u player)
export XDG_RUNTIME_DIR="$root/run/player" WAYLAND_DISPLAY=wayland-1 SWAYSOCK="$root/run/player/sway"
install -d -m 700 -o "$user" "$XDG_RUNTIME_DIR"
printf '%s\n' 'xwayland disable' 'output * mode 1280x800' >"$work/sway"
WLR_BACKENDS=headless WLR_RENDERER=pixman setpriv --reuid "$user" --regid "$user" --clear-groups \
    sway --config "$work/sway" 2>/dev/null &
started="$started $!"
wait_until swaymsg -t get_version
wtype -s 3600000 & # so that a keyboard stays plugged in
started="$! $started"
session="XDG_SESSION_TYPE=wayland XDG_RUNTIME_DIR=/run/player WAYLAND_DISPLAY=$WAYLAND_DISPLAY"
# Only a Wayland window has an app id, and a desktop finds the icon by it.
focus() { wait_until swaymsg "[app_id=^feltwise$ title=$1] focus"; }
check_and_call() { wtype -s 100 -d 350 cncn; }
quit() { wtype -s 100 -M ctrl q; }

player env QT_QPA_PLATFORM=wayland feltwise self-test
open_window play --seed 2 --speed instant
wtype -s 100 -k F1
focus '^Keys'
grim build/wayland.png
wtype -s 100 -k Escape # the keys must then reach the table again
play_on 3
close_window
echo "The tarball passed on $suite. build/wayland.png shows its window."
