"""Speech that waits for the typing to stop."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from feltwise.ui.widgets.announcing import announce

_PAUSE_MS = 500


class AfterTyping(QTimer):
    """For a result that changes with every key. Only the last is announced."""

    def __init__(self, source: QWidget) -> None:
        super().__init__(source, singleShot=True)
        self.setInterval(_PAUSE_MS)
        self._source, self._words = source, ""
        self.timeout.connect(self._speak)

    def say(self, words: str) -> None:
        self._words = words
        self.start()

    def _speak(self) -> None:
        if self._source.isVisible():
            announce(self._source, self._words)
