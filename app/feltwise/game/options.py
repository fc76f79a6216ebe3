"""The six games, and the choices that shape one."""

from dataclasses import dataclass, replace
from itertools import compress

from feltwise.base.language import N_, _
from feltwise.game.clock import BlindClock
from feltwise.game.party import MOST_PEOPLE, Party
from feltwise.game.roster import FIELD_SEATS, LEVELS, MIXED, TABLE_STYLES
from feltwise.game.stakes import Stakes, usual_ante
from feltwise.game.structure import SCHEDULES, Structure, built_in
from feltwise.game.table import Table
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.pots import OddChip
from feltwise.rules.prizes import prize_ladder
from feltwise.rules.setup import Setup
from feltwise.rules.variants import (
    HOLDEM,
    LIMIT_HOLDEM,
    OMAHA,
    PINEAPPLE,
    PLAYED,
    SHORT_DECK,
    VARIANTS,
    Variant,
)

HEADS_UP, SIT_AND_GO = "heads-up", "sit-and-go"
MULTI_TABLE = "multi-table"  # the key of a Sit & Go at several tables
FIELD_SIZES = (FIELD_SEATS, 18, 27, 45, 90, 180)
GAMES = (*VARIANTS, HEADS_UP, SIT_AND_GO, LIMIT_HOLDEM.key)
HOLDEM_GAMES = HOLDEM.key, LIMIT_HOLDEM.key  # which share a card in the lobby
BUTTON_BLIND, ANTES_ONLY, TWO_BLINDS = "button-blind", "antes-only", "two-blinds"
HOUSE_RULES = ("straddle", "big_blind_ante", "run_twice")
_SIT_AND_GOS = {
    HOLDEM.key: N_("Sit & Go"),
    OMAHA.key: N_("Omaha Sit & Go"),
    SHORT_DECK.key: N_("Short Deck Sit & Go"),
    PINEAPPLE.key: N_("Pineapple Sit & Go"),
}

CHOICES: dict[str, tuple[object, ...]] = {
    "game": GAMES,
    "stake": (2, 10, 20, 50, 100, 200, 1_000),
    "depth": (20, 40, 60, 100, 150, 200),
    "ante": (False, True),
    "forced_bets": (BUTTON_BLIND, ANTES_ONLY, TWO_BLINDS),
    "match": (False, True),
    "entry": (100, 500, 1_000, 5_000),
    "cards": tuple(_SIT_AND_GOS),
    "field_size": FIELD_SIZES,
    "schedule": SCHEDULES,
    "opponents": TABLE_STYLES,
    "level": (*LEVELS, MIXED),
    "fast_fold": (False, True),
    "odd_chip": tuple(rule.value for rule in OddChip),
    **dict.fromkeys(HOUSE_RULES, (False, True)),
}


def seat_choices(game: str, party: Party | None = None) -> tuple[int, ...]:
    if party:
        return tuple(range(len(party.members), (2 if game == HEADS_UP else MOST_PEOPLE) + 1))
    return {HEADS_UP: (2,), SIT_AND_GO: (6, 9)}.get(game, tuple(range(2, 10)))


@dataclass(frozen=True, kw_only=True)
class Options:
    """Plain values only: they are remembered, and saved with a game."""

    game: str = HOLDEM.key
    seats: int = 6
    stake: int = 10  # the big blind; in Short Deck, the ante
    depth: int = 100  # a full stack, in minimum bets
    ante: bool = False
    forced_bets: str = BUTTON_BLIND  # Short Deck
    match: bool = False  # Heads-Up: rising blinds in place of cash
    entry: int = 100  # a tournament's buy-in
    cards: str = HOLDEM.key  # a Sit & Go's variant
    field_size: int = FIELD_SEATS  # of a Sit & Go that may have several tables
    schedule: str = "turbo"
    own_structure: Structure | None = None  # in place of the schedule and its ante
    opponents: str = MIXED  # their style
    level: str = "regular"  # theirs
    fast_fold: bool = False  # a cash game's: see `pooled`
    odd_chip: str = OddChip.FIRST_WINNER.value
    straddle: bool = False  # this and the next two count only where `house_rules` offers them
    big_blind_ante: bool = False  # in place of everyone's
    run_twice: bool = False
    party: Party | None = None  # in place of the one person

    @classmethod
    def usual(cls, game: str) -> "Options":
        if game == HEADS_UP:
            return cls(game=game, seats=2, stake=20)
        return cls(game=game, seats=9 if game == SIT_AND_GO else 6)

    def __post_init__(self) -> None:
        for name, choices in {**CHOICES, "seats": seat_choices(self.game, self.party)}.items():
            if (value := getattr(self, name)) not in choices:
                listed = ", ".join(map(str, choices))
                refusal = _("For {game}, {option} must be one of {listed}; not {value}.")
                raise InvalidSetup(
                    refusal.format(game=self.game, option=name, listed=listed, value=value)
                )

    @property
    def may_have_tables(self) -> bool:
        fits = (self.game, self.seats, self.cards) == (SIT_AND_GO, FIELD_SEATS, HOLDEM.key)
        return fits and not self.party

    @property
    def tables(self) -> int:
        """That it begins with."""
        return self.field_size // FIELD_SEATS if self.may_have_tables else 1

    @property
    def variant(self) -> Variant:
        return PLAYED.get(self.cards if self.game == SIT_AND_GO else self.game, HOLDEM)

    @property
    def key(self) -> str:
        """What its hands are stored under, so that no statistic mixes two variants."""
        if self.tables > 1:
            return MULTI_TABLE
        other_cards = self.game == SIT_AND_GO and self.variant is not HOLDEM
        return f"{self.cards}-{self.game}" if other_cards else self.game

    @property
    def card(self) -> str:
        """The game of the lobby that these are options of."""
        return HOLDEM.key if self.game in HOLDEM_GAMES else self.game

    @property
    def tournament(self) -> bool:
        return self.game == SIT_AND_GO or (self.game == HEADS_UP and self.match)

    @property
    def house_rules(self) -> tuple[str, ...]:
        """Those that this game can have. Short Deck has forced bets of its own."""
        if self.tournament:
            return ()
        blinds = self.variant is not SHORT_DECK
        suits = (blinds and self.seats > 2, blinds, True)
        return tuple(compress(HOUSE_RULES, suits))

    def plays(self, house_rule: str) -> bool:
        return house_rule in self.house_rules and getattr(self, house_rule)

    @property
    def pooled(self) -> bool:
        """Whether every hand has new opponents, and a fold moves on to the next at once."""
        return self.fast_fold and not (self.tournament or self.party)

    @property
    def title(self) -> str:
        """Only to be shown: `game` is the key."""
        if self.tables > 1:
            return _("Multi-table tournament")
        heads_up = _("Heads-Up match") if self.match else _("Heads-Up")
        titles = {SIT_AND_GO: _(_SIT_AND_GOS[self.cards]), HEADS_UP: heads_up}
        return titles.get(self.game, self.variant.name)

    @property
    def stakes(self) -> Stakes:
        """For the first hand."""
        stake = self.stake
        if self.tournament:
            return self.stakes_at(1)
        if self.variant is SHORT_DECK:
            return self._short_deck_stakes(stake)
        stakes = Stakes.blinds(stake, usual_ante(stake) if self.ante else 0).at(self.variant)
        if self.plays("big_blind_ante"):
            stakes = replace(stakes, ante=0, big_blind_ante=stake)
        return stakes.straddled if self.plays("straddle") else stakes

    @property
    def stack(self) -> int:
        return self.structure.stack if self.tournament else self.depth * self.stakes.min_bet

    @property
    def buy_in(self) -> int:
        """What sitting down takes from the bankroll."""
        if self.party:
            return 0
        return self.entry if self.tournament else self.stack

    @property
    def structure(self) -> Structure:
        """A tournament's, as are the next few."""
        return self.own_structure or built_in(self.schedule, self.seats, self.ante)

    @property
    def entrants(self) -> int:
        return self.seats * self.tables

    @property
    def prizes(self) -> tuple[int, ...]:
        return prize_ladder(self.entrants, self.entry, self.structure.shares)

    def clock(self, seconds: float) -> BlindClock:
        return BlindClock(self.structure.seconds, seconds)

    def stakes_at(self, blind_level: int) -> Stakes:
        """In Short Deck the level's small blind is the ante."""
        stakes = self.structure.stakes(blind_level)
        return self._short_deck_stakes(stakes.small_blind) if self.variant is SHORT_DECK else stakes

    def _short_deck_stakes(self, ante: int) -> Stakes:
        return {
            BUTTON_BLIND: Stakes(ante=ante, button_blind=ante),
            ANTES_ONLY: Stakes(ante=ante),
            TWO_BLINDS: Stakes.blinds(2 * ante, ante=ante),
        }[self.forced_bets]

    def setup(self, table: Table) -> Setup:
        setup = table.setup(self.variant, OddChip(self.odd_chip), self.tournament)
        return replace(setup, run_twice=True) if self.plays("run_twice") else setup
