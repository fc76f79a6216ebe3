"""A solved street, for a person and for a program."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import floor, log10

import numpy as np

from feltwise.base.language import NC_, _, pgettext
from feltwise.cli.solve.question import Question
from feltwise.odds.grid import HandClass
from feltwise.rules.cards import Cards, cards_text
from feltwise.rules.events import Acted, Move
from feltwise.solver.analysis import StreetAnalysis
from feltwise.solver.combos import combos_of
from feltwise.solver.menus import ALL_IN
from feltwise.words.actions import move_name
from feltwise.words.numbers import listed, numeral, percent, plain_figure

_PLAYERS = NC_("player", "First"), NC_("player", "Second")
_RARE = 0.01  # the text leaves out a decision that comes up less often


def as_json(question: Question, answer: StreetAnalysis, seconds: float) -> dict[str, object]:
    return {
        "value": _values(question, answer),
        "exploitability": 100 * (answer.exploitability or 0),
        "seconds": seconds,
        "strategy": [_decision(question, each) for each in answer.decisions()],
    }


def _values(question: Question, answer: StreetAnalysis) -> list[float]:
    first = question.chips(answer.value(0))
    return [first, question.pot - first]


def _decision(question: Question, found: StreetAnalysis) -> dict[str, object]:
    def named(moves: Sequence[Acted]) -> list[str]:
        return [
            f"{each.move.name.lower()} {plain_figure(question.chips(each.to))}"
            if each.move.aggressive
            else each.move.name.lower()
            for each in moves
        ]

    seat, shares = found.node.moves[0].seat, found.shares.T.astype(float).round(4)
    return {
        "line": named(found.line),
        "player": seat,
        "moves": named(found.node.moves),
        "frequencies": [round(share, 4) for share in found.frequencies],
        "hands": {cards_text(hole): shares[at].tolist() for hole, at in _held(found, seat).items()},
    }


def _held(found: StreetAnalysis, seat: int) -> dict[Cards, int]:
    """The place of each hand of the seat's range, highest first."""
    weights, holes = found.spot.ranges[seat], combos_of(found.spot.variant).holes
    return dict(sorted(((holes[at], at) for at in np.flatnonzero(weights).tolist()), reverse=True))


def as_text(question: Question, answer: StreetAnalysis, seconds: float) -> Iterator[str]:
    """What matters most comes last, where a terminal leaves it in view."""
    yield from _by_class(question, answer)
    yield ""
    for found in answer.decisions():
        if found.chance >= _RARE:
            moves = zip(found.node.moves, found.frequencies, strict=True)
            line = ", ".join(_name(question, move) for move in found.line)
            who = _(_PLAYERS[found.node.moves[0].seat])
            who = _("{player}, after {moves}").format(player=who, moves=line) if line else who
            yield f"{who}: " + ", ".join(f"{_name(question, m)} ({percent(s)})" for m, s in moves)
    yield ""
    yield from _assumptions(question)
    first, second = (_chips(question, value) for value in _values(question, answer))
    yield _(
        "Value: {first} to the first player, out of position, and {second} to the second."
    ).format(first=first, second=second)
    error = percent(answer.exploitability or 0, 2)
    took = numeral(seconds, 3 if seconds < 1 else 1)
    yield _("Solved hand by hand to {error} of the pot, in {seconds} s.").format(
        error=error, seconds=took
    )


def _by_class(question: Question, root: StreetAnalysis) -> Iterator[str]:
    names, classes = [_name(question, move) for move in root.node.moves], defaultdict(list)
    for hole, at in _held(root, 0).items():
        classes[HandClass.of(hole)].append(at)
    width = max(map(len, [*names, _chips(question, question.pot + question.stack)])) + 3
    first, worth = _(_PLAYERS[0]), pgettext("of a hand, in chips", "value")
    yield first + "".join(name.rjust(width) for name in [*names, worth])
    presence, values = root.presence(0), root.values(0)
    for hands in sorted(classes, key=lambda each: (each.pair, each), reverse=True):
        places = classes[hands]
        if presence[places].sum() > 0:
            shares = np.average(root.shares[:, places], axis=1, weights=presence[places])
            value = question.chips(float(np.average(values[places], weights=presence[places])))
            cells = *(percent(round(float(share), 2)) for share in shares), _chips(question, value)
            yield str(hands).ljust(len(first)) + "".join(cell.rjust(width) for cell in cells)


def _assumptions(question: Question) -> Iterator[str]:
    spot, menu = question.spot, question.menu
    game = spot.variant.name
    game = _("{game}, after the discard").format(game=game) if spot.variant.discards else game
    pot, stack = (_chips(question, each) for each in (question.pot, question.stack))
    yield _("{game}: {board}, with a pot of {pot} and stacks of {stack}. No rake.").format(
        game=game, board=cards_text(spot.board), pot=pot, stack=stack
    )
    yield _("On every street, bets: {bets}. Raises: {raises}.").format(
        bets=_sizes(menu.bets), raises=_sizes(menu.raises)
    )
    yield _("A size past the stack is all-in, and one under the least raise is lifted to it.")
    if question.trimmed:
        yield _("Two sizes of bet would not fit in memory, so there is one.")


def _sizes(sizes: tuple[float, ...]) -> str:
    shares = [numeral(100 * size, 4, trim=True) + "%" for size in sizes if size != ALL_IN]
    if not shares:
        return _("all-in") if sizes else pgettext("sizes of bet", "none")
    named = _("{sizes} of the pot, and all-in") if ALL_IN in sizes else _("{sizes} of the pot")
    return named.format(sizes=listed(shares))


def _name(question: Question, move: Acted) -> str:
    if move.move in (Move.FOLD, Move.CHECK, Move.CALL):
        return move_name(move.move)
    return move_name(move.move, _chips(question, question.chips(move.to)), all_in=move.all_in)


def _chips(question: Question, amount: float) -> str:
    """To a thousandth of the pot, or finer."""
    return numeral(amount, max(0, 3 - floor(log10(question.pot))), trim=True)
