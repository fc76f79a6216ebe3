"""A seat's draws by name, and its outs as cards."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from feltwise.base.language import N_, _, capitalised
from feltwise.base.plain_text import single_spaced
from feltwise.odds import draws
from feltwise.odds.discard import playing_cards
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Card, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.explanation import Explanation, OutGroup, OutGroups, Subject
from feltwise.words.cards import cards_symbols, suit_plural
from feltwise.words.draws import a_draw, draw_name, is_strong
from feltwise.words.hand_parts import the_pot
from feltwise.words.numbers import listed, percent
from feltwise.words.voice import Voice

# Asked again at every step of a street.
_draws, _outs = lru_cache(maxsize=16)(draws.draws), lru_cache(maxsize=16)(draws.outs)

# For the seat that is spoken to, and for another.
_TO_LEAD = (N_("{count} of the {unseen} unseen cards would help: {share} on the next card."),) * 2
_TO_COMPLETE = (
    N_("{count} of the {unseen} unseen cards would complete a draw: {share} on the next card."),
) * 2
_TO_IMPROVE = (
    N_("{count} of the {unseen} unseen cards would improve your hand: {share} on the next card."),
    N_(
        "{count} of the {unseen} unseen cards would improve {name}'s hand: "
        "{share} on the next card."
    ),
)


def outs(view: SeatView, voice: Voice) -> Explanation | None:
    """On the flop and the turn. Once every hand is face up, the outs are those that beat them."""
    hand, seat = view.hand, view.seat
    if seat is None or seat not in hand.claimants or len(hand.claimants) == 1:
        return None
    if hand.street not in (Street.FLOP, Street.TURN) or UNKNOWN in view.hole + hand.board:
        return None
    unseen = hand.setup.variant.ranking.cards - seen_by(view)
    rivals = [other for other in hand.claimants if other != seat]
    face_up = all(other in hand.shown and UNKNOWN not in hand.holes[other] for other in rivals)
    if face_up:
        text, found = _to_lead(hand, seat, rivals, voice)
        groups = _groups(found, unseen)
        text += f" {_chance(_TO_LEAD, _count(groups), len(unseen), seat, voice)}"
    else:
        text, groups = _to_improve(hand, seat, unseen, voice)
    if not text.strip():
        return None
    title = voice.say(seat, _("Your outs"), _("{name}'s outs"))
    figure = OutGroups(tuple(groups)) if groups else None
    return Explanation(Subject.OUTS, title, single_spaced(text), "outs-and-odds", figure)


def seen_by(view: SeatView) -> set[Card]:
    hand = view.hand
    shown = chain(*(hand.holes[other] for other in hand.shown))
    return {*view.hole, *hand.board, *hand.first_run, *hand.out_of_play, *shown}


def _groups(found: Iterable[tuple[str, Cards]], unseen: frozenset[Card]) -> list[OutGroup]:
    groups, left = [], set(unseen)
    for name, cards in found:
        if fresh := tuple(card for card in cards if card in left):
            some_counted = len(fresh) < len(unseen.intersection(cards))
            heading = _("{outs}: {count} more") if some_counted else _("{outs}: {count}")
            groups.append(OutGroup(heading.format(outs=name, count=len(fresh)), fresh))
            left -= set(fresh)
    return groups


def _count(groups: Iterable[OutGroup]) -> int:
    return sum(len(group.cards) for group in groups)


def _chance(told: tuple[str, str], count: int, unseen: int, seat: Seat, voice: Voice) -> str:
    if not count:
        return ""
    share = percent(count / unseen)
    return voice.say(seat, *map(_, told), count=count, unseen=unseen, share=share)


def _to_improve(
    hand: Hand, seat: Seat, unseen: frozenset[Card], voice: Voice
) -> tuple[str, list[OutGroup]]:
    """With a draw, the outs are the cards that complete it, as players and the hint count them."""
    variant, hole, board = hand.setup.variant, hand.holes[seat], hand.board
    kept = playing_cards(variant, hole, board)
    drawing, has = _draws(variant, kept, board), (_("You have {draws}."), _("{name} has {draws}."))
    if kept != hole:
        has = _("Keeping {kept}, you have {draws}."), _("Keeping {kept}, {name} has {draws}.")
    names = listed(map(a_draw, {draw.kind: draw for draw in drawing}.values()))
    text = voice.say(seat, *has, draws=names, kept=cards_symbols(kept)) if drawing else ""

    found = [(capitalised(draw_name(draw)), draw.outs) for draw in drawing if is_strong(draw)]
    completing = _count(_groups(found, unseen))
    if seat not in hand.to_discard:  # which other cards help depends on the two that are kept
        found.append(
            (_("Other help") if completing else _("To improve"), _outs(variant, hole, board))
        )
    groups = _groups(found, unseen)
    told, count = (_TO_COMPLETE, completing) if completing else (_TO_IMPROVE, _count(groups))
    warning = _flush_warning(hand, seat) if groups else ""
    return f"{text} {_chance(told, count, len(unseen), seat, voice)} {warning}", groups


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
    dead = tuple(card for card in hand.out_of_play + hand.first_run if card != UNKNOWN)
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
