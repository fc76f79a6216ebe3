"""An explanation: a title, a few plain sentences, perhaps a figure, and the lesson that goes on."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards, cards_symbols


class Topic(Enum):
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
    SURPRISE = auto()


class Entry(NamedTuple):
    sign: str  # "" for the first, "+" for what is added, "=" for the total so far
    what: str
    amount: str


@dataclass(frozen=True)
class Sum:
    entries: tuple[Entry, ...]

    def lines(self) -> list[str]:
        return [f"{sign or ' '} {what}: {amount}" for sign, what, amount in self.entries]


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
        return [f"{five.player}: {_bracketed(five)}" for five in self.hands]


class Payer(NamedTuple):
    player: str
    amounts: tuple[str, ...]  # by pot; "" for nothing
    folded: bool


@dataclass(frozen=True)
class Payments:
    """Who paid into which pot."""

    pots: tuple[str, ...]  # their names, the main pot first
    totals: tuple[str, ...]
    payers: tuple[Payer, ...]

    def lines(self) -> list[str]:
        return [
            f"{pot.capitalize()}, {total}: "
            + ", ".join(f"{p.player} {p.amounts[index]}" for p in self.payers if p.amounts[index])
            for index, (pot, total) in enumerate(zip(self.pots, self.totals, strict=True))
        ]


@dataclass(frozen=True)
class Price:
    call: str
    to_win: str
    need: float  # the share of wins at which the call breaks even

    def lines(self) -> list[str]:
        return []  # the sentence has said it all


class OutGroup(NamedTuple):
    name: str
    cards: Cards


@dataclass(frozen=True)
class Outs:
    """No card is in two groups."""

    groups: tuple[OutGroup, ...]

    def lines(self) -> list[str]:
        return [f"{name}: {cards_symbols(cards)}" for name, cards in self.groups]


Figure = Sum | Fives | Payments | Price | Outs


@dataclass(frozen=True)
class Explanation:
    """All of it is plain text, and may hold players' names."""

    topic: Topic
    title: str
    text: str
    lesson: str = ""  # a lesson's id
    figure: Figure | None = None
    question: str = ""  # that it answers, as the player would ask it

    def lines(self) -> list[str]:
        """For a terminal or a screen reader."""
        return [self.text, *(f"  {line}" for line in (self.figure.lines() if self.figure else []))]


def _bracketed(five: Five) -> str:
    faces = {card: cards_symbols([card]) for card in five.best.cards}
    return " ".join(f"[{face}]" if card in five.deciding else face for card, face in faces.items())
