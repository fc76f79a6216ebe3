"""The Coach tab: it follows the table, and explains what has been seen."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Cue, Step
from feltwise.control.timers import timer
from feltwise.odds.tables import evaluator
from feltwise.rules.events import Posted
from feltwise.rules.variants import Variant
from feltwise.teach.coach.basics import for_a_beginner
from feltwise.teach.coach.briefing import has_a_grid, introduced
from feltwise.teach.coach.learner import FLUENT
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.explanations.limits import minimum, no_raise, pot_limit
from feltwise.teach.explanations.showdown import went_to_showdown
from feltwise.ui.panels.coach.depth_menu import DepthMenu
from feltwise.ui.panels.coach.hints import Hints
from feltwise.ui.panels.explanations.cards import ExplanationCard, ExplanationCards, in_words
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.table.view import TableView
from feltwise.ui.theme import length
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.ui.widgets.reflow import at_both_ends
from feltwise.words.amounts import Amounts
from feltwise.words.voice import Voice

_BACK, _RETURN = N_("‹  Last showdown"), N_("Back to this hand  ›")


def add_coach(table: TableView, context: Context, for_a_class: bool = False) -> "Coach":
    context.settings.settle("coach_depth")
    coach = Coach(table, context, for_a_class)
    table.tabs.insertTab(0, coach, _("Coach"))
    if context.settings.now.coach:
        table.tabs.setCurrentWidget(coach)
    coach.apply_settings()
    return coach


class Coach(QWidget):
    learner_changed = Signal()

    def __init__(self, table: TableView, context: Context, for_a_class: bool = False) -> None:
        """A class gets every figure, and hears names, as "you" would be new at every turn."""
        super().__init__()
        self._table, self._context = table, context
        self._for_a_class = self.by_name = for_a_class
        self.learner = FLUENT
        self._asked: Subject | None = None  # a beginner sees that answer only on asking
        self._grid_is_new_in: int | None = None  # the number of a hand
        self._seen: Step | None = None  # the latest whose pieces have landed
        self._showdown: Step | None = None  # the last before this hand
        self._reviewing: Step | None = None
        self._told: tuple[Step | None, object] = (None, None)
        self.hints: Hints | None = None
        self._instead: list[Explanation] = []
        self._aside: Explanation | None = None
        self._answer: Subject | None = None  # to the question under the action bar's status
        self._warmed: Variant | None = None

        self._warming = Job(self)
        self.notes = ExplanationCards(context.routes)
        self._review_title, self._board = label(kind="gold"), CardRow(width=length("five_card"))
        self._second_board = CardRow(width=length("five_card"))
        boards = column(self._review_title, self._board, self._second_board, gap=2)
        self._review = frame("review", boards)
        self._review.hide()
        page = QWidget()
        self.above = column(self._review, gap=0)  # what stands over the cards
        page.setLayout(column(self.above, self.notes, margins=(0, 8), grow=self.notes))
        self.area = ExplanationColumn(page, _("Coach"))
        self.back = button(_(_BACK), self._toggle_review, "link")
        hide = button(
            _("Hide"), self._hide, "hide", tip=_("Hide the coach. Settings brings it back.")
        )
        self.depths = DepthMenu(context.settings)
        self.offers = row(gap=6, margins=(8, 0))  # the buttons for a hint, and to ask a bot
        self.links = row(self.back, gap=0)
        ends = row(at_both_ends(self.links, row(self.depths, hide, gap=0)), margins=(8, 1))
        foot = frame("coach-foot", column(self.offers, ends, gap=0))
        self.pages = QStackedLayout(self)
        self.pages.addWidget(frame("coaching", column(self.area, foot, gap=0, grow=self.area)))

        # However many steps arrive at once, only the last is explained.
        self._soon = timer(self, 0, self._refresh)
        table.queue.reached.connect(self._reached)
        table.queue.seen.connect(self._see)
        table.turn.answered.connect(self._withdraw_question)
        self.area.verticalScrollBar().actionTriggered.connect(self._note_the_grid)
        table.bar.asked.connect(self._answer_question)
        context.settings.changed.connect(self.apply_settings)
        self._offer_review()
        if for_a_class:
            self.depths.hide()

    @property
    def explanations(self) -> list[Explanation]:
        return [note.explanation for note in self.notes.showing if note.explanation]

    def advise(self) -> Hints:
        """From now on, give figures and hints for the table's prompts."""
        self.hints = Hints(self, self._table, self._context.settings, not self._for_a_class)
        self.hints.changed.connect(self._soon.start)
        self.hints.asked.connect(self._show_hint)
        self.offers.insertWidget(0, self.hints.button, 1)
        self.hints.button.setHidden(self.learner.beginner)
        return self.hints

    def say_instead(self, explanations: list[Explanation]) -> None:
        """In place of its own, until it is given none."""
        self._instead = explanations
        self._soon.start()

    def say_too(self, aside: Explanation | None) -> None:
        """Until it is given none. It comes first, unless there is a decision to make."""
        self._aside = aside
        self._told = (None, None) if aside else self._told
        self._soon.start()

    def come_forward(self) -> None:
        """Even if it is hidden, as the person has asked for what it has to say."""
        tabs = self._table.tabs
        tabs.setTabVisible(tabs.indexOf(self), True)
        tabs.setCurrentWidget(self)

    def show_above(self) -> None:
        """Bring into sight what has been put over its cards."""
        self.come_forward()
        self.area.verticalScrollBar().setValue(0)

    def apply_settings(self) -> None:
        tabs, wanted = self._table.tabs, self._context.settings.now.coach
        index = tabs.indexOf(self)
        if tabs.isTabVisible(index) != wanted:
            tabs.setTabVisible(index, wanted)
            if wanted:
                tabs.setCurrentIndex(index)
        self._meet_the_learner()

    def showEvent(self, event: QShowEvent) -> None:
        self._meet_the_learner()  # who may be back from a lesson

    def _meet_the_learner(self) -> None:
        if not self._for_a_class and (learner := self._context.learner()) != self.learner:
            self.learner = learner
            if self.hints:
                self.hints.button.setHidden(learner.beginner)
            self.learner_changed.emit()
        self._soon.start()

    def _reached(self, cue: Cue) -> None:
        if isinstance(cue, Step):
            self._withdraw_question()
        else:
            self._soon.start()

    def _see(self, step: Step) -> None:
        if step.event is None:
            self._begin_hand()
        elif not isinstance(step.event, Posted):  # any sooner would hold back the first card
            self._warm_up(step.view.hand.setup.variant)
        if step.again and step.party:  # at once, and though it is hidden: they were someone's cards
            self._told = (None, None)
            self.notes.tell([])
        self._seen = step
        self._soon.start()

    def _begin_hand(self) -> None:
        if self._seen and went_to_showdown(self._seen.view.hand):
            self._showdown = self._seen

    def _warm_up(self, variant: Variant) -> None:
        if variant is not self._warmed and self._context.settings.now.coach:
            self._warmed = variant  # outs need tables that take a tenth of a second to build
            self._warming.start(lambda *_: evaluator(variant))

    def _refresh(self) -> None:
        if self._table.queue.skipping and not self._reviewing:
            return
        self._suggest_question()
        step, now = self._reviewing or self._seen, self._context.settings.now
        if not self.isVisible():
            return
        self._offer_review()
        was, old_look = self._told
        look = now, self.hints and self.hints.version, self._instead, self.learner, self._asked
        if step is None or (step is was and look == old_look):
            return
        self._told = (step, look)
        voice, hand = self._voice(step), step.view.hand
        before, explanations = self.explanations, self._instead or explain(step.view, voice)
        if self.learner.beginner and not self._instead:
            explanations = for_a_beginner(explanations, step.view, voice, self.learner, self._asked)
        if self.hints and not self._reviewing:
            explanations = self.hints.added_to(explanations, step.view, voice, self.learner)
        if self._aside and not self._reviewing:
            place = len(explanations) if self._table.turn.prompt else 0
            explanations = [*explanations[:place], self._aside, *explanations[place:]]
        if not now.grid_explained or self._grid_is_new_in == step.table.hand_number:
            explanations = [introduced(e) if has_a_grid(e) else e for e in explanations]
        self.notes.tell(explanations, voice.names)
        self._review.setVisible(self._reviewing is not None)
        if self._reviewing:
            title = (
                _("The boards in hand {number}") if hand.run else _("The board in hand {number}")
            )
            self._review_title.setText(title.format(number=step.table.hand_number))
            self._board.show_cards(hand.boards[0])
            self._second_board.show_cards(hand.board)
            self._second_board.setVisible(hand.run == 2)
        self._lay_out()
        if step is not was and explanations != before:
            self._point_out(None)
            if was is None or self._instead or _moment(step) != _moment(was):
                self.area.verticalScrollBar().setValue(0)
        self._note_the_grid()

    def _note_the_grid(self) -> None:
        """Its introduction is shown until it has been in sight, and for the rest of that hand."""
        step, settings = self._told[0], self._context.settings
        grids = (n for n in self.notes.showing if n.explanation and has_a_grid(n.explanation))
        if step and not settings.now.grid_explained and any(map(_in_sight, grids)):
            self._grid_is_new_in = step.table.hand_number
            settings.change(grid_explained=True)

    def _lay_out(self) -> None:
        """Left to itself, Qt climbs one level for each turn of its loop, and may paint half-way."""
        page = self.notes.parentWidget()
        for widget in (*self.notes.showing, self.notes, page, self.area.viewport(), self.area):
            QApplication.sendPostedEvents(widget, QEvent.Type.LayoutRequest)

    def _voice(self, step: Step) -> Voice:
        big_blind = step.view.hand.setup.min_bet if self._context.settings.now.big_blinds else None
        amounts = Amounts(big_blind, self._table.units)
        you = None if self.by_name or (step.party and step.party.open_cards) else step.view.seat
        return Voice(step.table.names, amounts.text, you)

    def _suggest_question(self) -> None:
        prompt, answer = self._table.turn.prompt, None
        if prompt and self._seen and self._context.settings.now.coach:
            hand, voice = prompt.view.hand, self._voice(self._seen)
            limit = pot_limit(hand, voice)
            hard_sum = limit if limit and limit.figure else None
            answer = no_raise(hand, voice) or hard_sum or minimum(hand, voice)
        self._answer = answer.topic if answer else None
        self._table.bar.suggest(answer.question if answer else "")

    def _withdraw_question(self) -> None:
        if self._answer:
            self._answer = self._asked = None
            self._table.bar.suggest("")

    def _answer_question(self) -> None:
        self._reviewing, self._asked = None, self._answer
        self._table.tabs.setCurrentWidget(self)
        self._refresh()
        self._lay_out()
        self._point_out(self._answer)

    def _show_hint(self) -> None:
        self._reviewing = None
        self._table.tabs.setCurrentWidget(self)
        self._refresh()
        self.area.verticalScrollBar().setValue(0)

    def _point_out(self, topic: Subject | None) -> None:
        for note in self.notes.showing:
            asked = note.explanation is not None and note.explanation.topic is topic
            if asked or note.property("asked"):
                restyle(note, asked=asked)
            if asked and note.explanation:
                announce(self, in_words(note.explanation), urgent=True)
                top = self.notes.mapToParent(note.pos()).y()
                self.area.verticalScrollBar().setValue(top - self.notes.y())

    def _toggle_review(self) -> None:
        self._reviewing = None if self._reviewing else self._showdown
        self._offer_review()
        self._refresh()
        if self._reviewing:
            announce(self, " ".join(map(in_words, self.explanations)), urgent=True)

    def _offer_review(self) -> None:
        if self.by_name:  # a class may deal anything next
            self.back.hide()
        self.back.setText(_(_RETURN if self._reviewing else _BACK))
        forbid(self.back, "" if self._showdown else _("No earlier hand has reached a showdown."))

    def _hide(self) -> None:
        self._context.settings.change(coach=False)


def _in_sight(note: ExplanationCard) -> bool:
    return note.prose.visibleRegion().boundingRect() == note.prose.rect()


def _moment(step: Step) -> tuple[int, bool, bool]:
    """When this changes there is something new to read, from the top."""
    hand, seat = step.view.hand, step.view.seat
    return (
        step.table.hand_number,
        seat is not None and hand.to_act == seat,
        bool(hand.awards_on_this_board),
    )
