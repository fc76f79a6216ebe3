"""A database of schema 4 opens whole for ever. Never write it again: it stands for real ones."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from feltwise.records.database.connection import DATABASE
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.store import Store
from feltwise.records.record import Unreadable
from tests.support.sittings import begin, folding, played_out, query


def frozen(version, folder):
    shutil.copy(Path(__file__).parents[1] / f"version-{version}.db", folder / DATABASE)


def big_blinds(sitting):
    """As they are dealt, a second into each of the first seven levels."""
    ended = played_out(sitting, folding)
    return [replace(ended, seconds=200 * n + 1).next_hand().hand.setup.min_bet for n in range(7)]


def test_a_saved_tournament_has_its_own_blinds(tmp_path):
    frozen(4, tmp_path)
    assert big_blinds(Store(tmp_path).read().sitting) == [10, 20, 30, 50, 100, 250, 300]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_turbo_saved_earlier_keeps_the_blinds_that_it_began_with(version, tmp_path):
    form = json.loads(write_sitting(begin("sit-and-go")))
    del form["game"]["options"]["structure"], form["game"]["options"]["cards"]
    frozen(version, tmp_path)
    query(tmp_path, "UPDATE room SET sitting = ?", json.dumps(form))
    if version == 3:
        query(tmp_path, "UPDATE parked SET game = ?", json.dumps({**form, "id": "parked"}))
    holdings = Store(tmp_path).read()
    assert len(holdings.parked) == (version == 3)
    for sitting in (holdings.sitting, *holdings.parked):
        assert big_blinds(read_sitting(write_sitting(sitting))) == [20, 30, 50, 100, 150, 200, 300]


@pytest.mark.parametrize("blinds", [[], [[20, 0], [0, 0]], [[20, 0], ["30", 0]], [20], None])
def test_spoilt_blinds_are_refused(blinds):
    form = json.loads(write_sitting(begin("sit-and-go")))
    form["game"]["options"]["structure"]["levels"] = blinds
    with pytest.raises(Unreadable):
        read_sitting(json.dumps(form))
