"""What the shared widgets do for someone with no mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from feltwise.control.routes import PageId
from feltwise.control.saving.room import STARTING_BANKROLL
from feltwise.ui.widgets.focus_ring import FocusRing
from tests.support.hearing import listen
from tests.support.picking import pick
from tests.support.seat import button_named

Key = Qt.Key


def test_enter_on_cancel_cancels(open_window):
    person = open_window()
    person.window.room.bankroll = 2 * STARTING_BANKROLL
    person.click("Settings")
    person.click("Reset bankroll")
    QTest.keyClick(button_named(person.dialog, "Cancel"), Key.Key_Return)
    assert person.dialog is None
    assert person.window.room.bankroll == 2 * STARTING_BANKROLL


def test_enter_in_the_side_bar_leads_into_the_page(open_window):
    person = open_window()
    person.window.lobby.link(PageId.SETTINGS).setFocus()
    person.press(Key.Key_Return)
    assert person.window.focusWidget().text() == "Preferences"
    person.press(Key.Key_Return)
    assert person.window.focusWidget().accessibleName() == "Language"


def test_the_ring_comes_with_tab_and_keeps_to_its_control(open_window):
    person = open_window()
    window, play = person.window, person.window.lobby.games.cards["omaha"].play
    play.setFocus()
    assert not window.findChild(FocusRing)
    person.press(Key.Key_Tab)
    person.press(Key.Key_Backtab)
    window.resize(1500, 900)

    def rings():
        return [x.geometry().center() for x in window.findChildren(FocusRing) if x.isVisible()]

    person.until(lambda: rings() == [play.mapTo(window, play.rect().center())])


def test_a_dialog_too_long_for_the_window_is_read_to_its_end(open_window):
    person = open_window(text_size="larger")
    person.click("Meet the cast ›")
    dialog = person.dialog
    [last] = [x for x in dialog.findChildren(QLabel) if "how they play as novices" in x.text()]
    person.until(lambda: last.visibleRegion().isEmpty())
    for _ in range(5):
        QTest.keyClick(dialog.yes, Key.Key_PageDown)
    assert person.window.rect().contains(dialog.rect())
    assert last.visibleRegion().boundingRect() == last.rect()


def test_the_deck_says_which_card_an_arrow_comes_to(open_window, monkeypatch):
    person = open_window()
    person.visit(PageId.ODDS)
    picker = person.window.lobby.page.equity.editor.picker
    pick(picker, "AsKs Qs")
    heard = listen(monkeypatch)
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Right):
        QTest.keyClick(picker, key)
    said = ["king of spades, in use", "queen of spades, chosen", "jack of spades"]
    assert [words.lower() for words in heard] == said


def test_leaving_a_drill_comes_back_to_the_button_that_began_it(open_window):
    person = open_window()
    person.visit(PageId.DRILLS)
    *_, last = person.window.lobby.page.rows.values()
    last.practise.setFocus()
    person.press(Key.Key_Return)
    person.until(lambda: person.window.top.shown)
    person.press(Key.Key_Escape)
    assert person.window.focusWidget() is last.practise
