"""All that is fixed before the cards are dealt."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat

from feltwise.base.frozen import kept
from feltwise.base.language import N_, NC_, _, current
from feltwise.rules.actions import Seat
from feltwise.rules.chips import MAX_CHIPS
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Forced, Posted
from feltwise.rules.limits import Limit
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import Variant

MAX_SEATS = 10
BURNS_AND_BOARD = 3 + 5
_FORCED = (
    ("blinds", N_("blinds"), N_("Each of the blinds")),
    ("antes", N_("antes"), N_("Each of the antes")),
    ("posts", NC_("noun", "posts"), N_("Each of the posts")),
    ("dead_blinds", N_("dead blinds"), N_("Each of the dead blinds")),
)
_posted = lru_cache(maxsize=256)(Posted)  # the same come in hand after hand


def big_blind_ante(ante: int, big_blind: int, stack: int) -> int:
    """What the big blind pays of the table's ante. A short stack pays the blind first."""
    return max(0, min(ante, stack - big_blind))


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Each tuple has an amount for every seat, from the button's left; or is empty, for none."""

    variant: Variant
    stacks: tuple[int, ...]
    min_bet: int  # in fixed limit, the small bet
    blinds: tuple[int, ...] = ()  # straddles too
    antes: tuple[int, ...] = ()
    dead_antes: bool = False  # any winner takes them whole, as a big-blind ante needs
    posts: tuple[int, ...] = ()  # returning players' live blinds, which do not move the action
    dead_blinds: tuple[int, ...] = ()
    dead_button: bool = False  # the button is on an empty chair
    odd_chip: OddChip = OddChip.FIRST_WINNER
    face_up_for_all_ins: bool = False  # a tournament's rule: see `Hand.turns_all_up`
    big_bet: int | None = None  # in fixed limit, where it is not twice the small one
    uncapped_heads_up: bool = False  # in fixed limit: many rooms' rule, which a file may need
    house_straddle: bool = False  # the last blind is a straddle that acts as the big blind
    run_twice: bool = False  # agreed beforehand: see `Hand.run_due`
    cash_drop: int = 0  # dead money that the house puts into the main pot

    def __post_init__(self) -> None:
        seats = len(self.stacks)
        if not 2 <= seats <= MAX_SEATS:
            raise InvalidSetup(
                _("A hand needs 2 to {most} players, not {seats}.").format(
                    most=MAX_SEATS, seats=seats
                )
            )
        if self.dead_button and seats == MAX_SEATS:
            raise InvalidSetup(
                _("A dead button needs an empty chair, and {seats} leave none.").format(seats=seats)
            )
        _check_chips(N_("Every stack"), self.stacks, least=1)
        _check_chips(N_("The minimum bet"), (self.min_bet,), least=1)
        if self.cash_drop:
            _check_chips(N_("The cash drop"), (self.cash_drop,), least=1)
        if self.big_bet is not None:
            _check_chips(N_("The big bet"), (self.big_bet,), least=self.min_bet)
        for field, name, each in _FORCED:
            if not (amounts := getattr(self, field)):
                continue
            if len(amounts) != seats:
                refusal = _("There are {seats} players but {count} {bets}.")
                raise InvalidSetup(refusal.format(seats=seats, count=len(amounts), bets=_(name)))
            _check_chips(each, amounts, least=0)
        if self.house_straddle and (seats == 2 or sum(map(bool, self.blinds)) < 2):
            raise InvalidSetup(_("A straddle needs a big blind before it, and three players."))

    @kept
    def seats(self) -> range:
        return range(len(self.stacks))

    @kept
    def blind_seats(self) -> dict[Seat, Forced]:
        """Who posts which blind, in the order of posting."""
        seats = [seat for seat, blind in enumerate(self.blinds) if blind]
        if len(seats) == 1:
            on_button = seats[0] == self.seats[-1]
            return {seats[0]: Forced.BUTTON_BLIND if on_button else Forced.BIG_BLIND}
        if len(self.stacks) == 2:
            seats.reverse()  # heads-up, the button posts the small blind
        elif seats and 0 < self.blinds[-1] < min(self.blinds[seat] for seat in seats[:-1]):
            return {seats[-1]: Forced.BUTTON_BLIND} | dict.fromkeys(seats[:-1], Forced.STRADDLE)
        kinds = [Forced.SMALL_BLIND, Forced.BIG_BLIND, *[Forced.STRADDLE] * len(seats)]
        dead_small_blind = self.house_straddle and len(seats) == 2
        return dict(zip(seats, kinds[dead_small_blind:], strict=False))

    @property
    def last_blind(self) -> Seat:
        """The seat after which the action starts: with no blind, the button."""
        if not self.blind_seats:
            return self.seats[-1]
        return max(reversed(self.blind_seats), key=self.blinds.__getitem__)

    @kept
    def price(self) -> int:
        """The bet to match before the flop. A short blind does not lower it."""
        return max((*self.blinds, *self.posts, 0))

    @property
    def fixed_bets(self) -> tuple[int, int]:
        """In fixed limit, the small bet and the big."""
        return self.min_bet, self.big_bet or 2 * self.min_bet

    @kept
    def limit(self) -> Limit:
        """As it stands before the flop."""
        return self.variant.limit.opening(*self.fixed_bets, self.price, self.uncapped_heads_up)

    @property
    def opening_bet(self) -> int:
        """What the first raise must add, and so the blind by which play before the flop goes."""
        straddled = self.house_straddle and not self.variant.fixed_limit
        return max(self.min_bet, *self.blinds) if straddled else self.min_bet

    @kept
    def big_blind_ante(self) -> int:
        """Dead money that the big blind alone pays."""
        payers = [seat for seat, ante in enumerate(self.antes) if ante]
        if not self.dead_antes or len(payers) != 1:
            return 0
        return max(self.antes) if self.blind_seats.get(payers[0]) is Forced.BIG_BLIND else 0

    @property
    def cards_for_one_run(self) -> int:
        return len(self.stacks) * self.variant.hole_cards + BURNS_AND_BOARD

    @property
    def cards_needed(self) -> int:
        """At most. A second board is not counted beyond the game's deck."""
        return min(
            self.cards_for_one_run + self.run_twice * BURNS_AND_BOARD, len(self.variant.deck)
        )

    @kept
    def forced_bets(self) -> tuple[Posted, ...]:
        """Antes, then blinds, each for as much as the player has left."""
        due: list[tuple[Seat, Forced, int]] = []
        if any(self.antes):
            ante = Forced.BIG_BLIND_ANTE if self.big_blind_ante else Forced.ANTE
            due += zip(self.seats, repeat(ante), self._matched_antes())
        if self.dead_blinds:
            due += zip(self.seats, repeat(Forced.DEAD_BLIND), self.dead_blinds)
        due += [(seat, kind, self.blinds[seat]) for seat, kind in self.blind_seats.items()]
        if self.posts:
            due += zip(self.seats, repeat(Forced.POST), self.posts)
        left = list(self.stacks)
        posted = []
        for seat, kind, amount in due:
            if amount and (chips := min(amount, left[seat])):
                left[seat] -= chips
                posted.append(_posted(seat, kind, chips, not left[seat]))
        return tuple(posted)

    @kept
    def blinds_short_by(self) -> int:
        """What all-in players could not post of their blinds."""
        posted = sum(bet.chips for bet in self.forced_bets if bet.kind.live)
        return sum(self.blinds) + sum(self.posts) - posted

    @kept
    def dead_small_blind(self) -> int:
        """What it would have been, in a hand that has a big blind and no small one."""
        first, kind = next(iter(self.blind_seats.items()), (0, None))
        return self.blinds[first] // 2 if kind is Forced.BIG_BLIND else 0

    def _matched_antes(self) -> tuple[int, ...]:
        if self.dead_antes:
            return self.antes
        antes = list(map(min, self.antes, self.stacks))
        matched = sorted(antes)[-2]
        return tuple(min(ante, matched) for ante in antes)


def unusual_big_bet(small_bet: int, big_bet: int) -> int | None:
    """As a `Setup` holds it, so that the same stakes always make the same set-up."""
    return None if big_bet == 2 * small_bet else big_bet


def _check_chips(what: str, amounts: tuple[int, ...], least: int) -> None:
    for chips in amounts:
        if type(chips) is not int or not least <= chips <= MAX_CHIPS:
            refusal = _("{what} must be {least} to {most} whole chips, not {chips}.")
            most = current().notation.whole(MAX_CHIPS)
            raise InvalidSetup(refusal.format(what=_(what), least=least, most=most, chips=chips))
