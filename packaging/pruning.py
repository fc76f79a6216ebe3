"""Which of the files that PyInstaller finds go into the bundle."""

import re
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, and the kind

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),  # nothing goes online, and hashlib does without OpenSSL
    *("bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid", "tkinter", "unittest"),
    *("setuptools", "pkg_resources", "PIL"),
    # Not numpy.ma, which unique, quantile and median load when they are called.
    *(f"numpy.{part}" for part in ("f2py", "fft", "polynomial", "random", "testing")),
    *("PySide6.QtTest", "pydoc_data"),
]
LOADED_BY_NAME = ["feltwise_resources", "tzdata"]  # a system may lack some time zones, or all
_LANGUAGES = Path(__file__).parents[1] / "resources" / "feltwise_resources" / "languages"
LANGUAGES = {each.parent.name for each in _LANGUAGES.glob("*/language.toml")}
QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient"),  # a window, and its frame, on Wayland
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # accents in names
    "qxdgdesktopportal",  # the desktop's own file dialog
    *("qsvg", "qsvgicon"),
}
# A Linux desktop's own graphics, font and sound libraries must be used, so none is copied.
# These are the exceptions: small, and often not installed.
CARRIED = re.compile(
    r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util)|va|va-drm|ffi|sqlite3)\.so"
)
# Windows 10 has these itself.
_WINDOWS_OWN = re.compile(r"(api-ms-win-.*|ucrtbase|bcryptprimitives|icu.*)\.dll", re.IGNORECASE)


def prune(
    entries: list[Entry], links: Callable[[str], Iterable[str]], linux: bool = False
) -> list[Entry]:
    """Keep Python's modules, the listed plugins, and what those link, as `links` names it."""
    libraries = [e for e in entries if e[2] == "BINARY" and _may_ship(e, linux)]
    due = [e for e in entries if e[2] == "EXTENSION"] + [e for e in libraries if _is_opened(e)]
    kept: set[str] = set()
    while due:
        place, source, _ = due.pop()
        if place not in kept:
            kept.add(place)
            linked = {_name(library) for library in links(source)}
            due += [entry for entry in libraries if _name(entry[0]) in linked]
    frameworks = {_framework(place) for place in kept}
    kept |= {e[0] for e in entries if e[2] == "DATA" and _is_wanted_data(e[0], frameworks)}
    names = {_name(place) for place in kept}
    kept |= {
        place
        for place, target, kind in entries
        if kind == "SYMLINK"
        and (_framework(place) in frameworks if _framework(place) else _name(target) in names)
    }
    return [_spared_stripping(entry) if linux else entry for entry in entries if entry[0] in kept]


def forget_build_folders(bundle: Path) -> None:
    """Some Pythons tell each module to look for libraries in a folder of the building machine."""
    for library in bundle.rglob("*.so*"):
        if subprocess.check_output(["patchelf", "--print-rpath", library]).startswith(b"/"):
            subprocess.check_call(["patchelf", "--remove-rpath", library])


def _spared_stripping(entry: Entry) -> Entry:
    """NumPy's libraries were patched after linking, and no longer load once stripped."""
    place, source, _ = entry
    return (place, source, "DATA") if PurePath(place).parts[0] == "numpy.libs" else entry


def _may_ship(entry: Entry, linux: bool) -> bool:
    place, source, _ = entry
    name = _name(place)
    if linux and "site-packages" not in PurePath(source).parts:
        return name.startswith("libpython") or bool(CARRIED.match(name))
    return not _WINDOWS_OWN.fullmatch(name)


def _is_opened(entry: Entry) -> bool:
    """Loaded by name while the program runs, so that nothing need link it."""
    place = PurePath(entry[0])
    if "plugins" in place.parts:
        return place.stem.removeprefix("lib") in QT_PLUGINS
    return place.name.lower().startswith(("libpython", "python"))


def _is_wanted_data(place: str, frameworks: set[str | None]) -> bool:
    if framework := _framework(place):
        return framework in frameworks
    parts = PurePath(place).parts
    if parts[:2] == ("babel", "locale-data"):  # a language's every region, and what all inherit
        return _tongue(PurePath(place).stem) in {"root", *map(_tongue, LANGUAGES)}
    if parts[0] == "PySide6" and "translations" in parts:
        return parts[-1] in {f"qtbase_{code}.qm" for code in LANGUAGES}
    return True


def _tongue(locale: str) -> str:
    return locale.partition("_")[0]


def _framework(place: str) -> str | None:
    """On macOS a library is a folder, which is kept or dropped whole."""
    return next((part for part in PurePath(place).parts if part.endswith(".framework")), None)


def _name(path: str) -> str:
    return PurePath(path).name.lower()
