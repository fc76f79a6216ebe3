"""The one screen of a party. It has what all may see, but for the time between one of them asking
for their cards and acting."""

from dataclasses import replace

from feltwise.control.play.cues import Cue, HandOver, Prompt, Step, Token
from feltwise.game.sitting import Sitting
from feltwise.game.table import PLAYER_CHAIR
from feltwise.rules.actions import Seat
from feltwise.rules.seat_view import SeatView


class SharedScreen:
    def __init__(self, open_cards: bool) -> None:
        self.looking = False  # the person to act has their prompt
        self._open_cards = open_cards
        self._offered: Token | None = None
        self._nearest = PLAYER_CHAIR

    def told(self, cue: Cue, sitting: Sitting) -> list[Cue]:
        """The table is turned to whoever the computer is handed to. With open cards nobody need
        take it, and the table stays as it is."""
        if isinstance(cue, HandOver):
            if cue.token != Token.of(sitting):  # they have left meanwhile
                return []
            self._offered = cue.token
            if self._open_cards:
                return self.look(sitting)
            self._nearest = cue.chair
            return [self._again(sitting, None), cue]
        return [self._turned(cue) if isinstance(cue, Step) else cue]

    def look(self, sitting: Sitting) -> list[Cue]:
        token, hand = Token.of(sitting), sitting.hand
        if self.looking or token != self._offered:
            return []
        self.looking = True
        return [self._again(sitting, hand.to_act), Prompt(token, SeatView.of(hand, hand.to_act))]

    def look_away(self, sitting: Sitting) -> list[Cue]:
        """As they act."""
        was, self.looking = self.looking, False
        return [self._again(sitting, None)] if was else []

    def hide(self, sitting: Sitting) -> list[Cue]:
        """Before they have acted, so they must ask again."""
        if self._open_cards or not self.looking:
            return []
        return [*self.look_away(sitting), hand_over(sitting)]

    def _again(self, sitting: Sitting, seat: Seat | None) -> Step:
        view, game = sitting.on_show(sitting.hand, seat), sitting.game
        return self._turned(Step(game.table, view, 0, game, again=True))

    def _turned(self, step: Step) -> Step:
        return replace(step, table=step.table.seen_from(self._nearest))


def hand_over(sitting: Sitting) -> HandOver:
    hand = sitting.hand
    assert hand.to_act is not None
    chair = sitting.game.table.seating[hand.to_act]
    return HandOver(Token.of(sitting), sitting.on_show(hand), chair)
