"""`feltwise cheat-sheet`: the hand rankings or another sheet, to print."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import randrange

from feltwise.base.language import _
from feltwise.cli.terminal import add_force
from feltwise.rules.errors import Refused
from feltwise.rules.variants import PLAYED
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.handouts.handout import SEATS, SEEDS, USUAL_QUESTIONS, Handout, Sheet
from feltwise.words.numbers import listed

_SHEETS_OF = {  # the options that only some take
    "game": (Sheet.GAMES, Sheet.STARTING_HANDS, Sheet.WORKSHEET),
    "seats": (Sheet.STARTING_HANDS,),
    **dict.fromkeys(("topics", "questions", "seed"), (Sheet.WORKSHEET,)),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add, sheets = parser.add_argument, [sheet.value for sheet in Sheet]
    add("file", metavar="FILE.pdf", type=Path)
    add("--sheet", type=str.lower, choices=sheets, default=sheets[0], help=_("which to write"))
    papers = ["a4", "letter"]
    add("--paper", type=str.lower, choices=papers, default="a4", help=_("a4 unless given"))
    add("--game", type=str.lower, choices=list(PLAYED), help=_("of the last three sheets"))
    add("--seats", type=int, choices=SEATS, help=_("for starting hands"))
    topics = _("a worksheet's, with commas between: {topics}").format(topics=", ".join(DRILLS))
    add("--topics", metavar="LIST", type=_topics, help=topics)
    questions = _("on a worksheet; {count} unless given").format(count=USUAL_QUESTIONS)
    add("--questions", metavar="N", type=int, help=questions)
    add("--seed", metavar="N", type=int, help=_("the number on a worksheet, to deal it again"))
    add_force(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from PySide6.QtGui import QGuiApplication

    from feltwise.profile import Profile
    from feltwise.ui.panels.printing.document import pages_of, pdf_of, save_pdf

    handout = _handout(options)
    pages = pages_of(handout)
    if not QGuiApplication.instance():
        QGuiApplication(["feltwise", "-platform", "offscreen"])  # fonts need one, but no display
    pdf = pdf_of(handout.sheet, pages, options.paper)
    save_pdf(pdf, options.file, Profile.usual(), options.force)
    ranks = handout.sheet is Sheet.RANKINGS
    done = _("Wrote the hand rankings to {file}.") if ranks else _("Wrote {file}.")
    print(done.format(file=options.file))
    return 0


def _handout(options: argparse.Namespace) -> Handout:
    sheet = Sheet(options.sheet)
    given = {name: value for name in _SHEETS_OF if (value := getattr(options, name)) is not None}
    for name in given:
        if sheet not in _SHEETS_OF[name]:
            text = _("--{option} is only for these choices of --sheet: {sheets}.")
            raise Refused(
                text.format(option=name, sheets=listed(s.value for s in _SHEETS_OF[name]))
            )
    given["game"] = PLAYED.get(options.game)
    return replace(Handout(sheet, seed=randrange(SEEDS)), **given)


def _topics(text: str) -> tuple[str, ...]:
    keys = tuple(dict.fromkeys(text.lower().replace(",", " ").split()))
    if not keys or not DRILLS.keys() >= set(keys):
        raise argparse.ArgumentTypeError(_("choose from {topics}").format(topics=", ".join(DRILLS)))
    return keys
