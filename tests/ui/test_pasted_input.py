"""Every box for an amount or cards takes them as they are pasted from elsewhere."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from feltwise.control.routes import PageId
from tests.support.picking import enter
from tests.support.seat import rigged

WAYS = ["$1,500", "1\u202f500 €", "\uff11\uff15\uff10\uff10", "\u200e1.5K\xa0"]


def paste(field, text):
    enter(field, "")
    QApplication.clipboard().setText(text)
    QTest.keyClick(field, "v", Qt.KeyboardModifier.ControlModifier)


def test_the_bet_box(sit):
    person = sit(rigged(stacks=[5_000] * 3))
    person.turn()
    sizer = person.bar.sizer
    for text in WAYS:
        paste(sizer.box, text)
        assert sizer.to == 1_500
    paste(sizer.box, "1,5k")
    assert (sizer.to, "with a point" in sizer.objection) == (None, True)


def test_the_odds_and_icm_pages(open_window):
    person = open_window()
    page = person.visit(PageId.ODDS)
    for row, text in zip(page.equity.rows, ("A❤\ufe0f K❤\ufe0f", "\uff31s-\uff31d"), strict=True):
        paste(row.text, text)
    person.until(lambda: [row.figure.text() for row in page.equity.rows] == ["46.21%", "53.79%"])
    page = person.visit(PageId.ICM)
    paste(page.icm.prizes, "1 500 € / 900 €")
    for row, text in zip(page.icm.rows, WAYS, strict=False):
        paste(row.stack, text)
    assert [row.value.text() for row in page.icm.rows[:4]] == ["600.00"] * 4


def test_the_teachers_form(open_window):
    person = open_window()
    person.visit(PageId.TEACHER)
    for seat, text in zip(person.window.lobby.page.form.rows, WAYS, strict=False):
        paste(seat.stack, text)
    person.click("Deal")
    person.until(lambda: hasattr(person.window.top, "classroom"))
    assert person.window.top.classroom.situation.setup.stacks == (1_500,) * 3
