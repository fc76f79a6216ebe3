"""Random use of the whole window, checked after every step. `-s` shows what each run reached.

`--long` makes 100,000 steps in 50 pieces, each of which runs alone too: `-k seed07`.
MONKEY_SEED=100 takes the seeds from 100 on, and MONKEY_STEPS sets the steps in a piece.
Every step of a run is in the `steps.log` of its temporary folder.
"""

import os
import time
from contextlib import ExitStack, contextmanager

import pytest
from PySide6.QtWidgets import QApplication

from feltwise.bots.house.bot import HouseBot
from feltwise.control import context
from feltwise.control.people import People
from feltwise.control.routes import PageId
from feltwise.game.options import GAMES, HEADS_UP, SIT_AND_GO
from feltwise.teach.assignments.satchel import Satchel
from feltwise.teach.coach import analysis
from feltwise.ui.panels.transfers import begin_import
from feltwise.ui.screens.clock.screen import ClockScreen
from tests.monkey.books import WatchedRoom
from tests.monkey.complaints import Complaints
from tests.monkey.fence import Fence
from tests.monkey.lockstep import seed_all_luck, shorten_the_guard, stop_the_clocks
from tests.monkey.monkey import Monkey
from tests.monkey.onlooker import Onlooker
from tests.support.classes import WEEK, results
from tests.support.libraries import ACES_CRACKED, import_all, phh_hand
from tests.support.studies import no_room_for_flops

PIECES, MOST_STEPS_TO_THE_GOAL = 50, 1_500
WITH_EXPERTS = (PIECES - 1) // len(GAMES) * len(GAMES)  # a piece of Hold'em


def pytest_generate_tests(metafunc):
    first = int(os.environ.get("MONKEY_SEED", 0))
    seeds = range(first, first + (PIECES if metafunc.config.getoption("--long") else len(GAMES)))
    pieces = [(seed, GAMES[seed % len(GAMES)]) for seed in seeds]
    if "whatever_is_pressed" not in metafunc.function.__name__:  # the others suit any game
        pieces = pieces[:: len(GAMES)]
    metafunc.parametrize(("seed", "game"), pieces, ids=[f"seed{s:02}-{g}" for s, g in pieces])


@pytest.fixture
def monkey(qapp, tmp_path, tmp_path_factory, monkeypatch, seed, game):
    """A round of the games in lockstep, as in a quick run; then one racing threads and clocks."""
    racing, with_experts = seed // len(GAMES) % 2, seed % PIECES == WITH_EXPERTS
    # Not in the profile's folder, where most kinds of file are refused.
    fence, complaints = Fence(tmp_path_factory.mktemp("house")), Complaints()
    seed_all_luck(monkeypatch, seed)
    no_room_for_flops(monkeypatch)
    monkeypatch.setattr(context, "Room", WatchedRoom)
    (shorten_the_guard if racing else stop_the_clocks)(monkeypatch)
    if not with_experts:  # one would solve every turn and river
        monkeypatch.setattr(analysis, "adviser", HouseBot)
    with ExitStack() as stack:
        stack.enter_context(fence.standing(monkeypatch))
        stack.enter_context(complaints.listening(monkeypatch))
        monkey = Monkey(seed, game, tmp_path, not racing, fence, complaints, Onlooker(monkeypatch))
        monkey.errands.levels += ["expert", "mixed"] * with_experts
        yield monkey
        complaints.heard.clear()
        monkey.stop()
    complaints.check()


def steps_for(count, quick, long=1_000):
    return int(os.environ.get("MONKEY_STEPS", count(quick, long)))


@contextmanager
def walk(monkey):
    """Nothing may linger at its end, and a fault comes with the steps that led to it."""
    began = time.process_time()
    try:
        yield
        monkey.check_nothing_lingers()
    except Exception as error:
        error.add_note("\n  ".join(["The last steps:", *monkey.last_steps]))
        raise
    finally:
        each = 1_000 * (time.process_time() - began) / max(monkey.steps, 1)
        print(f"\n{monkey.steps:,} steps, at {each:.0f} ms of CPU")
        for counts in (monkey.reached, monkey.places):
            print(" ", ", ".join(f"{name} {n:,}" for name, n in counts.most_common() if n))


def test_nothing_breaks_whatever_is_pressed(monkey, game, count):
    """Once its steps are up, it goes all-in until it has seen all that it must."""
    goals = [f"showdowns in {game}"]
    if game in (HEADS_UP, SIT_AND_GO):
        goals.append(f"{game} played to a winner")
    steps = steps_for(count, 60, 100_000 // PIECES)
    with walk(monkey):
        while monkey.steps < steps or not all(monkey.reached[goal] for goal in goals):
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, f"it never reached {goals}"
            monkey.errands.single_minded = monkey.steps >= steps
            monkey.step()


def test_nothing_breaks_in_review(monkey, tmp_path, count):
    """With hands to grade from the start, it keeps to Sessions, Leaks and where they lead."""
    plays = [ACES_CRACKED, "p2 cbr 60, p1 cc, d db Kh7c2d, p1 f", "p2 cbr 6, p1 f"] * 3
    import_all(tmp_path, [phh_hand(n, play, _hero=1 + n % 2) for n, play in enumerate(plays)])
    steps = steps_for(count, 60)
    with walk(monkey):
        while monkey.steps < steps or not monkey.places["ReportScreen"]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, "it never opened a report"
            monkey.errands.keep_to([PageId.SESSIONS, PageId.LEAKS][monkey.steps // 40 % 2])
            monkey.step()


def test_nothing_breaks_over_a_log_that_does_not_tell_who_saved_it(monkey, count):
    log, steps = monkey.documents / "poker_now_log.csv", steps_for(count, 10, 300)
    with walk(monkey):
        while monkey.steps < steps or not monkey.places["Who saved this log?"]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, "it was never asked"
            if monkey.steps % 30 == 0 and not QApplication.activeModalWidget():
                begin_import(monkey.window, monkey.window.context, [log])
            monkey.errands.keep_to(PageId.HISTORY)
            monkey.step()


def test_nothing_breaks_in_study(monkey, count):
    with walk(monkey):
        while monkey.steps < steps_for(count, 25):
            monkey.errands.keep_to(PageId.STUDY)
            monkey.step()


def test_nothing_breaks_on_the_path(monkey, count):
    with walk(monkey):
        while monkey.steps < steps_for(count, 30):
            window = monkey.window
            if monkey.steps % 100 == 10 and not window.table:
                window.routes.exam.emit("first-steps")
            monkey.errands.keep_to(PageId.LEARN)
            monkey.step()


def test_nothing_breaks_in_train(monkey, count):
    steps = steps_for(count, 40)
    with walk(monkey):
        while monkey.steps < steps or not monkey.places["TrainScreen"]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, "it never began a round"
            monkey.errands.keep_to([PageId.TRAIN, PageId.DRILLS][monkey.steps // 150 % 2])
            monkey.step()


def test_nothing_breaks_at_a_party(monkey, count):
    people = People(monkey.window.context.profiles)
    people.add("Bob", people.free_face())
    steps = steps_for(count, 25)
    with walk(monkey):
        while monkey.steps < steps or not monkey.reached["hands of a party"]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, "no party ever ended a hand"
            monkey.errands.keep_to(PageId.PARTY)
            monkey.step()


def test_nothing_breaks_in_a_class(monkey, count):
    Satchel(monkey.window.context.profile).collect(WEEK, [results("Ana"), results("Ben", 1)])
    steps = steps_for(count, 60)
    with walk(monkey):
        while monkey.steps < steps:
            monkey.errands.keep_to([PageId.CLASS, PageId.TEACHER][monkey.steps // 40 % 2])
            monkey.step()


def test_nothing_breaks_at_a_home_game(monkey, count):
    steps = steps_for(count, 30)
    pages = [PageId.CLOCK, PageId.WHO_WINS, PageId.PRINTABLES]
    with walk(monkey):
        while monkey.steps < steps:
            window = monkey.window
            if monkey.steps < steps / 5 and window.top is window.lobby:
                window.lobby.open(PageId.CLOCK)  # at random, the form is seldom left whole
                window.lobby.page.start.click()
            monkey.errands.keep_to(pages[len(pages) * monkey.steps // steps])
            monkey.step()


def make_a_deal(window):
    if window.top is window.lobby:
        window.lobby.open(PageId.CLOCK)
        window.lobby.page.start.click()
    if isinstance(window.top, ClockScreen):
        window.top.deal.click()


def choose_days(window):
    if window.top is window.lobby:
        window.lobby.open(PageId.HISTORY)
        dates = window.lobby.page.filters.dates
        dates.activated.emit(dates.count() - 1)


@pytest.mark.parametrize(
    ("page", "open_it", "place"),
    [
        (PageId.CLOCK, make_a_deal, "DealDialog"),
        (PageId.HISTORY, choose_days, "Hands played on these days"),
    ],
    ids=["deal", "days"],
)
def test_nothing_breaks_where_chance_seldom_leads(monkey, tmp_path, count, page, open_it, place):
    import_all(tmp_path, [phh_hand(1, _hero=1)])
    steps = steps_for(count, 5, 100)
    with walk(monkey):
        while monkey.steps < steps or not monkey.places[place]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, f"it never reached {place}"
            if not (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
                open_it(monkey.window)
            monkey.errands.keep_to(page)
            monkey.step()


def test_nothing_breaks_among_profiles(monkey, count):
    """It makes, opens, resets and deletes them, and each one's books must still balance."""
    people = People(monkey.window.context.profiles)
    for name in ("Ann", "Bob", "Cy"):
        people.add(name, people.free_face())
    steps = steps_for(count, 30)
    with walk(monkey):
        while monkey.steps < steps or not monkey.reached["switches"]:
            assert monkey.steps < steps + MOST_STEPS_TO_THE_GOAL, "it never switched"
            monkey.errands.keep_to([PageId.PROFILES, PageId.PLAY][monkey.steps // 40 % 2])
            monkey.step()
