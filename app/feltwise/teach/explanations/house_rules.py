"""What a table's house rules change. Each is None where it does not arise."""

from feltwise.base.language import _
from feltwise.rules.hand import Hand
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.voice import Voice


def straddle(hand: Hand, voice: Voice) -> Explanation | None:
    setup = hand.setup
    if not setup.house_straddle or hand.board or hand.run:
        return None
    seat = setup.last_blind
    posted = voice.say(
        seat,
        _("Your straddle of {amount} is the bet to match, and you act last before the flop."),
        _("{name}'s straddle of {amount} is the bet to match, and {name} acts last."),
        amount=voice.chips(setup.blinds[seat]),
    )
    effect = _("It doubles the stakes, so every stack plays as if it were half as deep.")
    if setup.variant.fixed_limit:
        effect = _("It makes the pot larger, but bets and raises keep their size.")
    return Explanation(Subject.STRADDLE, _("The straddle"), f"{posted} {effect}", "straddle")


def big_blind_ante(hand: Hand, voice: Voice) -> Explanation | None:
    ante = hand.setup.big_blind_ante
    if not ante or hand.board or hand.run:
        return None
    paid = voice.say(
        hand.setup.antes.index(ante),
        _("You paid {amount} for the whole table. It is in the pot, and no part of your bet."),
        _("{name} paid {amount} for the whole table. It is in the pot, and no part of any bet."),
        amount=voice.chips(ante),
    )
    effect = _("There is more to win, so more hands are worth playing.")
    title = _("The big-blind ante")
    return Explanation(Subject.BIG_BLIND_ANTE, title, f"{paid} {effect}", "big-blind-ante")


def run_twice(hand: Hand) -> Explanation | None:
    if not hand.run:
        return None
    told = [
        _("The rest of the board is dealt twice from one deck, each time for half of every pot."),
        _("Nobody wins more or less on average: it only softens the swings."),
    ]
    if any(pot.chips % 2 for pot in hand.all_pots):
        told.append(_("An odd chip goes to the first board."))
    return Explanation(Subject.RUN_TWICE, _("Running it twice"), " ".join(told), "run-it-twice")
