#!/bin/sh
# Runs a Windows program in the build's own Wine prefix, with no window.
set -eu
WINEPREFIX=$(cd "$(dirname "$0")/.." && pwd)/build/windows/wine
export WINEPREFIX WINEARCH=win64 WINEDEBUG=-all WINEQT_QPA_PLATFORM=offscreen
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b" LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
exec wine "$@"
