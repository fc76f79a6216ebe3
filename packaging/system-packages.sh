#!/bin/sh
# Installs what Qt and the build need on Debian or Ubuntu, and any packages named as arguments.
set -eu
command -v apt-get >/dev/null || exit 0

wanted="libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libpulse0 libva2 libva-drm2
    libwayland-client0 libwayland-cursor0 libwayland-egl1 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0
    libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xfixes0 libxcb-xkb1
    libxkbcommon-x11-0 $*"
command -v uv >/dev/null || python3 -c 'import ensurepip' 2>/dev/null ||
    wanted="$wanted python3-venv ca-certificates"
# The odds kernels are compiled, which takes a C compiler and Python's headers.
command -v gcc >/dev/null || wanted="$wanted gcc"
wanted="$wanted libc6-dev"
[ -x .venv/bin/python ] && python=.venv/bin/python || python=python3
headers=$($python -c 'import sysconfig; print(sysconfig.get_path("include"))' 2>/dev/null || true)
[ -f "$headers/Python.h" ] || wanted="$wanted python3-dev"

missing=
for package in $wanted; do
    # Newer releases give some libraries a t64 suffix.
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing"
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
said=$($as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing 2>&1) || { echo "$said" >&2 && false; }
