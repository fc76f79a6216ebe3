"""What a teacher sets up: a table, who plays each seat, and any cards chosen beforehand."""

from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.game.table import Table
from feltwise.odds.checks import RIVER
from feltwise.records.units import MAX_AMOUNT
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Forced
from feltwise.rules.hand import Hand
from feltwise.rules.referee import require_fresh
from feltwise.rules.setup import Setup
from feltwise.rules.stacking import shuffled_in, stacked
from feltwise.teach.stepping.stops import StopTree
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral


@dataclass(frozen=True, kw_only=True)
class Situation:
    """A card that is missing, or UNKNOWN, is dealt at random."""

    setup: Setup
    table: Table  # the teacher plays those who have no style
    holes: tuple[Cards, ...]  # by seat
    board: Cards = ()

    def __post_init__(self) -> None:
        variant = self.setup.variant
        for name, hole in zip(self.table.names, self.holes, strict=True):
            if len(hole) > variant.hole_cards:
                raise InvalidSetup(
                    _("{name} has {count} cards, and {game} deals {hole_cards}.").format(
                        name=name, count=len(hole), game=variant.name, hole_cards=variant.hole_cards
                    )
                )
        if len(self.board) > RIVER:
            raise InvalidSetup(
                _("A board has five cards, not {count}.").format(count=len(self.board))
            )
        require_fresh(variant, self.chosen, written=cards_symbols)
        if max(*self.setup.stacks, *self.setup.blinds, *self.setup.antes) > MAX_AMOUNT:
            raise InvalidSetup(
                _("No amount may be more than {most}.").format(most=numeral(MAX_AMOUNT))
            )

    @property
    def chosen(self) -> Cards:
        return tuple(card for card in chain(*self.holes, self.board) if card != UNKNOWN)

    @property
    def leaves_to_chance(self) -> bool:
        return len(self.chosen) < len(self.holes) * self.setup.variant.hole_cards + RIVER

    def dealt(self, luck: Random) -> StopTree:
        known = stacked(self.setup, self.holes, self.board)
        return StopTree.dealt(self.setup, shuffled_in(self.setup, known, luck))

    def after(self, hand: Hand) -> "Situation":
        """The next hand, with every card left to chance. Raises `InvalidSetup`."""
        setup, table = self.setup, self._posting.with_stacks(hand.stacks).without_busts()
        if len(table.players) < 2:
            raise InvalidSetup(_("One player has all the chips."))
        table = table.for_next_hand()
        following = replace(
            table.setup(setup.variant, setup.odd_chip, setup.face_up_for_all_ins),
            min_bet=setup.min_bet,
            big_bet=setup.big_bet,
            uncapped_heads_up=setup.uncapped_heads_up,
            run_twice=setup.run_twice,
        )
        return Situation(setup=following, table=table, holes=((),) * len(following.stacks))

    @property
    def _posting(self) -> Table:
        """The table as it goes on. A player's straddle is for one hand, and so is a dead small
        blind, which a file shows only by the big blind's coming first."""
        table, stakes, button = self.table, self.table.stakes, self.table.button
        if not stakes.house_straddle:
            stakes = replace(stakes, straddles=())
        big_blind_first = self.setup.blind_seats.get(0) is Forced.BIG_BLIND
        if big_blind_first and len(table.seating) > 2 and button.big_blind != table.seating[0]:
            stakes = replace(stakes, small_blind=Stakes.blinds(stakes.big_blind).small_blind)
            button = replace(button, small_blind=button.chair, big_blind=table.seating[0])
        return replace(table, stakes=stakes, button=button)

    @property
    def plain(self) -> bool:
        """Whether its stakes say all that there is to say of the forced bets."""
        setup = self.setup
        if setup.big_bet or setup.uncapped_heads_up or setup.house_straddle or setup.run_twice:
            return False
        if setup.dead_button or setup.cash_drop or (setup.dead_antes and any(setup.antes)):
            return False
        try:
            again = self.table.setup(setup.variant, setup.odd_chip)
        except InvalidSetup:
            return False
        return (again.forced_bets, again.min_bet) == (setup.forced_bets, setup.min_bet)
