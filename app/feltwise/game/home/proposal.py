"""A structure to suit so many players, so many hours and a box of chips.

It rests on the hosts' rule of thumb that a tournament ends when all the chips in play come to about
20 big blinds. The blinds rise evenly, so as to get there when the time is up.
"""

from itertools import count
from math import log

from feltwise.base.language import _
from feltwise.game.home.chip_box import USUAL_BOX, Chips, spare_stacks, stack_from
from feltwise.game.home.game import Breaks, HomeGame
from feltwise.game.structure import MOST_LEVELS, STACKS, Level, Structure
from feltwise.rules.errors import InvalidSetup

LAST_BLINDS = 20
_DEPTHS = (150, 100, 80, 60, 50, 40, 30, 20)  # in big blinds
_BLINDS_AN_HOUR = 40  # of depth: a deeper start would only need steeper levels
_LEVEL_MINUTES = (5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120)
_RISE = 1.45  # from one level to the next, as nearly as the minutes allow
_SPARE_LEVELS = 4
_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 80)


def propose(players: int, seconds: int, box: Chips, breaks: Breaks, rebuys: bool) -> Structure:
    """With an empty box, it assumes plenty of the usual chips. Raises `InvalidSetup`."""
    box = box or {value: players * many for value, many in USUAL_BOX.items()}
    chip = min((value for value in box if box[value] >= players), default=0)
    stack = _stack(players, seconds, box, chip, rebuys)
    last = _chips_at_the_end(players, stack, rebuys) / LAST_BLINDS / 2
    growth = max(last / chip, _RISE)
    smalls = _small_blinds(chip)
    steps = max(1, min(log(growth, _RISE), sum(chip < small <= last for small in smalls)))

    def rises(minutes: int) -> int:
        """Before the level in which the time is up."""
        return next(n for n in count(1) if breaks.start_of(n + 2, 60 * minutes) >= seconds)

    minutes = min(_LEVEL_MINUTES, key=lambda minutes: abs(log(rises(minutes) / steps)))
    rise, levels = growth ** (1 / rises(minutes)), [chip]
    for step in range(1, min(rises(minutes) + 1 + _SPARE_LEVELS, MOST_LEVELS)):
        higher = (small for small in smalls if small > levels[-1])
        wanted = chip * rise**step
        if step == rises(minutes):
            higher = (small for small in higher if small >= last)
        levels.append(min(higher, key=lambda small: abs(log(small / wanted))))
    blinds = tuple(Level(2 * small) for small in levels)
    return Structure(stack=stack, levels=blinds, seconds=60 * minutes)


def last_level(game: HomeGame) -> int:
    """In which the rule of thumb has it end."""
    chips = _chips_at_the_end(game.entrants, game.structure.stack, bool(game.rebuy_seconds))
    return next(n for n in count(1) if game.structure.level(n).big_blind * LAST_BLINDS >= chips)


def likely_rebuys(players: int) -> int:
    return (players + 1) // 3


def _chips_at_the_end(players: int, stack: int, rebuys: bool) -> int:
    return stack * (players + rebuys * likely_rebuys(players))


def _stack(players: int, seconds: int, box: Chips, chip: int, rebuys: bool) -> int:
    deepest = max(50, _BLINDS_AN_HOUR * seconds / 3_600)
    for depth in _DEPTHS:
        stack = 2 * chip * depth
        if depth > deepest or stack not in STACKS:
            continue
        enough = spare_stacks(box, players, stack) >= rebuys * likely_rebuys(players)
        if enough and stack_from(box, players, stack):
            return stack
    text = _(
        "These chips make no stacks for {count} players. Add chips, or let some count for more."
    )
    raise InvalidSetup(text.format(count=players))


def _small_blinds(chip: int) -> list[int]:
    """Round figures that can be paid in that chip."""
    figures = {figure * 10**zeros // 10 for figure in _ROUND for zeros in range(12)}
    if 1_000_000 % chip:  # an odd value has few round multiples, so count in chips
        figures = {chip * figure for figure in figures if figure < 10**7}
    figures |= {chip * times for times in (1, 2, 3, 4)}
    return sorted(figure for figure in figures if not figure % chip)
