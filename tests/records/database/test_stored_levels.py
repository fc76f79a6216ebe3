import json
import shutil
from pathlib import Path

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.store import Store
from feltwise.records.record import Unreadable
from feltwise.rules.seat_view import SeatView
from tests.support.sittings import begin, hands_of, query, shoving

# Written by the first release, one for each style of table. Never write them again.
FIRST_VERSION = (
    (Path(__file__).parents[1] / "version-1-sittings.jsonl").read_text("utf-8").splitlines()
)


@pytest.mark.parametrize("text", FIRST_VERSION, ids=range(len(FIRST_VERSION)))
def test_a_game_saved_before_there_were_levels_plays_on_against_regulars(text, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "version-1.db", tmp_path / DATABASE)
    query(tmp_path, "UPDATE room SET sitting = ?", text)
    sitting, stored = Store(tmp_path).read().sitting, json.loads(text)["game"]
    table, seat = sitting.game.table, sitting.hand.to_act
    assert [(p.name, p.style) for p in table.chairs] == [
        (chair["name"], chair["style"]) for chair in stored["table"]["chairs"]
    ]
    assert sitting.game.options.opponents == stored["options"]["opponents"]
    bot = HouseBot(table.seated[seat].level, table.seated[seat].style or "solid")
    sitting = sitting.after(bot.act(Turn(SeatView.of(sitting.hand, seat))))
    *_, later = hands_of(sitting, 4, shoving)
    seated = later.game.table.players.values()
    assert {player.name for player in seated} - {player.name for player in table.seated}
    assert {player.level for player in seated} == {"regular"}


def test_each_bots_level_is_saved():
    sitting = begin(level="mixed", seats=9)
    text = write_sitting(sitting)
    assert read_sitting(text).game == sitting.game
    with pytest.raises(Unreadable, match="not a level"):
        read_sitting(text.replace("expert", "wizard"))
