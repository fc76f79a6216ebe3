from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.rules.cards import parse_cards
from feltwise.ui.widgets.card_row import CardRow

CARDS = parse_cards("AsKd9h9c2s")


def test_a_card_is_chosen_by_mouse_or_keys(qtbot):
    row, chosen = CardRow(CARDS, clickable=True), []
    qtbot.addWidget(row)
    row.clicked.connect(chosen.append)
    row.show()
    QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row.box(1).center().toPoint())
    QTest.keyClick(row, Qt.Key.Key_Right)
    QTest.keyClick(row, Qt.Key.Key_Space)
    row.set_clickable(False)
    QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row.box(0).center().toPoint())
    assert chosen == [CARDS[1], CARDS[2]]


def test_a_marked_card_stands_proud_and_a_narrow_row_wraps(qtbot):
    row = CardRow(CARDS, marked=CARDS[1:2], wrap=True)
    qtbot.addWidget(row)
    row.resize(110, row.heightForWidth(110))
    assert row.box(1).top() < row.box(0).top() == row.box(2).top() < row.box(3).top()
    assert all(row.rect().toRectF().contains(row.box(index)) for index in range(5))
