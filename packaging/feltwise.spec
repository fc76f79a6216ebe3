# One folder, on any system; Qt's libraries stay separate files, which a player may replace.
import plistlib
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import app_icon
import pruning
from product import APP_ID, COPYRIGHT, INSTALLER, ROOT, VERSION, filled

work = Path(workpath)
analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    datas=collect_data_files("feltwise_resources"),
    hiddenimports=[
        *pruning.LOADED_BY_NAME,
        *collect_submodules("feltwise.cli"),
        *collect_submodules("feltwise.ui.screens"),
    ],
    excludes=pruning.UNUSED_MODULES,
)
contents = pruning.prune(
    analysis.binaries + analysis.datas,
    links=lambda binary: [name for name, _ in get_imports(binary)],
    linux=sys.platform == "linux",
)
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    details = work / "details.txt"
    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    details.write_text(
        filled(INSTALLER / "windows" / "details.txt", numbers=numbers, copyright=COPYRIGHT)
    )
    looks = {"icon": str(app_icon.write_ico(work / "feltwise.ico")), "version": str(details)}
    programs = [program("feltwise", **looks), program("feltwise-game", console=False, **looks)]
else:
    programs = [program("feltwise", console=sys.platform == "linux")]

folder = COLLECT(*programs, contents, name="feltwise", strip=sys.platform == "linux", upx=False)

if sys.platform == "linux":
    pruning.forget_build_folders(Path(folder.name))

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Feltwise.app",
        icon=str(app_icon.write_icns(work / "feltwise.icns")),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            **plistlib.loads(filled(INSTALLER / "macos" / "documents.plist").encode()),
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.4",  # that of Qt's wheels
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
