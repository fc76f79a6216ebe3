"""Several people, from the Host section to the result."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.control.routes import PageId
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.rules.cards import UNKNOWN
from tests.support.parties import from_the_menu, handed_over, new_profile, party_of, take_turns
from tests.support.profiles import data_folder
from tests.support.seat import click, rigged

BOARD = "Kh7h2c9s3d"


def results(person):
    person.until(lambda: not person.screen)
    return [(each.place, each.member.name, each.net) for each in person.window.top.standings]


def test_a_game_is_set_up_played_reported_and_offered_again(open_window, count):
    person = open_window(room=Room.open(data_folder()))
    key, _folder = new_profile(person.window.context.profiles, "Bob")
    page = person.visit(PageId.PARTY)
    QTest.keyClicks(page.people.rows[0].name, " Ann ")
    click(page.people.add)
    QTest.keyClicks(page.people.rows[2].name, "bob")
    assert not page.deal.isEnabled() and "Two people are called bob" in page.status.text()
    QTest.keyClicks(page.people.rows[2].name, "by <b>")
    QTest.keyClick(page.bots, Qt.Key.Key_Down)
    click(page.deal)
    options = person.screen.options
    seated = [(each.name, each.profile) for each in options.party.members]
    assert seated == [("Ann", "first"), ("Bob", key), ("bobby <b>", "")] and options.seats == 4
    while not (person.table.step and person.hand.over):
        take_turns(person, "c")
        person.until(lambda: person.screen.hand_over.waiting or person.hand.over)
    person.click("End game")
    person.click("End game")
    assert len(results(person)) == 3
    assert (person.window.room.bankroll, person.window.room.saved) == (STARTING_BANKROLL, None)
    assert person.window.settings.party == options
    if count(False, True):  # grading is slow
        person.click("Report for Ann")
        person.until(lambda: person.window.top.complete)


def test_whoever_is_out_of_chips_rebuys_or_sits_out_and_can_come_back(sit):
    holes = "AhAd 8c4d 8d4c"
    person = sit(rigged(stacks=[1_000, 10, 10], holes=holes, board=BOARD, party=party_of(3)))
    take_turns(person, "cc")
    while not person.hand.over:
        person.until(lambda: person.screen.hand_over.waiting or person.hand.over)
        person.press("f")  # mucks, with no need to look
    person.hand_end()
    assert "Bob is out of chips." in person.bar.status.text()
    person.press(Qt.Key.Key_Space)
    assert person.offers == ["Sit out", "Rebuy 1,000"]
    person.press("n")
    assert "Cy is out of chips." in person.bar.status.text()
    person.click("Sit out")
    person.press("n")
    handed_over(person)
    assert {"Bob buys 1,000 in chips", "Cy leaves the table"} <= set(person.log)
    from_the_menu(person, "Cy comes back")
    take_turns(person, "f")
    person.hand_end()
    winner = person.table.step.table.names[person.hand.claimants[0]]
    assert "Show cards" not in person.offers
    from_the_menu(person, f"{winner} shows the winning cards")
    person.until(lambda: person.hand.shown and "Next hand" in person.offers)
    person.press("n")
    handed_over(person)
    assert sorted(person.table.step.table.names) == ["Ann", "Bob", "Cy"]


def test_a_top_up_and_a_leave_outlast_quitting(open_window):
    person = open_window(room=Room.open(data_folder()))
    person.window.open_table(rigged(stacks=[500] * 3, party=party_of(3)), buy_in=True)
    assert handed_over(person) == "Ann"
    from_the_menu(person, "Bob leaves")
    person.click("Leave")
    from_the_menu(person, "Cy tops up")
    person.window.close()
    person.window.room.close()
    person = open_window(room=Room.open(data_folder()))
    person.window.resume()
    take_turns(person, "f")
    person.hand_end()
    person.press("n")
    handed_over(person)
    stacks = {each.name: each.stack for each in person.table.step.table.seated}
    assert stacks == {"Ann": 500, "Cy": 1_000}


def test_a_stray_enter_does_not_end_the_game_for_everyone(sit):
    person = sit(rigged(stacks=[500] * 2, party=party_of()))
    assert handed_over(person) == "Ann"
    click(person.screen.leave)
    QTest.keyClick(person.dialog.focusWidget(), Qt.Key.Key_Return)
    assert person.dialog is None
    take_turns(person, "f")
    person.until(lambda: "Ann folds" in person.log)
    assert person.window.table


def test_the_lobby_too_speaks_of_ending_a_shared_game_and_not_of_leaving_it(sit):
    person = sit(rigged(stacks=[500] * 2, party=party_of()))
    assert handed_over(person) == "Ann"
    click(person.screen.header.back)
    person.click("End game")
    assert person.dialog.windowTitle() == "End your No-Limit Hold'em game?"
    person.click("End game")
    person.until(lambda: person.window.room.saved is None)


def test_someone_who_leaves_in_their_turn_folds_and_the_last_one_wins(sit):
    person = sit(rigged("sit-and-go", stacks=[1_500] * 2, party=party_of()))
    assert handed_over(person) == "Ann"
    from_the_menu(person, "Ann leaves")
    person.click("Leave")
    person.until(lambda: person.offers == ["See the result"])
    assert "Ann folds (automatic)" in person.log
    person.click("See the result")
    assert results(person) == [(1, "Bob", 100), (2, "Ann", -100)]
    assert person.window.top.title.text() == "Bob wins!"
    person.click("Play again")
    assert handed_over(person) and person.window.room.bankroll == STARTING_BANKROLL


def test_whoever_is_knocked_out_is_named_and_the_rest_play_on(sit):
    holes = "AhAd 8c4d 8d4c"
    deal = rigged(
        "sit-and-go", stacks=[4_000, 490, 10], holes=holes, board=BOARD, party=party_of(3)
    )
    person = sit(deal)
    take_turns(person, "cf")
    person.hand_end()
    assert "Cy is out of the tournament." in person.bar.status.text()
    person.press("n")
    assert handed_over(person) and sorted(person.table.step.table.names) == ["Ann", "Bob"]


def test_open_cards_need_no_hand_over_and_anyone_discards_where_they_sit(sit):
    party = party_of(2, open_cards=True)
    person = sit(rigged("pineapple", stacks=[500] * 3, party=party))
    person.turn()
    assert person.bar.status.text().startswith("Ann may fold")
    assert not any(UNKNOWN in person.chair(chair).cards for chair in range(3))
    person.play("cccc")
    person.until(lambda: person.table.turn.discarding)
    assert person.chair(1).own and person.chair(1).name == "Bob"
    felt = person.table.felt
    at = felt.stage.showing["hole", 1, 2].at * felt.stage.scale
    QTest.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=at.toPoint())
    assert person.offers[0].startswith("Discard ")
