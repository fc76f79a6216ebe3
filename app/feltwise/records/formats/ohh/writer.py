"""Writing a hand as Open Hand History."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC
from itertools import count

from feltwise import __version__
from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.ohh.objects import OWN_FIELDS, Fields
from feltwise.records.formats.ohh.reader import ohh_hands
from feltwise.records.formats.ohh.table import PLAY_MONEY, currency_code
from feltwise.records.formats.phh.facts import fact_fields
from feltwise.records.formats.phh.writer import setup_fields
from feltwise.records.formats.pokerstars.header import NO_TIME
from feltwise.records.formats.pokerstars.header_writer import seating, size_and_button
from feltwise.records.record import BadRecord, Record, TournamentFacts, Unwritable
from feltwise.records.units import ENDLESS
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Forced, Street
from feltwise.rules.retelling import awards_of
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA

_SPEC_VERSION = "1.4.6"
_GAMES = {
    HOLDEM.key: ("Holdem", "NL"),
    LIMIT_HOLDEM.key: ("Holdem", "FL"),
    OMAHA.key: ("Omaha", "PL"),
}
_POSTS = {
    Forced.ANTE: "Post Ante",
    Forced.BIG_BLIND_ANTE: "Post Ante",
    Forced.SMALL_BLIND: "Post SB",
    Forced.BIG_BLIND: "Post BB",
    Forced.BUTTON_BLIND: "Post BB",
    Forced.STRADDLE: "Straddle",
    Forced.POST: "Post Extra Blind",
    Forced.DEAD_BLIND: "Post Dead",
}
_OWN_FACTS = ("venue", "hand", "level", "currency_symbol")  # besides the private ones
_SHORTEST_NUMBER = 7  # a shorter one counts one game's hands, and a tracker would see it again


def ohh_text(record: Record, _place: int | None = None) -> str:
    """One line, and the blank one that parts two hands. Raises `Unwritable`."""
    setup = record.hand.setup
    if setup.variant.key not in _GAMES:
        raise Unwritable(_("Open Hand History has no {game}.").format(game=_(setup.variant.name)))
    if not record.hand.over:
        raise Unwritable(_("Open Hand History cannot hold a hand that is not over."))
    if ENDLESS in setup.stacks:
        raise Unwritable(_("Open Hand History cannot hold an unlimited stack."))
    text = json.dumps({"ohh": _Telling(record).fields()}, default=float)
    if record.deck is None:  # a file can set up hands that no site's table could
        back = next(ohh_hands(iter([(1, text)]), ""))
        played = record.stacks, record.wagers
        if isinstance(back, BadRecord) or (back.stacks, back.wagers) != played:
            raise Unwritable(_("Open Hand History cannot hold this hand's stakes."))
    return f"{text}\n\n"


class _Telling:
    """A player's id is their seat."""

    def __init__(self, record: Record) -> None:
        self._record, self._hand, self._amount = record, record.hand, record.units.number

    def fields(self) -> Fields:
        record, setup, amount = self._record, self._hand.setup, self._amount
        game, limit = _GAMES[setup.variant.key]
        chairs, stakes, number = seating(record), Stakes.of(setup), record.hand_id
        size, button = size_and_button(record, chairs)
        site = "Feltwise" if record.site in ("", "feltwise") else record.site
        when = f"{(record.played_at or NO_TIME).astimezone(UTC):%Y-%m-%dT%H:%M:%S}Z"
        currency = record.tournament.currency if record.tournament else record.units.currency
        return {
            "spec_version": _SPEC_VERSION,
            "internal_version": __version__,
            "site_name": site,
            "network_name": site,
            "game_number": number if len(number) >= _SHORTEST_NUMBER else str(record.identity),
            "start_date_utc": when,
            "table_name": record.table,
            "table_size": size,
            "game_type": game,
            "bet_limit": {"bet_type": limit, "bet_cap": 0},
            "currency": currency_code(currency) or PLAY_MONEY,
            "tournament": bool(record.tournament),
            **(self._tournament(record.tournament, when) if record.tournament else {}),
            "dealer_seat": button + 1,
            "small_blind_amount": amount(stakes.small_blind or setup.dead_small_blind),
            "big_blind_amount": amount(setup.min_bet),
            "ante_amount": amount(stakes.ante or stakes.big_blind_ante),
            **({} if record.hero is None else {"hero_player_id": record.hero}),
            "flags": ["Run_It_Twice"] * bool(self._hand.run) + ["Observed"] * (record.hero is None),
            "players": [
                {
                    "id": seat,
                    "seat": chairs[seat] + 1,
                    "name": record.players[seat],
                    "starting_stack": amount(setup.stacks[seat]),
                }
                for seat in sorted(setup.seats, key=chairs.__getitem__)
            ],
            "rounds": self._rounds(),
            "pots": self._pots(),
            OWN_FIELDS: setup_fields(setup, record.units)
            | {
                name: value
                for name, value in fact_fields(record).items()
                if name.startswith("_") or name in _OWN_FACTS
            },
        }

    def _tournament(self, facts: TournamentFacts, when: str) -> Fields:
        info: Fields = {"tournament_number": facts.id, "name": facts.id, "start_date_utc": when}
        info["currency"] = facts.currency or PLAY_MONEY
        if facts.buy_in is not None:
            info["buyin_amount"] = max(facts.buy_in - facts.fee - facts.bounty, 0)
            info |= {"fee_amount": facts.fee, "bounty_fee_amount": facts.bounty}
        bounties = [
            {"player_id": won.seat, "bounty_won": won.prize, "defeated_player_id": won.loser}
            for won in facts.knockouts
        ]
        return {"tournament_info": info} | ({"tournament_bounties": bounties} if bounties else {})

    def _rounds(self) -> list[Fields]:
        """Every show is in the last, as the standard asks."""
        hand = self._hand
        rounds: list[tuple[str, Cards, list[Fields]]] = [("Preflop", (), list(self._opening()))]
        showdown: dict[Seat, Fields] = {}
        for event in hand.events:
            match event:
                case ev.Acted(seat, move, chips, all_in=all_in):
                    rounds[-1][2].append(self._action(seat, move.value.title(), chips, all_in))
                case ev.BoardDealt(street, cards):
                    rounds.append((street.name.title(), cards, []))
                case ev.Shown(seat):
                    showdown[seat] = self._with_cards(seat, "Shows Cards")
                case ev.Mucked(seat):
                    showdown[seat] = {"player_id": seat, "action": "Mucks Cards"}
        dealt = hand.shared
        for street in Street:
            if cards := self._record.third_board[dealt : street.value]:
                rounds.append((street.name.title(), cards, []))
                dealt = street.value
        if showdown:
            rounds.append(("Showdown", (), list(showdown.values())))
        numbers = count(1)
        return [
            {
                "id": id,
                "street": street,
                "cards": list(map(str, cards)),
                "actions": [{"action_number": next(numbers), **action} for action in actions],
            }
            for id, (street, cards, actions) in enumerate(rounds)
        ]

    def _opening(self) -> Iterator[Fields]:
        setup = self._hand.setup
        if setup.cash_drop:
            yield {"action": "Add to Pot", "amount": self._amount(setup.cash_drop)}
        for post in setup.forced_bets:
            yield self._action(post.seat, _POSTS[post.kind], post.chips, post.all_in)
        for seat, hole in enumerate(self._hand.holes):
            if set(hole) != {UNKNOWN}:
                yield self._with_cards(seat, "Dealt Cards")

    def _action(self, seat: Seat, action: str, chips: int, all_in: bool) -> Fields:
        return {
            "player_id": seat,
            "action": action,
            "amount": self._amount(chips),
            "is_allin": all_in,
        }

    def _with_cards(self, seat: Seat, action: str) -> Fields:
        known = [str(card) for card in self._hand.holes[seat] if card != UNKNOWN]
        return {"player_id": seat, "action": action, "cards": known}

    def _pots(self) -> list[Fields]:
        """A winner's rake comes from the main pot first."""
        record, amount = self._record, self._amount
        short = [a - c for a, c in zip(awards_of(self._hand), record.collected, strict=True)]
        shares: dict[int, Counter[Seat]] = {0: Counter()}
        for award in self._hand.events_of(ev.Awarded):
            # Where the house shared the pots out otherwise, only their sum is known.
            pot = shares.setdefault(award.pot.number * (min(short) >= 0), Counter())
            pot.update({share.seat: share.chips for share in award.shares})
        shares[0].update({seat: 0 for seat, chips in enumerate(short) if chips < 0})
        shares[0].update({seat: 0 for seat, chips in enumerate(record.outside_pot) if chips})
        pots = []
        for number in sorted(shares):
            wins, rake = [], 0
            for seat, chips in shares[number].items():
                taken = min(short[seat], chips)
                short[seat], rake = short[seat] - taken, rake + taken
                win = {"player_id": seat, "win_amount": amount(chips - taken)}
                wins.append(win | ({} if number else self._outside(seat, chips - taken)))
            total = amount(shares[number].total())
            pots.append(
                {"number": number, "amount": total, "rake": amount(rake), "player_wins": wins}
            )
        return pots

    def _outside(self, seat: Seat, won: int) -> Fields:
        """What the players paid each other is a bonus, which the payer has below 0."""
        outside = self._record.outside_pot
        if not (outside and outside[seat]):
            return {}
        if sum(outside) and won + outside[seat] > 0:
            return {"cashout_amount": self._amount(won + outside[seat])}
        return {"bonus_amount": self._amount(outside[seat])}
