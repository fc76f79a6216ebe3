"""One game in the lobby: its picture, a line on it, its options, and Play."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _, capitalised
from feltwise.control.context import Context
from feltwise.game.options import HEADS_UP, SIT_AND_GO, Options
from feltwise.records.structures import SavedStructures
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.ui.art.canvas import painting
from feltwise.ui.art.cards import CARD_HEIGHT, draw_card
from feltwise.ui.art.felt import felt_light
from feltwise.ui.screens.lobby.house_rules import rules_in_play
from feltwise.ui.screens.lobby.options_dialog import OptionsDialog
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, row
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_text


class Poster(NamedTuple):
    title: str
    line: str
    felt: str
    cards: str


POSTERS = {
    HOLDEM.key: Poster("Texas Hold'em", N_("Two cards, no limit. Start here."), "green", "AsKh"),
    OMAHA.key: Poster(OMAHA.name, N_("Four cards: play exactly two."), "blue", "AdAcJdTc"),
    SHORT_DECK.key: Poster(
        SHORT_DECK.name, N_("36 cards. A flush beats a full house."), "red", "Ah6s7d8c9h"
    ),
    PINEAPPLE.key: Poster(
        PINEAPPLE.name, N_("Three cards. Drop one after the flop."), "gold", "QsQdJs"
    ),
    HEADS_UP: Poster(N_("Heads-Up"), N_("One opponent, and nowhere to hide."), "purple", "KcKs"),
    SIT_AND_GO: Poster("Sit & Go", N_("One table, or a field of up to 180."), "teal", "AcTd"),
}


class GameCard(Frame):
    chosen = Signal(object)  # the Options

    def __init__(self, game: str, context: Context) -> None:
        super().__init__("card")
        self._game, self._settings, self._profile = game, context.settings, context.profile
        poster = POSTERS[game]
        title, self._routes = _(poster.title), context.routes
        names = _("{game} options"), _("Play {game}"), _("How {game} plays")
        options, play, guide = (name.format(game=title) for name in names)
        self.options = button("", self._edit_options, "link", name=options)
        self.play = button(_("Play"), self._play, "primary", name=play)
        self.guide = button(_("How it plays ›"), self._guide, "link", name=guide)
        self.line = label(kind="muted", wrap=True)
        words = column(label(title, "heading"), self.line, gap=2)
        foot = row(column(self.guide, self.options, gap=0), STRETCH, self.play, gap=0)
        below = column(words, foot, gap=6, margins=(13, 10))
        fan = _Fan(poster)
        self.setLayout(column(fan, below, gap=0, grow=fan))
        self._summarise()

    def _options(self) -> Options:
        """A structure is looked up afresh, as another game's options may have changed it."""
        name = self._settings.structure_name(self._game)
        own = SavedStructures(self._profile).named(name) if name else None
        return replace(self._settings.options(self._game), own_structure=own)

    def _play(self) -> None:
        self.chosen.emit(self._options())

    def _guide(self) -> None:
        self._routes.reference.emit(self._settings.options(self._game).game)

    def _summarise(self) -> None:
        options = self._options()
        stakes, seats = options.stakes, _("{count} seats").format(count=options.seats)
        if options.tournament:
            price = whole = _("buy-in {chips}").format(chips=numeral(options.entry))
        else:
            price, whole = stakes_text(stakes.main), stakes_text(stakes)
        if options.tables > 1:  # both in full would not fit the card
            seats = _("{count} players").format(count=options.entrants)
            price = numeral(options.entry)
        self.options.setText(f"{seats} · {price} ›")
        tip = _("{seats} · {stakes}. Change these, and other options.")
        self.options.setToolTip(tip.format(seats=seats, stakes=whole))
        self.line.setText(_line(options) or _(POSTERS[self._game].line))

    def _edit_options(self) -> None:
        title, saved = _(POSTERS[self._game].title), SavedStructures(self._profile)
        OptionsDialog(self, title, self._options(), saved, self._remember).open()

    def _remember(self, options: Options) -> None:
        self._settings.remember_options(options)
        self._summarise()


def _line(options: Options) -> str:
    """Where the options make it another game than the poster's."""
    if options.game == SIT_AND_GO and options.variant is not HOLDEM:
        return _("{game}, to the last chip.").format(game=options.variant.name)
    limit = [_("fixed limit")] * options.variant.fixed_limit
    if extras := [_("fast fold")] * options.pooled + rules_in_play(options):
        return capitalised(_("{rules}.").format(rules=", ".join(limit + extras)))
    return _("Two cards, and bets of a fixed size.") if limit else ""


class _Fan(QWidget):
    def __init__(self, poster: Poster) -> None:
        super().__init__()
        self._poster = poster
        self.setProperty("kind", "poster")

    def paintEvent(self, event: QPaintEvent) -> None:
        area, radius = QRectF(self.rect()), 11 * current_scale()
        cards = parse_cards(self._poster.cards)
        height = min(area.height() * 0.64, area.width() * 0.36)
        with painting(self) as painter:
            top_rounded = QPainterPath()
            top_rounded.addRoundedRect(area.adjusted(0, 0, 0, radius), radius, radius)
            painter.fillPath(top_rounded, felt_light(self._poster.felt))
            pivot = height * 3
            for index, card in enumerate(cards):
                painter.resetTransform()
                painter.translate(area.center() + QPointF(0, pivot - len(cards) * height / 90))
                painter.rotate((index - (len(cards) - 1) / 2) * 7.5)
                box = QRectF(
                    -height / CARD_HEIGHT / 2, -pivot - height / 2, height / CARD_HEIGHT, height
                )
                draw_card(painter, card, box)
