"""`feltwise icm`: what each tournament stack is worth in prize money."""

import argparse
import json
import re
from decimal import Decimal

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.cli.terminal import add_json
from feltwise.odds.icm import ERROR, MOST_EXACT, icm
from feltwise.odds.prize_text import parse_payouts, parse_stacks
from feltwise.rules.chips import parse_amount
from feltwise.rules.errors import InvalidAmount
from feltwise.words.numbers import numeral, percent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "stacks",
        metavar="STACK",
        nargs="+",
        help=_("a player's chips; or 170x1500 for many who have as much"),
    )
    parser.add_argument(
        "--payouts", required=True, help=_("the prizes from first place down, such as 50,30,20")
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    payouts, words = parse_payouts(options.payouts), list(map(plain, options.stacks))
    many = any(re.match(r"[0-9]+[x×*]", word, re.IGNORECASE) for word in words)
    if (
        len(words) == 1 and not many
    ):  # a lone stack has nothing to work out, so its commas part stacks
        words = words[0].split(",")
    if (len(words) == 1 and not many) or any(re.match(r"0\d", word) for word in words):
        raise InvalidAmount(_("Give two stacks or more, with spaces between them."))
    stacks = (
        parse_stacks(" ".join(words))
        if many
        else [float(parse_amount(w.rstrip(","))) for w in words]
    )
    values = icm(stacks, payouts)
    error = ERROR * sum(values) if len(stacks) > MOST_EXACT else None
    if options.json:
        print(json.dumps({"equity": values} | ({"error": error} if error else {})))
        return 0
    print(_("Prizes:"), " / ".join(map(_as_typed, payouts)))
    print(*map(str.rjust, (_("Stack"), _("Of chips"), _("Value"), _("Of prizes")), (14, 9, 14, 10)))
    for stack, value in zip(stacks, values, strict=True):
        of_chips, of_prizes = percent(stack / sum(stacks), 2), percent(value / sum(values), 2)
        print(f"{_as_typed(stack):>14} {of_chips:>9} {numeral(value, 2):>14} {of_prizes:>10}")
    if error:
        print(_("Each value is within a billionth of the prize pool of the exact figure."))
    return 0


def _as_typed(amount: float) -> str:
    return numeral(Decimal(str(amount)), 16, trim=True)
