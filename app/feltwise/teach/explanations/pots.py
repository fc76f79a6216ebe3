"""Where the chips went: who paid into which pot, a bet that came back, and the odd chip."""

from itertools import pairwise

from feltwise.base.language import _, ngettext
from feltwise.rules import events as ev
from feltwise.rules.hand import Hand
from feltwise.rules.pots import OddChip, Pot
from feltwise.teach.explanations.explanation import Explanation, Payer, Payments, Subject
from feltwise.words.hand_parts import the_pot
from feltwise.words.numbers import plural
from feltwise.words.voice import Voice


def paid_in(hand: Hand, voice: Voice) -> Explanation | None:
    """The pots as they have been gathered so far."""
    pots, chips = hand.all_pots, voice.chips
    if not pots:
        return None
    sentences = [_closed(hand, pot, above, voice) for pot, above in pairwise(pots)]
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
        sentences.append(_("Everyone still in plays for all of it, so there is no side pot."))
    if any(payer.folded for payer in payers):
        sentences.append(_("Folded chips stay in."))
    if drop := hand.setup.cash_drop:
        sentences.append(_("The house added {chips} to the pot.").format(chips=chips(drop)))
    title = _("Who paid into which pot") if len(pots) > 1 else _("Who paid into the pot")
    lesson = "side-pots" if len(pots) > 1 else ""
    figure = Payments(pots, tuple(chips(pot.chips) for pot in pots), payers)
    return Explanation(Subject.PAID_IN, title, " ".join(sentences), lesson, figure)


def _closed(hand: Hand, pot: Pot, above: Pot, voice: Voice) -> str:
    """Whose all-in closed a pot."""
    capped = [seat for seat in pot.eligible if seat not in above.eligible]
    most = hand.paid[capped[0]]
    if not most:
        told = (
            _("You were all-in before the betting, and so can win only {pot}."),
            _("{name} was all-in before the betting, and so can win only {pot}."),
            _("{names} were all-in before the betting, and so can win only {pot}."),
        )
    elif pot.number:
        told = (
            _("You were all-in for {amount}, which closes {pot}."),
            _("{name} was all-in for {amount}, which closes {pot}."),
            _("{names} were all-in for {amount}, which closes {pot}."),
        )
    else:
        told = (
            _("You were all-in for {amount}, and so can win {limit}."),
            _("{name} was all-in for {amount}, and so can win {limit}."),
            _("{names} were all-in for {amount}, and so can win {limit}."),
        )
    limit = _("no more than that from each player")
    if any(hand.dead):
        limit = _("no more than that from each player, besides any antes and dead blinds")
    return voice.say_of_all(capped, *told, pot=the_pot(pot), amount=voice.chips(most), limit=limit)


def plays_for(pot: Pot, voice: Voice) -> str:
    plays = _("You play for it."), _("{name} plays for it."), _("{names} play for it.")
    return voice.say_of_all(pot.eligible, *plays)


def uncalled(returned: ev.Returned, voice: Voice) -> Explanation:
    text = voice.say(
        returned.seat,
        _("Nobody matched the last {amount} that you put in, so it goes back."),
        _("Nobody matched the last {amount} that {name} put in, so it goes back."),
        amount=voice.chips(returned.chips),
    )
    return Explanation(Subject.UNCALLED, _("An uncalled bet"), text, "uncalled-bets")


def odd_chip(awarded: ev.Awarded, hand: Hand, voice: Voice) -> Explanation | None:
    """Counted in chips whatever the voice's unit, as a fraction of a big blind would hide it."""
    least = min(share.chips for share in awarded.shares)
    lucky = [share.seat for share in awarded.shares if share.chips > least]
    raked = sum(share.chips for share in awarded.shares) != awarded.pot.chips
    if raked or not lucky:
        return None
    odd = sum(share.chips - least for share in awarded.shares)
    left = plural(
        "When {pot} is split {ways} ways, one chip is left over.",
        "When {pot} is split {ways} ways, {count} chips are left over.",
        odd,
        pot=the_pot(awarded.pot),
        ways=len(awarded.shares),
    )
    if odd > 1 and hand.setup.odd_chip is OddChip.ONE_EACH:
        goes = _("The winners take one each, clockwise from the button: {winners}.")
    else:
        goes = ngettext(
            "It goes to the first winner left of the button: {winners}.",
            "They go to the first winner left of the button: {winners}.",
            odd,
        )
    text = f"{left} {goes.format(winners=voice.all_of(lucky, opening=False))}"
    return Explanation(Subject.ODD_CHIP, _("The odd chip"), text, "odd-chips")
