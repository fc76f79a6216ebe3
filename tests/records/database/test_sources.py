import pytest

from feltwise.game.options import GAMES
from feltwise.records.database.forms.hand import hand_row, imported_row, read_hand
from feltwise.records.database.sources import game_name, own_game
from tests.support.languages import PSEUDO, speak
from tests.support.sittings import begin, played_out


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_keeps_its_game_in_any_language(game):
    row = hand_row(played_out(begin(game)), False, 0) | {"id": 1}
    in_english = read_hand(row).table
    speak(PSEUDO)
    record = read_hand(row)
    assert (record.table, own_game(record)) == (in_english, game)
    assert game_name("sit-and-go") != "Sit & Go"
    assert imported_row(record, 0)["game"] == game
