"""What a table's house rules change. Each is None where it does not arise."""

from feltwise.base.language import _
from feltwise.rules.events import Awarded
from feltwise.rules.hand import Hand
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.hand_parts import run_label
from feltwise.words.hands import a_hand
from feltwise.words.narration import labelled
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


def run_twice(hand: Hand, voice: Voice) -> Explanation | None:
    """It opens with who took the main pot on each board, as far as that has been decided."""
    if not hand.run:
        return None
    told = [_who_won(each, voice) for each in hand.events_of(Awarded) if not each.pot.number]
    told += [
        _("The rest of the board is dealt twice, each time for half of every pot."),
        _("That softens the swings, and changes nobody's average."),
    ]
    if any(pot.chips % 2 for pot in hand.all_pots):
        told.append(_("An odd chip goes to the first board."))
    text = " ".join(filter(None, told))
    return Explanation(Subject.RUN_TWICE, _("Running it twice"), text, "run-it-twice")


def _who_won(award: Awarded, voice: Voice) -> str:
    wins = _("You win with {hand}."), _("{name} wins with {hand}."), _("{names} tie with {hand}.")
    best, winners = award.shares[0].best, [share.seat for share in award.shares]
    if best is None:
        return ""
    which = _("{board}, main pot") if award.pot.side_pots else "{board}"
    which = which.format(board=run_label(award.pot.run))
    return labelled(which, voice.say_of_all(winners, *wins, hand=a_hand(best)))
