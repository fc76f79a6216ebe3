"""The Teacher page of the lobby, where a situation is set up."""

from functools import partial

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from feltwise.control.classroom import Classroom
from feltwise.control.settings import Settings
from feltwise.game.options import ANTES_ONLY, BUTTON_BLIND, TWO_BLINDS
from feltwise.rules.cards import UNKNOWN, Card, cards_symbols
from feltwise.rules.errors import Refused
from feltwise.rules.positions import positions
from feltwise.teach.situation import BOARD, Situation
from feltwise.teach.situation_file import Opened
from feltwise.ui.links import Links, Screen
from feltwise.ui.teacher.files import Files
from feltwise.ui.teacher.form import SetupForm, WrongField
from feltwise.ui.teacher.screen import TeacherScreen
from feltwise.ui.theme import RESOURCES
from feltwise.ui.widgets.card_picker import CardPicker, CardSlots, toggled
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row

EXAMPLES = {
    "three-way-all-in": "A three-way all-in",
    "short-all-in": "A short all-in",
    "counterfeit": "A counterfeited pair",
    "one-heart": "One heart in Omaha",
}
_HOW = "Give each seat a name, a stack and a player. Click D to move the button."
_SKIP = "Leave the next card of the board to chance, and choose a later one"
_IMPOSSIBLE = "This set-up cannot be dealt. The line beside this button says why."
_READY = "Any card that you leave is dealt at random. Nothing here touches your bankroll."


class TeacherPage(Screen):
    def __init__(self, settings: Settings, links: Links) -> None:
        super().__init__()
        self._settings, self._links = settings, links
        self.form, self.files = SetupForm(settings, self), Files(self)
        self.target = self.form.every_row[0].slots
        self.situation: Situation | None = None
        self._last: Classroom | None = None  # left for this page, and kept to go back to
        self.picker, self.verdict = CardPicker(settings), label(kind="muted", wrap=True)
        self.deal = button("Deal", self._deal, "primary")
        self.resume = button("Back to the table", self._resume)
        self.resume.hide()
        self._open = button("Open a file…", self.files.ask_to_open)
        top = row(label("Teacher's mode", "title"), STRETCH, self._open)
        rules = self._rules()
        seats = column(
            *self.form.every_row, row(label(_HOW, "muted"), margins=(2, 4)), STRETCH, gap=2
        )
        middle = row(seats, self._cards(), gap=10)
        middle.setStretch(0, 3)
        middle.setStretch(1, 2)
        foot = frame("answer", row(self.verdict, self.resume, self.deal, grow=self.verdict))
        self.setLayout(column(top, rules, middle, foot, gap=10, margins=(16, 12), grow=middle))

        for slots in (self.form.board, *(seat.slots for seat in self.form.every_row)):
            slots.chosen.connect(partial(self._aim, slots))
            slots.picked.connect(self._pick)
            slots.removed.connect(self._pick)
        self.picker.picked.connect(self._pick)
        self.form.changed.connect(self._refresh)
        self.files.opened.connect(self._opened)
        self.files.reading.connect(self._show_reading)
        self._refresh()

    def shut(self) -> None:
        self.files.stop()

    def _rules(self) -> QLayout:
        form = self.form
        fields: dict[str, QWidget] = {
            "Game": form.game,
            "Players": form.count,
            "Forced bets": form.blinds,
            "Small blind": form.small,
            "Big blind": form.big,
            "Ante": form.ante,
        }
        self._captions = {field: label(name, "caption") for name, field in fields.items()}
        for name, field in fields.items():
            field.setAccessibleName(name)
            if isinstance(field, QLineEdit):
                field.setProperty("kind", "chips")
        form.count.setProperty("kind", "count")
        form.blinds.setProperty("kind", "narrow")
        columns = (column(caption, field, gap=2) for field, caption in self._captions.items())
        return row(*columns, STRETCH, column(STRETCH, form.one_each), gap=8)

    def _cards(self) -> QWidget:
        self.heading = label(kind="strong")
        self.skip = button("Skip a card", self._skip, "quiet")
        top = row(self.heading, STRETCH, button("Clear all", self._clear, "quiet"))
        board = row(label("Board", "caption"), self.form.board, STRETCH, self.skip)
        examples = [
            button(f"{title}  ›", partial(self._open_example, name), "link")
            for name, title in EXAMPLES.items()
        ]
        start = column(label("Or start from an example", "caption"), *examples, gap=0)
        return frame("teacher-cards", column(top, self.picker, board, STRETCH, start, margins=10))

    @property
    def _holders(self) -> list[CardSlots]:
        return [*(seat.slots for seat in self.form.rows), self.form.board]

    def _room_in(self, slots: CardSlots) -> int:
        return BOARD if slots is self.form.board else self.form.variant.hole_cards

    def _owner(self, slots: CardSlots) -> str:
        names = (seat.name.text().strip() for seat in self.form.rows if seat.slots is slots)
        return next(names, "the board")

    def _aim(self, slots: CardSlots) -> None:
        self.target = slots
        self._refresh()

    def _pick(self, card: Card) -> None:
        """A hand that is full passes on to the next that is not, and then to the board."""
        target, holders, moved = self.target, self._holders, ""
        for slots in holders:
            if slots is not target and card != UNKNOWN and card in slots.cards:
                slots.cards = toggled(slots.cards, card, len(slots.cards))
                face = cards_symbols([card])
                moved = f"A deck has only one {face}, so it is taken from {self._owner(slots)}."
        room, had = self._room_in(target), len(target.cards)
        target.cards = toggled(target.cards, card, room)
        if had < len(target.cards) == room:
            later = holders[holders.index(target) + 1 :]
            self.target = next((s for s in later if len(s.cards) < self._room_in(s)), target)
            if target.hasFocus():
                self.target.setFocus()
        self._refresh()
        if moved and self.situation:
            self._say(moved, "notice")

    def _skip(self) -> None:
        self.form.board.cards += (UNKNOWN,)
        self._aim(self.form.board)

    def _clear(self) -> None:
        self.form.clear_cards()
        self._aim(self._holders[0])

    def _refresh(self) -> None:
        form, wrong = self.form, None
        try:
            self.situation = form.read()
            self._say(_READY, "muted")
        except Refused as refusal:
            self.situation = None
            wrong = refusal.field if isinstance(refusal, WrongField) else None
            self._say(str(refusal), "error")
        forbid(self.deal, "" if self.situation else _IMPOSSIBLE)
        typed = [field for seat in form.rows for field in (seat.name, seat.stack)]
        for field in (form.small, form.big, form.ante, *typed):
            restyle(field, wrong=field is wrong)
        unused = f"With the forced bets at “{form.blinds.currentText()}”, nobody posts this blind."
        forbid(form.small, "" if form.forced == TWO_BLINDS else unused)
        forbid(form.big, unused if form.forced == ANTES_ONLY else "")
        self._captions[form.big].setText("Blind" if form.forced == BUTTON_BLIND else "Big blind")
        self._show_cards()
        self._show_seats()

    def _show_cards(self) -> None:
        holders = self._holders
        if self.target not in holders:
            self.target = holders[0]
        for slots in holders:
            slots.hold(slots.cards, self._room_in(slots), slots is self.target)
        taken = {card for slots in holders for card in slots.cards}
        self.picker.offer(self.form.variant, self.target.cards, taken)
        self.heading.setText(f"Cards for {self._owner(self.target)}")
        last = len(self.form.board.cards) >= BOARD - 1
        forbid(self.skip, "There is no later card to skip to." if last else "", _SKIP)

    def _show_seats(self) -> None:
        form, situation = self.form, self.situation
        for chair, seat in enumerate(form.every_row):
            seat.setVisible(chair < form.seats)
            seat.button.setChecked(chair == form.button)
            seat.position.clear()
            restyle(seat, active=seat.slots is self.target)
        if situation:
            for chair, at in zip(situation.table.seating, positions(situation.setup), strict=True):
                form.rows[chair].position.setText(at.value)

    def _say(self, words: str, kind: str) -> None:
        self.verdict.setText(words)
        restyle(self.verdict, kind=kind)

    def _show_reading(self, reading: bool) -> None:
        self._open.setText("Reading…" if reading else "Open a file…")

    def _open_example(self, name: str) -> None:
        self.files.open(str(RESOURCES / "situations" / f"{name}.phh"))

    def _deal(self) -> None:
        if self.situation:
            self._teach(Classroom(self.situation))

    def _resume(self) -> None:
        if self._last:
            self._teach(self._last)

    def _opened(self, opened: Opened) -> None:
        self.form.fill(opened.situation)
        self._teach(Classroom(opened.situation, opened.lines))
        if opened.notes:
            tell(self, "About this hand", "\n\n".join(opened.notes))

    def _teach(self, classroom: Classroom) -> None:
        self._last = classroom
        self.resume.show()
        self._links.screen.emit(TeacherScreen(classroom, self._settings, self._links))
        classroom.begin()
