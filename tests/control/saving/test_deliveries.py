"""A party's hands reach each profile's own history, and no bankroll changes."""

from contextlib import closing
from dataclasses import replace

import pytest

from feltwise.control.people import People
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.profile import Profile
from feltwise.records.database import deliveries, held_hands
from feltwise.records.database.errors import Unavailable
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
        stored = repr(row).replace(deal.id, "")  # whose hex digits may spell a card
        assert [cards for cards in ("Ah", "Ks", "7c") if cards in stored] == [own[:2]]
        Library(folder).catch_up()
        assert session_of_sitting(folder, deal.id, 1).hands == 1
        assert bankroll(folder) == STARTING_BANKROLL


def with_cards(deal, open_cards):
    party = replace(deal.game.options.party, open_cards=open_cards)
    return rigged(stacks=[1_000] * 3, holes="AhAd KsKd 7c2d", party=party)


def hands_on_opening(profiles):
    for profile in profiles.in_use():
        Room.open(profile.folder, profile.refuges, profiles).close()
    return [count_hands(profile.folder) for profile in profiles.in_use()]


@pytest.mark.parametrize("open_cards", [False, True])
def test_no_history_has_a_hidden_card_until_the_game_is_over(family, open_cards):
    profiles, bobs, deal = family
    play(profiles, deal := with_cards(deal, open_cards))
    assert hands_on_opening(profiles) == [open_cards] * 2
    with closing(Room.open(profiles.first.folder)) as room:  # it ends in the middle of a hand
        later = room.saved.next_hand()
        room.keep(later, lambda: None, result=later.settled.result_of_leaving)
    assert (count_hands(profiles.first.folder), count_hands(bobs)) == (1, 1)
    assert not held_hands.held_in(bobs)


def test_hands_are_let_go_when_nobody_can_resume_their_game(family):
    profiles, bobs, deal = family
    play(profiles, deal)
    (bobs / "held" / "spoilt.json").write_text("[")
    query(profiles.first.folder, "UPDATE room SET sitting = NULL")
    assert hands_on_opening(profiles) == [1, 1]


def test_an_export_has_one_seats_cards_and_importing_it_changes_nothing(family, tmp_path):
    profiles, bobs, deal = family
    play(profiles, deal, result=True)
    Library(bobs).catch_up()
    before = list(hand_rows(bobs))
    export_hands(bobs, tmp_path / "bob.phhs")
    assert import_hands(bobs, [tmp_path / "bob.phhs"]).repeated == 1
    assert "KsKd" in (text := (tmp_path / "bob.phhs").read_text()) and "Ah" not in text
    assert list(hand_rows(bobs)) == before


@pytest.mark.parametrize("open_cards", [False, True])
def test_a_hand_that_a_database_will_not_take_waits_for_its_owner(family, monkeypatch, open_cards):
    def refuse(_folder):
        raise Unavailable("it is busy")

    profiles, bobs, deal = family
    with monkeypatch.context() as patch:
        patch.setattr(deliveries, "writing", refuse)
        patch.setattr(held_hands, "writing", refuse)
        play(profiles, with_cards(deal, open_cards), result=True)
    assert count_hands(bobs) == 0
    with closing(Room.open(bobs, [bobs])) as room:
        assert (room.bankroll, room.saved) == (STARTING_BANKROLL, None)
    assert [row["hole"] for row in hand_rows(bobs)] == ["KsKd"]


def test_a_profile_that_was_deleted_meanwhile_gets_nothing(family):
    profiles, bobs, deal = family
    people = People(profiles)
    people.delete(bob := people.named("Bob").profile)
    people.erase(bob)
    play(profiles, deal, result=True)
    assert not bobs.exists() and count_hands(profiles.first.folder) == 1


def test_a_spoilt_game_of_a_party_gives_the_bankroll_nothing(family):
    profiles, _bobs, deal = family
    play(profiles, deal)
    query(profiles.first.folder, "UPDATE room SET sitting = replace(sitting, 'deck', 'dock')")
    assert bankroll(profiles.first.folder) == STARTING_BANKROLL
