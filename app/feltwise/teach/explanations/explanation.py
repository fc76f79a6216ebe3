"""An explanation: a title, a few plain sentences, perhaps a figure, and the lesson that goes on."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from feltwise.base.language import _, capitalised
from feltwise.bots.advice import Basis
from feltwise.odds.grid import HandClass
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.pots import Pot
from feltwise.rules.variants import Variant
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import pot_label
from feltwise.words.narration import figures, labelled
from feltwise.words.numbers import percent, threshold


class Subject(Enum):
    TURN = auto()
    MINIMUM = auto()
    POT_LIMIT = auto()
    NO_RAISE = auto()
    REFUSAL = auto()
    PRICE = auto()
    OUTS = auto()
    UNCALLED = auto()
    SHOW_ORDER = auto()
    POT = auto()
    PAID_IN = auto()
    ODD_CHIP = auto()
    STRADDLE = auto()
    BIG_BLIND_ANTE = auto()
    RUN_TWICE = auto()
    SURPRISE = auto()
    EQUITY = auto()
    BUBBLE = auto()
    PRIZES = auto()
    RANGE = auto()
    HINT = auto()
    EXPLOIT = auto()
    VALUES = auto()
    BASIS = auto()
    THOUGHT = auto()
    GRADE = auto()
    CHOICES = auto()
    HOLDING = auto()
    COMFORT = auto()
    TABLES = auto()


class Addend(NamedTuple):
    sign: str  # "" for the first, "+" for what is added, "=" for the total so far
    what: str
    amount: str


@dataclass(frozen=True)
class Sum:
    entries: tuple[Addend, ...]

    def lines(self) -> list[str]:
        return [f"{sign or ' '} {labelled(what, amount)}" for sign, what, amount in self.entries]


class Five(NamedTuple):
    player: str
    best: BestHand
    deciding: Cards  # none but in a winning hand
    wins: bool


@dataclass(frozen=True)
class Fives:
    """Best hands side by side, the strongest first."""

    hands: tuple[Five, ...]

    def lines(self) -> list[str]:
        return [labelled(five.player, _bracketed(five)) for five in self.hands]


class Payer(NamedTuple):
    player: str
    amounts: tuple[str, ...]  # by pot; "" for nothing
    folded: bool


@dataclass(frozen=True)
class Payments:
    """Who paid into which pot."""

    pots: tuple[Pot, ...]  # the main pot first
    totals: tuple[str, ...]
    payers: tuple[Payer, ...]

    def lines(self) -> list[str]:
        return [
            labelled(
                f"{pot_label(pot)}, {total}",
                figures((p.player, p.amounts[index]) for p in self.payers if p.amounts[index]),
            )
            for index, (pot, total) in enumerate(zip(self.pots, self.totals, strict=True))
        ]


@dataclass(frozen=True)
class Price:
    to_win: str
    need: float  # the share of wins at which the call breaks even

    def lines(self) -> list[str]:
        return []  # the sentence has said it all


@dataclass(frozen=True)
class Moves:
    """Each move that is open, and what it means."""

    meanings: tuple[tuple[str, str], ...]

    def lines(self) -> list[str]:
        return [labelled(move, meaning) for move, meaning in self.meanings]


@dataclass(frozen=True)
class OwnCards:
    """A seat's best five."""

    cards: Cards
    own: Cards  # those that are not on the board

    def lines(self) -> list[str]:
        return [labelled(_("The five cards that count"), cards_symbols(self.cards))]


class OutGroup(NamedTuple):
    name: str
    cards: Cards


@dataclass(frozen=True)
class OutGroups:
    """No card is in two groups."""

    groups: tuple[OutGroup, ...]

    def lines(self) -> list[str]:
        return [labelled(name, cards_symbols(cards)) for name, cards in self.groups]


class Standing(Enum):
    """Of a call, beside its price."""

    ENOUGH = auto()
    CLOSE = auto()
    IN_DOUBT = auto()  # the likely range, or the values, may be too far off to say
    SHORT = auto()
    RAISE_OR_FOLD = auto()


@dataclass(frozen=True)
class Odds:
    """Equity beside a mark: the share that a call needs, or with no `standing` an even one."""

    mark: float
    mark_name: str
    equity: float | None = None  # None while it is being worked out
    against: str = ""
    standing: Standing | None = None
    realised: float | None = None  # what the equity counts as, where it would mislead
    by_prizes: bool = False  # whether the mark counts them
    plain: bool = False  # for someone who has not met equity, or ICM

    def lines(self) -> list[str]:
        mark = _("{mark} {share}, exact.")
        if self.by_prizes and self.plain:
            mark = _("{mark} {share} with the prizes counted, estimated.")
        elif self.by_prizes:
            mark = _("{mark} {share} by ICM, estimated.")
        mark = mark.format(mark=capitalised(self.mark_name), share=threshold(self.mark))
        if self.equity is None:
            return [mark]
        equity = _("Equity {share} {against}, estimated.")
        if self.plain:
            equity = _("You win {share} {against}, estimated.")
        return [mark, equity.format(share=percent(self.equity), against=self.against)]


class LikelyRange(NamedTuple):
    player: str
    width: float
    likelihoods: Mapping[HandClass, float]  # 1 for the likeliest; empty where there is no grid
    summary: str
    bluffs: frozenset[HandClass] = frozenset()


@dataclass(frozen=True)
class LikelyRanges:
    ranges: tuple[LikelyRange, ...]
    variant: Variant
    own: HandClass | None

    def lines(self) -> list[str]:
        return [labelled(each.player, each.summary) for each in self.ranges]


class Value(NamedTuple):
    action: str
    chips: float
    amount: str
    share: float  # how often the strategy takes it
    best: bool
    as_good: bool  # as the best, within the error
    played: bool


@dataclass(frozen=True)
class Values:
    rows: tuple[Value, ...]
    footnote: str
    error: float  # a gap to the best that is no wider than this means nothing

    def lines(self) -> list[str]:
        line = _("{action}: {amount}, played {share}")
        rows = [
            line.format(action=row.action, amount=row.amount, share=percent(row.share))
            for row in self.rows
        ]
        return [*rows, self.footnote]


Figure = (
    Sum | Fives | Payments | Price | Moves | OwnCards | OutGroups | Odds | LikelyRanges | Values
)


@dataclass(frozen=True)
class Explanation:
    """All of it is plain text, and may hold players' names."""

    topic: Subject
    title: str
    text: str
    lesson: str = ""  # a lesson's id
    figure: Figure | None = None
    question: str = ""  # that it answers, as the player would ask it
    basis: Basis | None = None  # of its figures

    def lines(self) -> list[str]:
        """For a terminal or a screen reader."""
        return [self.text, *(f"  {line}" for line in (self.figure.lines() if self.figure else []))]


def _bracketed(five: Five) -> str:
    faces = {card: cards_symbols([card]) for card in five.best.cards}
    return " ".join(f"[{face}]" if card in five.deciding else face for card, face in faces.items())
