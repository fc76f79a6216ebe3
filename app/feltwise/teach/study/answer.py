"""What Study shows for one step of a line: a chart, what it assumes, and what a lock gives away."""

from dataclasses import dataclass, replace
from threading import Event

import numpy as np

from feltwise.base.language import N_, _
from feltwise.odds.tables import bits
from feltwise.rules.actions import Seat
from feltwise.rules.prizes import Prizes
from feltwise.solver.menus import Menu
from feltwise.solver.payoffs import Terms
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import dot, total
from feltwise.teach.charts.chart import Chart
from feltwise.teach.study import menus, ranges, wording
from feltwise.teach.study.study import StreetSizes, Study
from feltwise.teach.study.trees import Tree, Trees
from feltwise.teach.study.waiting import waiting_values
from feltwise.teach.study.walk import Caveat, StudiedDecision, Walk
from feltwise.words.numbers import big_blinds, numeral, percent, plural
from feltwise.words.structures import prizes_listed

_CAVEATS = {
    Caveat.UNSOUND_MOVE: N_(
        "Sound play never takes this line, so a range in it is a guess at what people hold."
    ),
    Caveat.RARE_LINE: N_("Sound play almost never takes this line, so trust these figures less."),
    Caveat.WIDENED: N_(
        "Sound play seldom makes one of these moves, so its range is a guess at what would."
    ),
    Caveat.NEAR_SIZE: N_(
        "A raise of another size is taken to be made with the range of the nearest on the chart."
    ),
    Caveat.ESTIMATED_RANGES: N_("The ranges come from an earlier street that is only estimated."),
    Caveat.TYPED_RANGES: N_("It rests on ranges that you gave."),
}
_WARNINGS = Caveat.UNSOUND_MOVE, Caveat.WIDENED, Caveat.RARE_LINE


@dataclass(frozen=True, eq=False)
class Answer:
    study: Study
    seat: Seat
    decision: StudiedDecision
    chart: Chart | None  # None once all but one have folded
    assumes: list[str]
    briefly: str  # the chief of them
    margin: str  # of each value, where there is a decision
    warning: str
    exploit: str  # what the street's locks give away
    unlocked: Tree | None  # the same street without them, to measure that by


def answer(trees: Trees, study: Study, seat: Seat | None, cancel: Event | None = None) -> Answer:
    """For that seat if it is still in, or else for the one to act. Raises `Refused`."""
    walk = Walk(trees, cancel)
    found, betting = walk.to(study), study.hand.betting
    if seat is None or seat not in betting.live:
        seat = betting.live[0] if betting.to_act is None else betting.to_act
    tree, unlocked = found.tree, None
    if tree and tree.spot.locks:
        unlocked = trees.of(replace(tree.spot, locks={}), True, cancel)
    return Answer(
        study,
        seat,
        found,
        _chart(study, found, seat, walk) if len(betting.live) > 1 else None,
        _assumptions(study, found),
        _briefly(study, found),
        _error_words(found) if found.strategy else "",
        next((_(_CAVEATS[each]) for each in _WARNINGS if each in found.caveats), ""),
        _gain(study, tree, unlocked) or _gain_here(study, found, walk),
        unlocked,
    )


def _chart(study: Study, found: StudiedDecision, seat: Seat, walk: Walk) -> Chart:
    hand, held, analysis = found.hand, found.ranges[seat], found.analysis
    variant, acts = hand.setup.variant, seat == hand.betting.to_act
    if not hand.board and seat == study.hero and len(study.hole) == variant.hole_cards:
        classes = starting_classes(variant)
        own = classes.groups == classes.place(bits(study.hole))
        found = replace(found, ranges={**found.ranges, seat: np.maximum(held, ranges.HERO * own)})
    error = (analysis.exploitability or 0) * hand.pot if analysis else 0
    return Chart.of(
        variant,
        hand.board,
        found.weights,
        seat,
        found.strategy if acts else None,
        big_blind=hand.setup.min_bet,
        pot=hand.pot,
        error=found.error if acts else max(found.error, default=error),
        worth=None if acts else waiting_values(study, found, seat, walk),
        fullest=float(held.max()),
    )


def _briefly(study: Study, found: StudiedDecision) -> str:
    hand = found.hand
    parts = [_("prizes by ICM") if Terms.of(hand, study.prizes).prizes else "", _("no rake")]
    if Caveat.ESTIMATED_RANGES in found.caveats:
        parts.insert(0, _("from estimated ranges"))
    if hand.setup.variant.fixed_limit:
        parts.append(_("fixed limit"))
    elif menus.is_heads_up(hand):
        parts.append(wording.sizes_words(study.sizes[len(hand.board) - 3]))
    elif not hand.board:
        parts.append(_("one size of raise"))
    return " · ".join(filter(None, parts))


def _error_words(found: StudiedDecision) -> str:
    return big_blinds(max(found.error) / found.hand.setup.min_bet)


def _assumptions(study: Study, found: StudiedDecision) -> list[str]:
    hand, variant = found.hand, study.setup.variant
    said = [_basis(found), *_sizes(study, found), _("No rake is taken.")]
    if found.strategy:
        text = _("Values that differ by less than their error, up to {error}, are shown as equal.")
        said.append(text.format(error=_error_words(found)))
    if prizes := Terms.of(hand, study.prizes).prizes:
        text = _("Prizes of {prizes} count by ICM. Values are told in what a big blind is worth.")
        said.append(text.format(prizes=prizes_listed(prizes, numeral)))
        if others := len(Prizes.of(prizes).elsewhere):
            said.append(
                plural(
                    "The {count} stack at another table counts too.",
                    "The {count} stacks at other tables count too.",
                    others,
                )
            )
    elif study.prizes:
        said.append(
            _("Where only the winner gets more than the rest, chips are worth what they seem.")
        )
    if hand.board and Caveat.TYPED_RANGES not in found.caveats:
        said.append(_("Each street is solved afresh, from the ranges that the last one left."))
    if study.lock_after(study.path):
        said.append(
            _("A move that the lock rules out is never answered, so its value means little.")
        )
    if variant.discards and len(hand.board) == 3:
        said.append(_("Each hand is taken to have made its best discard already."))
    if variant.must_use:
        said.append(_("Omaha's hands are a sample, grouped by how they play."))
    return said + [_(text) for caveat, text in _CAVEATS.items() if caveat in found.caveats]


def _basis(found: StudiedDecision) -> str:
    analysis = found.analysis
    if analysis and (error := analysis.exploitability) is not None:
        return _(
            "Solved hand by hand to the showdown. A perfect opponent would gain {error} of the "
            "pot on it, within these sizes."
        ).format(error=percent(error, 2))
    if found.hand.board:
        return _("Estimated: like hands are grouped, and later streets are played out roughly.")
    if found.charted:
        return _(
            "Estimated ahead of time, for the nearest usual depth. It is the chart that the bots "
            "and the grades use; what a flop is worth to each hand is learnt, and not solved."
        )
    return _(
        "Estimated just now for these stacks and sizes, as the bots and the grades would. What a "
        "flop is worth to each hand is learnt, and not solved."
    )


def _sizes(study: Study, found: StudiedDecision) -> list[str]:
    hand = found.hand
    if hand.setup.variant.fixed_limit:
        return _fixed_sizes(found)
    if not hand.board:
        return [_("Each raise has one size, beside an all-in that is within reach.")]
    if not menus.is_heads_up(hand):
        return [_("Among three or more there is one size of bet, and only the likelier lines.")]
    text = _("This street has {sizes}, any size of your own, and an all-in of up to two pots.")
    if hand.setup.variant.pot_limit:
        text = _("This street has {sizes}, and any size of your own.")
    said = [text.format(sizes=wording.sizes_words(study.sizes[len(hand.board) - 3]))]
    if found.analysis and found.analysis.exploitability is not None:
        spot = found.analysis.spot
        turn, river = spot.turn_menu, spot.river_menu
        if isinstance(turn, Menu):
            said.append(_("It sees a turn with {sizes}.").format(sizes=_menu_words(turn)))
        if isinstance(river, Menu):
            said.append(_("It sees a river with {sizes}.").format(sizes=_menu_words(river)))
    return said


def _fixed_sizes(found: StudiedDecision) -> list[str]:
    said = [_("Every bet and raise has the fixed size, up to the cap.")]
    ahead = found.analysis and found.analysis.spot.river_menu
    if len(found.hand.betting.live) > 2:
        said.append(_("Among three or more there are only the likelier lines."))
    elif isinstance(ahead, Menu) and ahead.most_raises:
        said.append(_("It sees one raise on each later street."))
    return said


def _menu_words(menu: Menu) -> str:
    return wording.sizes_words(StreetSizes(menu.bets, menu.raises))


def _gain(study: Study, tree: Tree | None, unlocked: Tree | None) -> str:
    """Over the whole street, to the rival of the player who was locked last."""
    if not (tree and unlocked and tree.solved and unlocked.solved):
        return ""
    locked, sound, spot = tree.best, unlocked.best, tree.spot
    fixed = wording.street_locks(study)[-1].moves[0].seat
    seat = next(each for each in spot.betting.live if each != fixed)
    gain = (locked.value(seat) - sound.value(seat)) / spot.pot
    error = max(locked.exploitability or 0, sound.exploitability or 0)
    text = _("Exploiting it, {name} gains {amount} a hand: {share} of the pot.")
    if abs(gain) <= error:
        text = _("{name} gains under {error} of the pot by it. Refine to tell how much.")
    elif gain < 0:
        text = _("With these locks, {name} loses {amount} a hand: {share} of the pot.")
    return text.format(
        name=wording.seat_names(study)[seat],
        amount=big_blinds(abs(gain) * spot.pot / spot.min_bet),
        share=percent(abs(gain), 1),
        error=percent(error, 1),
    )


def _gain_here(study: Study, found: StudiedDecision, walk: Walk) -> str:
    """An estimate exploits only a lock that has been passed. This is what the reply gains by it."""
    passed = [k for k in wording.street_locks(study) if study.path[: len(k.after)] == k.after]
    passed = [lock for lock in passed if len(lock.after) < study.at]
    if not (passed and (strategy := found.strategy)) or strategy.solved:
        return ""
    seat = strategy.moves[0].seat
    sound = walk.to(study.unlocked(lock.after for lock in passed)).strategy
    if not sound or all(lock.moves[0].seat == seat for lock in passed):
        return ""
    held = found.weights[seat] * sound.shares.any(axis=0)
    gained = ((strategy.shares - sound.shares) * strategy.values()).sum(axis=0)
    gain = max(0, dot(held, gained) / (total(held) or 1)) / study.setup.min_bet
    text = _("By adjusting here, {name} gains about {amount} a hand.")
    return text.format(name=wording.seat_names(study)[seat], amount=big_blinds(gain))
