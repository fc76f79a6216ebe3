from dataclasses import replace

import numpy as np
import pytest

from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import EXPERT
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.teach.study import ranges, wording
from feltwise.teach.study.answer import answer
from feltwise.teach.study.locking import with_rule
from feltwise.teach.study.study import BLIND, LockRule, StreetSizes, Study
from feltwise.teach.study.trees import Trees
from tests.support.studies import BUTTON_V_BIG_BLIND, along, no_room_for_flops, nuts_or_air

TREES = Trees()


def ask(study, seat=None):
    return answer(TREES, study, seat)


def cell(cards):
    return HandClass.of(parse_cards(cards))


def locked(study, *rule, adapt=False, **hands):
    found = ask(study)
    return with_rule(study, found.decision, found.chart, LockRule(*rule, **hands), adapt)


def pot_bets_only(*board):
    return replace(nuts_or_air(*board), sizes=(StreetSizes((1.0,), ()),) * 3)


def test_the_charts_are_the_bots_own_and_leave_no_dust():
    study = along(Study.at_a_table(), "r f f")
    found = ask(study)
    played = read(Reader(EXPERT), study.hand).strategy().played
    assert found.decision.charted and np.array_equal(found.decision.strategy.shares, played)
    opener = ask(study, 2).chart.by_cell
    assert opener[cell("AsAh")].weight == pytest.approx(1) and cell("7s2h") not in opener


@pytest.mark.parametrize(("board", "bet"), [("Ks7d2c", 1), ("Ks7d2c9h", 2), ("Ks7d2c9h3s", 2)])
def test_a_fixed_limit_has_its_own_bets_up_to_the_cap(board, bet):
    study = Study.from_a_board(LIMIT_HOLDEM, parse_cards(board), 900, 9_000, ("QQ", "77, 65o"))
    capped = along(study, "r r r r")
    assert [move.to for move in capped.line[-4:]] == [n * bet * BLIND for n in (1, 2, 3, 4)]
    assert [move.move.aggressive for move in ask(capped).chart.moves] == [False, False]


def test_a_limp_has_the_range_that_people_limp_with_and_says_so():
    found = ask(along(Study.at_a_table(), "c"), 2)
    assert "never takes this line" in found.warning and 50 < found.chart.whole.combos < 1_300


def test_a_rare_bet_in_a_crowd_is_not_taken_for_the_nuts_alone():
    line = "c =2 f c c f c 5d2hJh =4.5 c c c 2c c c c c Jc =13.5"
    found = ask(along(Study.at_a_table(), line))
    assert found.chart.by_kind[Made.FULL_HOUSE].shares[0] < 0.25  # folded
    assert found.chart.by_kind[Made.QUADS].shares[0] < 0.01


def test_prizes_tighten_a_call_on_the_bubble():
    def calls(prizes):
        table = Study.at_a_table(HOLDEM, [1_000, 1_000, 200, 3_000], prizes=prizes)
        return ask(along(table, "f f =all-in"))

    chips, money = calls(()), calls((50, 30, 20))
    assert money.chart.whole.shares[1] < 0.7 * chips.chart.whole.shares[1]
    assert "ICM" in money.briefly and "ICM" not in chips.briefly


def test_a_river_is_solved_as_theory_has_it_for_either_player():
    study = along(pot_bets_only(), "c")
    bettor, caller = ask(study).chart, ask(study, 0).chart
    assert bettor.by_cell[cell("7s7h")].shares[1] == pytest.approx(1, abs=0.02)
    assert bettor.by_cell[cell("6s5h")].shares[1] == pytest.approx(0.25, abs=0.04)
    assert bettor.whole.value + caller.whole.value == pytest.approx(10 * BLIND, rel=0.01)
    facing = ask(along(study, "r"))
    assert facing.chart.whole.shares == pytest.approx((0.5, 0.5), abs=0.05)
    assert facing.assumes[0].startswith("Solved") and "No rake is taken." in facing.assumes


@pytest.mark.parametrize("line", ["f f f r f", f"{BUTTON_V_BIG_BLIND} Ks7d2c c r"])
def test_the_estimated_values_of_two_players_add_up_to_the_pot(line):
    study = along(Study.at_a_table(), line)
    acting, waiting = ask(study).chart, ask(study, 5).chart
    assert acting.whole.value + waiting.whole.value == pytest.approx(study.hand.pot, rel=0.04)
    assert waiting.by_cell[cell("KhKc")].value > 3 * waiting.by_cell[cell("9s8s")].value / 2


def test_a_player_who_always_folds_is_bluffed_every_time_and_the_gain_is_told():
    study = locked(along(pot_bets_only(), "c r"), (0,), 1.0)
    assert ask(study).chart.whole.shares == (1, 0)
    found = ask(study.go(study.at - 1))
    assert found.chart.whole.shares[1] == pytest.approx(1, abs=0.02)
    # The whole pot, where sound play has half of it.
    assert found.exploit.startswith("Exploiting it, IP gains")
    gain = found.decision.tree.best.value(1) - found.unlocked.best.value(1)
    assert gain == pytest.approx(5 * BLIND, rel=0.03)


def test_a_lock_by_kind_leaves_the_other_hands_as_they_were_or_free():
    study = along(pot_bets_only(), "c")
    rule = {"kind": wording.kind_key(Made.SET)}
    kept, free = (ask(locked(study, (1,), 0.0, adapt=each, **rule)).chart for each in (0, 1))
    assert kept.by_cell[cell("7s7h")].shares == free.by_cell[cell("7s7h")].shares == (1, 0)
    assert kept.by_cell[cell("6s5h")].shares[1] == pytest.approx(0.25, abs=0.04)
    assert free.by_cell[cell("6s5h")].shares[1] < 0.03


def test_an_opener_locked_to_raise_everything_is_played_back_at():
    table = Study.at_a_table(HOLDEM, [40 * BLIND] * 2)
    raises = len(ask(table).chart.moves) - 1
    sound, exploit = (ask(along(each, "r")) for each in (table, locked(table, (raises,), 1.0)))
    assert exploit.chart.whole.shares[0] < sound.chart.whole.shares[0] - 0.03
    assert exploit.exploit.startswith("By adjusting here, Big blind gains")


def test_walking_in_a_street_solves_nothing_again_and_a_hero_s_stray_hand_has_values():
    study = along(Study.at_a_table(), f"{BUTTON_V_BIG_BLIND} Ks7d2c")
    study = replace(study, hero=5, hole=parse_cards("8s2h"))
    first, second = ask(study), ask(along(study, "c"))
    assert first.decision.tree is second.decision.tree is ask(along(study, "c r")).decision.tree
    assert second.chart.by_cell[cell("8s2h")].weight < 0.01
    assert cell("8s3h") not in second.chart.by_cell
    typed = ranges.as_typed(first.decision.opening[5], study.hand)
    assert typed.startswith("22+, A2s+") and "82o" not in typed


def test_typed_ranges_hold_on_any_flop():
    study = along(Study.at_a_table(), f"{BUTTON_V_BIG_BLIND} Ks7d2c").with_ranges({1: "AA"})
    assert set(ask(study.with_cards(6, parse_cards("9s8s3d"))).chart.by_cell) == {cell("AsAh")}
    with pytest.raises(Refused, match="no hand"):
        ask(study.with_cards(6, parse_cards("AsAdAc")))


def test_a_tree_that_will_not_fit_keeps_its_estimate_and_says_what_to_trim(monkeypatch):
    no_room_for_flops(monkeypatch)
    study = Study.from_a_board(HOLDEM, parse_cards("Ks7d2c"), 500, 9_000, ["30%", "30%"])
    tree = ask(study).decision.tree
    assert not list(tree.sharpen(None)) and "Trim it" in tree.refusal and tree.settled
    assert ask(study).assumes[0].startswith("Estimated")


def test_a_turn_sharpens_and_refines_from_where_it_was():
    tree = ask(pot_bets_only("Ks7d2c9h")).decision.tree
    assert not tree.solved
    *_rougher, first = tree.sharpen(None)
    assert tree.settled and first.exploitability <= 0.005
    tree.refine()
    assert all(later.iterations > first.iterations for later in tree.sharpen(None))


@pytest.mark.parametrize(
    ("variant", "ante", "has_grid"),
    [(OMAHA, 0, False), (SHORT_DECK, 100, True), (PINEAPPLE, 0, True)],
)
def test_every_game_is_walked_to_the_river(variant, ante, has_grid):
    table = Study.at_a_table(variant, [100 * BLIND] * 2, ante)
    found = ask(along(table, "r c KsTd7c c c 9h c c As c"))
    assert found.chart.has_grid == has_grid and sum(found.chart.whole.shares) == pytest.approx(1)
    assert found.assumes[0].startswith("Solved" if has_grid else "Estimated")


def test_a_crowd_is_estimated_until_two_are_left():
    table = Study.at_a_table(HOLDEM, [100 * BLIND] * 3)
    study = along(table, "r c c KsTd7c c c c 9h c c c As r")
    assert ask(study).assumes[0].startswith("Estimated")
    assert ask(along(study, "f")).assumes[0].startswith("Solved")
