from dataclasses import replace
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.home.chip_box import USUAL_BOX, stack_from, worth
from feltwise.game.home.game import Breaks, HomeGame
from feltwise.game.home.proposal import last_level, propose
from feltwise.game.structure import Level, Structure
from feltwise.odds.icm import deal, icm
from feltwise.rules.errors import InvalidSetup

STRUCTURE = Structure(stack=5_000, levels=(Level(50), Level(100), Level(200)), seconds=1_200)
GAME = HomeGame(structure=STRUCTURE, entrants=8, buy_in=20, breaks=Breaks(3_600, 600))
BOXES = [USUAL_BOX, {1: 150, 5: 150, 25: 100, 100: 100}, {7: 300, 35: 300, 70: 300}, {}]


@pytest.mark.parametrize("every", [0, 600, 2_400, 3_600])
@pytest.mark.parametrize("seconds", [300, 1_800])
def test_the_stages_are_those_of_a_timetable_written_out(every, seconds):
    game, begins = replace(GAME, breaks=Breaks(every, seconds)).resumed(0), 0
    for level in range(1, 12):
        rests = every and not level % max(1, every // 1_200)
        for on_break, length in [(False, 1_200), (True, seconds)][: 1 + bool(rests)]:
            for now in (begins, begins + length - 0.01):
                assert game.stage(now) == (level, on_break, begins, begins + length)
            if every:
                assert game.stage(begins + game.next_break(begins)).on_break
                assert game.next_break(begins) > 0
            begins += length


def test_time_counts_only_while_it_runs_and_never_runs_backward():
    game = GAME.resumed(1_000).paused(1_500).resumed(9_000)
    assert (game.elapsed(9_100), game.elapsed(5)) == (600, 500)
    assert game.caught_up(9_000 + 5 * 3_600).elapsed(9_000 + 5 * 3_600) == 500 + 5 * 3_600
    overnight = game.caught_up(60_000)
    assert (overnight.running, overnight.elapsed(70_000)) == (False, 500)


def test_a_minute_more_or_less_stays_in_the_level():
    assert GAME.skipped(0).lengthened(60, 0).elapsed(0) == 1_200
    assert GAME.lengthened(-9_999, 0).stage(0).level == 1
    assert GAME.turned_back(0) == GAME == GAME.skipped(0).turned_back(0)


def test_rebuys_add_chips_and_prizes_but_no_places():
    game = replace(GAME, rebuys=2, out=4)
    assert (game.prizes, game.average_stack) == ((100, 60, 40), 12_500)


@pytest.mark.parametrize("box", BOXES)
def test_a_proposal_can_be_paid_with_the_box_and_ends_on_time(box):
    for players, hours, rebuys in product((2, 6, 9, 18), (1, 2.5, 4, 8), (0, 3_600)):
        structure = propose(players, hours * 3_600, box, GAME.breaks, bool(rebuys))
        smalls = [level.big_blind // 2 for level in structure.levels]
        assert all(low < high <= 2.5 * low for low, high in pairwise(smalls))
        if box:
            each = stack_from(box, players, structure.stack)
            assert not any(small % min(each) for small in smalls)
        game = replace(GAME, structure=structure, entrants=players, rebuy_seconds=rebuys)
        ends = game.start_of(last_level(game)) + structure.seconds
        assert abs(ends - hours * 3_600) <= structure.seconds + GAME.breaks.seconds


def test_too_few_chips_are_refused():
    with pytest.raises(InvalidSetup, match="no stacks for 200 players"):
        propose(200, 3_600, USUAL_BOX, Breaks(), rebuys=False)


@given(
    st.dictionaries(st.sampled_from([1, 5, 10, 25, 100]), st.integers(0, 24), max_size=3),
    st.integers(2, 4),
    st.integers(1, 60).map(lambda fives: 5 * fives),
)
def test_a_stack_is_found_whenever_there_is_one(box, players, stack):
    ways = product(*(range(count // players + 1) for count in box.values()))
    possible = any(worth(dict(zip(box, way, strict=True))) == stack for way in ways)
    each = stack_from(box, players, stack)
    assert (each is not None) == possible
    if each:
        assert worth(each) == stack and all(each[v] * players <= box[v] for v in each)


@given(st.lists(st.integers(1, 50_000), min_size=2, max_size=6))
def test_a_deal_pays_out_every_cent(stacks):
    prizes = [10_000, 6_000, 4_000][: len(stacks)]
    amounts = deal(stacks, prizes)
    assert sum(amounts) == sum(prizes)
    assert amounts == pytest.approx(icm(stacks, prizes), abs=1)
