from functools import partial
from statistics import mean, stdev

import pytest

from feltwise.bots.arena.baselines import AlwaysCall, TightPassive
from feltwise.bots.arena.entrant import BotFailed
from feltwise.bots.arena.lbr import BaitingResponse, LocalBestResponse
from feltwise.bots.arena.match import Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import play_match
from feltwise.bots.house.bot import HouseBot
from feltwise.odds.equity import equity
from feltwise.odds.tables import bits
from feltwise.rules.actions import Bet, Call, Check, Raise
from feltwise.rules.cards import parse_cards
from tests.benchmarks.range_duel import play_block
from tests.support.hands import DEEP, play
from tests.support.strategies import turn_of

TO_THE_RIVER, BOARD = "call, " + "check, " * 5, "KhQh9s7c5d"


def lbr_against(opponent):
    bot = LocalBestResponse()
    bot.meet_opponent(opponent)
    return bot


@pytest.mark.parametrize(("hole", "move"), [("JcTc", Bet(0, DEEP - 100)), ("3d2c", Check(0))])
def test_a_caller_is_milked_and_never_bluffed(hole, move):
    hand = play([DEEP] * 2, TO_THE_RIVER, hole, BOARD)
    assert lbr_against(AlwaysCall()).act(turn_of(hand)) == move


@pytest.mark.parametrize(
    ("actions", "hole", "plain", "baited"),
    [
        ("", "3d2c", Check(0), Bet(0, 100)),
        ("check, bet 100", "5s2c", Call(0), Raise(0, 200)),
        ("check, bet 500", "5s2c", Call(0), Call(0)),
        ("", "JcTc", Bet(0, DEEP - 100), Bet(0, DEEP - 100)),
    ],
)
def test_baits_take_the_place_of_checks_and_of_calls_in_small_pots(actions, hole, plain, baited):
    hand = play([DEEP] * 2, TO_THE_RIVER + actions, hole, BOARD)
    baiter = BaitingResponse()
    baiter.meet_opponent(AlwaysCall())
    assert lbr_against(AlwaysCall()).act(turn_of(hand)) == plain
    assert baiter.act(turn_of(hand)) == baited


def test_checking_down_is_valued_at_its_exact_equity():
    hand = play([DEEP] * 2, TO_THE_RIVER, "9d2c", BOARD)
    strategy = lbr_against(AlwaysCall()).strategy(turn_of(hand))
    checking = strategy.values()[0, strategy.place(bits(hand.holes[0]))]
    exact = equity(hand.setup.variant, [hand.holes[0], None], hand.board).equity[0]
    assert checking == pytest.approx(200 * exact, abs=0.01)


def test_a_folder_is_robbed_as_cheaply_as_can_be():
    hand = play([DEEP] * 2, TO_THE_RIVER, "3d2c", "8h8c9s4c5d")
    assert lbr_against(TightPassive()).act(turn_of(hand)) == Bet(0, 100)


def test_it_knows_what_a_novice_bets_and_never_the_cards():
    lbr = lbr_against(HouseBot("novice"))
    for hole in ("JcTc", "4c2d"):
        hand = play([DEEP] * 2, TO_THE_RIVER + "check, bet 100", f"6s3s {hole}", BOARD)
        strategy = lbr.strategy(turn_of(hand))
        calling = strategy.values()[0, strategy.place(bits(parse_cards("4s3d")))]
        assert calling == pytest.approx(-100, abs=1)  # a novice never bluffs


def test_it_refuses_omaha_by_name():
    with pytest.raises(BotFailed, match=r"lbr.*two hole cards"):
        play_match(Match((named("lbr"), named("always-call")), "omaha", hands=4), jobs=0)


def test_scoring_by_ranges_has_the_mean_of_the_chips_and_less_noise(count):
    pairs = play_block(
        [partial(HouseBot, "regular"), partial(HouseBot, "novice")], count(120, 6_000), 1
    )
    scores, chips = [sum(score.values()) for score, _ in pairs], [won for _, won in pairs]
    gaps = [won - score for score, won in zip(scores, chips, strict=True)]
    assert abs(mean(gaps)) < 3 * stdev(gaps) / len(gaps) ** 0.5
    assert stdev(scores) < stdev(chips) * 0.6
