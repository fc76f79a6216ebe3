"""The rule book, opened over a table or a lesson."""

from PySide6.QtGui import QFocusEvent

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.ui.screens.reference.keys import ReferenceKeys
from feltwise.ui.screens.reference.page import ReferencePage
from feltwise.ui.widgets.screen import Header, Screen


class ReferenceScreen(Screen):
    keys = ReferenceKeys

    def __init__(self, topic: str, context: Context) -> None:
        super().__init__(context)
        self.page = ReferencePage(context, topic)
        self.lay_out(Header(_("Back"), _("Rule book")), self.page)
        self.bind({ReferenceKeys.CLOSE: self.done.emit})

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not by a focus proxy, which would make Tab miss the header."""
        self.page.box.setFocus()
