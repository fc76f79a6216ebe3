"""One hand of a lesson: the table that its file describes, and its actions played by the engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from feltwise.base.language import LESSONS
from feltwise.game.roster import CAST
from feltwise.game.stakes import Stakes
from feltwise.game.table import PLAYER_CHAIR, Player, Table
from feltwise.rules import actions as act
from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.button import Button
from feltwise.rules.cards import parse_cards
from feltwise.rules.chips import parse_chips
from feltwise.rules.errors import Refused
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.pots import OddChip
from feltwise.rules.seat_view import SeatView
from feltwise.rules.stacking import shuffled_in, stacked, with_second_run
from feltwise.rules.variants import PLAYED
from feltwise.words.prose import prose

YOU = "You"
SCENE_KEYS: dict[str, type] = {
    **dict.fromkeys(("game", "players", "button", "waiting", "odd_chip"), str),
    **dict.fromkeys(("holes", "board", "second_run", "face_up", "past", "novice"), str),
    **dict.fromkeys(("big_blind", "ante", "big_blind_ante", "button_blind"), int),
    **dict.fromkeys(("next_hand", "tournament", "straddle", "run_twice"), bool),
    "task": list,
}
_Verbs = dict[str, type[PlayerAction]]
VERBS_WITH_DETAIL: _Verbs = {"bet": act.Bet, "raise": act.Raise, "discard": act.Discard}
_WAGERS: _Verbs = {"fold": act.Fold, "check": act.Check, "call": act.Call, "all-in": act.AllIn}
_VERBS: _Verbs = {**VERBS_WITH_DETAIL, **_WAGERS, "show": act.Show, "muck": act.Muck}
_NOBODY = "-"
_USUAL_PLAYERS, _USUAL_STACK, _USUAL_BIG_BLIND = "You, Ines, Kofi", "1000", 10
_PAUSES = {"post": ev.Posted, "gather": ev.Gathered}


class InvalidLesson(Refused):
    """A lesson file that cannot be played, or that disagrees with the engine."""


@dataclass(frozen=True)
class Scene:
    table: Table
    face_up: frozenset[Seat]  # those whose cards the learner may see
    seen: tuple[Hand, ...]  # before anything happened, and after each event shown so far
    held: tuple[Hand, ...]  # what the dealer has still to show
    style: str = ""  # of the novice whom its advice is about, in place of sound play
    lesson: str = ""  # its id

    @classmethod
    def read(cls, entry: Mapping[str, Any], before: "Scene | None") -> Self:
        table = _next_table(entry, before) if entry.get("next_hand") else _table(entry)
        variant = PLAYED[entry.get("game", "holdem")]
        table = replace(table, stakes=table.stakes.at(variant))
        odd_chip = OddChip(entry.get("odd_chip", OddChip.FIRST_WINNER))
        setup = table.setup(variant, odd_chip, entry.get("tournament", False))
        setup = replace(setup, run_twice=entry.get("run_twice", False))
        by_chair = dict(enumerate(entry.get("holes", "").split()))
        holes = [by_chair.get(chair, "").strip(_NOBODY) for chair in table.seating]
        hands = list(map(parse_cards, holes))
        if any(len(hand) not in (0, variant.hole_cards) for hand in hands):
            raise InvalidLesson(f"Write a hand as {variant.hole_cards} cards with no space.")
        deck = stacked(setup, hands, parse_cards(entry.get("board", "")))
        second = parse_cards(entry.get("second_run", ""))
        deck = with_second_run(setup, deck, second, shared=Street.RIVER.value - len(second))
        first, *rest = dealer.start_by_steps(setup, shuffled_in(setup, deck, Random(0)))
        face_up = items(entry.get("face_up", ""))
        _require_seated(face_up, table.names)
        scene = cls(table, frozenset(map(table.names.index, face_up)), (first,), tuple(rest))
        if novice := entry.get("novice"):
            _require_seated([novice], table.names)
            scene = replace(scene, style={each.name: each.style for each in CAST}[novice])
        return scene.played(entry.get("past", ""))

    @staticmethod
    def names_in(entry: Mapping[str, Any]) -> list[str]:
        return [item.partition(" ")[0] for item in items(entry.get("players", _USUAL_PLAYERS))]

    @property
    def hand(self) -> Hand:
        return self.seen[-1]

    @property
    def you(self) -> Seat:
        return self.table.seating.index(PLAYER_CHAIR)

    def seat_of(self, name: str) -> Seat:
        _require_seated([name], self.table.names)
        return self.table.names.index(name)

    @property
    def ending(self) -> Hand:
        """The hand as it would end if nobody bet again, and everyone showed."""
        return self.played("check down, show down").hand

    def words(self, english: str) -> str:
        """Any of its lesson's, in the person's language."""
        return prose(LESSONS, self.lesson, english)

    def view(self, hand: Hand) -> SeatView:
        return SeatView.of(hand, self.you, face_up=self.face_up)

    def played(self, script: str) -> Self:
        """`raise 30, call, fold`: each action is by whoever's turn it is."""
        scene = self
        for words in items(script):
            scene = scene._after(words)
        return scene

    def _after(self, words: str) -> Self:
        if words in _PAUSES:
            kinds = [type(hand.events[-1]) for hand in self.held]
            if _PAUSES[words] not in kinds:
                raise InvalidLesson(f"Nothing is left to {words}.")
            return self._showing(len(kinds) - kinds[::-1].index(_PAUSES[words]))
        scene = self._showing(len(self.held))
        hand, seat = scene.hand, scene.hand.to_act
        if words == "deal":
            return scene
        if words == "show down":
            return scene if hand.over else scene.played("show, show down")
        if words == "check down":
            if hand.phase not in (Phase.BET, Phase.DISCARD):
                return scene
            return scene._holding(_least(hand)).played("check down")
        if seat is None:
            raise InvalidLesson(f"Nobody is left to {words}.")
        scene = scene._holding(read_move(words.removesuffix(" and hold"), seat))
        return scene._showing(1 if words.endswith(" and hold") else len(scene.held))

    def _holding(self, action: PlayerAction) -> Self:
        return replace(self, held=tuple(dealer.play_by_steps(self.hand, action)))

    def _showing(self, events: int) -> Self:
        return replace(self, seen=self.seen + self.held[:events], held=self.held[events:])


def read_move(words: str, seat: Seat) -> PlayerAction:
    verb, *rest = words.replace(" to ", " ").split() or [""]
    if verb not in _VERBS or len(rest) != (verb in VERBS_WITH_DETAIL):
        raise InvalidLesson(f"{words!r} is no action: write call, bet 20, discard 7c or the like.")
    details: list[Any] = [parse_cards(w)[0] if verb == "discard" else parse_chips(w) for w in rest]
    return _VERBS[verb](seat, *details)


def _least(hand: Hand) -> PlayerAction:
    seat = hand.to_act or 0
    return hand.check_or_call(seat) if hand.legal else act.Discard(seat, min(hand.holes[seat]))


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _require_seated(named: Iterable[str], names: Sequence[str]) -> None:
    if strangers := sorted(set(named) - set(names)):
        raise InvalidLesson(f"No player is called {strangers[0]}.")


def _table(entry: Mapping[str, Any]) -> Table:
    listed = [item.partition(" ") for item in items(entry.get("players", _USUAL_PLAYERS))]
    names = Scene.names_in(entry)
    if names[:1] != [YOU]:
        raise InvalidLesson(f"The first player must be {YOU}.")
    waiting = items(entry.get("waiting", ""))
    _require_seated(waiting, names[1:])
    chairs = tuple(
        None
        if name == _NOBODY
        else Player(name, parse_chips(stack or _USUAL_STACK), waiting=name in waiting)
        for name, _, stack in listed
    )
    players = [chair for chair, player in enumerate(chairs) if player and not player.waiting]
    _require_seated([entry.get("button", YOU)], names)
    button = Button.placed(names.index(entry.get("button", YOU)), players)
    big_blind = entry.get("big_blind", _USUAL_BIG_BLIND)
    stakes = Stakes.blinds(big_blind, entry.get("ante", 0), entry.get("button_blind", 0))
    stakes = replace(stakes, big_blind_ante=entry.get("big_blind_ante", 0))
    return Table(chairs, button, stakes.straddled if entry.get("straddle") else stakes)


def _next_table(entry: Mapping[str, Any], before: Scene | None) -> Table:
    if before is None:
        raise InvalidLesson("The first scene cannot be the next hand.")
    table = before.table.with_stacks(before.ending.stacks).for_next_hand()
    was = table.stakes
    stakes = Stakes.blinds(entry.get("big_blind", was.big_blind), was.ante, was.button_blind)
    chairs = tuple(player if player and player.stack else None for player in table.chairs)
    return replace(table, chairs=chairs, stakes=stakes)
