"""`feltwise arena`: a duplicate match between bots."""

import argparse
import json
from collections.abc import Iterator

from feltwise.base.language import _
from feltwise.bots.arena.match import DEFAULT_HANDS, Match
from feltwise.bots.arena.names import named
from feltwise.bots.arena.results import Results, play_match
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_json
from feltwise.cli.versus import opponents
from feltwise.game.options import GAMES
from feltwise.rules.chips import parse_chips
from feltwise.rules.errors import InvalidAmount, InvalidSetup
from feltwise.words.numbers import NOTHING, numeral, percent, plural, signed, signed_percent

_MOST_SEATS, _MOST_JOBS = 9, 256


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        metavar="BOT",
        nargs="+",
        help=_(
            "one for each seat: novice, regular or expert; a style, as regular/maniac; a "
            "baseline, such as always-call or random; or your own, as module:Class"
        ),
    )
    parser.add_argument("--game", type=str.lower, choices=GAMES, default=GAMES[0])
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--hands",
        metavar="N",
        type=_count,
        help=_("rounded up to whole deals (2,000); a Sit & Go counts as 100 hands"),
    )
    size.add_argument("--tournaments", metavar="N", type=_count, help=_("for sit-and-go"))
    parser.add_argument("--seed", metavar="N", type=int, default=0, help=_("chooses the cards (0)"))
    parser.add_argument(
        "--seats",
        metavar="N",
        type=int,
        choices=range(2, _MOST_SEATS + 1),
        help=_("fill the table with the last BOT"),
    )
    parser.add_argument("--depth", metavar="N", type=_count, help=_("each stack, in big blinds"))
    parser.add_argument("--jobs", metavar="N", type=_count, help=_("processes (one for each core)"))
    add_json(parser)
    parser.set_defaults(run=run, usage_error=parser.error)


def run(options: argparse.Namespace) -> int:
    names = opponents(options.bots)
    seats = options.seats or len(names)
    if seats < len(names):
        options.usage_error(
            _("--seats {seats} is too few for {count} bots").format(seats=seats, count=len(names))
        )
    if seats < 2 or not names:
        options.usage_error(_("a match needs two bots or more"))
    if (options.jobs or 0) > _MOST_JOBS:
        options.usage_error(_("--jobs is at most {most}").format(most=_MOST_JOBS))
    entrants = tuple(map(named, names + names[-1:] * (seats - len(names))))
    hands = options.hands or DEFAULT_HANDS
    try:
        match = Match(
            entrants, options.game, hands, options.seed, options.depth, options.tournaments
        )
    except InvalidSetup as refusal:
        options.usage_error(str(refusal))
    with progress_bar() as progress:
        results = play_match(match, options.jobs, progress)
    print(json.dumps(_keys(results)) if options.json else "\n".join(_report(results)))
    return 0


def _count(text: str) -> int:
    try:
        if count := parse_chips(text):
            return count
    except InvalidAmount:
        pass
    raise argparse.ArgumentTypeError(
        _("{text} is not a count from 1 up, such as 5000 or 20k").format(text=repr(text))
    )


def _keys(results: Results) -> dict[str, object]:
    scores = results.scores
    keys: dict[str, object] = {
        "bots": [score.name for score in scores],
        "hands": results.hands,
        "bb_per_100": [score.bb_per_100.mean for score in scores],
        "ci95": [score.bb_per_100.ci95 for score in scores],
    }
    for habit in ("vpip", "pfr", "three_bet", "aggression"):
        keys[habit] = [getattr(score.habits, habit) for score in scores]
    if rois := [score.roi for score in scores if score.roi]:
        keys["tournaments"] = results.tournaments
        keys["roi"], keys["roi_ci95"] = zip(*rois, strict=True)
    return keys


def _report(results: Results) -> Iterator[str]:
    match, scores = results.match, results.scores
    options, tournaments = match.options, results.tournaments
    depth = match.stack // options.stakes.min_bet
    played = plural("{count} deal", "{count} deals", match.deals)
    if tournaments:
        played = plural("{count} tournament", "{count} tournaments", tournaments)
    yield _("{game}, {seats} seats, {depth} big blinds, seed {seed}").format(
        game=options.title, seats=match.seats, depth=numeral(depth), seed=match.seed
    )
    yield plural(
        "{count} hand in {played}", "{count} hands in {played}", results.hands, played=played
    )
    yield ""
    roi_titles = ["ROI", "95%"] if tournaments else []
    rows = [[_("Bot"), *roi_titles, "bb/100", "95%", "VPIP", "PFR", "3-bet", _("Aggression")]]
    for score in scores:
        habits, won = score.habits, score.bb_per_100
        roi = (
            [signed_percent(score.roi.mean, 1), f"± {percent(score.roi.ci95, 1)}"]
            if score.roi
            else []
        )
        shares = [
            NOTHING if s is None else percent(s)
            for s in (habits.vpip, habits.pfr, habits.three_bet)
        ]
        figures = [signed(won.mean, 1), f"± {numeral(won.ci95, 1)}", *shares]
        aggression = NOTHING if habits.aggression is None else numeral(habits.aggression, 1)
        rows.append([score.name, *roi, *figures, aggression])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
    mean, ci95 = scores[0].roi or scores[0].bb_per_100
    if abs(mean) > ci95:
        wins = _("{name} wins: its interval is clear of zero.")
        loses = _("{name} loses: its interval is clear of zero.")
        yield "\n" + (wins if mean > 0 else loses).format(name=scores[0].name)
    else:
        yield "\n" + _("Inconclusive for {name}: its interval includes zero.").format(
            name=scores[0].name
        )
