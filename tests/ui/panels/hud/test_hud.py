from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QRegion

from feltwise.control.saving.room import Room
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.ui.felt.layout import FeltLayout
from feltwise.ui.panels.hud.places import hud_places
from tests.support.hearing import listen
from tests.support.profiles import data_folder
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling, played_out, shoving, store_hands
from tests.ui.felt.test_felt import solid_region


def hands_shown(person):
    return {chair: habits.hands for chair, habits in person.screen.hud.showing.items()}


def test_it_is_off_until_asked_for_and_goes_when_turned_off(sit):
    deal = rigged(stacks=[1_000] * 3)
    store_hands(data_folder(), [replace(played_out(deal, calling), id=id) for id in "ab"])
    person = sit(deal)
    person.turn()
    hud, stage = person.screen.hud, person.table.felt.stage
    assert not hud.cards
    person.window.settings.change(hud=True)
    person.until(lambda: hud.cards)
    assert hands_shown(person) == {1: 2, 2: 2}
    assert "VPIP: 100%" in hud.cards[1].toolTip() and "VPIP: 0%" in hud.cards[2].toolTip()
    person.window.settings.change(hud=False)
    assert not any("PFR" in item.toolTip() for item in stage.items())


def test_a_hand_counts_only_from_the_next_deal(sit):
    person = sit(rigged(stacks=[1_000] * 3), gives_up, room=Room.open(data_folder()), hud=True)
    person.play("r")
    person.hand_end()
    person.until(lambda: Library(data_folder()).find(Search()))
    hud = person.screen.hud
    with person.qtbot.waitSignal(hud._job.done):
        person.window.settings.change(felt="blue")  # which has it ask again
    assert hands_shown(person) == {1: 0, 2: 0}
    person.press("n")
    person.until(lambda: hands_shown(person) == {1: 1, 2: 1})


@pytest.mark.parametrize("room", [(774, 464), (774, 700), (850, 520), (911, 546), (1_600, 546)])
def test_every_opponent_has_a_place(room):
    for chairs in range(2, 10):
        for hole_cards in (2, 3, 4):
            places = hud_places(FeltLayout(QSizeF(*room), chairs, hole_cards))
            assert sorted(places) == list(range(1, chairs))


@pytest.mark.parametrize(
    ("game", "seats", "size"),
    [
        ("omaha", 9, (1024, 640)),
        ("holdem", 9, (1024, 640)),
        ("omaha", 8, (1024, 640)),
        ("omaha", 7, (1024, 640)),
        ("holdem", 9, (1920, 1080)),
    ],
)
def test_it_covers_nothing_at_any_step_of_a_crowded_hand(game, seats, size, sit):
    stacks = [88_888, *(88_888 - 1_111 * (chair % 5) for chair in range(1, seats))]
    deal = rigged(game, stacks=stacks, button=1, stake=1_000)
    person = sit(deal, shoving, size=size, hud=True, coach=False)
    hud, felt, kinds, covered = person.screen.hud, person.table.felt, set(), set()
    person.until(lambda: len(hud.cards) == seats - 1)
    person.turn()
    cards = [QRegion(card.sceneBoundingRect().toRect()) for card in hud.cards.values()]

    def look(*_):
        felt.draw()
        for key, piece in felt.stage.showing.items():
            kinds.add(key[0])
            if (at := (piece.art.cacheKey(), piece.at.toTuple())) not in seen:
                seen.add(at)
                region = solid_region(person, key)
                covered.update(key for card in cards if card.intersects(region))

    seen = set()
    person.table.queue.reached.connect(look)
    person.play_on(lambda: person.hand.over)
    assert {"hole", "plate", "tag", "bet", "bet label", "button", "board"} <= kinds
    assert covered == set()
    assert not any(one.intersects(other) for one, other in combinations(cards, 2))


def test_a_key_reads_the_figures_out(sit, monkeypatch):
    deal = rigged(stacks=[1_000] * 3)
    store_hands(data_folder(), [replace(played_out(deal, calling), id="a")])
    person, heard = sit(deal, hud=True), listen(monkeypatch)
    person.until(lambda: person.screen.hud.cards)
    person.press("o")
    first, second = (deal.game.table.players[chair].name for chair in (1, 2))
    assert heard.urgent == [
        f"{first}: 1 hand, VPIP 100%, PFR 0%. {second}: 1 hand, VPIP 0%, PFR 0%."
    ]
