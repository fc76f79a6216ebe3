"""A beginner's one line about a clear mistake. It stays until they have had time to read it."""

from PySide6.QtCore import Slot

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Break, Cue
from feltwise.control.play.slips import Slip, SlipFinder
from feltwise.teach.review.tips import lesson_after, tip
from feltwise.ui.panels.coach.panel import Coach
from feltwise.ui.panels.explanations.prose import LessonLink, Prose
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, holds_focus, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, row
from feltwise.ui.widgets.reflow import at_both_ends
from feltwise.words.numbers import numeral
from feltwise.words.speech import sentences, spoken
from feltwise.words.voice import Voice

TURNS_IN_SIGHT = 4  # of the person's own, at which the table waits, before a tip goes by itself


class TipCard(Frame):
    def __init__(self, coach: Coach, table: TableView, context: Context, alone: bool) -> None:
        """Only someone who plays `alone` gets any, as a tip tells of cards that were not shown."""
        super().__init__("tip")
        self._coach, self._table, self._context = coach, table, context
        self.slip: Slip | None = None
        self._alone = alone
        self._turns = 0
        self.title, self.line = label(kind="tip-title"), Prose()
        self.line.term_chosen.connect(context.routes.reference)
        self.lesson = LessonLink(context.routes)
        close = button("✕", self.put_away, "tip-close", name=_("Close the tip"), tip=_("Close"))
        self.again = button(
            TableKeys.TRY_AGAIN.beside(_("Try it again")), self._try_again, "tip-go"
        )
        off = button(_("No more tips"), self._turn_off, "link", tip=_("Settings brings them back."))
        heading, ways = row(self.title, STRETCH, close), at_both_ends(self.again, off)
        self.setLayout(column(heading, self.line, self.lesson, ways, gap=4, margins=(9, 7)))
        coach.above.addWidget(self)
        self.hide()

        self.watcher = SlipFinder(self)
        self.watcher.slipped.connect(self._offer)
        table.queue.reached.connect(self._reached)
        table.turn.answered.connect(self._count_a_turn)
        coach.learner_changed.connect(self._apply_settings)
        context.settings.changed.connect(self._apply_settings)
        TableKeys.TRY_AGAIN.bind(table, self._try_again, lambda: self.slip)
        self._apply_settings()

    def put_away(self) -> None:
        if holds_focus(self):
            self._table.setFocus()
        self.slip = None
        self.hide()

    def _reached(self, cue: Cue) -> None:
        if isinstance(cue, Break) and self._turns >= TURNS_IN_SIGHT:
            self.put_away()
        self.watcher.follow(cue)

    def _count_a_turn(self) -> None:
        self._turns += not self.line.visibleRegion().isEmpty()

    def _offer(self, slip: Slip) -> None:
        if not self.watcher.watching:
            return
        self.slip, self._turns = slip, 0
        step, mistake = slip
        voice = Voice(step.table.names, self._table.amounts.text, step.view.seat)
        title = _("A tip from hand {number}").format(number=numeral(step.table.hand_number))
        line = tip(mistake, voice, self._coach.learner)
        self.title.setText(title)
        self.line.say(line, voice.names)
        self.line.setAccessibleName(spoken(sentences([title, line])))
        self.lesson.lead_to(lesson_after(mistake, step.prizes_in_play))
        self.show()
        self._coach.show_above()
        key = _("{key} tries it again.").format(key=TableKeys.TRY_AGAIN.cap)
        self._table.commentator.tell(sentences([title, line, key]))

    def _try_again(self) -> None:
        if self.slip:
            self._turns = TURNS_IN_SIGHT
            from feltwise.ui.screens.game.another_try import AnotherTry

            self._context.routes.screen.emit(AnotherTry(self.slip, self._context))

    def _turn_off(self) -> None:
        self._context.settings.change(tips=False)
        self._table.log.announce(_("Tips are off. Settings brings them back."))

    @Slot()
    def _apply_settings(self) -> None:
        now = self._context.settings.now
        wanted = now.coach and now.tips and self._alone
        self.watcher.watching = wanted and self._coach.learner.beginner
        if not self.watcher.watching:
            self.put_away()
