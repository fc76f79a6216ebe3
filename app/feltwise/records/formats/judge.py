"""Putting a transcript's actions, and then its result, before the referee."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.records.formats.cap import after_recorded
from feltwise.records.formats.limits import check_actions
from feltwise.records.formats.posts import posted_setup
from feltwise.records.formats.transcript import BadLine, LoggedAction, Transcript, Verb
from feltwise.records.formats.winnings import Settlement, settled, uncounted_payment
from feltwise.records.record import BadRecord, Flaw, Record, Unreadable
from feltwise.rules import actions as act
from feltwise.rules.actions import Action, Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.dealer import deal, start
from feltwise.rules.errors import IllegalAction, Refused, Rule
from feltwise.rules.events import Move, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import UNSIZED
from feltwise.rules.setup import MAX_SEATS, Setup

_UNSIZED = {Verb.FOLD: UNSIZED[Move.FOLD], Verb.CHECK: UNSIZED[Move.CHECK]}
_CALL = UNSIZED[Move.CALL]
_AS_AWARDED = Settlement()


class _IllegalLine(BadLine):
    def __init__(self, number: int, cause: object, hand: Hand, fault: Refused) -> None:
        super().__init__(number, cause, Flaw.ILLEGAL)
        self.hand, self.fault = hand, fault


class Unread(NamedTuple):
    """A hand that has been cut from its file."""

    transcribe: Callable[[], Transcript]
    source: str
    file: str
    line: int
    site: str = ""


def judge(
    transcribe: Callable[[], Transcript], source: str, file: str, line: int, site: str = ""
) -> Record | BadRecord:
    """Whatever the parser or the referee refuses becomes a `BadRecord`."""
    return _judged(*_transcribed(Unread(transcribe, source, file, line, site)))


def judge_each(hands: Iterable[Unread]) -> list[Record | BadRecord]:
    """`judge`, a stage at a time."""
    transcribed = list(map(_transcribed, hands))
    return [_judged(*each) for each in transcribed]


def _transcribed(unread: Unread) -> tuple[Unread, Transcript | Refused]:
    try:
        return unread, unread.transcribe()
    except Refused as error:
        return unread, error


def _judged(unread: Unread, told: Transcript | Refused) -> Record | BadRecord:
    _transcribe, source, file, line, site = unread
    text = None
    try:
        if isinstance(told, Refused):
            raise told
        text = told
        if text.cut_short:
            raise text.cut_short
        hand, paid = _Judge(text).verdict()
        if text.payments and (payment := uncounted_payment(text, hand)):
            text.doubt = payment.refusal
            raise text.doubt
        return _record(source, text, hand, paid)
    except Refused as error:
        bad = partial(BadRecord, source, file=file, site=text.site if text else site)
        players = text.players if text else ()
        at = error.number if isinstance(error, BadLine) else None
        if text and text.doubt and (at is None or text.doubt.number <= at):
            return bad(players, str(text.doubt), line=text.doubt.number)  # the rest follows
        if isinstance(error, Unreadable):
            bad = partial(bad, flaw=error.flaw, game=error.game)
        if text and isinstance(error, _IllegalLine):
            return bad(players, str(error), _record(source, text, error.hand), error.fault, line=at)
        if text and at and error is text.cut_short:
            with suppress(Refused):
                unfinished = _record(source, text, _Judge(text).so_far())
                return bad(players, str(error), line=at, unfinished=unfinished)
        return bad(players, str(error), line=at or line)


def _record(source: str, text: Transcript, hand: Hand, paid: Settlement = _AS_AWARDED) -> Record:
    chairs, size = tuple(map(text.chairs.__getitem__, text.players)), text.table_size
    return Record(
        source,
        text.players,
        text.units,
        hand,
        site=text.site,
        hand_id=text.hand_id,
        played_at=text.played_at,
        table=text.table,
        table_size=size if size and max(chairs) < size <= MAX_SEATS else None,
        chairs=chairs,
        hero=text.players.index(hero) if (hero := text.hero) else None,
        tournament=text.tournament,
        payouts=paid.payouts,
        outside_pot=paid.outside_pot,
        third_board=paid.third_board,
        known_as=text.known_as,
        automatic=text.automatic,
    )


class _Judge:
    def __init__(self, text: Transcript) -> None:
        check_actions(len(text.actions) + 2 * len(text.players))  # with a deal and a show for each
        self._text, self._players, self._units = text, text.players, text.units
        self._seats = {name: seat for seat, name in enumerate(text.players)}

    def verdict(self) -> tuple[Hand, Settlement]:
        setup = posted_setup(self._text)
        hand = self._to_the_end(setup)
        try:
            return hand, self._settled(hand)
        except BadLine:
            if setup.dead_antes or len(set(setup.antes)) < 2:
                raise
        # Only the result tells whether a player who was short of the ante played for all the antes.
        hand = self._to_the_end(replace(setup, dead_antes=True))
        return hand, self._settled(hand)

    def so_far(self) -> Hand:
        return self._as_logged(posted_setup(self._text))[0]

    def _as_logged(self, setup: Setup) -> tuple[Hand, list[tuple[Action, int]]]:
        """With the shows that must wait until the hand is over, and their lines."""
        hand = self._dealt(setup)
        afterwards: list[tuple[Action, int]] = []
        for logged in self._text.actions:
            action = self._action(hand, logged)
            if type(action) is act.Show and action.seat not in hand.claimants:
                afterwards.append((action, logged.line))  # a dead hand, shown for the table's sake
            elif action:
                hand = self._play(hand, action, logged.line)
        return hand, afterwards

    def _to_the_end(self, setup: Setup) -> Hand:
        text, (hand, afterwards) = self._text, self._as_logged(setup)
        while hand.phase is Phase.SHOW and hand.street is Street.RIVER:
            hand = self._play(hand, self._untold_show(hand), text.result_line)
        for logged in text.second_board:  # told before the shows that settle the first
            hand = self._play(hand, act.DealBoard(logged.cards), logged.line)
        if not hand.over:
            raise BadLine(text.result_line, _("The summary comes before the hand is over."))
        for action, line in afterwards:
            hand = self._play(hand, action, line)
        return _under_tournament_rules(hand) if text.tournament else hand

    def _untold_show(self, hand: Hand) -> Action:
        """No action tells of it. A winner who is not known to have shown waits for the mucks."""
        text = self._text
        face_up = text.showed | text.dealt_to if len(text.dealt_to) > 1 else text.showed
        for seat in hand.to_show:
            if (name := self._players[seat]) in face_up:
                return act.Show(seat)
            if not self._is_paid(name):
                return act.Muck(seat)
        return act.Show(hand.to_show[0])

    def _settled(self, hand: Hand) -> Settlement:
        text = self._text
        try:
            return settled(text, hand)
        except Refused as error:
            raise BadLine(text.result_line, error, Flaw.WRONG_RESULT) from None

    def _dealt(self, setup: Setup) -> Hand:
        """Cards that come to light at any point are known from the deal."""
        text, hand, count = self._text, start(setup), setup.variant.hole_cards
        known = [text.cards.get(name, ()) for name in self._players]
        holes = [cards + (UNKNOWN,) * (count - len(cards)) for cards in known]
        with suppress(IllegalAction):
            return deal(hand, holes)
        for seat, name in enumerate(self._players):  # to find the line at fault
            hand = self._play(hand, act.DealHole(seat, holes[seat]), text.card_lines.get(name, 0))
        return hand

    def _play(self, hand: Hand, action: Action, line: int) -> Hand:
        try:
            return after_recorded(hand, action)
        except IllegalAction as fault:
            cause = fault.explain(self._units.text, self._players.__getitem__)
            raise _IllegalLine(line, cause, hand, fault) from None

    def _action(self, hand: Hand, logged: LoggedAction) -> Action | None:
        if not logged.name:
            return act.DealBoard(logged.cards)
        seat = self._seats[logged.name]
        if unsized := _UNSIZED.get(logged.verb):
            return unsized(seat)
        if seat in hand.shown and logged.verb is Verb.SHOW:
            return None  # it may be told again, as for each board
        if self._text.trims_bets and logged.verb in (Verb.BET, Verb.RAISE):
            logged = logged._replace(chips=_untrimmed(hand, seat, logged.chips))
        match logged.verb:
            case Verb.CALL:
                return self._call(hand, seat, logged)
            case Verb.BET:
                return act.Bet(seat, logged.chips)
            case Verb.RAISE:
                return _raise(hand, seat, logged.chips)
            case Verb.SHOW if self._plays_the_cards(hand, seat, logged):
                return act.Show(seat)
        in_doubt = not hand.over and seat in hand.claimants and seat not in hand.shown
        return act.Muck(seat) if in_doubt else None

    def _plays_the_cards(self, hand: Hand, seat: Seat, logged: LoggedAction) -> bool:
        """A player may flash one card and muck."""
        whole = len(logged.cards) == len(hand.holes[seat])
        return whole or (not hand.over and self._is_paid(logged.name))

    def _is_paid(self, name: str) -> bool:
        return name in self._text.collected or name in self._text.cashed_out

    def _call(self, hand: Hand, seat: Seat, logged: LoggedAction) -> Action:
        """The site may take a short blind's full price from the last caller, and give it back."""
        betting = hand.betting
        due = betting.to_call(seat)
        if seat == betting.to_act and due and logged.chips != due:
            full_price = min(betting.bet, betting.reach(seat)) - betting.bets[seat]
            if logged.chips != full_price:
                cause = _("{name} calls {chips}, but it is {due} to call.")
                chips, owed = map(self._units.text, (logged.chips, due))
                told = cause.format(name=logged.name, chips=chips, due=owed)
                raise BadLine(logged.line, told, Flaw.ILLEGAL)
        return _CALL(seat)


def _under_tournament_rules(hand: Hand) -> Hand:
    """Only the play tells whether a site turns every hand up for an all-in."""
    strict = replace(hand, setup=replace(hand.setup, face_up_for_all_ins=True))
    return hand if hand.mucked and strict.turns_all_up else strict


def _untrimmed(hand: Hand, seat: Seat, to: int) -> int:
    """The least that the rules allow in its place, of which the rest comes straight back."""
    betting = hand.betting
    if seat != betting.to_act or to != betting.effective_stack(seat):
        return to
    return max(to, min(betting.least_full_raise, betting.reach(seat)))


def _raise(hand: Hand, seat: Seat, to: int) -> Action:
    """A raise that no opponent has the chips to answer comes straight back, so it is a call.
    So is an all-in that does not pass the bet, which some converters write as a raise."""
    bar = hand.betting.bar_to_raising(seat)
    idle = bar is not None and bar.rule is Rule.NOBODY_TO_RAISE
    bet, reach = hand.betting.bet, hand.betting.reach(seat)
    if (idle and bet < to <= reach) or to == reach <= bet:
        return hand.check_or_call(seat)
    return act.Raise(seat, to)
