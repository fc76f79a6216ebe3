"""The sheets that introduce the final table, and that give the person's result."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from feltwise.base.language import _
from feltwise.game.protocol import Game
from feltwise.game.table import PLAYER_CHAIR
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.screens.game.standings import by_chips
from feltwise.ui.table.overlay import Overlay
from feltwise.ui.widgets.controls import ElidedLabel, label
from feltwise.ui.widgets.layouts import grid
from feltwise.words.numbers import numeral, ordinal
from feltwise.words.structures import prize_text
from feltwise.words.voice import shown_name


def final_table_overlay(game: Game, buttons: Sequence[QPushButton]) -> Overlay:
    """Its players by their chips, beside what each place pays."""
    line = _("{left} of {entrants} are left, and first prize is {prize}.")
    line = line.format(
        left=game.left, entrants=game.options.entrants, prize=numeral(game.prizes[0])
    )
    headings = label(_("Player"), "caption"), label(_("Chips"), "caption", align=RIGHT)
    rows: list[tuple[QWidget | None, ...]] = [
        (*headings, None, label(_("Prizes"), "caption", align=RIGHT))
    ]
    for place, player in enumerate(by_chips(game.table.seated), 1):
        kind, prize = "strong" if player.style else "gold", sum(game.prizes[place - 1 : place])
        chips = label(numeral(player.stack), kind, align=RIGHT)
        pays = (label(text, "muted", align=RIGHT) for text in (ordinal(place), prize_text(prize)))
        rows.append((ElidedLabel(shown_name(player.name), kind), chips, *pays))
    return Overlay(_("The final table"), line, buttons, grid(rows, gap=2, shares=(3, 0, 2, 1)))


def result_overlay(game: Game, buttons: Sequence[QPushButton]) -> Overlay:
    finish = game.finish
    assert finish is not None
    tied = sum(other.place == finish.place for other in game.finishes) > 1
    title = _("You tied for {place}") if tied else _("You finished {place}")
    title = _("You win!") if finish.place == 1 else title.format(place=ordinal(finish.place))
    if game.options.tables > 1 and finish.place > 1:
        title = _("{finish} of {entrants}").format(finish=title, entrants=game.options.entrants)
    if finish.prize:
        line = _("A prize of {prize}, for a buy-in of {entry}.")
    else:
        line = _("No prize this time, for a buy-in of {entry}.")
    line = line.format(prize=numeral(finish.prize), entry=numeral(game.bought_in))
    rows = []
    for other in game.finishes:
        if other.place > game.options.seats and other is not finish:
            continue  # a big field lists only its final table
        kind = "gold" if other.chair == PLAYER_CHAIR else "strong" if other.prize else "muted"
        place, name = (
            label(f"{ordinal(other.place)}  ", kind),
            ElidedLabel(shown_name(other.name), kind),
        )
        rows.append((place, name, label(prize_text(other.prize), kind, align=RIGHT)))
    # The title says all that one row would.
    places = grid(rows, gap=5, margins=(30, 0), shares=(0, 1)) if len(rows) > 1 else None
    return Overlay(title, line, buttons, places)
