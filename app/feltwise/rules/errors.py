"""What Feltwise refuses, and why."""

from collections.abc import Callable
from enum import Enum

from feltwise.base.language import N_, _, current


class Refused(ValueError):
    """Input that cannot be used. The message is written for the person who gave it."""


class InvalidCard(Refused):
    """Text that is not a card."""


class InvalidAmount(Refused):
    """Text that is not an amount of chips."""


class InvalidSetup(Refused):
    """Seats, stacks, blinds or a deck with which no hand can be played."""


class Rule(Enum):
    """A rule that an action can break, with the sentence that explains it."""

    NO_SUCH_SEAT = N_("There is no such seat in this hand.")
    TURN_ORDER = N_("{player} may not act out of turn: the action is on {to_act}.")
    DEAD_HAND = N_("A folded or mucked hand is dead: {player} is out of this hand.")
    HAND_OVER = N_("The hand is over.")
    BETTING_OPEN = N_("The betting is still open: the action is on {to_act}.")
    DEAL_FIRST = N_("The next cards must be dealt first.")
    DISCARD_FIRST = N_("Every live player discards one card first, and {to_act} has not.")
    BETTING_OVER = N_("The betting is over: it is time to show or muck.")

    CHECK_FACING_BET = N_("You may not check when there is a bet to match: it is {call} to call.")
    NOTHING_TO_CALL = N_("There is nothing to call: you may check.")
    BET_FACING_BET = N_("There is already a bet of {bet}, so putting in more is a raise.")
    NOTHING_TO_RAISE = N_("Nobody has bet yet, so there is nothing to raise: you may bet.")
    WHOLE_CHIPS = N_("Amounts are whole chips.")
    MIN_BET = N_("The least you may bet is {least}, the minimum bet at this table.")
    MIN_RAISE = N_("The least you may raise to is {least}: the bet of {bet}, plus {full_raise}.")
    ALL_IN_ONLY = N_(
        "The minimum is {least} and you have {most}, so the only way to put in more is all-in."
    )
    TABLE_STAKES = N_("The most you can put in is {most}: that is all of your chips.")
    POT_LIMIT_BET = N_("In pot limit the most you may bet is the pot, {most}.")
    POT_LIMIT_RAISE = N_(
        "In pot limit the most you may raise to is {most}: "
        "the bet of {bet}, plus the pot of {pot} as it would stand after your call."
    )
    FIXED_BET = N_("In fixed limit a bet on this street is {to}, no more and no less.")
    FIXED_RAISE = N_(
        "In fixed limit a raise on this street adds exactly {size}: from {bet} to {to}."
    )
    COMPLETE = N_(
        "The all-in to {bet} added less than half a bet, so it may only be completed, to {to}."
    )
    CAPPED = N_(
        "The betting is capped at {bet}: fixed limit allows one bet and three raises on a street."
    )
    UNDER_HALF_A_BET = N_(
        "You may only call or fold: the bet has grown by {growth} since you acted, "
        "and in fixed limit it takes half a bet, {half}, to reopen the betting."
    )
    NOT_REOPENED = N_(
        "You may only call or fold: the bet has grown by {growth} since you acted, "
        "and it takes a full raise of {full_raise} to reopen the betting."
    )
    NOBODY_TO_RAISE = N_("You may not raise: no opponent can put in more than the bet of {bet}.")
    CANNOT_COVER = N_("You cannot raise: the bet is {bet}, and all your chips come to {most}.")

    NO_DISCARD = N_("No discard is due from {player}.")
    NOT_HELD = N_("{player} does not hold {cards}.")
    ALREADY_SHOWN = N_("{player} has already shown.")

    DEALER_DEALS = N_("This hand has its own deck, so its cards cannot be chosen.")
    ALREADY_DEALT = N_("That player's cards have already been dealt.")
    BOARD_COMPLETE = N_("The whole board has already been dealt.")
    HOLE_CARDS_FIRST = N_("The board comes after the hole cards, and {player} has none.")
    CARD_COUNT = N_("{what} must be {count}, not {given}.")
    CARD_TWICE = N_("{cards} is dealt twice.")
    NOT_IN_DECK = N_("There is no {cards} in the {game} deck.")
    UNKNOWN_BOARD = N_("The showdown cannot be judged, because a board card is unknown.")

    def tell(self, **facts: object) -> str:
        return _(self.value).format(**facts)


_SEAT_FACTS = ("player", "to_act")


def _whole(chips: int) -> str:
    return current().notation.whole(chips)


def _numbered(seat: int) -> str:
    return f"p{seat + 1}"


class IllegalAction(Refused):
    """An action that breaks `rule`. `facts` holds the amounts, seats and cards involved."""

    def __init__(self, rule: Rule, /, **facts: int | str) -> None:
        super().__init__(rule)
        self.rule = rule
        self.facts = facts

    def explain(
        self,
        chips: Callable[[int], str] = _whole,
        name: Callable[[int], str] = _numbered,
    ) -> str:
        """The rule with its numbers, in the caller's units and with the caller's names."""
        words = {
            key: fact if isinstance(fact, str) else (name if key in _SEAT_FACTS else chips)(fact)
            for key, fact in self.facts.items()
        }
        return self.rule.tell(**words)

    def __str__(self) -> str:
        return self.explain()
