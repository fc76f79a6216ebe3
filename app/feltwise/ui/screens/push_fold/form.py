"""The table that a push-or-fold chart is for, and who has gone all-in at it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, capitalised
from feltwise.rules.actions import Seat
from feltwise.rules.betting import clockwise
from feltwise.rules.events import Acted
from feltwise.rules.positions import Position, positions
from feltwise.rules.setup import MAX_SEATS, Setup
from feltwise.rules.variants import HOLDEM, VARIANTS
from feltwise.teach.charts.push_fold import BIG_BLIND, MOST_BLINDS, setup_for
from feltwise.teach.study.typed import chips_of, prizes_of
from feltwise.ui.art.moves import tone
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.forms import ComboBox, line_edit
from feltwise.ui.widgets.layouts import column, frame, grid, row
from feltwise.ui.widgets.wrap import Wrap
from feltwise.ui.widgets.wrong_field import marking, read_field
from feltwise.words.actions import move_label
from feltwise.words.hand_parts import position_name, position_tag
from feltwise.words.numbers import NOTHING, numeral, plural

_LEAST = 0.01  # big blinds, in a stack
_USUAL_STACK, _USUAL_SEATS = "10", 6


class SeatColumn:
    def __init__(self, form: "PushFoldForm", turn: int) -> None:
        self.chart = button("", partial(form.shown.emit, turn), "push-seat", checkable=True)
        self.stack = line_edit(_USUAL_STACK, name="", kind="push-stack", most=12)
        self.move = button("", partial(form.toggled.emit, turn), "push-move")
        self.stack.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.parts = self.chart, self.stack, self.move
        self.name = ""

    def place(self, position: Position) -> None:
        self.name = capitalised(position_name(position))
        self.chart.setText(position_tag(position))
        self.chart.setAccessibleName(_("{seat}: show its chart").format(seat=self.name))
        self.stack.setAccessibleName(_("{seat}'s stack").format(seat=self.name))

    def show_move(self, made: Acted | None, waits: bool) -> None:
        words = _("+ All-in") if waits else _("No move")
        if made:
            words = _("All-in") if made.move.aggressive else move_label(made.move)
        self.move.setText(words if made or waits else NOTHING)
        self.move.setAccessibleName(_("{seat}: {move}").format(seat=self.name, move=words))
        self.move.setToolTip(_("Whether this seat goes all-in or folds"))
        restyle(self.move, action=tone(made.move, made.all_in) if made else "")


class PushFoldForm(QWidget):
    """A turn is a seat's place in the order of acting."""

    changed = Signal()
    shown = Signal(int)  # a turn
    toggled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        games = {each: each.name for each in VARIANTS.values() if not each.pot_limit}
        counts = {n: plural("{count} seat", "{count} seats", n) for n in range(2, MAX_SEATS + 1)}
        payers = {False: _("each"), True: _("big blind")}
        self.game = ComboBox(games, HOLDEM, self._reseat, name=_("Game"), kind="push-game")
        self.count = ComboBox(counts, _USUAL_SEATS, self._reseat, name=_("Seats"), kind="push")
        self.payer = ComboBox(payers, False, self._reseat, name=_("Who pays the ante"), kind="push")
        self.every = line_edit(_USUAL_STACK, name=_("Every stack"), kind="push-amount", most=12)
        self.ante = line_edit(name=_("Ante"), hint="0", kind="push-amount", most=12)
        self.prizes = line_edit(
            name=_("Prizes"), hint=_("None, or 50, 30, 20"), tip=_("From first place down")
        )
        self.columns = [SeatColumn(self, turn) for turn in range(MAX_SEATS)]
        self.order: list[Seat] = []
        named: dict[str, list[QWidget]] = {
            _("Stacks"): [self.every],
            _("Ante"): [self.ante, self.payer],
            _("Prizes"): [self.prizes],
        }
        groups = [
            frame("", row(label(name, "caption"), *fields, gap=5)) for name, fields in named.items()
        ]
        for menu in (self.game, self.count, self.payer):
            menu.hug()
        top = Wrap(self.game, self.count, *groups, gap=6, grow=(self.game, groups[-1]))
        captions = [label(name, "caption") for name in (_("Chart"), _("BB"), _("Move"))]
        seats = grid(zip(captions, *(each.parts for each in self.columns), strict=True), 3, (8, 5))
        self.setLayout(column(top, frame("card", seats), gap=6))
        self._seats = seats
        self.every.textEdited.connect(self._level_stacks)
        for field in (self.ante, self.prizes, *(each.stack for each in self.columns)):
            field.textEdited.connect(self.changed)
        for each in self.columns:
            each.stack.textEdited.connect(self.every.clear)
        self._reseat()

    def read(self) -> tuple[Setup, tuple[int, ...]]:
        """Raises `Refused`, and marks the field at fault."""
        fields = [each.stack for each in self.columns[: len(self.order)]]
        stack_of = partial(chips_of, blind=BIG_BLIND, least=_LEAST, most=MOST_BLINDS)
        with marking((self.ante, self.prizes, *fields)):
            ante = read_field(self.ante, self._ante_of)
            stacks = {
                seat: read_field(field, stack_of)
                for seat, field in zip(self.order, fields, strict=True)
            }
            prizes = read_field(self.prizes, self._prizes_of)
        chips = [stacks[seat] for seat in sorted(stacks)]
        return setup_for(self.game.value, chips, ante, self.payer.value), prizes

    def show_line(self, turn: int, moves: Mapping[Seat, Acted]) -> None:
        for place, (seat, each) in enumerate(zip(self.order, self.columns, strict=False)):
            each.chart.setChecked(place == turn)
            each.show_move(moves.get(seat) if place < turn else None, place >= turn)
            each.move.setVisible(place < len(self.order) - 1)

    def _ante_of(self, text: str) -> int:
        typed = self.ante.isEnabled() and text.strip()
        return chips_of(typed or "0", BIG_BLIND, most=MOST_BLINDS)

    def _prizes_of(self, text: str) -> tuple[int, ...]:
        return prizes_of(text.strip(), len(self.order)) if text.strip() else ()

    def _level_stacks(self, text: str) -> None:
        for each in self.columns:
            each.stack.setText(text)
        self.changed.emit()

    def _reseat(self, _value: object = None) -> None:
        usual = setup_for(self.game.value, [BIG_BLIND] * self.count.value)
        self.order, names = clockwise(usual.seats, usual.last_blind), positions(usual)
        for turn, each in enumerate(self.columns):
            seated = turn < len(self.order)
            self._seats.setColumnStretch(turn + 1, seated)
            for part in each.parts:
                part.setVisible(seated)
            if seated:
                each.place(names[self.order[turn]])
        for field in (self.ante, self.payer):
            field.setEnabled(not any(usual.antes))
        self.ante.setPlaceholderText(numeral(max(usual.antes) / BIG_BLIND))
        self.changed.emit()
