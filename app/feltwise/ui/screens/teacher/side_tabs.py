"""The tabs that Teacher's mode adds to the side panel: the moves, or captions for the class."""

from PySide6.QtCore import QObject

from feltwise.base.language import _, pgettext
from feltwise.control.play.classroom import Classroom
from feltwise.teach.stepping.captions import Paragraph, caption
from feltwise.ui.panels.projector import Projector
from feltwise.ui.screens.teacher.caption import CaptionView
from feltwise.ui.screens.teacher.move_list import MoveList
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.words.narration import Narrator


class SideTabs(QObject):
    def __init__(self, table: TableView, classroom: Classroom, projector: Projector) -> None:
        super().__init__(table)
        self._table, self._classroom, self._projector = table, classroom, projector
        self.moves, self.caption, tabs = MoveList(), CaptionView(), table.tabs
        tabs.addTab(self.moves, _("Moves"))
        tabs.setTabVisible(tabs.addTab(self.caption, pgettext("pupils", "Class")), False)
        self._tab_was, self._captioned = tabs.currentIndex(), False
        self.moves.chosen.connect(classroom.go)
        projector.switched.connect(self._arrange)

    def follow(self) -> None:
        self.moves.show_stops(self._classroom.stops, self._narrator)
        self.caption.tell(self._paragraphs())
        self._arrange()

    def show_caption(self) -> None:
        self._table.tabs.setCurrentWidget(self.caption)

    def read_caption(self) -> None:
        paragraphs = self._paragraphs()
        announce(
            self._table, " ".join(f"{heading}. {text}" for heading, text in paragraphs), urgent=True
        )

    def turn_to_the_next(self) -> None:
        tabs = self._table.tabs
        shown = [index for index in range(tabs.count()) if tabs.isTabVisible(index)]
        tabs.setCurrentIndex(next((i for i in shown if i > tabs.currentIndex()), shown[0]))
        announce(self._table, tabs.tabText(tabs.currentIndex()), urgent=True)

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self._classroom.table.names, self._table.amounts.text)

    def _arrange(self) -> None:
        """The class gets large captions in place of the moves, which tell what is to come."""
        tabs, on = self._table.tabs, self._projector.on or bool(self._classroom.example)
        if on == self._captioned:
            return
        self._captioned = on
        if on:
            self._tab_was = tabs.currentIndex()
        tabs.setTabVisible(tabs.indexOf(self.caption), on)
        tabs.setTabVisible(tabs.indexOf(self.moves), not on)
        tabs.setCurrentIndex(tabs.indexOf(self.caption) if on else self._tab_was)
        self._table.setFocus()

    def _paragraphs(self) -> list[Paragraph]:
        classroom = self._classroom
        if not (example := classroom.example):
            return caption(classroom.stops.at, self._narrator)
        if classroom.revealed:
            return [Paragraph(_("The answer"), _(example.answer))]
        return [Paragraph(_("The question"), _(example.question))]
