"""The question that a task's answer and its `wrong` replies make, as a lesson file writes them."""

from collections.abc import Callable, Mapping

from feltwise.base.language import _
from feltwise.rules.actions import Bet, Discard, PlayerAction, Raise
from feltwise.rules.cards import parse_cards
from feltwise.rules.chips import parse_chips
from feltwise.rules.events import Move
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion, Option
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons.facts import NOBODY
from feltwise.teach.lessons.scene import VERBS_WITH_DETAIL, Scene, read_move
from feltwise.words.actions import move_name
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral

Replies = Mapping[str, str]


def move(scene: Scene, answer: str, wrong: Replies) -> MoveQuestion:
    mistakes: dict[PlayerAction | type[PlayerAction], str] = {
        VERBS_WITH_DETAIL.get(words) or read_move(words, scene.you): why
        for words, why in wrong.items()
    }
    right = read_move(answer, scene.you)
    return MoveQuestion(scene.view(scene.hand), scene.table.names, right, mistakes)


def _choice(scene: Scene, answer: str, wrong: Replies) -> ChoiceQuestion:
    """In an order that says nothing of the answer."""
    options: dict[Option, str] = {words: words for words in sorted([answer, *wrong])}
    return ChoiceQuestion(options, answer, dict(wrong.items()))


def _seat(scene: Scene, answer: str, wrong: Replies) -> ChoiceQuestion:
    """Clockwise from the learner, and then any answer that is not a player."""
    listed, table = _choice(scene, answer, wrong), scene.table
    players: dict[Option, str] = {p.name: p.name for p in table.players.values() if p.stack}
    options = players | dict(listed.options)
    names = enumerate(player.name if player else NOBODY for player in table.chairs)
    chairs = {chair: name for chair, name in names if name in options}
    return ChoiceQuestion(options, answer, listed.mistakes, chairs)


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
        case NumbersQuestion():
            return numeral(parse_chips(written))
        case MoveQuestion(answer=Bet(to=to) | Raise(to=to) as wager):
            return move_name(Move.BET if isinstance(wager, Bet) else Move.RAISE, numeral(to))
        case MoveQuestion(answer=Discard(card=card)):
            return _("discard the {card}").format(card=cards_symbols([card]))
    return written


KINDS: dict[str, Callable[[Scene, str, Replies], Question]] = {
    "move": move,
    "seat": _seat,
    "cards": _cards,
    "amount": _amount,
    "choice": _choice,
}
