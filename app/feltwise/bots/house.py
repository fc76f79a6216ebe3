"""The room's own bots."""

from dataclasses import dataclass

from feltwise.bots.advice import Advice, Basis, Choice
from feltwise.bots.policy import decide
from feltwise.bots.protocol import Turn
from feltwise.bots.reads import likely_ranges
from feltwise.bots.spot import Spot
from feltwise.bots.styles import STYLES
from feltwise.odds.ranges import Range, top_classes
from feltwise.rules.actions import Fold, PlayerAction, Wager
from feltwise.rules.seat_view import SeatView


@dataclass(frozen=True)
class Decision:
    action: PlayerAction
    advice: Advice | None  # how the bot saw it; None for a discard, a show or a muck
    in_character: bool = False  # its temperament made it choose what it otherwise seldom would


class HouseBot:
    def __init__(self, level: str = "regular", style: str = "solid") -> None:
        self.level, self.style = level, style

    def act(self, turn: Turn) -> PlayerAction:
        return decide(turn.view, self.style if self.style in STYLES else "solid", turn.luck)

    def decide(self, turn: Turn) -> Decision:
        """As `act`, with the figures behind the action, which take a little longer."""
        return Decision(self.act(turn), self.advise(turn) if turn.view.hand.legal else None)

    def advise(self, turn: Turn, also: Wager | None = None) -> Advice:
        """The same turn always gets the same advice. `also` is an action to value as well."""
        hand, seat, legal = turn.view.hand, turn.view.seat, turn.view.hand.legal
        assert seat is not None and legal
        spot, variant = Spot(hand, seat, legal, STYLES["solid"], turn.luck), hand.setup.variant
        equity = spot.equity()
        stay = equity * (hand.pot + legal.call) - legal.call
        values = {Fold(seat): 0.0} if legal.call else {}
        values |= {spot.stay(): stay, spot.put_in_pots(0.66): stay + (equity - 0.55) * hand.pot}  # type: ignore[dict-item]
        values |= {also: values.get(also, stay)} if also else {}  # type: ignore
        best = max(values.values())
        widths = dict(zip(spot.opponents, likely_ranges(hand, seat), strict=True))
        return Advice(
            tuple(Choice(a, float(v == best), v, 0.05 * hand.pot) for a, v in values.items()),
            Basis.ESTIMATED,
            len(widths),
            equity,
            tuple(widths),
            spot.price if legal.call else None,
            spot.price + 0.08 if legal.call and turn.prizes else None,
            {
                other: Range(variant).painted(top_classes(variant, width))
                for other, width in widths.items()
                if not variant.must_use
            },
            widths,
        )

    def watch(self, view: SeatView, players: tuple[str, ...]) -> None:
        """Take note of a finished hand."""
