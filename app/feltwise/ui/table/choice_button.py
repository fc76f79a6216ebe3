"""One of the three big buttons, whose meaning changes through a hand."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QDeadlineTimer, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip

from feltwise.ui.art.canvas import RIGHT, text_width, write
from feltwise.ui.theme import BOLD, THEME, colour, current_scale, font
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import PushButton, restyle
from feltwise.ui.widgets.keys import PRESS
from feltwise.words.numbers import shortened
from feltwise.words.speech import spoken

_LARGE, _SMALL, _PADDING = 16, 13, 12  # pixels, as in the style sheet


@dataclass(frozen=True)
class Offer:
    label: str
    command: Command | None = None  # whose key the button shows
    tone: str = "plain"
    choose: Callable[[], object] | None = None
    why_not: str = ""  # with this, or with no `choose`, it is shown but not open
    early: bool = False  # the same choice that the turn will bring, so no click is a stray one

    @property
    def key(self) -> str:
        return self.command.cap if self.command else ""


def on_two_lines(text: str) -> str:
    ways = (f"{text[:at]}\n{text[at + 1 :]}" for at, letter in enumerate(text) if letter == " ")
    return min(ways, key=lambda way: max(map(len, way.split("\n"))), default=text)


class ChoiceButton(PushButton):
    def __init__(self) -> None:
        super().__init__()
        self.choice: Offer | None = None
        self._deaf_until = QDeadlineTimer(0)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.setProperty("tone", "plain")
        self.clicked.connect(self.press)

    @property
    def listening(self) -> bool:
        return self._deaf_until.hasExpired()

    def mean(self, choice: Offer | None, guard_ms: int) -> None:
        """Take a new meaning, and for a moment ignore input that was meant for the old one."""
        self.setDown(False)
        self._deaf_until = QDeadlineTimer(guard_ms)
        self.relabel(choice)

    def relabel(self, choice: Offer | None) -> None:
        self.choice = choice
        self.setVisible(choice is not None)
        if choice:
            self.setAccessibleName(spoken(choice.label))
            self.setAccessibleDescription(choice.why_not or choice.key)
            self.setEnabled(choice.choose is not None and not choice.why_not)
            if QToolTip.text() == self.toolTip() != choice.why_not:
                QToolTip.hideText()  # it is no longer true
            self.setToolTip(choice.why_not)
            self._fit(choice)
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.choice:
            self._fit(self.choice)

    def _fit(self, choice: Offer) -> None:
        """In smaller letters if it must be, then with its amount cut short, then on two lines."""
        text = choice.label if self._holds(choice.label, _SMALL) else shortened(choice.label)
        self.setText(text if self._holds(text, _SMALL) else on_two_lines(text))
        restyle(self, tone=choice.tone, long=not self._holds(choice.label, _LARGE))

    def _holds(self, text: str, pixels: int) -> bool:
        scale = current_scale()  # letters grow by whole pixels, and so a little unevenly
        return text_width(text, font(pixels * scale, BOLD)) <= self.width() - _PADDING * scale

    def press(self) -> None:
        if self.choice and self.choice.choose and self.listening and self.isEnabled():
            self.choice.choose()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.listening:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if PRESS.matches(event):
            super().keyPressEvent(event)
        else:
            event.ignore()  # arrows size the bet, and do not move between buttons

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.choice and self.isEnabled():
            scale = current_scale()
            corner = QRectF(0, 3 * scale, self.width() - 8 * scale, 13 * scale)
            letters = font(THEME["text"]["tiny"] * scale, BOLD)
            with QPainter(self) as painter:
                write(painter, corner, self.choice.key, letters, colour("text"), RIGHT)
