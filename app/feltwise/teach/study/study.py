"""All that the person has chosen in Study, as a frozen value. It needs no NumPy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple, Self

from feltwise.game.usual_table import usual_setup
from feltwise.rules import events as ev
from feltwise.rules.actions import Action, Check, DealBoard, Fold, Seat
from feltwise.rules.betting import clockwise
from feltwise.rules.cards import UNKNOWN, Card, Cards
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.pots import OddChip, split
from feltwise.rules.retelling import holes_dealt
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.stepping.redeal import with_finite_stacks
from feltwise.teach.study import line as lines
from feltwise.teach.study.line import Path, Step, moves_of, street_start

BLIND = 100  # chips, at a table that is set up here
LARGEST_SIZE = 100.0  # pots; it stands for all-in
STREETS = Street.FLOP, Street.TURN, Street.RIVER


class StreetSizes(NamedTuple):
    """Shares of the pot."""

    bets: tuple[float, ...]
    raises: tuple[float, ...]


_NO_LIMIT = (
    StreetSizes((0.33, 0.75), (0.6,)),
    StreetSizes((0.33, 0.75, 1.5), (0.7,)),
    StreetSizes((0.33, 0.75, 1.5), (0.8,)),
)
_POT_LIMIT = (StreetSizes((0.5, 1.0), (1.0,)),) * len(STREETS)
_FIXED_LIMIT = (StreetSizes((1.0,), (1.0,)),) * len(STREETS)  # any size becomes the one allowed


def usual_sizes(variant: Variant) -> tuple[StreetSizes, ...]:
    if variant.fixed_limit:
        return _FIXED_LIMIT
    return _POT_LIMIT if variant.pot_limit else _NO_LIMIT


class TypedRange(NamedTuple):
    """What a seat holds as a street begins, whichever cards fall."""

    after: Path
    seat: Seat
    text: str


class LockRule(NamedTuple):
    """So much of the time, these hands make one of these moves. With no hands named, all do."""

    moves: tuple[int, ...]  # places in the lock's own
    share: float
    kind: str = ""  # of hand, by its key
    cells: str = ""  # as a range


class Lock(NamedTuple):
    """The strategy that is held fixed at a decision, and the rules that led to it."""

    after: Path
    moves: tuple[Acted, ...]
    shares: bytes  # in 255ths, at [move, place in a range]; a hand with none is free
    rules: tuple[LockRule, ...]
    # The player's earlier decisions on the street, kept as they were, or it would steer clear.
    earlier: tuple["Lock", ...] = ()


@dataclass(frozen=True)
class Study:
    setup: Setup
    prizes: tuple[int, ...] = ()
    line: Path = ()
    at: int = 0  # steps of the line that have been taken
    begins: int = 0  # steps that only lead to a spot that was typed in
    sizes: tuple[StreetSizes, ...] = _NO_LIMIT  # by street, from the flop
    sizes_ahead: bool = False  # whether a flop's solve sees all of the later sizes, or one a street
    own_sizes: tuple[Path, ...] = ()  # each ends in a bet between two, to be kept on any board
    ranges: tuple[TypedRange, ...] = ()
    locks: tuple[Lock, ...] = ()
    hero: Seat | None = None
    hole: Cards = ()

    @classmethod
    def at_a_table(
        cls,
        variant: Variant = HOLDEM,
        stacks: Sequence[int] = (100 * BLIND,) * 6,
        ante: int = 0,
        big_blind_ante: bool = False,
        prizes: tuple[int, ...] = (),
    ) -> Self:
        """Raises `InvalidSetup`."""
        setup = usual_setup(variant, stacks, BLIND, ante, big_blind_ante)
        return cls(setup, prizes, sizes=usual_sizes(variant))

    @classmethod
    def from_a_board(
        cls, variant: Variant, board: Cards, pot: int, stack: int, ranges: Sequence[str]
    ) -> Self:
        """The ranges are in the order in which they act. Raises `Refused`."""
        antes = tuple(split(pot, len(ranges), OddChip.ONE_EACH))
        stacks = tuple(stack + ante for ante in antes)
        setup = Setup(variant=variant, stacks=stacks, min_bet=BLIND, antes=antes, dead_antes=True)
        actions: list[Action] = []
        for cards in (board[:3], *((card,) for card in board[3:])):
            actions += [*map(Check, setup.seats), DealBoard(cards)]
        line = lines.judged(setup, actions)
        typed = tuple(TypedRange(line, seat, text) for seat, text in enumerate(ranges))
        return cls(setup, (), line, len(line), len(line), usual_sizes(variant), ranges=typed)

    @classmethod
    def of_a_hand(cls, view: SeatView, prizes: tuple[int, ...] = ()) -> Self:
        """At its last decision, with the sizes that were really bet."""
        setup, path = with_finite_stacks(view.hand), list[Step]()
        hand = lines.dealt(setup)
        for event in view.hand.events:
            if isinstance(event, Acted) and event.seat == hand.betting.to_act:
                step: Step = event
            elif isinstance(event, ev.BoardDealt) and lines.cards_due(hand):
                if UNKNOWN in (step := event.cards):
                    break
            else:
                continue
            hand = lines.after(hand, lines.action_of(step))
            path.append(step)
        line = lines.judged(setup, map(lines.action_of, path))
        hole = () if view.seat is None else holes_dealt(view.hand)[view.seat]
        made = cls(setup, prizes, line, len(line), 0, usual_sizes(setup.variant), hero=view.seat)
        open_at = [n for n, each in enumerate(made.hands) if each.betting.to_act is not None]
        return replace(made, at=max(open_at, default=0), hole=() if UNKNOWN in hole else hole)

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """Before the first step, and after each."""
        actions = map(lines.action_of, self.line)
        return tuple(accumulate(actions, lines.after, initial=lines.dealt(self.setup)))

    @property
    def hand(self) -> Hand:
        return self.hands[self.at]

    @property
    def path(self) -> Path:
        return self.line[: self.at]

    @property
    def street_path(self) -> Path:
        """As far as the start of the open street."""
        return self.line[: street_start(self.path)]

    @property
    def edited(self) -> bool:
        """Whether it is played otherwise than the bots would read it."""
        return bool(self.ranges or self.locks or self.sizes != usual_sizes(self.setup.variant))

    def go(self, at: int) -> Self:
        return replace(self, at=min(max(at, self.begins), len(self.line)))

    def then(self, step: Step) -> Self:
        """The rest of the line stays, if this is its next step."""
        if self.line[self.at : self.at + 1] == (step,):
            return self.go(self.at + 1)
        return self.along((*self.path, step))

    def along(self, path: Path) -> Self:
        if self.line[: len(path)] == path:
            return self.go(len(path))
        return replace(self, line=path, at=len(path))

    def taken(self, place: int) -> set[Card]:
        """The cards that cannot be dealt at that step of the line."""
        deals = (s for n, s in enumerate(self.line) if n != place and not isinstance(s, Acted))
        return set(self.hole).union(*deals)

    def with_cards(self, place: int, cards: Cards) -> Self:
        """At that step of the line. Any moves after it stay."""
        line = (*self.line[:place], cards, *self.line[place + 1 :])
        return replace(self, line=line).go(max(self.at, place + 1))

    def dealt_at_random(self, place: int, luck: Random) -> Self:
        free = [card for card in self.setup.variant.deck if card not in self.taken(place)]
        cards = luck.sample(free, lines.cards_due(self.hands[place]))
        return self.with_cards(place, tuple(sorted(cards, reverse=True)))

    def folded_to(self, seat: Seat) -> Self:
        """From the end of the line, for one of `yet_to_speak`."""
        study = self.go(len(self.line))
        while (first := study.hand.betting.to_act) not in (seat, None):
            assert first is not None
            betting = study.hand.betting
            passes = Fold(first) if betting.to_call(first) else Check(first)
            study = study.then(betting.judge(passes, None))
        return study

    @property
    def yet_to_speak(self) -> list[Seat]:
        """Before the flop, at the end of the line: the seats that folds could lead to."""
        hand = self.hands[-1]
        betting, first = hand.betting, hand.betting.to_act
        if hand.board or first is None:
            return []
        later = clockwise(betting.with_chips, first)[:-1]
        fresh = [seat for seat in later if betting.bet_last_faced[seat] is None]
        return fresh[:-1] if len(fresh) == len(betting.live) - 1 else fresh

    def with_sizes(self, sizes: tuple[StreetSizes, ...], ahead: bool) -> Self:
        """The first street whose sizes change loses its bets, and what hung on them."""
        if sizes == self.sizes:
            return replace(self, sizes_ahead=ahead)
        first = next(n for n, each in enumerate(sizes) if each != self.sizes[n])

        def earlier(path: Path) -> bool:
            return len(path) - len(moves_of(path)) <= first

        bets = (
            n
            for n, step in enumerate(self.line)
            if isinstance(step, Acted) and step.move.aggressive and not earlier(self.line[:n])
        )
        line = self.line[: next(bets, len(self.line))]
        return replace(
            self,
            line=line,
            at=min(self.at, len(line)),
            sizes=sizes,
            sizes_ahead=ahead,
            own_sizes=tuple(filter(earlier, self.own_sizes)),
            locks=tuple(lock for lock in self.locks if earlier(lock.after)),
        )

    def typed_ranges(self, start: Path) -> dict[Seat, str]:
        """For the street that this path leads to."""
        made = moves_of(start)
        return {each.seat: each.text for each in self.ranges if moves_of(each.after) == made}

    def with_ranges(self, texts: Mapping[Seat, str]) -> Self:
        """For the open street, in place of any that it had."""
        start = self.street_path
        others = (each for each in self.ranges if moves_of(each.after) != moves_of(start))
        typed = (TypedRange(start, seat, text) for seat, text in texts.items())
        return replace(self, ranges=(*others, *typed))

    def lock_after(self, path: Path) -> Lock | None:
        return next((lock for lock in self.locks if lock.after == path), None)

    def locked(self, lock: Lock) -> Self:
        return replace(self, locks=(*self.unlocked([lock.after]).locks, lock))

    def unlocked(self, paths: Iterable[Path]) -> Self:
        gone = set(paths)
        return replace(self, locks=tuple(each for each in self.locks if each.after not in gone))
