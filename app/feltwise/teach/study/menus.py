"""The moves that two players are given after the flop."""

from dataclasses import dataclass, replace

from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.limits import NO_LIMIT
from feltwise.solver.menus import ALL_IN, Menu
from feltwise.solver.moves import with_size
from feltwise.solver.tree import Line
from feltwise.teach.study.line import moves_of, street_start
from feltwise.teach.study.study import StreetSizes, Study

# The turn's and the river's, as a flop sees them: the first that will fit.
_AHEAD = StreetSizes((0.7,), (0.7,)), StreetSizes((0.7,), ())
_COMMITTED = 0.67  # a bet of this much of a stack might as well be all of it
_ALL_IN_WITHIN = 2  # pots
_SIZED_RAISES = 2  # after them, only an all-in


@dataclass(frozen=True)
class StreetMenu:
    """The person's own size takes the place of one that is near it, so it has a real range."""

    sized: Menu
    bets_made: int = 0  # before the root, raises included
    own: frozenset[Line] = frozenset()  # from the root; each ends in such a size

    def __call__(self, betting: Betting, pot: int, line: Line = ()) -> list[Acted]:
        seat, menu = betting.to_act, self.sized
        assert seat is not None
        if self.bets_made + sum(move.move.aggressive for move in line) > _SIZED_RAISES:
            menu = replace(menu, raises=menu.raises and (ALL_IN,))
        behind = betting.effective_stack(seat) - betting.bet
        near_all_in = behind <= _ALL_IN_WITHIN * betting.pot_after_call(seat, pot)
        if near_all_in and betting.limit == NO_LIMIT:
            bets, raises = (sizes and (*sizes, ALL_IN) for sizes in (menu.bets, menu.raises))
            menu = replace(menu, bets=bets, raises=raises)
        moves = menu(betting, pot, line)
        for move in [each[-1] for each in self.own if each[:-1] == line and each[-1] not in moves]:
            moves = with_size(betting, moves, move, instead=True)
        return moves


def is_heads_up(hand: Hand) -> bool:
    """After the flop."""
    return bool(hand.board) and len(hand.betting.live) == 2


def bets_made(study: Study, at: int) -> int:
    """On the street, raises included."""
    path = study.line[:at]
    return sum(move.move.aggressive for move in moves_of(path[street_start(path) :]))


def street_menu(study: Study, at: int) -> StreetMenu:
    """For a tree that begins after so many steps of the line."""
    hand, made = study.hands[at], moves_of(study.line[:at])
    own = (
        moves_of(path)
        for path in study.own_sizes
        if len(path) - len(moves_of(path)) == at - len(made)
    )
    ahead = frozenset(each[len(made) :] for each in own if each[:-1][: len(made)] == made)
    return StreetMenu(_sized(study.sizes[len(hand.board) - 3]), bets_made(study, at), ahead)


def later_menus(study: Study, hand: Hand) -> list[tuple[Menu, Menu]]:
    """The turn's and the river's as this street's solve may see them, the fullest first."""
    if study.setup.variant.fixed_limit:  # in full where that fits, and else with one raise
        return [(_sized(study.sizes[1], most), _sized(study.sizes[2], most)) for most in (None, 1)]
    simplified = len(hand.board) == 3 and not study.sizes_ahead
    choices = [(each, each) for each in _AHEAD] if simplified else [study.sizes[1:]]
    return [(_sized(turn, 1), _sized(river, 1)) for turn, river in choices]


def _sized(sizes: StreetSizes, most_raises: int | None = None) -> Menu:
    return Menu(*sizes, most_raises, _COMMITTED)


def keeping_own_sizes(study: Study) -> Study:
    """Each size on the line stays on its menu, so that another move there needs no new solve."""
    for at, (hand, move) in enumerate(zip(study.hands, study.line, strict=False)):
        if at < study.begins or not (isinstance(move, Acted) and is_heads_up(hand)):
            continue
        if move not in (menu := street_menu(study, at))(hand.betting, hand.pot):
            made = moves_of(study.line[:at])
            own = [path for path in study.own_sizes if moves_of(path[:-1]) != made]
            if move not in replace(menu, own=frozenset())(hand.betting, hand.pot):
                own.append(study.line[: at + 1])
            study = replace(study, own_sizes=tuple(own)).unlocked([study.line[:at]])
    return study
