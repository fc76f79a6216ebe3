import threading

import pytest
import tomli_w
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget

from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.formats.hand_files import HandFiles
from feltwise.rules.cards import cards_text
from feltwise.ui.panels.skips import SkipList, report
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.words.skips import Skips
from tests.support.dropping import drop
from tests.support.libraries import phh_hand
from tests.support.pokernow import SHOWDOWN, log, logged
from tests.support.profiles import data_folder
from tests.support.replays import RING
from tests.support.seat import button_named
from tests.support.sittings import begin, hands_of, store_hands


def write_hands(path, *stacks):
    path.parent.mkdir(exist_ok=True)
    hands = (f"[{n}]{RING.replace('61.20', str(stack))}" for n, stack in enumerate(stacks, 1))
    path.write_text("".join(hands), "utf-8")
    return path


def stored():
    library = Library(data_folder())
    return list(library.records(library.find(Search())))


@pytest.fixture
def held_up(monkeypatch):
    """The import waits at its second hand until `go_on` is set."""
    reached, go_on, read = threading.Event(), threading.Event(), HandFiles.__iter__

    def slowly(files):
        for count, record in enumerate(read(files), start=1):
            yield record
            if count == 2:
                reached.set()
                go_on.wait(20)

    monkeypatch.setattr(HandFiles, "__iter__", slowly)
    yield reached, go_on
    go_on.set()


def test_a_dropped_folder_is_imported_and_each_skip_is_listed(reader, tmp_path):
    bad = write_hands(tmp_path / "night" / "<i>.phhs", 20, -1, 30)
    [fault] = [each for each in HandFiles([bad]) if hasattr(each, "cause")]
    person = reader().open()
    assert not drop(person.window, QUrl("data:text/plain,hand"))
    assert drop(person.window, tmp_path / "night")
    person.until(lambda: person.dialog)
    skips = person.dialog.findChild(SkipList).table.model()
    assert person.dialog.windowTitle() == "2 hands imported" and skips.rowCount() == 1
    listed = [skips.index(0, column).data() for column in range(3)]
    assert listed == ["<i>.phhs", str(fault.line), fault.cause]
    person.answer("OK")
    person.until(lambda: person.column("Pot") == ["36.00"] * 2)


def test_importing_again_by_the_dialog_adds_nothing(reader, tmp_path):
    path, person = write_hands(tmp_path / "hands.phhs", 20, 30), reader().open()
    files = button_named(person.page, "Import")
    for title in ("2 hands imported", "No new hands"):
        files.menu().actions()[0].trigger()
        person.name_file(path)
        assert person.dialog.windowTitle() == title
        person.answer("OK")
    assert len(stored()) == 2


def test_a_result_that_cannot_be_true_is_named_and_its_hand_imported(reader, tmp_path):
    (path := tmp_path / "<i>.phh").write_text(tomli_w.dumps(phh_hand(1, winnings=[0, 2])))
    person = reader().open()
    drop(person.window, path)
    person.until(lambda: person.dialog)
    assert "<i>.phh: 'winnings' is passed over" in person.words and len(stored()) == 1


def test_cancelling_keeps_the_hands_read_so_far(reader, tmp_path, held_up):
    person, (reached, go_on) = reader(), held_up
    drop(person.window, write_hands(tmp_path / "hands.phhs", *range(20, 30)))
    task = person.window.findChild(JobDialog)
    person.until(lambda: reached.is_set() and task.isVisible())
    assert not person.dialog  # so the person may go on playing
    person.click_in(task, "Cancel")
    go_on.set()
    person.until(lambda: person.dialog)
    assert "cancelled" in person.words and "Added: 2 " in person.words and len(stored()) == 2


def test_the_window_closes_without_waiting_for_an_import(reader, tmp_path, held_up):
    person, (reached, go_on) = reader(), held_up
    drop(person.window, write_hands(tmp_path / "hands.phhs", *range(20, 30)))
    person.until(reached.is_set)
    person.window.close()
    assert not stored()  # it is still held up
    go_on.set()
    person.until(lambda: len(stored()) == 2)
    person.qtbot.wait(300)
    assert not any(widget.isVisible() for widget in QApplication.topLevelWidgets())


def test_a_folder_that_cannot_be_written_is_told(reader, tmp_path):
    data_folder().parent.mkdir(parents=True)
    data_folder().touch()
    person = reader()
    drop(person.window, write_hands(tmp_path / "hands.phhs", 20))
    person.until(lambda: person.dialog)
    assert "The import stopped" in person.words and "cannot be stored" in person.words


def test_the_last_of_a_million_skips_can_be_read(reader):
    person = reader()
    skips = Skips([("a.txt", 1, "No.")] * 999_999 + [("z.txt", 9_000_000, "<b>x</b>")])
    listed = report(person.window, "No new hands", "", skips).findChild(SkipList)
    person.qtbot.keyClick(listed.table, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    assert listed.chosen.text() == "z.txt, line 9,000,000\n<b>x</b>"


@pytest.mark.parametrize(("scope", "format", "count"), [(0, 0, 2), (1, 1, 5)])
def test_the_selected_hands_or_all_are_exported(reader, tmp_path, scope, format, count):
    store_hands(data_folder(), played := list(hands_of(begin(), 5)))
    person = reader().open()
    person.click_cell(1, modifier=Qt.KeyboardModifier.ShiftModifier)
    person.click("Export…")
    for menu, index in zip(person.dialog.findChildren(QComboBox), (scope, format), strict=True):
        menu.setCurrentIndex(index)
    person.click("Export…")
    person.name_file(tmp_path / "out")
    assert person.dialog.windowTitle() == f"{count} hands exported"
    written = HandFiles([tmp_path / ("out.phhs", "out.txt")[format]])
    assert [record.stacks for record in written] == [s.hand.stacks for s in played[-count:]]


def begin_export(person, path):
    person.click("Export…")
    person.click("Export…")
    person.name_file(path)


def test_a_file_that_only_the_added_suffix_names_is_not_replaced_unasked(reader, tmp_path):
    store_hands(data_folder(), hands_of(begin(), 1))
    (path := tmp_path / "out.phhs").write_text("precious")
    person = reader().open()
    begin_export(person, tmp_path / "out")
    assert person.dialog.windowTitle() == "Replace this file?"
    person.answer("Cancel")
    assert path.read_text() == "precious"
    begin_export(person, tmp_path / "out")
    person.answer("Replace")
    person.until(lambda: person.dialog)
    assert person.dialog.windowTitle() == "1 hand exported" and "variant" in path.read_text()


def test_a_new_hero_is_asked_about_once_and_the_answer_can_be_changed(reader, tmp_path):
    def own_seats():
        return [record.hero for record in stored()]

    path, person = tmp_path / "friend.phh", reader().open()
    path.write_text(tomli_w.dumps(phh_hand(1, _hero=2, players=["Ann", "<b>Bob"])))
    drop(person.window, path)
    person.until(lambda: person.dialog)
    person.answer("OK")
    person.until(lambda: person.dialog and person.dialog.findChild(QListWidget))
    names = person.dialog.findChild(QListWidget)
    assert (names.count(), names.item(0).text(), own_seats()) == (1, "<b>Bob", [1])
    person.qtbot.keyClick(names, Qt.Key.Key_Space)
    person.answer("Save")
    person.until(lambda: own_seats() == [None] and not person.window.findChild(JobDialog))

    drop(person.window, path)
    person.until(lambda: person.dialog)
    person.answer("OK")
    assert not person.dialog and not any(
        each.windowTitle() == "Looking for names" for each in person.window.findChildren(JobDialog)
    )
    button_named(person.page, "Import").menu().actions()[2].trigger()
    person.until(lambda: person.dialog)
    person.qtbot.keyClicks(person.dialog.findChild(QLineEdit), "ann")
    person.answer("Save")
    person.until(lambda: person.column("Result") == ["+1"])


def test_a_log_that_does_not_tell_who_saved_it_is_asked_about(reader, tmp_path):
    def asked(title):
        person.until(lambda: person.dialog and person.dialog.windowTitle() == title)
        return person.dialog.findChild(QListWidget)

    path, person = tmp_path / "log.csv", reader().open()
    path.write_text(log(logged(SHOWDOWN, own="K♦, K♥")), "utf-8")
    drop(person.window, path)
    asked("1 hand imported")
    person.answer("OK")
    names = asked("Who saved this log?")
    assert [names.item(row).text() for row in range(names.count())] == ["Bob", "Cy"]
    assert not person.dialog.yes.isEnabled()
    person.answer("Skip")
    assert [record.hero for record in stored()] == [None]
    drop(person.window, path)
    asked("No new hands")
    person.answer("OK")
    names = asked("Who saved this log?")
    QTest.keyClick(names, Qt.Key.Key_End)
    QTest.keyClick(names, Qt.Key.Key_Return)
    assert asked("Which names are yours?").item(0).text() == "Cy"
    [record] = stored()
    assert cards_text(record.hand.holes[record.hero]) == "KdKh" and record.hero == 2
