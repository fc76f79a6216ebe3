"""The bots at one table. Each lasts as long as its player sits, so that it can learn."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, Self, runtime_checkable

from feltwise.bots.house.bot import Decision
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Bot, Turn, Watcher
from feltwise.control.play.cues import Token
from feltwise.game.sitting import Sitting
from feltwise.game.table import Table
from feltwise.rules.actions import Seat
from feltwise.rules.button import Chair
from feltwise.rules.seat_view import SeatView

BotFactory = Callable[[str, str], Bot]  # from a level and a style

log = logging.getLogger(__name__)


@runtime_checkable
class ExplainingBot(Protocol):
    def decide(self, turn: Turn) -> Decision: ...


class Opponent(NamedTuple):
    chair: Chair
    name: str
    level: str
    style: str

    @classmethod
    def at(cls, table: Table, seat: Seat) -> "Opponent":
        player = table.seated[seat]
        assert player.style is not None
        return cls(table.seating[seat], player.name, player.level, player.style)


@dataclass(frozen=True)
class TurnRequest:
    token: Token
    opponent: Opponent
    turn: Turn
    with_reasons: bool = False

    @classmethod
    def put_to(cls, seat: Seat, sitting: Sitting, with_reasons: bool) -> Self:
        game, token = sitting.game, Token.of(sitting)
        luck = sitting.chance.stream("decision", token.hand, token.action)
        turn = Turn(SeatView.of(sitting.hand, seat), luck, game.table.names, game.prizes)
        return cls(token, Opponent.at(game.table, seat), turn, with_reasons)

    def hurried(self) -> Self:
        """For decisions that nobody is watching, and that should not keep anyone waiting."""
        level = "regular" if self.opponent.level == "expert" else self.opponent.level
        return replace(self, opponent=self.opponent._replace(level=level), with_reasons=False)


@dataclass(frozen=True)
class Ending:
    """A finished hand, as each bot in it saw it."""

    views: Sequence[tuple[Opponent, SeatView]]
    players: tuple[str, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        table, hand = sitting.game.table, sitting.hand
        bots = [seat for seat in hand.setup.seats if seat != sitting.seat]
        views = [(Opponent.at(table, seat), SeatView.of(hand, seat)) for seat in bots]
        return cls(views, table.names)


class Opponents:
    """For one thread at a time. A bot that raises is logged, and play goes on."""

    def __init__(self, make_bot: BotFactory) -> None:
        self._make_bot = make_bot
        self._bots: dict[Opponent, Bot] = {}

    def answer(self, question: TurnRequest) -> Decision:
        try:
            bot = self._bot(question.opponent)
            if question.with_reasons and isinstance(bot, ExplainingBot):
                return bot.decide(question.turn)
            return Decision(bot.act(question.turn), None)
        except Exception:
            log.exception("A bot failed, so it checks or folds")
            return Decision(do_least(question.turn.view), None)

    def watch(self, ending: Ending) -> None:
        seated = {opponent for opponent, _ in ending.views}
        self._bots = {who: bot for who, bot in self._bots.items() if who in seated}
        for opponent, view in ending.views:
            try:
                if isinstance(bot := self._bot(opponent), Watcher):
                    bot.watch(view, ending.players)
            except Exception:
                log.exception("A bot failed to take note of a hand")

    def _bot(self, opponent: Opponent) -> Bot:
        if opponent not in self._bots:
            self._bots[opponent] = self._make_bot(opponent.level, opponent.style)
        return self._bots[opponent]
