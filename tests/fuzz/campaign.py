"""One target under atheris, in a process of its own. Arguments: the target, a folder, and flags."""

import sys
import time
import traceback
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(
    include=["feltwise"], exclude=["feltwise.odds.kernels", "feltwise.solver.kernels"]
):
    from tests.fuzz.mutations import mutated
    from tests.fuzz.seeds import public_seeds
    from tests.fuzz.targets import TARGETS

_SLOW_SECONDS = 2  # of CPU time, for code that atheris slows several times over


def fuzz(name, folder, scratch, flags):
    """A fault is kept, once for each place that it comes from, and the run goes on."""
    target = TARGETS[name]
    seeds = target.seeds(scratch, odd_hands=500) + public_seeds(name)
    (scratch / "seeds").mkdir()
    for number, seed in enumerate(seeds):
        (scratch / "seeds" / str(number)).write_bytes(seed)

    def try_one(content):
        started = time.process_time()
        try:
            target.check(content, scratch)
            assert time.process_time() - started < _SLOW_SECONDS, "too slow"
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            kept = folder / "faults" / kind
            if not kept.exists() or len(content) < kept.stat().st_size:
                kept.write_bytes(content)
                kept.with_suffix(".log").write_text(traceback.format_exc(), errors="replace")

    def mutate(content, most, seed):
        random = Random(seed)
        if random.random() < 0.2:
            return atheris.Mutate(content, most)
        start = random.choice(seeds) if random.random() < 0.3 else content
        return mutated(start, random, seeds)[:most]

    corpora = [str(folder / "corpus"), str(scratch / "seeds")]
    atheris.Setup([name, *flags, *corpora], try_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    name, folder, scratch, *flags = sys.argv[1:]
    fuzz(name, Path(folder), Path(scratch), flags)
