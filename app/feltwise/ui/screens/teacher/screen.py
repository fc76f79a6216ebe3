"""A situation on the real table, with the teacher's controls above it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from feltwise.base.language import N_, _, pgettext
from feltwise.control.context import Context
from feltwise.control.play.classroom import Classroom, FaceUp
from feltwise.control.play.cues import Cue, Step, Thinking
from feltwise.control.routes import HandToStudy
from feltwise.game.chair_state import ChairState
from feltwise.rules.actions import Muck, Seat, Show
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Phase
from feltwise.teach.stepping.captions import Paragraph, caption, to_act, way_to
from feltwise.teach.stepping.situation_file import OpenedSituation
from feltwise.ui.felt.stage import Key as PieceKey
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.panels.projector import Projector
from feltwise.ui.screens.teacher.caption import CaptionView
from feltwise.ui.screens.teacher.keys import TeacherKeys as Keys
from feltwise.ui.screens.teacher.library import LibraryDialog
from feltwise.ui.screens.teacher.move_list import MoveList
from feltwise.ui.screens.teacher.range_card import RangeCard
from feltwise.ui.screens.teacher.seat_row import who_may_play
from feltwise.ui.screens.teacher.situation_files import SituationFiles
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.narration import Narrator
from feltwise.words.numbers import numeral

_FACES = {
    FaceUp.EVERYONE: N_("Cards face up"),
    FaceUp.TO_ACT: N_("Only who acts"),
    FaceUp.NOBODY: N_("Cards face down"),
}


class TeacherScreen(Screen):
    keys = Keys

    def __init__(self, classroom: Classroom, context: Context) -> None:
        super().__init__(context)
        self.classroom = classroom
        self.files = SituationFiles(self, context.profile)
        self.table, self.moves, self.caption = TableView(context), MoveList(), CaptionView()
        self.coach, self.range = add_coach(self.table, context, for_a_class=True), RangeCard()
        self._equip_the_coach()
        self.table.tabs.addTab(self.moves, _("Moves"))
        self.table.tabs.setTabVisible(
            self.table.tabs.addTab(self.caption, pgettext("pupils", "Class")), False
        )
        self._tab_was = self.table.tabs.currentIndex()
        self._captioned = False
        self.table.seats.disguise = partial(_staged, classroom)
        self.lay_out(self._header(), self.table)
        self.setFocusProxy(self.table)

        classroom.open(context.make_bot)
        self._playback = Playback(self.table)
        self._playback.follow(classroom)
        self._playback.left.connect(self._offer_steps)
        self._playback.arrived.connect(self._arrive)
        self.projector.switched.connect(self._arrange_tabs)
        self.moves.chosen.connect(classroom.go)
        self.table.queue.reached.connect(self._reached)
        self.table.turn.answered.connect(classroom.act)
        self.table.felt.pieces_clicked.connect(self._choose_discard)
        self.files.saved.connect(self._saved)
        self.files.opened.connect(self._pose)
        self.bind(
            {
                Keys.BACK: classroom.back,
                Keys.START: classroom.to_start,
                Keys.END: classroom.to_end,
                Keys.TURN_CARDS: self._turn_cards,
                Keys.RANGE: self._toggle_range,
                Keys.STUDY: self._study,
                Keys.NEXT_TAB: self._next_tab,
                Keys.READ_OUT: self._read_caption,
                Keys.LIBRARY: self._open_library,
                Keys.SAVE: self._save,
                Keys.CLOSE: self.projector.escape,
            }
        )
        Keys.FORWARD.bind(self, classroom.forward, lambda: not classroom.asking)
        Keys.REVEAL.bind(self, self._reveal, lambda: classroom.asking)
        Keys.NEXT_HAND.bind(self, classroom.next_hand, lambda: not self._no_next_hand)

    @property
    def _no_redeal(self) -> str:
        fixed = _("Every card is chosen, so a new deal would be the same.")
        return "" if self.classroom.situation.leaves_to_chance else fixed

    @property
    def _no_next_hand(self) -> str:
        room = self.classroom
        if not room.hand.over:
            return _("Finish this hand first.")
        try:
            room.situation.after(room.hand)
        except Refused as refusal:
            return str(refusal)
        return ""

    def shut(self) -> None:
        self.projector.shut()
        self.table.shut()
        self.classroom.close()
        self._playback.follow(None)  # the page may open the classroom again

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
        self.coach.come_forward()
        self.coach.area.verticalScrollBar().setValue(0)
        self._follow_range()

    def _follow_range(self) -> None:
        room = self.classroom
        if not self.range.isHidden():
            name = room.table.names[room.hand.to_act or 0]
            self.range.follow(room.betting, name, in_chips=not self.table.amounts.big_blind)

    def _study(self) -> None:
        if view := self.classroom.betting:
            self.context.routes.study.emit(HandToStudy(view))

    def _header(self) -> Header:
        room = self.classroom
        self.back = button("‹  " + _("Back"), room.back, "step")
        self.forward = button(_("Forward") + "  ›", room.forward, "step")
        self.faces = button(_(_FACES[room.face_up]), self._turn_cards, "faces")
        tip = _("Hand seats to bots, or take them back")
        players = button(_("Players"), self._open_players, "quiet", tip=tip)
        redeal = self._redeal = button(_("Redeal"), room.deal_again, "quiet")
        save = button(_("Save…"), self._save, "quiet")
        tip = _("Turn the cards: all up, the player to act's, or all down")
        self.faces.setToolTip(Keys.TURN_CARDS.tip(tip))
        steps = row(self.back, self.forward, self.faces, gap=4)
        tools = row(players, redeal, save, gap=3)
        self.heading = ElidedLabel(kind="strong")
        header = Header(_("Set-up"), notes=[self.heading], tools=[steps, tools])
        header.title.hide()
        self.projector = Projector(self, backstage=(header.back, players, redeal, save))
        library = button(_("Library…"), self._open_library, "quiet", tip=Keys.LIBRARY.tip())
        library.hide()  # until the projector view has taken away the way back to Set-up
        self.projector.switched.connect(library.setVisible)
        tools.addWidget(library)
        tools.addWidget(self.projector.button)
        return header

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self.classroom.table.names, self.table.amounts.text)

    def _arrange_tabs(self) -> None:
        """The class gets large captions in place of the moves, which tell what is to come."""
        tabs, on = self.table.tabs, self.projector.on or bool(self.classroom.example)
        if on == self._captioned:
            return
        self._captioned = on
        if on:
            self._tab_was = tabs.currentIndex()
        tabs.setTabVisible(tabs.indexOf(self.caption), on)
        tabs.setTabVisible(tabs.indexOf(self.moves), not on)
        tabs.setCurrentIndex(tabs.indexOf(self.caption) if on else self._tab_was)
        self.setFocus()

    def _paragraphs(self) -> list[Paragraph]:
        room = self.classroom
        if not (example := room.example):
            return caption(room.stops.at, self._narrator)
        if room.revealed:
            return [Paragraph(_("The answer"), _(example.answer))]
        return [Paragraph(_("The question"), _(example.question))]

    def _reveal(self) -> None:
        self.classroom.reveal()
        self.table.tabs.setCurrentWidget(self.caption)
        self._read_caption()

    def _next_tab(self) -> None:
        tabs = self.table.tabs
        shown = [index for index in range(tabs.count()) if tabs.isTabVisible(index)]
        tabs.setCurrentIndex(next((i for i in shown if i > tabs.currentIndex()), shown[0]))
        announce(self, tabs.tabText(tabs.currentIndex()), urgent=True)

    def _read_caption(self) -> None:
        paragraphs = self._paragraphs()
        announce(self, " ".join(f"{heading}. {text}" for heading, text in paragraphs), urgent=True)

    def _reached(self, cue: Cue) -> None:
        """The table says what it would to a lone player, and this has the last word."""
        room, bar = self.classroom, self.table.bar
        if isinstance(cue, Step) and cue.view.seat is None:
            bar.wait()
            bar.say("")
        elif not isinstance(cue, Thinking) and (seat := room.hand.to_act) is not None:
            self.table.queue.skipping = False
            bar.hand_name.setText(to_act(room.table.names[seat]))
            if room.hand.phase is Phase.SHOW:
                self._offer_showing(seat)

    def _arrive(self) -> None:
        room, bar = self.classroom, self.table.bar
        seat, stop = room.hand.to_act, room.stops.at
        self.moves.show_stops(room.stops, self._narrator)
        self.caption.tell(self._paragraphs())
        self._arrange_tabs()
        self._follow_range()
        back = Offer(_("Back"), Keys.BACK, choose=room.back) if stop.before else None
        if room.asking:
            bar.offer([Offer(_("Reveal the answer"), Keys.REVEAL, "primary", self._reveal)])
            bar.say(_("The table waits until the class has had its say."))
            self._read_caption()
        elif seat is not None and room.bot_to_act:
            bar.hand_name.setText(to_act(room.table.names[seat]))
            if room.live:
                room.let_bot_act()
            else:
                play_for = Offer(_("Play for the bot"), Keys.CALL, choose=partial(self._ask, seat))
                let_it = Offer(_("Let the bot act"), Keys.RAISE, "primary", room.let_bot_act)
                bar.offer([back, play_for, let_it])
                bar.say(_("The bots wait while you look back."))
        elif seat is not None:
            self._ask(seat)
        elif stop.followed:
            words = way_to(stop.followed, self._narrator)
            bar.offer([back, None, Offer(words, Keys.FORWARD, "primary", room.forward)])
            bar.say(_("The table waits, so that you can ask what comes next."))
        else:
            again = Offer(_("From the start"), Keys.START, choose=room.to_start)
            redeal = Offer(_("Redeal"), choose=room.deal_again, why_not=self._no_redeal)
            onward = Offer(
                _("Next hand"), Keys.NEXT_HAND, "primary", room.next_hand, self._no_next_hand
            )
            bar.offer([again, redeal, onward])
            bar.say(self._narrator.outcome(room.hand))

    def _ask(self, seat: Seat) -> None:
        room, table = self.classroom, self.table
        table.queue.skipping = True  # its sound has been heard
        table.queue.push(Step(room.table, room.on_show(room.hand, seat), 0, again=True))
        if room.hand.phase is not Phase.SHOW:
            table.queue.push(room.prompt)

    def _offer_showing(self, seat: Seat) -> None:
        """Any hand may be mucked here, and with no hurry: that too is a lesson."""
        act = partial(self.classroom.act, self.classroom.token)
        muck = Offer(_("Muck"), Keys.FOLD, "fold", partial(act, Muck(seat)))
        show = Offer(
            pgettext("cards at a showdown", "Show"), Keys.CALL, choose=partial(act, Show(seat))
        )
        self.table.bar.offer([muck, show, None])
        self.table.bar.say(_("Show the hand, or muck it and give up the pot."))

    def _offer_steps(self) -> None:
        room = self.classroom
        stop, why_not = room.stops.at, ""
        if not (stop.followed or room.bot_to_act):
            why_not = _("The hand is over.") if room.hand.over else _("Choose the next move below.")
        forbid(self.forward, why_not, _("Go on to the next move (N or Page Down)"))
        tip = _("Take back a move (B or Page Up). Another move starts a branch.")
        forbid(self.back, "" if stop.before else _("Nothing comes before the deal."), tip)
        why_not = "" if room.hand.legal else _("Nobody has a bet to decide on.")
        forbid(self.study, why_not, Keys.STUDY.tip())
        tip = _("Start again, with new cards in place of those left to chance")
        forbid(self._redeal, self._no_redeal, tip)
        game, number = room.situation.setup.variant.name, room.table.hand_number
        later = _("Hand {number} · {game}").format(number=numeral(number), game=game)
        self.heading.setText(later if number > 1 else game)

    def _choose_discard(self, keys: Sequence[PieceKey]) -> None:
        for key in keys:
            match key:
                case ("hole", int(chair), int(index)):
                    state = self.table.seats.chairs[chair]
                    if state and state.to_act and index < len(state.cards):
                        self.table.turn.choose_card(state.cards[index])
                    return

    def _turn_cards(self) -> None:
        self.classroom.turn_cards()
        self.faces.setText(_(_FACES[self.classroom.face_up]))
        announce(self, self.faces.text(), urgent=True)

    def _open_players(self) -> None:
        room = self.classroom
        rows = [
            (player.name, ComboBox(who_may_play(), player.style, partial(room.hand_over, chair)))
            for chair, player in room.table.players.items()
        ]
        Dialog(self, _("Who plays each seat"), frame("dialog", form(*rows)), _("Done")).open()

    def _open_library(self) -> None:
        LibraryDialog(self, self.files.open_example, self.classroom.last_example).open()

    def _pose(self, opened: OpenedSituation) -> None:
        self.classroom.pose(opened.situation, opened.stops, self.files.example)
        self.faces.setText(_(_FACES[self.classroom.face_up]))
        self.table.tabs.setCurrentWidget(self.caption)

    def _save(self) -> None:
        self.files.ask_to_save(self.classroom)

    def _saved(self, name: str) -> None:
        self.table.bar.say(_("Saved as {file}.").format(file=name), "notice")


def _staged(classroom: Classroom, state: ChairState) -> ChairState:
    """The felt takes another's face-up hand to be at a showdown, and would drop its action tag."""
    if classroom.asking:  # the hand's name is often the answer
        state = replace(state, best=None, chance=None)
    return replace(state, staged=True, own=state.own or not state.to_act)
