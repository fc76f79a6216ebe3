"""Who acts next."""

from feltwise.base.language import N_, _
from feltwise.rules.betting import clockwise
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import this_street
from feltwise.rules.variants import SHORT_DECK
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import BLIND_GAMES, EASY, HARD, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.turn import whose_turn


def _who_acts(deal: RandomDeal, fits: Fits[Hand]) -> Drill | None:
    luck, seats = deal.luck, deal.luck.randint(2, 6)
    steps = deal.steps(deal.start(deal.stacks(seats, short=0.2)), raising=0.2, folding=0.3)
    if not (found := [step for step in steps if fits(step)]):
        return None
    hand, you = luck.choice(found), luck.randrange(seats)
    voice, seat = deal.voice(hand, you), hand.to_act
    text, nobody = _("Who acts next on this street?"), _("Nobody")
    if seat is None:
        statement = _("Nobody: everyone who can still bet has acted, and has matched the bet.")
    elif hand.phase is Phase.SHOW:
        text, nobody = _("The betting is over. Who must show first?"), ""
        statement = voice.say(seat, _("You show first."), _("{name} shows first."))
    else:
        statement = voice.say(seat, _("It is your turn."), _("It is {name}'s turn."))
    question = deal.choice_of_players(hand, you, seat, nobody)
    return deal.drill(text, hand, you, question, statement, [whose_turn(hand, voice)], told=True)


def _opens(hand: Hand) -> bool:
    return hand.phase is Phase.BET and not this_street(hand)


def _option(hand: Hand) -> bool:
    legal = hand.legal
    return bool(legal and legal.raise_to and not legal.call and not hand.board and any(hand.bets))


def _comes_round(hand: Hand) -> bool:
    seat = hand.betting.to_act
    return seat is not None and hand.betting.bet_last_faced[seat] is not None


def _passes_an_all_in(hand: Hand) -> bool:
    acts = this_street(hand)
    if hand.phase is not Phase.BET or not acts:
        return False
    return not hand.stacks[clockwise(hand.betting.live, acts[-1].seat)[0]]


def _round_over(hand: Hand) -> bool:
    return hand.phase is Phase.GATHER and len(hand.betting.with_chips) > 1


def _first_to_show(hand: Hand) -> bool:
    return hand.phase is Phase.SHOW and not hand.shown and not hand.all_in_ended_betting


WHO_ACTS: DrillTopic[Hand] = DrillTopic(
    "who-acts",
    N_("Who acts next?"),
    N_("Before the flop and after it, heads-up, and at the showdown."),
    "order-of-play",
    _who_acts,
    {
        "pre-flop": DrillCase(
            N_("First before the flop"),
            lambda hand: _opens(hand) and not hand.board and len(hand.stacks) > 2,
            BLIND_GAMES,
            level=EASY,
        ),
        "antes": DrillCase(
            N_("With antes"),
            lambda hand: _opens(hand) and not hand.board,
            (SHORT_DECK,),
            level=EASY,
            lesson="short-deck-antes",
        ),
        "new-street": DrillCase(
            N_("First on a new street"),
            lambda hand: _opens(hand) and hand.board and len(hand.stacks) > 2,
            level=EASY,
        ),
        "again": DrillCase(N_("After a raise"), _comes_round, lesson="betting-rounds"),
        "option": DrillCase(
            N_("The option"), _option, lesson="option", short_deck_lesson="short-deck-antes"
        ),
        "over": DrillCase(N_("The end of a round"), _round_over, lesson="betting-rounds"),
        "all-in": DrillCase(
            N_("Past an all-in"), _passes_an_all_in, level=HARD, lesson="betting-rounds"
        ),
        "heads-up": DrillCase(
            N_("Heads-up"),
            lambda hand: _opens(hand) and len(hand.stacks) == 2,
            level=HARD,
            lesson="heads-up",
            short_deck_lesson="short-deck-antes",
        ),
        "showdown": DrillCase(N_("Who shows first"), _first_to_show, level=HARD, lesson="showdown"),
    },
)
