"""The card that holds the graph and its key."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy

from feltwise.base.language import _, capitalised
from feltwise.control.jobs import Job
from feltwise.records.database.sources import Source
from feltwise.records.statistics.hands import ResultSeries
from feltwise.ui.panels.winnings.graph import Graph
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, label
from feltwise.ui.widgets.forms import tick_box
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words import statistics as wording
from feltwise.words.numbers import plural, signed

if TYPE_CHECKING:
    from feltwise.ui.panels.winnings.curves import Curves


class Winnings(Frame):
    def __init__(self, in_big_blinds: bool, *, brief: bool = False) -> None:
        """A `brief` one is the graph and its key alone, to go on another card."""
        super().__init__("" if brief else "card")
        self._source: Source | None = None
        self._results: ResultSeries | None = None
        self.curves: Curves | None = None
        self.after, self.won = Aside(kind="muted"), label(kind="won-line")
        self.adjusted = label(kind="adjusted-line")
        self.parts = label(kind="showdown-line"), label(kind="other-line")
        self.big_blinds = tick_box(_("In big blinds"), in_big_blinds, lambda _on: self._draw())
        self._reading = ""
        self.graph = Graph()
        self.graph.pointed.connect(self._read_off)
        self.graph.stepped.connect(lambda: announce(self, self._reading, urgent=True))
        head = row(self.won, self.adjusted, self.after, self.big_blinds, gap=16, grow=self.after)
        parts = frame("", row(*self.parts, STRETCH, gap=16))
        meaning = label(_(wording.ADJUSTED), "muted", wrap=True)
        graph = frame("small-graph" if brief else "graph", column(self.graph))
        self.setLayout(column(head, parts, graph, meaning, gap=4, margins=(12, 8), grow=graph))
        if brief:
            graph.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            meaning.hide()
            parts.hide()
            self.big_blinds.hide()
        Job(self).start(lambda *_: import_module("numpy"))  # while the database adds up the figures

    def tell(self, results: ResultSeries, source: Source) -> None:
        self._results, self._source = results, source
        self._draw()

    def _draw(self) -> None:
        if self._results:
            from feltwise.ui.panels.winnings.curves import Curves

            self.curves = Curves.of(self._results, self.big_blinds.isChecked())
            self.graph.draw(self.curves)
            self._read_off(self.curves.hands)
            self.graph.setAccessibleDescription(self._described(self.curves))

    def _read_off(self, hands: int) -> None:
        if self.curves:
            won = _("Net {amount}").format(amount=self._amount(self.curves.won[hands]))
            adjusted = _("All-in adjusted {amount}").format(
                amount=self._amount(self.curves.adjusted[hands])
            )
            self.won.setText(f"——  {won}")
            self.adjusted.setText(f"- - -  {adjusted}")
            self.after.setText(_after(hands))
            self._reading = f"{capitalised(_after(hands))}: {won}. {adjusted}."
            lines = {"– · –": _("At showdown {amount}"), "· · · ·": _("Without showdown {amount}")}
            for key, dashes, totals in zip(self.parts, lines, self.curves.parts, strict=False):
                told = lines[dashes].format(amount=self._amount(totals[hands]))
                key.setText(f"{dashes}  {told}")
                self._reading += f" {told}."

    def _described(self, curves: "Curves") -> str:
        peaks = {_("Highest"): int(curves.won.argmax()), _("Lowest"): int(curves.won.argmin())}
        told = (
            f"{name}: {self._amount(curves.won[hands])}, {_after(hands)}."
            for name, hands in peaks.items()
        )
        return " ".join([self._reading, *told, _("The arrows read it off.")])

    def _amount(self, total: float) -> str:
        assert self._source is not None
        if self.big_blinds.isChecked():
            return _("{count} BB").format(count=signed(total, 1))
        return wording.money(round(total * 100), self._source)


def _after(hands: int) -> str:
    return plural("after {count} hand", "after {count} hands", hands)
