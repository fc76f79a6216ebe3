"""How often the expert opens, and how often it picks what Pluribus picked, from the same seat.

An action is a fold, a check or call, or a bet or raise of any size. The expert's pick is its
commonest action with that hand. It thinks on its reduced budget.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from feltwise.bots.house.bot import HouseBot
from feltwise.records.formats.hand_files import HandFiles
from feltwise.rules.actions import Call, Check, Fold
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.retelling import before_each, wager_of
from tests.support.hands import DEEP, play
from tests.support.strategies import percent_of_hands, turn_of

HANDS = Path(__file__).parents[3] / "shared" / "hands" / "pluribus"
KINDS = {Fold: "fold", Move.FOLD: "fold"} | dict.fromkeys(
    (Check, Call, Move.CHECK, Move.CALL), "call"
)


def picks():
    """The street, whether there was a bet to call, and each one's pick."""
    bot = HouseBot("quick-expert")
    for record in HandFiles([HANDS]):
        if "Pluribus" not in getattr(record, "players", ()):
            continue
        for hand, event in before_each(record.hand):
            if isinstance(event, Acted) and record.players[event.seat] == "Pluribus":
                shares = Counter()
                for choice in bot.advise(turn_of(hand)).choices:
                    shares[KINDS.get(type(wager_of(choice.acted)), "raise")] += choice.share
                own = max(shares, key=shares.get)
                yield hand.street, bool(hand.legal.call), KINDS.get(event.move, "raise"), own


if __name__ == "__main__":
    for folds, position in enumerate(("UTG", "HJ", "CO", "BTN", "SB")):
        opened = percent_of_hands(HouseBot("expert"), play([DEEP] * 6, "fold, " * folds))
        print(f"{position}: raises {opened['r']:.1f}%, limps {opened['c']:.1f}%")
    if not HANDS.is_dir():
        sys.exit(f"{HANDS} is absent")
    by_street = defaultdict(list)
    for street, *pick in picks():
        by_street[street].append(pick)
    for street in Street:
        made = by_street[street]
        same = sum(theirs == own for _, theirs, own in made) / len(made)
        commonest = max(Counter(theirs for _, theirs, _ in made).values()) / len(made)
        knowing = sum(
            max(Counter(theirs for bet, theirs, _ in made if bet == facing).values())
            for facing in (False, True)
        )
        print(
            f"{street.name.lower()}: {len(made):,} decisions; the same {same:.1%} "
            f"± {1.96 * (same * (1 - same) / len(made)) ** 0.5:.1%}; "
            f"the commonest action {commonest:.1%}, "
            f"or {knowing / len(made):.1%} if chosen apart for facing a bet and not"
        )
