"""The keys that read the felt out, and the caption that shows what they say."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from feltwise.ui.felt.commentary import latest_round
from feltwise.ui.felt.description import FeltDescription
from feltwise.ui.widgets.announcing import announce

_LEAST_MS, _MS_A_LETTER = 3_000, 60
_MARGIN = 12


class ReadOut(NamedTuple):
    title: str  # in the menu
    key: str
    does: str
    words: Callable[[FeltDescription], str]


READ_OUTS = (
    ReadOut("My &Cards", "Ctrl+1", "Your cards, and what they make", FeltDescription.cards),
    ReadOut("The &Board", "Ctrl+2", "The board", FeltDescription.board),
    ReadOut(
        "The &Pot", "Ctrl+3", "The pot, and the price of a call", FeltDescription.pot_and_price
    ),
    ReadOut("The &Stacks", "Ctrl+4", "The stacks, and who is still in", FeltDescription.stacks),
    ReadOut("The &Action", "Ctrl+5", "The latest betting, and whose turn it is", latest_round),
)


class Caption(QLabel):
    """It stays for long enough to be read, and is kept true meanwhile."""

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", "read-out")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._felt = felt
        self._reading: ReadOut | None = None
        self._time_up = QTimer(self, singleShot=True)
        self._time_up.timeout.connect(self.hide)

    def read(self, read_out: ReadOut, description: FeltDescription) -> None:
        self.put_up(read_out.words(description))
        self._reading = read_out
        announce(self._felt, self.text(), urgent=True)

    def put_up(self, text: str) -> None:
        self._reading = None
        self.show()
        self._fit(text)
        self._time_up.start(_LEAST_MS + _MS_A_LETTER * len(text))

    def follow(self, description: FeltDescription) -> None:
        if not self.isHidden():
            self._fit(self._reading.words(description) if self._reading else self.text())

    def _fit(self, text: str) -> None:
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), self._felt.width() - 2 * _MARGIN)
        self.setWordWrap(True)
        left = (self._felt.width() - width) // 2
        self.setGeometry(left, _MARGIN // 2, width, self.heightForWidth(width))
