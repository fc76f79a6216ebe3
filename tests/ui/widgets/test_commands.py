"""How a key finds its command."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget

from feltwise.ui.widgets.commands import ARROWS, DIGITS, Command, leave_letters
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import column, frame

Key, Modifier = Qt.Key, Qt.KeyboardModifier
NONE, SHIFT, KEYPAD = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.KeypadModifier
CTRL = Modifier.ControlModifier
FOLD = Command("F", "Fold")
COMMANDS = [
    FOLD,
    Command("Enter Space", "Go on"),
    Command(DIGITS, "Type"),
    Command(ARROWS, "Move", repeats=True),
    Command("Ctrl+Shift+C", "Copy"),
]


class Board(QWidget):
    def __init__(self):
        super().__init__()
        self.heard = []
        self.box, self.rows = QLineEdit(), QListWidget()
        self.button = button("Press", lambda: self.heard.append("pressed"))
        self.part = frame("", column(self.box, self.button, self.rows))
        self.setLayout(column(self.part))
        for command in COMMANDS:
            command.bind_keys(self, lambda press: self.heard.append(press.key))

    def send(self, key, modifiers=NONE, text="", held=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, held)
        QApplication.sendEvent(self.focusWidget(), event)


@pytest.fixture
def board(qtbot):
    qtbot.addWidget(made := Board())
    with qtbot.waitActive(made):
        made.show()
    made.part.setFocus()
    return made


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ((Key.Key_F, NONE, "f"), ["F"]),
        ((Key.Key_F, SHIFT, "F"), ["F"]),
        ((Key.Key_F, NONE, "F"), ["F"]),  # Caps Lock
        ((Key.Key_F, CTRL, ""), []),
        ((Key.Key_F, Modifier.AltModifier, "f"), []),
        ((Key.Key_Return, NONE, "\r"), ["Enter"]),
        ((Key.Key_Enter, KEYPAD, "\r"), ["Enter"]),
        ((Key.Key_7, KEYPAD, "7"), ["7"]),
        ((Key.Key_Left, KEYPAD, ""), ["Left"]),
        ((Key.Key_Ampersand, SHIFT, "1"), ["1"]),  # on a French keyboard
        ((Key.Key_Exclam, SHIFT, "!"), []),
        ((0x663, NONE, "٣"), ["3"]),
        ((Key.Key_1, CTRL, "1"), []),
        ((Key.Key_C, CTRL | SHIFT, ""), ["Ctrl+Shift+C"]),
        ((Key.Key_C, CTRL, ""), []),
        ((Key.Key_Shift, SHIFT, ""), []),
        ((0, NONE, ""), []),  # a dead key
    ],
)
def test_a_key_is_known_however_it_is_typed(board, typed, heard):
    board.send(*typed)
    assert board.heard == heard


def test_only_a_command_that_repeats_hears_a_held_key(board):
    board.send(Key.Key_F, held=True)
    board.send(Key.Key_Up, held=True)
    assert board.heard == ["Up"]


@pytest.mark.parametrize(
    ("key", "heard"),
    [(Key.Key_F, "F"), (Key.Key_Return, "pressed"), (Key.Key_Space, "pressed")],
)
def test_a_held_key_is_known_where_qt_fails_to_mark_it(board, key, heard):
    def strike(down_at, up_at):
        for kind, time in ((QEvent.Type.KeyPress, down_at), (QEvent.Type.KeyRelease, up_at)):
            event = QKeyEvent(kind, key, NONE)
            event.setTimestamp(time)
            QApplication.sendEvent(board.button, event)

    for down_at, up_at in ((1_000, 1_600), (1_600, 1_640), (1_640, 1_650)):
        strike(down_at, up_at)
    assert board.heard == [heard]
    strike(1_700, 1_750)
    assert board.heard == [heard, heard]


def test_the_focused_control_comes_first(board):
    QTest.keyClicks(board.box, "f 1")
    for key in (Key.Key_Space, Key.Key_Return, Key.Key_F):
        QTest.keyClick(board.button, key)
    assert (board.box.text(), board.heard) == ("f 1", ["pressed", "pressed", "F"])


def test_a_list_keeps_its_arrows_and_leaves_the_letters(board):
    board.rows.addItems(["Call", "Raise", "Fold"])
    board.rows.setCurrentRow(0)
    leave_letters(board.rows)
    for key in (Key.Key_Down, Key.Key_F):
        QTest.keyClick(board.rows, key)
    assert (board.rows.currentRow(), board.heard) == (1, ["F"])


def test_the_nearest_live_command_alone_has_the_key(board):
    live = [True]
    action = FOLD.bind(board.part, lambda: board.heard.append("near"), lambda: live)
    board.send(Key.Key_F)
    action.setEnabled(False)
    board.send(Key.Key_F)
    action.setEnabled(True)
    live.clear()
    board.send(Key.Key_F)
    assert board.heard == ["near", "F", "F"]


def test_a_hidden_owner_takes_no_key(board):
    Command("Ctrl+R", "Say", anywhere=True).bind(board.box, lambda: board.heard.append("said"))
    FOLD.bind(board.box, lambda: board.heard.append("box"))
    QTest.keyClick(board.button, Key.Key_R, CTRL)
    board.box.hide()
    QTest.keyClick(board.button, Key.Key_R, CTRL)
    QTest.keyClick(board.box, Key.Key_F)
    assert board.heard == ["said"]


def test_no_key_goes_past_a_dialog(board, qtbot):
    Command("Ctrl+R", "Say", anywhere=True).bind(board, lambda: board.heard.append("said"))
    dialog = tell(board, "News", "There is none.")
    qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keyClick(dialog.yes, Key.Key_F)
    QTest.keyClick(dialog.yes, Key.Key_R, CTRL)
    assert board.heard == []
