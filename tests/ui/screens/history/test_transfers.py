import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit

from feltwise.records.database import importing
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.formats.hand_files import HandFiles
from feltwise.ui.panels.skips import SkipList, Skips, report
from feltwise.ui.widgets.job_dialog import JobDialog
from tests.support.profiles import data_folder
from tests.support.replays import RING
from tests.support.seat import button_named
from tests.support.sittings import begin, hands_of, store_hands


def write_hands(path, *stacks):
    path.parent.mkdir(exist_ok=True)
    hands = (f"[{n}]{RING.replace('61.20', str(stack))}" for n, stack in enumerate(stacks, 1))
    path.write_text("".join(hands), "utf-8")
    return path


def drop(window, *urls):
    """Whether the window took them."""
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([url if isinstance(url, QUrl) else QUrl.fromLocalFile(url) for url in urls])
    held = (
        QPointF(400, 300),
        actions,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    QApplication.sendEvent(window, entering := QDragEnterEvent(*held))
    if entering.isAccepted():
        QApplication.sendEvent(window, dropped := QDropEvent(*held))
        assert dropped.dropAction() is Qt.DropAction.CopyAction
    return entering.isAccepted()


def name_file(person, path):
    dialog = person.dialog
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    person.until(lambda: person.dialog and not isinstance(person.dialog, QFileDialog))


def stored():
    library = Library(data_folder())
    return list(library.records(library.find(Search())))


@pytest.fixture
def held_up(monkeypatch):
    """The import waits at its second hand until `go_on` is set."""
    reached, go_on, summarise, seen = threading.Event(), threading.Event(), importing.summarise, []

    def slowly(*arguments):
        seen.append(threading.current_thread())
        if len(seen) == 2:
            reached.set()
            go_on.wait(20)
        return summarise(*arguments)

    monkeypatch.setattr(importing, "summarise", slowly)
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
        name_file(person, path)
        assert person.dialog.windowTitle() == title
        person.answer("OK")
    assert len(stored()) == 2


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
    name_file(person, tmp_path / "out")
    assert person.dialog.windowTitle() == f"{count} hands exported"
    written = HandFiles([tmp_path / ("out.phhs", "out.txt")[format]])
    assert [record.stacks for record in written] == [s.hand.stacks for s in played[-count:]]


def begin_export(person, path):
    person.click("Export…")
    person.click("Export…")
    name_file(person, path)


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
