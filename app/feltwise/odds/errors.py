"""Why a question about odds gets no answer."""

from feltwise.rules.errors import Refused


class InvalidRange(Refused):
    """Text that is not a hand or a range."""


class InvalidSpot(Refused):
    """Hands, a board and dead cards that cannot be dealt together."""


class InvalidPrizes(Refused):
    """Stacks and payouts that make no tournament."""
