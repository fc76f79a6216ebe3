"""A seat's draws by name, and its outs as cards."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from feltwise.base.language import _, capitalised
from feltwise.odds import draws
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.explanation import Explanation, OutGroup, OutGroups, Subject
from feltwise.words.cards import suit_plural
from feltwise.words.draws import a_draw, draw_name
from feltwise.words.hand_parts import the_pot
from feltwise.words.numbers import listed, percent
from feltwise.words.voice import Voice

# Asked again at every step of a street.
_draws, _outs = lru_cache(maxsize=16)(draws.draws), lru_cache(maxsize=16)(draws.outs)


def outs(view: SeatView, voice: Voice) -> Explanation | None:
    """On the flop and the turn. Once every hand is face up, the outs are those that beat them."""
    hand, seat = view.hand, view.seat
    if seat is None or seat not in hand.claimants or len(hand.claimants) == 1:
        return None
    if hand.street not in (Street.FLOP, Street.TURN) or UNKNOWN in view.hole + hand.board:
        return None
    shown = chain(*(hand.holes[other] for other in hand.shown))
    seen = {*view.hole, *hand.board, *hand.out_of_play, *shown}
    unseen = hand.setup.variant.ranking.cards - seen
    rivals = [other for other in hand.claimants if other != seat]
    face_up = all(other in hand.shown and UNKNOWN not in hand.holes[other] for other in rivals)
    text, found = _to_lead(hand, seat, rivals, voice) if face_up else _to_improve(hand, seat, voice)

    groups, left = [], set(unseen)
    for name, cards in found:
        if fresh := tuple(card for card in cards if card in left):
            some_counted = len(fresh) < len(unseen.intersection(cards))
            heading = _("{outs}: {count} more") if some_counted else _("{outs}: {count}")
            groups.append(OutGroup(heading.format(outs=name, count=len(fresh)), fresh))
            left -= set(fresh)
    if count := len(unseen) - len(left):
        text += f" {_chance(count, len(unseen), seat, voice, face_up)}"
        text += "" if face_up else f" {_flush_warning(hand, seat)}"
    elif not (face_up or text):
        return None
    title = voice.say(seat, _("Your outs"), _("{name}'s outs"))
    figure = OutGroups(tuple(groups)) if groups else None
    return Explanation(Subject.OUTS, title, text.strip(), "outs-and-odds", figure)


def _chance(count: int, unseen: int, seat: Seat, voice: Voice, face_up: bool) -> str:
    if face_up:
        yours = theirs = _(
            "{count} of the {unseen} unseen cards would help: a chance of {share} on the next card."
        )
    else:
        yours = _(
            "{count} of the {unseen} unseen cards would improve your hand: "
            "a chance of {share} on the next card."
        )
        theirs = _(
            "{count} of the {unseen} unseen cards would improve {name}'s hand: "
            "a chance of {share} on the next card."
        )
    return voice.say(seat, yours, theirs, count=count, unseen=unseen, share=percent(count / unseen))


def _to_improve(hand: Hand, seat: Seat, voice: Voice) -> tuple[str, list[tuple[str, Cards]]]:
    variant, hole = hand.setup.variant, hand.holes[seat]
    drawing = _draws(variant, hole, hand.board)
    found = [(capitalised(draw_name(draw)), draw.outs) for draw in drawing]
    if seat in hand.to_discard:  # which other cards help depends on the two that are kept
        has = (
            _("You have {draws}, if the right two cards are kept."),
            _("{name} has {draws}, if the right two cards are kept."),
        )
    else:
        has = _("You have {draws}."), _("{name} has {draws}.")
        others = _("Other help") if any(draw.outs for draw in drawing) else _("To improve")
        found.append((others, _outs(variant, hole, hand.board)))
    return voice.say(seat, *has, draws=listed(map(a_draw, drawing))) if drawing else "", found


def _flush_warning(hand: Hand, seat: Seat) -> str:
    """A beginner takes every out for a winner, and on such a board most are not."""
    ((suit, count),) = Counter(card.suit for card in hand.board).most_common(1)
    best, order = hand.best(seat), hand.setup.variant.ranking.order
    if count < 3 or best is None or best.strength.tier >= order.index(Category.FLUSH):
        return ""
    return _("But with so many {suits} on the board, someone may already have a flush.").format(
        suits=suit_plural(suit)
    )


def _to_lead(
    hand: Hand, seat: Seat, rivals: list[Seat], voice: Voice
) -> tuple[str, list[tuple[str, Cards]]]:
    seats = [seat, *rivals]
    strengths = {each: best.strength for each in seats if (best := hand.best(each))}
    own, *others = strengths.values()
    if own > max(others):
        yours = _("You are ahead, with no need of outs.")
        return voice.say(seat, yours, _("{name} is ahead, with no need of outs.")), []
    dead = tuple(card for card in hand.out_of_play if card != UNKNOWN)
    holes = [hand.holes[each] for each in seats]
    win, tie = draws.outs_against(hand.setup.variant, holes, hand.board, dead)[0]
    if win or tie:
        standing = _("tied") if own == max(others) else _("behind")
    elif own == max(others):
        standing = _("tied, and no single card would help")
    else:
        standing = _("behind, and no single card would help")
    leading = [
        the_pot(pot)
        for pot in hand.all_pots
        if seat in pot.eligible
        and (against := [strengths[each] for each in rivals if each in pot.eligible])
        and own > max(against)
    ]
    stands = _("You are {standing}."), _("{name} is {standing}.")
    if leading:
        stands = (
            _("You lead for {pots}. For the main pot, you are {standing}."),
            _("{name} leads for {pots}. For the main pot, {name} is {standing}."),
        )
    text = voice.say(seat, *stands, pots=listed(leading), standing=standing)
    return text, [(_("To lead"), win), (_("To tie"), tie)]
