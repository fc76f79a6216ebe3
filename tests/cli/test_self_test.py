import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer

from feltwise.cli.main import main
from feltwise.cli.self_test import contents, play, runner, waiting
from feltwise.game.options import GAMES
from feltwise.profile import Profile
from feltwise.ui import theme
from feltwise.ui.shell.window import Window
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.screen import Screen
from tests.support.profiles import context_in, data_folder
from tests.support.sittings import hiring
from tests.support.stops import screen_classes


@pytest.fixture(params=["tr_TR", "ar_SA", "de_DE"])
def in_a_locale(request, tmp_path_factory, count):
    """Turkish has its own capitals, Arabic its own digits, and German a decimal comma."""
    if not count(False, True):
        pytest.skip("with --long")
    name, folder = f"{request.param}.UTF-8", tmp_path_factory.mktemp("locales")
    settings = {"LC_ALL": name, "LANGUAGE": request.param}
    if sys.platform == "linux":
        subprocess.run(["localedef", "-i", request.param, "-f", "UTF-8", folder / name], check=True)
        settings["LOCPATH"] = str(folder)
        taken = "import locale; locale.setlocale(locale.LC_ALL, '')"
        subprocess.run([sys.executable, "-c", taken], env=os.environ | settings, check=True)
    return settings


def test_it_passes_in_any_locale_with_no_display_and_leaves_nothing_behind(tmp_path, in_a_locale):
    unset = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, "-m", "feltwise", "self-test"],
        env=environment | in_a_locale | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "plugin does not support" not in done.stderr
    for game in GAMES:
        assert f"ok     Playing {game}: 2 hands played" in done.stdout
    for check in ("History: 14 hands listed", "Replayer: a hand replayed", "Hand files: 12 hands"):
        assert f"ok     {check}" in done.stdout
    assert not any(tmp_path.glob("feltwise*"))
    assert not data_folder().exists() and not Profile.usual().settings_folder.exists()


def test_it_opens_every_kind_of_screen_and_dialog(qapp, tmp_path, monkeypatch, count):
    if not count(False, True):
        pytest.skip("with --long")
    made = set()

    def note(kind):
        def noting(self, *given, begin=kind.__init__):
            made.update(each.__name__ for each in type(self).__mro__)
            begin(self, *given)

        monkeypatch.setattr(kind, "__init__", noting)

    for kind in (Screen, Dialog, JobDialog):
        note(kind)
    assert [each for each in runner.outcomes(Profile(tmp_path / "data")) if not each.passed] == []
    assert not screen_classes() - made


def test_a_failure_is_named_and_the_rest_still_run(qapp, monkeypatch, capsys):
    checks = {"First": lambda: waiting.require(False, "it is lost"), "Second": lambda: "fine"}
    monkeypatch.setattr(runner, "checks", lambda window: checks)
    assert main(["self-test"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "FAILED First: it is lost",
        "ok     Second: fine",
        "The self-test failed 1 of its checks.",
    ]


@pytest.mark.parametrize(
    ("check", "file"),
    [
        (contents.fonts, "fonts/Inter-Bold.otf"),
        (contents.icons, "icons/tick.svg"),
        (contents.sounds, "sounds/pot.wav"),
    ],
)
def test_a_damaged_resource_fails(qapp, tmp_path, monkeypatch, check, file):
    theme.load_fonts()
    damaged = tmp_path / file
    shutil.copytree((theme.RESOURCES / file).parent, damaged.parent)
    monkeypatch.setattr(theme, "RESOURCES", tmp_path)
    assert runner.outcome_of("Whole", check).passed
    damaged.write_bytes(damaged.read_bytes()[:100])
    outcome = runner.outcome_of("Damaged", check)
    assert not outcome.passed and damaged.name in outcome.detail


def test_an_error_in_a_slot_fails(qapp):
    def check():
        QTimer.singleShot(0, lambda: 1 / 0)
        qapp.processEvents()
        return "nothing seen"

    assert runner.outcome_of("Slot", check).detail == "ZeroDivisionError: division by zero"


def test_a_broken_bot_fails_although_the_game_goes_on(qtbot, tmp_path):
    def broken(view, style, luck):
        raise FileNotFoundError("no charts")

    context = context_in(tmp_path)
    context.settings.change(speed="instant", wait_between_hands=True, sound=False)
    qtbot.addWidget(window := Window(replace(context, make_bot=hiring(broken))))
    window.show()
    outcome = runner.outcome_of("Bots", lambda: play.hands(window, "heads-up"))
    assert (outcome.passed, outcome.detail) == (False, "FileNotFoundError: no charts")


def test_waiting_gives_up(qapp, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0.02)
    with pytest.raises(waiting.Failed, match="it is stuck"):
        waiting.wait_until(lambda: False, "it is stuck")
