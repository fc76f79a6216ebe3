"""The odds engine beside eval7, phevaluator and treys: one thread, best CPU time of a few runs."""

import random
import statistics
import subprocess
import sys
import time
from itertools import combinations, islice

import eval7
import phevaluator
import treys

from feltwise.odds.draws import draws
from feltwise.odds.equity import equity
from feltwise.odds.icm import icm
from feltwise.odds.range_text import parse_range
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, VARIANTS

BOARDS = 1_712_304
HERO, VILLAIN = parse_cards("AhKh"), parse_cards("QsQd")
OMAHA_HANDS = parse_cards("AhAdKh7d"), parse_cards("JsTs9c8c")

FIRST_USE = """
import sys, time
from feltwise.rules.variants import VARIANTS
variant = VARIANTS[sys.argv[1]]
import feltwise.odds.equity
from feltwise.odds.starting_hands import starting_order
from feltwise.odds.tables import evaluator
import psutil
before, started = psutil.Process().memory_info().rss, time.process_time()
evaluator(variant), starting_order(variant)
print(time.process_time() - started, (psutil.Process().memory_info().rss - before) / 1e6)
"""


def seconds(work, runs=5):
    times = []
    for _ in range(runs):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def loop_over_boards(card, beats, boards):
    """Seconds for all boards, the way one writes it with a library, and the wins counted."""
    hero, villain = ([card(str(each)) for each in hole] for hole in (HERO, VILLAIN))
    deck = [card(str(each)) for each in HOLDEM.deck if each not in HERO + VILLAIN]
    started = time.process_time()
    wins = sum(beats(hero, villain, list(board)) for board in islice(combinations(deck, 5), boards))
    return (time.process_time() - started) * BOARDS / boards, wins


def exact_heads_up():
    odds = equity(HOLDEM, [HERO, VILLAIN], threads=1)
    ours = seconds(lambda: equity(HOLDEM, [HERO, VILLAIN], threads=1), runs=50)
    print(f"Exact AhKh against QsQd, {odds.trials:,} boards: {ours * 1e3:.2f} ms")
    by_eval7, by_ph, by_treys = (
        eval7.evaluate,
        phevaluator.evaluate_cards,
        treys.Evaluator().evaluate,
    )
    libraries = {
        "eval7": (eval7.Card, lambda a, b, x: by_eval7(a + x) > by_eval7(b + x), BOARDS),
        "phevaluator": (ph_card, lambda a, b, x: by_ph(*a, *x) < by_ph(*b, *x), BOARDS // 10),
        "treys": (treys.Card.new, lambda a, b, x: by_treys(a, x) < by_treys(b, x), BOARDS // 50),
    }
    for name, (card, beats, boards) in libraries.items():
        theirs, wins = loop_over_boards(card, beats, boards)
        assert boards < BOARDS or wins == round(odds.win[0] * BOARDS)
        scaled = f", scaled from {boards:,} boards" * (boards < BOARDS)
        print(f"  {name:12}{theirs:7.2f} s{theirs / ours:10,.0f} times as long{scaled}")
    deals = [random.Random(seed).sample(HOLDEM.deck, 4) for seed in range(100)]
    times = [seconds(lambda d=d: equity(HOLDEM, [tuple(d[:2]), tuple(d[2:])])) for d in deals]
    print(f"  100 random match-ups: {min(times) * 1e3:.2f} to {max(times) * 1e3:.2f} ms")


def ph_card(text):
    return phevaluator.Card(text).id_


def trial_rate(variant, players, trials=2_000_000):
    return trials / seconds(lambda: equity(variant, players, trials=trials, exact=False, threads=1))


def compare(title, ours, name, theirs):
    print(f"{title}: {ours / 1e6:.1f}M a second; {name} {theirs / 1e6:.2f}M; {ours / theirs:.1f}x")


def holdem_trials(trials=1_000_000):
    hero = [eval7.Card(str(card)) for card in HERO]
    for text in ("QsQd", "22+, A2s+, KTs+, ATo+"):
        villain = eval7.HandRange(text)
        theirs = seconds(lambda v=villain: eval7.py_hand_vs_range_monte_carlo(hero, v, [], trials))
        ours = trial_rate(HOLDEM, [HERO, parse_range(text, HOLDEM)])
        compare(f"Hold'em trials, AhKh against {text}", ours, "eval7", trials / theirs)


def six_tight_ranges(seeds=200, trials=400_000):
    """They hold the same, so each truly has a sixth, and the true error can be measured."""
    players = [parse_range("22+, A2s+, KTs+, AJo+", HOLDEM)] * 6
    started = time.process_time()
    runs = [equity(HOLDEM, players, trials=trials, seed=seed, threads=1) for seed in range(seeds)]
    each = (time.process_time() - started) / seeds
    true = statistics.fmean((share - 1 / 6) ** 2 for run in runs for share in run.equity) ** 0.5
    stated = statistics.fmean(error for run in runs for error in run.error)
    print(
        f"Six ranges of 22+, A2s+, KTs+, AJo+: {trial_rate(HOLDEM, players) / 1e6:.1f}M a second; "
        f"{each * (true / 1e-4) ** 2:.2f} s to a true error of 0.01%, "
        f"which is {true / stated:.2f} times the stated one"
    )


def omaha_trials(trials=30_000):
    first, second = ([ph_card(str(card)) for card in hole] for hole in OMAHA_HANDS)
    deck = [card for card in range(52) if card not in first + second]
    rank = phevaluator.evaluate_omaha_cards

    def loop():
        boards = (random.sample(deck, 5) for _ in range(trials))
        return sum(rank(*board, *first) < rank(*board, *second) for board in boards)

    ours = trial_rate(OMAHA, OMAHA_HANDS)
    compare("Omaha trials, two hands", ours, "phevaluator", trials / seconds(loop, runs=3))


def everyday_calls():
    flop, tight, wide = parse_cards("Qh7h2c"), *(parse_range(t, HOLDEM) for t in ("5%", "30%"))
    three = parse_cards("AhKh2d"), parse_cards("QsQd9c")
    calls = {
        "Exact Omaha, before the flop": lambda: equity(OMAHA, OMAHA_HANDS, threads=1),
        "Exact Pineapple, before the flop": lambda: equity(PINEAPPLE, three, threads=1),
        "Exact AhKh against random": lambda: equity(HOLDEM, [HERO, None], threads=1),
        "Exact 5% against 30% on a flop": lambda: equity(HOLDEM, [tight, wide], flop, threads=1),
        "Nine random hands, 2M trials": lambda: equity(HOLDEM, [None] * 9, threads=1),
        "Nine ranges of 30%": lambda: equity(HOLDEM, [wide] * 9, threads=1),
        "Draws in Omaha": lambda: draws(OMAHA, OMAHA_HANDS[1], flop),
        "ICM, nine stacks and nine prizes": lambda: icm(range(1, 10), range(9, 0, -1)),
    }
    for title, call in calls.items():
        print(f"{title}: {seconds(call, runs=3) * 1e3:.2f} ms")
    for variant in VARIANTS.values():
        first_use(variant)


def first_use(variant):
    command = [sys.executable, "-c", FIRST_USE, variant.key]
    took, grew = min(tuple(map(float, subprocess.check_output(command).split())) for _ in range(3))
    print(f"{variant.name}: tables {took * 1e3:.0f} ms and {grew:.0f} MB on first use")


if __name__ == "__main__":
    exact_heads_up()
    holdem_trials()
    six_tight_ranges()
    omaha_trials()
    everyday_calls()
