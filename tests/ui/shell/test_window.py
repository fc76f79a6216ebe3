import logging
import wave
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSlider

from feltwise.control.play.controller import Pause
from feltwise.control.routes import PageId
from feltwise.control.settings import Preferences, Settings
from feltwise.game.options import Options
from feltwise.ui.shell import errors
from feltwise.ui.shell.window import Window
from feltwise.ui.table import view
from feltwise.ui.theme import RESOURCES, current_scale
from tests.support.disks import full_disk
from tests.support.profiles import context_in
from tests.support.seat import rigged


def test_settings_apply_at_once_and_are_remembered(open_window, tmp_path):
    person = open_window()
    person.click("Settings")
    page = person.window.lobby.page
    [box] = [box for box in page.findChildren(QCheckBox) if box.text() == "Reduce motion"]
    person.tick(box)
    person.click("Profiles")
    person.click("Name and face…")
    QTest.keyClicks(person.dialog.name, " <b>Ann</b>, =1 ")
    person.click("Save")
    assert Settings(tmp_path / "settings.ini").now == Preferences(
        name="<b>Ann</b>, =1", reduced_motion=True
    )
    person.window.sit_down(Options())
    person.turn()
    assert person.chair(0).name == "<b>Ann</b>, =1"
    labels = person.window.findChildren(QLabel)
    assert all(x.textFormat() is Qt.TextFormat.PlainText for x in labels if "<b>Ann" in x.text())


def test_a_spoilt_settings_file_costs_only_its_spoilt_lines(qapp, tmp_path):
    path = tmp_path / "settings.ini"
    path.write_text(
        "[preferences]\nspeed=warp\nvolume=900\nfelt=blue\n[omaha]\nseats=40\ndepth=60\n"
    )
    settings = Settings(path)
    assert settings.now == Preferences(felt="blue")
    usual = replace(Options.usual("omaha"), level=Preferences().level)  # which all games share
    assert settings.options("omaha") == replace(usual, depth=60)


def test_the_first_window_fits_a_screen_smaller_than_it_would_like(qtbot, tmp_path):
    qtbot.addWidget(window := Window(context_in(tmp_path)))
    window.open_lobby()
    window.show()
    screen = window.screen().availableSize()
    assert screen.width() < 1024  # as 1920x1080 is at a scale factor of 2
    assert window.size().boundedTo(screen) == window.size()


@pytest.mark.parametrize(("width", "scale"), [(1024, 1.2), (1120, 1.3), (1200, 1.4)])
def test_larger_text_grows_as_far_as_leaves_the_whole_table_in_sight(open_window, width, scale):
    person = open_window(size=(width, 640), text_size="larger", high_contrast=True)
    person.window.sit_down(Options(), seed=1)
    person.turn()
    assert current_scale() == scale
    assert person.screen.minimumSizeHint().width() <= width


@pytest.mark.parametrize(
    "page", ["Learn", "Train", "Drills", "History", "Rules", "Settings", "Profiles"]
)
def test_a_page_fits_across_the_smallest_window_with_larger_text(open_window, page):
    person = open_window(text_size="larger", high_contrast=True)
    person.window.routes.page.emit(PageId[page.upper()])
    shown = person.window.lobby.page
    person.until(lambda: shown.mapTo(person.window, shown.rect().topRight()).x() < 1024)


def test_the_window_remembers_its_place(open_window, qtbot, tmp_path):
    window = open_window(size=(700, 650)).window
    size = window.size()
    window.close()
    again = Window(context_in(tmp_path, window.room))
    qtbot.addWidget(again)
    assert again.height() == size.height() != 800


def test_everything_grows_with_the_window(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.turn()
    small = person.bar.buttons[0].height(), person.table.felt.stage.scale
    person.window.resize(3840, 2160)
    person.until(lambda: person.table.felt.stage.scale > 2.5 * small[1])
    assert person.bar.buttons[0].height() > 2.5 * small[0]
    person.window.resize(1024, 640)
    person.until(lambda: person.window.size() == QSize(1024, 640))
    person.until(lambda: person.bar.buttons[0].height() == small[0])


def test_an_unexpected_error_is_logged_and_shown_once(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(logging.getLogger("feltwise"), "handlers", [])
    person = sit(rigged(stacks=[1_000] * 2))
    reporter = errors.ErrorReporter(person.window, errors.log_to(tmp_path / "log"))
    for _ in range(2):
        reporter.report(KeyError, KeyError("a fault"), None)
    person.until(lambda: person.dialog)
    assert any("Your game is saved" in x.text() for x in person.dialog.findChildren(QLabel))
    person.click("OK")
    assert person.dialog is None
    assert "KeyError: 'a fault'" in (tmp_path / "log" / errors.LOG_NAME).read_text()
    logging.getLogger("feltwise").handlers[0].close()


def test_a_log_on_a_full_disk_fails_quietly(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(errors.log, "handlers", [])
    monkeypatch.setattr(logging, "raiseExceptions", True)
    errors.log_to(tmp_path)
    with full_disk():
        errors.log.error("Saving failed")
    errors.log.handlers[0].close()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("sound", [True, False])
def test_a_hand_has_its_sounds_unless_they_are_off(sit, monkeypatch, sound):
    heard = []
    monkeypatch.setattr(view, "play_sound", lambda name, volume: heard.append((name, volume)))
    person = sit(rigged(stacks=[1_000] * 2), speed="fast", sound=sound, volume=30)
    person.play("cf")
    person.play("f")
    person.hand_end()
    names = {"chips", "deal", "turn", "check", "pot", "card", "fold"}
    assert set(heard) == {(name, 30) for name in names if sound}
    for name in names:
        with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
            assert any(file.readframes(file.getnframes()))


def test_the_settings_page_shows_what_was_changed_elsewhere(open_window):
    person = open_window()
    person.click("Settings")
    person.window.settings.change(coach=False, felt="red", name="Ann", volume=5)
    page = person.window.lobby.page
    [coach] = [box for box in page.findChildren(QCheckBox) if "coach" in box.text()]
    assert not coach.isChecked()
    assert "Red" in [menu.currentText() for menu in page.findChildren(QComboBox)]
    assert (person.window.lobby.person.name.text(), page.findChild(QSlider).value()) == ("Ann", 5)


@pytest.mark.parametrize(("text_size", "across"), [("normal", 3), ("larger", 2)])
def test_the_games_stand_in_as_many_columns_as_fit(open_window, text_size, across):
    person = open_window(text_size=text_size)
    lobby = person.window.lobby
    person.until(lambda: len({card.x() for card in lobby.games.cards.values()}) == across)
    person.until(lambda: lobby.games.mapTo(lobby, lobby.games.rect().topRight()).x() < 1024)


def test_a_table_that_opens_behind_a_dialog_waits_for_it(open_window):
    person = open_window()
    person.window.report_trouble("The disk is full.")
    person.window.sit_down(Options.usual("sit-and-go"), seed=1)
    assert person.screen.controller.pauses == {Pause.DIALOG}
    person.click("OK")
    person.until(lambda: not person.screen.controller.pauses)


def test_a_table_that_opens_in_a_minimised_window_waits(open_window):
    person = open_window()
    person.window.showMinimized()
    person.window.sit_down(Options.usual("sit-and-go"), seed=1)
    assert person.screen.controller.pauses == {Pause.MINIMISED}


def test_review_gathers_its_pages_and_comes_back_to_the_last(open_window):
    lobby = (person := open_window()).window.lobby
    assert not lobby.buttons[PageId.STATISTICS].isVisible()
    person.review("Statistics")
    statistics = lobby.page
    person.visit(PageId.DRILLS)
    heard = QAccessible.queryAccessibleInterface(lobby.link(PageId.LEAKS))
    assert (heard.role(), heard.text(QAccessible.Text.Description)) == (QAccessible.Role.Button, "")
    assert not lobby.buttons[PageId.STATISTICS].isVisible()
    lobby.link(PageId.LEAKS).setFocus()
    person.press(Qt.Key.Key_Return)
    assert lobby.page is statistics and heard.text(QAccessible.Text.Description) == "Current page"
    assert lobby.buttons[PageId.STATISTICS].hasFocus()
