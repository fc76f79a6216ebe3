"""What is said to an answer."""

from typing import NamedTuple

from feltwise.rules.events import Acted


class Feedback(NamedTuple):
    right: bool
    reason: str = ""  # about the answer that was given. It never gives the right one away
    illegal: bool = False  # a move that the rules refuse
    played: Acted | None = None  # at a poker decision
    revealed: bool = False  # to a class, and so nobody's answer


RIGHT = Feedback(True)
