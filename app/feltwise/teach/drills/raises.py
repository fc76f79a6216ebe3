"""The least and the most that a player may raise to."""

from dataclasses import replace
from functools import partial

from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.rules.variants import OMAHA
from feltwise.teach.drills.deal import Deal
from feltwise.teach.drills.question import Numbers, Question
from feltwise.teach.drills.topic import PLAIN, Case, Fits, Topic
from feltwise.teach.explanations.limits import minimum, no_raise, not_reopened, pot_limit
from feltwise.teach.explanations.turn import this_street

_MOST_ACTIONS = 8  # on the street, so that its story can be taken in


def _decision(deal: Deal, stacks: list[int], fits: Fits[Hand]) -> Hand | None:
    """One where the rule sets the answer, and not the size of the player's own stack."""
    found = [
        hand
        for hand in deal.steps(deal.start(stacks), raising=0.35, folding=0.2)
        if hand.legal and hand.to_act is not None and fits(hand)
        if hand.stacks[hand.to_act] > 4 * hand.pot and len(this_street(hand)) <= _MOST_ACTIONS
        if hand.legal.raise_to or not_reopened(hand)
    ]
    return deal.luck.choice(found) if found else None


def _minimum_raise(deal: Deal, fits: Fits[Hand]) -> Question | None:
    stacks = [s if s < 50 * deal.unit else 3 * s for s in deal.stacks(deal.luck.randint(2, 6), 0.4)]
    hand = _decision(deal, stacks, lambda each: each.betting.bet and fits(each))
    if not hand or not hand.legal or hand.to_act is None:
        return None
    you, limits = hand.to_act, hand.legal.raise_to
    statement = (
        f"You may raise to {limits[0]:,} or more." if limits else "You may only call or fold."
    )
    answer = limits[:1] if limits else None
    task = Numbers(("Raise to",), answer, statement, "I may not raise", partial(_not_least, hand))
    voice = deal.voice(hand, you)
    why = [minimum(hand, voice), no_raise(hand, voice)]
    return deal.question(
        "What is the least that you may raise to?", hand, you, task, why, told=True
    )


def _pot_limit(deal: Deal, fits: Fits[Hand]) -> Question | None:
    luck = deal.luck
    stacks = [3 * stack for stack in deal.stacks(luck.randint(2, 6))]
    if luck.random() < 0.2:
        deal.stakes = replace(deal.stakes, ante=deal.unit // 10)
    elif luck.random() < 0.2 and len(stacks) > 2:
        stacks[1] = deal.unit * luck.randint(2, 8) // 10
    hand = _decision(deal, stacks, fits)
    if not hand or not hand.legal or not hand.legal.raise_to or hand.to_act is None:
        return None
    you, most = hand.to_act, hand.legal.raise_to[1]
    statement = f"You may raise to {most:,} at most."
    task = Numbers(("Raise to",), (most,), statement, slip=partial(_not_most, hand))
    why = [pot_limit(hand, deal.voice(hand, you))]
    return deal.question("What is the most that you may raise to?", hand, you, task, why, told=True)


def _not_least(hand: Hand, given: int) -> str:
    betting = hand.betting
    if given in (betting.full_raise, betting.least_full_raise - betting.bets[betting.to_act or 0]):
        return f"A raise is named by its total for the street, and {given:,} is only a part of it."
    if given == 2 * betting.bet:
        return f"{given:,} doubles the bet, but you need only repeat the last full raise."
    too_little = given < betting.least_full_raise
    return f"{given:,} is {'too little' if too_little else 'more than you need'}."


def _not_most(hand: Hand, given: int) -> str:
    betting, seat, pot = hand.betting, hand.to_act or 0, hand.pot_for_limit or 0
    most = betting.pot_limit(seat, pot)
    slips = {
        most - betting.bets[seat]: "is what you would add, but a raise is named by its total",
        most - (pot - hand.pot): "counts the short blind as posted, but it counts in full",
        pot + betting.bet: "leaves your own call out of the pot",
        betting.pot_after_call(seat, pot): "is the pot after your call: add the bet to it",
        hand.pot: "is only the pot as it stands",
    }
    otherwise = "is over the limit" if given > most else "is short of the limit"
    return f"{given:,} {slips.get(given, otherwise)}."


def _raises(hand: Hand) -> int:
    return sum(acted.move is Move.RAISE for acted in this_street(hand))


def _after_short_all_in(hand: Hand) -> bool:
    totals = [0 if hand.board else hand.setup.price]
    totals += [acted.to for acted in this_street(hand) if acted.move.aggressive]
    return len(totals) > 1 and totals[-1] - totals[-2] < hand.betting.full_raise


def _has_chips_in(hand: Hand) -> bool:
    return 0 < hand.bets[hand.to_act or 0] < hand.betting.bet


MINIMUM_RAISE: Topic[Hand] = Topic(
    "minimum-raise",
    "The minimum raise",
    "After a bet, a re-raise, or an all-in that falls short.",
    "minimum-raise",
    _minimum_raise,
    {
        "first": Case("The first raise", lambda hand: not _raises(hand), weight=PLAIN),
        "second": Case("After a raise", lambda h: _raises(h) == 1 and not _after_short_all_in(h)),
        "third": Case("After a re-raise", lambda h: _raises(h) > 1 and not _after_short_all_in(h)),
        "short-all-in": Case(
            "After a short all-in",
            lambda h: _after_short_all_in(h) and not not_reopened(h),
            weight=3,
        ),
        "not-reopened": Case("Betting not reopened", not_reopened),
    },
)

POT_LIMIT: Topic[Hand] = Topic(
    "pot-limit",
    "The pot limit",
    "Work out the largest raise in Omaha.",
    "pot-limit",
    _pot_limit,
    {
        "bet": Case(
            "Facing a bet", lambda h: h.board and h.betting.bet and not _raises(h), (OMAHA,)
        ),
        "opening": Case(
            "Before the flop", lambda h: not h.board and not _raises(h), (OMAHA,), PLAIN
        ),
        "raise": Case("Facing a raise", lambda h: _raises(h) and not _has_chips_in(h), (OMAHA,)),
        "chips-in": Case("With chips already in", _has_chips_in, (OMAHA,), weight=3),
        "antes": Case("With antes", lambda h: not h.board and any(h.setup.antes), (OMAHA,), PLAIN),
        "short-blind": Case(
            "A short blind", lambda h: not h.board and h.setup.blinds_short_by, (OMAHA,), PLAIN
        ),
    },
)
