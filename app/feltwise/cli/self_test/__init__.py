"""`feltwise self-test`: whether this copy works, tried in a throw-away profile."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=run)


def run(_options: argparse.Namespace) -> int:
    if "QT_QPA_PLATFORM" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        # That platform warns at every dialog that it has no window manager to tell.
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")

    from feltwise.cli.self_test.runner import outcomes
    from feltwise.profile import Profile

    failed = 0
    with TemporaryDirectory(prefix="feltwise-") as folder:
        for outcome in outcomes(Profile(Path(folder, "data"))):
            failed += not outcome.passed
            verdict = "ok" if outcome.passed else "FAILED"
            print(f"{verdict:7}{outcome.name}: {outcome.detail}", flush=True)
    print(f"The self-test failed {failed} of its checks." if failed else "The self-test passed.")
    return 1 if failed else 0
