"""The bots at one table. Each lasts as long as its player sits, so that it can learn."""

import logging
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Protocol, Self, runtime_checkable

from PySide6.QtCore import QThread

from feltwise.base.work import Cancelled
from feltwise.bots.advice import Decision
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Bot, Turn, WatchingBot
from feltwise.control.play.cues import Token
from feltwise.game.sitting import Sitting
from feltwise.game.table import Table
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.button import Chair
from feltwise.rules.hand import Hand
from feltwise.rules.referee import judge
from feltwise.rules.seat_view import SeatView

BotFactory = Callable[[str, str], Bot]  # from a level and a style
_IN_THE_POOL: Chair = -1  # a bot of a fast-fold game, which is the same one in any chair
_FIRST_DEAL_MS, _GLANCE_MS = 500, 10

log = logging.getLogger(__name__)


def house_bot(level: str, style: str) -> Bot:
    """They are slow to import, so the worker does it, and the launch does not wait."""
    if "numpy" not in sys.modules:  # loading it would hold back the first card from any thread
        for _glance in range(_FIRST_DEAL_MS // _GLANCE_MS):
            QThread.msleep(_GLANCE_MS)
            if QThread.currentThread().isInterruptionRequested():
                raise Cancelled
    from feltwise.bots.house.bot import HouseBot

    return HouseBot(level, style)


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

    @classmethod
    def in_game(cls, sitting: Sitting, seat: Seat) -> "Opponent":
        seated = cls.at(sitting.game.table, seat)
        return seated._replace(chair=_IN_THE_POOL) if sitting.game.options.pooled else seated


@dataclass(frozen=True)
class TurnRequest:
    token: Token
    opponent: Opponent
    turn: Turn
    with_reasons: bool = False

    @classmethod
    def of(
        cls, token: Token, table: Table, hand: Hand, luck: Random, prizes: tuple[int, ...]
    ) -> Self:
        """For the seat to act."""
        seat = hand.to_act
        assert seat is not None
        turn = Turn(SeatView.of(hand, seat), luck, table.names, prizes)
        return cls(token, Opponent.at(table, seat), turn)

    @classmethod
    def in_game(cls, sitting: Sitting, with_reasons: bool) -> Self:
        game, token = sitting.game, Token.of(sitting)
        luck = sitting.chance.stream("decision", token.hand, token.action)
        request = cls.of(token, game.table, sitting.hand, luck, game.prizes)
        assert request.turn.view.seat is not None
        opponent = Opponent.in_game(sitting, request.turn.view.seat)
        return replace(request, opponent=opponent, with_reasons=with_reasons)

    def hurried(self) -> Self:
        """For decisions that nobody is watching, and that should not keep anyone waiting."""
        level = "regular" if self.opponent.level == "expert" else self.opponent.level
        return replace(self, opponent=self.opponent._replace(level=level), with_reasons=False)


@dataclass(frozen=True)
class FinishedHand:
    """As each bot in it saw it."""

    views: Sequence[tuple[Opponent, SeatView]]
    players: tuple[str, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        table, hand = sitting.game.table, sitting.hand
        bots = [seat for seat in hand.setup.seats if seat not in sitting.people]
        views = [(Opponent.in_game(sitting, seat), SeatView.of(hand, seat)) for seat in bots]
        return cls(views, table.names)


class Opponents:
    """For one thread at a time. A bot that raises is logged, and play goes on."""

    def __init__(self, make_bot: BotFactory) -> None:
        self._make_bot = make_bot
        self._bots: dict[Opponent, Bot] = {}

    def answer(self, request: TurnRequest) -> Decision:
        """Always with a legal action."""
        turn = request.turn
        try:
            bot = self._bot(request.opponent)
            if request.with_reasons and isinstance(bot, ExplainingBot):
                decision = bot.decide(turn)
            else:
                decision = Decision(bot.act(turn), None)
            _require_legal(decision.action, turn.view)
        except Cancelled:  # the table has closed
            return Decision(do_least(turn.view), None)
        except Exception:  # a bot, or a malformed action, can fail in any way
            log.exception("A bot failed or chose an illegal action, so it checks or folds")
            return Decision(do_least(turn.view), None)
        return decision

    def watch(self, hand: FinishedHand) -> None:
        seated = {opponent for opponent, _ in hand.views}
        seated |= {who for who in self._bots if who.chair == _IN_THE_POOL}
        self._bots = {who: bot for who, bot in self._bots.items() if who in seated}
        for opponent, view in hand.views:
            try:
                if isinstance(bot := self._bot(opponent), WatchingBot):
                    bot.watch(view, hand.players)
            except Cancelled:
                return
            except Exception:
                log.exception("A bot failed to take note of a hand")

    def _bot(self, opponent: Opponent) -> Bot:
        if opponent not in self._bots:
            self._bots[opponent] = self._make_bot(opponent.level, opponent.style)
        return self._bots[opponent]


def _require_legal(action: object, view: SeatView) -> None:
    """A view has no deck, so the referee alone would let a deal or another seat's show pass."""
    if not isinstance(action, PlayerAction) or action.seat != view.seat:
        raise TypeError(f"{action!r} is not an action of seat {view.seat}")
    judge(view.hand, action)
