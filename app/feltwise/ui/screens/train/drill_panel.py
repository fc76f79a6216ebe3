"""Beside the table: what has happened, and then the feedback and the reasons for it."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.routes import Routes
from feltwise.teach.asking.posed import Mark, Tableau
from feltwise.teach.drills.drill import Drill
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.ui.panels.explanations.cards import ExplanationCards
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.widgets.controls import button, label, restyle, show_text
from feltwise.ui.widgets.layouts import STRETCH, column, frame


class DrillPanel(QWidget):
    gave_up = Signal()

    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self.headline, self.reply = label(kind="verdict"), label(wrap=True)
        self.notes = ExplanationCards(routes)
        self.story, self._keys = label(wrap=True), label(kind="muted", wrap=True)
        self._game = self.aloud = ""
        self._rules = button("", lambda: routes.reference.emit(self._game), "link")
        show = button(_("Show me the answer  ›"), self.gave_up.emit, "link")
        self._help = frame("note", column(self._keys, self._rules, show, gap=5, margins=9))
        self.trouble = label(kind="error", wrap=True)
        self._result = frame("note", column(self.headline, self.reply, gap=3, margins=9))
        told = column(label(_("So far"), "note-title"), self.story, gap=5, margins=9)
        self._told = frame("note", told)
        parts = (self._result, self.notes, self._told, self._help, self.trouble, STRETCH)
        page = frame("", column(*parts, margins=(0, 9)))
        self.area = ExplanationColumn(page, _("Help and reasons"))
        self.setLayout(column(self.area))
        for part in (self._result, self._told, self._help, self.trouble):
            part.hide()

    def ask(self, drill: Tableau, instructions: str) -> None:
        self.story.setText("\n".join(drill.story))
        self._told.setVisible(bool(drill.story))
        self._keys.setText(instructions)
        variant = drill.view.hand.setup.variant
        self._game = variant.key
        self._rules.setText(_("Rules of {game}  ›").format(game=variant.name))
        self._show_answer(False)

    def explain(self, mark: Mark, note: str) -> None:
        drill, feedback = mark.posed, mark.feedback
        assert isinstance(drill, Drill)
        aloud, headline, tone = _("Missed."), _("✗  Missed"), "wrong"
        if feedback.revealed:
            aloud, headline, tone = "", _("The answer"), ""
        elif feedback.right:
            aloud, headline, tone = _("Right."), _("✓  Right"), "right"
        said = aloud, drill.reply(feedback), note
        self.aloud = " ".join(filter(None, [*said, *(each.text for each in drill.explanations)]))
        self.headline.setText(headline)
        restyle(self.headline, mark=tone)
        self.reply.setText(f"{drill.reply(feedback)} {note}".strip())
        self.notes.tell([*map(_lasting, drill.explanations)], drill.table.names)
        self._show_answer(True)

    def report(self, trouble: str) -> None:
        show_text(self.trouble, trouble)

    def _show_answer(self, shown: bool) -> None:
        self._result.setVisible(shown)
        self.notes.setVisible(shown)
        self._help.setVisible(not shown)
        self.area.verticalScrollBar().setValue(0)


def _lasting(explanation: Explanation) -> Explanation:
    """In play a turn passes too fast to link to its lesson. Here it stays."""
    if explanation.topic is Subject.TURN:
        return replace(explanation, topic=Subject.SHOW_ORDER)
    return explanation
