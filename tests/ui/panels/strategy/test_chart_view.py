import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made, Shape
from feltwise.odds.range_text import parse_range
from feltwise.rules.cards import parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA
from feltwise.teach.charts.reading import chart_at
from feltwise.ui import theme
from feltwise.ui.panels.strategy.grid import Figure
from feltwise.ui.panels.strategy.view import ChartView
from tests.support.charts import known_chart
from tests.support.hands import play
from tests.support.picking import LEFT

KINGS, SEVENS, FIVES = (HandClass(rank, rank) for rank in (13, 7, 5))


@pytest.fixture
def view(qtbot):
    qtbot.addWidget(view := ChartView())
    view.setStyleSheet(theme.style_sheet())
    view.resize(820, 400)
    view.show_chart(known_chart(), marked=parse_cards("5s5d"))
    with qtbot.waitActive(view):
        view.show()
    return view


def rows(view):
    return [view.combinations.said(each) for each in view.combinations.items]


def test_a_cell_is_painted_in_its_move_s_colour_and_as_high_as_its_weight(view):
    picture = view.grid.grab().toImage()

    def has(cell, name, top, bottom):
        box = view.grid.cells[cell]
        down = range(*(round(box.top() + box.height() * part) for part in (top, bottom)))
        across = range(round(box.left()), round(box.right()))
        return any(picture.pixelColor(x, y) == theme.colour(name) for x in across for y in down)

    half = HandClass(14, 13, True)
    assert has(KINGS, "raise", 0, 0.4) and not has(KINGS, "check", 0, 1)
    assert has(half, "check", 0.6, 1) and not has(half, "check", 0, 0.45)


def test_h_draws_a_hand_at_full_height_and_dims_it_instead(view):
    def top_of(cell):
        corner = view.grid.cells[cell].topLeft() + QPointF(5, 3)
        return view.grid.grab().toImage().pixelColor(corner.toPoint())

    half, kings = HandClass(14, 13, True), top_of(KINGS)
    assert top_of(half) == theme.colour("panel")
    QTest.keyClick(view.grid, Qt.Key.Key_H)
    assert theme.colour("panel").blue() < top_of(half).blue() < theme.colour("check").blue()
    assert top_of(KINGS) == kings and view.key.text().startswith("Dim")


def test_a_click_or_an_arrow_lists_a_cell_s_combinations(view):
    assert view.combinations.said(view.combinations.current).startswith("five of spades, five of d")
    assert len(rows(view)) == 6 and rows(view)[0].count("worth 1.00 BB, as good as any") == 2
    QTest.mouseClick(view.grid, LEFT, pos=view.grid.cells[KINGS].center().toPoint())
    assert len(rows(view)) == 3 and "Bet 2 (50%): 100%, worth 6.00 BB, the best." in rows(view)[0]
    QTest.keyClick(view.grid, Qt.Key.Key_Up)
    assert view.subject.text() == "Ace-king suited" and len(rows(view)) == 3


def test_a_kind_lights_its_hands_until_it_is_chosen_again(view):
    every = set(view.grid.shown)
    QTest.keyClick(view.kinds, Qt.Key.Key_Return)
    view.show_chart(known_chart(), marked=parse_cards("5s5d"))  # as when a solve sharpens
    assert view.kind is Made.SET and set(view.grid.shown) == {KINGS, SEVENS}
    QTest.keyClick(view.kinds, Qt.Key.Key_Return)
    assert set(view.grid.shown) == every


def test_v_turns_through_the_figures_that_there_are(view):
    def turned():
        QTest.keyClick(view.grid, "v")
        view.grab()
        return view.figure

    assert [turned() for _ in Figure] == [Figure.VALUE, Figure.EQUITY, Figure.STRATEGY]
    view.show_chart(known_chart(seat=1))
    assert [turned(), turned()] == [Figure.EQUITY, Figure.STRATEGY]


def test_the_range_or_one_move_s_part_is_copied(view):
    def copied():
        return parse_range(QApplication.clipboard().text(), HOLDEM)

    QTest.keyClick(view.grid, "c", Qt.KeyboardModifier.ControlModifier)
    assert copied().combos == 13.75
    view.copy.menu().aboutToShow.emit()
    view.copy.show_chart(None)  # as when a solve ends while the menu is open
    view.copy.menu().actions()[-1].trigger()
    assert set(map(HandClass.of, copied().weights)) == {KINGS, SEVENS}


def test_in_omaha_kinds_stand_in_place_of_the_grid(view):
    chart = chart_at(SeatView.of(play(variant=OMAHA), None))
    view.show_chart(chart, marked=parse_cards("9s8s7d6d"))
    view.grab()
    assert view.all_kinds.isVisible() and not view.grid.isVisible() and not view.copy.isEnabled()
    assert view.kind is Shape.RUNDOWN and view.combinations.items
