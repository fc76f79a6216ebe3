# One folder, for any system: `make bundle`.
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

root = Path(SPECPATH).parent
analysis = Analysis(
    [str(root / "app" / "feltwise" / "__main__.py")],
    datas=collect_data_files("feltwise_resources"),
    hiddenimports=["feltwise_resources"],
    excludes=["tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="feltwise")
COLLECT(program, analysis.binaries, analysis.datas, name="feltwise")
