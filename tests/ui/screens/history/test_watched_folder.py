import pytest
from PySide6.QtWidgets import QListWidget

from feltwise.control import watcher
from feltwise.control.routes import PageId
from feltwise.control.settings import Settings
from feltwise.ui.panels.skips import SkipList
from tests.support.pokernow import SHOWDOWN, log, logged
from tests.support.seat import button_named
from tests.support.site_hands import five_card_omaha, site_hand, site_hands


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "FIRST_MS", 0)
    monkeypatch.setattr(watcher, "BETWEEN_MS", 20)
    (path := tmp_path / "<b>Hands, mine").mkdir()
    (path / "table.txt").write_text(site_hands(1, 2))
    return path


def append(folder, text):
    with (folder / "table.txt").open("a") as file:
        file.write(text)


def test_it_is_off_until_chosen_and_then_hands_come_in_until_it_is_stopped(reader, folder):
    person = reader().open()
    strip = person.page.watched
    assert not strip.isVisible() and not person.window.context.watcher.vigil
    menu = button_named(person.page, "Import").menu()
    next(each for each in menu.actions() if each.text() == "Watch a folder…").trigger()
    assert "no advice on a hand in progress" in person.words
    person.click("Choose…")
    person.name_file(folder, then=lambda: person.page.hands.rowCount() == 2)
    assert strip.isVisible() and folder.name in strip.title.text()

    append(folder, five_card_omaha(3) + five_card_omaha(4) + site_hand(5))
    person.until(lambda: person.page.hands.rowCount() == 3)
    assert strip.status.text() == "3 new hands have come in." and not person.dialog
    person.click("2 skipped")
    causes = person.dialog.findChild(SkipList).causes.text()
    assert causes == "2 hands of five-card Omaha, which Feltwise does not play."
    person.answer("OK")

    person.click("Stop watching")
    append(folder, site_hand(6))
    person.qtbot.wait(150)
    assert person.page.hands.rowCount() == 3 and not strip.isVisible()
    assert Settings(person.window.context.profile.settings).now.watched_folder == ""


def test_a_log_that_does_not_tell_who_saved_it_waits_to_be_asked_about(reader, folder):
    (folder / "log.csv").write_text(log(logged(SHOWDOWN, own="K♦, K♥")), "utf-8")
    person = reader().open()
    person.window.settings.change(watched_folder=str(folder))
    person.until(person.page.watched.saver.isVisible)
    assert not person.dialog
    person.click("Who saved this log?")
    person.dialog.findChild(QListWidget).setCurrentRow(1)
    person.click("Add the cards")
    person.until(lambda: person.dialog and person.dialog.windowTitle() == "Which names are yours?")
    names = person.dialog.findChild(QListWidget)
    assert {names.item(row).text() for row in range(names.count())} == {"Cy", "Hero"}
    assert not person.page.watched.saver.isVisible()


def test_a_folder_that_is_away_at_launch_is_told_of_and_read_when_it_returns(reader, folder):
    away = folder.with_name("on another disk, unplugged")
    person = reader()
    person.window.settings.change(watched_folder=str(away))
    person.window.close()
    person = reader()
    person.window.routes.page.emit(PageId.SETTINGS)
    vigil = person.window.context.watcher.vigil
    person.until(lambda: "cannot be read" in vigil.trouble)
    assert button_named(person.page, "Stop watching").isVisible()
    folder.rename(away)
    person.until(lambda: vigil.added == 2 and not vigil.trouble)
