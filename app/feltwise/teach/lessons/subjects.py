"""The lesson that covers a decision."""

from feltwise.rules.events import Acted, Street
from feltwise.rules.prizes import Prizes
from feltwise.rules.retelling import this_street
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM
from feltwise.teach.lessons.catalogue import LessonTitle, lesson_about

_SHORT = 15  # big blinds


def lesson_for(view: SeatView, prizes: tuple[int, ...] = (), topic: str = "") -> LessonTitle | None:
    """The game's own, where it has one. `topic` is the trainer's, if it dealt the decision."""
    game, topics = view.hand.setup.variant, [topic, _topic_of(view, prizes)]
    own = [] if game is HOLDEM else [*(f"{game.key} {each}" for each in topics), game.key]
    return lesson_about(*own, *topics)


def _topic_of(view: SeatView, prizes: tuple[int, ...]) -> str:
    """The trainer's topic that is most like it."""
    hand, seat = view.hand, view.hand.betting.to_act
    assert seat is not None
    raises = sum(each.move.aggressive for each in this_street(hand))
    if hand.street is Street.RIVER:
        return "river-calls" if raises else "river-bluffs"
    if hand.board and raises:
        return "facing-c-bet"
    if hand.board:
        raisers = [each.seat for each in hand.events_of(Acted) if each.move.aggressive]
        led = "c-bet" if hand.street is Street.FLOP else "barrels"
        return led if raisers[-1:] == [seat] else "value"
    if Prizes.of(prizes).on_the_bubble(len(hand.stacks)):
        return "bubble"
    if hand.betting.effective_stack(seat) <= _SHORT * hand.setup.opening_bet:
        return "push-fold"
    if len(hand.stacks) == 2:
        return "heads-up"
    if raises == 1:
        return "blinds" if seat in hand.setup.blind_seats else "facing-a-raise"
    return "three-bet" if raises else "opening"
