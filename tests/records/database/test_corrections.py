"""Importing a PHH file again corrects what a release stored without its optional fields."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from feltwise.cli.main import main
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import Imported, import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.sources import Source
from tests.support.libraries import phh_hand, write_hands
from tests.support.sittings import query

ORIGINAL = Path(__file__).parents[1] / "version-2-misread.phhs"
IDS = range(1, 7)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(ORIGINAL.with_suffix(".db"), tmp_path / "data" / DATABASE)
    return tmp_path / "data"


def everything(folder):
    tables = ("hands", "summaries", "seats", "ledgers")
    return [set(query(folder, f"SELECT * FROM {table}")) for table in tables]


@pytest.mark.parametrize("batch", [1, 1_000])
def test_each_hand_is_corrected_in_place(batch, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("feltwise.records.database.importing.BATCH", batch)
    identities = query(folder, "SELECT id, number FROM hands ORDER BY id")
    new = write_hands(tmp_path / "new.phhs", [phh_hand(9)])  # after it, more new ones are expected
    assert import_hands(folder, [new, ORIGINAL]) == Imported(added=1, repeated=6, updated=6)
    Library(folder).delete([7])
    assert query(folder, "SELECT id, number FROM hands ORDER BY id") == identities
    assert query(folder, "SELECT hand, bookmarked, note FROM marks") == [(2, 1, "Too loose?")]
    records = list(Library(folder).records(IDS))
    assert [list(map(each.units.number, each.stacks)) for each in records] == [
        [109.25, 90],
        [0, 197],
        [0, 200],
        [109, 90],
        [101, 99],
        [110, 90],
    ]
    assert {Source.of(each) for each in records} == {("Harbour", "$"), ("PokerStars", "USD")}
    assert records[3].played_at == datetime(2012, 8, 19, 2, 30, 4, tzinfo=UTC)

    assert import_hands(fresh := tmp_path / "fresh", [ORIGINAL]) == Imported(added=6)
    assert everything(folder) == everything(fresh)
    assert import_hands(folder, [ORIGINAL]) == Imported(repeated=6)


@pytest.mark.parametrize("kind", ["phh", "pokerstars"])
def test_no_export_undoes_the_correction_or_adds_a_copy(kind, folder, tmp_path):
    export_hands(folder, before := tmp_path / "before.txt", kind)
    import_hands(folder, [ORIGINAL])
    export_hands(folder, after := tmp_path / "after.txt", kind)
    corrected = everything(folder)
    assert import_hands(folder, [before, after]) == Imported(repeated=12)
    assert everything(folder) == corrected


def test_the_commands_name_a_field_that_was_passed_over(capsys):
    for command in (["history", "import"], ["replay", "--json"]):
        assert main([*command, str(ORIGINAL)]) == 0
        [told] = capsys.readouterr().err.splitlines()
        assert "#6: 'winnings' is passed over, as it cannot be true. Bob collects $20, but" in told


def test_bare_dollars_are_not_added_to_named_ones_until_a_copy_names_them(tmp_path):
    def money(*hands):
        import_hands(tmp_path, [write_hands(tmp_path / "in.phhs", hands)])
        return query(tmp_path, "SELECT money FROM summaries ORDER BY hand")

    bare = phh_hand(1, currency_symbol="$")
    assert money(bare, phh_hand(2, currency="USD")) == [("$",), ("USD",)]
    assert money(phh_hand(1, currency="EUR")) == [("$",), ("USD",)]
    assert money(phh_hand(1, currency="USD"), bare) == [("USD",), ("USD",)]
