import pytest
from PySide6.QtCore import Qt

from feltwise.control.saving.room import Room
from feltwise.rules.cards import UNKNOWN, parse_cards
from tests.support.profiles import data_folder
from tests.support.replays import RING, lines, raked_ring, read, replay
from tests.support.seat import Person, rigged


class Player(Person):
    @property
    def screen(self):
        return self.window.top

    def finish(self):
        self.play_on(lambda: "New cards" in self.offers)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        if key != "n":  # which would try again
            super().press(key, modifier)


@pytest.fixture
def player(open_window):
    person = open_window(room=Room.open(data_folder()))
    return Player(person.qtbot, person.window)


def stored():
    return {file.name: file.read_bytes() for file in data_folder().glob("*.db*")}


def test_a_decision_is_tried_again_and_nothing_is_kept(player, tmp_path):
    replayer, before = replay(player, raked_ring(tmp_path)), stored()
    player.type("u2t")
    player.turn()
    assert player.hand.holes[0] == (UNKNOWN, UNKNOWN)  # even after a look at them
    assert player.offers == ["Fold", "Check", "Bet $3.75"]
    player.type("12.5r")
    player.finish()
    assert "You bet $12.50" in lines(player.table.log)
    assert player.hand.board == parse_cards("Kd7h2c9s3d")
    assert player.bar.status.text() == (
        "This time you end $17.00 up. The real hand ended $17.13 up, after the rake."
    )
    player.press("t")
    player.finish()
    assert player.bar.status.text().startswith("This time you end $4.50 up.")

    boards = set()
    for _ in range(3):
        player.click_in(player.bar, "New cards")
        player.finish()
        boards.add(player.hand.board)
    assert {board[:3] for board in boards} == {parse_cards("Kd7h2c")} and len(boards) > 1
    player.press(Qt.Key.Key_Escape)
    assert player.window.top is replayer and replayer.stop == 11
    assert stored() == before and player.window.room.bankroll == 10_000


def test_with_no_hero_the_seat_to_act_is_taken_with_the_same_cards_each_try(player, tmp_path):
    replay(player, read(tmp_path, RING))
    player.click("Play on from here")
    player.turn()
    view = player.table.turn.prompt.view
    assert view.seat == 3 and not {UNKNOWN, *parse_cards("QsQcAhKhKd7h2c9s3d")} & {*view.hole}
    assert player.chair(0).own
    player.play("f")
    player.finish()
    player.press("t")
    player.turn()
    assert player.table.turn.prompt.view.hole == view.hole


def test_a_tournament_s_hand_is_played_on_for_its_prizes_with_the_hint(player):
    player.window.open_table(sitting := rigged("sit-and-go", stacks=[1500] * 6))
    player.play("f")
    player.hand_end()
    player.type("pt")
    player.turn()
    cast = [(each.name, each.style) for each in player.table.step.table.chairs]
    assert cast == [(each.name, each.style) for each in sitting.game.table.chairs]
    player.press("h")
    coach = player.screen.coach
    player.until(lambda: any(each.title.startswith("Hint: ") for each in coach.explanations))
    assert any("counted by ICM" in " ".join(each.lines()) for each in coach.explanations)
