"""Who is at the screen, and so what it may be told: one person, or a party who share it."""

from dataclasses import replace
from typing import Protocol

from feltwise.control.play.cues import Cue, HandOver, Prompt, Step, Token
from feltwise.game.party import Party
from feltwise.game.sitting import Sitting
from feltwise.game.table import PLAYER_CHAIR
from feltwise.records.database.forms.hand import hand_row, shared_row
from feltwise.records.database.forms.play import Form
from feltwise.rules.actions import Seat
from feltwise.rules.seat_view import SeatView


class Audience(Protocol):
    """Every cue of a game passes through it."""

    def ask(self, sitting: Sitting) -> Cue:
        """What begins a person's turn."""

    def told(self, cue: Cue, sitting: Sitting) -> list[Cue]:
        """What is shown for it, once it has been stored."""

    def look(self, sitting: Sitting) -> list[Cue]:
        """The person to act asks for their cards."""

    def look_away(self, sitting: Sitting) -> list[Cue]:
        """As they act."""

    def hide(self, sitting: Sitting) -> list[Cue]:
        """Before they have acted, so they must ask again."""

    def row(self, sitting: Sitting, practice: bool, at: float) -> Form:
        """A hand that is over, as it may be replayed at the table."""


def audience_of(party: Party | None) -> Audience:
    return SharedScreen(party.open_cards) if party else OwnScreen()


class OwnScreen:
    """That of someone who plays alone, whose cards are always up."""

    def ask(self, sitting: Sitting) -> Cue:
        return Prompt(Token.of(sitting), sitting.on_show(sitting.hand))

    def told(self, cue: Cue, sitting: Sitting) -> list[Cue]:
        return [cue]

    def look(self, sitting: Sitting) -> list[Cue]:
        return []

    look_away = hide = look

    def row(self, sitting: Sitting, practice: bool, at: float) -> Form:
        return hand_row(sitting, practice, at)


class SharedScreen:
    """It has what all may see, but for the time between one of them asking for their cards and
    acting."""

    def __init__(self, open_cards: bool) -> None:
        self._looking = False  # the person to act has their prompt
        self._open_cards = open_cards
        self._offered: Token | None = None
        self._nearest = PLAYER_CHAIR

    def ask(self, sitting: Sitting) -> Cue:
        hand = sitting.hand
        assert hand.to_act is not None
        chair = sitting.game.table.seating[hand.to_act]
        return HandOver(Token.of(sitting), sitting.on_show(hand), chair)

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
        if self._looking or token != self._offered:
            return []
        self._looking = True
        return [self._again(sitting, hand.to_act), Prompt(token, SeatView.of(hand, hand.to_act))]

    def look_away(self, sitting: Sitting) -> list[Cue]:
        was, self._looking = self._looking, False
        return [self._again(sitting, None)] if was else []

    def hide(self, sitting: Sitting) -> list[Cue]:
        if self._open_cards or not self._looking:
            return []
        return [*self.look_away(sitting), self.ask(sitting)]

    def row(self, sitting: Sitting, practice: bool, at: float) -> Form:
        if self._open_cards:
            return hand_row(sitting, practice, at)
        return shared_row(sitting, None, at)

    def _again(self, sitting: Sitting, seat: Seat | None) -> Step:
        view, game = sitting.on_show(sitting.hand, seat), sitting.game
        return self._turned(Step(game.table, view, 0, game, again=True))

    def _turned(self, step: Step) -> Step:
        return replace(step, table=step.table.seen_from(self._nearest))
