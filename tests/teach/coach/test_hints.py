# ruff: noqa: E501
import pytest

from feltwise.bots.advice import Basis, DiscardAdvice, Keep
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.odds.grid import HandClass
from feltwise.rules.cards import parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, PINEAPPLE, VARIANTS
from feltwise.teach.coach.analysis import TurnAnalysis, analyse, analysis_from
from feltwise.teach.coach.briefing import briefing
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.hint import hint
from feltwise.teach.coach.reasons import worded
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Subject
from feltwise.words.amounts import Amounts
from feltwise.words.voice import Voice
from tests.support.advice import advice, view_of
from tests.support.hands import DEEP, play
from tests.support.languages import speak
from tests.support.sittings import begin, hands_of

NAMES = ["Ines", "Kofi", "Yuna", "Hugo", "Vera", "Otto"]
TURN = "call, check, check, check"  # heads-up, with 200 in the pot
RIVER = f"{TURN}, check, check"


def heads_up(hole, actions, stacks=(DEEP, DEEP)):
    """The second seat holds `hole`."""
    return play(stacks, actions, holes=f"4c4d {hole}", board="Kh7h2c9s3d")


def voice(hand):
    return Voice(NAMES, you=hand.to_act)


def counselled(hand, choices, prizes=(), **figures):
    return analysis_from(Turn(view_of(hand), prizes=prizes), advice(hand, choices, **figures))


def hinted(hand, choices, **figures):
    return hint(counselled(hand, choices, **figures), voice(hand))[0]


def valued(hand, choices, **figures):
    return hint(counselled(hand, choices, **figures), voice(hand))[-1].figure


def briefed(hand, choices=None, **figures):
    view, said = view_of(hand), counselled(hand, choices or {"fold": (1, 0)}, **figures)
    return {
        each.topic: each for each in briefing(explain(view, voice(hand)), view, voice(hand), said)
    }


@pytest.mark.parametrize(
    ("hole", "actions", "action", "equity", "words"),
    [
        ("AhQh", f"{TURN}, check", "bet 150", 0.35, "a semi-bluff, which wins 200 on a fold and has nine outs"),
        ("AhQh", f"{TURN}, check", "check", 0.35, "checking takes a free card for its nine outs."),
        ("6h5h", f"{RIVER}, check", "bet 200", 0.004, "under 1% against Ines's likely range: a bluff, risking 200 to win 200"),
        ("7s7d", f"{RIVER}, check", "bet 200", 0.95, "Three sevens (a set) wins about 95% against Ines's likely range: a bet for value"),
        ("As7d", f"{RIVER}, check", "check", 0.5, "so it takes the showdown for nothing."),
        ("8c3h", "", "fold", 0.3, "Eight-three offsuit is too weak to play on the button, with one player still"),
    ],
)  # fmt: skip
def test_the_reason_follows_from_the_figures(hole, actions, action, equity, words):
    assert words in hinted(heads_up(hole, actions), {action: (1, 50)}, equity=equity).text


def test_no_line_of_french_advice_can_begin_with_a_colon_or_a_per_cent_sign():
    speak("fr")
    hand = heads_up("AhQh", "call, check")
    outs = next(it for it in explain(view_of(hand), voice(hand)) if it.topic is Subject.OUTS)
    for told in (outs, hinted(hand, {"bet 100": (1, 50)}, equity=0.8)):
        assert "%" in told.text
        assert " %" not in told.text
        assert " :" not in told.text


def calling(value):
    """The advice is to call if that gains, and else to fold."""
    return {"fold": (value <= 0, 0), "call": (value > 0, value)}


@pytest.mark.parametrize(
    ("hole", "actions", "equity", "value", "title", "words"),
    [
        ("AhQh", f"{TURN}, bet 100", 0.31, 30, "worth paying", "about 31% against Ines's likely range, and a call needs 25%."),
        ("AhQh", f"{TURN}, bet 400", 0.22, -150, "too high", ", even with nine outs, and a call needs 40%."),
        ("AhQh", f"{TURN}, bet 200", 0.25, 40, "worth paying", "33%. With more to win when the draw comes in, 25% counts as about 40%."),
        ("As7d", f"{TURN}, bet 100", 0.3, -20, "too high", "25%. With more bets to face before a showdown, 30% counts as about 20%."),
        ("As7d", f"{TURN}, bet 100", 0.252, -20, "too high", "25% counts as about 20%."),
        ("As7d", f"{TURN}, bet 100", 0.4, -4, "close", "40% counts as about 24%. It is close."),
        ("As7d", f"{RIVER}, bet 100", 0.26, -2, "close", "and a call needs 25%. It is close."),
    ],
)  # fmt: skip
def test_the_hint_and_the_price_weigh_a_call_alike(hole, actions, equity, value, title, words):
    hand = heads_up(hole, actions)
    text = hinted(hand, calling(value), equity=equity).text
    price = briefed(hand, calling(value), equity=equity)[Subject.PRICE]
    assert text.endswith(words) and price.title == f"The price: {title}"
    assert ("counts as" in price.text) == ("counts as" in text)


@pytest.mark.parametrize(
    ("stacks", "actions", "value", "words"),
    [
        ([DEEP, DEEP, 2_000], "all-in", -600, "With Kofi to act and more bets to come, 50% counts as"),
        ([2_000, DEEP, DEEP], "all-in", -600, "With Kofi still to act, 50% counts as"),
        ([DEEP, 2_000, 300], "all-in, all-in", 900, "With fewer to beat for the side pot, 30% counts as"),
    ],
)  # fmt: skip
def test_a_crowd_is_named_where_it_changes_what_equity_is_worth(stacks, actions, value, words):
    equity = 0.5 if value < 0 else 0.3
    assert words in hinted(play(stacks, actions), calling(value), equity=equity).text


def test_a_fold_with_equity_to_spare_says_that_the_range_is_doubted():
    hand, choices = heads_up("As7d", f"{RIVER}, bet 800"), {"fold": (1, 0), "call": (0, 280)}
    figures = {"equity": 0.6, "error": 300, "basis": Basis.SOLVED}
    assert hinted(hand, choices, **figures).text.endswith("that range for so rare a bet.")
    assert briefed(hand, choices, **figures)[Subject.PRICE].title == "The price: in doubt"


def test_equity_is_against_those_whose_chips_are_in_the_price():
    hand = play(actions="raise 300, call, call, bet 900", holes="4c4d Kd9s", board="Kh7h2c")
    found = analyse(Turn(view_of(hand))).advice
    assert (found.against, found.price) == ((0,), pytest.approx(1 / 3))


def test_a_call_that_loses_is_no_red_light_for_a_raise():
    choices = {"fold": (0, 0), "call": (0, -40), "raise 400": (1, 20)}
    price = briefed(heads_up("6h5h", f"{TURN}, bet 100"), choices, equity=0.15)[Subject.PRICE]
    assert price.title == "The price: raise or fold"


@pytest.mark.parametrize(("equity", "warned"), [(0.1, True), (0.25, False)])
def test_outs_that_would_still_lose_are_owned_up_to(equity, warned):
    outs = briefed(heads_up("6h5h", f"{TURN}, bet 100"), equity=equity)[Subject.OUTS]
    assert outs.text.endswith("would still lose against Ines's likely range.") is warned


@pytest.mark.parametrize(
    ("actions", "equity", "words"),
    [
        ("call, call, check", 0.15, "two opponents are seldom both bluffed out."),
        ("call, call, check", 0.33, "a middling hand"),
        ("call, call, check", 0.6, "checking invites a bet, with Kofi and Yuna still to act."),
        ("raise 300, call, call", 0.33, "it checks to Yuna, who showed strength"),
    ],
)
def test_a_multiway_hand_is_measured_against_its_share(actions, equity, words):
    hand = play(actions=actions, holes="As7d", board="Kh7h2c")
    assert words in hinted(hand, {"check": (1, 50)}, equity=equity).text


def test_a_short_stack_is_told_its_depth():
    told = hinted(heads_up("As7d", "", stacks=(DEEP, 900)), {"raise 900": (1, 80)})
    assert told.title == "Hint: all-in 900"
    assert told.text.startswith("With nine big blinds at stake, ace-seven offsuit is good enough")


@pytest.mark.parametrize(
    ("actions", "raiser", "out_of_position"),
    [("raise 300, fold", 2, True), ("fold, raise 300", 0, False)],
)
def test_position_is_told_against_those_who_have_come_in(actions, raiser, out_of_position):
    told = hinted(play(actions=actions), calling(-60), equity=0.45, against=(raiser,))
    assert "more bets to face" in told.text
    assert ("out of position" in told.text) is out_of_position


@pytest.mark.parametrize("hole", ["AhQh", "6s5d"])
def test_no_bluff_is_said_to_win_a_pot_that_has_a_player_all_in(hole):
    hand = play([DEEP, DEEP, 300], "all-in, call, call", holes=hole, board="Kh7h2c")
    told = hinted(hand, {"bet 300": (1, 9)}, equity=0.2)
    assert told.text.endswith("a bet may thin the field, but no bet can drive out Yuna, all-in.")


def test_a_shove_takes_nothing_at_once_from_a_blind_who_is_all_in():
    assert "at once" in hinted(play([900, 900, 900]), {"raise 900": (1, 9)}).text
    assert "at once" not in hinted(play([900, 60, 900]), {"raise 900": (1, 9)}).text


def test_a_call_that_has_no_row_is_accounted_for():
    choices = {"fold": (0, 0), "raise 200": (1, 9)}
    assert "never just calls" in valued(play(), choices).footnote
    assert "never just calls" not in valued(play(), {**choices, "call": (0, 1)}).footnote


def test_actions_within_the_error_are_about_equal():
    choices = {"fold": (0, 0), "call": (0.7, 41), "raise 400": (0.3, 50)}
    hand = heads_up("AhQh", f"{TURN}, bet 100")
    told = hinted(hand, choices, basis=Basis.SOLVED)
    assert (told.title, told.basis) == ("Hint: call 100", Basis.SOLVED)
    assert told.text.endswith("Raising to 400 is sound too.")
    assert [
        (row.action, row.amount, row.best, row.as_good) for row in valued(hand, choices).rows
    ] == [
        ("Fold", "0", False, False),
        ("Call 100", "+41", True, False),
        ("Raise to 400", "+50", False, True),
    ]


def test_a_higher_value_than_the_usual_play_is_accounted_for():
    hand = heads_up("AhQh", f"{TURN}, bet 100")
    for value, told in (45, True), (35, False):
        footnote = valued(hand, {"call": (1, 40), "raise 400": (0, value)}).footnote
        assert ("within the error" in footnote) is told


def test_multiway_advice_is_only_a_guide():
    assert "only a guide" in valued(play(), {"call": (1, 5)}).footnote
    assert "only a guide" not in valued(heads_up("AhQh", ""), {"call": (1, 5)}).footnote


def test_the_bubble_raises_the_price():
    hand = play([5_000, 1_000, 3_000], "fold, all-in", holes="2c2d AsJd")
    figures = {"equity": 0.55, "prize_price": 0.62, "prizes": (65, 35)}
    told = briefed(hand, calling(-200), **figures)
    assert told[Subject.BUBBLE].text == (
        "In chips a call needs 45%. By ICM it needs about 62%: "
        "lose, and you go out one place short of a prize."
    )
    odds = told[Subject.PRICE].figure
    assert (odds.mark, odds.equity, odds.by_prizes) == (0.62, 0.55, True)
    assert told[Subject.PRICE].text.endswith("With the prizes counted, it needs 62%.")
    assert "enough in chips, but short of the 62%" in hinted(hand, calling(-200), **figures).text
    assert Subject.BUBBLE not in briefed(hand, prizes=(65, 35))


def test_losing_on_the_bubble_may_still_pay_when_a_shorter_stack_is_all_in():
    hand = play([5_000, 1_000, 300], "all-in, all-in")
    assert (
        "one place short"
        not in briefed(hand, prize_price=0.6, prizes=(65, 35))[Subject.BUBBLE].text
    )


def test_a_loss_of_more_than_the_stack_is_explained():
    hand, prizes = play([5_000, 1_000, 3_000], "fold, all-in"), (65, 35)
    for loss, explained in (1_500, True), (500, False):
        told = valued(hand, {"fold": (1, 0), "call": (0, -loss)}, prizes=prizes)
        assert ("Chips lost count for more" in told.footnote) is explained


def test_par_in_an_unopened_pot_is_the_same_before_the_figures_come():
    view = view_of(hand := play([DEEP] * 6))
    waiting = briefing([], view, voice(hand), None)[0]
    ready = briefing([], view, voice(hand), analyse(Turn(view)))[0]
    assert (waiting.text, waiting.figure.mark) == (ready.text, ready.figure.mark)


def test_equity_against_a_whole_table_is_not_set_against_the_price_of_a_limp():
    told = briefed(play([DEEP] * 6), equity=0.3, likely="22+, A2+")
    assert (told[Subject.EQUITY].figure.mark, told[Subject.EQUITY].figure.equity) == (1 / 6, 0.3)
    assert told[Subject.PRICE].basis is Basis.EXACT


def test_a_range_leaves_out_the_cards_that_the_player_can_see():
    hand = heads_up("AhQh", f"{TURN}, bet 100")
    [likely] = briefed(hand, likely="KK, AQs, 65s:0.5")[Subject.RANGE].figure.ranges
    shades = {str(hands): share for hands, share in likely.likelihoods.items() if share}
    assert shades == {"KK": 1, "AQs": 1, "65s": 0.5}
    assert likely.summary.endswith("You beat about 25% so far.")  # 2 of 3 + 3 + 2
    assert briefed(hand)[Subject.RANGE].figure.own == HandClass.of(parse_cards("AhQh"))


@pytest.mark.parametrize("prizes", [(), (65, 35)])
def test_sevens_that_shove_a_river_of_high_cards_are_never_shown_as_what_it_stands_for(prizes):
    line = "raise 250, fold, fold, fold, fold, call" + ", check" * 5 + ", all-in"
    hand = play([1_350] * 6, line, "3c3d 9c9d 8c8d 4c4d 5c5d Ac3h", "Qs2dJhKc6s")
    [reading] = analyse(Turn(view_of(hand), prizes=prizes)).readings
    value = {
        str(h)
        for h, share in reading.likelihoods.items()
        if share > 0.3 and h not in reading.bluffs
    }
    assert value & {"ATs", "ATo", "T9s", "KK", "QQ", "JJ", "66"}
    assert not value & {"77", "88", "55", "44", "33", "A5s", "98s"}
    assert 0.1 < reading.bluffing < 0.6


def test_omaha_has_widths_and_no_grid():
    ranges = briefed(play(actions="raise 300", variant=OMAHA))[Subject.RANGE].figure.ranges
    assert [(each.width, each.likelihoods) for each in ranges] == [(0.2, {})] * 2


def test_a_discard_has_a_hint():
    hand = play([DEEP] * 2, TURN, holes="KsKd2d 4c4d5s", board="Kh7h9c", variant=PINEAPPLE)
    [told] = hint(analyse(Turn(view_of(hand))), voice(hand))
    assert told.title == "Hint: discard 2♦"
    assert told.text.startswith("Keeping K♠ K♦ leaves three kings (a set).")


def discard_hint(hole, flop):
    hand = play([DEEP] * 2, TURN, holes=f"{hole} 2c2d3h", board=flop, variant=PINEAPPLE)
    return hint(analyse(Turn(view_of(hand))), voice(hand))[0]


def test_a_discards_hint_names_the_opposition_and_owns_up_to_a_tie():
    told = discard_hint("Qs8c6d", "Ks5sTs")
    assert told.title == "Hint: discard 6♦"
    assert told.text == (
        "Keeping Q♠ 8♣ leaves king high (on the board, queen kicker) with a flush draw. "
        "That wins about 51% "
        "against Kofi's likely range. Q♠ 6♦ wins about 50%. 8♣ 6♦ wins about 13%."
    )
    assert "A♥ 7♣ is about equal." in discard_hint("AhAs7c", "7h7s4d").text


def test_a_dominated_pair_is_not_said_to_win_less_than_it_does():
    hand = play([DEEP] * 2, TURN, holes="Jc9d6s 2h2d3h", board="4s2c3d", variant=PINEAPPLE)
    rows = ("Jc6s", "9d", 0.30), ("Jc9d", "6s", 0.16), ("9d6s", "Jc", 0.32)
    keeps = tuple(Keep(parse_cards(kept), *parse_cards(out), won) for kept, out, won in rows)
    analysis = TurnAnalysis(Turn(view_of(hand)), discard=DiscardAdvice(keeps, {1: 1.0}))
    assert hint(analysis, voice(hand))[0].text.endswith(
        "That wins about 30% against a random hand. "
        "9♦ 6♠ wins about 32% on that guess, but gives up the better kicker. J♣ 9♦ wins about 16%."
    )


@pytest.mark.parametrize("game", VARIANTS)
def test_any_action_at_any_decision_has_a_reason(game, count):
    reasons = []
    for sitting in hands_of(begin(game, seats=4, depth=40), count(2, 100)):
        for hand in (step for step in sitting.steps if step.legal):
            turn = Turn(SeatView.of(hand, hand.to_act))
            said = analysis_from(turn, HouseBot("regular").advise(turn))
            spot = DecisionFacts(turn.view, said.advice, voice(hand))
            reasons += [worded(spot, choice.acted) for choice in said.advice.choices]
            told = [*hint(said, voice(hand)), *briefing([], turn.view, voice(hand), said)]
            assert not any("optimal" in line.lower() for each in told for line in each.lines())
    assert len(reasons) > 20
    assert [text for text in reasons if len(text) > 220 or text[0].islower()] == []


@pytest.mark.parametrize(
    ("big_blind", "amounts"), [(2, ["0 BB", "+0.2 BB", "−0.4 BB"]), (None, ["0", "0", "−1"])]
)
def test_values_in_big_blinds_are_finer_than_the_chip_of_the_least_stakes(big_blind, amounts):
    hand = play([200, 200], "raise 5", holes="AhQd 4c4d", blinds=(1, 2), min_bet=2)
    said = counselled(hand, {"fold": (0, 0), "call": (1, 0.44), "raise 17": (0, -0.8)})
    values = hint(said, Voice(NAMES, Amounts(big_blind).text, hand.to_act))[-1].figure
    assert [row.amount for row in values.rows] == amounts
