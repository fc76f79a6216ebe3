import pytest

from feltwise.rules import dealer
from feltwise.rules.errors import IllegalAction
from feltwise.rules.pots import OddChip
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.explanations.limits import refusal
from feltwise.words.voice import Voice
from tests.support.hands import DEEP, play, stacked_deck, table, then

NAMES = ("Ann", "Bo", "Cy", "Di")
TO_SHOWDOWN = "call, check down, show down"


def told(hand, topic, seat=None):
    """To the seat to act, unless another is named."""
    seat = hand.to_act if seat is None else seat
    found = explain(SeatView.of(hand, seat), Voice(NAMES, you=seat))
    return [each for each in found if each.topic is topic]


def one(hand, topic, seat=None):
    (found,) = told(hand, topic, seat)
    return found


def amounts(explanation):
    return " ".join(sign + amount for sign, _, amount in explanation.figure.entries)


def heads_up(holes, board, **options):
    return play([DEEP] * 2, TO_SHOWDOWN, holes, board, **options)


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (play(), "first player after the big blind. You may fold, call 100, or raise to between"),
        (play([DEEP] * 4, blinds=[50, 100, 200]), "first player after the straddle."),
        (play([DEEP] * 2), "Heads-up, the button posts the small blind"),
        (play(variant=SHORT_DECK, blinds=[], ante=100), "With no blinds"),
        (play(actions="raise 300"), "Play goes clockwise, and Cy raised to 300."),
        (play(actions="call, call"), "That leaves the option"),
        (play(actions="call, raise 400, call"), "Since you last acted, Ann raised to 400,"),
        # A file may have a blind who also posts, and so lifts the price with a check.
        (play([DEEP] * 2, "call, check", posts=[100]), "Play goes clockwise, and Ann checked."),
        (play(actions="call, fold, check"), "On the flop, play starts with the first player still"),
        (play([80, DEEP, DEEP], "call, call, check"), "of the button who has chips left."),
        (play(actions="call, call, check down", variant=PINEAPPLE), "You must discard one card."),
        (play(actions="call, call, check down"), "Nobody bet on the river, so you, the first"),
    ],
)
def test_whose_turn_and_why(hand, words):
    assert words in one(hand, Subject.TURN).text


@pytest.mark.parametrize(
    ("hand", "words", "sum_"),
    [
        (play(), "at least the big blind, 100.", "100 +100 =200"),
        (play(actions="raise 350"), "Cy raised to 350, which added 250.", "350 +250 =600"),
        (play(actions="call, call, check, bet 300"), "or raise: Ann bet 300.", "300 +300 =600"),
        (play([400, DEEP, DEEP], "raise 300, all-in"), "Ann's all-in added less", "400 +200 =600"),
        (play([DEEP, DEEP, 150]), "You have only 150 in all", "100 +100 =200"),
        (play([DEEP] * 4, blinds=[50, 100, 200]), "the big blind, 100.", "200 +100 =300"),
    ],
)
def test_why_the_minimum_is_what_it_is(hand, words, sum_):
    minimum = one(hand, Subject.MINIMUM)
    assert (words in minimum.text, amounts(minimum)) == (True, sum_)


def test_the_minimum_bet_is_named_after_what_sets_it():
    hand = play(variant=SHORT_DECK, blinds=[], ante=100)
    assert one(hand, Subject.MINIMUM).text == "The smallest bet on any street is one ante, 100."


@pytest.mark.parametrize(
    ("stacks", "actions", "sum_"),
    [
        ([DEEP] * 3, "", "150 +100 =250 +100 =350"),
        ([DEEP] * 3, "raise 350", "500 +300 =800 +350 =1,150"),
        ([DEEP] * 3, "call, call", "300 +100 =400"),
        ([DEEP, 30, DEEP], "", "80 +70 +100 =250 +100 =350"),
    ],
)
def test_the_pot_limit_step_by_step(stacks, actions, sum_):
    assert amounts(one(play(stacks, actions, variant=OMAHA), Subject.POT_LIMIT)) == sum_


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (play([400, DEEP, DEEP], "raise 300, all-in, call"), "grown by only 100 since you acted"),
        (play([DEEP, DEEP, 80]), "all your chips come to 80"),
        (play([DEEP, 500], "all-in"), "No opponent can put in more than 500"),
    ],
)
def test_why_you_may_not_raise(hand, words):
    assert words in one(hand, Subject.NO_RAISE).text
    assert not told(hand, Subject.MINIMUM)


def test_a_refusal_comes_with_its_reason():
    hand = play(actions="raise 300")
    with pytest.raises(IllegalAction) as refused:
        then(hand, "raise 400")
    first, reason = refusal(refused.value, hand, Voice(NAMES))
    assert (first.text, first.lesson) == (str(refused.value), "minimum-raise")
    assert amounts(reason) == "300 +200 =500"


def test_the_price_counts_only_what_can_be_won():
    hand = play(actions="raise 200, call, call, bet 300")
    assert one(hand, Subject.PRICE).text == (
        "Calling 300 to win 900 pays off if you win more than 1 time in 4."
    )
    assert one(play([250, DEEP, DEEP], "raise 1000"), Subject.PRICE).text == (
        "Calling 200 to win 400 pays off if you win more than 1 time in 3. "
        "The other 750 is beyond your stack."
    )


def test_outs_are_counted_once_each():
    outs = one(play([DEEP] * 2, "call, check", "9h8h 2c2d", "Td7h3h"), Subject.OUTS)
    assert outs.text.startswith(
        "You have a flush draw and an open-ended straight draw. 15 of the 47"
    )
    assert [name for name, _ in outs.figure.groups] == [
        "Flush draw: 9",
        "Open-ended straight draw: 6 more",
        "Other help: 6 more",
    ]


def test_a_discarded_card_is_no_out():
    actions = "call, check down, discard 2h, discard 4c"
    hand = play([DEEP] * 2, actions, "AhQh2h 4c5c6d", "Kh7h9s3d", variant=PINEAPPLE)
    outs = one(hand, Subject.OUTS)
    assert (outs.figure.groups[0].name, "the 45 unseen" in outs.text) == ("Nut flush draw: 8", True)


@pytest.mark.parametrize(
    ("holes", "board", "words", "marked"),
    [
        ("AdKd KhQc", "Ks9d9c4h2s", "The fifth card, a kicker, decides: your ace beats", "Ad"),
        ("AsAd KhKc", "Js9d7c4h2s", "against Bo's pair of kings: aces beat kings.", "AsAd"),
        ("9h8h KhQc", "Ks9d9c4h2s", "three of a kind beats two pair.", "9h9d9c"),
        ("Qh3h Jh8h", "Ah9h4hKs2c", "ace-high flush. The second card decides: your queen", "Qh"),
        ("7s6d As9d", "2h3c4d5sKh", "against Bo's five-high straight: the seven beats", "7s"),
        ("AsQd AhQc", "Ad9d7c4h2s", "You and Bo split it", ""),
    ],
)
def test_the_deciding_card(holes, board, words, marked):
    pot = one(heads_up(holes, board), Subject.POT, seat=0)
    assert words in pot.text
    assert set(map(str, pot.figure.hands[0].deciding)) == {
        marked[at : at + 2] for at in range(0, len(marked), 2)
    }


def test_side_pots():
    hand = play([1570, 950, 400], "all-in, all-in, call", "AdKd KhQc 9h8h", "Ks9d9c4h2s")
    side, main = told(hand, Subject.POT, seat=0)
    assert side.title.startswith("Side pot · 1,100")
    assert [five.player for five in side.figure.hands] == ["You", "Bo"]
    assert main.text.startswith("Cy wins with three nines")
    assert one(hand, Subject.PAID_IN, seat=0).lines() == [
        "Cy was all-in for 400, and so can win no more than that from each player.",
        "  Main pot, 1,200: Cy 400, You 400, Bo 400",
        "  Side pot, 1,100: You 550, Bo 550",
    ]
    assert "the last 620 that you put in" in one(hand, Subject.UNCALLED, seat=0).text


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (OddChip.FIRST_WINNER, "They go to the first winner left of the button: Bo."),
        (OddChip.ONE_EACH, "The winners take one each, clockwise from the button: Bo and Cy."),
    ],
)
def test_the_odd_chips(rule, words):
    actions = "call, call, fold, check down, show down"
    hand = play([DEEP] * 4, actions, board="AsKsQsJsTs", odd_chip=rule)
    assert one(hand, Subject.ODD_CHIP, seat=0).text.endswith(f"2 chips are left over. {words}")


def test_the_last_to_bet_shows_first_and_a_muck_keeps_its_secret():
    hand = play([DEEP] * 2, "call" + ", check" * 6 + ", bet 100, call", "2c7d AsAd", "Ks9d9c4h3s")
    assert one(then(hand, "show"), Subject.POT).title == "As it stands"
    hand = then(hand, "show, muck")
    assert one(hand, Subject.SHOW_ORDER, seat=0).text.startswith("Bo made the last bet or raise")
    assert [five.player for five in one(hand, Subject.POT, seat=0).figure.hands] == ["Bo", "You"]
    assert [five.player for five in one(hand, Subject.POT, seat=1).figure.hands] == ["You"]


@pytest.mark.parametrize(
    ("hand", "lesson", "words"),
    [
        (
            heads_up("4d4c AsTc", "Ks9d9cKd2s"),
            "counterfeit",
            "Your pair of fours counted on the flop",
        ),
        (heads_up("6d5c AsAc", "6s5dJcJd2s"), "counterfeit", "Your pair of fives"),
        (heads_up("2d3c AsTc", "5s6d7c8d9s"), "playing-the-board", "You play the board"),
        (heads_up("As9d KhKc", "2h3c4d5sJh"), "wheel", "your A-2-3-4-5"),
        (
            heads_up("AhKsQdJc 9s9dTcTd", "2h5h8hQh3c", variant=OMAHA),
            "omaha-two-cards",
            "You hold one heart and the board has four, but that is no flush.",
        ),
        (
            heads_up("AhJh KsKd", "Kh9h6h9c7d", variant=SHORT_DECK),
            "short-deck-ranking",
            "your flush beats Bo's full house",
        ),
    ],
)
def test_the_classic_surprises(hand, lesson, words):
    surprise = one(hand, Subject.SURPRISE, seat=0)
    assert (surprise.lesson, words in surprise.text) == (lesson, True)


@pytest.mark.parametrize(
    "hand",
    [
        heads_up("AhJh KsKd", "Kh9h6h9c7d"),
        heads_up("QdQc AsTc", "Ks9d9c2d5s"),
        heads_up("AhKhQdJc 9s9dTcTd", "2h5h8hQs3c", variant=OMAHA),
    ],
)
def test_an_ordinary_showdown_has_no_surprise(hand):
    assert not told(hand, Subject.SURPRISE, seat=0)


def test_a_showdown_for_no_chips_has_nothing_to_compare():
    assert not told(play([DEEP] * 2, "check down", blinds=[]), Subject.POT)


def test_a_hand_behind_the_short_stack_is_told_that_it_leads_for_the_side_pot():
    setup = table([300, 900, 900])
    hand = dealer.start(setup, stacked_deck(setup, "AsAd KsKd QsQd", "2c7h9c3d4h"))
    hand = then(hand, "all-in, call")
    steps = dealer.play_by_steps(hand, hand.check_or_call(hand.to_act))
    flop = next(step for step in steps if step.board)
    lead = "You lead for the side pot. For the main pot, you are behind. 2 of the 43"
    assert one(flop, Subject.OUTS, 1).text.startswith(lead)
    assert one(flop, Subject.OUTS, 2).text.startswith("You are behind. 2 of the 43")


@pytest.mark.parametrize(
    ("holes", "board", "warned"),
    [("9h8c", "AdTd7d", True), ("9h8c", "AdTd7c", False), ("9d8d", "AdTd7d", False)],
)
def test_outs_come_with_a_warning_where_a_flush_may_be_out(holes, board, warned):
    text = one(play([DEEP] * 2, "call, check", holes, board), Subject.OUTS).text
    assert ("diamonds on the board, someone may already have a flush" in text) == warned


@pytest.mark.parametrize(
    ("big_blind", "sum_"),
    [(DEEP, "200 +100 +200 =500 +200 =700"), (30, "30 +100 +170 +200 =500 +200 =700")],
)
def test_the_pot_limit_adds_up_with_a_dead_small_blind(big_blind, sum_):
    hand = play([big_blind, DEEP, DEEP], variant=OMAHA, blinds=[200], min_bet=200)
    limit = one(hand, Subject.POT_LIMIT)
    assert (amounts(limit), limit.figure.entries[1].what) == (sum_, "The dead small blind")


def test_a_tournaments_all_in_is_why_every_hand_is_face_up():
    hand = play([DEEP, DEEP, 100], "call, call, check, check down", face_up_for_all_ins=True)
    assert "Nobody may muck" in one(hand, Subject.SHOW_ORDER, seat=0).text


def test_a_fixed_limit_explains_its_size_a_completion_and_the_cap():
    def limit(actions, last=DEEP):
        return play([DEEP, DEEP, last], actions, variant=LIMIT_HOLDEM)

    assert amounts(one(limit("raise 200"), Subject.MINIMUM)) == "200 +100 =300"
    completing = one(limit("all-in", 130), Subject.MINIMUM)
    assert "only completes it, to 200" in completing.text and completing.lesson == "limit-all-ins"
    assert amounts(completing) == "100 +100 =200"
    assert "capped at 400" in one(limit("raise 200, raise 300, raise 400"), Subject.NO_RAISE).text
