import random
import threading
from itertools import combinations, product
from math import inf, prod, sqrt
from statistics import fmean, pstdev

import pytest

from feltwise.base.work import Cancelled
from feltwise.odds.discard import playing_cards
from feltwise.odds.equity import equity
from feltwise.odds.range_text import parse_player
from feltwise.odds.ranges import Range
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS


def odds(players, board="", dead="", game=HOLDEM, **options):
    held = [parse_player(text, game) for text in players.split("|")]
    return equity(game, held, parse_cards(board), parse_cards(dead), **options)


def by_the_rules(game, holes, board, stub):
    """Equity from every board, judged by `rules` alone but for the choice of discard."""
    flops = combinations(stub, max(0, 3 - len(board)) * game.discards)
    starts = [(board + flop, [card for card in stub if card not in flop]) for flop in flops]
    boards = [start + more for start, left in starts for more in combinations(left, 5 - len(start))]
    shares = [0] * len(holes)
    for full in boards:
        made = [best_hand(game, playing_cards(game, hole, full), full).strength for hole in holes]
        for player, strength in enumerate(made):
            shares[player] += (strength == max(made)) / made.count(max(made)) / len(boards)
    return shares, len(boards)


def test_the_classic_race():
    race = odds("AhKh|QsQd")
    assert (race.exact, race.trials, race.error) == (True, 1_712_304, (0, 0))
    assert round(race.win[0] * race.trials) == 787_966
    assert round(race.tie[0] * race.trials) == 6_732


def test_aces_against_every_other_hand():
    aces = odds("AsAd|random")
    assert (aces.exact, aces.trials) == (True, 1_225 * 1_712_304)
    assert aces.equity[0] == pytest.approx(0.852037, abs=1e-6)


@pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("shared", range(6))
def test_counting_agrees_with_dealing_every_board(game, shared, count):
    """Most of the deck is dead, and what lives is rich in one suit, to make flushes."""
    deal = random.Random(shared)
    for _ in range(count(4, 60)):
        deck = sorted(game.deck, key=lambda card: deal.random() - 0.3 * (card.suit == "h"))
        players, size = deal.choice([2, 2, 3, 5]), game.hole_cards
        live = players * size + shared + (7 if game.discards else 9)
        cards, dead = tuple(deal.sample(deck[:live], live)), tuple(deck[live:])
        holes = [cards[player * size :][:size] for player in range(players)]
        board, stub = cards[players * size :][:shared], cards[players * size + shared :]
        shares, boards = by_the_rules(game, holes, board, stub)
        counted = equity(game, holes, board, dead)
        assert (counted.exact, counted.trials) == (True, boards)
        assert counted.equity == pytest.approx(shares)


@pytest.mark.parametrize(("board", "dead"), [("", ""), ("", "Qh"), ("Kh7h2c", "3d")])
def test_ranges_are_the_weighted_average_of_their_match_ups(board, dead):
    texts = "AKs, QQ:0.25", "KK, AhQh:0.5"
    shared, gone = parse_cards(board), parse_cards(dead)
    total = share = trials = 0
    for deal in product(*(parse_player(text, HOLDEM).weights.items() for text in texts)):
        holes, weights = zip(*deal, strict=True)
        cards = sum(holes, shared + gone)
        if len(set(cards)) == len(cards):
            one = equity(HOLDEM, holes, shared, gone)
            total, trials = total + prod(weights), trials + one.trials
            share += prod(weights) * one.equity[0]
    both = odds("|".join(texts), board, dead)
    assert (both.exact, both.trials) == (True, trials)
    assert both.equity[0] == pytest.approx(share / total)


CROWDED = "AA, KK, 76s:0.02|AA, KK, AK|AA, KK:0.5, AKs|AA, KK, AKs:0.3"


@pytest.mark.parametrize(
    ("game", "players", "board"),
    [
        (HOLDEM, "AhKh|QsQd", ""),
        (HOLDEM, "random|AhKh", "Qh"),
        (HOLDEM, "AA, 72o:0.1|AhKh", ""),
        (HOLDEM, "AA, KQs:0.3|AK, 55:0.2|JhTh|A5s+", "Ac7h2h"),
        (HOLDEM, CROWDED, "Qh7h6c"),
        (SHORT_DECK, "AhKh|TT+|random", "9h8c7h"),
        (OMAHA, "AhAdKh7d|JsTs9h8h|QcQd5c4s", ""),
        (OMAHA, "AhAdKh7d|random", "Qh7h2c3d9s"),
        (PINEAPPLE, "AhKh2d|QsQd9c", ""),
        (PINEAPPLE, "AhKh2d|QsQd9c", "9h2c"),
        (PINEAPPLE, "AhKh|random", "Qh7h2c3d"),
    ],
)
def test_sampling_agrees_with_counting(game, players, board):
    counted = odds(players, board, game=game, exact=True)
    sampled = odds(players, board, game=game, exact=False, trials=400_000)
    assert not sampled.exact
    assert sum(sampled.equity) == pytest.approx(1)
    for true, found, error in zip(counted.equity, sampled.equity, sampled.error, strict=True):
        assert abs(found - true) <= 4 * error < 0.03


def test_weighted_trials_agree_with_counting(monkeypatch):
    monkeypatch.setattr("feltwise.odds.plan._CROWDED", 0)
    test_sampling_agrees_with_counting(HOLDEM, CROWDED, "Qh7h6c")


@pytest.mark.parametrize("players", ["AK|22+|random", "|".join(["JJ+, AK"] * 7)])
def test_the_standard_error_is_the_spread_between_seeds(players):
    runs = [odds(players, exact=False, trials=4_000, seed=seed) for seed in range(80)]
    assert pstdev(run.equity[0] for run in runs) == pytest.approx(runs[0].error[0], rel=0.25)


SIX_TIGHT = "|".join(["22+, A2s+, KTs+, AJo+"] * 6)
OVERLAPPING = "AA, KK:0.5, 76s:0.1|AKs, QQ:0.3|AKs:0.7, AQs, KK|JhTh"
DEAD = "Qd2c3c4d9sTs"


def assert_honest(runs, true):
    """The errors, in units of the stated one, are a standard normal's, within 3.5 deviations."""
    allowed = 3.5 / sqrt(len(runs))
    for player, share in enumerate(true):
        misses = [(run.equity[player] - share) / run.error[player] for run in runs]
        covered = fmean(abs(miss) <= 1.96 for miss in misses)
        assert covered == pytest.approx(0.95, abs=allowed * sqrt(0.95 * 0.05))
        assert pstdev(misses) == pytest.approx(1, abs=allowed / sqrt(2))
        assert fmean(misses) == pytest.approx(0, abs=allowed)


def over_seeds(count, *question, trials, **options):
    return [
        odds(*question, exact=False, trials=trials, seed=seed, threads=1, **options)
        for seed in range(count(150, 4_000))
    ]


def test_the_error_of_six_like_ranges_is_honest(count):
    assert_honest(over_seeds(count, SIX_TIGHT, trials=40_000), [1 / 6] * 6)


@pytest.mark.parametrize(("board", "dead"), [("", DEAD), ("Kh7h2d", DEAD), ("Kh7h2d8c", "")])
def test_the_error_of_deals_that_are_run_once_is_honest(board, dead, count):
    runs = over_seeds(count, OVERLAPPING, board, dead, trials=10_000)
    assert_honest(runs, odds(OVERLAPPING, board, dead, exact=True).equity)


@pytest.mark.parametrize("game", [HOLDEM, SHORT_DECK], ids=["holdem", "short-deck"])
def test_the_error_is_honest_though_the_runs_of_a_deal_repeat_each_other(game, count, monkeypatch):
    question = "AA, 76s:0.2|AA:0.5, AKs, 87s:0.1|AKs, AQs:0.3", "", "Qd6c9s"
    chosen = odds(*question, game=game, exact=False, trials=40_003)
    monkeypatch.setattr("feltwise.odds.plan._RUNS_ERROR", 0)
    once = odds(*question, game=game, exact=False, trials=40_003)
    assert max(chosen.error) < 1.3 * max(once.error)
    monkeypatch.setattr("feltwise.odds.plan._RUNS_ERROR", inf)
    runs = over_seeds(count, *question, game=game, trials=40_003)
    assert {run.trials for run in runs} == {40_003}
    assert max(runs[0].error) > 1.15 * max(once.error)
    assert_honest(runs, odds(*question, game=game, exact=True).equity)


def test_known_and_random_hands_keep_their_cards_out_of_every_run(monkeypatch):
    players = "|".join(["AhKh", "random", *["TT+, AQ+"] * 4])
    run = odds(players, dead="2c2d", trials=400_000)
    monkeypatch.setattr("feltwise.odds.plan._FEWEST_RUN", inf)
    once = odds(players, dead="2c2d", trials=400_000)
    assert run != once
    for share in ("equity", "win", "tie"):
        assert getattr(run, share) == pytest.approx(getattr(once, share), abs=6 * max(run.error))


@pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)
def test_nine_random_hands_share_alike(game):
    table = equity(game, [None] * 9, trials=30_000)
    assert table.equity == pytest.approx([1 / 9] * 9, abs=4 * max(table.error))


def test_nine_tight_ranges_are_dealt_though_they_nearly_always_clash():
    table = odds("|".join(["5%"] * 9), trials=200_000)
    assert table.equity == pytest.approx([1 / 9] * 9, abs=4 * max(table.error))
    assert max(table.error) < 0.01


@pytest.mark.parametrize(
    ("players", "board"),
    [("22+:0.3, AK|30%|random", ""), ("22+:0.3, AK|30%", "Qh7h2c"), (SIX_TIGHT, "")],
)
def test_a_seed_gives_one_answer_on_any_number_of_threads(players, board):
    runs = {odds(players, board, trials=450_000, seed=7, threads=n) for n in (1, 2, 5)}
    assert len(runs) == 1
    assert odds(players, exact=False, trials=99, seed=1) != odds(players, exact=False, trials=99)


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_is_told_and_work_can_be_cancelled(threads):
    told, stop = [], threading.Event()
    odds("random|random", trials=400_000, threads=threads, progress=told.append)
    assert told == [0.25, 0.5, 0.75, 1]
    with pytest.raises(Cancelled):
        odds("random|random", trials=10**9, exact=False, threads=threads, cancel=stop,
             progress=lambda _: stop.set())  # fmt: skip


def test_a_pineapple_discard_does_not_see_the_river():
    """Aces are kept on the flop, so the nine that would have made a straight is gone."""
    assert odds("AhAd9c|KhKd", "Ks8d7h6s5c", game=PINEAPPLE).equity == (0, 1)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"players": "AhKh"}, "2 to 9 players, not 1"),
        ({"players": "|".join(["random"] * 10)}, "2 to 9 players, not 10"),
        ({"players": "AhKh|AhQd"}, "Ah is dealt twice"),
        ({"players": "AhKh|QsQd", "board": "2c3cQd"}, "Qd is dealt twice"),
        ({"players": "AhKh|QsQd", "dead": "Kh"}, "Kh is dealt twice"),
        ({"players": "AhKh|QsQd", "board": "2c3c4c5c6c7c"}, "at most five"),
        ({"players": "Ah??|QsQd"}, "known cards"),
        ({"players": "Ah5h|QsQd", "game": SHORT_DECK}, "no 5h in the Short Deck"),
        ({"players": "AhKh|QsQd", "game": OMAHA}, "4 cards, not 2"),
        ({"players": "AhKh|QsQd", "game": PINEAPPLE}, "three cards until the flop"),
        ({"players": "AA|AA|AA"}, "cannot be dealt together"),
        ({"players": "AA|AA|AA", "board": "2c3c4c"}, "cannot be dealt together"),
        ({"players": "AhKh:0.5|AhQh:0.5"}, "cannot be dealt together"),
        ({"players": "|".join(["QQ+, AK"] * 9)}, "cannot be dealt together"),
        ({"players": "AA|AhAs", "board": "Ad2c3c"}, "player 1's range needs a card"),
        ({"players": "AA:0|KK"}, "range is empty"),
        ({"players": "AA|KK", "trials": 0}, "Trials run from 1"),
        ({"players": "random|random|random", "exact": True}, "too many deals"),
        (
            {
                "players": "|".join(["random"] * 9),
                "game": OMAHA,
                "dead": "2c3c4c5c6c7c8c9cTcJcQcKc",
            },
            "too few cards",
        ),
    ],
)
def test_impossible_questions_are_refused(question, cause):
    with pytest.raises(Refused, match=cause):
        odds(**question)


def test_a_range_for_another_deck_is_refused():
    with pytest.raises(Refused, match="is for No-Limit"):
        equity(SHORT_DECK, [Range(HOLDEM, {parse_cards("2c2d"): 1}), None])
