import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from feltwise.control.routes import PageId
from feltwise.control.saving.room import Room
from feltwise.game.habits import Stat
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.statistics.hands import ResultSeries
from feltwise.rules.positions import Position
from feltwise.ui.panels.winnings.curves import Curves
from feltwise.ui.screens.statistics import asking, tournaments_tab
from feltwise.ui.theme import colour
from tests.support.hearing import listen
from tests.support.libraries import ACES_CRACKED, import_all, phh_hand, write_hands
from tests.support.profiles import data_folder
from tests.support.seat import gives_up, rigged
from tests.support.sittings import begin, calling, hands_of, store_hands

_LOST = {"holes": "7c2d AsAh 7d2c 8c3d 8d3c 7h2s", "board": "KdQc9h5s4h"}


@pytest.fixture
def open_page(open_window):
    def opened(**options):
        person = open_window(**options)
        person.review("Statistics")
        return person, person.window.lobby.page

    return opened


def drawn(person, page):
    person.until(lambda: page.hands.winnings.curves)
    return page.hands


def choose(person, menu, text):
    tab = person.window.lobby.page.hands
    before, index = tab.answer, menu.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert index > menu.currentIndex()
    while menu.currentIndex() < index:
        QTest.keyClick(menu, Qt.Key.Key_Down)
    person.until(lambda: tab.answer is not before and tab.winnings.curves)


def graphed(tab):
    return [[total for _hands, total in line] for line in tab.winnings.graph.lines]


def test_with_no_hands_it_leads_to_a_game_and_draws_no_graph(open_page):
    person, page = open_page()
    person.until(lambda: page.notice.title.text() == "No hands yet")
    person.until(lambda: "No finishes yet" in page.tournaments.notice.title.text())
    assert not page.hands.winnings.graph.lines
    person.click("Play a hand")
    assert person.window.lobby.page is person.window.lobby.games


def test_a_hand_just_played_is_counted_on_coming_back(open_page):
    person, page = open_page(policy=gives_up, room=Room.open(data_folder()))
    person.window.open_table(rigged(stacks=[1_000] * 3))
    person.play("r")
    person.hand_end()
    person.window.routes.page.emit(PageId.STATISTICS)
    tab = drawn(person, page)
    assert (tab.hands.value.text(), tab.won.value.text()) == ("1", "+15")
    assert tab.rate.value.text() == "+150 ± ?"
    assert tab.rate.accessibleName().endswith(": +150, bb/100")
    assert "nearly all luck" in tab.verdict.text()
    assert tab.by_position.rows == [("BTN", "1", "+15", "+150 ± ?", "0", "+15")]
    assert tab.by_position.accessibleDescription().startswith("Button: ")
    tips = {each.text(): each.toolTip() for each in tab.by_position.findChildren(QLabel)}
    assert tips["BTN"] == "Button"
    page.tabs.setCurrentWidget(page.habits)
    [(position, vpip, *_, showdowns_won)] = page.habits.content.by_position.rows
    assert (position, vpip[:6], showdowns_won) == ("BTN", "100% (", "–")


def test_it_opens_on_what_was_played_most_and_not_on_what_was_watched(open_page):
    cash = list(hands_of(begin(seats=2), 4))
    tournament = list(
        hands_of(rigged("sit-and-go", stacks=[20, *[1_500] * 5], **_LOST), 8, calling)
    )
    assert [each.seat is None for each in tournament] == [False] + [True] * 7
    store_hands(data_folder(), [*cash, *tournament])
    tab = drawn(*open_page(room=Room.open(data_folder())))
    assert tab.player.currentText() == "You · 4 hands"


def test_a_hand_whose_end_has_not_been_shown_is_not_given_away(open_page):
    room, deal = Room.open(data_folder()), begin()
    room.buy_in(deal)
    for sitting in hands_of(deal, 2):
        room.keep(sitting, lambda: None)
    room.close()
    assert room.unseen and len(Library(data_folder()).find(Search())) == 2
    person, page = open_page(room=room)
    tab = drawn(person, page)
    assert (tab.hands.value.text(), tab.winnings.curves.hands) == ("1", 1)


def test_an_import_shows_at_once(open_page):
    person, page = open_page()
    person.until(lambda: page.notice.title.text())
    import_all(data_folder(), [phh_hand(1)])
    person.window.room.hands_changed.emit()
    assert drawn(person, page).isVisible()


def test_a_choice_that_has_no_hands_leaves_no_earlier_amount_by_the_graph(open_page):
    omaha = phh_hand(2, holes="AsAhKsKh QdQcJdJc", variant="PO", players=["Bob", "Ann"])
    import_all(data_folder(), [phh_hand(1), omaha])
    person, page = open_page()
    tab = drawn(person, page)
    choose(person, tab.game, "No-Limit Hold'em")
    assert tab.winnings.parts[1].text().endswith("Without showdown +1")
    choose(person, tab.position, "BTN")
    assert tab.hands.value.text() == "0"
    assert tab.winnings.parts[1].text().endswith("Without showdown 0")


def test_any_player_source_and_position_may_be_chosen(open_page):
    names = {"players": ["<b>x</b>", "=1+1"]}
    hands = [phh_hand(1, ACES_CRACKED, **names), phh_hand(2, **names)]
    hands += [phh_hand(3, players=["=1+1", "Zed"]), phh_hand(4, currency="EUR")]
    import_all(data_folder(), hands)
    person, page = open_page()
    tab = drawn(person, page)
    assert (tab.player.currentText(), tab.won.value.text()) == ("=1+1 · 3 hands", "+100")
    choose(person, tab.position, "Big blind")
    assert (tab.hands.value.text(), tab.won.value.text()) == ("1", "+1")
    choose(person, tab.player, "<b>x</b>")
    assert tab.won.detail.text() == "+63.51 adjusted"
    assert graphed(tab)[0] == [0, -100, -99]
    assert graphed(tab)[1] == pytest.approx([0, 62.51, 63.51])
    person.tick(tab.winnings.big_blinds)
    assert drawn(person, page).winnings.won.text().endswith("Net −49.5 BB")
    choose(person, tab.source, "Imported · EUR")
    assert (tab.player.currentText(), tab.won.value.text()) == ("Ann · 1 hand", "+€1.00")
    formats = {label.textFormat() for label in page.findChildren(QLabel)}
    assert formats == {Qt.TextFormat.PlainText}


def test_a_player_who_is_not_in_the_menu_is_found_by_name(open_page, monkeypatch):
    monkeypatch.setattr(asking, "MOST_PLAYERS", 2)
    import_all(data_folder(), [phh_hand(1), phh_hand(2), phh_hand(3, players=["Ann", "Zoë"])])
    person, page = open_page()
    tab = drawn(person, page)
    assert tab.player.count() == 2 and tab.name.isVisible()
    QTest.keyClicks(tab.name, "zo")
    person.until(lambda: tab.player.currentText() == "Zoë · 1 hand")
    QTest.keyClicks(tab.name, "x")
    person.until(lambda: tab.name.property("wrong"))


def test_pointing_at_the_graph_reads_it_off(open_page):
    import_all(data_folder(), [phh_hand(n) for n in range(120)])
    person, page = open_page()
    tab = drawn(person, page)
    assert tab.rate.value.text() == "+50.0 ± 0.0"
    assert "points to winning play" in tab.verdict.text()
    graph = tab.winnings.graph
    person.until(lambda: graph.isVisible() and graph.width() > 700)
    assert graph.grab().toImage().pixelColor(graph.place_of(30, 30).toPoint()).green() > 150
    QTest.mouseMove(graph, graph.place_of(30, 50).toPoint())
    person.until(lambda: tab.winnings.after.text() == "after 30 hands")
    assert tab.winnings.won.text().endswith("Net +30")
    assert not tab.body.horizontalScrollBar().isVisible()


def test_the_first_versions_hands_appear(open_page):
    data_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[3] / "records" / "version-1.db", data_folder() / DATABASE)
    person, page = open_page()
    person.until(lambda: page.hands.answer)
    assert len(drawn(person, page).by_game.rows) > 1
    assert page.hands.source.count() == 2


def test_a_tournament_for_unknown_money_is_not_shown_as_lost(open_page):
    finish = {"player": 1, "place": 1}
    import_all(data_folder(), [phh_hand(1, _hero=1, _tournament="T", _finishes=[finish])])
    person, page = open_page()
    tab = page.tournaments
    person.until(lambda: tab.careers)
    assert [tile.value.text() for tile in (tab.played, tab.profit, tab.cashes)] == ["1", "–", "–"]


def test_tournaments_give_the_return_and_the_finishes(open_page):
    finishes = [{"place": 1, "prize": 45}, {"place": 4}, {"place": 77}]
    usual = {"_hero": 1, "_buy_in": 10, "_prize_currency": "USD"}
    import_all(
        data_folder(),
        [
            phh_hand(n, _tournament=f"T{n}", _finishes=[{"player": 1, **finish}], **usual)
            for n, finish in enumerate(finishes)
        ],
    )
    person, page = open_page()
    tab = page.tournaments
    person.until(lambda: tab.careers)
    assert (tab.profit.value.text(), tab.roi.value.text()) == ("+$15.00", "+50% ± ?")
    assert [bar.value() for _, bar, _ in tab.places] == [1, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert "nearly all luck" in tab.note.text()


def test_tournaments_that_can_no_longer_be_read_give_way_to_the_cause(open_page, monkeypatch):
    finish = [{"player": 1, "place": 2}]
    import_all(data_folder(), [phh_hand(1, _tournament="T", _finishes=finish, _hero=1)])
    person, page = open_page()
    page.tabs.setCurrentWidget(tab := page.tournaments)
    person.until(lambda: tab.played.isVisible())
    monkeypatch.setattr(tournaments_tab, "careers", lambda folder: 1 / 0)
    tab.refresh()
    person.until(lambda: tab.notice.isVisible())
    assert tab.notice.title.text() == "Your finishes cannot be read" and not tab.played.isVisible()


def test_a_database_that_cannot_be_read_is_explained(open_page):
    data_folder().mkdir(parents=True)
    (data_folder() / DATABASE).write_text("dear diary" * 99)
    person, page = open_page()
    person.until(lambda: "cannot be" in page.notice.title.text())
    assert "not a database" in page.notice.why.text()


def test_a_long_line_keeps_its_ends_and_its_extremes():
    nets = [100] * 50_001
    nets[777:779], nets[30_000:30_002] = [10**7, -(10**7)], [-(10**8), 10**8]
    curves = Curves.of(ResultSeries(nets, nets, nets), in_big_blinds=False)
    hands, totals = curves.outline(curves.won)
    assert len(hands) < 1_000 and {0, 778, 30_001, 50_001} <= set(hands)
    assert (totals.min(), totals.max()) == (curves.won.min(), curves.won.max())


def test_launch_loads_no_numpy():
    modules = "feltwise.ui.shell.application, feltwise.ui.screens.statistics.page"
    loaded = f"import sys, {modules}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", loaded], text=True).split()
    assert "PySide6" in modules and "numpy" not in modules


def test_the_keys_reach_every_figure_and_read_the_graph_off(open_page, monkeypatch):
    import_all(data_folder(), [phh_hand(n) for n in range(40)])
    person, page = open_page()
    tab, heard, reached = drawn(person, page), listen(monkeypatch), []
    person.until(tab.winnings.graph.isVisible)
    tab.position.setFocus()
    for _ in range(10):
        person.press(Qt.Key.Key_Tab)
        reached.append(person.window.focusWidget())
    graph = tab.winnings.graph
    assert reached[1].accessibleName() == "Net: +40, +40 adjusted" and reached[5] is graph
    assert reached[-2].accessibleDescription() == (
        "Big blind: Hands 40, Net +40, bb/100 +50, At showdown 0, Without showdown +40."
    )
    assert "Highest: +40, after 40 hands. Lowest: 0" in graph.accessibleDescription()
    graph.setFocus()
    person.press(Qt.Key.Key_Left)
    person.press(Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert heard.urgent[-1] == (
        "After 37 hands: Net +37. All-in adjusted +37. At showdown 0. Without showdown +37."
    )
    usual = colour("line").rgb()
    person.window.settings.change(high_contrast=True)
    picture = graph.grab().toImage()
    inks = {picture.pixel(x, y) for x in range(100, 200) for y in range(picture.height())}
    assert colour("line").rgb() in inks and usual not in inks


def turn_to(person, page, tab):
    person.until(lambda: page.asker.answer)
    bar = page.tabs.tabBar()
    middle = bar.tabRect(page.tabs.indexOf(tab)).center()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=middle)
    person.until(lambda: tab.content.answer is page.asker.answer)
    return tab.content


def three_betting(times, chances, first=0, stack=200):
    """Ann, in the big blind, re-raises so many of Bob's opens, and calls the rest."""
    plays = ["p2 cbr 6, p1 cbr 20, p2 f"] * times
    plays += ["p2 cbr 6, p1 cc, d db 2c3d9h, p1 cc, p2 cbr 8, p1 f"] * (chances - times)
    fields = {"holes": "7h2s KdKc", "_hero": 1, "starting_stacks": [stack] * 2}
    return [phh_hand(n, actions, **fields) for n, actions in enumerate(plays, first)]


def test_a_wild_three_bet_draws_a_comment_in_words(open_page):
    import_all(data_folder(), three_betting(59, 100))
    person, page = open_page()
    tab = turn_to(person, page, page.habits)
    row = tab.rows[Stat.THREE_BET]
    assert (row.value.text(), row.counts.text()) == ("59%", "59 of 100")
    assert row.standing.text() == "▲ Too high" and row.comment.isVisible()
    assert row.accessibleName().endswith(f"Sound play: {row.sound.text()}. Too high")
    assert "3-bet" in tab.gist.text().partition("Too low")[0]
    assert "flagged" in page.tabs.tabText(page.tabs.currentIndex())
    assert tab.by_position.rows[0][3].startswith("▲ 59% (")
    assert tab.rows[Stat.FOUR_BET].counts.text() == "No chance yet"
    assert not tab.opens[Position.BUTTON].isVisible() and not tab.every_hand.isVisible()
    assert not tab.body.horizontalScrollBar().isVisible()

    QTest.keyClick(tab.player, Qt.Key.Key_Down)
    person.until(tab.opens[Position.BUTTON].isVisible)
    assert tab.opens[Position.BUTTON].counts.text() == "100 of 100"


def test_the_same_share_of_a_few_hands_draws_none(open_page):
    import_all(data_folder(), three_betting(3, 5))
    person, page = open_page()
    tab = turn_to(person, page, page.habits)
    assert tab.rows[Stat.THREE_BET].standing.text() == "Too few to say"
    assert tab.title.text() == "Nothing stands out in 5 hands"
    assert page.tabs.tabText(page.tabs.currentIndex()) == "Habits"


def test_short_stacks_are_left_out_of_the_comparison_and_may_be_counted_without_it(open_page):
    import_all(data_folder(), [*three_betting(0, 2), *three_betting(30, 30, first=2, stack=24)])
    person, page = open_page()
    tab = turn_to(person, page, page.habits)
    row = tab.rows[Stat.THREE_BET]
    assert row.counts.text() == "0 of 2" and row.sound.text() != "–"
    assert tab.left_out.text().startswith("30 hands cannot be compared.")
    person.tick(tab.every_hand)
    assert (row.counts.text(), row.sound.text(), row.standing.text()) == ("30 of 32", "–", "")


def test_the_grid_tells_of_each_hand_by_the_keys(open_page, monkeypatch):
    import_all(data_folder(), three_betting(20, 30))
    person, page = open_page()
    tab, heard = turn_to(person, page, page.starting_hands), listen(monkeypatch)
    person.until(lambda: "▲ Played too often: 72o." in tab.gist.text())
    tab.grid.setFocus()
    person.press(Qt.Key.Key_Up)
    assert heard.urgent[-1] == "A2o: never dealt."
    for _ in range(7):
        person.press(Qt.Key.Key_Right)
    assert "dealt 30 times" in heard.urgent[-1] and "Played 100%, raised 67%" in heard.urgent[-1]
    pictures = [tab.grid.grab().toImage()]
    for _ in range(tab.view.count() - 1):
        QTest.keyClick(tab.view, Qt.Key.Key_Down)
        pictures.append(tab.grid.grab().toImage())
        assert pictures[-1] not in pictures[:-1]


def test_winnings_are_parted_by_the_showdown(open_page):
    import_all(data_folder(), [phh_hand(1, ACES_CRACKED), phh_hand(2), phh_hand(3)])
    tab = drawn(*open_page())
    assert (tab.at_showdown.value.text(), tab.without.value.text()) == ("−100", "+2")
    assert "Sound play against itself" in tab.without.detail.text()
    lines = graphed(tab)[2:]
    assert lines == [[0, -100, -100, -100], [0, 0, 1, 2]]


@pytest.mark.parametrize(("sound", "said"), [(18, "skipped 2 of these 20 hands (10%)"), (120, "")])
def test_it_says_when_imports_skipped_enough_to_bias_it(sound, said, open_page, tmp_path):
    hands = [phh_hand(n, "p2 f" if n < sound else "p1 f") for n in range(sound + 2)]
    import_hands(data_folder(), [write_hands(tmp_path / "some.phhs", hands)])
    tab = drawn(*open_page())
    assert said in tab.bias.text() and tab.bias.isVisible() == bool(said)


def test_an_earlier_versions_hands_gain_the_new_figures_as_it_opens(open_page):
    data_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[3] / "records" / "version-2.db", data_folder() / DATABASE)
    person, page = open_page()
    person.until(lambda: page.asker.answer and page.asker.answer.figures.comparable.cells)
    assert not Library(data_folder()).outdated()
