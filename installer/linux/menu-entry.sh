#!/bin/sh
# Puts this copy of Feltwise in your applications menu. With --remove, takes it out.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/feltwise.desktop
icon=$data/icons/hicolor/scalable/apps/feltwise.svg

case "$*" in
"")
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
    cat "$here/feltwise.svg" >"$icon"
    # The format escapes once for quoting, and once more for being a string.
    program=$(printf %s "$here/feltwise" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/feltwise.desktop" && printf 'Exec="%s"\n' "$program"; } >"$entry"
    echo "Feltwise is in your applications menu."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Feltwise is no longer in your applications menu."
    ;;
*)
    echo "usage: menu-entry.sh [--remove]" >&2
    exit 2
    ;;
esac
