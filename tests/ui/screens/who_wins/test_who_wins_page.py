import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from feltwise.control.routes import PageId
from tests.support.picking import choose, click_slot, enter, pick
from tests.support.seat import click
from tests.support.tour import settled


def hands(page):
    return [(r.player.text(), r.hand.text(), r.takes.text()) for r in page.panel.rows]


def sideways(window):
    settled()
    areas = window.findChildren(QScrollArea)
    return [a for a in areas if a.isVisible() and a.horizontalScrollBar().maximum()]


def test_one_run_of_typing_seats_every_player_and_the_amounts_build_the_pots(open_window):
    page = (person := open_window()).visit(PageId.WHO_WINS)
    person.type("kd 9s 4c 2h qs  7c7d AS AH 10cJc")
    assert page.panel.headline.text() == "Player 3 wins"
    enter(page.rows[2].name, "<b>Ana")
    enter(page.rows[2].amount, "1,000")
    assert "Player 1 and Player 2" in page.panel.note.text()
    for amount in ("3k", "2500"):
        person.press(Qt.Key.Key_Return)
        person.type(amount)
    assert hands(page) == [
        ("<b>Ana", "Straight, king high", "Takes 3,000"),
        ("Player 2", "Pair of aces, king kicker", "Takes 3,000"),
        ("Player 1", "Pair of sevens, king kicker", "Gets 500 back"),
    ]
    enter(page.rows[1].amount, "lots")
    assert not page.panel.rows and page.panel.note.text().startswith("Player 2: 'lots'")
    click(page.rows[1].dismiss)
    assert [line[2] for line in hands(page)] == ["Takes 2,000", "Gets 2,000 back"]
    person.press("n", Qt.KeyboardModifier.ControlModifier)
    assert (page.ruling, page.board.cards, page.rows[1].player) == (None, (), "<b>Ana")


def test_typing_goes_to_the_cards_once_the_game_is_chosen(open_window):
    page = (person := open_window()).visit(PageId.WHO_WINS)
    page.game.setFocus()
    person.press(Qt.Key.Key_Down)
    person.type("as9s4c2hqs")
    assert (page.variant.name, len(page.board.cards)) == ("Pot-Limit Omaha", 5)
    assert not page.to_clock.isVisible()


def test_a_slip_is_told_of_and_can_be_taken_back(open_window):
    page = (person := open_window()).visit(PageId.WHO_WINS)
    person.type("kd9s4c2hkd")
    assert page.panel.note.text() == "The K♦ is already in use."
    person.type("qs")
    person.press(Qt.Key.Key_Backspace)
    person.type("kh")
    assert str(page.board.cards) == "(Kd, 9s, 4c, 2h, Kh)"
    pick(page.picker, "9s 9h")
    assert str(page.board.cards) == "(Kd, 4c, 2h, Kh, 9h)"


@pytest.mark.parametrize(
    ("game", "cards", "hand"),
    [
        ("Pot-Limit Omaha", "Kh9h4h2cJh AhAs7c7d 6h5hQc8d", "Flush, king high"),
        ("Short Deck", "KhKd9h7hTc Ks9c Ah6h", "Flush, ace high"),
        ("Crazy Pineapple", "Kd9s4c2hQs AsAh 2c2d", "Three of a kind, twos, king kicker"),
    ],
)
def test_each_game_by_clicks(open_window, game, cards, hand):
    page = (person := open_window(text_size="larger")).visit(PageId.WHO_WINS)
    choose(page.game, game)
    pick(page.picker, cards)
    assert hands(page)[0] == ("Player 2", hand, "Wins")
    assert not sideways(person.window)


def test_odds_names_the_winner_on_the_river_and_fits_with_larger_text(open_window):
    tab = (person := open_window(text_size="larger")).visit(PageId.ODDS).equity
    click_slot(tab.rows[0].slots, 0)
    pick(tab.editor.picker, "AsAh KsKh Kd9s4c2hQs")
    person.until(lambda: tab.answer.odds)
    shown = [(each.figure.text(), each.detail.text()) for each in tab.rows]
    assert shown == [("Loses", "Pair of aces"), ("Wins", "Three kings")]
    assert tab.answer.words.text().startswith("Player 2 wins with three kings")
    assert not sideways(person.window)
    choose(tab.game, "Short Deck")
    person.until(lambda: "4c" in tab.answer.words.text())
    choose(tab.game, "No-Limit Hold'em")
    person.click("Clear")
    click_slot(tab.rows[0].slots, 0)
    person.click("Range")
    assert not sideways(person.window)
    choose(tab.game, "Pot-Limit Omaha")
    click_slot(tab.dead, 0)
    pick(tab.editor.picker, "2c3c4c5c6c7c8c9c")
    for _ in range(7):
        click(tab.add)
    assert not sideways(person.window)
