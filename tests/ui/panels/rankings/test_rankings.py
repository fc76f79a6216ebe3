from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from feltwise.control.routes import PageId
from feltwise.rules.cards import parse_cards
from feltwise.rules.ranking import Category
from feltwise.ui.panels.rankings.chart import RankingsChart
from tests.support.seat import rigged


def chart(person):
    return next((c for c in person.window.findChildren(RankingsChart) if c.isVisible()), None)


def order(person):
    return [rung.category for rung in chart(person).ladder.rungs]


def test_the_chart_marks_your_hand_as_play_goes_on_beside_it(sit):
    person = sit(rigged(stacks=[1000, 1000], holes="AhKh 7c2d", board="Kd9h4hQh3s"))
    person.turn()
    person.press("k")
    assert chart(person).ladder.mark == "You: ace high"
    assert not chart(person).geometry().intersects(person.table.felt.geometry())
    person.play("c")
    person.turn()
    assert chart(person).ladder.mark == "You: pair of kings"
    person.play("c")
    person.turn()
    assert chart(person).ladder.best.cards == parse_cards("AhKhQh9h4h")
    assert order(person).index(Category.FULL_HOUSE) < order(person).index(Category.FLUSH)
    person.press("k")
    assert chart(person) is None
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    person.play("c")
    person.turn()


def test_the_header_opens_the_short_deck_order_and_a_folded_hand_is_not_marked(sit):
    person = sit(rigged("short-deck", stacks=[1000] * 3, button=2))
    person.turn()
    person.click("Rankings")
    assert order(person).index(Category.FLUSH) < order(person).index(Category.FULL_HOUSE)
    assert "A-6-7-8-9" in chart(person).note.text()
    assert chart(person).ladder.mark
    person.play("f")
    person.hand_end()
    assert chart(person).ladder.mark == ""
    person.press(Qt.Key.Key_Escape)
    assert chart(person) is None


def test_the_help_menu_opens_it_in_the_lobby_and_it_keeps_to_the_edge(open_window):
    person = open_window()
    actions = person.window.findChildren(QAction)
    next(action for action in actions if "Rankings\tK" in action.text()).trigger()
    person.window.resize(1920, 1080)
    person.until(lambda: chart(person).width() > 300)
    person.until(lambda: chart(person).geometry().right() == 1919)
    person.click("Close")
    assert chart(person) is None


def test_in_teachers_mode_it_names_the_player_to_act(open_window):
    person = open_window()
    person.visit(PageId.TEACHER)
    person.click("Deal")
    table = person.window.top.table
    for name in ("Ines", "Kofi"):
        person.until(lambda: table.turn.prompt)
        if not chart(person):
            person.press("k")
        assert chart(person).ladder.mark.startswith(f"{name}: ")
        person.press("c")
