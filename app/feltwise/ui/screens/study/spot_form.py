"""Editing a street's ranges, pot, stack and sizes; or typing in a spot that begins at a board."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, pgettext
from feltwise.odds.checks import check_cards
from feltwise.odds.range_text import LONGEST, parse_range, range_text
from feltwise.odds.ranges import Range
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused
from feltwise.teach.study import typed, wording
from feltwise.teach.study.study import BLIND, STREETS, StreetSizes, Study
from feltwise.ui.panels.range_editor import RangeEditor
from feltwise.ui.screens.study.forms import StudyForm, Then
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.forms import ComboBox, form, line_edit, tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, frame, grid, row
from feltwise.ui.widgets.wrong_field import read_field
from feltwise.words.hand_parts import street_label
from feltwise.words.typed import plain_list, typed_cards


class SpotForm(StudyForm):
    """The study is at or after a flop. `ranges` are those that its open street began with."""

    def __init__(
        self, parent: QWidget, title: str, study: Study, ranges: Mapping[Seat, str], then: Then
    ) -> None:
        self._study, self._start = study, study.street_path
        hand, blind = study.hands[len(self._start)], study.setup.min_bet
        self._variant, names = study.setup.variant, wording.seat_names(study)
        self._given = {**ranges, **study.typed_ranges(self._start)}
        self._texts = dict(self._given)
        players = {seat: _("{name}'s range").format(name=names[seat]) for seat in ranges}
        self.player = ComboBox(players, min(ranges), self._show_range, name=_("Whose range"))
        self.text, self.editor = line_edit(name=_("Range"), most=LONGEST), RangeEditor()
        stack = sorted(hand.stacks[seat] for seat in hand.betting.live)[-2]
        self.board = line_edit(" ".join(map(str, hand.board)), name="", most=40)
        self.pot, self.stack = (
            line_edit(typed.blinds_text(chips, blind), name="", most=12)
            for chips in (hand.pot, stack)
        )
        self._at_first = self._spot_typed()
        self.sizes = [
            [
                line_edit(typed.sizes_text(sizes), name=name.format(street=street_label(street)))
                for sizes, name in zip(
                    each, (_("{street} bets"), _("{street} raises")), strict=True
                )
            ]
            for street, each in zip(STREETS, study.sizes, strict=True)
        ]
        ahead = _("A flop sees every later size (slow)")
        self.ahead = tick_box(ahead, study.sizes_ahead, lambda _on: None)
        self.sound = button(_("Sound play's ranges"), self._forget_ranges)
        body = row(self._range_side(), self._spot_side(), gap=16)
        super().__init__(parent, title, _("Solve"), then, body, kind="spot-form")
        self.sound.setVisible(
            bool(study.typed_ranges(self._start)) and len(self._start) > study.begins
        )
        self.editor.setVisible(not self._variant.must_use)
        self.text.textEdited.connect(self._typed)
        self.editor.changed.connect(self._painted)
        self._show_range(self.player.value)
        self.text.setFocus()

    def _range_side(self) -> QWidget:
        self.editor.grid.setProperty("kind", "painted-range")
        top = row(self.player, self.text, grow=self.text)
        omaha = label(_("Give a share of the best hands, such as 25%."), "muted", wrap=True)
        below = [self.editor, omaha, STRETCH] if self._variant.must_use else [self.editor]
        return frame("range-side", column(top, *below, grow=self.editor))

    def _spot_side(self) -> QWidget:
        spot = form(
            (_("Board"), self.board), (_("Pot, BB"), self.pot), (_("Stack, BB"), self.stack)
        )
        heads = (
            None,
            label(_("Bets, % of pot"), "caption"),
            label(pgettext("noun", "Raises"), "caption"),
        )
        streets = (label(street_label(street), "muted") for street in STREETS)
        lines = [(name, *fields) for name, fields in zip(streets, self.sizes, strict=True)]
        note = _(
            "Another board, pot or stack makes this a spot of its own, played for chips. Other "
            "sizes clear the bets and locks from their street on."
        )
        if fixed := self._variant.fixed_limit:
            note = _("Another board, pot or stack makes this a spot of its own, played for chips.")
        sizes = frame(
            "", column(grid([heads, *lines], gap=6, shares=(0, 2, 1)), self.ahead, gap=10)
        )
        parts = spot, sizes, label(note, "muted", wrap=True), row(self.sound, STRETCH)
        side = frame("spot-side", column(*parts, STRETCH, gap=10))
        sizes.setHidden(fixed)
        return side

    def study(self) -> Study:
        study, board = self._study, read_field(self.board, self._board_of)
        for seat in self._texts:
            self.player.show_value(seat)
            self._show_range(seat)
            read_field(self.text, partial(typed.checked_range, variant=self._variant, board=board))
        sizes = tuple(
            StreetSizes(*(read_field(field, _sizes_of) for field in fields))
            for fields in self.sizes
        )
        if self._spot_typed() == self._at_first:
            edited = {seat: text for seat, text in self._texts.items() if text != self._given[seat]}
            if edited:
                study = study.with_ranges(study.typed_ranges(self._start) | edited)
        else:
            chips = partial(typed.chips_of, blind=BLIND, least=1)
            pot, stack = read_field(self.pot, chips), read_field(self.stack, chips)
            texts = list(self._texts.values())
            alone = Study.from_a_board(self._variant, board, pot, stack, texts)
            study = replace(alone, sizes=study.sizes)
        return study.with_sizes(sizes, self.ahead.isChecked())

    def _spot_typed(self) -> list[str]:
        return [each.text() for each in (self.board, self.pot, self.stack)]

    def _board_of(self, text: str) -> Cards:
        check_cards(self._variant, (), board := typed_cards(text))
        if len(board) < 3:
            raise Refused(_("Give three, four or five cards, such as Ks 7d 2c."))
        return board

    def _show_range(self, seat: Seat) -> None:
        self.text.setAccessibleName(self.player.currentText())
        self.text.setText(self._texts[seat])
        self.text.setCursorPosition(0)
        self._typed(self._texts[seat])

    def _typed(self, text: str) -> None:
        self._texts[self.player.value] = text
        with suppress(Refused):  # half typed; it is judged at the end
            self.editor.hold(parse_range(text, self._variant))

    def _painted(self, hands: Range) -> None:
        self._texts[self.player.value] = range_text(hands)
        self._show_range(self.player.value)

    def _forget_ranges(self) -> None:
        self._study, self._texts = self._study.with_ranges({}), dict(self._given)
        self.accept()


def _sizes_of(text: str) -> tuple[float, ...]:
    return typed.sizes_of(plain_list(text))
