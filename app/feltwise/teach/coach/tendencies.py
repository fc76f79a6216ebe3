"""What the opponents have shown one seat, and where that changes the advice.

The leaks are those of the bots' own notes, and are answered as a bot would. No grade comes here.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from feltwise.bots.advice import Advice
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.notes import Notes
from feltwise.bots.house.skills import SKILLS
from feltwise.bots.protocol import Turn
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each
from feltwise.rules.seat_view import SeatView
from feltwise.solver.leaks import CALL, FOLD, RAISE, BetFaced, Leaks, Occasion, kind_of
from feltwise.teach.coach.analysis import Exploit, Tendency

_SKILL = "expert"
_CLEARLY = 0.75  # how often the new kind of action must be taken
_MOST_SOLVES = 2
_WANTS_A_CALL = 0.7  # equity
_ENOUGH = 4  # times that a move was seen, to be worth quoting


class Tendencies:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._notes = Notes(SKILLS[_SKILL].slack)
        # The notes fade and borrow, so the evidence is a plain count: by player, street, and
        # whether there was a bet to answer.
        self._seen: defaultdict[tuple[str, Street, bool], Counter[Move]] = defaultdict(Counter)

    def watch(self, view: SeatView, players: Sequence[str]) -> None:
        """Take note of a finished hand."""
        self._notes.take(view.hand, players, view.seat)
        for then, acted in _moves(view.hand):
            self._seen[players[acted.seat], then.street, _answering(then)][acted.move] += 1

    def exploit(self, turn: Turn, sound: Advice) -> Exploit | None:
        """Against one opponent at a time, and only with evidence that points the same way."""
        hand, own = turn.view.hand, turn.view.seat
        assert own is not None
        noted = self._notes.leaks(turn.players, own, hand.setup.min_bet)
        seen = {
            seat: [*self._evidence(turn, seat, {on: each for s, on, each in noted if s == seat})]
            for seat in sorted(hand.betting.live, key=lambda seat: seat != hand.betting.aggressor)
        }
        for seat in islice(filter(seen.get, seen), _MOST_SOLVES):
            alone = tuple(name if each == seat else "" for each, name in enumerate(turn.players))
            advice = HouseBot(_SKILL, notes=self._notes).advise(replace(turn, players=alone))
            if _clearly_differs(advice, sound):
                for tendency, made in seen[seat]:
                    if _bears_out(tendency.move, made, sound, advice):
                        return Exploit(tendency, advice.best.acted)
        return None

    def _evidence(
        self, turn: Turn, seat: Seat, leaks: Mapping[Street, Leaks]
    ) -> Iterator[tuple[Tendency, bool]]:
        """Each with whether it is of a bet made in this hand, and not of a move to come."""
        hand = turn.view.hand
        in_play = sorted(_in_play(hand, seat, leaks), key=lambda each: each[0] is not hand.street)
        for street, answering, kind, made in in_play:
            seen = self._seen[turn.players[seat], street, answering]
            bet = Move.RAISE if answering or street is Street.PREFLOP else Move.BET
            move = {FOLD: Move.FOLD, CALL: Move.CALL}.get(kind, bet)
            if seen[move] >= _ENOUGH:
                yield Tendency(seat, street, answering, move, seen[move], seen.total()), made


def _bears_out(habit: Move, made: bool, sound: Advice, advice: Advice) -> bool:
    """Whether a player would take too much of this move as a reason for the change."""
    usual, new = sound.best.acted.move, advice.best.acted.move
    ahead = advice.equity > 1 / (len(advice.against) + 1)
    if made:  # the bet is weaker than it looks
        return usual is Move.FOLD or (usual is Move.CALL and new.aggressive)
    if habit is Move.FOLD:
        return new.aggressive and advice.equity < _WANTS_A_CALL
    if habit is Move.CALL:  # bet for value, and do not bluff
        return new.aggressive if ahead else usual.aggressive
    return usual.aggressive and (new is not Move.FOLD or not ahead)  # leave the betting to them


def _clearly_differs(advice: Advice, sound: Advice) -> bool:
    best, usual = advice.best, advice.nearest(sound.best.acted)
    often = sum(each.share for each in advice.of_kind(best.acted.move)) >= _CLEARLY
    differs = best.acted.move is not sound.best.acted.move
    return bool(usual and often and differs and best.clearly_beats(usual))


def _in_play(
    hand: Hand, seat: Seat, leaks: Mapping[Street, Leaks]
) -> Iterator[tuple[Street, bool, int, bool]]:
    """The seat's leaks that bear on this decision: the street, whether the move answers a bet, its
    kind, and whether it has been made. First its bets, the latest first; then its next move."""
    for then, acted in reversed([*_moves(hand)]):
        kind, leak = kind_of(then.betting, then.pot, acted), leaks.get(then.street)
        if acted.seat == seat and kind >= RAISE and leak and leak.at(then.betting, then.pot)[kind]:
            yield then.street, _answering(then), kind, True
    if hand.street in leaks and hand.betting.stacks[seat]:
        to_come = (
            (share, occasion.facing >= BetFaced.BET, kind)
            for occasion, shares in leaks[hand.street].shares
            for kind, share in enumerate(shares)
        )
        for share, answering, kind in sorted(to_come, reverse=True):
            if share and (answering or kind >= RAISE):
                yield hand.street, answering, kind, False


def _moves(hand: Hand) -> Iterator[tuple[Hand, Acted]]:
    return ((then, event) for then, event in before_each(hand) if isinstance(event, Acted))


def _answering(hand: Hand) -> bool:
    return Occasion.of(hand.betting, hand.pot, hand.setup.min_bet).facing >= BetFaced.BET
