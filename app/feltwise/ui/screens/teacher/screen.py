"""A situation on the real table, with the teacher's controls above it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from feltwise.control.context import Context
from feltwise.control.play.classroom import Classroom, Faces
from feltwise.control.play.cues import Cue, Step, Thinking
from feltwise.rules.actions import Muck, Seat, Show
from feltwise.rules.hand import Phase
from feltwise.teach.narration import Narrator
from feltwise.teach.stepping.captions import caption, way_to
from feltwise.ui.felt.seats_model import CHAIR_ROLE, ChairState
from feltwise.ui.felt.stage import Key as PieceKey
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.screens.teacher.caption import CaptionView
from feltwise.ui.screens.teacher.files import Files
from feltwise.ui.screens.teacher.moves import Moves
from feltwise.ui.screens.teacher.projector import Projector
from feltwise.ui.screens.teacher.seat_row import PLAYED_BY
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, forbid, label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen

Key = Qt.Key
_FIXED = "Every card is chosen, so a new deal would be the same."
_REDEAL = "Start again, with new cards in place of those left to chance"
_BACK = "Take back a move (B or Page Up). Another move starts a branch."
_FORWARD = "Go on to the next move (N or Page Down)"


class TeacherScreen(Screen):
    def __init__(self, classroom: Classroom, context: Context) -> None:
        super().__init__(context)
        self.classroom = classroom
        self.files = Files(self, context.profile)
        self.table, self.moves, self.caption = TableView(context), Moves(), CaptionView()
        add_coach(self.table, context).by_name = True
        self.table.tabs.addTab(self.moves, "Moves")
        self.table.tabs.setTabVisible(self.table.tabs.addTab(self.caption, "Class"), False)
        self._tab_was = self.table.tabs.currentIndex()
        self.table.seats.disguise = _staged
        self._build_header()
        self.setFocusProxy(self.table)

        classroom.open(context.make_bot)
        playback = self._playback = Playback(self.table)
        classroom.advanced.connect(playback.advance)
        classroom.jumped.connect(playback.jump)
        self.projector.switched.connect(self._project)
        playback.left.connect(self._offer_steps)
        playback.arrived.connect(self._arrive)
        self.moves.chosen.connect(classroom.go)
        self.table.queue.reached.connect(self._reached)
        self.table.turn.answered.connect(classroom.act)
        self.table.felt.pieces_clicked.connect(self._choose_discard)
        self.files.saved.connect(self._saved)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Save), self, self._save)
        QShortcut(QKeySequence("Ctrl+R"), self, self._read_caption)

    def shut(self) -> None:
        self.projector.leave()
        self.table.shut()
        self.classroom.close()
        self.classroom.advanced.disconnect(self._playback.advance)  # the page may open it again
        self.classroom.jumped.disconnect(self._playback.jump)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        room = self.classroom
        keys: dict[Qt.Key, Callable[[], None]] = {
            Key.Key_B: room.back,
            Key.Key_PageUp: room.back,  # a presenter's remote sends these two
            Key.Key_PageDown: room.forward,
            Key.Key_N: room.forward,
            Key.Key_Home: lambda: room.go(room.lines.start),
            Key.Key_End: lambda: room.go(room.lines.line[-1]),
            Key.Key_U: self._turn_cards,
        }
        if not event.isAutoRepeat():
            keys[Key.Key_T] = self._next_tab
            keys[Key.Key_F5] = self.projector.toggle
            keys[Key.Key_Escape] = self.projector.leave if self.projector.on else self.done.emit
        if act := keys.get(Key(event.key())):
            act()
        else:
            event.ignore()

    def _build_header(self) -> None:
        room = self.classroom
        self.back = button("‹  Back", room.back, "step")
        self.forward = button("Forward  ›", room.forward, "step")
        self.faces = button(room.faces.value, self._turn_cards, "faces")
        leave = button("‹  Set-up", self.done.emit, "quiet")
        players = button("Players", self._open_players, "quiet")
        redeal = button("Redeal", room.deal_again, "quiet")
        save = button("Save…", self._save, "quiet")
        self.projector = Projector(self, backstage=(leave, players, redeal, save))
        self.faces.setToolTip("Turn the cards: all up, the player to act's, or all down (U)")
        players.setToolTip("Hand seats to bots, or take them back")
        forbid(redeal, "" if room.situation.leaves_to_chance else _FIXED, _REDEAL)
        title = row(label(room.situation.setup.variant.name, "strong"), margins=(6, 0))
        steps = row(self.back, self.forward, self.faces, gap=4)
        tools = row(players, redeal, save, self.projector.button, gap=3)
        header = frame("header", row(leave, title, STRETCH, steps, STRETCH, tools, margins=(6, 2)))
        self.setLayout(column(header, self.table, gap=0, grow=self.table))

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self.classroom.situation.names, self.table.amounts.text)

    def _project(self, on: bool) -> None:
        """The class gets large captions in place of the moves, which tell what is to come."""
        tabs = self.table.tabs
        if on:
            self._tab_was = tabs.currentIndex()
        tabs.setTabVisible(tabs.indexOf(self.caption), on)
        tabs.setTabVisible(tabs.indexOf(self.moves), not on)
        tabs.setCurrentIndex(tabs.indexOf(self.caption) if on else self._tab_was)
        self.setFocus()

    def _next_tab(self) -> None:
        tabs = self.table.tabs
        shown = [index for index in range(tabs.count()) if tabs.isTabVisible(index)]
        tabs.setCurrentIndex(next((i for i in shown if i > tabs.currentIndex()), shown[0]))
        announce(self, tabs.tabText(tabs.currentIndex()), urgent=True)

    def _read_caption(self) -> None:
        paragraphs = caption(self.classroom.lines.at, self._narrator)
        announce(self, " ".join(f"{heading}. {text}" for heading, text in paragraphs), urgent=True)

    def _reached(self, cue: Cue) -> None:
        """The table says what it would to a lone player, and this has the last word."""
        room, bar = self.classroom, self.table.bar
        if isinstance(cue, Step) and cue.view.seat is None:
            bar.wait()
            bar.say("")
        elif not isinstance(cue, Thinking) and (seat := room.hand.to_act) is not None:
            self.table.queue.skipping = False
            bar.hand_name.setText(f"{room.situation.names[seat]} to act")
            if room.hand.phase is Phase.SHOW:
                self._offer_showing(seat)

    def _arrive(self) -> None:
        room, bar = self.classroom, self.table.bar
        seat, coming = room.hand.to_act, room.lines.at.followed
        self.moves.show_lines(room.lines, self._narrator)
        self.caption.tell(caption(room.lines.at, self._narrator))
        back = Offer("Back", "B", choose=room.back) if room.lines.at.before else None
        if seat is not None and room.bot_to_act:
            bar.hand_name.setText(f"{room.situation.names[seat]} to act")
            if not room.live:
                play_for = Offer("Play for the bot", "C", choose=partial(self._ask, seat))
                bar.offer([back, play_for, Offer("Let the bot act", "R", "call", room.let_bot_act)])
                bar.say("The bots wait while you look back.")
        elif seat is not None:
            self._ask(seat)
        elif coming:
            words = way_to(coming, self._narrator)
            bar.offer([back, None, Offer(words, "N", "call", room.forward)])
            bar.say("The table waits, so that you can ask what comes next.")
        else:
            again = Offer("From the start", "Home", choose=partial(room.go, room.lines.start))
            redeal = room.deal_again if room.situation.leaves_to_chance else None
            bar.offer(
                [back, again, Offer("Redeal", choose=redeal, why_not="" if redeal else _FIXED)]
            )
            bar.say(self._narrator.outcome(room.hand))
        room.arrive()

    def _ask(self, seat: Seat) -> None:
        room, table = self.classroom, self.table
        table.queue.skipping = True  # its sound has been heard
        table.queue.push(Step(room.situation.table, room.on_show(room.hand, seat), 0, again=True))
        if room.hand.phase is not Phase.SHOW:
            table.queue.push(room.prompt)

    def _offer_showing(self, seat: Seat) -> None:
        """Any hand may be mucked here, and with no hurry: that too is a lesson."""
        act = partial(self.classroom.act, self.classroom.token)
        muck = Offer("Muck", "F", "fold", partial(act, Muck(seat)))
        self.table.bar.offer([muck, Offer("Show", "C", "call", partial(act, Show(seat))), None])
        self.table.bar.say("Show the hand, or muck it and give up the pot.")

    def _offer_steps(self) -> None:
        room = self.classroom
        stop, why_not = room.lines.at, ""
        if not (stop.followed or room.bot_to_act):
            why_not = "The hand is over." if room.hand.over else "Choose the next move below."
        forbid(self.back, "" if stop.before else "Nothing comes before the deal.", _BACK)
        forbid(self.forward, why_not, _FORWARD)

    def _choose_discard(self, keys: Sequence[PieceKey]) -> None:
        seats = self.table.seats
        for key in keys:
            match key:
                case ("hole", int(chair), int(index)):
                    state: ChairState = seats.data(seats.index(chair), CHAIR_ROLE)
                    if state.to_act and index < len(state.cards):
                        self.table.turn.choose_card(state.cards[index])
                    return

    def _turn_cards(self) -> None:
        order = list(Faces)
        faces = order[(order.index(self.classroom.faces) + 1) % len(order)]
        self.faces.setText(faces.value)
        announce(self, faces.value, urgent=True)
        self.classroom.turn_cards(faces)

    def _open_players(self) -> None:
        room = self.classroom
        seats = sorted(room.situation.setup.seats, key=room.situation.table.seating.__getitem__)
        names, bots = room.situation.names, room.situation.bots
        rows = [(names[s], ComboBox(PLAYED_BY, bots[s], partial(room.hand_over, s))) for s in seats]
        Dialog(self, "Who plays each seat", frame("dialog", form(*rows)), "Done", no="").open()

    def _save(self) -> None:
        self.files.ask_to_save(self.classroom)

    def _saved(self, name: str) -> None:
        self.table.bar.say(f"Saved as {name}.", "notice")


def _staged(state: ChairState) -> ChairState:
    """The felt takes another's face-up hand to be at a showdown, and would drop its action tag."""
    return replace(state, staged=True, own=state.own or not state.to_act)
