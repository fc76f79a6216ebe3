from collections import Counter
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from feltwise.bots.arena import match as terms
from feltwise.bots.arena.baselines import AlwaysCall
from feltwise.bots.arena.entrant import BotFailed, Entrant
from feltwise.bots.arena.match import Match
from feltwise.bots.arena.names import BASELINES, named
from feltwise.bots.arena.results import play_match
from feltwise.bots.policy import do_least
from feltwise.game.intervals import rate, student_t
from feltwise.game.options import GAMES
from feltwise.rules.actions import Fold, Raise
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.variants import VARIANTS
from tests.support.hands import DEEP, play
from tests.support.strategies import turn_of


class Folder:
    def act(self, turn):
        return do_least(turn.view)


def played(*bots, jobs=0, **terms):
    entrants = [named(bot) if isinstance(bot, str) else Entrant(bot.__name__, bot) for bot in bots]
    return play_match(Match(tuple(entrants), **terms), jobs)


def means(results):
    return [score.bb_per_100.mean for score in results.scores]


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_scores_exactly_nothing_against_itself(game):
    seats = {"heads-up": 2, "sit-and-go": 6}.get(game, 3)
    for score in played(*["random"] * seats, game=game, hands=30).scores:
        assert score.bb_per_100 == (0, 0)
        assert score.roi == ((0, 0) if game == "sit-and-go" else None)


@pytest.mark.parametrize("game", VARIANTS)
def test_every_baseline_plays_legally_and_the_results_sum_to_nothing(game):
    results = played(
        *(name for name in BASELINES if "lbr" not in name and name != "student"),
        game=game,
        hands=60,
        depth=40,
    )
    assert sum(means(results)) == approx(0, abs=1e-9)
    assert any(means(results))


def test_a_bot_that_always_folds_loses_its_blinds():
    heads_up = played("always-raise", Folder, hands=20)
    assert [score.bb_per_100 for score in heads_up.scores] == [(75, 0), (-75, 0)]
    raiser, folder = (score.habits for score in heads_up.scores)
    assert (raiser.hands, raiser.choices, raiser.pfr, folder.vpip) == (20, 10, 1, 0)
    six = played("always-raise", *[Folder] * 5, hands=20)
    assert six.hands == 24
    assert means(six) == [125] + [-25] * 5


def test_the_baselines_have_the_habits_of_their_names():
    names = ["always-call", "always-raise", "always-shove", "tight-passive", "overbet"]
    caller, raiser, shover, rock, overbet = (
        played(name, "always-call", hands=200).scores[0].habits for name in names
    )
    assert (caller.vpip, caller.pfr, caller.bets) == (0.5, 0, 0)
    assert (raiser.pfr, raiser.calls, shover.pfr, shover.bets) == (1, 0, 1, 0)
    assert raiser.bets == 3 * 200
    assert 0.05 < rock.vpip < 0.15 and rock.pfr == rock.bets == 0  # it pays only as small blind
    assert overbet.pfr == 0.5 and overbet.bets > 2 * 200


@pytest.mark.parametrize(
    ("actions", "hole", "move"),
    [
        ("", "AsAd", Raise(1, DEEP)),
        ("", "7s2d", Raise(1, 200)),
        ("call, raise 500", "7s2d", Fold(1)),
    ],
)
def test_bait_and_shove_risks_its_stack_only_with_a_good_hand(actions, hole, move):
    hand = play([DEEP] * 2, actions, f"KcKh {hole}")
    assert named("bait-and-shove").make().act(turn_of(hand)) == move


def test_all_ins_are_scored_by_equity():
    """The best fifth of hands has about 64% against any two cards. Dealt, it would win or lose."""
    results = played("tight-passive", "always-shove", hands=600, depth=50)
    assert results.scores[0].bb_per_100.mean == approx(100 * (0.2 * 14 - 0.8 * 0.75), abs=80)
    assert max(map(abs, results.ledger.won[0])) < 45 * 10**6


def test_a_better_bot_is_found_out():
    mean, ci95 = played("tight-passive", "always-shove", hands=300).scores[0].bb_per_100
    assert mean > ci95 > 0


def test_the_seed_decides_and_the_number_of_processes_does_not(monkeypatch):
    monkeypatch.setattr(terms, "BLOCK", 7)
    here, spread, other = (
        played("random", "overbet", "tight-passive", hands=60, seed=seed, jobs=jobs).scores
        for seed, jobs in ((1, 0), (1, 3), (2, 0))
    )
    assert here == spread != other


def test_each_bot_holds_every_hand_but_no_object_meets_a_deal_twice(monkeypatch):
    monkeypatch.setattr(terms, "BLOCK", 6)
    spies = []

    class Spy(AlwaysCall):
        def __init__(self):
            self.seen = []
            spies.append(self)

        def act(self, turn):
            assert turn.view.hand.deck is None
            return super().act(turn)

        def watch(self, view, players):
            assert players[view.seat] == "Player 1"
            hidden = set(view.hand.setup.seats) - {view.seat, *view.hand.shown}
            assert all(view.hand.holes[seat] == (UNKNOWN, UNKNOWN) for seat in hidden)
            self.seen.append((view.hand.board, view.seat))

    played(Spy, "always-call", "always-call", hands=36)
    assert len(spies) == 6
    for spy in spies:
        boards, seats = zip(*spy.seen, strict=True)
        assert len(set(boards)) == 6
        assert Counter(seats) == {0: 2, 1: 2, 2: 2}
    everything = {each for spy in spies for each in spy.seen}
    assert (len(everything), len({board for board, _ in everything})) == (36, 12)


def test_a_bot_may_be_handed_its_one_opponent():
    met = []

    class Student(Folder):
        def meet_opponent(self, opponent):
            met.append(type(opponent))

    played("always-call", Student, hands=4)
    assert met == [AlwaysCall] * 2
    with pytest.raises(BotFailed, match=r"Student could not be started: .* only heads-up"):
        played(Student, "random", "random")


def test_a_sit_and_go_pays_its_prizes_as_the_blinds_rise():
    prizes, blinds = set(), set()

    class Waiter(Folder):
        def act(self, turn):
            prizes.add(turn.prizes)
            blinds.add(turn.view.hand.setup.min_bet)
            return super().act(turn)

    results = played(Waiter, *["always-shove"] * 5, game="sit-and-go", hands=1_300)
    assert results.tournaments == 18
    assert prizes == {(390, 210)} and {20, 30, 50} <= blinds
    rois = [score.roi.mean for score in results.scores]
    assert rois[0] == approx(1.1)  # the others knock each other out, and it folds into second
    assert sum(rois) == approx(0)


def test_intervals_cover_a_known_result(count):
    """A bot that never looks at its cards, and folds at the toss of a coin, loses only blinds."""

    class Coin(AlwaysCall):
        def act(self, turn):
            folds = turn.view.hand.legal and turn.luck.random() < 0.5
            return do_least(turn.view) if folds else super().act(turn)

    # As small blind it folds at once (1/2), or calls and then folds to the shove (1/4).
    known = -100 * (0.5 * 0.5 + 0.25 * 1 + 0.5 * 1) / 2
    matches = (
        played(Coin, "always-shove", hands=60, depth=3, seed=n) for n in range(count(30, 600))
    )
    estimates = [results.scores[0].bb_per_100 for results in matches]
    assert fmean(abs(mean - known) <= ci95 for mean, ci95 in estimates) >= count(0.85, 0.93)
    assert fmean(abs(mean - known) <= ci95 / 4 for mean, ci95 in estimates) < 0.6


@pytest.mark.parametrize("samples", [2, 5, 40])
def test_intervals_cover_nineteen_times_in_twenty(samples):
    luck = Random(samples)
    draws = ([round(luck.gauss(300, 1_000)) for _ in range(samples)] for _ in range(4_000))
    estimates = [rate(amounts, [3] * samples, 2) for amounts in draws]
    assert sum(abs(mean - 200) <= ci95 for mean, ci95 in estimates) == approx(3_800, abs=45)


def test_students_t_agrees_with_the_printed_table():
    table = {7: 2.365, 10: 2.228, 30: 2.042, 1_000: 1.962}
    assert {freedom: student_t(freedom) for freedom in table} == approx(table, abs=0.002)
