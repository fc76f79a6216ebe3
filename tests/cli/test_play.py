import os
import subprocess
import sys

import pytest

from feltwise.cli.main import main


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_display_it_says_so_in_one_line(arguments, tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "feltwise", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "feltwise: cannot open a window: there is no display.\n"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--seats", "10"], "seats 2, 3, 4, 5, 6, 7, 8, 9"),
        (["--game", "sit-and-go", "--seats", "5"], "seats 6, 9"),
        (["--game", "razz"], "invalid choice"),
    ],
)
def test_a_table_that_cannot_be_is_bad_usage(arguments, said, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *arguments])
    assert said in capsys.readouterr().err


def test_commands_that_open_no_window_do_not_import_qt():
    check = (
        "import sys; from feltwise.cli.main import main; main(['icm', '--payouts', '1', '5', '5']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0


def test_a_missing_system_library_is_named_in_one_line(monkeypatch, capsys):
    def fails_to_load(options):
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr("feltwise.cli.play.open_window", fails_to_load)
    assert main([]) == 1
    said = "feltwise: cannot start: libEGL.so.1: cannot open shared object file\n"
    assert capsys.readouterr().err == said


WHO_LOADS_NUMPY = """
import os, sys, threading

def listen(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        on_the_gui = threading.current_thread() is threading.main_thread()
        from PySide6.QtWidgets import QApplication
        shown = any(window.isVisible() for window in QApplication.topLevelWindows())
        print(on_the_gui, shown, os.environ["OPENBLAS_NUM_THREADS"], flush=True)
        os._exit(0)

sys.addaudithook(listen)
from feltwise.cli.main import main
main(["play", "--seed", "1", "--speed", "instant"])
"""


def test_numpy_is_loaded_off_the_gui_thread_once_the_window_is_up_with_no_thread_pool(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    said = subprocess.check_output([sys.executable, "-c", WHO_LOADS_NUMPY], text=True, timeout=60)
    assert said.split() == ["False", "True", "1"]


LOADING_THE_SOUNDS = """
import sys
from PySide6.QtCore import QCoreApplication, qInstallMessageHandler, qWarning
from feltwise.ui.table.sounds import sound_effects

def note(frame, event, _argument):
    if event == "call" and frame.f_code.co_name == "<lambda>" and "QtMsg" in repr(frame.f_locals):
        print("heard")

application = QCoreApplication([])
qInstallMessageHandler(lambda kind, *_: None)
sys.setprofile(note)
sound_effects()
print("loaded")
qWarning("Qt may speak again")
"""


def test_no_python_hears_qt_while_its_audio_library_loads():
    """It would hold the loader's lock, for which the thread that imports NumPy waits."""
    command = [sys.executable, "-c", LOADING_THE_SOUNDS]
    assert subprocess.check_output(command, text=True, timeout=60).split() == ["loaded", "heard"]
