"""What only the whole of a game's log tells: who saved it, and whether it was a tournament."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal

from feltwise.records.formats.limits import MAX_LINES
from feltwise.records.formats.pokernow.entries import (
    AMOUNT,
    OF_A_PLAYER,
    OWN_CARDS,
    Amount,
    player_id,
    read_cards,
    told,
)
from feltwise.records.formats.pokernow.hands import LoggedHand
from feltwise.records.formats.pokernow.saver import Saver
from feltwise.records.formats.transcript import Verb
from feltwise.records.record import Placing, Record, TournamentFacts
from feltwise.records.units import written_amount
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused

_LEVELS = 3  # rises of the blinds that make a game at a cash table a tournament
_BIG_BLIND = re.compile(rf"The game's big blind was changed from {AMOUNT} to {AMOUNT}")
_NEW_ID = re.compile(r'" changed the ID from ([\w-]+) to ([\w-]+)')
_CASHED_OUT = re.compile(r'" quits the game with a stack of [\d.,]*[1-9]')
_ENTERED = re.compile(
    r'" (is in the tournament|will start to play in this table|was moved to table)'
)


@dataclass
class LoggedGame:
    saver: Saver = field(default_factory=Saver)
    id: str = ""
    hands: int = 0
    first_big_blind: Amount = 0
    big_blind: Amount = 0  # as last set
    entered: bool = False  # the site says that it is a tournament
    rises: int = 0  # of the blinds, less their falls, as a host may mistype a level
    like_cash: bool = False  # somebody left with chips, or the chips have cents
    tables_merged: int = 0  # the last hand before which a player came from or went to another table
    last_hands: dict[str, int] = field(default_factory=dict)  # by player's id

    @property
    def tournament(self) -> TournamentFacts | None:
        """Many are played at a cash table, whose host raises the blinds."""
        rising = self.rises >= _LEVELS and not self.like_cash
        return TournamentFacts(self.id) if self.entered or rising else None

    def see_table(self, entries: list[str]) -> None:
        """Those of the table's own that came before a hand."""
        before = self.big_blind
        for entry in entries:
            self.big_blind = big_blind_set(entry) or self.big_blind
            if found := _NEW_ID.search(entry):
                self.saver.see_new_id(found[1], found[2])
                self.last_hands.pop(found[1], None)
            elif found := _ENTERED.search(entry):
                self.entered = True
                if found[1].startswith("was") or (self.hands and found[1].startswith("will")):
                    self.tables_merged = self.hands + 1
            elif self.hands and _CASHED_OUT.search(entry):
                self.like_cash = True
        if self.hands:
            self.rises += (self.big_blind > before) - (self.big_blind < before)
        self.like_cash |= isinstance(self.big_blind, Decimal)

    def see_hand(self, hand: LoggedHand) -> None:
        self.hands += 1
        self.id = (
            self.id or hand.id or str(int(hand.played_at.timestamp()) if hand.played_at else 1)
        )
        players = [player for _chair, player, _stack in hand.seats]
        self.last_hands |= dict.fromkeys(map(player_id, players), self.hands)
        own: Cards = ()
        shown = []
        with suppress(Refused):  # the hand is refused when it is read
            for _line, entry in hand.entries:
                if entry.startswith(OWN_CARDS):
                    own = read_cards(entry.removeprefix(OWN_CARDS))
                elif ('" shows ' in entry or "(hand: " in entry) and (
                    said := OF_A_PLAYER.match(entry)
                ):
                    shown += [(said[1], cards)] if (cards := told(said[2]).cards) else []
                elif not self.first_big_blind and (said := OF_A_PLAYER.match(entry)):
                    post, whole = told(said[2]), "all in" not in said[2]
                    if post.verb is Verb.BIG_BLIND and whole:
                        self.first_big_blind = post.amount
            if own and players:
                self.saver.see_hand(players, own, shown)

    def with_finishes(self, record: Record, ids: list[str], count: int) -> Record:
        """Of the game's `count`th hand. Whoever is dealt in again has bought back in."""
        stacks, began = record.stacks, record.hand.setup.stacks
        out = [
            seat
            for seat, id in enumerate(ids)
            if not stacks[seat] and self.last_hands.get(id) == count
        ]
        if not (out and record.tournament):
            return record
        later = {id for id, last in self.last_hands.items() if last > count}
        left = later | {id for id, stack in zip(ids, stacks, strict=True) if stack}
        played_out = sum(last == self.hands for last in self.last_hands.values()) <= 3
        known = not self.tables_merged or (played_out and count >= self.tables_merged)
        finishes = [
            Placing(
                seat,
                len(left) + 1 + sum(began[each] > began[seat] for each in out) if known else None,
            )
            for seat in out
        ]
        if len(left) == 1 and known:
            finishes += (Placing(seat, 1) for seat, stack in enumerate(stacks) if stack)
        return replace(record, tournament=replace(record.tournament, finishes=tuple(finishes)))


def big_blind_set(entry: str) -> Amount:
    """0 for any other entry."""
    with suppress(Refused):
        if found := _BIG_BLIND.match(entry):
            return written_amount(found[2])
    return 0


def surveyed(hands: Iterable[LoggedHand]) -> list[LoggedGame]:
    """Logs may have been joined, so another game begins where the hands' numbers start again."""
    games, number, between = [LoggedGame()], 0, list[str]()
    for hand in hands:
        if 0 < hand.number <= number:
            games.append(LoggedGame())
        game, number = games[-1], hand.number or number
        if hand.number:  # what follows a hand may be the set-up of the next game
            game.see_table(between)
            game.see_hand(hand)
            between.clear()
        between += (entry for _line, entry in hand.entries if entry.startswith("The "))
        del between[:-MAX_LINES]
    return games
