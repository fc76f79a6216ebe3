"""A hand with all that a file can say of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from enum import Enum, auto
from operator import add
from typing import Any, Self

from feltwise.base.frozen import kept
from feltwise.base.language import _
from feltwise.records.identity import Identity, identity_by_number, identity_by_play
from feltwise.records.units import Units
from feltwise.rules.actions import Action, Seat
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import SeatTurn, actions_of, automatic_events, awards_of, steps

POKERSTARS, GGPOKER = "PokerStars", "GGPoker"


class Flaw(Enum):
    """The kinds of cause for refusing a hand, by which an import groups them."""

    MALFORMED = auto()  # any other
    NOT_PLAYED = auto()
    OTHER_SITE = auto()  # whose files Feltwise does not read
    CANCELLED = auto()
    CUT_SHORT = auto()
    ILLEGAL = auto()  # an action breaks the rules
    WRONG_RESULT = auto()


class Unreadable(Refused):
    """A file or a hand that does not follow its format."""

    def __init__(self, cause: str, flaw: Flaw = Flaw.MALFORMED, game: str = "") -> None:
        super().__init__(cause)
        self.flaw, self.game = flaw, game


def not_played(game: str) -> Unreadable:
    """`game` is translated, and names a kind of hand, such as five-card Omaha."""
    return Unreadable(_("Feltwise does not play {game}.").format(game=game), Flaw.NOT_PLAYED, game)


class Unwritable(Refused):
    """A hand that a format has no words for."""


@dataclass(frozen=True)
class Placing:
    seat: Seat
    place: int | None  # None where the text gives none, as while players may still re-enter
    prize: Decimal | None = None


@dataclass(frozen=True)
class Knockout:
    seat: Seat  # who won the bounty
    loser: Seat  # the same, where a champion takes their own
    prize: Decimal


@dataclass(frozen=True)
class TournamentFacts:
    """Amounts here are money, in `currency`, and never the chips of the hand."""

    id: str
    buy_in: Decimal | None = None  # all that an entry costs; None if unknown, 0 for a freeroll
    fee: Decimal = Decimal(0)  # the part of it that the house keeps
    bounty: Decimal = Decimal(0)  # the part of it that is on the player's head
    currency: str | None = None  # None for play money
    blind_level: int | None = None
    finishes: tuple[Placing, ...] = ()  # in this hand
    knockouts: tuple[Knockout, ...] = ()
    prizes: tuple[int, ...] = ()  # in proportion, where they are known; see `Prizes`


@dataclass(frozen=True)
class TournamentResult:
    """The hero's, as a site tells it apart from the hands."""

    site: str
    entry: TournamentFacts  # its costs are those of all the hero's entries together
    place: int | None
    prize: Decimal  # bounties too


@dataclass(frozen=True)
class Unclaimed:
    """The cards of whoever saved a file, where it does not tell who that is."""

    file: str
    cards: Cards
    seats: tuple[Seat, ...]  # those who may have held them


@dataclass(frozen=True)
class Record:
    """Tuples go by seat, from the button's left, and amounts are the engine's whole chips."""

    source: str  # the file, and the hand's key or number where it has one
    players: tuple[str, ...]
    units: Units
    hand: Hand  # as far as the file plays it, and with no rake taken
    fields: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # PHH's own
    site: str = ""
    hand_id: str = ""
    played_at: datetime | None = None  # in UTC, where midnight stands for a date with no time
    table: str = ""
    table_size: int | None = None
    chairs: tuple[int, ...] = ()  # counted from 0; empty if unknown
    hero: Seat | None = None  # whose history this is; once stored, the person
    saved_by: tuple[Seat, ...] | None = None  # see `heroes`; None if that is just the hero
    deck: Cards | None = None  # as it was shuffled here; empty where several people played
    levels: tuple[str, ...] = ()  # of the bots in such a hand, and empty for other players
    tournament: TournamentFacts | None = None
    payouts: tuple[int, ...] | None = None  # only where the house paid other than the awards
    outside_pot: tuple[int, ...] = ()  # gained or lost apart from the pots, as by a cash-out
    third_board: Cards = ()  # whole. The hand has the first two, and `payouts` are of all three
    known_as: Identity | None = None  # where the file, and not the rest, gives the identity
    # These are filled only on the way to or from a file.
    note: str = field(default="", compare=False)
    bookmarked: bool = field(default=False, compare=False)
    doubts: tuple[str, ...] = field(default=(), compare=False)  # of fields that were passed over
    zone_abbreviated: bool = field(default=False, compare=False)  # a stored copy may lack the zone
    unclaimed: Unclaimed | None = field(default=None, compare=False)
    # What the app or the site did for a player who had left, or run out of time.
    automatic: frozenset[SeatTurn] = frozenset()

    @property
    def collected(self) -> tuple[int, ...]:
        """What each seat really took from the pots. An uncalled bet is no part of it."""
        return self.payouts or awards_of(self.hand)

    @property
    def rake(self) -> int:
        return sum(awards_of(self.hand)) - sum(self.payouts) if self.payouts else 0

    @kept
    def stacks(self) -> tuple[int, ...]:
        """What each seat really had at the end, with the rake gone and any cash-out settled."""
        stacks = self.hand.stacks
        if self.payouts:
            by_seat = zip(stacks, awards_of(self.hand), self.payouts, strict=True)
            stacks = tuple(stack - awarded + paid for stack, awarded, paid in by_seat)
        return tuple(map(add, stacks, self.outside_pot)) if self.outside_pot else stacks

    @property
    def heroes(self) -> tuple[Seat, ...]:
        """Those whose files told of the hand."""
        if self.saved_by is not None:
            return self.saved_by
        return () if self.hero is None else (self.hero,)

    def seen_from(self, hero: Seat | None, heroes: Iterable[Seat]) -> Self:
        saved_by = tuple(sorted(heroes))
        usual = saved_by == (() if hero is None else (hero,))
        return replace(self, hero=hero, saved_by=None if usual else saved_by)

    @property
    def dealt_here(self) -> bool:
        """And stored by the table, not read back from a file."""
        return self.deck is not None

    def level(self, seat: Seat) -> str:
        return self.levels[seat] if self.levels else ""

    def was_automatic(self, at: int) -> bool:
        """Of the action that follows `at` of the hand's events."""
        return at in automatic_events(self.hand, self.automatic)

    @property
    def wagers(self) -> list[tuple[Seat, object]]:
        """The folds, and the bets and raises in the file's amounts. Checks and calls follow."""
        return [
            (event.seat, event.move is Move.FOLD or self.units.written(event.to))
            for event in self.hand.events
            if isinstance(event, Acted) and (event.move.aggressive or event.move is Move.FOLD)
        ]

    def net(self, seat: Seat) -> int:
        return self.stacks[seat] - self.hand.setup.stacks[seat]

    @kept
    def actions(self) -> tuple[Action, ...]:
        """The deals too, so that playing them from `start(hand.setup)` needs no deck."""
        return actions_of(self.hand)

    @property
    def steps(self) -> tuple[Hand, ...]:
        """The hand before its first event, and after each."""
        return tuple(steps(self.hand.setup, self.hand.events, self.deck or None))

    @kept
    def identity(self) -> Identity:
        """The same whenever this hand is read, also from our own export in either format."""
        if self.known_as:
            return self.known_as
        if self.site == POKERSTARS and self.hand_id:
            return identity_by_number(self.hand_id, self.players)
        return identity_by_play(self.hand_id, self.played_at, self.players, self.hand)


@dataclass(frozen=True)
class BadRecord:
    source: str
    players: tuple[str, ...]
    cause: str
    sound_part: Record | None = None  # the hand up to the action at fault, if there is one
    fault: Refused | None = None  # what was wrong with that action
    file: str = ""
    line: int | None = None  # of the fault, or else of the hand; None if the whole file is bad
    unfinished: Record | None = None  # a site's text that is cut short, as far as it goes
    flaw: Flaw = Flaw.MALFORMED
    game: str = ""  # the one that is not played, in words
    site: str = ""  # if known
    result: TournamentResult | None = None  # of a tournament's summary

    @property
    def message(self) -> str:
        """The file, the line and the cause."""
        if not self.line:
            return f"{self.source}: {self.cause}"
        told = _("{file}: {cause} (line {line})")
        return told.format(file=self.source, cause=self.cause, line=self.line)
