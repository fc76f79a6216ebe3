"""Playing our hands in pokerkit, an independent engine."""

import pokerkit
from pokerkit import Automation

from feltwise.rules import events as ev
from feltwise.rules.cards import cards_text
from feltwise.rules.events import Move
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, SHORT_DECK

GAMES = {
    HOLDEM: pokerkit.NoLimitTexasHoldem,
    OMAHA: pokerkit.PotLimitOmahaHoldem,
    SHORT_DECK: pokerkit.NoLimitShortDeckHoldem,
    LIMIT_HOLDEM: pokerkit.FixedLimitTexasHoldem,
}
_BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
_AUTOMATIC = tuple(step for step in Automation if step not in _BY_HAND)


def game_for(setup):
    order = -1 if len(setup.stacks) == 2 else 1
    antes, blinds = setup.antes[::order], setup.blinds[::order]
    bets = setup.fixed_bets if setup.variant.fixed_limit else (setup.min_bet,)
    terms = not setup.dead_antes, antes, blinds, *bets
    if not setup.run_twice:
        return GAMES[setup.variant](_AUTOMATIC, *terms)
    automatic = tuple(each for each in _AUTOMATIC if each is not Automation.RUNOUT_COUNT_SELECTION)
    return GAMES[setup.variant](automatic, *terms, mode=pokerkit.Mode.CASH_GAME)


def agree_to_run_twice(state):
    while state.can_select_runout_count():
        state.select_runout_count(2)


def calls_for(event):
    """The methods of a pokerkit state, with their arguments, that make the event happen."""
    match event:
        case ev.HoleDealt(holes):
            return [("deal_hole", cards_text(hole), seat) for seat, hole in enumerate(holes)]
        case ev.BoardDealt(_, cards):
            return [("burn_card", "??"), ("deal_board", cards_text(cards))]
        case ev.Acted(move=Move.FOLD):
            return [("fold",)]
        case ev.Acted(move=Move.CHECK | Move.CALL):
            return [("check_or_call",)]
        case ev.Acted(to=to):
            return [("complete_bet_or_raise_to", to)]
    return []


def make(state, calls):
    for method, *arguments in calls:
        getattr(state, method)(*arguments)
