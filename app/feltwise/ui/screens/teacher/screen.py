"""A situation on the real table, with the teacher's controls above it."""

from dataclasses import replace
from functools import partial

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.classroom import Classroom
from feltwise.control.routes import HandToStudy
from feltwise.game.chair_state import ChairState
from feltwise.teach.stepping.situation_file import OpenedSituation
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.screens.teacher.header import TeacherHeader
from feltwise.ui.screens.teacher.keys import TeacherKeys as Keys
from feltwise.ui.screens.teacher.library import LibraryDialog
from feltwise.ui.screens.teacher.range_card import RangeCard
from feltwise.ui.screens.teacher.seat_row import who_may_play
from feltwise.ui.screens.teacher.side_tabs import SideTabs
from feltwise.ui.screens.teacher.situation_files import SituationFiles
from feltwise.ui.screens.teacher.turn import TeacherTurn, why_no_next_hand
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import frame
from feltwise.ui.widgets.screen import Screen


class TeacherScreen(Screen):
    keys = Keys

    def __init__(self, classroom: Classroom, context: Context) -> None:
        super().__init__(context)
        self.classroom = classroom
        self.files = SituationFiles(self, context.profile)
        self.table = TableView(context)
        self.coach, self.range = add_coach(self.table, context, for_a_class=True), RangeCard()
        self._equip_the_coach()
        self.table.seats.disguise = partial(_staged, classroom)
        header = TeacherHeader(self, classroom, self._open_players, self._save, self._open_library)
        self.header, self.projector = header, header.projector
        self.tabs = SideTabs(self.table, classroom, self.projector)
        self.lay_out(header, self.table)
        self.setFocusProxy(self.table)

        classroom.open(context.make_bot)
        self._playback = Playback(self.table)
        self._playback.follow(classroom)
        self._playback.left.connect(self._leave)
        self._playback.arrived.connect(self._arrive)
        self._turn = TeacherTurn(self.table, classroom, self._reveal)
        self.files.saved.connect(self._saved)
        self.files.opened.connect(self._pose)
        self.bind(
            {
                Keys.BACK: classroom.back,
                Keys.START: classroom.to_start,
                Keys.END: classroom.to_end,
                Keys.TURN_CARDS: header.turn_cards,
                Keys.RANGE: self._toggle_range,
                Keys.STUDY: self._study,
                Keys.NEXT_TAB: self.tabs.turn_to_the_next,
                Keys.READ_OUT: self.tabs.read_caption,
                Keys.LIBRARY: self._open_library,
                Keys.SAVE: self._save,
                Keys.CLOSE: self.projector.escape,
            }
        )
        Keys.FORWARD.bind(self, self._forward, lambda: not classroom.asking)
        Keys.REVEAL.bind(self, self._reveal, lambda: classroom.asking)
        Keys.NEXT_HAND.bind(self, classroom.next_hand, lambda: not why_no_next_hand(classroom))

    def shut(self) -> None:
        self.projector.shut()
        self.table.shut()
        self.classroom.close()
        self._playback.follow(None)  # the page may open the classroom again

    def _leave(self) -> None:
        self.header.follow()
        why_not = "" if self.classroom.hand.legal else _("Nobody has a bet to decide on.")
        forbid(self.study, why_not, Keys.STUDY.tip())

    def _arrive(self) -> None:
        self.tabs.follow()
        self._follow_range()
        self._turn.offer()
        if self.classroom.asking:
            self.tabs.read_caption()

    def _forward(self) -> None:
        """A presenter's remote has no other key with which to go through the library."""
        if self.projector.on and (example := self.classroom.next_example):
            self.files.open_example(example)
        else:
            self.classroom.forward()

    def _reveal(self) -> None:
        self.classroom.reveal()
        self.tabs.show_caption()
        self.tabs.read_caption()

    def _equip_the_coach(self) -> None:
        coach = self.coach
        coach.advise()
        coach.above.addWidget(self.range)
        self.range.hide()
        words = Keys.RANGE.beside(_("Range"))
        coach.offers.addWidget(button(words, self._toggle_range, "offer", tip=Keys.RANGE.tip()), 1)
        self.study = button(_("Study this spot  ›"), self._study, "link")
        coach.links.insertWidget(0, self.study)

    def _toggle_range(self) -> None:
        self.range.setVisible(not self.range.isVisible())
        self.coach.show_above()
        self._follow_range()

    def _follow_range(self) -> None:
        classroom = self.classroom
        if not self.range.isHidden():
            name = classroom.table.names[classroom.hand.to_act or 0]
            self.range.follow(classroom.betting, name, in_chips=not self.table.amounts.big_blind)

    def _study(self) -> None:
        if view := self.classroom.betting:
            self.context.routes.study.emit(HandToStudy(view))

    def _open_players(self) -> None:
        classroom = self.classroom
        rows = [
            (
                player.name,
                ComboBox(who_may_play(), player.style, partial(classroom.give_seat, chair)),
            )
            for chair, player in classroom.table.players.items()
        ]
        Dialog(self, _("Who plays each seat"), frame("dialog", form(*rows)), _("Done")).open()

    def _open_library(self) -> None:
        LibraryDialog(self, self.files.open_example, self.classroom.last_example).open()

    def _pose(self, opened: OpenedSituation) -> None:
        self.classroom.pose(opened.situation, opened.stops, self.files.example)
        self.tabs.show_caption()

    def _save(self) -> None:
        self.files.ask_to_save(self.classroom)

    def _saved(self, name: str) -> None:
        self.table.bar.say(_("Saved as {file}.").format(file=name), "notice")


def _staged(classroom: Classroom, state: ChairState) -> ChairState:
    """The felt takes another's face-up hand to be at a showdown, and would drop its action tag."""
    if classroom.asking:  # the hand's name is often the answer
        state = replace(state, best=None, chance=None)
    return replace(state, staged=True, own=state.own or not state.to_act)
