"""What a page shows in place of hands, when it has none to show."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from feltwise.base.language import _
from feltwise.base.phrase import capitalised
from feltwise.control.context import Context
from feltwise.control.routes import PageId
from feltwise.rules.cards import UNKNOWN
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, row
from feltwise.words.numbers import percent


class EmptyState(QWidget):
    """It takes turns with `content` in its `stack`, which is what a page lays out. `others` are
    buttons that may be offered in place of the first steps."""

    def __init__(self, context: Context, content: QWidget, *others: QPushButton) -> None:
        super().__init__()
        self._context, self._content = context, content
        self.title = label(kind="heading", align=CENTRE)
        self.why = label(kind="notice-text", wrap=True, align=CENTRE)
        self.first_steps = (
            button(_("Play a hand"), partial(context.routes.page.emit, PageId.PLAY), "primary"),
            button(_("Import hands…"), self._import),
        )
        self._buttons = (*self.first_steps, *others)
        self._backs = CardRow([UNKNOWN] * 2, width=48)
        parts = (self._backs,), (self.title,), (self.why,), self._buttons
        rows = [row(STRETCH, *each, STRETCH) for each in parts]
        self.setLayout(column(STRETCH, *rows, STRETCH, gap=12))
        self.stack = QStackedWidget()
        self.stack.addWidget(self)
        self.stack.addWidget(content)
        self.say("", "")

    def give_way(self) -> None:
        self.stack.setCurrentWidget(self._content)
        self.title.clear()  # so that the same news is announced again

    def say(self, title: str, why: str, *offered: QPushButton) -> None:
        self.stack.setCurrentWidget(self)
        if title and title != self.title.text() and self.isVisible():
            announce(self, f"{title}. {why}")
        self.title.setText(title)
        self.why.setText(why)
        self._backs.setVisible(bool(title))
        for each in self._buttons:
            each.setVisible(each in offered)

    def say_listing(self, done: float) -> None:
        why = _("This is done only once. {done} so far.").format(done=percent(done))
        self.say(_("Listing your hands"), why)

    def say_unreadable(self, cause: str) -> None:
        self.say(_("The hands cannot be read"), capitalised(cause))

    def _import(self) -> None:
        from feltwise.ui.panels.transfers import ask_to_import

        ask_to_import(self, self._context)
