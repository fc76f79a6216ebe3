"""The question that a task's answer and its `wrong` replies make, as a lesson file writes them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from feltwise.base.language import N_, NC_, _, capitalised
from feltwise.rules.actions import Bet, Discard, PlayerAction, Raise
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.chips import parse_chips
from feltwise.rules.events import Acted, Move
from feltwise.rules.referee import judge
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion, Option
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons.facts import NOBODY
from feltwise.teach.lessons.scene import VERBS_WITH_DETAIL, InvalidLesson, Scene, read_move
from feltwise.words.actions import choice, move_name
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral
from feltwise.words.voice import shown_name

Replies = Mapping[str, str]
_BARE_MOVES = {
    "fold": N_("fold"),
    "check": N_("check"),
    "call": N_("call"),
    "all-in": N_("all-in"),
    "show": NC_("cards at a showdown", "show"),
    "muck": N_("muck"),
}


def move(scene: Scene, answer: str, wrong: Replies) -> MoveQuestion:
    mistakes: dict[PlayerAction | type[PlayerAction], str] = {
        VERBS_WITH_DETAIL.get(words) or read_move(words, scene.you): why
        for words, why in wrong.items()
    }
    right = read_move(answer, scene.you)
    return MoveQuestion(scene.view(scene.hand), scene.table.names, right, mistakes)


def decision(scene: Scene, right: Replies, wrong: Replies) -> DecisionQuestion:
    """Only the actions that are named are offered. The first right one is played."""

    def acted(words: str) -> Acted:
        event = judge(scene.hand, read_move(words, scene.you))[0]
        if not isinstance(event, Acted):
            raise InvalidLesson(f"{words!r} is no bet, check or fold. Write it as a move.")
        return event

    merits, mistakes = ({acted(words): why for words, why in it.items()} for it in (right, wrong))
    if merits.keys() & mistakes.keys():
        raise InvalidLesson("An action is both right and wrong.")
    moves = sorted([*merits, *mistakes], key=lambda each: (each.chips, each.move is not Move.FOLD))
    options = {each: capitalised(choice(each, numeral)) for each in moves}
    return DecisionQuestion(options, next(iter(merits)), mistakes, merits)


def in_picture(scene: Scene, shown: Cards, answer: str, wrong: Replies) -> CardsQuestion:
    return replace(_cards(scene, answer, wrong), hole=shown, board=(), pictured=True)


def _choice(scene: Scene, answer: str, wrong: Replies) -> ChoiceQuestion:
    """In an order that says nothing of the answer."""
    options: dict[Option, str] = {it: _option(scene, it) for it in sorted([answer, *wrong])}
    return ChoiceQuestion(options, answer, dict(wrong.items()))


def _option(scene: Scene, written: str) -> str:
    return shown_name(written) if written in scene.table.names else scene.words(written)


def _seat(scene: Scene, answer: str, wrong: Replies) -> ChoiceQuestion:
    """Clockwise from the learner, and then any answer that is not a player."""
    named, table = _choice(scene, answer, wrong), scene.table
    players: dict[Option, str] = {
        p.name: shown_name(p.name) for p in table.players.values() if p.stack
    }
    options = players | dict(named.options)
    names = enumerate(player.name if player else NOBODY for player in table.chairs)
    chairs = {chair: name for chair, name in names if name in options}
    return ChoiceQuestion(options, answer, named.mistakes, chairs)


def _cards(scene: Scene, answer: str, wrong: Replies) -> CardsQuestion:
    hand = scene.hand
    hole = tuple(sorted(hand.holes[scene.you], reverse=True))
    mistakes = {parse_cards(cards): why for cards, why in wrong.items()}
    return CardsQuestion(hand.setup.variant, hole, hand.board, parse_cards(answer), mistakes)


def _amount(scene: Scene, answer: str, wrong: Replies) -> NumbersQuestion:
    mistakes: dict[tuple[int, ...], str] = {(parse_chips(n),): why for n, why in wrong.items()}
    return NumbersQuestion((_("Your answer"),), (parse_chips(answer),), mistakes)


def solution(question: Question, written: str) -> str:
    """The right answer in words, which are mostly those of the file."""
    match question:
        case CardsQuestion():
            return cards_symbols(question.answer)
        case ChoiceQuestion():
            return question.options[question.answer]
        case DecisionQuestion():
            return choice(question.answer, numeral)
        case NumbersQuestion():
            return numeral(parse_chips(written))
        case MoveQuestion(answer=Bet(to=to) | Raise(to=to) as wager):
            return move_name(Move.BET if isinstance(wager, Bet) else Move.RAISE, numeral(to))
        case MoveQuestion(answer=Discard(card=card)):
            return _("discard the {card}").format(card=cards_symbols([card]))
        case MoveQuestion() if written in _BARE_MOVES:
            return _(_BARE_MOVES[written])
    return written


KINDS: dict[str, Callable[[Scene, str, Replies], Question]] = {
    "move": move,
    "seat": _seat,
    "cards": _cards,
    "amount": _amount,
    "choice": _choice,
}
