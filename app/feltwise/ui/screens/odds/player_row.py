"""One player of the equity calculator. The text is the truth: cards and grid both edit it."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.odds.equity import Equity
from feltwise.odds.plan import Player
from feltwise.odds.range_text import LONGEST, parse_player
from feltwise.odds.ranges import Range
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.explanations.ruling import Ruling, player_name
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.screens.odds.share_bar import ShareBar, player_colour
from feltwise.ui.theme import colour
from feltwise.ui.widgets.card_picker import CardSlots
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.hand_grid import cells
from feltwise.ui.widgets.layouts import Frame, column, row
from feltwise.words.hands import short_label
from feltwise.words.numbers import percent
from feltwise.words.speech import sentences, spoken


class _Miniature(QWidget):
    """A range's grid, in the room of the cards that it stands for."""

    def __init__(self, slots: CardSlots) -> None:
        super().__init__()
        self._slots = slots
        self.hands = Range(HOLDEM)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._slots.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height()
        square = QRectF((self.width() - side) / 2, 0, side, side)
        with QPainter(self) as painter:
            painter.fillRect(square, colour("room"))
            for each, box in cells(self.hands.variant, square).items():
                painter.fillRect(box, colour("gold", self.hands.weight(each)))


class PlayerRow(Frame):
    chosen = Signal()
    edited = Signal()
    dismissed = Signal()

    def __init__(self, place: int) -> None:
        super().__init__("pick-row")
        self.name = player_name(place + 1)
        self.holding: Player = None
        self.mistake = ""  # why the text cannot be read
        self._read_for: tuple[str, Variant] | None = None
        self.slots = CardSlots(_("Player {number}'s cards").format(number=place + 1), 2)
        self._miniature = _Miniature(self.slots)
        self.text = line_edit(hint=_("Random hand"), most=LONGEST + 1, name=self.name)
        self.figure = label(kind="equity", align=RIGHT)
        self.detail = label(kind="win-and-tie", align=RIGHT)
        self.bar = ShareBar(player_colour(place))
        remove = _("Remove player {number}").format(number=place + 1)
        self.dismiss = button("×", self.dismissed.emit, "dismiss", name=remove)
        below = row(self.bar, self.detail, gap=4, grow=self.bar)
        middle = column(row(self.text, self.figure, grow=self.text), below, gap=3)
        items = (label(str(place + 1), "caption"), self.slots, self._miniature, middle)
        self.setLayout(row(*items, self.dismiss, gap=6, margins=(7, 5), grow=middle))
        self.text.textEdited.connect(self.edited)
        self.text.installEventFilter(self)
        self.slots.chosen.connect(self.chosen)

    @property
    def cards(self) -> Cards:
        return self.holding if isinstance(self.holding, tuple) else ()

    def read(self, variant: Variant) -> None:
        text = self.text.text()
        if self._read_for != (text, variant):
            self._read_for = text, variant
            try:
                self.holding = parse_player(text, variant) if text.strip() else None
                self.mistake = ""
            except Refused as refusal:
                self.holding, self.mistake = None, str(refusal)

    def write(self, text: str) -> None:
        self.text.setText(text)
        self.text.setCursorPosition(0)

    def show_holding(self, variant: Variant, active: bool, wrong: bool) -> None:
        ranged = isinstance(self.holding, Range)
        self.slots.hold(self.cards[: variant.hole_cards], variant.hole_cards, active)
        self.slots.setVisible(not ranged)
        self._miniature.setVisible(ranged)
        if isinstance(self.holding, Range):
            self._miniature.hands = self.holding
            self._miniature.updateGeometry()
            self._miniature.update()
        restyle(self, active=active)
        restyle(self.text, wrong=wrong)

    def show_odds(self, odds: Equity | None, place: int, ruling: Ruling | None) -> None:
        if odds and ruling:
            share, best = odds.equity[place], ruling.bests[place]
            self.figure.setText(_("Wins") if share == 1 else _("Splits") if share else _("Loses"))
            self.detail.setText(short_label(best))
            self.bar.fill(share)
            self.text.setAccessibleDescription(sentences([self.figure.text(), best.name]))
            return
        if odds:
            self.figure.setText(percent(odds.equity[place], 2))
            win, tie = percent(odds.win[place], 1), percent(odds.tie[place], 1)
            self.detail.setText(_("win {win} · tie {tie}").format(win=win, tie=tie))
            self.bar.fill(odds.equity[place], odds.win[place])
        else:
            self.figure.setText("–")
            self.detail.clear()
            self.bar.fill(0)
        text = _("Equity {share}, {detail}") if odds else ""
        said = text.format(share=self.figure.text(), detail=spoken(self.detail.text()))
        self.text.setAccessibleDescription(said)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress):
            self.chosen.emit()
        return False
