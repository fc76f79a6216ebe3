"""All that a beginner is told unasked: one piece of advice, what they may do, and what they hold.
Beyond the names on the buttons and the felt, it uses only the words that they have been taught."""

from collections.abc import Sequence
from dataclasses import replace

from feltwise.base.language import N_, _, capitalised, pgettext
from feltwise.odds.draws import DrawKind
from feltwise.odds.kinds import Made, made_kind, own_cards
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Phase
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.learner import Learner
from feltwise.teach.explanations.explanation import Explanation, Moves, OwnCards, Subject
from feltwise.words.cards import cards_symbols, rank_name, rank_plural
from feltwise.words.draws import strong_draws
from feltwise.words.hands import a_hand
from feltwise.words.voice import Voice

# The glossary's term for each kind of hand whose name does not say what it is, and what it is.
_GLOSSES = {
    Category.STRAIGHT: ("Straight", N_("{hand}: five cards in a row.")),
    Category.FLUSH: ("Flush", N_("{hand}: five cards of one suit.")),
    Category.FULL_HOUSE: ("Full house", N_("{hand}: three alike, and two more alike.")),
    Category.STRAIGHT_FLUSH: ("Straight flush", N_("{hand}: five in a row, all of one suit.")),
    Category.ROYAL_FLUSH: ("Royal flush", N_("{hand}: the best hand there is.")),
}
_PAIRS = {
    Made.TOP_PAIR: ("Top pair", N_("That is top pair.")),
    Made.OVERPAIR: ("Overpair", N_("That is an overpair.")),
}
_TO_A_FLUSH = DrawKind.STRAIGHT_FLUSH, DrawKind.NUT_FLUSH, DrawKind.FLUSH


def for_a_beginner(
    explained: Sequence[Explanation],
    view: SeatView,
    voice: Voice,
    learner: Learner,
    asked: Subject | None = None,
) -> list[Explanation]:
    """Of the rules that are `explained`, those that they have met or `asked` about, and the
    result. The advice is not among these."""
    hand = view.hand
    playing = view.seat in hand.claimants and view.hole and UNKNOWN not in view.hole + hand.board
    holds = [what_you_hold(view, voice, learner)] if playing and not hand.pots_awarded else []
    if holds and view.seat == hand.to_act and hand.phase in (Phase.BET, Phase.DISCARD):
        answers = (each for each in explained if each.topic is asked)
        return [what_you_may_do(view, voice), *holds, *answers]
    kept = list(filter(None, (_if_ready_for(each, view, learner) for each in explained)))
    if holds and view.seat == hand.to_act and not hand.turns_all_up:
        return [what_you_may_do(view, voice), *(e for e in kept if e.topic is not Subject.TURN)]
    return [*kept[:1], *holds, *kept[1:]]


def _if_ready_for(told: Explanation, view: SeatView, learner: Learner) -> Explanation | None:
    met = told.lesson in learner.lessons
    match told.topic:
        case Subject.TURN if not met and view.hand.to_act is None:
            return replace(told, text=_("The dealer deals the cards, and looks after the chips."))
        case Subject.TURN if not met:
            return replace(told, text=_("Players take turns, clockwise round the table."))
        case Subject.SHOW_ORDER | Subject.OUTS | Subject.PRICE if not met:
            return None
        case Subject.PAID_IN if not told.lesson:  # of one pot, which needs no explaining
            return None
    return told


def what_you_may_do(view: SeatView, voice: Voice) -> Explanation:
    hand, seat, legal = view.hand, view.seat, view.hand.legal
    assert seat is not None
    title = voice.say(seat, _("What you may do"), _("What {name} may do"))
    if hand.phase is Phase.SHOW:
        ways = (
            (_("Muck"), _("give up, and keep the cards secret")),
            (pgettext("cards at a showdown", "Show"), _("turn them up")),
        )
        return Explanation(Subject.CHOICES, title, "", figure=Moves(ways))
    if legal is None:
        return Explanation(Subject.CHOICES, title, _("Pick one of the three cards to throw away."))
    moves = [(_("Check"), _("stay in for nothing"))]
    if legal.call:
        pay = _("pay {amount} to stay in")
        if legal.call == hand.stacks[seat]:
            pay = _("pay the last {amount} to stay in")
        moves = [
            (_("Fold"), _("give up this hand")),
            (_("Call"), pay.format(amount=voice.chips(legal.call))),
        ]
    if legal.raise_to and hand.setup.variant.fixed_limit:
        fixed = _("make it {amount}, for the others to match")
        name = _("Raise") if hand.betting.bet else _("Bet")
        moves.append((name, fixed.format(amount=voice.chips(legal.raise_to[0]))))
    elif legal.raise_to and hand.betting.bet:
        moves.append(
            (_("Raise"), _("put in more, for the others to match. The slider sets how much"))
        )
    elif legal.raise_to:
        moves.append(
            (_("Bet"), _("put in chips, for the others to match. The slider sets how many"))
        )
    return Explanation(Subject.CHOICES, title, "", figure=Moves(tuple(moves)))


def what_you_hold(view: SeatView, voice: Voice, learner: Learner) -> Explanation:
    assert view.seat is not None
    title = voice.say(view.seat, _("What you hold"), _("What {name} holds"))
    variant, hole, board = view.hand.setup.variant, view.hole, view.hand.board
    if not board:
        return Explanation(Subject.HOLDING, title, _starting(view, learner))
    best = best_hand(variant, hole, board)
    term, gloss = _GLOSSES.get(best.category, ("", ""))
    named = _(gloss) if term and not learner.knows(term) else _("{hand}.")
    if best.category is Category.HIGH_CARD:
        named = _("No pair, only {hand}.")
        if not own_cards(best, hole):
            named = _("No pair, only {hand}, and that card is shared with everyone.")
    elif not own_cards(best, hole):
        named = _("{hand}, but in the shared cards, which everyone may use.")
    elif best.category is Category.TWO_PAIR:
        named = _("Two pair: {hand}.")
    told = [capitalised(named.format(hand=a_hand(best)))]
    term, line = _PAIRS.get(made_kind(variant, best, hole, board), ("", ""))
    if best.category is Category.PAIR and term and learner.knows(term):
        told.append(_(line))
    told.append(_one_card_short(view, learner))
    figure = OwnCards(best.cards, tuple(card for card in best.cards if card in hole))
    return Explanation(Subject.HOLDING, title, " ".join(filter(None, told)), figure=figure)


def held(view: SeatView) -> str:
    """`king high`, for the middle of a sentence."""
    variant, hole, board = view.hand.setup.variant, view.hole, view.hand.board
    cards = cards_symbols(sorted(hole, reverse=True))
    if not board:
        return cards
    best = best_hand(variant, hole, board)
    if own_cards(best, hole):
        return a_hand(best)
    unpaired = _("{cards} and no pair").format(cards=cards)
    return unpaired if best.category is Category.HIGH_CARD else cards


def _starting(view: SeatView, learner: Learner) -> str:
    hole = sorted(view.hole, reverse=True)
    if len(hole) > 2:
        rule = _("{cards}. One of them must be thrown away later.")
        if view.hand.setup.variant.must_use:
            rule = _("{cards}. Exactly two of them will count.")
        return rule.format(cards=cards_symbols(hole))
    high, low = hole
    if high.rank == low.rank:
        return _("A pair of {ranks}.").format(ranks=rank_plural(high.rank))
    if high.suit == low.suit:
        named = learner.knows("Suited")
        told = _("{high}-{low} suited.") if named else _("{high} and {low}, of the same suit.")
    else:
        named = learner.knows("Offsuit")
        told = _("{high}-{low} offsuit.") if named else _("{high} and {low}, of different suits.")
    return capitalised(told.format(high=rank_name(high.rank), low=rank_name(low.rank)))


def _one_card_short(view: SeatView, learner: Learner) -> str:
    drawing = strong_draws(view.hand.setup.variant, view.hole, view.hand.board)
    if not drawing:
        return ""
    if drawing[0].kind is DrawKind.STRAIGHT_FLUSH:
        return _("One more card could make five in a row, all of one suit.")
    if drawing[0].kind in _TO_A_FLUSH:
        made = _("a flush") if learner.knows("Flush") else _("five of one suit")
    else:
        made = _("a straight") if learner.knows("Straight") else _("five in a row")
    return _("One more card could make {hand}.").format(hand=made)
