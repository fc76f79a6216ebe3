"""A question that is answered by picking some of the learner's cards and the board."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from feltwise.base.language import _, ngettext
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Card, Cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import Variant
from feltwise.teach.asking.feedback import RIGHT, Feedback
from feltwise.words.hands import a_hand, hand_words


@dataclass(frozen=True)
class CardsQuestion:
    """Where the answer is the best five, any five that are as strong will do."""

    variant: Variant
    hole: Cards
    board: Cards
    answer: Cards
    mistakes: Mapping[Cards, str] = field(default_factory=dict)  # by the cards that give it away
    pictured: bool = False  # the `hole` is a picture's cards, and only the answer itself will do

    @property
    def cards(self) -> Cards:
        """In the order of their number keys."""
        return self.hole + self.board

    def grade(self, given: Collection[Card]) -> Feedback:
        picked, needed = set(given), len(self.answer)
        if len(picked) != needed:
            short = ngettext(
                "Pick {needed} card: you have {count}.",
                "Pick {needed} cards: you have {count}.",
                needed,
            )
            raise Refused(short.format(needed=needed, count=len(picked)))
        as_a_hand = needed == 5 and not self.pictured
        judged = self._judge_five(picked) if as_a_hand else Feedback(picked == set(self.answer))
        likely = (why for cards, why in self.mistakes.items() if picked >= set(cards))
        return RIGHT if judged.right else Feedback(False, next(likely, judged.reason))

    def _judge_five(self, picked: set[Card]) -> Feedback:
        variant = self.variant
        own, shared = (tuple(c for c in row if c in picked) for row in (self.hole, self.board))
        if variant.must_use not in (None, len(own)):
            counted = _("You took {count} from your hand, and it must be exactly two.")
            return Feedback(False, counted.format(count=len(own)))
        made, best = best_hand(variant, own, shared), best_hand(variant, self.hole, self.board)
        if hand_words(made) == hand_words(best):
            reason = _("Your five make {hand}, but with a lower card than they might.")
        else:
            reason = _("Your five make only {hand}.")
        return Feedback(made.strength == best.strength, reason.format(hand=a_hand(made)))
