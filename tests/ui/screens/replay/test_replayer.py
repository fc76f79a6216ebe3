import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from feltwise.control.play.controller import Pause
from feltwise.control.saving.room import Room
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.rules import events as ev
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.ui.screens.replay import screen as replayer
from feltwise.ui.screens.replay.screen import ReplayScreen
from tests.support.profiles import data_folder
from tests.support.replays import RING, lines, raked_ring, read, replay
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling

Key = Qt.Key
VILLAIN = 6  # the chair of the small blind, who holds queens


def chair(screen, number):
    return screen.table.seats.chairs[number]


def said(screen):
    return screen.transport.latest.text(), screen.transport.coming.text()


@pytest.fixture
def ring(open_window, tmp_path):
    person = open_window()
    return person, replay(person, raked_ring(tmp_path))


def test_keys_and_buttons_step_and_jump_in_the_hand_s_own_money(ring):
    person, screen = ring
    assert lines(screen.table.log)[0] == "Hand · $0.25 / $0.50 / $1.00"
    assert "a: b [c] posts the straddle, $1.00" in lines(screen.table.log)
    person.press(Key.Key_Right)
    assert said(screen)[1] == "You may fold, call $1.00, or raise to between $1.50 and $50.00."
    person.click("Forward")
    assert said(screen)[0] == lines(screen.table.log)[-1] == "You raise to $3.00"
    person.press(Key.Key_Left)
    assert lines(screen.table.log)[-1] == "Ünï čödé 名前 folds"
    person.click("Turn")
    assert screen.table.step.view.hand.board == parse_cards("Kd7h2c9s")
    person.press("2")
    assert said(screen)[0] == "Flop: K♦ 7♥ 2♣"
    assert [mark.isChecked() for mark in screen.transport.marks] == [0, 1, 0, 0, 0]
    person.press(Key.Key_End)
    assert said(screen) == ("You win $34.38.", "You end the hand $17.13 up. The rake was $1.62.")
    assert (chair(screen, 0).won, chair(screen, 0).stack) == (3438, 6713)
    person.press(Key.Key_Escape)
    assert person.window.top is person.window.lobby


def test_the_scrubber_follows_the_mouse(ring):
    _, screen = ring
    scrubber, left = screen.transport.scrubber, Qt.MouseButton.LeftButton
    QTest.mousePress(scrubber, left, pos=QPoint(scrubber.width() - 1, 8))
    assert screen.table.step.view.hand.over
    QTest.mouseMove(scrubber, QPoint(0, 8))
    QTest.mouseRelease(scrubber, left, pos=QPoint(0, 8))
    assert screen.stop == 0 and screen.table.step.view.hand.pot == 175


def test_it_plays_to_the_end_and_then_from_the_start_again(ring, monkeypatch):
    person, screen = ring
    monkeypatch.setattr(replayer, "REST_MS", 1)
    person.press("4")
    person.press(Key.Key_Space)
    person.until(lambda: screen.table.step.view.hand.over)
    assert not screen.playing
    person.click("Play")
    assert screen.playing and screen.stop == 0
    person.click("Pause")
    person.qtbot.wait(30)
    assert screen.stop == 0


def test_stepping_back_in_mid_flight_leaves_the_truth(open_window, tmp_path):
    person = open_window(speed="normal")
    screen = replay(person, raked_ring(tmp_path))
    person.press("2")
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Left):
        person.press(key)
    assert screen.table.queue.idle and screen.table.step.view.hand.board == ()
    assert lines(screen.table.log)[-1] == said(screen)[0] == "a: b [c] folds"


def test_revealing_turns_up_the_known_cards_and_gives_their_chances(ring):
    person, screen = ring
    person.press("3")
    assert chair(screen, VILLAIN).cards == (UNKNOWN, UNKNOWN) and chair(screen, 0).chance is None
    person.click("Reveal cards")
    assert chair(screen, VILLAIN).cards == parse_cards("QsQc")
    person.until(lambda: chair(screen, VILLAIN).chance)
    assert chair(screen, VILLAIN).chance == pytest.approx(2 / 44)  # two queens are left
    person.press("1")
    assert chair(screen, VILLAIN).chance is None  # eight hands are unknown
    person.press("u")
    assert chair(screen, VILLAIN).cards == (UNKNOWN, UNKNOWN)


def test_a_hand_with_no_hero_that_stops_early_says_so(open_window, tmp_path):
    person = open_window()
    screen = replay(person, read(tmp_path, RING[: RING.index('"p1 cc", "p5 cbr 4.25"')] + "]"))
    assert chair(screen, 4).cards == parse_cards("AhKh")
    person.press(Key.Key_Right)
    person.until(lambda: "Hero may fold" in " ".join(e.text for e in screen.coach.explanations))
    assert any("Calling 1.00 to win 1.75" in each.text for each in screen.coach.explanations)
    person.press(Key.Key_End)
    assert said(screen)[1].startswith("The record stops here. <b>x</b> may check, or bet between")
    assert [mark.isEnabled() for mark in screen.transport.marks] == [1, 1, 0, 0, 1]


def test_it_opens_at_a_given_decision(open_window, tmp_path):
    record = raked_ring(tmp_path)
    bet = record.hand.events.index(ev.Acted(4, ev.Move.BET, 425, 425))
    hand = replay(open_window(), record, bet).table.step.view.hand
    assert (hand.to_act, len(hand.board), hand.pot) == (4, 3, 750)


def only_limps(view, style, luck):
    return (calling if view.hand.betting.bet == 10 else gives_up)(view, style, luck)


def test_p_at_the_table_pauses_the_game_and_shows_the_whole_deal(sit):
    sitting = rigged(stacks=[1000] * 3, holes="7c2d AsAd KsKd", board="2h3h4h5h6h")
    person = sit(sitting, only_limps)
    person.turn()
    person.press("p")
    assert person.window.top is person.screen
    person.play("r")
    person.hand_end()
    person.press("n")
    person.until(lambda: person.hand_number == 2)
    person.turn()
    asked = person.table.turn.prompt
    person.press("p")
    screen = person.window.top
    assert isinstance(screen, ReplayScreen) and Pause.AWAY in person.screen.controller.pauses
    person.press(Key.Key_End)
    assert chair(screen, 1).cards == ()
    person.press("u")
    assert chair(screen, 1).cards == parse_cards("AsAd") and not chair(screen, 1).in_hand
    first, order = sitting.game.table.seated[0].name, lines(screen.deck.lines)
    assert (order[0], order[5]) == (f"1. A♠ to {first}", "6. 2♦ to You")
    assert order[6].endswith(" burn") and (order[7], order[13]) == ("8. 2♥ flop", "14. 6♥ river")
    assert parse_cards(order[-1]) == sitting.deck[14:]
    person.press(Key.Key_Escape)
    assert person.window.top is person.screen and not person.screen.controller.pauses
    assert person.table.turn.prompt is asked


def test_the_hand_just_played_can_be_bookmarked_from_the_table(sit):
    person = sit(rigged(stacks=[1_000] * 3), gives_up, room=Room.open(data_folder()))
    person.play("r")
    person.hand_end()
    person.until(lambda: "Next hand" in person.offers)
    person.type("pb")
    (library := Library(data_folder())).catch_up()
    assert len(library.find(Search(bookmarked=True))) == 1


def test_a_hand_that_is_not_stored_cannot_be_marked_and_says_why(ring):
    person, screen = ring
    assert not screen.marks.star.isEnabled()
    person.press("b")
    assert person.dialog.windowTitle() == "This hand is not stored"


def test_with_larger_text_in_a_small_window_the_words_keep_a_line(open_window, tmp_path):
    person = open_window(size=(1024, 640), text_size="larger")
    screen = replay(person, raked_ring(tmp_path), events=40)
    latest, steps = screen.transport.latest, screen.transport.buttons[0].parentWidget()
    person.until(lambda: latest.width() > 500 and latest.geometry().bottom() < steps.y())
    assert screen.table.felt.height() > screen.transport.height()


def test_k_asks_for_the_rankings_of_the_hand_on_show(ring):
    person, screen = ring
    with person.qtbot.waitSignal(screen.context.routes.rankings) as asked:
        person.press("k")
    assert asked.args == [screen.table.step.view]
