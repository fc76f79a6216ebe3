"""The moves that a solve considers, for the seat to act and for those who answer it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from feltwise.game.usual_size import PUSH_OR_FOLD
from feltwise.rules.actions import Bet, Call, Check, Fold, Raise, Seat
from feltwise.rules.betting import Betting, Legal
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.limits import FixedLimit
from feltwise.solver.moves import past_the_cap, with_size
from feltwise.solver.tree import Line

_COMMITTED = 0.55  # a bet of this much of a stack might as well be all of it
_COMMITTED_PREFLOP = 0.36
_CHEAP = 0.34  # of the pot: a limp that is worth considering
_TRIFLE = 0.03  # of the pot: a call so small that nobody folds
_MOST_CALLERS, _MOST_LIMPERS = 3, 4
_MOST_LEFT = 5  # to answer a raise ahead: a branch for any three of nine takes over a second
_DEEP = 36  # minimum bets; shorter stacks raise by less
_MOST_RAISES = 3  # in looking ahead; after them, only an all-in


class Sizes(NamedTuple):
    """Shares of the pot, after the flop."""

    bets: tuple[float, ...]
    raises: tuple[float, ...]
    all_in_within: float  # pots


LAST_STREET = Sizes((0.7,), (), 12)  # on the river, as seen from the turn


@dataclass(frozen=True)
class Sizing:
    """At the root, every move. In a crowd, only the likelier ways of going on from there."""

    street: Street
    min_bet: int
    sizes: Sizes
    raises_made: int = 0  # on this street, before the root
    limit_counts: int | None = None  # what a pot limit adds to the pot; None for no limit
    raiser: Seat | None = None  # the last before the root
    entrants: int = 2  # before the flop, how many may come in from the root on; 3 takes seconds
    after_folding: bool = False  # whether the others' play goes on after the root's fold
    also: Acted | None = None  # one more move at the root
    instead: bool = False  # whether that takes the place of a size that is near it
    limping: bool = False  # whether the antes make a limp the usual way in
    every_limp: bool = False  # whether the small blind may limp at a fixed limit, to value its pots

    def __call__(self, betting: Betting, pot: int, line: Line = ()) -> list[Acted]:
        seat = betting.to_act
        assert seat is not None
        raises = self.raises_made + sum([move.move.aggressive for move in line])
        may_call = may_raise = True
        if line and line[0].move is Move.FOLD and not self.after_folding:
            return []  # what follows a fold is another player's problem
        if line and len(betting.live) > 2:
            may_call, may_raise = self._in_a_crowd(betting, seat, pot, line)
            may_call |= may_raise and betting.reach(seat) <= betting.bet
        if line and past_the_cap(betting):
            may_call, may_raise = may_call or may_raise, False
        if self.street is Street.PREFLOP and raises and self._shoves_or_folds(betting, seat):
            may_call, may_raise = False, may_call or may_raise
        limit = None if self.limit_counts is None else pot + self.limit_counts
        legal = betting.legal(seat, limit) if may_raise else Legal(betting.to_call(seat), None)
        if self.street is Street.PREFLOP and not raises and legal.raise_to:
            may_call &= self._may_limp(betting, seat, pot, legal)

        trifle = 0 < legal.call <= _TRIFLE * pot and may_call
        moves = [] if trifle else [betting.judge(Fold(seat) if legal.call else Check(seat), limit)]
        if legal.call and may_call:
            moves.append(betting.judge(Call(seat), limit))
        if legal.raise_to and may_raise:
            wager = Raise if betting.bet else Bet
            totals = self._totals(betting, seat, pot, legal.raise_to, raises, line)
            moves += [betting.judge(wager(seat, to), limit) for to in totals]
        if self.also and not line and self.also not in moves:
            return with_size(betting, moves, self.also, self.instead)
        return moves

    @property
    def broad(self) -> bool:
        return self.entrants > 2

    def _may_limp(self, betting: Betting, seat: Seat, pot: int, legal: Legal) -> bool:
        """Solved heads-up limit hardly ever limps (Bowling and others, 2015), and flop values are
        too rough to find that out."""
        if _fixed(betting) and len(betting.live) == 2 and not self.every_limp:
            return _limped(betting)
        return _limped(betting) or (legal.call <= _CHEAP * pot and not self._short(betting, seat))

    def _shoves_or_folds(self, betting: Betting, seat: Seat) -> bool:
        """Over a raise, a short stack does not call off part of its chips; but the big blind may,
        at its price."""
        cold = betting.bet_last_faced[seat] is None and betting.bets[seat] < self.min_bet
        if not (cold and self._short(betting, seat)):
            return False
        all_in = betting.aggressor_all_in or betting.reach(seat) <= betting.bet
        return betting.aggressor is not None and not all_in

    def _short(self, betting: Betting, seat: Seat) -> bool:
        few = betting.effective_stack(seat) <= PUSH_OR_FOLD * self.min_bet
        return few and self.limit_counts is None and not _fixed(betting)

    def _in_a_crowd(self, betting: Betting, seat: Seat, pot: int, line: Line) -> tuple[bool, bool]:
        """Whether the seat's calling, and its raising, are worth a branch."""
        moves = [move for move in line if move.move is not Move.FOLD]
        raised = [place for place, move in enumerate(moves) if move.move.aggressive]
        raises = self.raises_made + len(raised)
        since = moves[raised[-1] + 1 :] if raised else moves[1:]
        callers = sum([move.move is Move.CALL for move in since])
        if not moves:
            return True, True
        if self.limping and not self.raises_made and not moves[0].move.aggressive:
            return self._after_a_limp(betting, seat, moves, raised)
        if self.street is Street.PREFLOP and betting.bet_last_faced[seat] is None:
            return self._coming_in(betting, seat, pot, len(moves), raises)
        entered = {move.seat for move in moves if move.chips}
        if seat in entered or seat in (self.raiser, moves[0].seat):  # already in the thick of it
            over_one = self.broad and callers == 1 and len(betting.live) == 3
            return True, (not callers or over_one) and len(raised) < 3 + self.broad
        if not raises:
            return True, len(betting.live) <= 4 or seat == betting.live[-1]
        if raised and raised[-1] > 0:  # a raise that may never be made is answered more roughly
            few = len(betting.live) == 3
            # At a fixed limit the pot is too large beside a raise to make everyone fold to it.
            cheap = _fixed(betting) and callers < _MOST_CALLERS and len(betting.live) <= _MOST_LEFT
            return cheap or (raises == 1 and callers <= few), raises == 1 and few and not callers
        return callers < _MOST_CALLERS, not callers

    def _after_a_limp(
        self, betting: Betting, seat: Seat, moves: Sequence[Acted], raised: Sequence[int]
    ) -> tuple[bool, bool]:
        """Anyone may raise it, or a limp would be flattered. The count of those who come in then
        starts again. In a narrow tree only the first limper, who is being valued, answers."""
        if not raised:
            return self.broad or len(moves) < _MOST_LIMPERS + (seat == betting.live[-1]), True
        since, answers = moves[raised[0] :], len(moves) - 1 - raised[-1]
        if any(move.seat == seat for move in since):
            return True, not answers and len(raised) < _MOST_RAISES
        if not self.broad:
            return seat == moves[0].seat, seat == moves[0].seat
        if betting.aggressor_all_in:
            return not answers, False
        if len(raised) > 1:
            return False, False
        room = self.entrants - len(since)
        closes = betting.after(betting.judge(Fold(seat), None)).to_act is None
        return room + closes > 0, room > 0

    def _coming_in(
        self, betting: Betting, seat: Seat, pot: int, entered: int, raises: int
    ) -> tuple[bool, bool]:
        """Before the flop, for a seat's first turn, after so many have `entered` in the line.

        The last to be let in has nobody behind to squeeze it, so only a late seat may call then.
        """
        room = self.entrants - entered
        closes = betting.bets[seat] >= self.min_bet
        late = betting.bets[seat] > 0 or seat == betting.live[-1]
        if not raises:
            cheap = self.broad or betting.to_call(seat) <= _CHEAP * pot / 2
            limps = room + late > 0 and (cheap or betting.bets[seat] > 0)
            return limps, room > 0 or not betting.to_call(seat)
        if betting.aggressor_all_in:
            return room + closes + (self.after_folding and not self.broad) > 0, False
        if _fixed(betting) and not self.broad:
            # A raise is too small to buy the blinds, and one more player may always raise again.
            return closes or (raises == 1 and room + late > 1), room >= 0
        if raises == 1:
            return room + late + closes > 1, room > 0
        return self.broad and room > 0 and raises == 2, room > 0 and raises == 2

    def _totals(
        self,
        betting: Betting,
        seat: Seat,
        pot: int,
        bounds: tuple[int, int],
        raises: int,
        line: Line,
    ) -> list[int]:
        least, most = bounds
        if _fixed(betting):
            return [least]
        everything, pot = betting.effective_stack(seat), betting.pot_after_call(seat, pot)
        if self.street is Street.PREFLOP:
            shares, within = self._preflop_sizes(betting, seat, pot, raises)
            committed = _COMMITTED_PREFLOP
        else:
            shares, within = self._postflop_sizes(betting, raises, bool(line))
            committed = _COMMITTED
        wanted = [betting.bet + share * pot for share in shares]
        totals = [self._rounded(to) if to < committed * everything else everything for to in wanted]
        if sum([move.move.aggressive for move in line]) >= _MOST_RAISES + 2 * self.broad:
            totals = [to for to in totals if to == everything]
        if everything - betting.bet <= within * pot:
            totals.append(everything)
        if line and len(betting.live) > 2 and not self.broad:
            # One size will do, for a raise that may never come.
            totals = totals[-1:] if self.raises_made else totals if raises else totals[:1]
        return sorted({min(max(to, least), most) for to in totals})

    def _preflop_sizes(
        self, betting: Betting, seat: Seat, pot: int, raises: int
    ) -> tuple[tuple[float, ...], float]:
        """Shares of the pot, and the most pots that an all-in may come to."""
        if self.limit_counts is not None:
            return (), inf  # as much as the limit allows
        if self._short(betting, seat):
            return (), inf
        acts_later = seat > (betting.aggressor or 0)
        deep = betting.effective_stack(seat) >= _DEEP * self.min_bet
        if raises == 1:
            return (((0.85, 0.6), (1.4, 1.0))[not acts_later][not deep],), 6
        if raises:
            return (0.62 if acts_later else 0.85,), 3.5
        if _limped(betting):
            return (1.15,), 10 if len(betting.live) == 2 else 6
        if len(betting.live) == 2:
            return (((0.75, 0.55), (1.0, 0.85))[seat != betting.live[-1]][not deep],), 10
        if pot >= 4 * betting.bet:  # the antes are most of it
            return (0.75,), 6
        to = (2.5 if len(betting.live) <= 4 else 2.3) if deep else 2.1
        return ((to - 1) * betting.bet / pot,), 8 if len(betting.live) == 3 else 6

    def _postflop_sizes(
        self, betting: Betting, raises: int, ahead: bool
    ) -> tuple[tuple[float, ...], float]:
        bets, again, within = self.sizes
        if len(betting.live) > 2:
            bets, again = (0.5,), (0.7,)
            within = 1.2 if ahead else min(within, 2)
        return again if raises else bets, within

    def _rounded(self, to: float) -> int:
        step = max(1, self.min_bet // (10 if self.street is Street.PREFLOP else 2))
        return round(to / step) * step


def _fixed(betting: Betting) -> bool:
    return isinstance(betting.limit, FixedLimit)


def _limped(betting: Betting) -> bool:
    """In an unraised pot, whether anyone has come in."""
    return any(betting.bet_last_faced[seat] is not None for seat in betting.live)
