"""A database of schema 7 opens whole for ever. Never write it again: it stands for real ones."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from feltwise.bots.quick_hands import quick_hand
from feltwise.game.options import HOUSE_RULES
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store
from feltwise.rules.actions import Raise
from feltwise.rules.cards import cards_text
from feltwise.rules.variants import LIMIT_HOLDEM, OMAHA
from tests.support.fields import check_the_deal, check_the_field
from tests.support.sittings import OWN_STRUCTURE, calling, played_out


@pytest.fixture
def folder(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "version-7.db", tmp_path / DATABASE)
    return tmp_path


def test_its_games_are_as_they_were_left_and_play_on(folder):
    with closing(Store(folder)) as store:
        field, limit, house, fast, omaha = store.read().games
    check_the_field(field.game)
    assert (field.game.left, len(field.game.tables), field.seconds) == (19, 3, 70)
    assert field.game.options.structure == OWN_STRUCTURE
    assert field.hand.stacks == (110, 280, 400, 350, 400, 530, 580)
    check_the_deal(played_out(field, calling).next_hand(0, quick_hand).game)
    assert (limit.hand.setup.variant, limit.actions) == (LIMIT_HOLDEM, (Raise(2, 20),))
    assert all(map(house.game.options.plays, HOUSE_RULES))
    assert (house.hand.setup.blinds, house.hand.setup.antes) == ((5, 10, 20), (0, 10, 0))
    ((left, _at),) = fast.left
    assert (fast.game.options.pooled, fast.time_bank, left.automatic) == (True, 42, {(1, 0)})
    assert (omaha.hand.setup.variant, omaha.game.options.prizes) == (OMAHA, (390, 210))


def test_its_hands_are_there(folder):
    library = Library(folder)
    assert len(library.find(Search())) == 5
    _first, field, limit, twice, omaha = records = [library.record(id) for id in range(1, 6)]
    assert [each.net(each.hero) for each in records] == [0, -260, -240, -190, -20]
    assert (len(field.tournament.prizes.elsewhere), omaha.tournament.prizes.elsewhere) == (17, ())
    assert limit.hand.setup.variant is LIMIT_HOLDEM
    assert list(map(cards_text, twice.hand.boards)) == ["Ts3dTd9h5s", "9d6sJd2hAs"]
