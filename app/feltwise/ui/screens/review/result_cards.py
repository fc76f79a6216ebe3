"""How the hands came out: the result on a piece of felt, and the luck of the all-ins."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel

from feltwise.base.language import _
from feltwise.records.database.sessions import StoredFinish
from feltwise.records.database.sources import PLAY, Source
from feltwise.teach.review.remarks import blinds
from feltwise.teach.review.report import NetResult
from feltwise.ui.art.canvas import Density, painting
from feltwise.ui.art.chips import pile_art
from feltwise.ui.art.felt import felt_light
from feltwise.ui.theme import colour, current_scale
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import STRETCH, column
from feltwise.words.numbers import NOTHING, ordinal, plural, shortened, signed
from feltwise.words.statistics import money

_CHIPS, _CHIPS_SIZE = ((1000, 5), (5, 3)), 1.6  # times their size on the table
_LONG_FIGURE = 7  # characters
_FEW_CHIPS = 500  # in hundredths


class ResultCard(FigureCard):
    def __init__(self) -> None:
        super().__init__(_("Result"))
        self.setProperty("kind", "result")
        self._felt = "slate"
        self.figure, self.beside = label(NOTHING, "headline"), label(kind="heading")
        self.words = label(kind="hand", wrap=True)
        parts = label(_("Result"), "strong"), self.figure, self.beside, STRETCH, self.words
        self.setLayout(column(*parts, gap=0, margins=(16, 10)))

    def tell(self, outcome: NetResult, source: Source | None, finish: StoredFinish | None) -> None:
        """With no one `source`, only big blinds can be added."""
        counted, won = in_blinds(outcome.net_big_blinds), outcome.net_big_blinds > 0
        if source is None:
            told = counted, "", _("These hands were played for more than one kind of money.")
        elif finish:
            chips = _("{chips} chips, {blinds}").format(
                chips=money(outcome.net, source), blinds=counted
            )
            told, won = (place_of(finish), prize_of(finish), chips), finish.won > 0
        else:
            won = outcome.net > 0
            told = money(outcome.net, source), counted, _in_words(outcome, source)
        self._felt = "green" if won else "slate"
        for widget, text in zip((self.figure, self.beside, self.words), told, strict=True):
            widget.setText(text)
        self.figure.setText(shortened(told[0]))
        restyle(self.figure, long=len(self.figure.text()) > _LONG_FIGURE)
        self.read_as(*told)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = QRectF(self.rect()), current_scale()
        with painting(self) as painter:
            shape = QPainterPath()
            shape.addRoundedRect(area, 12 * scale, 12 * scale)
            painter.fillPath(shape, felt_light(self._felt))
            painter.fillPath(shape, colour("shadow", 0.18))  # for the words' sake
            if self._felt == "green":
                art = pile_art(_CHIPS, Density(scale * _CHIPS_SIZE, self.devicePixelRatioF()))
                if place := self.place_for(art.deviceIndependentSize()):
                    painter.drawPixmap(place.topLeft(), art)
        super().paintEvent(event)

    def place_for(self, art: QSizeF) -> QRectF | None:
        """At the right, as low as it can stand clear of every line."""
        scale, lines = current_scale(), self.findChildren(QLabel)
        left = self.width() - art.width() - 6 * scale
        for top in (self.beside.y() - 12 * scale, self.words.y() - art.height()):
            place = QRectF(QPointF(left, top), art)
            if not any(place.intersects(_written(line)) for line in lines):
                return place
        return None


class LuckCard(FigureCard):
    def __init__(self) -> None:
        super().__init__(_("All-in luck"))
        self.figure, self.gist = label(NOTHING, "large"), label(kind="strong", wrap=True)
        self.words = label(kind="muted", wrap=True)
        parts = label(_("All-in luck"), "caption"), self.figure, self.gist, self.words, STRETCH
        self.setLayout(column(*parts, gap=1, margins=(16, 10)))
        self.setToolTip(_("No other luck is counted, and what opponents give away is not luck."))

    def tell(self, outcome: NetResult, source: Source | None) -> None:
        luck = outcome.luck if source else outcome.luck_big_blinds
        figure = shortened(money(_as_won(outcome, source), source)) if source else in_blinds(luck)
        if outcome.all_ins:
            gist = _("The cards were kind") if luck > 0 else _("The cards were unkind")
            gist = gist if luck else _("It evened out")
            told = _("In {all_ins} you took {blinds} more than the odds gave you.")
            if outcome.luck_big_blinds < 0:
                told = _("In {all_ins} you took {blinds} less than the odds gave you.")
            all_ins = plural("{count} all-in", "{count} all-ins", outcome.all_ins)
            words = told.format(all_ins=all_ins, blinds=blinds(abs(outcome.luck_big_blinds)))
        else:
            gist, figure = _("Nothing to measure"), NOTHING
            words = _("It takes an all-in that is called, and shown, with cards to come.")
        self.figure.setText(figure)
        restyle(self.figure, ink="good" if luck > 0 else "bad" if luck else "")
        self.gist.setText(gist)
        self.words.setText(words)
        self.read_as(figure, gist, words)


def _written(line: QLabel) -> QRectF:
    width = line.fontMetrics().horizontalAdvance(line.text())
    return QRectF(line.x(), line.y(), width, line.height())


def in_blinds(count: float) -> str:
    return _("{count} BB").format(count=signed(count, 1 if abs(count) < 100 else 0))


def place_of(finish: StoredFinish) -> str:
    return ordinal(finish.place) if finish.place else _("Out")


def prize_of(finish: StoredFinish) -> str:
    if not finish.won:
        return _("Prize unknown") if finish.buy_in is None else _("No prize")
    prize = money(finish.won, Source("", finish.currency or PLAY), signed=False)
    return _("A prize of {prize}").format(prize=prize)


def _as_won(outcome: NetResult, source: Source) -> int:
    """The luck, in whole chips if the result is, unless it is only a few."""
    whole = not (source.currency or outcome.net % 100) and abs(outcome.luck) >= _FEW_CHIPS
    return round(outcome.luck, -2) if whole else outcome.luck


def _in_words(outcome: NetResult, source: Source) -> str:
    if not outcome.net:
        return _("You broke even.")
    amount = money(outcome.net, source, signed=False)
    if source.currency:
        text = _("You won {amount}.") if outcome.net > 0 else _("You lost {amount}.")
    else:
        text = _("You won {amount} chips.") if outcome.net > 0 else _("You lost {amount} chips.")
    return text.format(amount=amount)
