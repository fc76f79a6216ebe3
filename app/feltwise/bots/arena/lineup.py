"""One leg's bots: asking them to play a hand, and naming the one that goes wrong."""

import reprlib
import signal
import traceback
from collections.abc import Callable, MutableSequence, Sequence
from pathlib import Path
from typing import Any, TypeVar

import feltwise
from feltwise.base.language import _, current
from feltwise.bots.arena.entrant import BotFailed, Exploiter
from feltwise.bots.arena.match import Match
from feltwise.bots.arena.plug_ins import NoPlugIn, make_way_for
from feltwise.bots.protocol import Bot, Turn, WatchingBot
from feltwise.game.chance import Chance
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.cards import cards_text
from feltwise.rules.dealer import after, start
from feltwise.rules.errors import IllegalAction, InvalidSetup
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup

T = TypeVar("T")

# A position is what another process can see of this one, even after a bot has ended it.
LegPosition = MutableSequence[int]
POSITION_PARTS = BOT, HAND, TOURNAMENT, PLAYED = range(4)  # numbers count from 1, and 0 is none


def failure(match: Match, position: LegPosition, cause: str) -> BotFailed:
    """It tells whose code was running, and when."""
    names = [entrant.name for entrant in match.entrants]
    name = names[position[BOT] - 1]
    if names.count(name) > 1:
        name = _("{name} (bot {number})").format(name=name, number=position[BOT])
    if not position[HAND]:
        text = _("{name} could not be started: {cause}")
    elif position[TOURNAMENT]:
        text = _("{name} failed in hand {hand} of tournament {tournament}: {cause}")
    else:
        text = _("{name} failed in hand {hand}: {cause}")
    hand, tournament = (current().notation.whole(position[part]) for part in (HAND, TOURNAMENT))
    return BotFailed(text.format(name=name, hand=hand, tournament=tournament, cause=cause))


class Lineup:
    """Bots are numbered as the match lists them."""

    def __init__(self, match: Match, position: LegPosition) -> None:
        self._match, self._position = match, position
        position[HAND] = 0
        self._bots: list[Bot] = [self._make(bot) for bot in range(match.seats)]
        self._watchers = {
            n: bot for n, bot in enumerate(self._bots) if isinstance(bot, WatchingBot)
        }
        self._names = [f"Player {bot + 1}" for bot in range(match.seats)]  # they give nothing away
        for number, bot in enumerate(self._bots):
            if isinstance(bot, Exploiter):
                if match.seats > 2:
                    raise self._failure(number, _("it plays only heads-up."))
                if isinstance(opponent := self._bots[1 - number], Exploiter):
                    raise self._failure(
                        number, _("it needs an opponent with a strategy of its own.")
                    )
                self._call(number, bot.meet_opponent, opponent)

    def play(
        self,
        setup: Setup,
        seated: Sequence[int],
        chance: Chance,
        number: int,
        prizes: tuple[int, ...] = (),
    ) -> Hand:
        """The cards and each decision's luck follow from `chance` and `number`, whoever sits
        where: so two bots that would do the same in a spot do it in both rotations."""
        hand, actions = start(setup, chance.deck(setup.variant, number)), 0
        players = tuple([self._names[bot] for bot in seated])
        while (seat := hand.to_act) is not None:
            bot, luck = seated[seat], chance.stream("decision", number, actions)
            turn = Turn(SeatView.of(hand, seat), luck, players, prizes)
            make_way_for(self._bots[bot])
            hand = self._after(hand, seat, bot, self._call(bot, self._bots[bot].act, turn))
            actions += 1
        for seat, bot in enumerate(seated):
            if bot in self._watchers:
                make_way_for(self._bots[bot])
                self._call(bot, self._watchers[bot].watch, SeatView.of(hand, seat), players)
        return hand

    def _make(self, number: int) -> Bot:
        bot = self._call(number, self._match.entrants[number].make)
        if not callable(getattr(bot, "act", None)):
            raise self._failure(number, _("it has no method act(turn)."))
        return bot

    def _call(self, bot: int, method: Callable[..., T], *arguments: Any) -> T:
        self._position[BOT] = bot + 1
        try:
            answer = method(*arguments)
        except BaseException as error:
            heeds_ctrl_c = signal.getsignal(signal.SIGINT) is not signal.SIG_IGN
            if isinstance(error, KeyboardInterrupt) and heeds_ctrl_c:
                raise
            raise self._failure(bot, _cause(error)) from error
        self._position[BOT] = 0
        return answer

    def _after(self, hand: Hand, seat: Seat, bot: int, action: object) -> Hand:
        why = ""
        if not isinstance(action, PlayerAction):
            fault = _("it returned {action}, which is not an action.")
        elif action.seat != seat:
            fault = _("it returned {action}, which is for another seat.")
        else:
            try:
                return after(hand, action)
            except IllegalAction as error:
                fault, why = _("it returned {action}, which is illegal."), str(error)
            except (TypeError, AttributeError):
                fault = _("it returned {action}, which holds a value of the wrong type.")
        spot = _("It was in seat {seat}, holding {hole}.")
        if hand.board:
            spot = _("It was in seat {seat}, holding {hole} on {board}.")
        told = (
            fault.format(action=_BRIEF.repr(action)),
            why,
            spot.format(seat=seat, hole=cards_text(hand.holes[seat]), board=cards_text(hand.board)),
            "" if hand.legal else _("For a discard or a show, return do_least(turn.view)."),
        )
        raise self._failure(bot, " ".join(filter(None, told)))

    def _failure(self, bot: int, cause: str) -> BotFailed:
        self._position[BOT] = bot + 1
        return failure(self._match, self._position, cause)


_BRIEF = reprlib.Repr()
_BRIEF.maxother = _BRIEF.maxstring = 80
_OWN_FOLDER = Path(feltwise.__file__).parent
_LONGEST_CAUSE = 400


def _cause(error: BaseException) -> str:
    """One line, with the last place in the bot's own code."""
    if isinstance(error, NoPlugIn | InvalidSetup):
        return str(error)
    if isinstance(error, SyntaxError):
        return _("it raised {error}").format(error=f"{type(error).__name__}: {error}")
    frames = traceback.extract_tb(error.__traceback__)
    frames_own = [f for f in frames if not Path(f.filename).is_relative_to(_OWN_FOLDER)]
    last = ([f for f in frames_own if not f.filename.startswith("<")] or frames)[-1]
    what = " ".join("".join(traceback.format_exception_only(error)).split())[:_LONGEST_CAUSE]
    text = _("it raised {error} ({file}, line {line})")
    return text.format(error=what, file=Path(last.filename).name, line=last.lineno)
