"""Whose turn it is, why, and what they may do."""

from feltwise.base.language import _
from feltwise.rules.actions import Seat
from feltwise.rules.events import Forced
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.referee import next_street
from feltwise.rules.retelling import this_street
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.actions import did
from feltwise.words.hand_parts import the_forced_bet, the_street
from feltwise.words.narration import turn_of
from feltwise.words.voice import Voice


def whose_turn(hand: Hand, voice: Voice) -> Explanation:
    """For any hand that is not over: between turns, it says what the dealer does."""
    seat = hand.to_act
    if seat is None:
        return Explanation(Subject.TURN, _("The dealer"), *_dealer(hand))
    if hand.phase is Phase.DISCARD:
        why = _("The flop betting is over, so everyone still in discards one card, face down.")
        lesson = "pineapple"
    elif hand.phase is Phase.SHOW:
        why, lesson = show_order(hand, voice).text, "showdown"
    else:
        why, lesson = _why_to_bet(hand, seat, voice)
    return Explanation(Subject.TURN, turn_of(seat, voice), why, lesson)


def show_order(hand: Hand, voice: Voice) -> Explanation:
    if hand.turns_all_up:
        text = _("An all-in ended the betting, so every hand still in is turned face up.")
        if not hand.all_in_ended_betting:
            text = _(
                "A player is all-in, so in a tournament every hand still in is turned face up "
                "once the betting is over. Nobody may muck."
            )
        return Explanation(Subject.SHOW_ORDER, _("All hands face up"), text, "showdown")
    told = [_shows_first(hand, voice), _("The others follow clockwise.")]
    if hand.mucked:
        mucked = (
            _("You mucked, giving up without showing."),
            _("{name} mucked, giving up without showing."),
            _("{names} mucked, giving up without showing."),
        )
        told.append(voice.say_of_all(hand.mucked, *mucked))
    return Explanation(Subject.SHOW_ORDER, _("Who shows first"), " ".join(told), "showdown")


def _shows_first(hand: Hand, voice: Voice) -> str:
    first, past = hand.show_order[0], hand.shown or hand.mucked
    if first == hand.betting.aggressor and past:
        yours = _("You made the last bet or raise on the river, and so had to show first.")
        theirs = _("{name} made the last bet or raise on the river, and so had to show first.")
    elif first == hand.betting.aggressor:
        yours = _("You made the last bet or raise on the river, and so must show first.")
        theirs = _("{name} made the last bet or raise on the river, and so must show first.")
    elif past:
        yours = _("Nobody bet on the river, so you, {player}, had to show first.")
        theirs = _("Nobody bet on the river, so {name}, {player}, had to show first.")
    else:
        yours = _("Nobody bet on the river, so you, {player}, must show first.")
        theirs = _("Nobody bet on the river, so {name}, {player}, must show first.")
    player = _("the first player still in to the left of the button")
    return voice.say(first, yours, theirs, player=player)


def _why_to_bet(hand: Hand, seat: Seat, voice: Voice) -> tuple[str, str]:
    betting, acts = hand.betting, this_street(hand)
    raises = [acted for acted in acts if acted.move.aggressive]
    if raises and betting.bet_last_faced[seat] is not None:
        yours = _("Since you last acted, {action}, so play comes round again.")
        theirs = _("Since {name} last acted, {action}, so play comes round again.")
        return voice.say(seat, yours, theirs, action=did(raises[-1], voice)), "order-of-play"
    matched = not hand.board and hand.bets[seat] and not betting.to_call(seat)
    if matched and not betting.bar_to_raising(seat):
        yours = _("Nobody has raised, and your blind already matches the bet.")
        theirs = _("Nobody has raised, and {name}'s blind already matches the bet.")
        option = _("That leaves the option: to check or to raise.")
        return f"{voice.say(seat, yours, theirs)} {option}", "option"
    if acts:
        text = _("Play goes clockwise, and {action}.").format(action=did(acts[-1], voice))
        return text, "order-of-play"
    return _who_starts(hand, seat)


def _who_starts(hand: Hand, seat: Seat) -> tuple[str, str]:
    blinds, lesson = hand.setup.blind_seats, "order-of-play"
    if hand.board:
        starts = _("On {street}, play starts with {player}.")
        player = _("the first player still in to the left of the button")
    elif not blinds:
        starts, lesson = _("With no blinds, play starts with {player}."), "short-deck-antes"
        player = _("the first player to the left of the button")
    elif len(hand.stacks) == 2 and blinds.get(seat) is Forced.SMALL_BLIND:
        text = _("Heads-up, the button posts the small blind and acts first before the flop.")
        return text, "heads-up"
    else:
        starts = _("Before the flop, play starts with {player}.")
        last = the_forced_bet(blinds[hand.setup.last_blind])
        player = _("the first player after {blind}").format(blind=last)
    if len(hand.betting.with_chips) < len(hand.betting.live):
        player = _("{player} who has chips left").format(player=player)
    return starts.format(street=the_street(hand.street), player=player), lesson


def _dealer(hand: Hand) -> tuple[str, str]:
    if not all(hand.holes):
        if not hand.setup.forced_bets:
            return _("The hole cards are dealt."), "first-hand"
        if hand.setup.blind_seats:
            return _("The blinds start the pot, and then the hole cards are dealt."), "blinds"
        return _("The antes start the pot, and then the hole cards are dealt."), "blinds"
    if hand.phase is Phase.DEAL:
        burned = _("One card is burned, and then {street} is dealt.")
        return burned.format(street=the_street(next_street(hand))), "burn-cards"
    if len(hand.claimants) == 1:
        return _("Only one player is left, and takes the pot."), "uncalled-bets"
    if hand.phase is Phase.GATHER:
        return _("Nobody is left to act, so the bets go into the pot."), "order-of-play"
    return _("Each pot goes to the best hand among those who may win it."), "showdown"
