"""A party's hands reach each profile's own history, and no bankroll changes."""

from contextlib import closing

import pytest

from feltwise.control.people import People
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.profile import Profile
from feltwise.records.database import deliveries
from feltwise.records.database.connection import Unavailable
from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.sessions import session_of_sitting
from feltwise.records.database.store import count_hands, hand_rows
from feltwise.records.profiles import Profiles
from tests.support.parties import new_profile, party_of
from tests.support.seat import rigged
from tests.support.sittings import folding, played_out, query


@pytest.fixture
def family(qapp, tmp_path):
    """Ann has the open profile, Bob another, and Cy is a guest. All fold to him."""
    profiles = Profiles(Profile(tmp_path / "ann"))
    key, bobs = new_profile(profiles, "Bob")
    party = party_of(3, profiles=("first", key))
    deal = rigged(stacks=[1_000] * 3, holes="AhAd KsKd 7c2d", party=party)
    return profiles, bobs, deal


def play(profiles, deal, result=False):
    with closing(Room.open(profiles.first.folder)) as room:
        if not room.saved:
            room.buy_in(deal)
        ended = played_out(deal, folding)
        room.keep(ended, lambda: None, result=ended.settled.result_of_leaving if result else None)
    return room


def bankroll(folder):
    with closing(Room.open(folder)) as room:
        return room.bankroll


def test_each_profile_gets_the_hand_once_from_its_own_seat(family):
    profiles, bobs, deal = family
    play(profiles, deal)
    play(profiles, deal, result=True)  # as after a resume
    for folder, own in ((profiles.first.folder, "AhAd"), (bobs, "KsKd")):
        [row] = hand_rows(folder)
        assert row["hole"] == own
        assert [cards for cards in ("Ah", "Ks", "7c") if cards in repr(row)] == [own[:2]]
        Library(folder).catch_up()
        assert session_of_sitting(folder, deal.id, 1).hands == 1
        assert bankroll(folder) == STARTING_BANKROLL


def test_an_export_has_one_seats_cards_and_importing_it_changes_nothing(family, tmp_path):
    profiles, bobs, deal = family
    play(profiles, deal)
    Library(bobs).catch_up()
    before = list(hand_rows(bobs))
    export_hands(bobs, tmp_path / "bob.phhs")
    assert import_hands(bobs, [tmp_path / "bob.phhs"]).repeated == 1
    assert "KsKd" in (text := (tmp_path / "bob.phhs").read_text()) and "Ah" not in text
    assert list(hand_rows(bobs)) == before


def test_a_hand_that_a_database_will_not_take_waits_for_its_owner(family, monkeypatch):
    def refuse(_folder):
        raise Unavailable("it is busy")

    profiles, bobs, deal = family
    monkeypatch.setattr(deliveries, "writing", refuse)
    play(profiles, deal, result=True)
    assert count_hands(bobs) == 0
    with closing(Room.open(bobs, [bobs])) as room:
        assert (room.bankroll, room.saved) == (STARTING_BANKROLL, None)
    assert [row["hole"] for row in hand_rows(bobs)] == ["KsKd"]


def test_a_profile_that_was_deleted_meanwhile_gets_nothing(family):
    profiles, bobs, deal = family
    people = People(profiles)
    people.delete(bob := people.named("Bob").profile)
    people.erase(bob)
    play(profiles, deal)
    assert not bobs.exists() and count_hands(profiles.first.folder) == 1


def test_a_spoilt_game_of_a_party_gives_the_bankroll_nothing(family):
    profiles, _bobs, deal = family
    play(profiles, deal)
    query(profiles.first.folder, "UPDATE room SET sitting = replace(sitting, 'deck', 'dock')")
    assert bankroll(profiles.first.folder) == STARTING_BANKROLL
