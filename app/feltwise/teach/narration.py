from collections.abc import Iterator

from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.teach.story import refused, story
from feltwise.words import narration


class Narrator(narration.Narrator):
    def story(self, hand: Hand, *, reasons: bool = False) -> Iterator[str]:
        return story(hand, self, reasons=reasons)

    def fault(self, error: Refused, hand: Hand) -> str:
        return refused(error, hand, self)
