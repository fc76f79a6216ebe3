"""Locking the player to act: which hands, how often, and what they do."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _, capitalised
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Kind
from feltwise.odds.range_text import LONGEST, parse_range, range_text
from feltwise.odds.ranges import Range
from feltwise.rules.errors import Refused
from feltwise.teach.study import locking, wording
from feltwise.teach.study.answer import Answer
from feltwise.teach.study.study import LockRule, Study
from feltwise.ui.screens.study.forms import StudyForm, Then
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.forms import ComboBox, form, line_edit, tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.range_grid import RangeGrid
from feltwise.ui.widgets.wrong_field import read_field
from feltwise.words.kinds import kind_label
from feltwise.words.numbers import percent

_WHOLE, _CELLS = "whole", "cells"
_SHARES = 0.1, 0.25, 0.5, 0.75, 0.9


class LockForm(StudyForm):
    """The answer is for the player to act. The lit `kind` and the chosen `cell` are offered."""

    def __init__(
        self, parent: QWidget, answer: Answer, kind: Kind | None, cell: HandClass | None, then: Then
    ) -> None:
        assert answer.chart
        self._answer, self._chart, study = answer, answer.chart, answer.study
        chart, moves = self._chart, self._chart.moves
        hands: dict[object, str] = {_WHOLE: _("The whole range")}
        hands |= {_CELLS: _("Hands that I choose")} if chart.has_grid else {}
        hands |= {each: kind_label(each) for each in chart.by_kind}
        often = {0.0: _("Never"), 1.0: _("Always")} | {share: percent(share) for share in _SHARES}
        sizes = tuple(place for place, move in enumerate(moves) if move.move.aggressive)
        groups = dict.fromkeys(filter(None, [*zip(range(len(moves))), sizes]))
        named = {
            group: capitalised(
                wording.moves_words(tuple(moves[n] for n in group), study.setup.min_bet)
            )
            for group in groups
        }
        if len(sizes) > 1:
            named[sizes] = _("{move}, any size").format(move=named[sizes])
        self.hands = ComboBox(hands, kind if kind and chart.has_grid else _WHOLE, self._refresh)
        self.often = ComboBox(often, 0.0, self._refresh)
        self.does = ComboBox(named, list(named)[-1], self._refresh)
        self.cells = line_edit(str(cell or ""), name="", hint="A5s, 99-66", most=LONGEST)
        self.adapt = tick_box(_("Let the rest adjust"), False, lambda _on: None)
        self.adapt.setToolTip(_("Other hands and earlier moves may adjust"))
        self.grid, self.outcome = RangeGrid(), label(kind="hand", wrap=True)
        self.grid.setProperty("kind", "locked-range")
        fields = form(
            (_("Hands"), self.hands),
            *[(_("Chosen"), self.cells)] * chart.has_grid,
            (_("How often"), self.often),
            (_("Move"), self.does),
        )
        notes = [_("A hand that gives up a move takes its next best. Lock again to add a rule.")]
        if (tree := answer.decision.tree) and not tree.settled:
            notes.append(_("The solve is unfinished, and the rest is locked as it now stands."))
        note = label(" ".join(notes), "muted", wrap=True)
        side = frame("spot-side", column(fields, self.adapt, self.outcome, note, STRETCH, gap=10))
        title = _("Lock {name}'s strategy").format(name=wording.seat_names(study)[answer.seat])
        body = row(side, self.grid, gap=16)
        super().__init__(parent, title, _("Lock"), then, body, kind="")
        self.grid.setVisible(chart.has_grid)
        self.grid.painted.connect(self._painted)
        self.cells.textEdited.connect(self._typed)
        self._refresh()
        self.hands.setFocus()

    def study(self) -> Study:
        cells = read_field(self.cells, self._cells_of) if self.hands.value == _CELLS else ""
        return self._locked(cells)

    def _locked(self, cells: str) -> Study:
        hands, answer = self.hands.value, self._answer
        kind = "" if isinstance(hands, str) else wording.kind_key(hands)
        rule = LockRule(self.does.value, self.often.value, kind, cells)
        if len(rule.moves) == len(self._chart.moves):
            raise Refused(_("There is no other move here."))
        adapt = self.adapt.isChecked()
        return locking.with_rule(answer.study, answer.decision, self._chart, rule, adapt)

    def _cells_of(self, text: str) -> str:
        variant = self._chart.variant
        cells = set(map(HandClass.of, parse_range(text, variant).weights))
        if cells.isdisjoint(self._chart.by_cell):
            raise Refused(_("Paint or type some hands that are in the range."))
        return range_text(Range(variant).painted(cells))

    def _painted(self, hands: Range) -> None:
        self.cells.setText(range_text(hands))
        self._typed()

    def _typed(self) -> None:
        self.hands.show_value(_CELLS)
        self._refresh()

    def _refresh(self, _choice: object = None) -> None:
        chart, hands, answer = self._chart, self.hands.value, self._answer
        self.outcome.setText("")
        with suppress(Refused):  # half typed; it is judged at the end
            if chart.has_grid:
                self.grid.hold(self._named())
            study = self._locked(self._cells_of(self.cells.text()) if hands == _CELLS else "")
            after = locking.frequencies(study, answer.decision, chart)
            lines = (
                _("{move}: {before} → {after}").format(
                    move=wording.move_words(move, study.hand),
                    before=percent(round(was, 2)),
                    after=percent(round(now, 2)),
                )
                for move, was, now in zip(chart.moves, chart.whole.shares, after, strict=True)
            )
            self.outcome.setText("\n".join(lines))

    def _named(self) -> Range:
        chart, hands = self._chart, self.hands.value
        if hands == _CELLS:
            return parse_range(self.cells.text(), chart.variant)
        if hands == _WHOLE:
            return Range(chart.variant)
        cards = (chart.listed.cards[place] for place in chart.places_in(chart.kinds[hands]))
        return Range(chart.variant, dict.fromkeys(cards, 1))
