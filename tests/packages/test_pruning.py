import re
import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PRUNING = runpy.run_path(str(ROOT / "packaging" / "pruning.py"))
prune, LEFT_OUT = PRUNING["prune"], PRUNING["UNUSED_MODULES"]


def kept(entries, links, **system):
    found = prune(entries, lambda source: links.get(Path(source).name, []), **system)
    return {place for place, _, _ in found}


def from_a_wheel(place, kind="BINARY"):
    return place, f"/env/site-packages/{place}", kind


def test_a_plugin_that_is_not_listed_goes_with_all_that_only_it_links():
    wanted = [
        from_a_wheel("PySide6/QtGui.abi3.so", "EXTENSION"),
        from_a_wheel("PySide6/Qt/plugins/platforms/libqxcb.so"),
        from_a_wheel("PySide6/Qt/lib/libQt6XcbQpa.so.6"),
        from_a_wheel("PySide6/Qt/lib/libQt6Core.so.6"),
        ("libQt6Core.so.6", "PySide6/Qt/lib/libQt6Core.so.6", "SYMLINK"),
        from_a_wheel("feltwise_resources/theme.toml", "DATA"),
    ]
    unwanted = [
        from_a_wheel("PySide6/Qt/plugins/imageformats/libqpdf.so"),
        from_a_wheel("PySide6/Qt/lib/libQt6Pdf.so.6"),
        ("libQt6Pdf.so.6", "PySide6/Qt/lib/libQt6Pdf.so.6", "SYMLINK"),
        from_a_wheel("PySide6/Qt/translations/qt_de.qm", "DATA"),
    ]
    links = {
        "libqxcb.so": ["libQt6XcbQpa.so.6"],
        "libQt6XcbQpa.so.6": ["libQt6Core.so.6"],
        "libqpdf.so": ["libQt6Pdf.so.6", "libQt6Core.so.6"],
    }
    assert kept(wanted + unwanted, links, linux=True) == {place for place, _, _ in wanted}


def test_linux_keeps_its_own_libraries_but_for_those_often_missing():
    names = ["libstdc++.so.6", "libfontconfig.so.1", "libxcb-cursor.so.0", "libpython3.11.so.1.0"]
    entries = [from_a_wheel("a.so", "EXTENSION"), *((n, f"/lib/{n}", "BINARY") for n in names)]
    assert kept(entries, {"a.so": names[:3]}, linux=True) == {"a.so", *names[2:]}


def test_numpys_libraries_are_not_stripped():
    blas, core = from_a_wheel("numpy.libs/libblas.so"), from_a_wheel("a.so", "EXTENSION")
    found = prune([core, blas], lambda _: ["libblas.so"], linux=True)
    assert found == [core, (*blas[:2], "DATA")]


def test_numpy_loads_nothing_that_is_left_out():
    code = f"import sys; sys.modules.update(dict.fromkeys({LEFT_OUT})); import numpy as np"
    code += "; a = np.arange(5.); print(np.quantile(a, 0.25), np.median(a), np.unique(a).size)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1.0 2.0 5\n"


def test_the_app_names_nothing_that_is_left_out():
    source = "\n".join(file.read_text("utf-8") for file in (ROOT / "app").rglob("*.py"))
    imported = set(re.findall(r"(?m)^ *(?:from|import) ([\w.]+)", source))
    imported |= {f"numpy.{name}" for name in re.findall(r"np\.(\w+)", source)}
    assert "numpy.quantile" in imported
    assert not [name for name in LEFT_OUT for each in imported if f"{each}.".startswith(f"{name}.")]


def test_babel_and_qt_keep_just_what_the_languages_load():
    places = ["de_AT", "es_MX", "fr_CA", "pt_BR"]
    code = f"import babel; [babel.Locale.parse(it).ordinal_form for it in {places}]"
    code += "; print(*babel.localedata._cache)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    wanted = {"babel/global.dat", *(f"babel/locale-data/{name}.dat" for name in loaded)}
    wanted |= {"PySide6/Qt/translations/qtbase_de.qm", "PySide6/translations/qtbase_pt_BR.qm"}
    others = ["babel/locale-data/haw.dat", "babel/locale-data/en_US.dat"]
    places = [*wanted, *others, "PySide6/Qt/translations/qtbase_lg.qm"]
    assert kept([from_a_wheel(place, "DATA") for place in places], {}) == wanted


def test_windows_names_match_in_any_case_and_its_own_libraries_stay_out():
    names = ["MSVCP140.dll", "icuuc.dll", "api-ms-win-crt-heap-l1-1-0.dll"]
    entries = [from_a_wheel("a.pyd", "EXTENSION"), *map(from_a_wheel, names)]
    assert kept(entries, {"a.pyd": [name.lower() for name in names]}) == {"a.pyd", "MSVCP140.dll"}


def test_a_macos_framework_is_kept_or_dropped_whole():
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            from_a_wheel(f"{folder}/Versions/A/{name}"),
            from_a_wheel(f"{folder}/Versions/A/Resources/Info.plist", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    wanted = [from_a_wheel("a.so", "EXTENSION"), *framework("QtCore")]
    links = {"a.so": ["@rpath/QtCore.framework/Versions/A/QtCore"]}
    assert kept(wanted + framework("QtQml"), links) == {place for place, _, _ in wanted}
