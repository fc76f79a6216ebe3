"""What a page shows in place of hands, when it has none to show."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from feltwise.control.context import Context
from feltwise.control.routes import PageId
from feltwise.rules.cards import UNKNOWN
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, row


class EmptyState(QWidget):
    """`others` are buttons that may be offered in place of the first steps."""

    def __init__(self, context: Context, *others: QPushButton) -> None:
        super().__init__()
        self._context = context
        self.title, self.why = label(kind="heading"), label(kind="notice-text", wrap=True)
        for words in (self.title, self.why):
            words.setAlignment(CENTRE)
        self.first_steps = (
            button("Play a hand", partial(context.routes.page.emit, PageId.PLAY), "primary"),
            button("Import hands…", self._import),
        )
        self._buttons = (*self.first_steps, *others)
        self._backs = CardRow([UNKNOWN] * 2, width=48)
        parts = (self._backs,), (self.title,), (self.why,), self._buttons
        rows = [row(STRETCH, *each, STRETCH) for each in parts]
        self.setLayout(column(STRETCH, *rows, STRETCH, gap=12))
        self.say("", "")

    def say(self, title: str, why: str, *offered: QPushButton) -> None:
        if title and title != self.title.text() and self.isVisible():
            announce(self, f"{title}. {why}")
        self.title.setText(title)
        self.why.setText(why)
        self._backs.setVisible(bool(title))
        for each in self._buttons:
            each.setVisible(each in offered)

    def _import(self) -> None:
        from feltwise.ui.panels.transfers import ask_to_import

        ask_to_import(self, self._context)
