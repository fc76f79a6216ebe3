"""Where the chips went: who paid into which pot, a bet that came back, and the odd chip."""

from itertools import pairwise

from feltwise.rules import events as ev
from feltwise.rules.hand import Hand
from feltwise.rules.pots import OddChip, Pot
from feltwise.teach.explanations.explanation import Explanation, Payer, Payments, Subject
from feltwise.teach.explanations.voice import Voice


def paid_in(hand: Hand, voice: Voice) -> Explanation | None:
    """The pots as they have been gathered so far."""
    pots, chips = hand.all_pots, voice.chips
    if not pots:
        return None
    sentences = []
    for pot, above in pairwise(pots):
        capped = [seat for seat in pot.eligible if seat not in above.eligible]
        most = hand.paid[capped[0]]
        who = f"{voice.all_do(capped, 'were')} all-in"
        if not most:
            sentences.append(f"{who} before the betting, and so can win only the {pot.name}.")
        elif sentences:
            sentences.append(f"{who} for {chips(most)}, which closes {the_pot(pot)}.")
        else:
            dead = ", besides any antes and dead blinds" if any(hand.dead) else ""
            sentences.append(
                f"{who} for {chips(most)}, and so can win no more than that from each player{dead}."
            )
    payers = tuple(
        Payer(
            voice.name(seat),
            tuple(chips(pot.paid[seat]) if pot.paid[seat] else "" for pot in pots),
            folded=seat not in hand.betting.live,
        )
        for seat in sorted(
            hand.setup.seats, key=lambda s: (s not in hand.betting.live, hand.paid[s])
        )
        if any(pot.paid[seat] for pot in pots)
    )
    if len(pots) == 1:
        sentences.append("Everyone still in plays for all of it, so there is no side pot.")
    if any(payer.folded for payer in payers):
        sentences.append("Folded chips stay in.")
    names, totals = tuple(pot.name for pot in pots), tuple(chips(pot.chips) for pot in pots)
    title = "Who paid into which pot" if len(pots) > 1 else "Who paid into the pot"
    lesson = "side-pots" if len(pots) > 1 else ""
    figure = Payments(names, totals, payers)
    return Explanation(Subject.PAID_IN, title, " ".join(sentences), lesson, figure)


def plays_for(pot: Pot, voice: Voice) -> str:
    return f"{voice.all_do(pot.eligible, 'play')} for it."


def uncalled(returned: ev.Returned, voice: Voice) -> Explanation:
    text = f"Nobody matched the last {voice.chips(returned.chips)} that "
    text += f"{voice.name(returned.seat, opening=False)} put in, so it goes back."
    return Explanation(Subject.UNCALLED, "An uncalled bet", text, "uncalled-bets")


def odd_chip(awarded: ev.Awarded, hand: Hand, voice: Voice) -> Explanation | None:
    """Counted in chips whatever the voice's unit, as a fraction of a big blind would hide it."""
    least = min(share.chips for share in awarded.shares)
    lucky = [share.seat for share in awarded.shares if share.chips > least]
    raked = sum(share.chips for share in awarded.shares) != awarded.pot.chips
    if raked or not lucky:
        return None
    odd = sum(share.chips - least for share in awarded.shares)
    left = "one chip is" if odd == 1 else f"{odd} chips are"
    text = f"When {the_pot(awarded.pot)} is split {len(awarded.shares)} ways, {left} left over. "
    if odd > 1 and hand.setup.odd_chip is OddChip.ONE_EACH:
        text += "The winners take one each, clockwise from the button: "
    else:
        text += f"{'It goes' if odd == 1 else 'They go'} to the first winner left of the button: "
    text += f"{voice.all_of(lucky, opening=False)}."
    return Explanation(Subject.ODD_CHIP, "The odd chip", text, "odd-chips")


def the_pot(pot: Pot) -> str:
    """`the main pot`, but `side pot 2`."""
    return pot.name if pot.name[-1].isdigit() else f"the {pot.name}"
