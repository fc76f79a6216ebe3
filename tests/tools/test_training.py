"""The trainer's arithmetic and its checkpoints. Only the long run solves any flops."""

import numpy as np
import pytest

from feltwise.rules.variants import HOLDEM, SHORT_DECK
from feltwise.solver.flop_values import MOST_LEAD, FlopPot, flop_values
from feltwise.solver.starting_classes import starting_classes
from tools import train_bots
from tools.training.fitting import PotSamples, no_values
from tools.training.flops import PotSample, play_table


def lessons_from(values, count, luck, noise):
    """Worked out from the kernel's rows, as the kernel does."""
    for _ in range(count):
        crowd, position, raised = luck.random() < 0.3, luck.choice([-1, 1]), luck.integers(-1, 2)
        pot, lead = FlopPot(crowd, position, raised, 40 ** luck.random()), luck.uniform(-1, 1)
        lead, held = lead * MOST_LEAD, np.ones(values.by_class.shape[1])
        shares = np.linspace(0.8, 0.3, len(held)) + luck.normal(0, 0.04, len(held))
        base, slope, (curve, level, tilt, *_) = values.rows(pot)
        gained = base + lead * level + shares * (slope + lead * tilt + curve * shares)
        yield PotSample(pot, held, shares, lead, gained + luck.normal(0, noise, len(held)))


def test_the_fit_finds_the_values_behind_noisy_lessons():
    values, frequency = flop_values(SHORT_DECK), starting_classes(SHORT_DECK).frequency
    luck = np.random.default_rng(3)
    noisy = PotSamples([*lessons_from(values, 400, luck, 0.05)], frequency)
    clean = PotSamples([*lessons_from(values, 50, luck, 0)], frequency)
    assert clean.error(values) < 1e-5
    assert clean.error(noisy.fitted(1)) < 0.015 < 0.05 < clean.error(no_values(len(frequency)))


def test_a_stopped_run_plays_no_table_twice(tmp_path, monkeypatch):
    played = []

    def play(variant, values, seed):
        played.append(seed)
        if len(played) == 2:
            raise KeyboardInterrupt
        return [seed]

    monkeypatch.setattr(train_bots, "play_table", play)
    with pytest.raises(KeyboardInterrupt):
        [train_bots.samples_of("holdem", None, tmp_path, seed) for seed in "abc"]
    found = [train_bots.samples_of("holdem", None, tmp_path, seed) for seed in "abc"]
    assert (found, played) == ([["a"], ["b"], ["c"]], ["a", "b", "b", "c"])


def test_a_seed_repeats_and_the_shipped_values_foretell_new_pots(count):
    if not (tables := count(0, 3)):
        pytest.skip("solves flops for half a minute; run with --long")
    values, frequency = flop_values(HOLDEM), starting_classes(HOLDEM).frequency
    played = [play_table(HOLDEM, values, f"test {table}") for table in range(tables)]
    for one, other in zip(played[0], play_table(HOLDEM, values, "test 0"), strict=True):
        assert np.array_equal(one.gained, other.gained)
    error = PotSamples([lesson for table in played for lesson in table], frequency).error
    assert error(values) < 0.6 * error(no_values(len(frequency)))
