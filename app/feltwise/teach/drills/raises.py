"""The least and the most that a player may raise to."""

from dataclasses import replace
from functools import partial

from feltwise.base.language import N_, _
from feltwise.game.stakes import usual_ante
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.rules.limits import pot_limit as most_in_pot_limit
from feltwise.rules.retelling import this_street
from feltwise.rules.variants import OMAHA
from feltwise.teach.asking.numbers import Numbers, NumbersQuestion
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY, HARD, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.limits import minimum, no_raise, not_reopened, pot_limit
from feltwise.words.numbers import numeral

_MOST_ACTIONS = 8  # on the street, so that its story can be taken in


def _decision(deal: RandomDeal, stacks: list[int], fits: Fits[Hand]) -> Hand | None:
    """One where the rule sets the answer, and not the size of the player's own stack."""
    found = [
        hand
        for hand in deal.steps(deal.start(stacks), raising=0.35, folding=0.2)
        if hand.legal and hand.to_act is not None and fits(hand)
        if hand.stacks[hand.to_act] > 4 * hand.pot and len(this_street(hand)) <= _MOST_ACTIONS
        if hand.legal.raise_to or not_reopened(hand)
    ]
    return deal.luck.choice(found) if found else None


def _minimum_raise(deal: RandomDeal, fits: Fits[Hand]) -> Drill | None:
    stacks = [s if s < 50 * deal.unit else 3 * s for s in deal.stacks(deal.luck.randint(2, 6), 0.4)]
    hand = _decision(deal, stacks, lambda each: each.betting.bet and fits(each))
    if not hand or not hand.legal or hand.to_act is None:
        return None
    you, limits = hand.to_act, hand.legal.raise_to
    statement = _("You may only call or fold.")
    if limits:
        statement = _("You may raise to {least} or more.").format(least=numeral(limits[0]))
    question = NumbersQuestion(
        (_("Raise to"),),
        limits[:1] if limits else None,
        _not_least(hand),
        instead=_("I may not raise"),
        too_low=_("{number} is too little."),
        too_high=_("{number} is more than you need."),
    )
    text, voice = _("What is the least that you may raise to?"), deal.voice(hand, you)
    why = [minimum(hand, voice), no_raise(hand, voice)]
    return deal.drill(text, hand, you, question, statement, why, told=True)


def _pot_limit(deal: RandomDeal, fits: Fits[Hand]) -> Drill | None:
    luck = deal.luck
    stacks = [3 * stack for stack in deal.stacks(luck.randint(2, 6))]
    if luck.random() < 0.2:
        deal.stakes = replace(deal.stakes, ante=usual_ante(deal.unit))
    elif luck.random() < 0.2 and len(stacks) > 2:
        stacks[1] = deal.unit * luck.randint(2, 8) // 10
    hand = _decision(deal, stacks, fits)
    if not hand or not hand.legal or not hand.legal.raise_to or hand.to_act is None:
        return None
    you, most = hand.to_act, hand.legal.raise_to[1]
    statement = _("You may raise to {most} at most.").format(most=numeral(most))
    question = NumbersQuestion(
        (_("Raise to"),),
        (most,),
        _not_most(hand),
        too_low=_("{number} is short of the limit."),
        too_high=_("{number} is over the limit."),
    )
    text = _("What is the most that you may raise to?")
    why = [pot_limit(hand, deal.voice(hand, you))]
    return deal.drill(text, hand, you, question, statement, why, told=True)


def _not_least(hand: Hand) -> dict[Numbers, str]:
    betting = hand.betting
    part = _("A raise is named by its total for the street, and {number} is only a part of it.")
    doubled = _("{number} doubles the bet, but you need only repeat the last full raise.")
    added = betting.least_full_raise - betting.bets[betting.to_act or 0]
    return _worded({2 * betting.bet: doubled, betting.full_raise: part, added: part})


def _not_most(hand: Hand) -> dict[Numbers, str]:
    betting, seat, pot = hand.betting, hand.to_act or 0, hand.pot_for_limit or 0
    most, called = most_in_pot_limit(betting, seat, pot), betting.pot_after_call(seat, pot)
    added, as_posted = most - betting.bets[seat], most - (pot - hand.pot)
    slips = {
        added: _("{number} is what you would add, but a raise is named by its total."),
        as_posted: _("{number} counts the short blind as posted, but it counts in full."),
        pot + betting.bet: _("{number} leaves your own call out of the pot."),
        called: _("{number} is the pot after your call: add the bet to it."),
        hand.pot: _("{number} is only the pot as it stands."),
    }
    return _worded(slips)


def _worded(slips: dict[int, str]) -> dict[Numbers, str]:
    return {(number,): why.format(number=numeral(number)) for number, why in slips.items()}


def _raises(hand: Hand) -> int:
    return sum(acted.move is Move.RAISE for acted in this_street(hand))


def _after_short_all_in(hand: Hand) -> bool:
    totals = [0 if hand.board else hand.setup.price]
    totals += [acted.to for acted in this_street(hand) if acted.move.aggressive]
    return len(totals) > 1 and totals[-1] - totals[-2] < hand.betting.full_raise


def _has_chips_in(hand: Hand) -> bool:
    return 0 < hand.bets[hand.to_act or 0] < hand.betting.bet


MINIMUM_RAISE: DrillTopic[Hand] = DrillTopic(
    "minimum-raise",
    N_("The minimum raise"),
    N_("After a bet, a re-raise, or an all-in that falls short."),
    "minimum-raise",
    _minimum_raise,
    {
        "first": DrillCase(
            N_("The first raise"),
            lambda h: not _raises(h) and not _after_short_all_in(h),
            level=EASY,
        ),
        "second": DrillCase(
            N_("After a raise"), lambda h: _raises(h) == 1 and not _after_short_all_in(h)
        ),
        "third": DrillCase(
            N_("After a re-raise"), lambda h: _raises(h) > 1 and not _after_short_all_in(h)
        ),
        "short-all-in": DrillCase(
            N_("After a short all-in"),
            lambda h: _after_short_all_in(h) and not not_reopened(h),
            level=HARD,
            lesson="short-all-in",
        ),
        "not-reopened": DrillCase(
            N_("Betting not reopened"), not_reopened, level=HARD, lesson="short-all-in"
        ),
    },
)

_in_omaha = partial(DrillCase[Hand], games=(OMAHA,))
POT_LIMIT: DrillTopic[Hand] = DrillTopic(
    "pot-limit",
    N_("The pot limit"),
    N_("Work out the largest raise in Omaha."),
    "pot-limit",
    _pot_limit,
    {
        "bet": _in_omaha(
            N_("Facing a bet"), lambda h: h.board and h.betting.bet and not _raises(h), level=EASY
        ),
        "opening": _in_omaha(
            N_("Before the flop"),
            lambda h: not (h.board or _raises(h) or any(h.setup.antes) or h.setup.blinds_short_by),
            level=EASY,
        ),
        "raise": _in_omaha(
            N_("Facing a raise"),
            lambda h: _raises(h) and not _has_chips_in(h),
            lesson="pot-limit-raises",
        ),
        "antes": _in_omaha(
            N_("With antes"),
            lambda h: not h.board and any(h.setup.antes),
            lesson="pot-limit-raises",
        ),
        "chips-in": _in_omaha(
            N_("With chips already in"),
            _has_chips_in,
            level=HARD,
            lesson="pot-limit-raises",
            weight=3,
        ),
        "short-blind": _in_omaha(
            N_("A short blind"), lambda h: not h.board and h.setup.blinds_short_by, level=HARD
        ),
    },
)
