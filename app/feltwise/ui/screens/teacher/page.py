"""The Teacher page of the lobby, where a situation is set up."""

from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.play.classroom import Classroom
from feltwise.game.options import ANTES_ONLY, BUTTON_BLIND, TWO_BLINDS
from feltwise.rules.errors import Refused
from feltwise.rules.positions import positions
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_file import OpenedSituation
from feltwise.ui.screens.teacher.cards_panel import CardsPanel
from feltwise.ui.screens.teacher.form import SetupForm
from feltwise.ui.screens.teacher.keys import TeacherKeys
from feltwise.ui.screens.teacher.library import LibraryDialog
from feltwise.ui.screens.teacher.screen import TeacherScreen
from feltwise.ui.screens.teacher.situation_files import SituationFiles
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import Scroller
from feltwise.ui.widgets.wrong_field import marking
from feltwise.words.hand_parts import position_tag

_LIBRARY = N_("Situations by topic, each with a question for the class")
_HOW = N_("Give each seat a name, a stack and a player. Click D to move the button.")
_STRADDLES = N_("A third blind, left of the big blind. For more than one, type 20 / 40.")
_IMPOSSIBLE = N_("This set-up cannot be dealt. The line beside this button says why.")
_READY = N_("Any card that you leave is dealt at random. Nothing here touches your bankroll.")


class TeacherPage(Screen):
    keys = TeacherKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form, self.files = SetupForm(self), SituationFiles(self, context.profile)
        self.situation: Situation | None = None
        self._last: Classroom | None = None  # left for this page, and kept to go back to
        self.deck, self.verdict = CardsPanel(self.form), label(kind="muted", wrap=True)
        self.deal = button(_("Deal"), self._deal, "primary")
        self.resume = button(_("Back to the table"), self._resume)
        self.resume.hide()
        self._open = button(_("Open a file…"), self.files.ask_to_open)
        library = button(_("Library…"), self._open_library, tip=_(_LIBRARY))
        top = row(label(_("Teacher's mode"), "title"), STRETCH, library, self._open)
        rules = self._rules()
        how = row(label(_(_HOW), "muted", wrap=True), margins=(2, 4))
        ticks = self.form.tournament, self.form.one_each
        seats = column(*self.form.every_row, how, *ticks, STRETCH, gap=2)
        self._seats = Scroller(frame("", seats))
        cards = frame("teacher-cards", column(self.deck, STRETCH, margins=10))
        middle = row(self._seats, cards, gap=10)
        middle.setStretch(0, 13)
        middle.setStretch(1, 7)
        foot = frame("answer", row(self.verdict, self.resume, self.deal, grow=self.verdict))
        body = Scroller(frame("", column(rules, middle, gap=10, grow=middle)))
        self.setLayout(column(top, body, foot, gap=10, margins=(16, 12), grow=body))

        TeacherKeys.DEAL.bind(self, self._deal)
        self.deck.changed.connect(self._refresh)
        self.deck.took.connect(self._mention)
        self.form.changed.connect(self._refresh)
        self.files.opened.connect(self._opened)
        self.files.reading.connect(self._show_reading)
        self._refresh()

    def _rules(self) -> QWidget:
        form = self.form
        fields: dict[str, QWidget] = {
            _("Game"): form.game,
            _("Players"): form.count,
            _("Forced bets"): form.blinds,
            _("Small blind"): form.small,
            _("Big blind"): form.big,
            _("Straddle"): form.straddles,
            _("Ante"): form.ante,
        }
        self._captions = {field: label(name, "caption") for name, field in fields.items()}
        for name, field in fields.items():
            field.setAccessibleName(name)
            if isinstance(field, QLineEdit):
                field.setProperty("kind", "chips")
        form.count.setProperty("kind", "count")
        form.blinds.setProperty("kind", "narrow")
        columns = [column(caption, field, gap=2) for field, caption in self._captions.items()]
        game, bets = row(*columns[:3], grow=columns[0]), row(*columns[3:], STRETCH)
        return Reflow([frame("", game), frame("", bets)], most=2, gap=8, even=False)

    def _refresh(self) -> None:
        form, forced = self.form, self.form.blinds.value
        typed = [field for seat in form.rows for field in (seat.name, seat.stack)]
        try:
            with marking((form.small, form.big, form.straddles, form.ante, *typed)):
                self.situation = form.read()
            self._say(_(_READY), "muted")
        except Refused as refusal:
            self.situation = None
            self._say(str(refusal), "error")
        forbid(self.deal, "" if self.situation else _(_IMPOSSIBLE), TeacherKeys.DEAL.cap)
        unused = _("With the forced bets at “{bets}”, nobody posts this blind.")
        unused = unused.format(bets=form.blinds.currentText())
        forbid(form.small, "" if forced == TWO_BLINDS else unused)
        forbid(form.straddles, "" if forced == TWO_BLINDS else unused, _(_STRADDLES))
        forbid(form.big, unused if forced == ANTES_ONLY else "")
        self._captions[form.big].setText(_("Blind") if forced == BUTTON_BLIND else _("Big blind"))
        self.deck.refresh()
        self._show_seats()

    def _show_seats(self) -> None:
        form, situation = self.form, self.situation
        for chair, seat in enumerate(form.every_row):
            seat.setVisible(chair < form.count.value)
            seat.button.setChecked(chair == form.button)
            seat.position.clear()
            active = seat.slots is self.deck.target
            if active and not seat.property("active"):
                self._seats.ensureWidgetVisible(seat, 0, 0)
            restyle(seat, active=active)
        if situation:
            for chair, at in zip(situation.table.seating, positions(situation.setup), strict=True):
                form.rows[chair].position.setText(position_tag(at))

    def _mention(self, words: str) -> None:
        if self.situation:
            self._say(words, "notice")

    def _say(self, words: str, kind: str) -> None:
        if kind != "muted" and words != self.verdict.text():
            announce(self, words)
        self.verdict.setText(words)
        restyle(self.verdict, kind=kind)

    def _show_reading(self, reading: bool) -> None:
        self._open.setText(_("Reading…") if reading else _("Open a file…"))

    def _open_library(self) -> None:
        last = self._last.last_example if self._last else None
        LibraryDialog(self, self.files.open_example, last).open()

    def _deal(self) -> None:
        if self.situation:
            self._teach(Classroom(self.situation))
        else:
            announce(self, self.verdict.text(), urgent=True)

    def _resume(self) -> None:
        if self._last:
            self._teach(self._last)

    def _opened(self, opened: OpenedSituation) -> None:
        self.form.fill(opened.situation)
        self._teach(Classroom(opened.situation, opened.stops, self.files.example))
        if opened.notes:
            tell(self, _("About this hand"), "\n\n".join(opened.notes))

    def _teach(self, classroom: Classroom) -> None:
        self._last = classroom
        self.resume.show()
        self.context.routes.screen.emit(TeacherScreen(classroom, self.context))
        classroom.begin()
