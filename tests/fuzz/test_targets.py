"""A seeded pass of the fuzzer's targets and mutations, which needs no atheris."""

from random import Random

import pytest

from tests.fuzz.mutations import mutated
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_mutated_input_is_read_soundly_or_refused_with_a_cause(name, tmp_path, count):
    target, random = TARGETS[name], Random(8)
    seeds, accepted = target.seeds(tmp_path, count(40, 500)), 0
    for _ in range(cases := count(150, 10_000)):
        content = mutated(random.choice(seeds), random, seeds)
        try:
            accepted += target.check(content, tmp_path)
        except Exception as fault:
            fault.add_note(f"The input: {content!r}")
            raise
    assert cases / 10 < accepted < cases * 9 / 10
