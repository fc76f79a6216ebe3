import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from shiboken6 import isValid

from feltwise.control.play.controller import Pause
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.records.database.store import count_hands
from feltwise.ui.felt.seats_model import ChairState
from feltwise.ui.felt.tags import tags
from feltwise.ui.screens.review.report import ReportScreen
from tests.support.hands import play
from tests.support.seat import click, gives_up, rigged
from tests.support.sittings import shoving

BOARD = "KhQh9s4c5d"
LOSER, WINNER = "7c2d", "AsAd"


def standings(person):
    model = person.screen.standings.model
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


def all_in(person):
    person.play("a")
    person.press("r")


def test_a_busted_player_rebuys_from_the_bankroll(sit):
    deal = rigged(stacks=[1_000] * 2, holes=f"{LOSER} {WINNER}", board=BOARD)
    person = sit(deal, wait_between_hands=False)
    all_in(person)
    person.until(lambda: person.offers == ["Leave", "Rebuy 1,000"])
    assert person.hand_number == 1
    person.click("Rebuy 1,000")
    person.until(lambda: person.hand_number == 2)
    assert person.table.step.table.chairs[0].stack == 1_000
    assert person.window.room.bankroll == STARTING_BANKROLL - 2_000


def test_the_call_to_buy_in_again_is_not_left_on_the_felt(sit):
    deal = rigged(stacks=[1_000] * 2, holes=f"{LOSER} {WINNER}", board=BOARD)
    person = sit(deal, wait_between_hands=False)
    all_in(person)
    person.until(lambda: person.offers == ["Leave", "Rebuy 1,000"])
    assert "You are out of chips. Buy in again" in person.bar.status.text()
    person.click("Rebuy 1,000")
    person.until(lambda: person.hand_number == 2)
    assert person.table.felt.caption.isHidden()


def test_with_no_bankroll_a_busted_player_can_only_leave(sit):
    person = sit(rigged(stacks=[1_000] * 2, holes=f"{LOSER} {WINNER}", board=BOARD))
    person.window.room.bankroll = 0
    all_in(person)
    person.until(lambda: person.offers == ["Leave"])
    assert "Leave, and reset it" in person.bar.status.text()  # the table's Settings cannot
    person.press("n")
    click(person.bar.buttons[0])
    person.until(lambda: not person.screen)
    assert person.window.lobby.bankroll.text() == "0"


def test_the_game_menu_tops_up(sit):
    person = sit(rigged(stacks=[400, 1_000, 1_000]))
    person.turn()
    person.press("t", Qt.KeyboardModifier.ControlModifier)
    assert person.screen.controller.topping_up
    assert person.screen.top_up.text() == "Cancel top-up"


def test_a_top_up_arrives_with_the_next_hand(sit):
    person = sit(rigged(stacks=[400, 1_000, 1_000]))
    person.turn()
    person.click("Top up")
    assert person.chair(0).stack == 400
    person.press("f")
    person.play_on(lambda: person.hand_number == 2)
    assert person.table.step.table.chairs[0].stack == 1_000
    assert person.window.room.bankroll == STARTING_BANKROLL - 1_000 - 600


def test_leaving_in_a_hand_asks_and_then_costs_what_was_put_in(sit):
    person = sit(rigged(stacks=[1_000] * 3))
    person.play("r")
    person.turn()
    click(person.screen.leave)
    assert Pause.DIALOG in person.screen.controller.pauses
    person.click("Leave")
    person.until(lambda: not person.screen)
    assert (person.window.room.bankroll, person.window.room.saved) == (STARTING_BANKROLL - 25, None)


def test_a_stray_enter_does_not_give_up_a_tournament(sit):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 6, button=3))
    person.turn()
    click(person.screen.leave)
    assert "keep your seat, choose Lobby" in person.dialog.accessibleDescription()
    QTest.keyClick(person.dialog.focusWidget(), Qt.Key.Key_Return)
    assert person.dialog is None
    person.play("f")
    person.until(lambda: "You fold" in person.log)
    assert person.window.room.saved and not person.screen.game.finish


def test_an_all_in_shows_each_hands_chance_street_by_street(sit):
    person = sit(rigged(stacks=[1_000] * 2, holes="AhKh QsQd", board="Ac7d2s3c8d"), speed="fast")
    all_in(person)
    seen = {}

    def note():
        if (chance := person.chair(0).chance) is not None and not person.table.queue.idle:
            seen[len(person.hand.board)] = (chance, person.chair(1).chance)
        return person.hand.over

    person.until(note)
    assert seen[0][0] == pytest.approx((787_966 + 6_732 / 2) / 1_712_304)
    assert seen[4] == pytest.approx((42 / 44, 2 / 44))
    assert sorted(seen) == [0, 3, 4]


def test_a_sit_and_go_is_played_to_its_payout(sit):
    holes = f"{WINNER} 7c2d 7d2c 8c3d 8d3c 7h2s"
    person = sit(
        rigged("sit-and-go", stacks=[9_000, 500, 400, 300, 300, 100], holes=holes, board=BOARD)
    )
    all_in(person)
    person.until(lambda: person.table.overlay)
    assert person.table.overlay.title.text() == "You win!"
    assert [row[1:] for row in standings(person)] == [
        ["10,600", "530", "390"],
        ["2nd", "", "210"],
        ["3rd", "", "–"],
        ["4th", "", "–"],
        ["4th", "", "–"],
        ["6th", "", "–"],
    ]
    room = person.window.room
    assert (room.bankroll, room.saved) == (STARTING_BANKROLL - 100 + 390, None)
    person.click("Your report")
    person.click("Play again")
    assert room.saved.game.options.seats == 6
    assert room.bankroll == STARTING_BANKROLL - 200 + 390


def test_a_whole_sit_and_go_from_the_lobby(open_window):
    person = open_window(shoving)
    click(person.window.lobby.games.cards["sit-and-go"].play)
    person.play_on(lambda: person.table.overlay)
    if not person.screen.game.over:
        person.click("Skip to the end")
        person.until(lambda: person.screen.game.over and person.table.overlay, timeout=60_000)
    game = person.screen.game
    assert sum(finish.prize for finish in game.finishes) == 900
    assert person.window.room.bankroll == STARTING_BANKROLL - 100 + game.finish.prize


def test_a_busted_player_may_watch_and_then_skip_to_the_end(sit):
    holes = f"{LOSER} {WINNER} 7d2c 8c3d 8d3c 7h2s"
    deal = rigged("sit-and-go", stacks=[20, *[1_500] * 5], holes=holes, board=BOARD)
    person = sit(deal)
    person.play("c")
    person.until(lambda: person.table.overlay)
    assert person.table.overlay.title.text() == "You finished 6th"
    person.window.settings.change(speed="normal")
    person.click("Watch")
    person.until(lambda: person.hand_number == 2 and person.offers == ["Skip to the end"])
    assert person.chair(0) is None
    person.screen.controller.credit(10_000)  # blinds that these bots, who only call, cannot outlast
    shown = []
    person.table.queue.reached.connect(
        lambda _: shown.append((person.bar.status.text().split(".")[0], person.offers))
    )
    person.play_on(lambda: person.table.overlay)
    assert ("Skipping to the end", []) in shown
    assert person.screen.game.over
    assert person.window.room.bankroll == STARTING_BANKROLL - 100


def test_hands_that_are_skipped_to_the_end_stay_out_of_the_history(sit, tmp_path):
    holes = f"{LOSER} {WINNER} 7d2c 8c3d 8d3c 7h2s"
    deal = rigged("sit-and-go", stacks=[20, *[1_500] * 5], holes=holes, board=BOARD)
    person = sit(deal, room=Room.open(tmp_path))
    person.play("c")
    person.until(lambda: person.table.overlay)
    person.screen.controller.credit(10_000)
    person.click("Skip to the end")
    person.until(lambda: person.screen.game.over and person.table.overlay)
    assert person.hand_number > 1 == count_hands(tmp_path)


@pytest.mark.parametrize(("short", "tag"), [(900, "25%"), (200, "Main 25%")])
def test_beside_a_side_pot_a_chance_says_that_it_is_for_the_main_one(short, tag):
    hand = play([900, short, 900], "all-in, call, call")
    chair = ChairState("Ann", 0, chance=0.25)
    assert [pill.text for pill in tags(chair, hand, amounts=None)] == [tag]


def test_the_bubble_is_announced(sit):
    holes = f"{WINNER} 7c2d 7d2c 8c3d 8d3c 7h2s"
    stacks = [1_500, 1_500, 1_500, 20, 20, 20]
    person = sit(rigged("sit-and-go", stacks=stacks, holes=holes, board=BOARD))
    person.play_on(lambda: person.table.step and person.hand.over)
    person.hand_end()
    assert person.screen.header.field.text() == "Bubble: 3 left"
    assert "This is the bubble" in person.bar.status.text()
    assert sum(int(row[3]) for row in standings(person)[:3]) == pytest.approx(600, abs=1)


def test_skipped_time_raises_the_blinds_from_the_next_hand(sit):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 6, schedule="hyper"), gives_up)
    person.turn()
    header, controller = person.screen.header, person.screen.controller
    assert controller.clock.banked > 3  # the deal and three bots, at instant speed
    controller.credit(controller.clock.blind_level_seconds)
    person.until(lambda: header.countdown.text() == "15 / 30 next hand")
    person.until(lambda: "Level 2: the blinds go up to 15 / 30" in person.log)
    assert header.stakes.text() == "Level 1 · 10 / 20"
    person.play_on(lambda: person.hand_number == 2)
    assert header.stakes.text() == "Level 2 · 15 / 30"


@pytest.mark.parametrize("how", ["button", "dialog", "minimised"])
def test_the_clock_stops_while_paused(sit, how):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 6))
    person.turn()
    window, controller = person.window, person.screen.controller
    pause, resume = {
        "button": (lambda: click(person.screen.pause),) * 2,
        "dialog": (lambda: person.click("Settings"), lambda: person.click("Done")),
        "minimised": (window.showMinimized, window.showNormal),
    }[how]
    pause()
    person.until(lambda: controller.pauses)
    assert controller.clock.left(time.monotonic()) == controller.clock.left(time.monotonic() + 60)
    resume()
    person.until(lambda: not controller.pauses)
    assert controller.clock.left(time.monotonic()) > controller.clock.left(time.monotonic() + 60)


def test_leaving_during_the_last_all_in_neither_spoils_it_nor_loses_its_result(sit):
    deal = rigged(
        "heads-up", match=True, stacks=[1_500] * 2, holes=f"{WINNER} {LOSER}", board=BOARD
    )
    person = sit(deal, speed="fast")
    all_in(person)
    room = person.window.room
    person.until(lambda: room.saved.hand.over)
    click(person.screen.header.back)
    assert person.window.lobby.bankroll.text() == "9,900"
    person.click("Resume")
    assert not person.table.step or not person.hand.board
    person.play_on(lambda: person.table.overlay)
    assert person.table.overlay.title.text() == "You win!"
    person.click("Your report")
    assert (room.bankroll, room.saved) == (STARTING_BANKROLL + 100, None)
    assert isinstance(person.window.top, ReportScreen)


def test_leaving_in_the_break_before_the_result_pays_the_prize(sit):
    deal = rigged(
        "heads-up", match=True, stacks=[1_500] * 2, holes=f"{WINNER} {LOSER}", board=BOARD
    )
    person = sit(deal)
    all_in(person)
    person.until(lambda: person.offers == ["See the result"])
    click(person.screen.leave)
    room = person.window.room
    assert isinstance(person.window.top, ReportScreen)
    assert (room.bankroll, room.saved) == (STARTING_BANKROLL + 100, None)


def test_the_offer_to_a_watcher_stays_the_same_one(sit):
    holes = f"{LOSER} {WINNER} 7d2c 8c3d 8d3c 7h2s"
    person = sit(rigged("sit-and-go", stacks=[20, *[1_500] * 5], holes=holes, board=BOARD))
    person.play("c")
    person.until(lambda: person.table.overlay)
    person.click("Watch")
    person.until(lambda: person.hand_number == 2)
    offer = person.bar.buttons[-1].choice
    person.until(lambda: person.hand_number > 2)
    assert person.bar.buttons[-1].choice is offer


def test_antes_take_one_line_of_the_log(sit):
    person = sit(rigged("short-deck", stacks=[1_000] * 4))
    person.turn()
    assert person.log[:2] == ["Hand 1 · ante 10, button blind 10", "Everyone posts an ante, 10"]
    assert "button blind" in person.log[2]


def test_the_header_fits_the_smallest_window_at_the_highest_level(sit):
    person = sit(rigged("sit-and-go", stacks=[90_000] * 9, ante=True), gives_up)
    person.turn()
    header = person.screen.header
    assert header.title.isVisible()
    person.screen.controller.credit(13.5 * person.screen.options.structure.seconds)
    person.play_on(lambda: person.hand_number == 2)
    shown = [words for words in header.findChildren(QLabel) if words.isVisible()]
    assert header.stakes in shown and header.countdown in shown
    person.until(lambda: all(words.width() >= words.sizeHint().width() for words in shown), 2_000)


def test_a_tournament_s_table_leaves_no_widget_behind(sit):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 6))
    top_up = person.screen.top_up
    assert not top_up.isVisible()
    person.window.open_lobby()
    person.until(lambda: not isValid(top_up))
