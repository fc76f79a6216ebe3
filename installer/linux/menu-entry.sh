#!/bin/sh
# Puts this copy of Feltwise in your applications menu, and has it open hand and class files.
# With --remove, undoes both.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/feltwise.desktop
icon=$data/icons/hicolor/scalable/apps/feltwise.svg
types=$data/mime/packages/feltwise.xml

# A desktop without these programs has no such lists to keep.
tell_the_desktop() {
    update-mime-database "$data/mime" >/dev/null 2>&1 || true
    update-desktop-database "$data/applications" >/dev/null 2>&1 || true
}

case "$*" in
"")
    mkdir -p "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$types")"
    cat "$here/mime.xml" >"$types"
    cat "$here/feltwise.svg" >"$icon"
    # The format escapes once for quoting, and once more for being a string.
    program=$(printf %s "$here/feltwise" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/feltwise.desktop" && printf 'Exec="%s" %%F\n' "$program"; } >"$entry"
    tell_the_desktop
    echo "Feltwise is in your applications menu."
    ;;
--remove)
    rm -f "$entry" "$icon" "$types"
    tell_the_desktop
    echo "Feltwise is no longer in your applications menu."
    ;;
*)
    echo "usage: menu-entry.sh [--remove]" >&2
    exit 2
    ;;
esac
