"""Who wins each pot."""

from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Awarded, Share, Street
from feltwise.rules.hand import Hand
from feltwise.rules.pots import Pot, split
from feltwise.rules.ranking import Strength

_UNKNOWN_CARDS = Strength(-1, ())  # lose to any known hand


def award(hand: Hand, pot: Pot) -> Awarded:
    claimants = [seat for seat in pot.eligible if seat not in hand.mucked]
    if not claimants:  # whoever mucked last was by then the pot's last claimant
        claimants = [max(pot.eligible, key=hand.mucked.index)]
    if len(claimants) > 1 and UNKNOWN in hand.board:
        raise IllegalAction(Rule.UNKNOWN_BOARD)
    if len(claimants) == 1 and not hand.shown:  # much the commonest case
        return Awarded(pot, (Share(claimants[0], pot.chips, None),))
    tabled = {seat: hand.best(seat) if seat in hand.shown else None for seat in claimants}
    top = max(map(_strength, tabled.values()))
    winners = [seat for seat in claimants if _strength(tabled[seat]) == top]
    chips = split(pot.chips, len(winners), hand.setup.odd_chip)
    return Awarded(pot, tuple(map(Share, winners, chips, map(tabled.get, winners))))


def beaten(hand: Hand, seat: Seat) -> bool:
    """Whether the hands already shown leave the seat no share of any pot.

    No hand is beaten while there are cards to come.
    """
    if hand.street is not Street.RIVER or hand.run == 1:
        return False
    own = _strength(hand.best(seat))
    better = {other for other in hand.shown if _strength(hand.best(other)) > own}
    return all(better.intersection(pot.eligible) for pot in hand.all_pots if seat in pot.eligible)


def _strength(best: BestHand | None) -> Strength:
    return best.strength if best else _UNKNOWN_CARDS
