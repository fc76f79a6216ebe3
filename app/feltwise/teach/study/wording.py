"""A studied line in words. It needs no NumPy."""

from functools import reduce
from typing import get_args

from feltwise.base.language import _
from feltwise.odds.kinds import Kind
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.positions import positions
from feltwise.teach.study.line import Path, cards_due, moves_of
from feltwise.teach.study.study import LARGEST_SIZE, Lock, LockRule, StreetSizes, Study
from feltwise.words.actions import choice, does, move_label, move_name, sized_label
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import position_label, street_label
from feltwise.words.kinds import kind_label
from feltwise.words.numbers import big_blinds, blinds_figure, listed, percent, plural, shortened
from feltwise.words.voice import Voice

_LONGEST_CELLS = 30


def seat_names(study: Study) -> list[str]:
    if not study.begins:
        return list(map(position_label, positions(study.setup)))
    middle = (_("Seat {number}").format(number=seat + 1) for seat in study.setup.seats[1:-1])
    return [_("OOP"), *middle, _("IP")]


def voice_of(study: Study) -> Voice:
    return Voice(seat_names(study), Amounts(study.setup.min_bet).text)


def table_words(study: Study) -> tuple[str, str]:
    """The game, and the stacks."""
    setup = study.setup
    games = {"holdem": _("Hold'em"), "omaha": _("Omaha"), "pineapple": _("Pineapple")}
    games["limit-holdem"] = _("Limit Hold'em")
    game, count = games.get(setup.variant.key, setup.variant.name), len(setup.stacks)
    stacks = study.hands[study.begins].stacks if study.begins else setup.stacks
    least, most = min(stacks) / setup.min_bet, max(stacks) / setup.min_bet
    depth = shortened(big_blinds(most))
    if least != most:
        depth = f"{shortened(blinds_figure(round(least)))}–{shortened(big_blinds(round(most)))}"
    notes = [depth, *[_("ante")] * (any(setup.antes) and not study.begins)]
    notes += [_("ICM")] * bool(study.prizes)
    seats = plural("{game} · {count} seat", "{game} · {count} seats", count, game=game)
    return seats, " · ".join(notes)


def move_words(move: Acted, hand: Hand, *, brief: bool = False) -> str:
    """`Bet 1.8 (33%)`, or briefly `Bet 1.8`."""
    if not move.move.aggressive:
        limps = move.move is Move.CALL and not hand.board and hand.betting.aggressor is None
        return _("Limp") if limps else move_label(move.move)
    return sized_label(move, Amounts(hand.setup.min_bet).figure, 0 if brief else hand.pot)


def next_street(hand: Hand) -> Street:
    return Street(max(3, len(hand.board) + 1))


def pot_words(study: Study) -> str:
    hand = study.hand
    pot = shortened(big_blinds(hand.pot / hand.setup.min_bet))
    return "" if hand.over else _("Pot {pot}").format(pot=pot)


def prompt(study: Study) -> str:
    """What is next, and for how much."""
    hand, names = study.hand, seat_names(study)
    if hand.over:
        return _("{name} wins the pot").format(name=names[hand.betting.live[0]])
    pot = shortened(big_blinds(hand.pot / hand.setup.min_bet))
    if (seat := hand.betting.to_act) is not None:
        return _("{name} to act · pot {pot}").format(name=names[seat], pot=pot)
    if cards_due(hand):
        street = street_label(next_street(hand))
        return _("{street} to come · pot {pot}").format(street=street, pot=pot)
    return _("Showdown · pot {pot}").format(pot=pot)


def line_words(study: Study, path: Path, most: int = 0) -> str:
    """`BTN raises to 2.5 BB, SB calls 2 BB, K♠ 7♦ 2♣`; or only its last `most` steps."""
    voice, told = voice_of(study), []
    for place, step in enumerate(path):
        if not isinstance(step, Acted):
            told.append(cards_symbols(step))
        elif place >= study.begins:
            told.append(does(step, voice))
    return ", ".join(told[-most:])


def suggested_name(study: Study) -> str:
    """`SB v BTN, 100 BB, K♠ 7♦ 2♣`."""
    names, betting = seat_names(study), study.hand.betting
    spoke = {move.seat for move in moves_of(study.path)} | {betting.to_act}
    first, *others = [names[seat] for seat in betting.live if seat in spoke] or [""]
    versus = _("{player} v {opponent}")
    players = reduce(lambda one, other: versus.format(player=one, opponent=other), others, first)
    parts = players, table_words(study)[1], cards_symbols(study.hand.board)
    return ", ".join(filter(None, parts))


def chart_title(study: Study, seat: Seat) -> str:
    name = seat_names(study)[seat]
    if seat != study.hand.betting.to_act:
        return _("{name}'s range").format(name=name)
    locked = study.lock_after(study.path)
    return (_("{name}, locked") if locked else _("{name}'s strategy")).format(name=name)


def sizes_words(sizes: StreetSizes) -> str:
    bets, raises = (
        listed(_("all-in") if size >= LARGEST_SIZE else percent(size) for size in each)
        for each in sizes
    )
    text = _("bets of {bets}, raises of {raises}") if raises else _("bets of {bets}, no raises")
    return text.format(bets=bets, raises=raises) if bets else _("no bets")


def kind_key(kind: Kind) -> str:
    """Saved spots hold it, so no kind or family of `odds/kinds.py` may change its name."""
    return f"{type(kind).__name__}.{kind.name}".lower()


def moves_words(moves: tuple[Acted, ...], blind: int) -> str:
    """One move, or every size of a bet: inside a sentence."""
    if len(moves) > 1 or not moves[0].move.aggressive:
        return move_name(moves[0].move)
    return choice(moves[0], Amounts(blind).figure)


def rule_words(study: Study, lock: Lock, rule: LockRule) -> str:
    """`Top pair: never raise`."""
    kinds = {kind_key(kind): kind for family in get_args(Kind) for kind in family}
    hands = rule.cells if len(rule.cells) <= _LONGEST_CELLS else _("Chosen hands")
    if rule.kind:
        hands = kind_label(kinds[rule.kind]) if rule.kind in kinds else _("Chosen hands")
    text = {0.0: _("{hands}: never {move}"), 1.0: _("{hands}: always {move}")}.get(
        rule.share, _("{hands}: {move} {share} of the time")
    )
    move = moves_words(tuple(lock.moves[n] for n in rule.moves), study.setup.min_bet)
    return text.format(hands=hands or _("Whole range"), move=move, share=percent(rule.share))


def lock_words(study: Study, lock: Lock) -> str:
    rules = "; ".join(rule_words(study, lock, rule) for rule in lock.rules)
    return _("{name} is locked. {rules}.").format(
        name=seat_names(study)[lock.moves[0].seat], rules=rules
    )


def street_locks(study: Study) -> list[Lock]:
    """Those that bear on the open street, on the line or off it."""
    start = study.street_path
    return [k for k in study.locks if k.after == (*start, *moves_of(k.after[len(start) :]))]
