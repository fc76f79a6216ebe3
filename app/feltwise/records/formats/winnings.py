"""Checking what a house paid against what the referee awards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.records.formats.transcript import Payment, Transcript
from feltwise.records.record import Unreadable
from feltwise.records.units import Units
from feltwise.rules.actions import DealBoard
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.dealer import after
from feltwise.rules.events import Awarded, Returned, RunBegun, Street
from feltwise.rules.hand import Hand
from feltwise.rules.referee import require_fresh
from feltwise.rules.retelling import awards_of, steps


class Settlement(NamedTuple):
    """What a `Record` has of its result, beyond the hand."""

    payouts: tuple[int, ...] | None = None
    outside_pot: tuple[int, ...] = ()
    third_board: Cards = ()


def settled(text: Transcript, hand: Hand) -> Settlement:
    """Raises `Refused`."""
    third: Cards = ()
    if text.third_board:
        third = sum((street.cards for street in text.third_board), hand.board[: hand.shared])
    _check_boards(text, hand, third)
    players, units, awards = text.players, text.units, awards_of(hand)
    paid, pot = [text.collected.get(name, 0) for name in players], sum(awards)
    outside = [text.outside_pot.get(name, 0) for name in players]
    if text.cashed_out:
        for seat, kept in enumerate(_kept_for_cash_outs(text, awards)):
            paid[seat] += kept
            outside[seat] += text.cashed_out.get(players[seat], 0) - kept
    rake, total = text.rake, text.total
    if total and rake is not None and not text.collected and len(hand.betting.live) == 1:
        paid[hand.betting.live[0]] = total - rake  # the text need name no winner
    if total is not None and rake is not None and total not in (sum(paid) + rake, sum(paid)):
        cause = _("The total pot is {total}, but {paid} is collected and the rake is {rake}.")
        whole, collected, taken = map(units.text, (total, sum(paid), rake))
        raise Unreadable(cause.format(total=whole, paid=collected, rake=taken))
    if sum(paid) + (rake or 0) != pot:
        _count_uncalled_bets_as_we_do(text, hand, paid, sum(paid) + (rake or 0) > pot)
    if rake is None:
        rake = 0 if text.tournament else max(pot - sum(paid), 0)
        check_rake(rake, pot, units)
    return checked(Settlement(tuple(paid), tuple(outside), third), rake, hand, units, players)


def uncounted_payment(text: Transcript, hand: Hand) -> Payment | None:
    """The first that is no retelling of a sum in the result. A fee may be told as a player's."""
    fees = [each.chips for each in text.payments if each.fee]
    in_the_rake = sum(fees) in (text.rake, *text.fees) or Counter(fees) <= Counter(text.fees)
    payments = [each for each in text.payments if not (each.fee and in_the_rake)]
    for name in dict.fromkeys(each.name for each in payments):
        own = [each for each in payments if each.name == name]
        returned = sum(e.chips for e in hand.events_of(Returned) if text.players[e.seat] == name)
        won = text.collected.get(name, 0)
        counted = {abs(sums.get(name, 0)) for sums in (text.cashed_out, text.outside_pot)}
        counted |= {won, returned, won + returned}
        uncounted = [each for each in own if each.chips not in counted]
        if uncounted and sum(each.chips for each in own) not in counted:
            return uncounted[0]
    return None


def checked(
    told: Settlement, rake: int, hand: Hand, units: Units, players: Sequence[str]
) -> Settlement:
    """Without whatever adds nothing to the hand. Raises `Refused`."""
    paid = told.payouts or awards_of(hand)
    third = with_third_board(hand, told.third_board) if told.third_board else None
    payouts = checked_payouts(hand, paid, rake, units, players, third)
    if not any(told.outside_pot):
        return Settlement(payouts, (), told.third_board)
    by_seat = zip(players, hand.stacks, awards_of(hand), paid, told.outside_pot, strict=True)
    for name, stack, award, collected, more in by_seat:
        if stack - award + collected + more < 0:
            raise Unreadable(_("{name} pays more than their stack.").format(name=name))
    return told._replace(payouts=payouts)


def with_third_board(hand: Hand, board: Cards) -> Hand:
    """The referee knows of two boards, so a third is judged in the place of the second."""
    if hand.run != 2 or len(board) != 5 or board[: hand.shared] != hand.board[: hand.shared]:
        raise Unreadable(_("A third board must be whole, and begin where the second does."))
    require_fresh(hand.setup.variant, board[hand.shared :], hand.second_run)
    *_earlier, third = steps(hand.setup, hand.events[: hand.events.index(RunBegun(2)) + 1])
    for street in Street:
        if cards := board[len(third.board) : street.value]:
            third = after(third, DealBoard(cards))
    return third


def check_rake(rake: int, pot: int, units: Units) -> None:
    """Of one that a file does not state, and so is whatever nobody collects."""
    if rake * 4 > pot:
        cause = _("It leaves {rest} of a pot of {pot} to nobody, which is too much for a rake.")
        raise Unreadable(cause.format(rest=units.text(rake), pot=units.text(pot)))


def _count_uncalled_bets_as_we_do(
    text: Transcript, hand: Hand, paid: list[int], too_much: bool
) -> None:
    """A converter may leave one in the pot, or give back the whole blind of a walk."""
    for returned in hand.events_of(Returned):
        told = text.returned.get(text.players[returned.seat], 0)
        if too_much or told > returned.chips:
            paid[returned.seat] += told - returned.chips


def _check_boards(text: Transcript, hand: Hand, third: Cards) -> None:
    """A summary may give only a later board's own cards, or go on to those of a rabbit hunt."""
    for run, told in text.boards.items():
        board = third if run == 3 else hand.on_run(run).board
        own_cards = run > 1 and told == board[hand.shared :]
        hunted = len(hand.betting.live) == 1 and told[: len(board)] == board
        if not (told == board or own_cards or hunted):
            raise Unreadable(_("The summary's board is not the one that was dealt."))


def _kept_for_cash_outs(text: Transcript, awards: tuple[int, ...]) -> list[int]:
    """By seat, the pots that the house keeps for having paid the player's cash-out."""
    owed = [
        max(award - text.collected.get(name, 0), 0) if name in text.cashed_out else 0
        for name, award in zip(text.players, awards, strict=True)
    ]
    left, kept = max(sum(awards) - (text.rake or 0) - sum(text.collected.values()), 0), []
    for seat, chips in enumerate(owed):
        kept.append(chips and min(chips, left * chips // sum(owed[seat:])))
        left -= kept[-1]
    return kept


def checked_payouts(
    hand: Hand,
    paid: tuple[int, ...],
    rake: int,
    units: Units,
    players: Sequence[str],
    third: Hand | None = None,
) -> tuple[int, ...] | None:
    """`paid`, if it differs from the awards by no more than rake and odd chips. None if not at all.

    Houses take rake from pots and winners in ways of their own, so any way is accepted. A hand
    that was shown, but whose cards the file does not name, may have won any pot that it was in.
    """
    awards = awards_of(hand)
    if sum(paid) + rake != sum(awards):
        cause = _("The bets make a pot of {pot}, but {paid} is collected and the rake is {rake}.")
        pot, collected, taken = map(units.text, (sum(awards), sum(paid), rake))
        raise Unreadable(cause.format(pot=pot, paid=collected, rake=taken))
    if third:
        awards = _in_thirds(hand, third)
    elif paid == awards:
        return None
    chip = 1 if any(chips % 10**units.places for chips in paid) else 10**units.places
    awarded = hand.events_of(Awarded) + (third.awards_on_this_board if third else [])
    ways = [(e.shares, len(e.shares) + bool(e.pot.run) + bool(third)) for e in awarded]
    for seat, name in enumerate(players):
        odd_chips = sum(parts - 1 for shares, parts in ways if seat in (s.seat for s in shares))
        most = awards[seat] + odd_chips * chip
        if seat in hand.shown and UNKNOWN in hand.holes[seat]:
            most = sum(e.pot.chips for e in hand.events_of(Awarded) if seat in e.pot.eligible)
        if not 0 <= paid[seat] <= most:
            cause = _("{name} collects {paid}, but by the rules wins {award}.")
            collected, award = map(units.text, (paid[seat], awards[seat]))
            raise Unreadable(cause.format(name=name, paid=collected, award=award))
    return paid


def _in_thirds(hand: Hand, third: Hand) -> tuple[int, ...]:
    """The awards if each of the three boards, and not of two, decides a part of every pot."""
    halves = list(awards_of(hand))
    for awarded in third.awards_on_this_board:
        for share in awarded.shares:
            halves[share.seat] += share.chips
    return tuple(2 * chips // 3 for chips in halves)
