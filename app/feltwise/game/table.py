"""Who sits where, and the set-up of the hand that they play next."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from feltwise.base.language import _, current, ngettext
from feltwise.game.stakes import Stakes
from feltwise.rules.actions import Seat
from feltwise.rules.betting import clockwise, with_seat
from feltwise.rules.button import Button, Chair
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import Setup, big_blind_ante
from feltwise.rules.variants import Variant

PLAYER_CHAIR: Chair = 0  # nearest on the felt, and so that of a person who plays alone
DEFAULT_NAME = "You"  # of the person. Stored hands hold it, so it is the same in any language


@dataclass(frozen=True)
class Player:
    name: str
    stack: int
    style: str | None = None  # a bot's; None for a person
    level: str = "regular"  # a bot's
    waiting: bool = False  # for the big blind, having come to a cash table in play


@dataclass(frozen=True)
class Table:
    chairs: tuple[Player | None, ...]
    button: Button
    stakes: Stakes
    hand_number: int = 1
    number: int = 1  # among a tournament's tables

    @property
    def players(self) -> dict[Chair, Player]:
        return {chair: player for chair, player in enumerate(self.chairs) if player}

    @property
    def dealt_in(self) -> list[Chair]:
        players = self.players.items()
        return [chair for chair, player in players if player.stack and not player.waiting]

    @property
    def waiting(self) -> list[Chair]:
        return [chair for chair, player in self.players.items() if player.waiting]

    @property
    def seating(self) -> tuple[Chair, ...]:
        """The chair of each seat in the hand."""
        return self.button.seating(self.dealt_in)

    @property
    def seated(self) -> list[Player]:
        """The player in each seat of the hand."""
        players = self.players
        return [players[chair] for chair in self.seating]

    @property
    def names(self) -> tuple[str, ...]:
        """By seat."""
        return tuple(player.name for player in self.seated)

    @property
    def people(self) -> tuple[Chair, ...]:
        return tuple(chair for chair, each in self.players.items() if not each.style)

    @property
    def person(self) -> Chair | None:
        """The chair of one who plays alone, which a bot may have once they are out of a field."""
        return next(iter(self.people), None)

    @property
    def own_seat(self) -> Seat | None:
        return self.seat_of(PLAYER_CHAIR) if self.people == (PLAYER_CHAIR,) else None

    def seat_of(self, chair: Chair) -> Seat | None:
        return self.seating.index(chair) if chair in self.dealt_in else None

    def setup(self, variant: Variant, odd_chip: OddChip, tournament: bool = False) -> Setup:
        """Raises `InvalidSetup`."""
        stakes, button, seating = self.stakes, self.button, self.seating
        blinds = {button.small_blind: stakes.small_blind, button.big_blind: stakes.big_blind}
        if stakes.button_blind:
            blinds = {seating[-1]: stakes.button_blind}
        house_straddle = stakes.house_straddle and len(seating) > 2
        if house_straddle:
            blinds[clockwise(self.dealt_in, button.big_blind)[0]] = stakes.straddles[0]
        elif stakes.straddles and not stakes.house_straddle:
            _check_straddles(stakes, len(seating))
            blinds |= zip(seating[2:], stakes.straddles, strict=False)
        antes = dict.fromkeys(seating, stakes.ante)
        if stakes.big_blind_ante:
            stack = self.players[button.big_blind].stack
            antes[button.big_blind] = big_blind_ante(stakes.big_blind_ante, stakes.big_blind, stack)
        return Setup(
            variant=variant,
            stacks=tuple(player.stack for player in self.seated),
            min_bet=stakes.min_bet,
            blinds=tuple(blinds.get(chair, 0) for chair in seating),
            antes=tuple(antes.values()),
            dead_antes=bool(stakes.big_blind_ante),
            house_straddle=house_straddle,
            dead_button=button.chair not in seating,
            odd_chip=odd_chip,
            face_up_for_all_ins=tournament,
        )

    def with_player(self, chair: Chair, player: Player | None) -> Self:
        return replace(self, chairs=with_seat(self.chairs, chair, player))

    def with_stacks(self, stacks: tuple[int, ...]) -> Self:
        """The table after a hand that ended on these stacks, by seat."""
        chairs = list(self.chairs)
        for chair, player, stack in zip(self.seating, self.seated, stacks, strict=True):
            chairs[chair] = replace(player, stack=stack)
        return replace(self, chairs=tuple(chairs))

    def without_busts(self) -> Self:
        return replace(self, chairs=tuple(p if p and p.stack else None for p in self.chairs))

    def seen_from(self, chair: Chair) -> Self:
        """The same table, with its chairs numbered from this one."""
        marked = self.button.chair, self.button.small_blind, self.button.big_blind
        button = Button(*((each - chair) % len(self.chairs) for each in marked))
        return replace(self, chairs=self.chairs[chair:] + self.chairs[:chair], button=button)

    def for_next_hand(self) -> Self:
        if self.stakes.big_blind:
            playing = self.button.dealt_in_next(self.dealt_in, self.waiting)
            button = self.button.moved(playing)
        else:  # with no blinds to be fair about, nobody waits and the button is never dead
            playing = sorted(self.dealt_in + self.waiting)
            button = Button.placed(self.button.seating(playing)[0], playing)
        chairs = tuple(
            replace(player, waiting=False) if player and chair in playing else player
            for chair, player in enumerate(self.chairs)
        )
        return replace(self, chairs=chairs, button=button, hand_number=self.hand_number + 1)


def _check_straddles(stakes: Stakes, players: int) -> None:
    straddles = len(stakes.straddles)
    if not stakes.small_blind:
        raise InvalidSetup(_("A straddle is a third blind, so there must be a small blind."))
    if 2 + straddles > players:
        too_few = ngettext(
            "Two blinds and a straddle take {count} players.",
            "Two blinds and each straddle take {count} players.",
            straddles,
        )
        raise InvalidSetup(too_few.format(count=2 + straddles))
    for before, straddle in pairwise((stakes.big_blind, *stakes.straddles)):
        if straddle <= before:
            too_small = _("A straddle must be more than the {blind} before it.")
            raise InvalidSetup(too_small.format(blind=current().notation.whole(before)))
