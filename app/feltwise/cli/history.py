"""`feltwise history`: the library of hands."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.damage import minding_damage
from feltwise.cli.profiles import add_profile, profile_of
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_force, give_up_on, printable
from feltwise.records.database.claims import UnclaimedLog, claim
from feltwise.records.database.errors import StoreError
from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.names import known_names, name_key, say
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.formats.registry import FORMATS, WRITERS
from feltwise.records.record import BadRecord
from feltwise.records.statistics.overview import SourceResults, overview
from feltwise.rules.errors import Refused
from feltwise.words.numbers import listed, numeral, plural
from feltwise.words.skips import Causes
from feltwise.words.statistics import overview_line


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add = commands.add_parser("import", help=_("add the hands of files, folders and ZIP files"))
    add.add_argument(
        "files",
        metavar="FILE",
        type=Path,
        nargs="+",
        help=_("a folder, a ZIP file, or a file of one of these kinds: {formats}").format(
            formats=listed(_(format.name) for format in FORMATS.values())
        ),
    )
    add.add_argument(
        "--list-skipped",
        action="store_true",
        help=_("name every skipped hand, not a few of each kind"),
    )
    add.add_argument(
        "--saved-by",
        metavar="NAME",
        help=_("the player who saved a PokerNow log, where the cards shown do not tell"),
    )
    add.set_defaults(run=run_import)
    export = commands.add_parser("export", help=_("write every stored hand to a file"))
    export.add_argument(
        "--format",
        type=str.lower,
        choices=WRITERS,
        default="phh",
        metavar="FORMAT",
        help=_("one of %(choices)s; phh unless given"),
    )
    export.add_argument("file", metavar="FILE", type=Path, help=_("such as hands.phhs"))
    add_force(export)
    export.set_defaults(run=run_export)
    names = commands.add_parser("names", help=_("list or say which names in imports are yours"))
    for option, words in {
        "--mine": _("count this player's cards and results as yours"),
        "--not-mine": _("never count them as yours"),
        "--forget": _("take back what you said of this name"),
    }.items():
        names.add_argument(option, metavar="NAME", nargs="+", action="extend", help=words)
    names.set_defaults(run=run_names, mine=[], not_mine=[], forget=[])
    stats = commands.add_parser("stats", help=_("print your results, with a line for each source"))
    stats.add_argument("--json", action="store_true", help=_("print a JSON object for each source"))
    stats.set_defaults(run=run_stats)
    for each in (parser, add, export, names, stats):
        add_profile(each)


def run_import(options: argparse.Namespace) -> int:
    folder, causes = profile_of(options).folder, Causes()

    def skipped(bad: BadRecord) -> None:
        _warn(bad.message) if options.list_skipped else causes.add(bad)

    try:
        with minding_damage(folder), progress_bar() as progress:
            imported = import_hands(folder, options.files, None, progress, skipped, spread=True)
    finally:
        _tell_of(causes)
    print(
        plural(
            "Added {count} hand; {repeated} already stored, {skipped} skipped.",
            "Added {count} hands; {repeated} already stored, {skipped} skipped.",
            imported.added,
            repeated=numeral(imported.repeated),
            skipped=numeral(imported.skipped),
        )
    )
    if imported.updated:
        updated = _("Stored hands that were completed or repaired: {count}")
        print(updated.format(count=numeral(imported.updated)))
    if imported.doubts:
        _warn(imported.doubts_text)
    if imported.updated and imported.new_heroes:
        print(_("To see whose results count as yours, run: feltwise history names"))
    claimed = [_claim(folder, log, options.saved_by) for log in imported.unclaimed]
    return 1 if imported.skipped or (options.saved_by and not all(claimed)) else 0


def _claim(folder: Path, log: UnclaimedLog, name: str | None) -> bool:
    if not (name and log.has(name)):
        cause = _(
            "{file} does not tell who saved it, so that player's cards are left out. "
            "Import it again with --saved-by and one of these names: {names}"
        )
        _warn(cause.format(file=log.file, names=", ".join(log.names)))
        return False
    with _using(folder):
        count = despite_damage(folder, lambda: claim(folder, log, name))
    added = plural(
        "Added the cards of {name} to {count} hand.",
        "Added the cards of {name} to {count} hands.",
        count,
        name=name,
    )
    print(printable(added))
    return True


def _tell_of(causes: Causes) -> None:
    for cause in causes:
        if cause.count > 1:
            _warn(cause.heading)
        for message in cause.examples:
            _warn(message, "  " if cause.count > 1 else "feltwise: ")
    if any(cause.count > len(cause.examples) for cause in causes):
        _warn(_("To have every skipped hand named, import again with --list-skipped."))


def run_stats(options: argparse.Namespace) -> int:
    folder = profile_of(options).folder
    with _using(folder), progress_bar() as progress:
        despite_damage(folder, lambda: Library(folder).catch_up(None, progress))
        found = despite_damage(folder, lambda: overview(folder))
    for results in found:
        print(json.dumps(_keys(results)) if options.json else printable(overview_line(results)))
    if not (found or options.json):
        print(_("No hands are stored yet."))
    return 0


def _keys(results: SourceResults) -> dict[str, object]:
    totals, career = results.totals, results.career
    rates = totals.big_blinds.per_100, totals.habits.vpip, totals.habits.pfr
    keys = {"source": results.source.key, "hands": totals.hands, "won": _amount(totals.net)}
    for key, rate in zip(("bb_per_100", "vpip", "pfr"), rates, strict=True):
        keys[key] = rate and round(rate, 4)
    if career.entries:
        keys["tournaments"] = len(career.entries)
        keys["buy_ins"] = _amount(career.paid) if career.priced else None
        keys["prizes"] = _amount(career.prizes) if career.priced or career.prizes else None
    return keys


def _amount(hundredths: int) -> float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        with minding_damage(folder):
            yield
    except StoreError as error:
        cause = _("The database in {folder} cannot be used: {cause}.")
        raise Refused(cause.format(folder=folder, cause=error)) from None


def run_names(options: argparse.Namespace) -> int:
    folder = profile_of(options).folder
    answers: dict[str, bool | None] = dict.fromkeys(options.forget)
    answers |= dict.fromkeys(options.mine, True) | dict.fromkeys(options.not_mine, False)
    if set(map(name_key, options.mine)) & set(map(name_key, options.not_mine)):
        raise Refused(_("A name cannot be both yours and not yours."))
    with _using(folder), progress_bar() as progress:
        if answers:
            despite_damage(folder, lambda: say(folder, answers, None, progress))
        known = despite_damage(folder, lambda: known_names(folder))
    for name, own, hands in known:
        line = {
            True: _("{name}: yours. Hands counted: {count}"),
            False: _("{name}: not yours."),
            None: _("{name}: a file's hero, so taken for you. Hands counted: {count}"),
        }[own]
        print(printable(line.format(name=name, count=numeral(hands))))
    if not known:
        print(_("No imported hand has a hero, and you have given no name."))
    return 0


def run_export(options: argparse.Namespace) -> int:
    folder = profile_of(options).folder
    with minding_damage(folder), progress_bar() as progress:
        exported = export_hands(
            folder, options.file, options.format, progress=progress, overwrite=options.force
        )
    print(
        plural(
            "Wrote {count} hand to {file}.",
            "Wrote {count} hands to {file}.",
            exported.hands,
            file=options.file,
        )
    )
    for cause, count in exported.causes.items():
        _warn(
            plural(
                "Left out {count} hand: {cause}",
                "Left out {count} hands: {cause}",
                count,
                cause=cause,
            )
        )
    if exported.damaged:
        _warn(
            plural(
                "Left out as damaged: {count} hand.",
                "Left out as damaged: {count} hands.",
                exported.damaged,
            )
        )
    return 1 if exported.damaged else 0


def _warn(message: str, lead: str = "feltwise: ") -> None:
    from tqdm import tqdm

    try:
        tqdm.write(lead + printable(message), file=sys.stderr)  # above any progress bar
    except BrokenPipeError:  # nobody reads the warnings, and the hands must still go in
        give_up_on(sys.stderr)
