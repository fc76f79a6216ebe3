import subprocess
import sys

import pytest

from feltwise.cli.main import main
from tests.support.replays import RING

# Prints the window's title once a hand is on the table, and then does as macOS's Finder does.
WATCHED = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QFileOpenEvent
from feltwise.cli.main import main
from feltwise.ui.shell.window import Window

def show(window):
    later = ["other.phh"]
    def look():
        if getattr(window.top, "replayer", None):
            print(window.windowTitle().split()[0], len(window.top.hands))
            app = QCoreApplication.instance()
            app.sendEvent(app, QFileOpenEvent(later.pop())) if later else window.close()
    QTimer(window, interval=10, timeout=look).start()
    window.setVisible(True)

Window.show = show
sys.exit(main(sys.argv[1:]))
"""


def test_a_file_opens_in_the_replayer_as_an_argument_or_as_an_event(tmp_path):
    for name in ("hand", "other.phh"):
        (tmp_path / name).write_text(RING, "utf-8")
    command = [sys.executable, "-c", WATCHED, "hand"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "hand 1\nother.phh 1\n"), done.stderr


@pytest.mark.parametrize("name", ["gone.phh", "some/where", "x" * 300 + ".phh"], ids=len)
def test_a_missing_file_is_refused_by_name(name, capsys):
    assert main([name]) == 1
    assert "cannot be opened: " in capsys.readouterr().err


@pytest.mark.parametrize("word", ["paly", "histroy", "", "x" * 300], ids=len)
def test_a_mistyped_command_is_bad_usage(word, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([word, "hands.phh"])
    assert "invalid choice" in capsys.readouterr().err
