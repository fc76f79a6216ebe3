"""Who takes each pot, and why."""

from dataclasses import replace
from itertools import chain, takewhile

from feltwise.base.language import _, pgettext
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Hand
from feltwise.rules.pots import Pot
from feltwise.rules.showdown import award, beaten
from feltwise.teach.explanations.comparison import compare
from feltwise.teach.explanations.explanation import Explanation, Five, Fives, Subject
from feltwise.teach.explanations.house_rules import run_twice
from feltwise.teach.explanations.pots import odd_chip, paid_in, plays_for, uncalled
from feltwise.teach.explanations.surprises import surprises
from feltwise.teach.explanations.turn import show_order
from feltwise.words.hand_parts import pot_label, run_label
from feltwise.words.hands import a_hand, hand_words
from feltwise.words.voice import Voice


def went_to_showdown(hand: Hand) -> bool:
    return hand.pots_awarded > 0 and len(hand.betting.live) > 1


def pots_won(hand: Hand, voice: Voice) -> list[Explanation | None]:
    """The latest first."""
    return _about(hand.events_of(ev.Awarded)[::-1], hand, voice)


def result_so_far(hand: Hand, voice: Voice) -> list[Explanation]:
    """For those who step through a hand: the latest pot first, and no winner before its time."""
    found = pots_won(hand, voice)
    if hand.pots:
        coming = (hand.pots_on_this_board or hand.pots)[-1]
        title = pot_title(coming, voice, pgettext("pot to be paid", "next"))
        found += [Explanation(Subject.POT, title, plays_for(coming, voice)), paid_in(hand, voice)]
    else:
        found += [each for each in result(hand, voice) if each not in found]
    return [each for each in found if each]


def result(hand: Hand, voice: Voice) -> list[Explanation]:
    """All there is to say once the first pot has been awarded, when no card is left to see."""
    judged = UNKNOWN not in hand.board  # a record's second board may not be
    coming = (award(hand, pot) for pot in reversed(hand.pots_on_this_board) if judged)
    found = [run_twice(hand, voice), *_about([*hand.events_of(ev.Awarded), *coming], hand, voice)]
    if went_to_showdown(hand):
        for run in range(1, hand.run + 1) or [0]:
            found += _surprises(hand.on_run(run), run, voice)
        found += [paid_in(hand, voice), show_order(hand, voice)]
    found += [uncalled(event, voice) for event in hand.events_of(ev.Returned)]
    return [each for each in found if each]


def why_beaten(hand: Hand, seat: Seat, voice: Voice) -> list[Explanation]:
    """For a seat that is to show or muck, if the hands already shown leave it nothing."""
    best = hand.best(seat)
    if best is None or not hand.all_pots or not beaten(hand, seat):
        return []
    hands = _tabled(hand) | {seat: best}
    return [compare(hands, voice, _("As it stands")), *surprises(hand, hands, voice)]


def pot_title(pot: Pot, voice: Voice, when: str = "") -> str:
    label = pot_label(pot) if pot.side_pots or not pot.run else ""
    board = run_label(pot.run) if pot.run else ""
    return " · ".join(filter(None, (board, label, voice.chips(pot.chips), when)))


def _surprises(hand: Hand, run: int, voice: Voice) -> list[Explanation]:
    hands = _tabled(hand) | _own_mucked(hand, voice)
    found = surprises(hand, hands, voice) if len(hand.board) == 5 else []
    return [replace(e, title=f"{run_label(run)} · {e.title}") for e in found] if run else found


def _about(awards: list[ev.Awarded], hand: Hand, voice: Voice) -> list[Explanation | None]:
    judged = ((each, hand.on_run(each.pot.run)) for each in awards)
    notes = ((_pot(each, then, voice), odd_chip(each, then, voice)) for each, then in judged)
    return list(chain.from_iterable(notes))


def _tabled(hand: Hand) -> dict[Seat, BestHand]:
    """The hands that were face up when the pots were judged. A record may show more later."""
    events = takewhile(lambda event: not isinstance(event, ev.Awarded), hand.events)
    seats = {e.seat for e in events if isinstance(e, ev.Shown) and UNKNOWN not in e.cards}
    return {seat: best for seat in sorted(seats) if (best := hand.best(seat))}


def _own_mucked(hand: Hand, voice: Voice) -> dict[Seat, BestHand]:
    """Someone who has mucked still wants to know how their hand stood."""
    best = hand.best(voice.you) if voice.you is not None and voice.you in hand.mucked else None
    return {voice.you: best} if voice.you is not None and best else {}


def _pot(awarded: ev.Awarded, hand: Hand, voice: Voice) -> Explanation:
    pot, tabled = awarded.pot, _tabled(hand)
    order = {0: _("awarded last"), pot.side_pots: _("awarded first")} if pot.side_pots else {}
    title = pot_title(pot, voice, "" if pot.run else order.get(pot.number, ""))
    hands = {seat: best for seat, best in tabled.items() if seat in pot.eligible}
    top, regret = awarded.shares[0].best, ""
    for seat, own in _own_mucked(hand, voice).items():
        if seat in pot.eligible and top:
            if own.strength < top.strength:
                hands[seat] = own
            else:
                dead = _("Your {hand} would not have lost, but a mucked hand is dead.")
                regret = " " + dead.format(hand=hand_words(own))
    if len(hands) > 1:
        compared = compare(hands, voice, title)
        return replace(compared, text=compared.text + regret)
    text, lesson = _uncontested(awarded, hand, voice)
    fives = tuple(Five(voice.name(seat), best, (), True) for seat, best in hands.items())
    return Explanation(Subject.POT, title, text + regret, lesson, Fives(fives) if fives else None)


def _uncontested(awarded: ev.Awarded, hand: Hand, voice: Voice) -> tuple[str, str]:
    """A pot for which no two hands were compared, and the lesson on that."""
    eligible, top = awarded.pot.eligible, awarded.shares[0].best
    winners, lesson = [share.seat for share in awarded.shares], "mucking"
    rivals = [seat for seat in eligible if seat not in winners]
    all_mucked = rivals and set(rivals) <= set(hand.mucked)
    if len(hand.betting.live) == 1:
        yours = _("Everyone else folded, so you win without having to show.")
        theirs, lesson = _("Everyone else folded, so {name} wins without having to show."), ""
    elif len(eligible) == 1:
        yours = _("You win it unopposed: no other player who is still in the hand paid into it.")
        theirs = _(
            "{name} wins it unopposed: no other player who is still in the hand paid into it."
        )
        lesson = "side-pots"
    elif len(winners) > 1:
        shared = _("{names} share it, as no hand was shown in full.")
        return shared.format(names=voice.all_of(winners)), lesson
    elif all_mucked and top:
        yours = _("You win it with {hand}: {rivals} mucked.")
        theirs = _("{name} wins it with {hand}: {rivals} mucked.")
    elif top:
        yours = _("You win it with {hand}, the only hand that was shown in full.")
        theirs = _("{name} wins it with {hand}, the only hand that was shown in full.")
    else:
        yours = _("You win it unseen, as its last claimant: {rivals} mucked.")
        theirs = _("{name} wins it unseen, as its last claimant: {rivals} mucked.")
    made, others = top and a_hand(top), voice.all_of(rivals, opening=False)
    return voice.say(winners[0], yours, theirs, hand=made, rivals=others), lesson
