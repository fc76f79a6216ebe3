#!/bin/sh
# Lints the .deb; then, in a new root with no Python, installs it, plays in its real window,
# upgrades it and removes it. SUITE picks the release.
set -eu
[ "$(id -u)" = 0 ] || exec sudo --preserve-env=SUITE sh "$0"
suite=${SUITE:-bookworm}
. tests/packages/root.sh
set -- dist/feltwise_"$(version)"_*.deb
package=$1

data() { (cd "$root/home/player" && find . -ipath '*feltwise*' -type f -exec md5sum {} + | sort); }

step Linting
lintian --fail-on error,warning "$package"
dpkg-deb --raw-extract "$package" "$work/older"
desktop-file-validate "$work"/older/usr/share/applications/*
appstreamcli validate-tree --no-net "$work/older"

make_root
apt_get install shared-mime-info desktop-file-utils # as every desktop has

step "Installing it as an earlier version"
sed -i 's/^Version: .*/&~earlier/' "$work/older/DEBIAN/control"
touch "$work/older/usr/lib/feltwise/obsolete"
dpkg-deb -Znone --build "$work/older" "$root/tmp/older.deb" >/dev/null
apt_get install /tmp/older.deb
[ -z "$(find "$root/usr/bin" -name 'python*')" ]

step "Playing in its window"
start_x11
play 1

step "Opening a hand file"
grep -q 'application/x-phh:\*\.phh$' "$root/usr/share/mime/globs2"
grep -q '^application/x-phh=feltwise.desktop' "$root/usr/share/applications/mimeinfo.cache"
open_window "$exported"
focus '^hands.phhs .* Feltwise$'
close_window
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
