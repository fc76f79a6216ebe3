"""`feltwise equity`: each player's share of the pot."""

import argparse
import json
import time
from collections.abc import Iterator

from feltwise.base.language import _, pgettext
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_json
from feltwise.cli.versus import opponents
from feltwise.odds.checks import RIVER
from feltwise.odds.equity import DEFAULT_TRIALS, Equity, equity
from feltwise.odds.range_text import parse_player
from feltwise.odds.tables import evaluator
from feltwise.rules.cards import parse_cards
from feltwise.rules.chips import parse_chips
from feltwise.rules.errors import InvalidCard
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.words.numbers import percent, plural

_WIDEST_NAME = 40


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        metavar="HAND_OR_RANGE",
        nargs="+",
        help=_("one for each player: AhKh, random, or a range such as 'QQ+, AKs, KQo:0.5' or 15%%"),
    )
    parser.add_argument("--game", type=str.lower, choices=VARIANTS, default=HOLDEM.key)
    parser.add_argument("--board", metavar="CARDS", default="", help=_("up to five cards"))
    parser.add_argument("--dead", metavar="CARDS", default="", help=_("cards that cannot come"))
    parser.add_argument(
        "--trials", metavar="N", help=_("deals to sample when there are too many to count (2m)")
    )
    parser.add_argument("--seed", metavar="N", type=int, default=0, help=_("chooses the sample"))
    add_json(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    variant = VARIANTS[options.game]
    texts = opponents(options.players)
    players = [parse_player(text, variant) for text in texts]
    if any(isinstance(player, tuple) and len(player) == 1 for player in players):
        raise InvalidCard(_("A hand is one argument: write AhKh, or put 'Ah Kh' in quotes."))
    board, dead = parse_cards(options.board), parse_cards(options.dead)
    trials = DEFAULT_TRIALS if options.trials is None else parse_chips(options.trials)
    evaluator(variant)  # building the tables is start-up, and no part of `seconds`
    started = time.perf_counter()
    with progress_bar() as progress:
        odds = equity(
            variant, players, board, dead, trials=trials, seed=options.seed, progress=progress
        )
    seconds = time.perf_counter() - started
    if options.json:
        answer = {"equity": odds.equity, "exact": odds.exact, "trials": odds.trials}
        print(json.dumps(answer | {"seconds": seconds}))
    else:
        *table, quality = _table(texts, odds)
        if len(board) == RIVER:
            from feltwise.teach.explanations.ruling import on_the_river  # slow to import

            quality = ruling.why if (ruling := on_the_river(variant, players, board)) else quality
        print(*table, quality, sep="\n")
    return 0


def _table(players: list[str], odds: Equity) -> Iterator[str]:
    names = [" ".join(text.split()) for text in players]
    names = [n if len(n) <= _WIDEST_NAME else n[: _WIDEST_NAME - 3] + "..." for n in names]
    width = max(map(len, [*names, _("Player")]))
    heads = _("Equity"), pgettext("chance", "Win"), pgettext("chance", "Tie")
    yield " ".join([_("Player").ljust(width), *(head.rjust(8) for head in heads)])
    for name, *shares in zip(names, odds.equity, odds.win, odds.tie, strict=True):
        yield f"{name:{width}} " + " ".join(percent(share, 2).rjust(8) for share in shares)
    if odds.exact:
        yield plural("Exact, over {count} deal.", "Exact, over {count} deals.", odds.trials)
    else:
        yield plural(
            "Sampled from {count} deal, with a standard error of {error}.",
            "Sampled from {count} deals, with a standard error of {error}.",
            odds.trials,
            error=percent(max(odds.error), 3),
        )
