"""A hand's rounds: the posts, the betting, the boards and the shows."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.limits import check_actions
from feltwise.records.formats.ohh.objects import Fields, amount, cards, label, parts
from feltwise.records.formats.transcript import (
    POSTS,
    BadLine,
    LoggedAction,
    Payment,
    Transcript,
    Verb,
)
from feltwise.records.formats.wagers import Wagers, button_by_blinds
from feltwise.records.record import Unreadable, not_played
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Street


class WagerAmounts(Enum):
    """What a wager's amount is. Converters differ, and none says which way it has gone."""

    ADDED = auto()  # as the standard has it
    RAISE_TO = auto()
    TOTALS = auto()  # a call's too
    RAISE_BY = auto()


class _Other(Enum):
    DEALT = auto()
    DROP = auto()
    NOTHING = auto()
    UNKNOWN = auto()


_VERBS: dict[str, Verb | _Other] = {  # the first that fits the action's letters
    "dealt|dealcards": _Other.DEALT,
    "muck|ntshow|notshow": Verb.MUCK,
    "show": Verb.SHOW,
    "ante|bomb": Verb.ANTE,
    "straddle": Verb.STRADDLE,
    "dead": Verb.DEAD_BLIND,
    "sb$|small": Verb.SMALL_BLIND,
    "bb$|big": Verb.BIG_BLIND,
    "post": Verb.POST,
    "add(ed)?topot": _Other.DROP,
    "added|sit|stand|payout|uncalled|return|win|collect|cash|join|leave": _Other.NOTHING,
    "fold": Verb.FOLD,
    "check": Verb.CHECK,
    "call": Verb.CALL,
    "bet|raise|allin": Verb.BET,
}
_WAGERS = (Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET)
_POSTED_FIRST = {Verb.ANTE: 0, Verb.SMALL_BLIND: 1, Verb.BIG_BLIND: 2}
_STREETS = {street.name.lower(): street for street in Street if street.value}


class _Step(NamedTuple):
    name: str
    verb: Verb | _Other
    chips: int = 0
    cards: Cards = ()


@lru_cache(maxsize=256)
def _verb(action: str) -> Verb | _Other:
    letters = re.sub("[^a-z]", "", action.lower())
    fitting = (verb for pattern, verb in _VERBS.items() if re.search(pattern, letters))
    return next(fitting, _Other.UNKNOWN)


def name_of(fields: Fields, names: dict[str, str], field: str = "player_id") -> str:
    if (id := label(fields, field)) not in names:
        raise Unreadable(_("No player has the id {id}.").format(id=repr(id[:40])))
    return names[id]


class Rounds:
    def __init__(self, hand: Fields, text: Transcript, names: dict[str, str], line: int) -> None:
        self._hand, self._text, self._names, self._line = hand, text, names, line
        self._steps: list[_Step] = []
        self._boards: dict[Street, list[Cards]] = {street: [] for street in _STREETS.values()}
        for each in parts(hand, "rounds"):
            self._read_board(each)
            for action in parts(each, "actions"):
                self._read_action(action)
        check_actions(len(self._steps))
        playing = (step.name for step in self._steps if step.verb not in (Verb.SHOW, Verb.MUCK))
        text.dealt_in.update(filter(text.stacks.get, playing))

    @property
    def dealt_face_up(self) -> set[str]:
        dealt = (step for step in self._steps if step.verb is _Other.DEALT)
        return {step.name for step in dealt if set(step.cards) - {UNKNOWN}}

    def transcribe(self, button: int | None, amounts: WagerAmounts) -> None:
        text, line = self._text, self._line
        self._post()
        text.button = button_by_blinds(text) if button is None else button
        wagers, live = Wagers(text), set(text.dealt_in)
        for name, verb, chips, held in self._steps:
            if held and name in text.dealt_in:
                text.learn(line, name, held)
            if verb is Verb.BOARD:
                if len(live) > 1:  # or else it is a rabbit hunt
                    wagers.deal(line, held)
            elif name not in text.dealt_in:
                continue
            elif verb is Verb.CALL:
                due = min(wagers.price, wagers.bets[name] + wagers.behind[name])
                total = chips if amounts is WagerAmounts.TOTALS else wagers.bets[name] + chips
                wagers.call(line, name, total if chips else max(due, wagers.bets[name]))
            elif verb is Verb.BET:
                below = {WagerAmounts.ADDED: wagers.bets[name], WagerAmounts.RAISE_BY: wagers.price}
                wagers.bet(line, name, below.get(amounts, 0) + chips)
            elif verb is Verb.FOLD or verb is Verb.CHECK:
                text.log(LoggedAction(line, name, verb))
                live -= {name} if verb is Verb.FOLD else set()
            elif verb is Verb.SHOW or verb is Verb.MUCK:
                text.log(LoggedAction(line, name, verb, cards=text.cards.get(name, ())))

    def _read_board(self, fields: Fields) -> None:
        """A street that comes again is a later run's. Some give the whole board each time."""
        if not (street := _STREETS.get(label(fields, "street").lower())):
            return
        new, runs = cards(fields), self._boards[street]
        if len(new) == street.value and street is not Street.FLOP:
            new = new[-1:]
        if not new or (new in runs and UNKNOWN not in new):
            return
        runs.append(new)
        if len(runs) == 1:
            self._steps.append(_Step("", Verb.BOARD, cards=new))
        elif len(runs) > 3:
            raise not_played(_("hands that are run more than three times"))
        else:
            later = self._text.second_board if len(runs) == 2 else self._text.third_board
            later.append(LoggedAction(self._line, "", Verb.BOARD, cards=new))

    def _read_action(self, action: Fields) -> None:
        text, words = self._text, label(action, "action")
        verb = _verb(words)
        if verb is _Other.UNKNOWN:
            cause = _("The action {action} is not understood.").format(action=repr(words[:40]))
            text.doubt = text.doubt or BadLine(self._line, cause)
            if chips := text.units.chips(amount(action, "amount")):
                name = self._names.get(label(action, "player_id"), "")
                text.note_payment(Payment(self._line, name, abs(chips), words))
        elif verb is not _Other.NOTHING:
            if (chips := text.units.chips(amount(action, "amount"))) < 0:
                raise Unreadable(_("An action's amount cannot be below 0."))
            if text.second_board and verb in _WAGERS:
                raise not_played(_("hands with two boards from the flop"))
            if verb is _Other.DROP:
                text.cash_drop += chips
            else:
                held = cards(action) if "cards" in action else ()
                self._steps.append(_Step(name_of(action, self._names), verb, chips, held))

    def _post(self) -> None:
        text = self._text
        posts = [
            LoggedAction(self._line, name, verb, chips)
            for name, verb, chips, _cards in self._steps
            if isinstance(verb, Verb) and verb in POSTS and chips and name in text.dealt_in
        ]
        posts.sort(key=lambda post: _POSTED_FIRST.get(post.verb, 3))
        text.stakes = self._stakes(posts).at(text.variant)
        for post in posts:
            both = post.verb in (Verb.POST, Verb.DEAD_BLIND) and post.chips > text.stakes.min_bet
            text.log(post._replace(verb=Verb.BOTH_BLINDS) if both else post)

    def _stakes(self, posts: list[LoggedAction]) -> Stakes:
        """A fixed limit may be given by its bets, so a whole blind counts for more than a field."""
        text, due = self._text, {}
        for verb, field in (
            (Verb.SMALL_BLIND, "small_blind_amount"),
            (Verb.BIG_BLIND, "big_blind_amount"),
            (Verb.ANTE, "ante_amount"),
        ):
            due[verb] = max(text.units.chips(amount(self._hand, field)), 0)
            if first := next((post for post in posts if post.verb is verb), None):
                paid = sum(post.chips for post in posts if post.name == first.name)
                whole = paid < text.stacks[first.name]
                due[verb] = first.chips if whole else max(first.chips, due[verb])
        small, big, ante = due.values()
        moves = (step.verb for step in self._steps if step.verb in (*_WAGERS[1:], Verb.BOARD))
        no_blind = all(post.verb is Verb.ANTE for post in posts)
        if no_blind and (not small or next(moves, None) in (Verb.CHECK, Verb.BOARD)):
            return Stakes(ante=big or ante)  # which is here the least bet
        return Stakes(small_blind=small, big_blind=big or 2 * small, ante=ante)
