"""Writing a hand as PokerStars text, which is what tracking programs read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.pokerstars.header_writer import (
    GAME_NAMES,
    header,
    seating,
    table_line,
)
from feltwise.records.formats.pokerstars.lines import SUMMARY, TIMED_OUT
from feltwise.records.formats.pokerstars.prizes import OWN_BOUNTY
from feltwise.records.formats.pokerstars.reader import pokerstars_hands
from feltwise.records.formats.pokerstars.summary import RUNS
from feltwise.records.formats.pokerstars.words import (
    bracketed,
    distinct_names,
    hand_name,
    money_text,
    ordinal,
    pot_name,
)
from feltwise.records.formats.winnings import with_third_board
from feltwise.records.record import BadRecord, Record, TournamentFacts, Unwritable
from feltwise.records.units import ENDLESS
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Forced, Move, Street
from feltwise.rules.hand import Hand

_POSTS = {
    Forced.ANTE: "the ante",
    Forced.BIG_BLIND_ANTE: "the ante",
    Forced.SMALL_BLIND: "small blind",
    Forced.BIG_BLIND: "big blind",
    Forced.BUTTON_BLIND: "button blind",
    Forced.STRADDLE: "straddle",
    Forced.POST: "big blind",
    Forced.DEAD_BLIND: "small blind",
}
_VERBS = {Move.FOLD: "folds", Move.CHECK: "checks", Move.CALL: "calls", Move.BET: "bets"}


def pokerstars_text(record: Record, _place: int | None = None) -> str:
    """It ends in the blank lines that part two hands. Raises `Unwritable`."""
    setup = record.hand.setup
    if setup.variant.key not in GAME_NAMES:
        raise Unwritable(_("PokerStars text has no {game}.").format(game=_(setup.variant.name)))
    if setup.variant.fixed_limit and not Stakes.of(setup).big_blind:
        raise Unwritable(_("PokerStars text has no fixed limit without a big blind."))
    if not record.hand.over:
        raise Unwritable(_("PokerStars text cannot hold a hand that is not over."))
    if ENDLESS in setup.stacks:
        raise Unwritable(_("PokerStars text cannot hold an unlimited stack."))
    lines = list(_Telling(record).lines())
    if record.deck is None:
        _require_the_same_result(record, lines)
    return "\n".join(lines) + "\n\n\n\n"


def _require_the_same_result(record: Record, lines: list[str]) -> None:
    """A file can set up hands that no PokerStars table could."""
    back = next(pokerstars_hands(enumerate(lines, start=1), ""))
    if isinstance(back, BadRecord):
        cause = _("PokerStars text cannot hold this hand's stakes. {cause}")
        raise Unwritable(cause.format(cause=back.cause))
    stacks = [list(map(each.units.written, each.stacks)) for each in (record, back)]
    if stacks[0] != stacks[1] or record.wagers != back.wagers:
        raise Unwritable(_("PokerStars text cannot hold this hand's result."))


class _Telling:
    def __init__(self, record: Record) -> None:
        self._record, self._hand = record, record.hand
        self._names, self._chairs = distinct_names(record.players), seating(record)
        self._by_chair = sorted(self._hand.setup.seats, key=self._chairs.__getitem__)
        runs = (1, 2) if self._hand.run else (0,)
        self._runs: dict[int, Hand] = {run: self._hand.on_run(run) for run in runs}
        if record.third_board:
            self._runs[3] = with_third_board(self._hand, record.third_board)
        self._pots = self._paid_pots()
        self._cashed_out = _cash_outs(record)
        self._folded: dict[Seat, Street] = {}
        self._staked: set[Seat] = set()

    def lines(self) -> Iterator[str]:
        record, hand = self._record, self._hand
        yield header(record, self._names)
        yield table_line(record, self._chairs)
        for seat in self._by_chair:
            yield f"{self._seat(seat)} ({self._amount(hand.setup.stacks[seat])} in chips)"
        if hand.setup.cash_drop:
            yield f"Cash Drop to Pot : total {self._amount(hand.setup.cash_drop)}"
        yield from self._posts()
        yield "*** HOLE CARDS ***"
        if record.hero is not None and UNKNOWN not in hand.holes[record.hero]:
            yield f"Dealt to {self._names[record.hero]} {bracketed(hand.holes[record.hero])}"
        yield from self._betting()
        if record.third_board:
            dealt = self._runs[3].events_of(ev.BoardDealt)
            again = sum(street.value > hand.shared for street in Street)
            yield from (self._street(3, each) for each in dealt[-again:])
        yield from self._ending()
        yield from self._outside_pot()
        if record.tournament:
            yield from self._results(record.tournament)
        yield from self._summary()

    def _posts(self) -> Iterator[str]:
        """A dead blind comes after the live ones, or it would be taken for the small blind."""
        posts = self._hand.setup.forced_bets
        dead = {post.seat: post for post in posts if post.kind is Forced.DEAD_BLIND}
        for post in posts:
            if post.kind is Forced.POST and post.seat in dead:
                yield self._post(post, "small & big blinds", dead.pop(post.seat).chips)
            elif post.kind is not Forced.DEAD_BLIND:
                yield self._post(post, _POSTS[post.kind])
        yield from (self._post(post, _POSTS[post.kind]) for post in dead.values())

    def _post(self, post: ev.Posted, kind: str, more: int = 0) -> str:
        if post.kind.live:
            self._staked.add(post.seat)
        amount = self._amount(post.chips + more)
        return f"{self._names[post.seat]}: posts {kind} {amount}{_all_in(post.all_in)}"

    def _betting(self) -> Iterator[str]:
        street, bet, run = Street.PREFLOP, self._hand.setup.price, 0
        for at, event in enumerate(self._hand.events):
            match event:
                case ev.Acted(seat, move, chips, to, all_in):
                    if self._record.was_automatic(at):
                        yield f"{self._names[seat]} {TIMED_OUT}"
                    if move is Move.RAISE:
                        words = f"raises {self._amount(to - bet)} to {self._amount(to)}"
                    else:
                        words = _VERBS[move] + (f" {self._amount(chips)}" if chips else "")
                    yield f"{self._names[seat]}: {words}{_all_in(all_in)}"
                    bet = max(bet, to)
                    if chips:
                        self._staked.add(seat)
                    if move is Move.FOLD:
                        self._folded[seat] = street
                case ev.Returned(seat, chips):
                    yield f"Uncalled bet ({self._amount(chips)}) returned to {self._names[seat]}"
                case ev.RunBegun():
                    run = event.run
                case ev.BoardDealt():
                    street, bet = event.street, 0
                    yield self._street(run, event)

    def _street(self, run: int, dealt: ev.BoardDealt) -> str:
        earlier = self._runs.get(run, self._hand).board[: dealt.street.value - len(dealt.cards)]
        board = " ".join(bracketed(part) for part in (earlier, dealt.cards) if part)
        return f"*** {RUNS[run]}{dealt.street.name} *** {board}"

    def _outside_pot(self) -> Iterator[str]:
        for seat, chips in enumerate(self._record.outside_pot):
            name = self._names[seat]
            if seat in self._cashed_out:
                yield f"{name} cashed out the hand for {self._amount(self._cashed_out[seat])}"
            elif chips:
                verb = "receives" if chips > 0 else "pays"
                yield f"{name}: {verb} {self._amount(abs(chips))} outside the pot"

    def _ending(self) -> Iterator[str]:
        """Hands that were turned up at an all-in are told after the river, as the site does."""
        hand = self._hand
        end = next(n for n, event in enumerate(hand.events) if isinstance(event, ev.Ended))
        turns = {e.seat: e for e in hand.events[:end] if isinstance(e, ev.Shown | ev.Mucked)}
        for run in self._runs:
            if turns:
                yield f"*** {RUNS[run]}SHOW DOWN ***"
            for seat in turns:
                words = self._show(seat, run) if self._tabled(seat) else "mucks hand"
                yield f"{self._names[seat]}: {words}"
            for pot, shares in self._pots[run].items():
                for seat, chips in shares.items():
                    if seat not in self._cashed_out:
                        yield f"{self._names[seat]} collected {self._amount(chips)} from {pot}"
        for seat in hand.setup.seats:
            if seat not in turns and seat in hand.shown and UNKNOWN not in hand.holes[seat]:
                yield f"{self._names[seat]}: {self._show(seat)}"
            elif seat not in turns and seat in hand.claimants:
                yield f"{self._names[seat]}: doesn't show hand"

    def _tabled(self, seat: Seat) -> bool:
        """A loser whose cards are unknown has as good as mucked."""
        hand = self._hand
        won = any(seat in shares for pots in self._pots.values() for shares in pots.values())
        return seat in hand.shown and (won or UNKNOWN not in hand.holes[seat])

    def _show(self, seat: Seat, run: int = 0) -> str:
        best = self._runs.get(run, self._hand).best(seat)
        return f"shows {bracketed(self._hand.holes[seat])}" + (
            f" ({hand_name(best)})" if best else ""
        )

    def _paid_pots(self) -> dict[int, dict[str, dict[Seat, int]]]:
        """By run, in the order of awarding. A winner's rake comes from the main pot first."""
        record = self._record
        awards = record.hand.events_of(ev.Awarded)
        if record.third_board:
            awards = _in_thirds(awards, self._runs[3].awards_on_this_board)
        short = [-chips for chips in record.collected]
        for share in (share for award in awards for share in award.shares):
            short[share.seat] += share.chips
        pots: dict[int, dict[str, dict[Seat, int]]] = {run: {} for run in self._runs}
        for award in sorted(awards, key=lambda each: each.pot.number):
            pot, shares = award.pot, {}
            for share in award.shares:
                taken = min(short[share.seat], share.chips)
                short[share.seat] -= taken
                shares[share.seat] = share.chips - taken
            pots[pot.run] = {pot_name(pot.number, pot.side_pots + 1): shares, **pots[pot.run]}
        return {run: paid or {"pot": {record.hand.claimants[0]: 0}} for run, paid in pots.items()}

    def _results(self, tournament: TournamentFacts) -> Iterator[str]:
        names, currency = self._names, tournament.currency
        for won in tournament.knockouts:
            bounty = money_text(won.prize, currency)
            words = f"wins the {bounty} bounty for eliminating {names[won.loser]}"
            if won.seat == won.loser:
                words = f"{OWN_BOUNTY} {bounty}"
            yield f"{names[won.seat]} {words}"
        for finish in tournament.finishes:
            prize = "" if finish.prize is None else money_text(finish.prize, currency)
            if finish.place == 1:
                words = f"wins the tournament{prize and ' and receives '}{prize} - congratulations!"
            else:
                place = f" in {ordinal(finish.place)} place" if finish.place else ""
                words = f"finished the tournament{place}{prize and f' and received {prize}.'}"
            yield f"{names[finish.seat]} {words}"

    def _summary(self) -> Iterator[str]:
        record = self._record
        yield SUMMARY
        totals: Counter[str] = Counter()
        for paid in self._pots.values():
            totals.update({pot: sum(shares.values()) for pot, shares in reversed(paid.items())})
        each = (f" {pot.capitalize()} {self._amount(chips)}." for pot, chips in totals.items())
        pots = "".join(each) if len(totals) > 1 else ""
        collected, rake = record.collected, record.rake
        yield f"Total pot {self._amount(sum(collected) + rake)}{pots} | Rake {self._amount(rake)}"
        if record.hand.run:
            yield f"Hand was run {'three times' if record.third_board else 'twice'}"
        for run, hand in self._runs.items() if record.hand.board else ():
            yield f"{RUNS[run]}Board {bracketed(hand.board)}"
        for seat in self._by_chair:
            yield f"{self._seat(seat)}{self._roles(seat)} {self._outcome(seat, collected[seat])}"

    def _roles(self, seat: Seat) -> str:
        setup = self._hand.setup
        blind = setup.blind_seats.get(seat)
        button = seat == setup.seats[-1] and not setup.dead_button
        roles = " (button)" if button and blind is not Forced.BUTTON_BLIND else ""
        return roles + (f" ({_POSTS[blind]})" if blind and blind is not Forced.STRADDLE else "")

    def _outcome(self, seat: Seat, won: int) -> str:
        hand = self._hand
        if (street := self._folded.get(seat)) is Street.PREFLOP:
            return "folded before Flop" + ("" if seat in self._staked else " (didn't bet)")
        if street:
            return f"folded on the {street.name.title()}"
        hole, bests = hand.holes[seat], {run: on.best(seat) for run, on in self._runs.items()}
        results = [self._result(seat, run, best) for run, best in bests.items() if best]
        if len(hand.betting.live) > 1 and seat in hand.shown and results:
            note = " (pot not awarded as player cashed out)" if won else " (cashed out)."
            told = ", and ".join(results) + (note if seat in self._cashed_out else "")
            return f"showed {bracketed(hole)} and {told}"
        if won or hand.claimants == [seat]:
            return f"collected ({self._amount(won)})"
        known = [card for card in hole if card != UNKNOWN]
        return f"mucked {bracketed(known)}" if known else "mucked"

    def _result(self, seat: Seat, run: int, best: BestHand) -> str:
        won = self._record.collected[seat]
        if run:
            won = sum(shares.get(seat, 0) for shares in self._pots[run].values())
        return f"{f'won ({self._amount(won)})' if won else 'lost'} with {hand_name(best)}"

    def _seat(self, seat: Seat) -> str:
        return f"Seat {self._chairs[seat] + 1}: {self._names[seat]}"

    def _amount(self, chips: int) -> str:
        units = self._record.units
        return money_text(units.written(chips), units.currency)


def _cash_outs(record: Record) -> dict[Seat, int]:
    """The site's own words fit what an all-in player took from the hand in all."""
    hand = record.hand
    if not (record.outside_pot and hand.all_in_ended_betting) or record.third_board:
        return {}
    totals = {seat: record.collected[seat] + record.outside_pot[seat] for seat in hand.shown}
    return {seat: chips for seat, chips in totals.items() if record.outside_pot[seat] and chips > 0}


def _in_thirds(halves: list[ev.Awarded], third: list[ev.Awarded]) -> list[ev.Awarded]:
    awards = halves + [replace(award, pot=award.pot.half(3)) for award in third]
    return [
        replace(award, shares=tuple(replace(s, chips=2 * s.chips // 3) for s in award.shares))
        for award in awards
    ]


def _all_in(all_in: bool) -> str:
    return " and is all-in" if all_in else ""
