"""What is said to an answer."""

from typing import NamedTuple


class Feedback(NamedTuple):
    right: bool
    reason: str = ""  # about the answer that was given. It never gives the right one away
    illegal: bool = False  # a move that the rules refuse


RIGHT = Feedback(True)
