"""A hand in plain words, made from the engine's own events."""

from collections.abc import Iterable

from feltwise.base.language import _
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Event, Move, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import awards_of
from feltwise.words.actions import does, move_name, noting_all_in
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import run_label, street_label, street_name, the_forced_bet, the_pot
from feltwise.words.hands import a_hand
from feltwise.words.numbers import numeral, threshold
from feltwise.words.voice import Voice, shown_name


class Narrator(Voice):
    def lines(self, event: Event, hand: Hand) -> list[str]:
        """What to say of an event, given the hand just after it."""
        match event:
            case ev.Posted(seat, kind, chips, all_in):
                posts = _("You post {bet}, {amount}"), _("{name} posts {bet}, {amount}")
                line = self.say(seat, *posts, bet=the_forced_bet(kind), amount=self.chips(chips))
                return [noting_all_in(line, all_in)]
            case ev.HoleDealt(holes):
                seen = [(seat, hole) for seat, hole in enumerate(holes) if set(hole) - {UNKNOWN}]
                return [self.is_dealt(seat, cards_symbols(hole)) for seat, hole in seen]
            case ev.Acted():
                return [does(event, self)]
            case ev.Returned(seat, chips):
                yours = _("You take back {amount}, uncalled")
                theirs = _("{name} takes back {amount}, uncalled")
                return [self.say(seat, yours, theirs, amount=self.chips(chips))]
            case ev.RunBegun(run=1):
                return [_("The board is run twice, each time for half the pot")]
            case ev.BoardDealt() if hand.run and event.street.value > hand.shared:
                return self._on_one_of_two_boards(event, hand)
            case ev.BoardDealt(street, cards):
                return [labelled(street_label(street), cards_symbols(cards))]
            case ev.Discarded(seat, card):
                discards = _("You discard {card}"), _("{name} discards {card}")
                what = _("a card") if card == UNKNOWN else cards_symbols([card])
                return [self.say(seat, *discards, card=what)]
            case ev.Shown(seat, cards):
                best = hand.best(seat) if hand.board else None
                return [_with_hand(self.shows(seat, cards_symbols(cards)), best)]
            case ev.Mucked(seat):
                return [self.say(seat, _("You muck"), _("{name} mucks"))]
            case ev.Awarded(shares=shares):
                return [_with_hand(self.wins(event, share), share.best) for share in shares]
            case _:
                return []

    def _on_one_of_two_boards(self, dealt: ev.BoardDealt, hand: Hand) -> list[str]:
        run = 1 if dealt.cards[0] in hand.first_run else hand.run
        which = _("{board}, {street}").format(
            board=run_label(run), street=street_name(dealt.street)
        )
        lines, then = [labelled(which, cards_symbols(dealt.cards))], hand.on_run(run)
        for seat in hand.shown if dealt.street is Street.RIVER else ():
            if best := then.best(seat):
                has = _("You have {hand}"), _("{name} has {hand}")
                lines.append(self.say(seat, *has, hand=a_hand(best)))
        return lines

    def standing(self, hand: Hand) -> str:
        """What the hand waits for, or how it ended."""
        if hand.over:
            stacks = zip(map(shown_name, self.names), map(self.chips, hand.stacks), strict=True)
            return _("Stacks: {stacks}").format(stacks=figures(stacks))
        if hand.to_act is None:
            return _("The next cards are to be dealt.")
        return choices(hand, self)

    def outcome(self, hand: Hand) -> str:
        """Who took what from a finished hand, all pots together."""
        won, awards = awards_of(hand), hand.events_of(ev.Awarded)
        winners = dict.fromkeys(s.seat for award in awards for s in award.shares if s.chips)
        wins = _("You win {amount}."), _("{name} wins {amount}.")
        return " ".join(self.say(seat, *wins, amount=self.chips(won[seat])) for seat in winners)

    def is_dealt(self, seat: Seat, cards: str) -> str:
        return self.say(seat, _("You are dealt {cards}"), _("{name} is dealt {cards}"), cards=cards)

    def shows(self, seat: Seat, cards: str) -> str:
        return self.say(seat, _("You show {cards}"), _("{name} shows {cards}"), cards=cards)

    def wins(self, awarded: ev.Awarded, share: ev.Share) -> str:
        if not share.chips and len(awarded.shares) > 1:
            yours = _("You tie for {pot}, which is too small to share")
            wins = yours, _("{name} ties for {pot}, which is too small to share")
        elif len(awarded.shares) > 1:
            wins = _("You win {amount} of {pot}"), _("{name} wins {amount} of {pot}")
        else:
            wins = _("You win {pot}, {amount}"), _("{name} wins {pot}, {amount}")
        return self.say(share.seat, *wins, pot=the_pot(awarded.pot), amount=self.chips(share.chips))


def _with_hand(line: str, best: BestHand | None) -> str:
    return labelled(line, best.phrase) if best else line


def turn_of(seat: Seat, voice: Voice) -> str:
    return voice.say(seat, _("Your turn"), _("{name}'s turn"))


def choices(hand: Hand, voice: Voice) -> str:
    """What the seat to act may do."""
    seat, legal = hand.to_act, hand.legal
    assert seat is not None
    if hand.phase is Phase.DISCARD:
        return voice.say(seat, _("You must discard one card."), _("{name} must discard one card."))
    if legal is None:
        return voice.say(seat, _("You may show or muck."), _("{name} may show or muck."))
    call, more = voice.chips(legal.call), ""
    if legal.raise_to:
        least, most = map(voice.chips, legal.raise_to)
        if hand.betting.bet:
            move, span = Move.RAISE, _("raise to between {least} and {most}")
        else:
            move, span = Move.BET, _("bet between {least} and {most}")
        more = move_name(move, least) if least == most else span.format(least=least, most=most)
    # Translators: {more} is `raise to 40` or `bet between 10 and 900`.
    if legal.call and more:
        yours = _("You may fold, call {call}, or {more}.")
        theirs = _("{name} may fold, call {call}, or {more}.")
    elif legal.call:
        yours, theirs = _("You may fold or call {call}."), _("{name} may fold or call {call}.")
    elif more:
        yours, theirs = _("You may check, or {more}."), _("{name} may check, or {more}.")
    else:
        yours, theirs = _("You may check."), _("{name} may check.")
    return voice.say(seat, yours, theirs, call=call, more=more)


def price_of_a_call(hand: Hand, voice: Voice) -> str:
    """For the seat to act, if it has something to call."""
    seat, legal = hand.betting.to_act, hand.legal
    if seat is None or legal is None or not legal.call:
        return ""
    to_win = hand.to_win(seat)
    times, left_over = divmod(legal.call + to_win, legal.call)
    often = _("{share} of the time") if left_over else _("1 time in {times}")
    told = voice.say(
        seat,
        _("Calling {call} to win {pot} pays off if you win more than {often}."),
        _("Calling {call} to win {pot} pays off if {name} wins more than {often}."),
        call=voice.chips(legal.call),
        pot=voice.chips(to_win),
        often=often.format(share=threshold(hand.break_even(seat)), times=numeral(times)),
    )
    if to_win >= hand.pot:
        return told
    yours = _("The other {amount} is beyond your stack.")
    theirs = _("The other {amount} is beyond {name}'s stack.")
    return f"{told} {voice.say(seat, yours, theirs, amount=voice.chips(hand.pot - to_win))}"


def labelled(label: str, detail: str) -> str:
    """`Flop: A♥ 7♦ 2♣`. With no detail, the label alone."""
    return _("{label}: {detail}").format(label=label, detail=detail) if detail else label


def figures(pairs: Iterable[tuple[str, str]]) -> str:
    """`Ines 400, Kofi 200`."""
    return ", ".join(f"{name} {figure}" for name, figure in pairs)
