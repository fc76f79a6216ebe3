"""A seat's draws by name, and its outs as cards."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from feltwise.odds import draws
from feltwise.rules.actions import Seat
from feltwise.rules.cards import SUIT_NAMES, UNKNOWN, Cards
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.explanation import Explanation, OutGroup, OutGroups, Subject
from feltwise.teach.explanations.pots import the_pot
from feltwise.teach.explanations.price import percent
from feltwise.teach.explanations.voice import Voice, listed

_ARTICLES = {draws.DrawKind.OPEN_ENDED: "an", draws.DrawKind.NUT_FLUSH: "the"}
# Asked again at every step of a street.
_draws, _outs = lru_cache(maxsize=16)(draws.draws), lru_cache(maxsize=16)(draws.outs)


def outs(view: SeatView, voice: Voice) -> Explanation | None:
    """On the flop and the turn. Once every hand is face up, the outs are those that beat them."""
    hand, seat = view.hand, view.seat
    if seat is None or seat not in hand.claimants or len(hand.claimants) == 1:
        return None
    if hand.street not in (Street.FLOP, Street.TURN) or UNKNOWN in view.hole + hand.board:
        return None
    seen = {
        *view.hole,
        *hand.board,
        *hand.out_of_play,
        *chain(*(hand.holes[s] for s in hand.shown)),
    }
    unseen = hand.setup.variant.ranking.cards - seen
    rivals = [other for other in hand.claimants if other != seat]
    face_up = all(other in hand.shown and UNKNOWN not in hand.holes[other] for other in rivals)
    text, found = _to_lead(hand, seat, rivals, voice) if face_up else _to_improve(hand, seat, voice)

    groups, left = [], set(unseen)
    for name, cards in found:
        if fresh := tuple(card for card in cards if card in left):
            more = " more" if len(fresh) < len(unseen.intersection(cards)) else ""
            groups.append(OutGroup(f"{name}: {len(fresh)}{more}", fresh))
            left -= set(fresh)
    count, whose = len(unseen) - len(left), voice.whose(seat)
    does = "would help" if face_up else f"would improve {whose} hand"
    if count:
        text += f" {count} of the {len(unseen)} unseen cards {does}: "
        text += f"a chance of {percent(count / len(unseen))} on the next card."
        text += "" if face_up else _flush_warning(hand, seat)
    elif not (face_up or text):
        return None
    title = f"{voice.whose(seat, opening=True)} outs"
    figure = OutGroups(tuple(groups)) if groups else None
    return Explanation(Subject.OUTS, title, text.strip(), "outs-and-odds", figure)


def _to_improve(hand: Hand, seat: Seat, voice: Voice) -> tuple[str, list[tuple[str, Cards]]]:
    variant, hole = hand.setup.variant, hand.holes[seat]
    drawing = _draws(variant, hole, hand.board)
    found = [(draw.name.capitalize(), draw.outs) for draw in drawing]
    names = [with_article(draw) for draw in drawing]
    text = f"{voice.does(seat, 'have')} {listed(names)}." if names else ""
    if seat in hand.to_discard:  # which other cards help depends on the two that are kept
        return text and f"{text[:-1]}, if the right two cards are kept.", found
    others = _outs(variant, hole, hand.board)
    return text, [*found, ("Other help" if any(d.outs for d in drawing) else "To improve", others)]


def _flush_warning(hand: Hand, seat: Seat) -> str:
    """A beginner takes every out for a winner, and on such a board most are not."""
    ((suit, count),) = Counter(card.suit for card in hand.board).most_common(1)
    best, order = hand.best(seat), hand.setup.variant.ranking.order
    if count < 3 or best is None or best.strength.tier >= order.index(Category.FLUSH):
        return ""
    return f" But with so many {SUIT_NAMES[suit]}s on the board, someone may already have a flush."


def _to_lead(
    hand: Hand, seat: Seat, rivals: list[Seat], voice: Voice
) -> tuple[str, list[tuple[str, Cards]]]:
    seats = [seat, *rivals]
    strengths = {each: best.strength for each in seats if (best := hand.best(each))}
    own, *others = strengths.values()
    if own > max(others):
        return f"{voice.does(seat, 'are')} ahead, with no need of outs.", []
    dead = tuple(card for card in hand.out_of_play if card != UNKNOWN)
    holes = [hand.holes[each] for each in seats]
    win, tie = draws.outs_against(hand.setup.variant, holes, hand.board, dead)[0]
    standing = "tied" if own == max(others) else "behind"
    standing += "." if win or tie else ", and no single card would help."
    leading = [
        the_pot(pot)
        for pot in hand.all_pots
        if seat in pot.eligible
        and (against := [strengths[each] for each in rivals if each in pot.eligible])
        and own > max(against)
    ]
    text = f"{voice.does(seat, 'are')} {standing}"
    if leading:
        text = f"{voice.does(seat, 'lead')} for {listed(leading)}. For the main pot, "
        text += f"{voice.does(seat, 'are', opening=False)} {standing}"
    return text, [("To lead", win), ("To tie", tie)]


def with_article(draw: draws.Draw) -> str:
    if draw.kind is draws.DrawKind.OVERCARDS:
        return draw.name
    return f"{_ARTICLES.get(draw.kind, 'a')} {draw.name}"
