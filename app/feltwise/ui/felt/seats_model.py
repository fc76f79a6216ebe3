"""The chairs, as they stand at the step being shown."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from feltwise.game.chair_state import ChairState
from feltwise.game.table import Player, Table
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Card
from feltwise.rules.events import Forced, Move
from feltwise.rules.hand import Hand
from feltwise.rules.positions import positions
from feltwise.rules.retelling import awards_of
from feltwise.rules.seat_view import SeatView
from feltwise.ui.felt.stage import Key


class SeatsModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.view: SeatView | None = None
        # Takes away whatever would answer the question that a learner is being asked.
        self.disguise: Callable[[ChairState], ChairState] = lambda state: state
        self.looking_back = False  # folded cards that are known stay, and chances come early
        self.chairs: list[ChairState | None] = []  # None for an empty one
        self._chances: dict[Seat, float] = {}

    def show(self, table: Table, view: SeatView) -> None:
        self.table, self.view = table, view
        chairs = [_not_dealt_in(player) if player else None for player in table.chairs]
        if not (view.hand.shown or self.looking_back) or len(view.hand.board) == 5:
            self._chances = {}
        for seat, chair in enumerate(table.seating):
            state = _state(table.players[chair], view, seat, self._chances.get(seat))
            if self.looking_back and set(hole := view.hand.holes[seat]) - {UNKNOWN}:
                state = replace(state, cards=tuple(sorted(hole, reverse=True)))
            chairs[chair] = self.disguise(state)
        self.chairs = chairs
        self.changed.emit()

    def card_under(self, keys: Iterable[Key]) -> tuple[ChairState, Card] | None:
        """The topmost hole card among these pieces, and whose it is."""
        for key in keys:
            match key:
                case ("hole", int(chair), int(index)):
                    held = self.chairs[chair]
                    return (held, held.cards[index]) if held and index < len(held.cards) else None
        return None

    def show_chances(self, chances: dict[Seat, float]) -> None:
        """They last until the next are given, or the river is dealt."""
        if self.table and self.view and chances != self._chances:
            self._chances = chances
            self.show(self.table, self.view)


def _not_dealt_in(player: Player) -> ChairState:
    bot = player if player.style else None
    return ChairState(player.name, player.stack, waiting=player.waiting, bot=bot)


def _state(player: Player, view: SeatView, seat: Seat, chance: float | None) -> ChairState:
    hand = view.hand
    in_hand, own = seat in hand.claimants, seat == view.seat
    last, straddle = _last_action(hand, seat), hand.setup.blind_seats.get(seat) is Forced.STRADDLE
    return ChairState(
        name=player.name,
        stack=hand.stacks[seat],
        position=positions(hand.setup)[seat],
        cards=tuple(sorted(hand.holes[seat], reverse=True)) if in_hand or own else (),
        bet=hand.bets[seat],
        won=awards_of(hand)[seat],
        last=last,
        best=hand.best(seat) if in_hand else None,
        own=own,
        in_hand=in_hand,
        straddles=straddle and hand.bets[seat] > 0 and not (last or hand.board),
        to_act=seat == hand.to_act,
        chance=chance,
        bot=player if player.style else None,
    )


def _last_action(hand: Hand, seat: Seat) -> ev.Acted | ev.Mucked | ev.Discarded | None:
    """On this street; a fold stays for the whole hand."""
    this_street = True
    for event in reversed(hand.events):
        if isinstance(event, ev.BoardDealt):
            this_street = False
        elif isinstance(event, ev.Acted | ev.Mucked | ev.Discarded) and event.seat == seat:
            folded = isinstance(event, ev.Acted) and event.move is Move.FOLD
            return event if this_street or folded else None
    return None
