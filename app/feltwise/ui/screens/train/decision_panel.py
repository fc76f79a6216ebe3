"""Beside the table: the hand so far; and then the grade, the values and the whole range."""

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.records.grades import Verdict
from feltwise.teach.asking.posed import Mark, Tableau
from feltwise.teach.coach.briefing import BASIS_NAMES, meaning
from feltwise.teach.coach.learner import BY_PROGRESS, FLUENT
from feltwise.teach.lessons.subjects import lesson_for
from feltwise.teach.review.remarks import LITTLE, blinds, blinds_in_words, remark
from feltwise.teach.training.exercise import Exercise
from feltwise.ui.art.moves import tones
from feltwise.ui.art.verdicts import INKS
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.panels.explanations.prose import LessonLink, Prose
from feltwise.ui.panels.explanations.values import ValuesChart
from feltwise.ui.panels.strategy.compact import CompactChart
from feltwise.ui.widgets.controls import button, label, restyle, show_text
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import at_both_ends
from feltwise.ui.widgets.verdict_badge import VerdictBadge
from feltwise.words.grades import verdict_label
from feltwise.words.speech import sentences, spoken


class DecisionPanel(QWidget):
    def __init__(self, context: Context, topic: str | None) -> None:
        super().__init__()
        routes, self._learner = context.routes, context.learner()
        by_progress = context.settings.now.coach_depth == BY_PROGRESS
        if by_progress and topic is not None and not self._learner.lessons:
            self._learner = FLUENT  # who comes here before any lesson has come for the figures
        self._last: tuple[Mark, str] | None = None
        self.aloud = ""  # of the answer
        self.topic = topic  # None in a lesson's own round, which needs no link to it
        self._badge, self.headline = VerdictBadge(Verdict.BEST, 22), label(kind="verdict")
        self.cost, self.reply = label(kind="strong"), Prose()
        self.reply.term_chosen.connect(routes.reference)
        self.lesson = LessonLink(routes)
        heading = at_both_ends(row(self._badge, self.headline, gap=7), self.cost)
        self._verdict = frame("note", column(heading, self.reply, self.lesson, gap=5, margins=9))

        self.choices, self._basis = FigureCard(_("Your choices")), label(kind="basis")
        self.choices.setProperty("kind", "note")
        self._values = QWidget()
        self._choices = column(self._values, gap=2, margins=(9, 7))
        self.choices.setLayout(self._choices)

        self.chart, self._footnote = CompactChart(0.84), label(kind="muted", wrap=True)
        title = label(_("Every hand in this spot"), "note-title", wrap=True)
        every = row(title, self._basis, grow=title)
        self._range = frame("note", column(every, self.chart, gap=4, margins=(9, 7)))

        self.stakes, self.story = label(kind="notice", wrap=True), label(wrap=True)
        told = column(label(_("So far"), "note-title"), self.stakes, self.story, gap=5, margins=9)
        self._told = frame("note", told)
        self._keys = label(kind="muted", wrap=True)
        self._help = frame("note", column(self._keys, margins=9))
        self.note, self.trouble = label(kind="notice", wrap=True), label(kind="error", wrap=True)
        self._small_print = frame("note", column(self.note, self._footnote, gap=5, margins=9))
        self.more = button(_("Show the figures  ›"), self._go_deeper, "link")
        self._answer = self._verdict, self.choices, self._range, self._small_print, self.more
        parts = self.trouble, *self._answer, self._told, self._help
        page = frame("", column(*parts, STRETCH, gap=6, margins=(0, 7)))
        self.area = ExplanationColumn(page, _("The hand and the reasons"))
        self.setLayout(column(self.area))
        for part in parts:
            part.hide()

    def ask(self, shown: Tableau, instructions: str) -> None:
        show_text(self.stakes, shown.stakes if isinstance(shown, Exercise) else "")
        show_text(self.story, "\n\n".join(shown.story))
        self._told.setVisible(bool(shown.story or self.stakes.text()))
        unit = [] if self._learner.reads_ranges else [blinds_in_words()]
        self._keys.setText("\n\n".join([instructions, *unit]))
        self._show_answer(False)
        self._help.setVisible(isinstance(shown, Exercise))

    def explain(self, mark: Mark, note: str) -> None:
        exercise, played, verdict = mark.posed, mark.feedback.played, mark.verdict
        assert isinstance(exercise, Exercise) and played and verdict is not None
        self._last, learner = (mark, note), self._learner
        reason = remark(exercise.judge(played), exercise.voice, learner)
        self._badge.show_verdict(verdict)
        self.headline.setText(verdict_label(verdict))
        cost = _("costs {cost}").format(cost=blinds(mark.cost))
        self.cost.setText(cost if mark.cost >= LITTLE else _("costs little") * verdict.fault)
        for part in (self.headline, self.cost, self._verdict):
            restyle(part, ink=INKS[verdict])
        self.cost.setVisible(not learner.beginner)
        self.reply.say(reason)
        lesson = lesson_for(exercise.view, exercise.prizes, self.topic or "")
        self.lesson.lead_to(None if self.topic is None else lesson)

        values, advice = exercise.values(played), exercise.advice
        chart = ValuesChart(values, tones([choice.acted for choice in advice.choices]))
        self._choices.replaceWidget(self._values, chart)
        self._values.hide()
        self._values.deleteLater()
        self._values = chart
        self.choices.read_as(*values.lines())
        self._basis.setText(_(BASIS_NAMES[advice.basis]))
        self._basis.setToolTip(meaning(advice.basis))
        self.chart.show_chart(exercise.chart, exercise.view.hole)

        assumed = _("Only these sizes are weighed, with no rake.")
        if exercise.style:
            assumed = _("Against this novice's own strategy, with no bets on later streets.")
        elif exercise.edited:
            assumed = _("With the ranges, sizes and locks that you set in Study, and no rake.")
        self._footnote.setText(f"{values.footnote} {assumed}")
        show_text(self.note, note)
        deep = learner.reads_ranges
        said = [self.headline.text(), *[exercise.summary(played)] * deep, reason]
        self.reply.setAccessibleName(spoken(sentences(said)))
        self.aloud = sentences(filter(None, [*said, *values.lines()[:-1] * deep, note]))
        self._show_answer(True)
        self._range.setVisible(deep or learner.knows("Range"))
        self._small_print.setVisible(deep or bool(note))
        for part in (self.choices, self._footnote, self._basis):
            part.setVisible(deep)
        self.more.setVisible(not deep)

    def report(self, trouble: str) -> None:
        show_text(self.trouble, trouble)

    def _go_deeper(self) -> None:
        """For the rest of the round."""
        assert self._last is not None
        self._learner = FLUENT
        if self.more.hasFocus():
            self.area.setFocus()
        self.explain(*self._last)

    def _show_answer(self, shown: bool) -> None:
        for part in self._answer:
            part.setVisible(shown)
        self._help.setVisible(not shown)
        self.area.verticalScrollBar().setValue(0)
