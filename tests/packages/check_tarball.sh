#!/bin/sh
# Runs the portable archive as an ordinary user, from a read-only folder with an awkward name,
# and watches for any use of the network.
set -eu
. tests/packages/steps.sh
set -- dist/feltwise-"$(version)"-linux-*.tar.xz
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
folder="$work/Jeux de cartes/Pokér d'été"
mkdir -p "$folder" "$work/home"
tar -xf "$1" -C "$folder" --strip-components 1
chmod -R a-w "$folder"
chmod 755 "$work"

ordinary=
if [ "$(id -u)" = 0 ]; then
    chown nobody "$work/home"
    ordinary="setpriv --reuid nobody --regid nogroup --clear-groups"
fi
player() { $ordinary env -i -C "$work/home" HOME="$work/home" PATH=/usr/bin:/bin "$@"; }

player strace --follow-forks --seccomp-bpf --trace=socket,execve --output=calls \
    "$folder/feltwise" self-test
grep -q execve "$work/home/calls"
if grep AF_INET "$work/home/calls"; then exit 1; fi
[ -z "$(find "$work/home" -iname '*feltwise*')" ]

cat > "$work/home/timid.py" <<'BOT'
from feltwise.bots.policy import do_least
class Timid:
    def act(self, turn):
        return do_least(turn.view)
BOT
player "$folder/feltwise" arena --hands 20 --json always-raise timid:Timid |
    grep -qF '"bb_per_100": [75.0, -75.0]'

entry=$work/home/.local/share/applications/feltwise.desktop
player "$folder/menu-entry.sh"
desktop-file-validate "$entry"
grep -qF "Exec=\"$folder/feltwise\" %F" "$entry"
grep -q 'application/x-phh:\*\.phhs$' "$work/home/.local/share/mime/globs2"
player "$folder/menu-entry.sh" --remove
[ -z "$(find "$work/home/.local" -iname '*feltwise*')" ]
if grep -rq -e feltwise -e x-phh "$work/home/.local"; then exit 1; fi
echo "The tarball passed."
