"""What the trainer deals for each topic, and how long a person waits for it."""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from threading import Event

from feltwise.profile import Profile
from feltwise.rules.variants import VARIANTS
from feltwise.teach.training.practice import Practice
from feltwise.teach.training.round import DecisionRound
from feltwise.teach.training.topics import TOPICS
from feltwise.teach.training.worth import BETS, FOLDS, STAYS, is_close, kind_of

ROUND = 20
THINKING = 2  # seconds for a quick player to answer, and to go on
OBVIOUS = 3  # times the error, by which any other action falls short of a fold


def right_keys(exercise):
    """F, C, and each size by its place."""
    bets = [move for move in exercise.question.options if move.move.aggressive]
    for move in exercise.question.merits:
        yield str(bets.index(move) + 1) if move in bets else "FC"[kind_of(move)]


def obvious_fold(advice):
    best, others = advice.best, [each for each in advice.choices if each is not advice.best]
    beaten = all(best.value - each.value > OBVIOUS * each.error for each in others)
    return kind_of(best.acted) == FOLDS and beaten


def waits(seconds):
    """Before each question but the first, with the dealing running ahead as the screen has it."""
    dealt, shown, found = [], [], []
    for place, takes in enumerate(seconds):
        room = shown[place - DecisionRound.ahead] + THINKING if place >= DecisionRound.ahead else 0
        dealt.append(max([room, *dealt[-1:]]) + takes)
        asked = shown[-1] + THINKING if shown else 0
        shown.append(max(asked, dealt[-1]))
        found.append(shown[-1] - asked)
    return found[1:]


def measure(topic, game, count, close_only, profile):
    practice = Practice(topic, game, length=ROUND, close_only=close_only)
    exercises, seconds = [], []
    for place in range(count):
        if not place % ROUND:
            round = DecisionRound(practice, profile, Random(f"{topic.key} {place}"))
        began = time.thread_time()
        exercises.append(round.dealing()(Event()))
        seconds.append(time.thread_time() - began)
    kinds = Counter(kind_of(each.question.answer) for each in exercises)
    [(key, right)] = Counter(key for each in exercises for key in right_keys(each)).most_common(1)
    figures = [
        " / ".join(f"{100 * kinds[kind] / count:.0f}" for kind in (FOLDS, STAYS, BETS)),
        f"{sum(obvious_fold(each.advice) for each in exercises) / count:.0%}",
        f"{right / count:.0%} ({key})",
        f"{sum(is_close(each.advice, each.hand.pot) for each in exercises) / count:.0%}",
        f"{statistics.fmean(seconds):.2f} s, {max(seconds):.2f} s",
        f"{max(waits(seconds), default=0):.2f} s",
    ]
    print("|", " | ".join([topic.title, *figures]), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", help=", ".join(TOPICS))
    parser.add_argument("--count", type=int, default=2 * ROUND, help="decisions of each topic")
    parser.add_argument("--game", choices=VARIANTS, default="holdem")
    parser.add_argument("--close-only", action="store_true")
    asked = parser.parse_args()
    print(
        "| Topic | Best: fold / check or call / bet, % | Obvious folds | One key is right ", end=""
    )
    print("| Close | A deal: mean, most | Longest wait |")
    with tempfile.TemporaryDirectory() as folder:
        profile, game = Profile(Path(folder)), VARIANTS[asked.game]
        DecisionRound(Practice(TOPICS["opening"], game), profile).dealing()(Event())  # the imports
        for key in asked.topics or TOPICS:
            measure(TOPICS[key], game, asked.count, asked.close_only, profile)


if __name__ == "__main__":
    main()
