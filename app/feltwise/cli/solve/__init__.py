"""`feltwise solve`: two ranges on a flop, a turn or a river."""

import argparse
import json
import sys
import time

from feltwise.base.language import _
from feltwise.cli.progress import progress_bar
from feltwise.cli.solve.question import USUAL_BETS, USUAL_RAISES, Question
from feltwise.cli.solve.report import as_json, as_text
from feltwise.cli.terminal import add_json
from feltwise.odds.tables import evaluator
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.solver.solve import USUAL_TARGET, Solving
from feltwise.words.numbers import percent

_SOLVED = [key for key, variant in VARIANTS.items() if not variant.must_use]


def _game(typed: str) -> str:
    if (key := typed.lower()) in VARIANTS and key not in _SOLVED:
        cause = _("{game} has too many hands to solve one by one. Study gives an estimate.")
        raise argparse.ArgumentTypeError(cause.format(game=VARIANTS[key].name))
    return key


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "first",
        metavar="FIRST_RANGE",
        help=_("out of position, such as 'QQ+, AKs, KQo:0.5' or 15%%"),
    )
    parser.add_argument("second", metavar="SECOND_RANGE", help=_("in position"))
    parser.add_argument("--game", type=_game, choices=_SOLVED, default=HOLDEM.key)
    parser.add_argument("--board", metavar="CARDS", required=True, help=_("three to five cards"))
    parser.add_argument("--pot", metavar="N", required=True, help=_("in chips or in big blinds"))
    parser.add_argument("--stack", metavar="N", required=True, help=_("what each has left to bet"))
    parser.add_argument(
        "--bets",
        metavar="SIZES",
        help=_("on every street, in percent of the pot, or allin ({usual})").format(
            usual=USUAL_BETS
        ),
    )
    parser.add_argument(
        "--raises",
        metavar="SIZES",
        default=USUAL_RAISES,
        help=_("in percent of the pot after calling, or allin, or none ({usual})").format(
            usual=USUAL_RAISES
        ),
    )
    parser.add_argument(
        "--within",
        metavar="PERCENT",
        default=f"{100 * USUAL_TARGET:g}",
        help=_("the exploitability to reach, in percent of the pot ({usual})").format(
            usual="%(default)s"
        ),
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    question = Question.of(options)
    evaluator(question.spot.variant)  # building the tables is start-up, and no part of `seconds`
    started = time.perf_counter()
    with progress_bar() as progress:
        *_rough, answer = Solving(question.spot).sharpen(question.target, progress=progress)
    seconds = time.perf_counter() - started
    if (error := answer.exploitability or 0) > question.target:
        print(
            _("feltwise: The error stopped falling at {error}.").format(error=percent(error, 3)),
            file=sys.stderr,
        )
    if options.json:
        print(json.dumps(as_json(question, answer, seconds)))
    else:
        print(*as_text(question, answer, seconds), sep="\n")
    return 0
