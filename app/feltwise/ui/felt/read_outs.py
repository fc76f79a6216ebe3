"""What each read-out says of the felt, and the caption that shows it."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtWidgets import QWidget

from feltwise.control.timers import timer
from feltwise.ui.felt.keys import FeltKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import WrappedLabel, restyle
from feltwise.words.commentary import latest_round
from feltwise.words.description import FeltDescription

_LEAST_MS, _MS_A_LETTER = 3_000, 60
_MARGIN = 2

ReadOut = Callable[[FeltDescription], str]
READ_OUTS: dict[Command, ReadOut] = {
    FeltKeys.CARDS: FeltDescription.cards,
    FeltKeys.BOARD: FeltDescription.board,
    FeltKeys.POT: FeltDescription.pot_and_price,
    FeltKeys.STACKS: FeltDescription.stacks,
    FeltKeys.ACTION: latest_round,
}


class Caption(WrappedLabel):
    """It stays for long enough to be read, and is kept true meanwhile. It lies between the
    seats, and from the top, so that a short one leaves the board in sight too."""

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt)
        self.setProperty("kind", "read-out")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._felt = felt
        self._room = QRect()
        self._reading: ReadOut | None = None
        self._time_up = timer(self, _LEAST_MS, self.hide)

    def read(self, read_out: ReadOut, description: FeltDescription) -> None:
        self.put_up(read_out(description))
        self._reading = read_out
        announce(self._felt, self.text(), urgent=True)

    def put_up(self, text: str) -> None:
        self._reading = None
        self.show()
        self._fit(text)
        self._time_up.start(_LEAST_MS + _MS_A_LETTER * len(text))

    def keep_within(self, room: QRectF, scale: float) -> None:
        box = QRectF(room.topLeft() * scale, room.size() * scale).toRect()
        was, self._room = self._room, box.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if self._room != was and not self.isHidden():
            self._fit(self.text())

    def put_away(self) -> None:
        self.hide()
        self.clear()

    def follow(self, description: FeltDescription) -> None:
        if not self.isHidden():
            self._fit(self._reading(description) if self._reading else self.text())

    def _fit(self, text: str) -> None:
        self.setText(text)
        room = self._room
        for letters in ("usual", "small", "least"):
            restyle(self, letters=letters)
            self.setWordWrap(False)
            width = min(self.sizeHint().width(), room.width())
            self.setWordWrap(True)
            if (height := self.heightForWidth(width)) <= room.height():
                break
        self.setGeometry(room.left() + (room.width() - width) // 2, room.top(), width, height)
