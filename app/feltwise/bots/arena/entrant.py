"""A bot as it is entered for a match."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from feltwise.bots.protocol import Bot
from feltwise.rules.errors import Refused


class Entrant(NamedTuple):
    name: str
    make: Callable[[], Bot]  # a fresh bot; it goes to other processes, so it must pickle


@runtime_checkable
class Exploiter(Protocol):
    """A bot that works from its opponent's own strategy, and so plays only heads-up."""

    def meet_opponent(self, opponent: Bot) -> None: ...


class BotFailed(Refused):
    """A bot could not be made, or broke off the match. The message names it."""
