from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit

from feltwise.base.language import _
from feltwise.control.saving.room import Room
from feltwise.records.database.library import MAX_NOTE, Library
from feltwise.records.database.search import Search
from feltwise.records.database.sources import Source
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.registry import FORMATS, WRITERS
from feltwise.records.statistics.seats import figures
from feltwise.ui.art.canvas import text_width
from feltwise.ui.screens.history import selection
from feltwise.ui.screens.history.model import COLUMNS, ON_THE_TABLE
from feltwise.ui.screens.review.report import ReportScreen
from feltwise.ui.theme import SEMIBOLD, current_scale, font
from feltwise.ui.widgets.times import when
from feltwise.words.cards import cards_in_words
from tests.support.hearing import listen
from tests.support.languages import every_window_in
from tests.support.libraries import import_all, phh_hand
from tests.support.profiles import data_folder
from tests.support.seat import rigged
from tests.support.sittings import begin, hands_of, query, store_hands

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PLAYED = list(hands_of(begin(), 8))
NEWEST_FIRST = PLAYED[::-1]


def net(sitting):
    return sitting.hand.stacks[sitting.seat] - sitting.hand.setup.stacks[sitting.seat]


def results(person):
    return [int(text.replace("−", "-").replace(",", "")) for text in person.column("Result")]


def pick(menu, text):
    menu.setCurrentText(text)
    menu.activated.emit(menu.currentIndex())


@pytest.fixture
def person(reader):
    store_hands(data_folder(), PLAYED)
    return reader().open()


def test_with_no_hands_it_says_how_to_get_some(reader):
    person = reader().open()
    assert person.page.notice.title.text() == "No hands yet" and not person.page.export.isEnabled()
    person.click("Play a hand")
    assert person.window.lobby.page is person.window.lobby.games


@pytest.mark.parametrize(
    ("text_size", "code"), [("normal", "en"), ("larger", "en"), ("larger", "fr")]
)
def test_the_widest_date_and_every_heading_fit_the_smallest_window(
    reader, text_size, code, monkeypatch
):
    every_window_in(code, monkeypatch)
    store_hands(data_folder(), PLAYED)
    table = reader(size=(1024, 640), text_size=text_size).open().page.table
    table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    QTest.qWait(0)
    dates = (when(datetime(2028, month, 20, 20, 40, tzinfo=UTC)) for month in range(1, 13))
    widest = max(text_width(date, font(weight=SEMIBOLD)) for date in dates)
    assert (widest + 10) * current_scale() <= table.columnWidth(1)
    for place, column in list(enumerate(COLUMNS))[1:]:
        heading = text_width(_(column.heading), font(weight=SEMIBOLD))
        assert (heading + 10) * current_scale() <= table.columnWidth(place), column.heading


def test_end_and_home_go_to_the_last_hand_and_the_first(person):
    person.press(Key.Key_End)
    assert person.page.table.chosen_rows == [range(7, 8)]
    person.press(Key.Key_Home, Modifier.ShiftModifier)
    assert person.page.table.chosen_rows == [range(8)]


def test_hands_are_listed_newest_first_and_sorted_by_a_click(person):
    assert results(person) == list(map(net, NEWEST_FIRST))
    headings = person.page.table.horizontalHeader()
    for descending in (True, False):
        at = QPoint(headings.sectionViewportPosition(9) + 20, 8)
        QTest.mouseClick(headings.viewport(), Qt.MouseButton.LeftButton, pos=at)
        person.settle()
        assert results(person) == sorted(map(net, PLAYED), reverse=descending)


def test_filters_narrow_the_list_and_say_when_nothing_is_left(person):
    page = person.page
    pick(page.filters.result, "Lost")
    person.settle()
    assert results(person) == [chips for chips in map(net, NEWEST_FIRST) if chips < 0] != []
    person.click("★")
    person.settle()
    assert page.notice.title.text() == "No hand matches"
    QTest.keyClicks(page.filters.cards, "AX")
    person.until(lambda: page.notice.title.text() == "Those are not cards")
    person.click("Clear the filters")
    person.settle()
    assert page.count.text() == "8 hands"


def test_bookmarks_are_set_by_the_star_or_the_key_and_filtered(person):
    person.click_cell(1, column=0)
    person.click_cell(3)
    person.click_cell(4, modifier=Modifier.ShiftModifier)
    person.press("b")
    assert "".join(person.column("★")) == "☆★☆★★☆☆☆"
    person.click("★")
    person.settle()
    assert results(person) == [net(NEWEST_FIRST[place]) for place in (1, 3, 4)]


def test_a_note_stays_plain_text_and_one_too_long_is_not_lost(person):
    note = "<b>x</b> & =1+1"
    person.click_cell(2)
    person.click("Note…")
    editor = person.dialog.findChild(QPlainTextEdit)
    editor.setPlainText("x" * (MAX_NOTE + 1))
    person.click("Save")
    assert "at most 10,000" in person.words
    editor.setPlainText(note)
    person.answer("Save")
    tip = QTextDocument()
    tip.setHtml(person.page.hands.index(2, 0).data(Qt.ItemDataRole.ToolTipRole))
    assert tip.toPlainText().endswith(note) and person.page.status.text() == note
    QTest.keyClicks(person.page.filters.text, "<B>")
    person.until(lambda: results(person) == [net(NEWEST_FIRST[2])])


@pytest.mark.parametrize("at_once", [1_000, 1], ids=["few", "many"])
def test_deleting_asks_first_and_keeps_the_place(person, monkeypatch, at_once):
    monkeypatch.setattr(selection, "_AT_ONCE", at_once)
    person.click_cell(2)
    person.click_cell(5, modifier=Modifier.ControlModifier)
    person.press(Key.Key_Delete)
    assert person.dialog.windowTitle() == "Delete 2 hands?"
    person.answer("Cancel")
    assert len(Library(data_folder()).find(Search())) == 8
    person.click("Delete…")
    person.answer("Delete")
    person.until(lambda: person.page.count.text() == "6 hands")
    assert results(person) == [net(s) for n, s in enumerate(NEWEST_FIRST) if n not in (2, 5)]
    assert person.page.table.chosen_rows == [range(2, 3)]


@pytest.mark.parametrize(
    ("keys", "opening"),
    [(Modifier.NoModifier, "variant"), (Modifier.ShiftModifier, "PokerStars")],
)
def test_a_copied_hand_reads_back(person, tmp_path, keys, opening):
    person.click_cell(3)
    person.press("c", Modifier.ControlModifier | keys)
    text = QGuiApplication.clipboard().text()
    (tmp_path / "pasted").write_text(text, "utf-8")
    [record] = HandFiles([tmp_path / "pasted"])
    assert text.startswith(opening) and record.stacks == NEWEST_FIRST[3].hand.stacks


def test_a_new_row_in_the_registry_is_enough_to_copy_in_its_format(reader, monkeypatch):
    new = replace(FORMATS["phh"], name="Names", write=lambda record, _place: record.players[0])
    monkeypatch.setitem(FORMATS, "names", new)
    monkeypatch.setitem(WRITERS, "names", new.write)
    store_hands(data_folder(), PLAYED)
    person = reader().open()
    person.click_cell(0)
    [copy] = [each for each in person.page.table.actions() if each.text() == "Copy as Names"]
    copy.trigger()
    assert QGuiApplication.clipboard().text() == PLAYED[-1].game.table.seated[0].name
    person.click_cell(1, modifier=Modifier.ShiftModifier)
    assert not copy.isEnabled()


def test_the_replayer_pages_through_the_list_past_a_damaged_hand(person):
    query(data_folder(), "UPDATE hands SET actions = 'nonsense' WHERE number = 6")
    person.click_cell(1)
    person.press(Key.Key_Return)
    screen = person.window.top
    assert screen.replayer.record.hand == NEWEST_FIRST[1].hand
    person.press("n")
    assert screen.table.overlay.title.text() == "This hand cannot be shown"
    person.press("n")
    assert screen.replayer.record.deck == NEWEST_FIRST[3].deck and not screen.table.overlay
    person.press(Key.Key_Escape)
    person.settle()
    assert person.page.table.chosen_rows == [range(3, 4)]


def test_review_opens_on_the_listed_hands(person):
    person.click("Review all")
    assert isinstance(person.window.top, ReportScreen)


def test_a_hand_is_not_given_away_before_the_table_has_shown_its_end(reader):
    person = reader(room=Room.open(data_folder()), speed="normal")
    sitting = rigged(stacks=[1000, 2000], holes="AsAd KsKd", board="2h7c9dJc3s")
    person.window.room.buy_in(sitting)
    person.window.open_table(sitting)
    person.turn()
    person.type("ar")
    person.until(lambda: person.hand.shown)
    person.open()
    assert [person.column(name) for name in ("Board", "Pot", "Result")] == [
        [ON_THE_TABLE],
        [""],
        ["–"],
    ]
    pick(person.page.filters.result, "Won")
    person.settle()
    assert not person.page.hands.ids

    person.window.settings.change(speed="instant", remember=False)
    person.window.resume()
    person.hand_end()
    assert person.open().column("Result") == ["+1,000"]


def test_the_keys_alone_sort(person, monkeypatch):
    heard, page = listen(monkeypatch), person.page
    menu = page.sort.menu()
    menu.popup(QPoint())
    for key in (Key.Key_Up, Key.Key_Return):
        QTest.keyClick(menu, key)
    person.settle()
    assert results(person) == sorted(map(net, PLAYED), reverse=True)
    assert heard.take() == "8 hands, sorted by Result, descending."


@pytest.mark.parametrize("enter", [Key.Key_Return, Key.Key_Enter])
def test_the_keys_alone_write_a_note_and_find_it(person, monkeypatch, enter):
    heard = listen(monkeypatch)
    person.press("e")
    QTest.keyClicks(editor := person.dialog.findChild(QPlainTextEdit), "too loose")
    person.until(person.dialog.isActiveWindow)
    QTest.keyClick(editor, enter, Modifier.ControlModifier)
    assert not person.dialog
    with person.qtbot.waitActive(person.window):
        person.window.activateWindow()
    person.press("f", Modifier.ControlModifier)
    person.type("loose")
    person.until(lambda: "1 hand found" in " ".join(heard))
    person.press(Key.Key_Return)
    person.press("b")
    assert heard.urgent == ["Bookmarked."]


def test_a_row_is_read_out_whole_with_its_cards_in_words(person):
    page, best = person.page, NEWEST_FIRST[0]
    page.library.set_note(page.hands.ids[0], "Why?")
    page.hands.read_again()
    said = page.hands.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    dealt = next(step.holes for step in best.steps if all(step.holes))[best.seat]
    assert f"Cards: {cards_in_words(dealt)}." in said and "Stakes: 5 and 10." in said
    assert said.endswith("Note: Why?")


def test_a_seat_s_tag_is_spelt_out_on_hover_and_to_a_voice(person):
    place, role = person.column("Position").index("BTN"), Qt.ItemDataRole
    first = person.page.hands.index(place, 0)
    assert "Position: Button<" in first.data(role.ToolTipRole)
    assert "Position: Button." in first.data(role.AccessibleTextRole)


def test_what_is_marked_in_the_replayer_shows_in_the_list(person):
    person.press(Key.Key_Return)
    marks = person.window.top.marks
    person.press("n")
    person.press("b")
    person.press("e")
    QTest.keyClicks(person.dialog.findChild(QPlainTextEdit), "<b>thin</b>")
    person.answer("Save")
    assert marks.star.isChecked() and marks.note.isVisible() and marks.note.text() == "<b>thin</b>"
    person.press("p")
    assert not marks.star.isChecked() and not marks.note.isVisible()
    person.press(Key.Key_Escape)
    person.settle()
    rows = map(person.page.hands.row, range(3))
    assert [(row.bookmarked, row.note) for row in rows] == [(0, ""), (1, "<b>thin</b>"), (0, "")]


def test_each_variant_of_imported_tournament_is_a_game_of_its_own(reader):
    omaha = {"variant": "PO", "holes": "AsAhKsKh 2d2c3d3c"}
    hands = [phh_hand(1, _tournament="A"), phh_hand(2, _tournament="B", **omaha), phh_hand(3)]
    import_all(data_folder(), hands)
    person = reader().open()
    menu = person.page.filters.game
    games = ["All games", "No-Limit Hold'em", "Hold'em tournament", "Omaha tournament"]
    person.until(lambda: list(map(menu.itemText, range(menu.count()))) == games)
    pick(menu, "Omaha tournament")
    person.settle()
    assert person.column("Game") == ["Omaha tournament"]
    played = figures(data_folder(), Source("", "tournament"), "Ann")
    assert [played.total(game).hands for game in played.games] == [1, 1]


def test_a_hand_that_was_run_twice_has_both_boards(reader):
    runs = "d db 2c7d9h, d db Jc, d db 3h, d db Kh8c4d, d db 5s, d db 2h"
    import_all(data_folder(), [phh_hand(1, f"p2 cbr 100, p1 cc, p1 sm -, p2 sm -, {runs}")])
    person, boards = reader().open(), "2♣ 7♦ 9♥ J♣ 3♥, and then K♥ 8♣ 4♦ 5♠ 2♥"
    assert person.column("Board") == [boards]
    assert f"Run twice: {boards}" in person.page.hands.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_huge_amounts_are_shortened_in_the_list_and_whole_in_its_tip(reader):
    blinds = {"blinds_or_straddles": [1_234_567_890, 2 * 10**9], "min_bet": 2 * 10**9}
    hand = phh_hand(1, starting_stacks=[10**11] * 2, _hero=1, **blinds)
    import_all(data_folder(), [hand])
    person = reader().open()
    assert person.column("Stakes") + person.column("Result") == ["1.234B / 2B", "+1.234B"]
    tip = person.page.hands.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "Result: +1,234,567,890" in tip


def test_the_commonest_game_fits_on_one_line_in_the_smallest_window(reader):
    store_hands(data_folder(), list(hands_of(begin(), 20)))  # enough for a scroll bar
    person = reader(size=(1024, 640)).open()
    name, place = person.column("Game")[0], [each.heading for each in COLUMNS].index("Game")
    room = person.page.table.columnWidth(place) - 2 * 5  # less its padding
    assert name == "No-Limit Hold'em" and text_width(name, font(weight=SEMIBOLD)) <= room


def test_words_that_just_fail_to_fit_go_on_two_lines_and_are_not_cut(reader, monkeypatch):
    store_hands(data_folder(), PLAYED[:1])
    table, cut = reader(size=(1600, 980)).open().page.table, []

    def write_within(_painter, box, text, letters, *_rest):
        if "Hold'em" in text:
            cut.append(text_width(text, letters) > box.width())

    monkeypatch.setattr("feltwise.ui.screens.history.table.write_within", write_within)
    table.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
    words = round(text_width("No-Limit Hold'em", font(weight=SEMIBOLD)) * current_scale())
    for width in range(words, words + 24):
        table.setColumnWidth(2, width)
        table.viewport().grab(table.visualRect(table.model().index(0, 2)))
    assert len(cut) >= 24 and not any(cut)
