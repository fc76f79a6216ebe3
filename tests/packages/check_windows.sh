#!/bin/sh
# Under Wine: installs, plays offscreen, installs again over the top, and uninstalls.
set -eu
. tests/packages/steps.sh
setup=dist/feltwise-$(version)-windows-x64-setup.exe
user=$PWD/build/windows/wine/drive_c/users/$(id -un)
programs=$user/AppData/Local/Programs/Feltwise
data=$user/AppData/Local/feltwise
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Feltwise.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Feltwise'
classes='HKCU\Software\Classes'

# Under Wine, Python starts only if its standard streams are pipes.
windows() {
    output=$(: | sh packaging/wine.sh "$@" 2>&1) && status=0 || status=$?
    [ -z "$output" ] || printf '%s\n' "$output"
    return "$status"
}
unregistered() { ! windows reg query "$key"; }
kept() { (cd "$data" && find . -type f -exec md5sum {} + | sort); }

rm -rf "$programs" "$data" "$shortcut"

step "Installing, beside another program that opens .phhs files"
windows reg add "$classes\\.phhs" /ve /d Another.Program /f
windows "$setup" /S
[ -f "$shortcut" ]
windows reg query "$key" /v DisplayVersion
windows reg query "$classes\\.phh" /ve | grep Feltwise.Hands
windows reg query "$classes\\.phhs" /ve | grep Another.Program
windows reg query "$classes\\.phhs\\OpenWithProgids" /v Feltwise.Hands
windows reg query "$classes\\.assignment" /ve | grep Feltwise.Class
windows reg query "$classes\\.results" /ve | grep Feltwise.Class
for type in Hands Class; do
    windows reg query "$classes\\Feltwise.$type\\shell\\open\\command" /ve | grep -F 'game.exe" "%1"'
done
x86_64-w64-mingw32-objdump -p "$programs/feltwise-game.exe" | grep 'Subsystem.*Windows GUI'
x86_64-w64-mingw32-objdump -p "$programs/feltwise.exe" | grep 'Subsystem.*Windows CUI'

step "The self-test, in both programs"
windows "$programs/feltwise.exe" self-test
windows "$programs/feltwise-game.exe" self-test >/dev/null
[ ! -e "$data" ]

step "A game is saved, and the installer will not run over it"
windows "$programs/feltwise-game.exe" play --seed 1 >/dev/null &
game=$!
wait_until test -s "$data/feltwise.db-wal"
if windows "$setup" /S; then exit 1; fi
[ -d "$programs/_internal/PySide6" ]
windows taskkill /f /im feltwise-game.exe
wait $game || true
before=$(kept)

step Upgrading
touch "$programs/_internal/obsolete"
windows "$setup" /S
[ ! -e "$programs/_internal/obsolete" ]
windows "$programs/feltwise.exe" equity AsAh KdKc

step Uninstalling
windows "$programs/uninstall.exe" /S
wait_until unregistered
[ ! -e "$programs" ]
[ ! -e "$shortcut" ]
for gone in .phh '.phhs\OpenWithProgids' .assignment .results Feltwise.Hands Feltwise.Class; do
    if windows reg query "$classes\\$gone" >/dev/null; then exit 1; fi
done
windows reg query "$classes\\.phhs" /ve | grep Another.Program
[ "$(kept)" = "$before" ]
echo "The Windows installer passed."
