from PySide6.QtCore import Qt

from feltwise.control.play import blind_timer
from feltwise.control.play.controller import Pause
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.records.database.export import export_hands
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.statistics.tournaments import Entered, careers
from feltwise.ui.widgets.forms import ComboBox
from tests.support.fields import (
    a_field,
    about_to_lose,
    check_the_field,
    just_moved,
    just_reached_the_final,
    thinned,
)
from tests.support.seat import click, gives_up
from tests.support.sittings import played_out, shoving
from tests.ui.screens.game.test_games import standings


def coach_says(person):
    return {each.title: each.text for each in person.screen.coach.explanations}


def test_a_field_is_an_option_of_the_sit_and_go_and_is_remembered(open_window):
    person = open_window()
    card = person.window.lobby.games.cards["sit-and-go"]
    click(card.options)
    [menu] = [m for m in person.dialog.findChildren(ComboBox) if m.accessibleName() == "Field"]
    menu.setFocus()
    person.qtbot.keyClick(menu, Qt.Key.Key_End)
    assert menu.currentText() == "180 players at 20 tables, 27 paid"
    person.click("Save")
    assert card.options.text() == "180 players · 100 ›"
    click(card.play)
    person.turn()
    assert person.screen.header.field.text().endswith(" of 180 left, 27 paid")
    assert person.window.room.bankroll == STARTING_BANKROLL - 100


def test_the_panel_says_where_the_person_stands_and_lists_every_table(sit, monkeypatch):
    monkeypatch.setattr(blind_timer, "SAVED_EVERY_MS", 10**9)  # the other tables stand still
    sitting = thinned(a_field(45), 20)
    person, game = sit(sitting), sitting.game
    person.turn()
    panel = person.screen.standings
    person.table.tabs.setCurrentWidget(panel)
    stacks = [player.stack for table in game.tables for player in table.seated]
    assert panel.overview.accessibleName().split(". ")[1:] == [
        f"Your rank: Joint {1 + sum(stack > 1_500 for stack in stacks)}th",
        "Players left: 20 of 45",
        "Average stack: 3,375",
        "Next level: 10 and 20",
        "Next out wins: Nothing",
        f"Pay jump: {game.prizes[-1]} for 7th.",
    ]
    person.window.context.settings.change(big_blinds=True)
    assert game.table.stakes.big_blind == 10 and panel.figures["Average stack"].text() == "337.5 BB"
    panel.listing.setFocus()
    person.press(Qt.Key.Key_Down)
    rows = standings(person)
    assert [name for name, chips, _depth in rows if not chips] == sorted(
        f"Table {table.number}" for table in game.tables
    )
    assert sum(int(chips.replace(",", "")) for _name, chips, _depth in rows if chips) == 45 * 1_500
    person.press(Qt.Key.Key_Down)
    assert len(rows := standings(person)) == 45 and rows[-1][0].startswith("45. ")
    person.press(Qt.Key.Key_Down)
    assert [int(prize.replace(",", "")) for _place, prize in standings(person)] == [*game.prizes]
    person.press("f")
    assert not person.table.in_hand or person.dialog, "the keys of play still reach the table"


def test_the_person_is_told_when_and_why_they_move(sit):
    person = sit(sitting := just_moved())
    person.turn()
    number = sitting.game.table.number
    told = f"You move to table {number}, which had 7 players to your table's 9."
    assert person.table.felt.caption.text().startswith(told)
    assert person.log[0].startswith(told) and not any("sits down" in line for line in person.log)
    assert person.screen.header.title.text() == f"Table {number}"
    person.until(lambda: told in coach_says(person).get("Why you moved", ""))


def test_the_final_table_is_introduced_while_the_clock_waits(sit):
    person = sit(just_reached_the_final())
    person.until(lambda: person.table.overlay)
    assert person.table.overlay.accessibleName().startswith("The final table. 9 of 27 are left")
    assert person.screen.controller.pauses == {Pause.FINAL_TABLE}
    person.press("n")
    person.turn()
    assert not (person.table.overlay or person.screen.controller.pauses)
    assert person.screen.header.title.text() == "Final table"


def test_nothing_of_the_last_table_lies_behind_the_introduction(sit):
    sitting = played_out(thinned(a_field(27, seed=3), 10), shoving)
    person = sit(sitting, speed="normal")
    person.until(lambda: person.table.step)
    person.table.queue.skip()
    person.play_on(lambda: person.table.overlay)
    assert person.screen.controller.pauses == {Pause.FINAL_TABLE}
    assert not [key for key in person.table.felt.stage.showing if key[0] in ("hole", "board")]
    assert person.table.felt.landed and not person.table.bar.hand_name.text()


def test_hand_for_hand_is_announced_and_explained(sit):
    person = sit(thinned(a_field(90), 15))
    person.turn()
    assert person.screen.header.field.text() == "Hand for hand: 15 left"
    assert person.log[0].startswith("Hand for hand")
    person.until(lambda: "Hand for hand" in coach_says(person))


def test_going_out_pays_the_place_in_the_field_and_skipping_changes_nothing(sit, tmp_path):
    sitting = about_to_lose(thinned(a_field(90), 11))
    prize = sitting.game.prizes[10]
    person = sit(sitting, room=Room.open(tmp_path))
    person.play_on(lambda: person.table.overlay)
    assert person.table.overlay.title.text() == "You finished 11th of 90"
    person.click("Skip to the end")
    assert person.table.bar.status.text().startswith("Skipping to the end")
    person.until(lambda: person.screen.game.over and person.table.overlay)
    assert person.window.room.bankroll == STARTING_BANKROLL - 100 + prize
    check_the_field(person.screen.game)
    [(kind, career)] = careers(tmp_path).items()
    assert kind.label == "Feltwise · Multi-table tournament, 90 players"
    assert career.entries == [Entered(100 * 100, 100 * prize, 11)]
    export_hands(tmp_path, path := tmp_path / "hands.phhs")
    [record] = HandFiles([path])
    assert [(each.place, each.prize) for each in record.tournament.finishes] == [(11, prize)]
    assert record.tournament.prizes.elsewhere == sitting.game.prizes.elsewhere


def test_leaving_takes_the_lowest_place_that_is_open(sit, tmp_path):
    person = sit(thinned(a_field(45), 20), gives_up, room=Room.open(tmp_path))
    person.turn()
    person.click("Leave")
    person.click("Leave")
    person.until(lambda: careers(tmp_path))
    assert [career.places for career in careers(tmp_path).values()] == [{20: 1}]
