"""The lessons' advice and figures, put to the solver. With --long, to the expert's whole budget."""

import re
import tomllib
from collections import Counter
from math import comb

import numpy as np
import pytest

from feltwise.bots.arena.open_book import by_hand
from feltwise.bots.house.bot import HouseBot
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Drawing, Made
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.charts.hands import hands_on
from feltwise.teach.charts.reading import chart_at
from feltwise.teach.lessons.catalogue import FOLDER, first_edition, lessons
from feltwise.teach.lessons.lesson import LessonTask, load_lesson, read_lesson
from feltwise.teach.lessons.scene import read_move
from feltwise.teach.training.reads import Read, novices_strategy
from tests.support.judging import judged, objections, turn_at

IDS = [lesson.id for lesson in lessons()]
STRATEGY = [each for each in IDS if "[practice]" in (FOLDER / f"{each}.toml").read_text("utf-8")]
STRATEGY = [each for each in STRATEGY if each not in first_edition()]
ABOUT = 0.1  # a share that the strategy gives, which moves a little whenever it is trained
CLEAR_DISCARD = 0.04  # of equity
GRID_AGREES = 0.85  # of all hands
VERBS = {"fold": "f", "check": "c", "call": "c", "bet": "r", "raise": "r"}


def steps(lesson):
    return [*lesson.steps, *(task for task in lesson.test if task not in lesson.steps)]


def faults(lesson, skill):
    found = []
    for step in steps(lesson):
        question, told = getattr(step, "question", None), []
        if isinstance(question, DecisionQuestion):
            values = judged(step.scene, list(question.options), step.scene.style, skill)
            told = objections(values, question.merits)
        elif isinstance(question, MoveQuestion) and isinstance(question.answer, Discard):
            best, second, _ = HouseBot(skill).advise_discard(turn_at(step.scene)).keeps
            if best.discard != question.answer.card or best.equity - second.equity < CLEAR_DISCARD:
                told = ["the discard is not clearly best"]
        found += [f"{step.ask} {each}" for each in told]
    return found


def kind(move):
    return "r" if move.move.aggressive else "f" if move.move is ev.Move.FOLD else "c"


def chart_for(scene):
    turn = turn_at(scene)
    return chart_at(turn.view, turn.prizes)


def sound_share(scene, verb, holding=None):
    chart = chart_for(scene)
    held = chart.held * (chart.listed.kinds[Drawing[holding]] if holding else 1)
    made = chart.shares[[kind(move) == VERBS[verb] for move in chart.moves]].sum(axis=0)
    return (held * made).sum() / held.sum()


def novices_share(scene, claim):
    read, hand = Read(scene.style, scene.hand), SeatView.of(scene.hand, None).hand
    seen = scene.hand.holes[scene.you]
    listed = hands_on(hand.setup.variant, hand.board)
    theirs = read.theirs * [not set(seen) & set(cards) for cards in listed.cards]
    if claim == "their share of hands":
        return read.theirs.mean()
    if found := re.fullmatch(r"they hold (\w+)", claim):  # or better
        better = [
            k for k in listed.kinds if isinstance(k, Made) and k.value <= Made[found[1]].value
        ]
        return sum(theirs[listed.kinds[each]].sum() for each in better) / theirs.sum()
    verb, wager = re.fullmatch(r"they (\w+) (?:to )?(.+)", claim).groups()
    hand = hand.after(hand.betting.judge(read_move(wager, scene.you), None))
    reply = novices_strategy(scene.style, hand)
    alike = [place for place, move in enumerate(reply.moves) if kind(move) == VERBS[verb]]
    return sum((theirs * by_hand(reply, place, hand)).sum() for place in alike) / theirs.sum()


def wrong_figures(lesson):
    for step in steps(lesson):
        for quoted, claim in step.figures.items():
            share = int(quoted.rstrip("%")) / 100
            if claim == "flops a set":
                truth, within = 1 - comb(48, 3) / comb(50, 3), 0.005
            elif claim.startswith("the"):
                truth, within = novices_share(step.scene, claim), min(ABOUT, share)
            else:
                verb, *holding = claim.split(" holding ")
                truth, within = sound_share(step.scene, verb.removesuffix("s"), *holding), ABOUT
            if abs(truth - share) > within:
                yield f"{claim}: {truth:.0%}, and not {quoted}"
            if isinstance(step, LessonTask) and not isinstance(step.question, DecisionQuestion):
                assert quoted in step.solution
                others = (int(re.search(r"\d+", each)[0]) for each in step.question.mistakes)
                yield from (f"{n}% is near too" for n in others if abs(truth - n / 100) < 2 * ABOUT)


def grid_agreement(scene, grid):
    """The share of hands with which the grid's action is within the error of the best."""
    chart = chart_for(scene)
    told = np.full(len(chart.held), "f")
    for move, hands in grid.ranges.items():
        told[[hands.weight(HandClass.of(cards)) > 0 for cards in chart.listed.cards]] = VERBS[
            move.name.lower()
        ]
    sound = chart.values >= chart.values.max(axis=0) - np.array(chart.errors)[:, None]
    alike = np.array([told == kind(move) for move in chart.moves])
    return chart.held[(sound & alike).any(axis=0)].sum() / chart.held.sum()


@pytest.mark.parametrize("lesson", IDS)
def test_the_solver_bears_out_each_decision_figure_and_grid(lesson, count):
    read = load_lesson(lesson)
    assert [*faults(read, count("quick-expert", "expert")), *wrong_figures(read)] == []
    for step in steps(read):
        if (grid := step.showing.grid) and grid.ranges and None not in grid.ranges:
            assert grid_agreement(step.scene, grid) >= GRID_AGREES, step.showing.grid_title


FACING_A_BET = """
recap = "."
[[scene]]
players = "You, Ines, Benny, Yuna, Hugo, Priya"
{scene}
board = "Qd9c4h2s7d"
past = "fold, fold, fold, raise 25, fold, call, check"
[[scene.task]]
ask = "?"
hints = "."
right = "."
{task}
"""


@pytest.mark.parametrize(
    ("scene", "task", "objection"),
    [
        ('holes = "9s9h"', 'decision = "check"\nwrong."bet 40" = "."', "not clearly worse"),
        ('holes = "6s5s"', 'decision = "all-in"\nwrong.check = "."', "is no sound move"),
        ('holes = "6s5s"', 'decision = "check"\nwrong."bet 40" = "."', "not clearly worse"),
        (
            'holes = "6s5s"\nnovice = "Benny"',
            'decision = "bet 40"\nwrong.check = "."',
            "is no sound move",
        ),
        ('holes = "6s5s"', 'decision = "check"\nfigures."1%" = "bets"', "and not 1%"),
    ],
)
def test_bad_advice_is_caught_and_so_is_a_choice_too_close_to_call(scene, task, objection):
    lesson = read_lesson(FACING_A_BET.format(scene=scene, task=task))
    assert objection in " ".join([*faults(lesson, "quick-expert"), *wrong_figures(lesson)])


def test_a_grid_that_plays_every_hand_is_caught():
    step = next(each for each in load_lesson("late-seats").steps if each.showing.grid)
    grid = step.showing.grid
    assert (
        grid_agreement(step.scene, grid.read({"raise": "100%"}, step.scene.hand.setup.variant))
        < 0.6
    )


@pytest.mark.parametrize("lesson", STRATEGY)
def test_no_advice_escapes_the_check(lesson):
    """An action is asked for only as a decision, and any other answer is worked out."""
    for task in load_lesson(lesson).tasks:
        if not isinstance(task.question, DecisionQuestion):
            assert task.fact or task.figures, task.ask
            assert task.solution.split()[0].lower() not in VERBS, task.ask


def texts(entry):
    if isinstance(entry, dict):
        worded = ("recap", "scene", "task", "say", "ask", "hints", "right", "test", "wrong", "also")
        for key in entry.keys() & worded:
            found = entry[key]
            yield from texts(list(found.values()) if isinstance(found, dict) else found)
    elif isinstance(entry, list):
        for each in entry:
            yield from texts(each)
    elif isinstance(entry, str):
        yield entry


def numbers(lines):
    cards = r"\{.*?\}|\d+[♠♥♦♣]|[346]-(bet|max)|\b[AKQJT]\d[so]\b|\b22\b|[2-5](?=,? .*of hearts)"
    return Counter(
        n for line in lines for n in re.findall(r"\d+(?:,\d+)?%?", re.sub(cards, "", line))
    )


@pytest.mark.parametrize("lesson", STRATEGY)
def test_a_written_number_is_a_checked_figure_or_chips_on_the_table(lesson):
    source = (FOLDER / f"{lesson}.toml").read_text("utf-8")
    known = {
        f"{int(n):,}"
        for n in re.findall(r"(?:bet|raise|folds_needed|price_given|buy_ins) (\d+)", source)
    }
    for step in steps(load_lesson(lesson)):
        known |= {*step.figures, *(f"{stack:,}" for stack in step.scene.hand.setup.stacks)}
    assert numbers(texts(tomllib.loads(source))).keys() - known == set()
