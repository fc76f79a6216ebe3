"""From a handout to its pages, and from those to a PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from feltwise.base.language import N_, _
from feltwise.profile import Profile
from feltwise.records.whole_files import saving
from feltwise.rules.variants import HOLDEM, PLAYED
from feltwise.teach.handouts.handout import Handout, Sheet
from feltwise.teach.handouts.starting_hands import openings
from feltwise.teach.handouts.worksheet import deal_worksheet
from feltwise.ui.panels.printing.games import draw_game
from feltwise.ui.panels.printing.order_of_play import draw_order_of_play
from feltwise.ui.panels.printing.paper import DOTS_PER_INCH, Paper
from feltwise.ui.panels.printing.rankings import draw_rankings
from feltwise.ui.panels.printing.starting_hands import draw_starting_hands
from feltwise.ui.panels.printing.worksheet import draw_worksheet
from feltwise.ui.theme import load_fonts

Pages = Callable[[Paper], None]

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
TITLES = {
    Sheet.RANKINGS: N_("Poker hand rankings"),
    Sheet.ORDER: N_("The order of play"),
    Sheet.GAMES: N_("A page for each game"),
    Sheet.STARTING_HANDS: N_("Starting hands by position"),
    Sheet.WORKSHEET: N_("Poker worksheet"),
}


def pages_of(handout: Handout, cancel: Event | None = None) -> Pages:
    """The slow part, which touches no Qt. Raises `Refused`, or `Cancelled`."""
    match handout.sheet:
        case Sheet.RANKINGS:
            return draw_rankings
        case Sheet.ORDER:
            return draw_order_of_play
        case Sheet.GAMES:
            return partial(_draw_games, handout)
        case Sheet.STARTING_HANDS:
            game, seats = handout.game or HOLDEM, handout.seats
            charts = openings(game, seats, cancel)
            return lambda paper: draw_starting_hands(paper, game, seats, charts)
        case Sheet.WORKSHEET:
            drills = deal_worksheet(handout, cancel)
            return lambda paper: draw_worksheet(paper, drills, handout.seed)


def pdf_of(sheet: Sheet, pages: Pages, paper: str, four_colours: bool = False) -> bytes:
    load_fonts()
    pdf = QBuffer()
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setTitle(_(TITLES[sheet]))
    writer.setCreator("Feltwise")
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        pages(Paper(painter, size_of(paper), four_colours, writer.newPage))
    return bytes(pdf.data().data())


def save_pdf(pdf: bytes, path: Path, profile: Profile, overwrite: bool = False) -> None:
    """Raises `CannotWrite`, leaving any earlier file as it was."""
    with saving(path, profile, overwrite) as file:
        file.write(pdf)


def size_of(paper: str) -> QSizeF:
    return QSizeF(QPageSize(PAPERS[paper]).sizePixels(DOTS_PER_INCH))


def _draw_games(handout: Handout, paper: Paper) -> None:
    for game in [handout.game] if handout.game else PLAYED.values():
        draw_game(paper, game)
