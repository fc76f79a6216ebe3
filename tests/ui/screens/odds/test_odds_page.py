import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.control.routes import PageId
from feltwise.rules.cards import cards_text
from tests.support.hearing import listen
from tests.support.picking import LEFT, choose, click_slot, enter, pick
from tests.support.seat import click


@pytest.fixture
def person(open_window):
    person = open_window()
    person.visit(PageId.ODDS)
    return person


@pytest.fixture
def tab(person):
    return person.window.lobby.page.equity


def figures(person, tab):
    person.until(lambda: tab.answer.odds)
    return [row.figure.text() for row in tab.rows]


def cell(tab, name):
    boxes = {str(each): box for each, box in tab.editor.ranges.grid.cells.items()}
    return boxes[name].center().toPoint()


def drag(tab, first, last):
    grid = tab.editor.ranges.grid
    QTest.mousePress(grid, LEFT, pos=cell(tab, first))
    QTest.mouseMove(grid, cell(tab, last))
    QTest.mouseRelease(grid, LEFT, pos=cell(tab, last))


def test_clicked_cards_fill_each_hand_and_then_the_board(person, tab):
    pick(tab.editor.picker, "AhKh QsQd")
    assert figures(person, tab) == ["46.21%", "53.79%"]
    assert tab.answer.words.text() == "Exact, over 1,712,304 deals."
    pick(tab.editor.picker, "2h7h9c3s")
    assert figures(person, tab)[0] == f"{15 / 44:.2%}"  # nine hearts, three aces, three kings
    click_slot(tab.dead, 0)
    pick(tab.editor.picker, "4h")
    assert figures(person, tab)[0] == f"{14 / 43:.2%}"
    assert tab.rows[0].bar.share == pytest.approx(14 / 43)


def test_the_chart_shows_which_river_cards_win(person, tab):
    pick(tab.editor.picker, "AhKh QsQd 2h7h9c3s")
    chart = tab.editor.next_card.chart
    person.until(lambda: chart.shares)
    assert sorted(chart.shares.values()) == [0] * 29 + [1] * 15
    click(tab.rows[1].text)
    assert tab.editor.next_card.title.text().startswith("Player 2's equity after each river card")
    assert sum(chart.shares.values()) == 29
    click_slot(tab.board, 4)
    pick(tab.editor.picker, "4c")
    assert not chart.isVisible()


def test_one_click_picks_one_card_though_the_deck_grows_under_it(person, tab):
    pick(tab.editor.picker, "AhKh QsQd")
    tab.editor.picker.picked.connect(
        lambda: tab.editor.picker.resize(tab.editor.picker.width(), 230)
    )
    pick(tab.editor.picker, "9c")
    assert cards_text(tab.board.cards) == "9c"


def test_a_card_in_use_moves_and_a_second_click_takes_it_back(person, tab):
    pick(tab.editor.picker, "AhKh Ah")
    assert [row.text.text() for row in tab.rows] == ["Kh", "Ah"]
    assert tab.rows[0].figure.text() == "–"
    click_slot(tab.rows[1].slots, 0)
    assert tab.rows[1].text.text() == ""


def test_cards_can_be_typed_into_their_slots(person, tab):
    click_slot(tab.rows[0].slots, 0)
    person.type("ah10HqsQd2c3c4c")
    person.press(Qt.Key.Key_Backspace)
    assert [row.text.text() for row in tab.rows] == ["AhTh", "QsQd"]
    assert cards_text(tab.board.cards) == "2c3c"


def test_painting_writes_the_text_and_a_second_stroke_rubs_out(person, tab):
    person.click("Range")
    drag(tab, "AA", "TT")
    drag(tab, "A5s", "A2s")
    assert tab.rows[0].text.text() == "TT+, A5s-A2s"
    drag(tab, "JJ", "TT")
    for _ in range(10):
        QTest.keyClick(tab.editor.ranges.brush, Qt.Key.Key_Left)
    drag(tab, "KQo", "KQo")
    assert tab.rows[0].text.text() == "QQ+, A5s-A2s, KQo:0.5"
    assert tab.editor.ranges.summary.text() == "40 combos, 3.0%"


def test_typing_paints_the_grid_and_keys_paint_too(person, tab):
    enter(tab.rows[0].text, "kk+, aks:25%")
    grid = tab.editor.ranges.grid
    weights = {str(each): grid.hands.weight(each) for each in grid.cells}
    assert grid.isVisible()
    assert {name: w for name, w in weights.items() if w} == {"AA": 1, "KK": 1, "AKs": 0.25}
    QTest.keyClick(grid, Qt.Key.Key_Right)
    QTest.keyClick(grid, Qt.Key.Key_Space)
    QTest.keyClick(grid, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert tab.rows[0].text.text() == "KK+, AQs+"


def test_the_slider_takes_the_best_hands_of_the_short_deck(person, tab):
    choose(tab.game, "Short Deck")
    person.click("Range")
    assert len(tab.editor.ranges.grid.cells) == 81
    for _ in range(10):
        QTest.keyClick(tab.editor.ranges.best, Qt.Key.Key_Right)
    assert tab.rows[0].holding.fraction == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize(
    ("game", "hands", "cause"),
    [
        ("No-Limit Hold'em", ("AhKh", "AhQd"), "Player 2: Ah is dealt twice."),
        ("No-Limit Hold'em", ("AhKh", "QQ++"), "Player 2: 'QQ++' is not a hand or a range"),
        ("No-Limit Hold'em", ("AhAs", "AdAc", "AA"), "needs a card that is taken"),
        ("Short Deck", ("5h6h", ""), "Player 1: There is no 5h in the Short Deck deck."),
        ("Pot-Limit Omaha", ("QQ+", ""), "give a hand's four cards"),
        ("Crazy Pineapple", ("QQ+", ""), "so it needs a flop"),
    ],
)
def test_a_mistake_is_explained_and_leaves_no_figures(person, tab, game, hands, cause):
    figures(person, tab)
    choose(tab.game, game)
    for _ in hands[2:]:
        person.click("Add a player")
    for row, text in zip(tab.rows, hands, strict=True):
        enter(row.text, text)
    person.until(lambda: cause in tab.answer.words.text(), 3_000)
    assert {row.figure.text() for row in tab.rows} == {"–"}


def test_nine_players_and_long_work_that_is_cancelled(person, tab):
    choose(tab.game, "Crazy Pineapple")
    assert "The discard" in tab.editor.note.text()
    for _ in range(7):
        click(tab.add)
    before = figures(person, tab)
    assert [float(figure[:-1]) for figure in before] == pytest.approx([100 / 9] * 9, abs=0.3)
    person.click("Refine")
    assert tab.answer.progress.isVisible()
    person.click("Cancel")
    assert figures(person, tab) == before
    assert tab.answer.words.text().startswith("Sampled from 400,000 deals. Standard error ±0.0")
    assert whole(tab.answer)


def test_refining_cuts_the_error(person, tab):
    figures(person, tab)
    rough = tab.answer.odds.error[0]
    person.click("Refine")
    person.until(lambda: tab.answer.odds.error[0] < rough / 4)
    assert "10,000,000" in tab.answer.words.text()


def test_removing_a_player_moves_the_rest_up(person, tab):
    person.click("Add a player")
    for row, text in zip(tab.rows, ("2c2d", "AhKh", "QsQd"), strict=True):
        enter(row.text, text)
    click(tab.rows[0].dismiss)
    assert figures(person, tab) == ["46.21%", "53.79%"]


def test_icm_values_stacks_and_names_a_bad_one(person):
    page = person.visit(PageId.ICM)
    for row, stack in zip(page.icm.rows, ("5,000", "3k", "2000", ""), strict=False):
        enter(row.stack, stack)
    assert [row.value.text() for row in page.icm.rows[:4]] == ["38.39", "32.75", "28.86", ""]
    person.click("100")
    assert page.icm.rows[0].value.text() == "50.00"
    enter(page.icm.rows[1].stack, "lots")
    assert page.icm.problem.text().startswith("Player 2's stack: 'lots' is not an amount")
    assert page.icm.rows[0].value.text() == ""


def test_icm_values_the_rest_of_a_big_field_together(person):
    tab = person.visit(PageId.ICM).icm
    enter(tab.rest.stack, "176 x 1,000")
    person.click("15% paid")
    assert tab.prizes.text().count("/") == 26
    short = float(tab.rows[3].value.text())
    assert float(tab.rest.value.text()) == pytest.approx(176 * short, abs=1)
    assert 4 * short < float(tab.rows[0].value.text()) < 6 * short


def whole(row):
    return row.visibleRegion().boundingRect().height() == row.height()


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_both_players_are_whole_on_first_opening(open_window, size):
    person = open_window(size=size)
    person.visit(PageId.ODDS)
    person.until(lambda: all(map(whole, person.window.lobby.page.equity.rows)))


def test_a_new_player_is_scrolled_into_view_and_a_full_table_says_so(person, tab):
    assert "two players" in tab.rows[0].dismiss.toolTip()
    for _ in range(7):
        click(tab.add)
        person.until(lambda: whole(tab.rows[-1]))
    assert not tab.add.isEnabled() and "at most 9" in tab.add.toolTip()


def test_players_who_hold_the_same_get_the_same_figure(person, tab):
    assert figures(person, tab) == ["50.00%", "50.00%"]
    click(tab.add)
    enter(tab.rows[1].text, "AA")
    first, aces, third = figures(person, tab)
    assert first == third and float(aces[:-1]) == pytest.approx(73.4, abs=0.3)


def test_the_editor_follows_what_is_typed(tab):
    enter(tab.rows[0].text, "QQ+")
    assert tab.editor.ranges.isVisible()
    enter(tab.rows[1].text, "ah kh")
    assert tab.editor.picker.isVisible()


def test_picks_figures_and_mistakes_are_read_out(person, tab, monkeypatch):
    heard = listen(monkeypatch)
    click_slot(tab.rows[0].slots, 0)
    person.type("ahkhqsqd")
    assert heard.urgent[-1] == "Player 2: queen of spades, queen of diamonds."
    person.until(lambda: heard[-1] == "Equity. Player 1: 46.2%. Player 2: 53.8%.")
    assert tab.rows[0].text.accessibleDescription().startswith("Equity 46.21%, win")
    enter(tab.rows[1].text, "QQ++")
    person.until(lambda: "'QQ++' is not a hand" in heard[-1])
