"""What a bot has seen of the others: how often each folds, calls and raises, beside the most
that sound play would. The solver takes the excess as moves made with any cards, and leaves the
rest of their play as sound as it can be (Johanson and Bowling, 2009)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.solver.spot import Leaks

_FOLD, _CALL, _RAISE = range(3)
_KINDS = {Move.FOLD: _FOLD, Move.CALL: _CALL, Move.BET: _RAISE, Move.RAISE: _RAISE}
_DOUBT = 5  # decisions' worth of belief that a stranger is sound
_FADES = 0.99  # with each decision, so that a player who changes gear is soon seen to
_MOST = 0.8
_STEP = 0.2  # rounding lets one solution serve for many hands
_SHORT = 15  # in minimum bets; sound play is wild from here down

_Bounds = tuple[float, float, float]


class _Leak:
    def __init__(self) -> None:
        self.excess = self.room = 0.0

    def note(self, made: bool, at_most: float) -> None:
        self.excess = self.excess * _FADES + made - at_most
        self.room = self.room * _FADES + 1 - at_most

    def beyond(self, slack: float) -> float:
        size = self.excess / (self.room + _DOUBT)
        return size if size > slack + 1 / (self.room + _DOUBT) ** 0.5 else 0


class Notes:
    def __init__(self) -> None:
        self._leaks: defaultdict[tuple[str, bool, int], _Leak] = defaultdict(_Leak)

    def take(self, hand: Hand, players: Sequence[str]) -> None:
        for acted, postflop, bounds in _decisions(hand):
            for kind, at_most in enumerate(bounds):
                if at_most < 1:
                    leak = self._leaks[players[acted.seat], postflop, kind]
                    leak.note(_KINDS.get(acted.move) == kind, at_most)

    def _leaks_of(self, player: str, postflop: bool, slack: float) -> Leaks:
        leaks = [self._leaks[player, postflop, kind].beyond(slack) for kind in range(3)]
        scale = _MOST / max(sum(leaks), _MOST)
        folds, calls, raises = (int(leak * scale / _STEP + 1e-6) * _STEP for leak in leaks)
        return folds, calls, raises

    def leaks(
        self, players: Sequence[str], own: Seat, slack: float
    ) -> tuple[tuple[Seat, Leaks, Leaks], ...]:
        """Before the flop and after it, for each other seat that has any."""
        found = (
            (seat, self._leaks_of(name, False, slack), self._leaks_of(name, True, slack))
            for seat, name in enumerate(players)
            if seat != own
        )
        return tuple(each for each in found if any((*each[1], *each[2])))


def _decisions(hand: Hand) -> Iterator[tuple[ev.Acted, bool, _Bounds]]:
    """Each move, with the most that sound play folds, calls and raises there; 1 for no telling."""
    setup = hand.setup
    live, postflop, raises, shoved, bet, pot = len(setup.stacks), False, 0, False, setup.price, 0
    loose_game = setup.variant.hole_cards > 2 or any(setup.antes)
    for event in hand.events:
        if isinstance(event, ev.Posted):
            pot += event.chips
        elif isinstance(event, ev.BoardDealt):
            postflop, raises, shoved, bet = True, 0, False, 0
        elif isinstance(event, ev.Acted):
            owed = bet - (event.to - event.chips)
            if postflop:
                bounds = _after_the_flop(live, owed / pot)
            else:
                bounds = _before_the_flop(live, raises, owed / max(pot, 1), loose_game)
            deep = min(setup.stacks[event.seat], sorted(setup.stacks)[-2]) > _SHORT * setup.min_bet
            if deep and not shoved:
                yield event, postflop, bounds
            live -= event.move is Move.FOLD
            raises += event.move.aggressive
            shoved |= event.all_in and event.move.aggressive
            bet, pot = max(bet, event.to), pot + event.chips


def _before_the_flop(live: int, raises: int, owed: float, loose_game: bool) -> _Bounds:
    if not owed:
        return 1, 1, 0.5
    if live == 2:
        return (0.5, 0.7, 0.85) if not raises else (min(0.9, 0.2 + owed), 0.7, 0.25)
    if not raises:
        return 1, 0.6 if owed < 0.35 else 0.25, 0.45 if live <= 4 else 0.3
    return 1, 0.35 if loose_game else 0.25, 0.15


def _after_the_flop(live: int, owed: float) -> _Bounds:
    if not owed:
        return 1, 1, 0.55 if live == 2 else 0.4
    return (owed + 0.12, 0.72, 0.22) if live == 2 else (1, 0.5, 0.18)
