"""A lesson's side panel: a few lines, the task, the answer's controls, and what is said to it."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from feltwise.base.language import _
from feltwise.control.routes import Routes
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons.catalogue import LessonTitle
from feltwise.ui.panels.answers.panel import AnswerPanel
from feltwise.ui.panels.explanations.prose import LinkedLabel, Prose
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.table.choice_button import on_two_lines
from feltwise.ui.theme import colour
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label, restyle, show_text
from feltwise.ui.widgets.layouts import STRETCH, column, frame

_LINES = 5  # a lesson's three; or in a test the prizes, and a line for each street


class LessonLine(Prose):
    """A term between asterisks is being taught here, and stands out."""

    def __init__(self, routes: Routes, kind: str = "lesson-line") -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.term_chosen.connect(routes.reference)
        self.words = ""

    def tell(self, words: str) -> None:
        self.words = words
        self.say(words)
        plain, gold = colour("text").name(), colour("gold").name()
        taught = re.compile(r"\*(.+?)\*")
        self.setText(taught.sub(lambda term: f"<b>{term[1].replace(plain, gold)}</b>", self.text()))
        self.setVisible(bool(words))
        has_terms = "<a " in self.text()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_terms else Qt.FocusPolicy.NoFocus)


class LessonPanel(QWidget):
    hint_wanted = Signal()

    def __init__(self, routes: Routes, answers: AnswerPanel) -> None:
        super().__init__()
        self._routes = routes
        self._acts: dict[str, Callable[[], object]] = {}
        self._told: list[str] = []  # the page, as it is read out
        self.heading = label(kind="heading", wrap=True)
        self.lines = [LessonLine(routes) for _line in range(_LINES)]
        self.task = label(kind="lesson-task", wrap=True)
        self.answers = answers
        self.note_title = label(kind="strong", wrap=True)
        self.note_text = LessonLine(routes, "lesson-note")
        self.note = frame("lesson-note", column(self.note_title, self.note_text, gap=3, margins=8))
        self.hint = button(
            _("Hint  ({key})").format(key=LessonKeys.HINT.cap), self.hint_wanted.emit
        )
        self.go_on = button("", lambda: self._acts["go on"](), "primary")
        self.other = button("", lambda: self._acts["other"]())
        self.links: list[LinkedLabel] = []
        parts = (self.heading, *self.lines, self.task, self.answers, self.note, STRETCH)
        self._column = column(*parts, gap=9, margins=(12, 10))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidget(frame("", self._column))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._keep_note_in_view)
        foot = column(self.hint, self.other, self.go_on, gap=6, margins=(12, 10))
        self.setLayout(column(self.scroller, foot, gap=0, grow=self.scroller))

    def open_page(self, lines: Sequence[str], heading: str = "", aloud: str = "") -> None:
        show_text(self.heading, heading)
        for place, line in enumerate(self.lines):
            line.tell(lines[place] if place < len(lines) else "")
        restyle(self.task, ruled=bool(lines))
        for widget in (self.task, self.note, self.hint, self.other, self.go_on):
            widget.hide()
        self.link_to([])
        self.scroller.verticalScrollBar().setValue(0)
        self._told = []
        self.read_out(heading and f"{heading}.", *([aloud] if aloud else lines))

    def hold(self, answers: AnswerPanel) -> None:
        self._column.insertWidget(self._column.indexOf(self.note), answers)

    def link_to(self, lessons: Sequence[LessonTitle]) -> None:
        for link in self.links:
            link.hide()
            link.deleteLater()
        self.links = [LinkedLabel() for _lesson in lessons]
        for link, lesson in zip(self.links, lessons, strict=True):
            link.link(f"{lesson.title}\u00a0›", lesson.id)
            link.setAccessibleName(_("Lesson: {title}.").format(title=lesson.title))
            link.linkActivated.connect(self._routes.lesson)
            self._column.insertWidget(self._column.indexOf(self.task), link)

    def point_to(self, task: str) -> None:
        self.task.setText(task)
        self.task.show()
        self.read_out(task)

    def ask(self, task: str, question: Question) -> None:
        self.point_to(task)
        self.answers.ask(question)
        self.read_out(self.answers.controls.keys_aloud)
        for stop in self.answers.controls.stops[-1:]:
            self.setTabOrder(stop, self.hint)

    def remark(self, tone: str, title: str, words: str) -> None:
        self.note_title.setText(title)
        self.note_text.tell(words)
        restyle(self.note, verdict=tone)
        restyle(self.note_title, verdict=tone)
        self.note.show()
        self._keep_note_in_view()
        announce(self, _plain(f"{title}. {words}"), urgent=not self.heading.text())

    def repeat(self) -> None:
        note = "" if self.note.isHidden() else f"{self.note_title.text()}. {self.note_text.words}"
        announce(self, _plain(" ".join([*self._told, note])), urgent=True)

    def offer(self, text: str, act: Callable[[], object]) -> None:
        """A second way on."""
        self._acts["other"] = act
        self.other.setText(text)
        self.other.show()

    def await_continue(self, text: str, act: Callable[[], object]) -> None:
        self._acts["go on"] = act
        self.hint.hide()
        self.other.hide()
        self.go_on.setText(f"{text}  ({LessonKeys.CONTINUE.cap})")
        if self.isVisible() and self.go_on.sizeHint().width() > self._room_for_buttons:
            self.go_on.setText(on_two_lines(self.go_on.text()))
        restyle(self.go_on, tall="\n" in self.go_on.text())
        self.go_on.show()

    @property
    def _room_for_buttons(self) -> int:
        return self.rect().marginsRemoved(self._column.contentsMargins()).width()

    def read_out(self, *sentences: str) -> None:
        self._told += sentences
        announce(self, _plain(" ".join(sentences)))

    def _keep_note_in_view(self) -> None:
        if not self.note.isHidden():
            bar = self.scroller.verticalScrollBar()
            bar.setValue(bar.maximum())


def _plain(words: str) -> str:
    return words.replace("*", "").replace("✓", "")
