"""Wraps the bundle as a Debian package (`deb`) or a portable archive (`tarball`)."""

import gzip
import platform
import shutil
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import app_icon
from product import APP_ID, BUILD, DIST, INSTALLER, ROOT, VERSION, announce, emptied, filled, run
from pruning import CARRIED

from feltwise.ui.shell.about import notices_text

BUNDLE, SOURCES = DIST / "feltwise", INSTALLER / "linux"
# The address is reserved, and reaches nobody.
MAINTAINER = "The Feltwise developers <feltwise@example.org>"


def tarball() -> Path:
    name = f"feltwise-{VERSION}"
    folder = emptied(BUILD / "tarball") / name
    shutil.copytree(BUNDLE, folder, symlinks=True)
    shutil.copy(app_icon.DRAWING, folder)
    for extra in ("feltwise.desktop", "mime.xml", "menu-entry.sh"):
        shutil.copy(SOURCES / extra, folder)
    _write(folder / "NOTICES.txt", notices_text())
    _set_modes(folder, folder / "feltwise", folder / "menu-entry.sh")
    archive = DIST / f"{name}-linux-{platform.machine()}.tar.xz"
    run("tar", "-cJf", archive, "--owner=0", "--group=0", "--sort=name", name, cwd=folder.parent)
    return archive


def deb() -> Path:
    root = emptied(BUILD / "deb") / "debian" / "feltwise"
    program, now = root / "usr/lib/feltwise/feltwise", datetime.now(UTC)
    shutil.copytree(BUNDLE, program.parent, symlinks=True)
    for library in program.parent.glob("_internal/*"):
        if CARRIED.match(library.name):
            library.unlink()  # the package depends on it instead
    (root / "usr/bin").mkdir()
    (root / "usr/bin/feltwise").symlink_to("../lib/feltwise/feltwise")
    _add_to_the_desktop(root / "usr/share", now)
    _add_documents(root / "usr/share", now)

    files = sorted(p.relative_to(root) for p in root.rglob("*") if _is_plain_file(p))
    architecture = run("dpkg", "--print-architecture")
    control = filled(
        SOURCES / "control",
        architecture=architecture,
        maintainer=MAINTAINER,
        size=sum(-(-(root / file).stat().st_size // 1024) for file in files),
        depends=_dependencies(root),
    )
    _write(root / "DEBIAN/control", control)
    _write(root / "DEBIAN/md5sums", run("md5sum", *files, cwd=root) + "\n")
    _set_modes(root, program)
    package = DIST / f"feltwise_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _add_to_the_desktop(share: Path, now: datetime) -> None:
    _write(share / "applications/feltwise.desktop", filled(SOURCES / "feltwise.desktop"))
    _write(share / "mime/packages/feltwise.xml", filled(SOURCES / "mime.xml"))
    metadata = filled(SOURCES / "metainfo.xml", date=now.date())
    _write(share / f"metainfo/{APP_ID}.metainfo.xml", metadata)
    icons = share / "icons/hicolor"
    _write(icons / "scalable/apps/feltwise.svg", app_icon.DRAWING.read_text("utf-8"))
    for size in app_icon.SIZES:
        (folder := icons / f"{size}x{size}/apps").mkdir(parents=True)
        app_icon.picture(size).save(folder / "feltwise.png")


def _add_documents(share: Path, now: datetime) -> None:
    changelog = filled(SOURCES / "changelog", maintainer=MAINTAINER, date=format_datetime(now))
    manual = run(
        *("help2man", "--no-info", "--section=6", "--name=play and learn poker, offline"),
        *("--include", SOURCES / "manual.h2m", BUNDLE / "feltwise"),
    )
    terms = filled(SOURCES / "copyright", licence=(ROOT / "LICENSE").read_text("utf-8"))
    _write(share / "doc/feltwise/copyright", terms)
    _write(share / "doc/feltwise/NOTICES.txt.gz", notices_text())
    _write(share / "doc/feltwise/changelog.gz", changelog)
    _write(share / "man/man6/feltwise.6.gz", manual + "\n")
    _write(share / "lintian/overrides/feltwise", filled(SOURCES / "lintian-overrides"))


def _dependencies(root: Path) -> str:
    """The packages that hold whatever the bundle links and does not bring."""
    private = root / "usr/lib/feltwise"
    binaries = [p for p in private.rglob("*") if _is_plain_file(p) and ".so" in p.suffixes]
    _write(root.parent / "control", "Source: feltwise\n\nPackage: feltwise\nArchitecture: any\n")
    (root / "DEBIAN").mkdir()  # marks the libraries beside it as the package's own
    found = run(
        *("dpkg-shlibdeps", "-O", "--warnings=0", f"-l{private / '_internal'}"),
        *binaries,
        private / "feltwise",
        cwd=root.parents[1],
    )
    return found.removeprefix("shlibs:Depends=")


def _set_modes(root: Path, *programs: Path) -> None:
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode()
    )


if __name__ == "__main__":
    announce({"deb": deb, "tarball": tarball}[sys.argv[1]]())
