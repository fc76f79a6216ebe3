"""The table as a blind player has it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QTableView

from feltwise.rules import events as ev
from feltwise.rules.variants import HOLDEM
from feltwise.words.cards import card_in_words, cards_in_words
from feltwise.words.hands import short_name
from tests.support.hearing import listen
from tests.support.lessons import Learner
from tests.support.replays import raked_ring, replay
from tests.support.screen_reader import Role, ScreenReader, name_of
from tests.support.seat import gives_up, rigged

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
DEAL = {"stacks": [1_000, 300, 600], "holes": "AhQh KsKd 2c7d", "board": "Kh7h2d9h3s"}


@pytest.fixture
def heard(monkeypatch):
    return listen(monkeypatch)


def hear(person, heard, words):
    """All that is said, up to the announcement that has these words."""
    person.until(lambda: words in " ".join(heard))
    return heard.take()


def read_out(person, heard, digit):
    person.press(digit, CTRL)
    return heard.urgent.pop()


def names(person):
    return [chair.name for chair in person.table.seats.chairs[1:]]


def cards_in(text):
    return {card for card in HOLDEM.deck if card_in_words(card) in text}


def test_a_whole_hand_is_played_through_the_accessibility_interface(sit, heard):
    person = sit(rigged(**DEAL), coach=False)  # which would name the outs
    reader = ScreenReader(person)
    assert hear(person, heard, "Your turn") == (
        "Hand 1. You are on the button, with 1,000. You are dealt ace of hearts, queen of hearts. "
        "Your turn. 10 to call. Pot 15."
    )
    small, big = names(person)
    assert reader.read(f"{big},") == f"{big}, big blind, stack 590, posted 10"
    assert reader.read("Your card 2") == "Your card 2: queen of hearts"

    reader.press("3 times the bet: 30")
    assert hear(person, heard, "Raise") == "Raise to 30"
    reader.press("Raise to 30")
    assert hear(person, heard, "Your turn") == (
        f"You raise to 30. {small} calls 25. {big} calls 20. Flop: king of hearts, seven of "
        f"hearts, two of diamonds. Your hand: ace high. {small} and {big} check. Your turn. "
        "Nothing to call. Pot 90."
    )
    for move in ("Check", "Check", "Bet 68"):
        hand = person.window.room.saved.hand  # the engine's own, with every card
        person.until(
            lambda hand=hand: reader.read("Board:") == f"Board: {cards_in_words(hand.board)}."
        )
        assert reader.read("Pot:") == f"Pot: {hand.pot}."
        for seat, name in enumerate((small, big, "You")):
            assert f"stack {hand.stacks[seat]}," in reader.read(f"{name},")
        told = " ".join(map(name_of, reader.walk()))
        assert cards_in(told) == {*hand.holes[2], *hand.board}
        reader.press(move)
        said = hear(person, heard, "N deals" if move == "Bet 68" else "Your turn")
        assert move == "Bet 68" or cards_in(said) == {person.hand.board[-1]}

    hand = person.screen.controller.hand_seen().hand
    [award] = [event for event in hand.events if isinstance(event, ev.Awarded)]
    assert said.endswith(
        f"You win the pot, {award.pot.chips}: flush, ace high. "
        f"You have {hand.stacks[2]:,}. N deals."
    )
    assert "two of clubs" not in said  # it was mucked
    person.until(lambda: reader.read("You,").endswith("flush, ace high, wins 294"))
    reader.press("Next hand")
    assert hear(person, heard, "Your turn").startswith("Hand 2. You are in the big blind")


def test_nothing_names_a_card_until_it_has_landed(sit, heard):
    person = sit(rigged(**DEAL), coach=False)
    person.turn()
    person.window.settings.change(remember=False, speed="fast")
    reader, in_flight = ScreenReader(person), []

    def spy(event, ms, animate=person.table.felt.animate):
        animate(event, ms)
        if isinstance(event, ev.BoardDealt):
            person.table.commentator.speak()
            in_flight.append([read_out(person, heard, "2"), *heard, *map(name_of, reader.walk())])

    person.table.felt.animate = spy
    person.play("c")
    hear(person, heard, "Flop: king of hearts")
    assert cards_in(" ".join(in_flight[0])) == set(person.chair(0).cards)
    assert read_out(person, heard, "2").startswith("Board: king of hearts")


def test_one_who_folds_at_instant_speed_hears_only_the_result(sit, heard):
    person = sit(rigged(**DEAL))
    hear(person, heard, "Your turn")
    person.press("f")
    person.until(lambda: "N deals" in " ".join(heard))
    assert len(heard) == 1
    assert heard == [f"You fold. {names(person)[0]} wins the pot, 20: three kings. N deals."]


def test_folds_in_a_row_are_said_as_one(sit, heard):
    person = sit(rigged(stacks=[500] * 6), gives_up)
    said = hear(person, heard, "Your turn")
    assert "{}, {} and {} fold. Your turn.".format(*names(person)[2:]) in said


def test_the_read_outs_are_spoken_and_shown_even_while_an_amount_is_typed(sit, heard):
    person = sit(rigged(**DEAL))
    person.turn()
    assert read_out(person, heard, "3") == (
        "Pot: 15. Calling 10 to win 15 pays off if you win more than 40% of the time."
    )
    person.play("c")
    person.turn()
    person.type("25")
    small, big = names(person)
    assert [read_out(person, heard, digit) for digit in "12345"] == [
        "You hold ace of hearts, queen of hearts: ace high, king kicker, with the nut flush draw.",
        "Board: king of hearts, seven of hearts, two of diamonds.",
        "Pot: 30. Nothing to call.",
        f"You 990, 99 big blinds, button. {small} 290, small blind. {big} 590, big blind.",
        f"Flop: king of hearts, seven of hearts, two of diamonds. {small} and {big} check. "
        "Your turn.",
    ]
    caption = person.table.felt.caption
    assert caption.isVisible() and caption.text().endswith("check. Your turn.")
    assert person.table.felt.rect().contains(caption.geometry())
    assert person.bar.sizer.box.text() == "25"


def test_an_amount_that_will_not_do_is_explained_on_enter_and_not_at_each_digit(sit, heard):
    person = sit(rigged(**DEAL))
    hear(person, heard, "Your turn")
    person.type("15")
    person.press(Key.Key_Return)
    assert hear(person, heard, "least").count("The least you may raise to is 20") == 1


def test_a_discard_is_chosen_by_its_number_or_on_the_felt(sit, heard):
    person = sit(rigged("pineapple", stacks=[500] * 2, holes="AhKd2c 9s9c3d", board="4h5h6sJdJc"))
    person.play("cc")
    said = hear(person, heard, "to discard:")
    assert said.endswith("1, ace of hearts; 2, king of diamonds; 3, two of clubs.")
    person.press("2")
    assert heard.take() == "Discard king of diamonds? Enter confirms."
    reader = ScreenReader(person)
    reader.press("Your card 3")
    reader.find("Your card 3: two of clubs, chosen")
    reader.press("Discard two of clubs")
    assert "You discard two of clubs." in hear(person, heard, "Your turn")


def test_tab_stops_once_on_the_felt_and_arrows_visit_all_that_is_on_it(sit):
    person = sit(rigged(**DEAL))
    person.turn()
    ScreenReader(person).find("Your card 1")

    def after(key, modifier=Qt.KeyboardModifier.NoModifier):
        person.press(key, modifier)
        return name_of(QAccessible.queryAccessibleInterface(person.window.focusWidget()))

    stops = [after(Key.Key_Tab) for _ in range(60)]
    round_trip = stops[stops.index("Board: no cards yet.") :]
    round_trip = round_trip[: round_trip.index("Board: no cards yet.", 1)]
    assert round_trip[1:9] == [
        "Why is 20 the minimum?",
        "The least: 20",
        "2.5 times the bet: 25",
        "3 times the bet: 30",
        "The pot: 35",
        "All-in: 1,000",
        "Amount",
        "Fold",
    ]
    assert "" not in round_trip

    ScreenReader(person).find("Board:").actionInterface().doAction("Set Focus")
    visited = [after(Key.Key_Right).split(",")[0] for _ in range(6)]
    assert visited[:4] == ["Pot: 15.", "You", *names(person)]
    assert visited[4:] == ["Your card 1: ace of hearts", "Your card 2: queen of hearts"]
    assert after(Key.Key_Tab) == "Why is 20 the minimum?"
    assert after(Key.Key_Backtab) == "Board: no cards yet."
    after(Key.Key_Right)
    person.press("c")  # the table's keys still work
    person.until(lambda: person.hand.board)


def test_every_control_of_a_tournament_has_a_name_and_the_blinds_are_announced(sit, heard):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 6))
    hear(person, heard, "Your turn")
    mute = {Role.Client, Role.Border, Role.Pane, Role.StaticText, Role.LayeredPane, Role.MenuBar}
    nameless = {node.role() for node in ScreenReader(person).walk() if not name_of(node)}
    assert nameless - mute - {Role.ScrollBar} == set()
    person.screen.controller.blind_level_reached.emit(2)
    assert hear(person, heard, "Level") == "Level 2: the blinds go up to 15 and 30."


def test_the_replayer_tells_a_step_and_sums_up_a_jump(open_window, heard, tmp_path):
    person = open_window()
    replay(person, raked_ring(tmp_path))
    assert "You are dealt ace of hearts, king of hearts." in hear(person, heard, "turn")
    person.press(Key.Key_Right)
    said = hear(person, heard, "turn").removesuffix(" Best. Raise to $3.00.")  # if it is graded yet
    assert said.endswith("folds. Your turn. $1.00 to call. Pot $1.75.")
    person.press(Key.Key_End)
    assert hear(person, heard, "win").startswith(
        "Board: king of diamonds, seven of hearts, two of clubs, nine of spades, three of "
        "diamonds. You win the pot, $34.38: pair of kings. You have $67.13."
    )


def test_a_replayed_step_that_leaves_nobody_to_act_is_told_at_fast_speed(
    open_window, heard, tmp_path
):
    person = open_window(speed="fast")
    screen = replay(person, raked_ring(tmp_path))
    screen.go(screen.replayer.stops.streets[ev.Street.TURN].number - 2)
    hear(person, heard, "to call")
    person.press(Key.Key_Right)
    assert hear(person, heard, "calls") == "<b>x</b> calls $4.25."


def test_a_lesson_s_question_is_not_answered_by_the_commentary(open_window, heard):
    person = open_window()
    Learner(person).open("best-five")
    said = hear(person, heard, "dealt") + read_out(person, heard, "1")
    view = person.window.top.table.step.view
    best = view.hand.best(view.seat)
    assert cards_in(said) >= {*view.hole, *view.hand.board}
    assert short_name(best) not in said.lower()
    assert best.name.lower() not in said.lower()


def test_an_all_in_s_chances_follow_its_cards(sit, heard):
    person = sit(rigged(stacks=[500] * 2, holes="AhAd KsKd", board="2c7d9hJc3s"))
    person.play("a")
    person.window.settings.change(remember=False, speed="normal")
    person.table.queue.seen.connect(
        lambda step: len(step.view.hand.shown) == 2 and person.table.queue.set_paused(True)
    )
    person.press("r")
    said = hear(person, heard, "To win")
    assert said.endswith(f"king of diamonds. To win: {names(person)[0]} 18%, you 82%.")


def test_a_showdown_that_instant_speed_sweeps_away_is_left_as_a_caption(sit):
    person = sit(rigged(**DEAL), wait_between_hands=False)
    person.play("cccc")
    person.until(lambda: person.hand_number == 2)
    assert person.table.felt.caption.text() == "Last hand: You win 30."


@pytest.mark.parametrize("tab", ["Hand log", "Standings"])
def test_the_table_s_keys_work_from_the_side_panel(sit, tab):
    person = sit(rigged(**DEAL))
    person.turn()
    [view] = [
        each for each in person.table.findChildren(QTableView) if each.accessibleName() == tab
    ]
    tabs = person.table.tabs
    pages = map(tabs.widget, range(tabs.count()))
    tabs.setCurrentWidget(next(page for page in pages if page.isAncestorOf(view) or page is view))
    view.setFocus()
    person.press(Key.Key_Up)
    assert view.hasFocus() and view.currentIndex().isValid()
    person.press("c")
    person.until(lambda: "You call 10" in person.log)


def test_enter_presses_the_move_that_has_the_focus(sit):
    person = sit(rigged(**DEAL))
    person.turn()
    person.bar.buttons[0].setFocus()
    person.press(Key.Key_Return)
    person.until(lambda: "You fold" in person.log)
