"""A recorded hand up to one decision, dealt again from a real deck so that it can go otherwise."""

from dataclasses import dataclass, replace
from random import Random

from feltwise.game.roster import style_named
from feltwise.game.table import Table
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.record import Record
from feltwise.rules.actions import Seat
from feltwise.rules.stacking import dealt_from
from feltwise.teach.stepping.seating import names_of, table_of
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_lines import Lines
from feltwise.teach.stepping.situation_replay import follow, with_finite_stacks
from feltwise.teach.stepping.stops import Stops

_STAND_IN = "solid"


@dataclass(frozen=True, kw_only=True)
class _Seated(Situation):
    seated: Table

    @property
    def table(self) -> Table:
        return self.seated


@dataclass(frozen=True)
class Branch:
    stops: Stops
    stop: int  # a decision
    seat: Seat  # the person's; bots take the others

    def situation(self, same_cards: bool) -> Situation:
        """Every hand that the record gives stays, as the betting so far was made with it.
        With `same_cards`, so does the board to come."""
        record = self.stops.record
        setup = with_finite_stacks(record.hand)
        bots = tuple(None if seat == self.seat else _style(record, seat) for seat in setup.seats)
        board = dealt_from(setup, record.deck)[1] if record.deck else record.hand.board
        return _Seated(
            setup=setup,
            names=names_of(record),
            bots=bots,
            holes=self.stops.holes,
            board=board if same_cards else self.stops.hand(self.stop).board,
            seated=table_of(replace(record, hero=self.seat), bots),
        )

    def lines(self, same_cards: bool, luck: Random) -> Lines:
        """Played as far as the decision. Cards left open are drawn from those unseen."""
        situation = self.situation(same_cards)
        lines = Lines(situation.setup, situation.deck(luck))
        follow(lines, self.stops.hand(self.stop))
        return lines


def _style(record: Record, seat: Seat) -> str:
    """Our own bots play in character again."""
    return (record.site == OWN_SITE and style_named(record.players[seat])) or _STAND_IN
