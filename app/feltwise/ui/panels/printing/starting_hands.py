"""Starting hands by position: a grid for each seat, or with more than two cards, a table."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from feltwise.base.language import _, capitalised
from feltwise.odds.grid import grid
from feltwise.rules.events import Move
from feltwise.rules.variants import SHORT_DECK, Variant
from feltwise.teach.handouts.starting_hands import DEPTH, Opening
from feltwise.ui.art.canvas import CENTRE, RIGHT
from feltwise.ui.panels.printing.paper import GAP, HEAD, PAD, Paper
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD
from feltwise.words.hand_parts import position_label, position_name
from feltwise.words.kinds import kind_label
from feltwise.words.numbers import blinds_figure, percent

# The fill and the ink, which must differ on a black-and-white printer too.
_LOOKS = {
    Move.RAISE: ("print_accent", "paper"),
    Move.CALL: ("gold", "print_ink"),
    Move.FOLD: ("print_band", "print_muted"),
}
_FOOT, _CAPTION, _NAMES = 112, 54, 250


def draw_starting_hands(
    paper: Paper, variant: Variant, seats: int, openings: Sequence[Opening]
) -> None:
    line = _("{game}, {seats} players, {depth} big blinds deep.")
    if variant is SHORT_DECK:
        line = _("{game}, {seats} players, {depth} antes deep, with a button blind.")
    title = _("Starting hands by position")
    paper.begin_page(title, line.format(game=variant.name, seats=seats, depth=DEPTH))
    body = QRectF(0, HEAD, paper.width, paper.height - HEAD - _FOOT - GAP)
    if openings[0].cells:
        _grids(paper, body, variant, openings)
        note = _(
            "Suited hands (s) are above the pairs, and offsuit hands (o) below. A hand that is "
            "played in more than one way shows its usual one."
        )
    else:
        _kinds(paper, body, openings)
        note = _(
            "Each figure is how many hands of that kind are played. A hand has one kind by its "
            "ranks and one by its suits. The big blind's are against a raise from the button."
        )
    paper.panel(foot := QRectF(0, paper.height - _FOOT, paper.width, _FOOT), "print_tint")
    for place, (move, name) in enumerate(
        zip(_LOOKS, (_("Raise"), _("Call"), _("Fold")), strict=True)
    ):
        key = QRectF(PAD, foot.top() + 13 + 30 * place, 130, 26)
        paper.panel(key, _LOOKS[move][0], "paper_edge" * (move is Move.FOLD), 6)
        paper.say(key, name, 17, BOLD, _LOOKS[move][1], CENTRE)
    first_in = _("Play these when everyone before you has folded.")
    words = foot.adjusted(2 * PAD + 130, 0, -PAD, -8)
    paper.say(QRectF(words.left(), words.top() + 28, words.width(), 0), first_in, 20, BOLD)
    paper.tell(words.adjusted(0, 46, 0, 0), note, 18)


def _grids(paper: Paper, body: QRectF, variant: Variant, openings: Sequence[Opening]) -> None:
    columns = 2 if len(openings) <= 6 else 3
    width, height = (body.width() + GAP) / columns, body.height() / ceil(len(openings) / columns)
    side, classes = min(width - GAP, height - _CAPTION - 8), grid(variant)
    across, down = (width - GAP) / len(classes), side / len(classes)
    for place, opening in enumerate(openings):
        left, top = place % columns * width, body.top() + place // columns * height
        line = QRectF(left, top + 14, width - GAP, 0)
        name = capitalised(position_name(opening.position))
        paper.say(line.adjusted(0, 0, -70, 0), name, 24, BOLD)
        paper.say(line, percent(opening.whole.played), 24, BOLD, "print_accent", RIGHT)
        size = _("Raise to {size} big blinds")
        if variant is SHORT_DECK:
            size = _("Raise to {size} antes")
        elif opening.defends:
            size = _("Against the button's raise: re-raise to {size}")
        size = size.format(size=blinds_figure(opening.raise_to))
        paper.say(line.translated(0, 25), size, 16, ink="print_muted")
        for row, hands in enumerate(classes):
            for column, cell in enumerate(hands):
                box = QRectF(left + column * across, top + _CAPTION + row * down, across, down)
                move = opening.cells[cell].usual
                fill, ink = _LOOKS[move]
                paper.panel(box := box.adjusted(0.6, 0.6, -0.6, -0.6), fill, corner=3)
                weight = REGULAR if move is Move.FOLD else SEMIBOLD
                paper.say(box, str(cell), min(across * 0.39, 19), weight, ink, CENTRE)


def _kinds(paper: Paper, body: QRectF, openings: Sequence[Opening]) -> None:
    rows = [(_("All hands"), [each.whole for each in openings])]
    rows += [(kind_label(k), [each.kinds[k] for each in openings]) for k in openings[0].kinds]
    across, down = (body.width() - _NAMES) / len(openings), body.height() / (len(rows) + 1)
    for column, opening in enumerate(openings):
        head = QRectF(_NAMES + column * across + 3, body.top() + down / 2, across - 6, down / 2)
        paper.say(head, position_label(opening.position), 22, BOLD, "print_accent", CENTRE)
    for row, (name, plays) in enumerate(rows, 1):
        top = body.top() + row * down
        paper.say(QRectF(0, top, _NAMES - GAP, down), name, 21, BOLD if row == 1 else SEMIBOLD)
        for column, play in enumerate(plays):
            box = QRectF(_NAMES + column * across, top, across, down).adjusted(3, 3, -3, -3)
            fill, ink = _LOOKS[play.usual] if row > 1 else ("paper", "print_ink")
            paper.panel(box, fill, corner=8)
            paper.say(box, percent(round(play.played, 2)), 21, SEMIBOLD, ink, CENTRE)
