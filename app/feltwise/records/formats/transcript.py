"""What a site's history says of one hand, in no site's words, and before anything is judged."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, auto
from typing import NamedTuple

from feltwise.base.frozen import kept
from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.identity import Identity
from feltwise.records.record import Flaw, TournamentFacts, Unreadable
from feltwise.records.units import Units
from feltwise.rules.betting import clockwise
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.retelling import SeatTurn
from feltwise.rules.setup import MAX_SEATS, Setup
from feltwise.rules.variants import Variant


class BadLine(Unreadable):
    def __init__(self, number: int, cause: object, flaw: Flaw = Flaw.MALFORMED) -> None:
        if isinstance(cause, Unreadable) and cause.flaw is not Flaw.MALFORMED:
            super().__init__(str(cause), cause.flaw, cause.game)
        else:
            super().__init__(str(cause), flaw)
        self.number = number


class Verb(IntEnum):
    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    BOTH_BLINDS = auto()  # a returning player's, of which the small one is dead
    DEAD_BLIND = auto()
    BUTTON_BLIND = auto()
    STRADDLE = auto()  # from any seat, and over any blind or straddle of the player's own
    POST = auto()  # to be dealt in at once
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    SHOW = auto()
    MUCK = auto()
    BOARD = auto()


POSTS = frozenset(verb for verb in Verb if verb <= Verb.POST)
PAYS = (
    r"(?:pays?|paid|receive[sd]|gets?|got|wins?|won|collect(?:s|ed)|earn(?:s|ed)|gives|gave"
    r"|awarded|charged|credited|refunded|contribute[sd])\b"
)
"""The verbs by which a line that is not understood is known to move money."""
_WAGERS = frozenset(verb for verb in Verb if Verb.FOLD <= verb <= Verb.RAISE)


class LoggedAction(NamedTuple):
    line: int
    name: str  # empty for the board
    verb: Verb
    chips: int = 0  # what is added; but for a raise or a straddle, the player's total on the street
    cards: Cards = ()  # those shown, or new to the board
    absent: bool = False  # out of time, disconnected or sitting out


class Payment(NamedTuple):
    """A sum that a line gives to a player or takes from one, in words that are not known."""

    line: int
    name: str
    chips: int
    words: str
    fee: bool = False  # it names one that the house takes from the pot

    @property
    def refusal(self) -> BadLine:
        cause = _("Feltwise cannot count this payment, so the result would be wrong: {words}.")
        return BadLine(self.line, cause.format(words=repr(self.words[:80])))


@dataclass
class Transcript:
    """Players go by name, as only the whole text tells who was dealt in. Chairs count from 0."""

    variant: Variant
    units: Units
    stakes: Stakes
    tournament: TournamentFacts | None = None
    site: str = ""
    hand_id: str = ""
    known_as: Identity | None = None
    played_at: datetime | None = None
    table: str = ""
    table_size: int | None = None
    button: int = 0  # its chair
    chairs: dict[str, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)  # by chair
    stacks: dict[str, int] = field(default_factory=dict)
    posts: list[LoggedAction] = field(default_factory=list)
    stated_setup: Setup | None = None  # with what was due, which a short player's post may hide
    actions: list[LoggedAction] = field(default_factory=list)
    second_board: list[LoggedAction] = field(default_factory=list)  # of a hand that is run twice
    third_board: list[LoggedAction] = field(default_factory=list)  # both hold only new streets
    dealt_in: set[str] = field(default_factory=set)  # besides all who post, act or have cards
    dealt_to: set[str] = field(default_factory=set)  # face up
    showed: set[str] = field(default_factory=set)  # though no action may say so
    cards: dict[str, Cards] = field(default_factory=dict)  # all that any line gives away
    card_lines: dict[str, int] = field(default_factory=dict)  # the last to do so
    collected: dict[str, int] = field(default_factory=dict)  # from the pots
    cashed_out: dict[str, int] = field(default_factory=dict)  # in place of pots left uncollected
    outside_pot: dict[str, int] = field(default_factory=dict)  # any other gain or, below 0, loss
    payments: list[Payment] = field(default_factory=list)  # which the totals must account for
    cash_drop: int = 0  # what the house put into the pot
    returned: dict[str, int] = field(default_factory=dict)  # uncalled bets, where told
    trims_bets: bool = False  # to what an opponent can match, even below the least bet or raise
    result_line: int = 0
    total: int | None = None  # of the pots, with the rake; None if not told
    rake: int | None = 0  # all that the house took of the pots; None for whatever is not collected
    fees: list[int] = field(default_factory=list)  # the parts of the rake, where told
    boards: dict[int, Cards] = field(default_factory=dict)  # as summed up, by run; 0 if only one
    doubt: BadLine | None = None  # the first line not understood, to blame if the hand is refused
    cut_short: Unreadable | None = None

    def seat(self, chair: int, name: str, stack: int) -> None:
        if name in self.chairs or chair in self.names or chair < 0 or not name:
            raise Unreadable(_("Each seat needs a number and a name of its own."))
        if chair >= MAX_SEATS:
            raise Unreadable(_("A table has at most {most} seats.").format(most=MAX_SEATS))
        self.chairs[name], self.names[chair], self.stacks[name] = chair, name, stack

    def log(self, action: LoggedAction) -> None:
        if action.verb not in POSTS:
            self.actions.append(action)
            if action.cards and action.name:
                self.learn(action.line, action.name, action.cards)
        elif self.actions:
            raise Unreadable(_("Blinds and antes are posted before anybody acts."))
        else:
            self.posts.append(action)

    def note_payment(self, payment: Payment) -> None:
        if payment.chips:
            self.payments.append(payment)
            self.doubt = self.doubt or payment.refusal

    def learn(self, line: int, name: str, cards: Cards) -> None:
        self.card_lines[name] = line
        known = self.cards.get(name, ())
        self.cards[name] = known + tuple(c for c in cards if c not in known and c != UNKNOWN)

    @property
    def hero(self) -> str | None:
        """Where every hand is dealt face up, a converter tells the hero by that name."""
        if len(self.dealt_to) == 1:
            return min(self.dealt_to)
        return "Hero" if "Hero" in self.dealt_to else None

    @property
    def automatic(self) -> frozenset[SeatTurn]:
        """The checks and folds that the site made for absent players."""
        return frozenset(
            (self.players.index(action.name), self._wagers_before(at))
            for at, action in enumerate(self.actions)
            if action.absent and action.verb in (Verb.FOLD, Verb.CHECK)
        )

    def _wagers_before(self, at: int) -> int:
        name = self.actions[at].name
        return sum(each.name == name and each.verb in _WAGERS for each in self.actions[:at])

    @kept
    def players(self) -> tuple[str, ...]:
        """Who was dealt in, from the button's left. Ask only once every line has been read."""
        playing = {action.name for action in self.posts + self.actions}
        playing.update(self.dealt_in, self.collected, self.cards, self.cashed_out)
        names = map(self.names.__getitem__, clockwise(sorted(self.names), self.button))
        return tuple(filter(playing.__contains__, names))
