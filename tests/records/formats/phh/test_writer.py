import re
import warnings
from collections import Counter
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from feltwise.game.options import ANTES_ONLY, TWO_BLINDS
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import hand_row, read_hand
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.writer import phh_text
from feltwise.rules import events as ev
from feltwise.rules.actions import Call, Fold
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.positions import positions
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, PINEAPPLE
from tests.support.sittings import begin, calling, hands_of, played_out, store_hands

TABLES = [
    {"game": "holdem", "depth": 20},
    {"game": "holdem", "seats": 9, "ante": True, "odd_chip": "one-each"},
    {"game": "omaha", "depth": 20},
    {"game": "omaha", "seats": 2, "ante": True},
    {"game": "pineapple", "depth": 20},
    {"game": "pineapple", "seats": 2},
    {"game": "short-deck", "depth": 20},
    {"game": "short-deck", "seats": 2},
    {"game": "short-deck", "seats": 2, "forced_bets": ANTES_ONLY},
    {"game": "short-deck", "forced_bets": ANTES_ONLY, "depth": 20},
    {"game": "short-deck", "forced_bets": TWO_BLINDS, "odd_chip": "one-each"},
    {"game": "heads-up"},
    {"game": "heads-up", "match": True},
    *[{"game": "sit-and-go", "ante": True, "schedule": "hyper"}] * 4,
]


@pytest.fixture(scope="module")
def exported(tmp_path_factory, count):
    folder = tmp_path_factory.mktemp("room")
    sittings = [
        sitting
        for seed, choices in enumerate(TABLES * count(1, 15))
        for sitting in hands_of(begin(seed=seed, **choices), 20)
    ]
    store_hands(folder, sittings)
    assert export_hands(folder, folder / "all.phhs").hands == len(sittings)
    return sittings, folder / "all.phhs"


def stored(sitting):
    return read_hand(hand_row(sitting, False, 0) | {"id": 1})


def written(setup, *actions):
    steps = start_by_steps(setup, HOLDEM.deck)
    for action in actions:
        steps += play_by_steps(steps[-1], action)
    like = stored(played_out(begin(seats=len(setup.stacks))))
    return steps[-1], phh_text(replace(like, hand=steps[-1], deck=HOLDEM.deck), 1)


def by_pokerkit(history):
    """The final stacks, and how many bets or folds its loader had to make up."""
    with warnings.catch_warnings(action="ignore"):
        *_, state = history
    assert not state.status
    wagers = ("Folding", "CheckingOrCalling", "CompletionBettingOrRaisingTo")
    made = sum(type(operation).__name__ in wagers for operation in state.operations)
    given = sum(line.split()[1] in ("f", "cc", "cbr") for line in history.actions)
    return tuple(state.stacks), made - given


def pokerkit_differs(hand):
    """Its known differences in the rules, by name."""
    awards = [event for event in hand.events if isinstance(event, ev.Awarded)]
    splits = [award for award in awards if len(award.shares) > 1]
    if hand.setup.variant is PINEAPPLE:
        return "no Pineapple"
    if hand.setup.blinds_short_by:
        return "a short blind"
    if hand.setup.variant.pot_limit and hand.setup.dead_small_blind:
        return "a dead small blind in the pot limit"
    if splits and len(awards) > 1:
        return "merged side pots"
    one_each = hand.setup.odd_chip is OddChip.ONE_EACH
    if one_each and any(award.pot.chips % len(award.shares) > 1 for award in splits):
        return "the house rule for odd chips"
    return None


def test_replay_reads_every_hand_as_it_was_played(exported):
    sittings, path = exported
    for sitting, record in zip(sittings, HandFiles([path]), strict=True):
        hand, read = sitting.hand, record.hand
        assert read.over
        assert replace(read.setup, posts=()) == hand.setup
        assert record.players == tuple(player.name for player in sitting.game.table.seated)
        for fact in ("stacks", "holes", "board", "shown", "mucked"):
            assert getattr(read, fact) == getattr(hand, fact)


def test_pokerstars_text_gives_the_same_hands_but_for_pineapple(exported):
    _, path = exported
    export_hands(path.parent, text := path.with_name("all.txt"), "pokerstars")
    kept = [record for record in HandFiles([path]) if record.hand.setup.variant is not PINEAPPLE]
    for ours, theirs in zip(kept, HandFiles([text]), strict=True):
        for fact in ("players", "stacks", "identity", "hero", "chairs", "played_at"):
            assert getattr(theirs, fact) == getattr(ours, fact)
        assert positions(theirs.hand.setup) == positions(ours.hand.setup)


def test_an_export_with_none_of_our_private_facts_has_the_same_identities(exported):
    _, path = exported
    bare = re.sub(r"(?m)^(_identity|_hero|venue|table) = .*\n", "", path.read_text("utf-8"))
    (older := path.with_name("older.phhs")).write_text(bare, "utf-8")
    assert [hand.identity for hand in HandFiles([older])] == [
        hand.identity for hand in HandFiles([path])
    ]


def test_the_hands_include_the_awkward_ones(exported):
    hands = [sitting.hand for sitting in exported[0]]
    assert any(hand.setup.dead_button for hand in hands)
    assert any(
        ev.Forced.BIG_BLIND in h.setup.blind_seats.values() and len(h.setup.blind_seats) == 1
        for h in hands
    )
    assert any(hand.mucked for hand in hands)
    assert any(isinstance(hand.events[-1], ev.Shown) for hand in hands)


def test_pokerkit_reaches_the_same_stacks_with_no_repairs(exported):
    sittings, path = exported
    with path.open("rb") as file:
        histories = list(HandHistory.load_all(file))
    tally = Counter()
    for sitting, history in zip(sittings, histories, strict=True):
        tally[difference := pokerkit_differs(sitting.hand)] += 1
        if not difference:
            assert by_pokerkit(history) == (sitting.hand.stacks, 0), history.dumps()
    print(tally)
    assert tally[None] > len(sittings) * 3 / 4


def test_the_idle_check_is_written_for_pokerkit(tmp_path):
    setup = Setup(variant=HOLDEM, stacks=(500, 500, 10), min_bet=10, blinds=(5, 10, 0))
    hand, text = written(setup, Call(2), Fold(0))
    [history] = HandHistory.loads_all(text)
    assert history.actions[3:6] == ["p3 cc", "p1 f", "p2 cc"]
    assert by_pokerkit(history) == (hand.stacks, 0)
    (tmp_path / "idle.phhs").write_text(text)
    assert [record.hand.stacks for record in HandFiles([tmp_path / "idle.phhs"])] == [hand.stacks]


def test_a_returning_players_blinds_are_written(tmp_path):
    late = {"posts": (0, 0, 10, 0), "dead_blinds": (0, 0, 5, 0)}
    setup = Setup(variant=HOLDEM, stacks=(500,) * 4, min_bet=10, blinds=(5, 10, 0, 0), **late)
    _, text = written(setup, Fold(2), Fold(3), Fold(0))
    (tmp_path / "late.phhs").write_text(text)
    [record] = HandFiles([tmp_path / "late.phhs"])
    assert record.hand.stacks == (495, 520, 485, 500)


@pytest.mark.parametrize(
    "name",
    ['"O\'Neil" \\', "a\nb\tc", "'''", "[1] # = x", "李 🂡 Zoë", "\x00\x7f\x1b", "'); DROP--"],
)
def test_a_name_is_only_ever_a_name(name, tmp_path):
    sitting = played_out(begin(name=name), calling)
    store_hands(tmp_path, [sitting])
    export_hands(tmp_path, path := tmp_path / "hands.phhs")
    [record], [history] = HandFiles([path]), HandHistory.loads_all(path.read_text("utf-8"))
    assert record.players[sitting.seat] == history.players[sitting.seat] == name
