"""The decision behind a tip once more, at the same table. Nothing here is stored, and the game
waits underneath."""

from dataclasses import replace
from functools import partial

from feltwise.base.language import _, capitalised
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Prompt, Step, Token
from feltwise.control.play.slips import Slip, judge_at
from feltwise.records.grades import Verdict
from feltwise.rules.actions import Wager
from feltwise.rules.retelling import steps
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.basics import what_you_hold, what_you_may_do
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.review.grades import Judgement
from feltwise.teach.review.remarks import remark
from feltwise.teach.review.tips import lesson_after
from feltwise.ui.panels.explanations.cards import ExplanationCards, in_words
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel
from feltwise.ui.widgets.layouts import column, frame
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.actions import did
from feltwise.words.voice import Voice


class AnotherTry(Screen):
    keys = TableKeys

    def __init__(self, slip: Slip, context: Context) -> None:
        super().__init__(context)
        self._slip, self._learner = slip, context.learner()
        self.judgement: Judgement | None = None
        self.table, self.notes = TableView(context), ExplanationCards(context.routes)
        self.table.speak_to(self._learner)
        page = frame("", column(self.notes, margins=(0, 8)))
        self.table.tabs.insertTab(0, ExplanationColumn(page, _("Coach")), _("Coach"))
        self.table.tabs.setCurrentIndex(0)
        terms = ElidedLabel(_("Only for practice: no chips are won or lost."), "muted")
        self.lay_out(Header(_("Back to the game"), _("Try it again"), [terms]), self.table)
        self.setFocusProxy(self.table)
        self.bind({TableKeys.ESCAPE: self.done.emit})
        bar, again = self.table.bar, TableKeys.TRY_AGAIN
        again.bind(self.table, partial(bar.press, again), partial(bar.button_for, again))

        self._playback = Playback(self.table)
        self._judging = Job(self, done=self._show_verdict, failed=lambda: self._show_verdict(None))
        self.table.turn.answered.connect(self._judge)
        self._ask()

    def shut(self) -> None:
        self.table.shut()

    @property
    def _voice(self) -> Voice:
        step = self._slip.step
        return Voice(step.table.names, self.table.amounts.text, step.view.seat)

    def _ask(self) -> None:
        step, first = self._slip
        view, self.judgement = step.view, None
        self._judging.cancel()
        self._playback.clear()
        for hand in steps(view.hand.setup, view.hand.events):
            self.table.queue.push(replace(step, view=SeatView(view.seat, hand), ms=0))
        self.table.queue.push(Prompt(Token("", 0, 0), view))
        voice = self._voice
        asking = _("Last time, {played}. What will you do now?")
        asking = asking.format(played=did(first.done, voice))
        self._tell(Explanation(Subject.HINT, _("The same decision"), asking))

    def _judge(self, _token: Token, wager: Wager) -> None:
        step = self._slip.step
        hand = step.view.hand
        done = hand.betting.judge(wager, hand.pot_for_limit)
        after = SeatView(done.seat, hand.after(done))
        self.table.queue.push(Step(step.table, after, 0, step.game))
        self.table.bar.say(_("The coach is thinking…"))
        self._offer()
        self._judging.start(partial(judge_at, step, done))

    def _show_verdict(self, judgement: Judgement | None) -> None:
        self.judgement = judgement
        title, text, lesson = _("No verdict"), _("The coach could not work this one out."), None
        if judgement:
            title, text = _("Well played"), remark(judgement, self._voice, self._learner)
            if judgement.verdict.fault:
                clear = judgement.verdict >= Verdict.MISTAKE
                title = _("Not yet") if clear else _("Nearly")
                lesson = lesson_after(judgement, self._slip.step.prizes_in_play)
            text = f"{capitalised(did(judgement.done, self._voice))}. {text}"
        self.table.bar.say(_("{sentence}.").format(sentence=title))
        self._offer()
        self._tell(Explanation(Subject.HINT, title, text, lesson.id if lesson else ""))

    def _offer(self) -> None:
        again = Offer(_("Try it again"), TableKeys.TRY_AGAIN, choose=self._ask)
        back = Offer(_("Back to the game"), TableKeys.NEXT, "primary", self.done.emit)
        self.table.bar.offer([again, back])

    def _tell(self, first: Explanation) -> None:
        view, voice = self._slip.step.view, self._voice
        choices = [what_you_may_do(view, voice)] if self.table.turn.prompt else []
        self.notes.tell([first, *choices, what_you_hold(view, voice, self._learner)], voice.names)
        announce(self, in_words(first), urgent=True)
