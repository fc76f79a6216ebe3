"""What must stay on one line when text wraps."""

import re

from feltwise.base.language import _
from feltwise.words.speech import CARD_RUN

_LONGEST_RUN = 5  # a board. More, such as a list of outs, might not fit a line


def unbroken(text: str) -> str:
    """With non-breaking spaces in `2.5 BB` and `A♠ K♠`. Every letter keeps its place."""
    amount = re.escape(_("{count} BB").format(count=0)).replace("0", r"\d")
    return CARD_RUN.sub(_joined, re.sub(amount + r"(?!\w)", _joined, text))


def _joined(found: re.Match[str]) -> str:
    return found[0].replace(" ", "\u00a0") if found[0].count(" ") < _LONGEST_RUN else found[0]
