"""The moves that a solve considers, for the seat to act and for those who answer it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from feltwise.rules.actions import Bet, Call, Check, Fold, Raise, Seat, Wager
from feltwise.rules.betting import Betting, Legal
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.solver.tree import Line

PUSH_OR_FOLD = 12  # in minimum bets: from here down, a hand is opened all-in or not at all
_COMMITTED = 0.55  # a bet of this much of a stack might as well be all of it
_COMMITTED_PREFLOP = 0.36
_CHEAP = 0.34  # of the pot: a limp that is worth considering
_TRIFLE = 0.03  # of the pot: a call so small that nobody folds
_MOST_CALLERS = 3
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
    broad: bool = False  # with time to spare: more callers, squeezes, and the play after a fold
    also: Acted | None = None  # one more move at the root

    def __call__(self, betting: Betting, pot: int, line: Line = ()) -> list[Acted]:
        seat = betting.to_act
        assert seat is not None
        raises = self.raises_made + sum([move.move.aggressive for move in line])
        may_call = may_raise = True
        if line and line[0].move is Move.FOLD and not self.broad:
            return []  # what follows a fold is another player's problem
        if line and len(betting.live) > 2:
            may_call, may_raise = self._in_a_crowd(betting, seat, line)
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
            moves = sorted([*moves, self.also], key=lambda m: (m.move is not Move.FOLD, m.chips))
        return moves

    def _may_limp(self, betting: Betting, seat: Seat, pot: int, legal: Legal) -> bool:
        return _limped(betting) or (legal.call <= _CHEAP * pot and not self._short(betting, seat))

    def _short(self, betting: Betting, seat: Seat) -> bool:
        few = betting.effective_stack(seat) <= PUSH_OR_FOLD * self.min_bet
        return few and self.limit_counts is None

    def _in_a_crowd(self, betting: Betting, seat: Seat, line: Line) -> tuple[bool, bool]:
        """Whether the seat's calling, and its raising, are worth a branch."""
        moves = [move for move in line if move.move is not Move.FOLD]
        entered = {move.seat for move in moves if move.chips}
        raised = [place for place, move in enumerate(moves) if move.move.aggressive]
        raises = self.raises_made + len(raised)
        since = moves[raised[-1] + 1 :] if raised else moves[1:]
        callers = sum([move.move is Move.CALL for move in since])
        if not moves:
            return True, True
        if seat in entered or seat in (self.raiser, moves[0].seat):  # already in the thick of it
            return True, not callers and len(raised) < 3 + self.broad
        if not raises:
            if self.street is Street.PREFLOP:
                return callers < 1 + self.broad, not betting.to_call(seat)
            return True, len(betting.live) == 3 or seat == betting.live[-1]
        foreseen = bool(raised) and raised[-1] > 0
        came_in = self.street is not Street.PREFLOP or betting.bet_last_faced[seat] is not None
        closes = betting.bets[seat] >= self.min_bet
        if foreseen:  # a raise that may never be made is answered more roughly
            return raises == 1 and not callers and (came_in or closes), self.broad and raises == 2
        if came_in:
            return callers < _MOST_CALLERS, not callers
        if betting.aggressor is not None and not betting.stacks[betting.aggressor]:
            return not callers or (closes and callers < 2), False
        # Coming in cold, only the button and the blinds call; the others raise or fold.
        late = self.broad or betting.bets[seat] > 0 or seat == betting.live[-1]
        room = callers <= (self.broad or closes)
        return raises == 1 and late and room, callers <= self.broad and raises < 3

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
        if raises == 1:
            return (0.85 if acts_later else 1.2,), 5.5
        if raises:
            return (0.55 if acts_later else 0.65,), 3.5
        if _limped(betting):
            return (1.15,), 6
        if len(betting.live) == 2:
            return (0.75 if seat == betting.live[-1] else 1.2,), 7
        return (0.4 if pot < 4 * betting.bet else 0.75,), 6

    def _postflop_sizes(
        self, betting: Betting, raises: int, ahead: bool
    ) -> tuple[tuple[float, ...], float]:
        bets, again, within = self.sizes
        if len(betting.live) > 2:
            bets, again = (0.6,), (0.7,)
            within = 1.2 if ahead else min(within, 2)
        return again if raises else bets, within

    def _rounded(self, to: float) -> int:
        step = max(1, self.min_bet // 2)
        return round(to / step) * step


def _limped(betting: Betting) -> bool:
    """In an unraised pot, whether anyone has come in."""
    return any(betting.bet_last_faced[seat] is not None for seat in betting.live)


def raises_to(hand: Hand, wanted: Iterable[int]) -> list[Wager]:
    """The legal bets or raises nearest to these totals, and no more than anyone can match."""
    seat, legal = hand.betting.to_act, hand.legal
    if seat is None or not (legal and legal.raise_to):
        return []
    (least, most), everything = legal.raise_to, hand.betting.effective_stack(seat)
    totals = {min(max(min(to, everything), least), most) for to in wanted}
    return [hand.bet_or_raise(seat, to) for to in sorted(totals)]


def letter(betting: Betting, move: Acted) -> str:
    """f to fold, c to check or call, r to bet or raise, and a for all that can be matched."""
    if not move.move.aggressive:
        return "f" if move.move is Move.FOLD else "c"
    return "a" if move.to >= betting.effective_stack(move.seat) else "r"
