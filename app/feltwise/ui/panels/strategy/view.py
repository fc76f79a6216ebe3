"""A chart in full: the grid, and beside it the whole range, the kinds and each combination."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import N_, _, capitalised
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Kind
from feltwise.rules.cards import Cards
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.hands import Mask
from feltwise.teach.coach.holding import class_name
from feltwise.ui.art.canvas import CENTRE, RIGHT
from feltwise.ui.panels.strategy.combinations import CombinationList
from feltwise.ui.panels.strategy.copying import CopyButton
from feltwise.ui.panels.strategy.grid import Figure, StrategyGrid
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.panels.strategy.kinds import KindList
from feltwise.ui.panels.strategy.whole_range import WholeRange
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import Aside, ElidedLabel, button, forbid, label
from feltwise.ui.widgets.layouts import STRETCH, Item, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.kinds import family_label, kind_label

_FIGURES = {
    Figure.STRATEGY: (N_("Strategy"), N_("Height: how much is in the range.")),
    Figure.VALUE: (N_("Value"), N_("Gain over giving up. Dim: the loss from playing on.")),
    Figure.EQUITY: (N_("Equity"), N_("Each hand's share of a showdown, in percent.")),
}


class ChartView(QWidget):
    """A click on a kind lights its hands in the grid. Where there is no grid, the kinds stand in
    its place, and the combinations are those of the kind."""

    chosen = Signal(object)  # a cell or a kind

    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.figure = Figure.STRATEGY
        self.cell: HandClass | None = None
        self.kind: Kind | None = None
        self._family = 0
        self._hole: Cards = ()
        self.grid, self.whole, self.copy = StrategyGrid(), WholeRange(), CopyButton()
        self.kinds, self.all_kinds, self.combinations = KindList(), KindList(), CombinationList()
        self.title, self.notice = (
            ElidedLabel(kind="strong"),
            label("", "muted", wrap=True, align=CENTRE),
        )
        self.key, self.worth = ElidedLabel(kind="muted"), ElidedLabel(kind="muted")
        self.subject, self.combos = label(kind="hand"), label(kind="hand")
        self.unit, self.columns = Aside(kind="muted"), ElidedLabel(kind="muted")
        for each in (self.worth, self.unit, self.columns):
            each.setAlignment(RIGHT)
        self.figures = {
            each: button(_(name), partial(self.show_figure, each), "segment", checkable=True)
            for each, (name, _key) in _FIGURES.items()
        }
        self.families = [
            button("", partial(self._show_family, place), "family", checkable=True)
            for place in range(2)
        ]
        self.full = button(
            _("Full height"), self._draw, "segment", checkable=True, tip=ChartKeys.FULL.tip()
        )
        self.heading = row(frame("chart-title", row(self.title)), gap=3)
        self.heading.setStretch(0, 1)
        self._lay_out()
        self.grid.chosen.connect(self.choose_cell)
        for rows in (self.kinds, self.all_kinds):
            rows.opened.connect(partial(self._toggle_kind, rows))
        self.bind_keys(self)
        self.show_notice("")

    def bind_keys(self, owner: QWidget) -> None:
        """A screen calls it too, so that they work wherever the focus is."""
        ChartKeys.SHOW.bind(owner, self._next_figure, lambda: self.chart)
        ChartKeys.FULL.bind(owner, self.full.click, self.full.isVisible)
        ChartKeys.COPY.bind(owner, self.copy.copy, self.copy.isEnabled)

    def show_chart(self, chart: Chart, title: str = "", marked: Cards = ()) -> None:
        """What was chosen stays chosen, so a solve can sharpen under the person's eyes."""
        self.chart = chart
        if marked != self._hole and (cell := chart.cell_of(marked)):
            self.cell = cell
        elif self.cell not in chart.by_cell:
            self.cell = next((each for each in self._cells(chart) if each in chart.by_cell), None)
        if self.kind not in chart.by_kind:
            self.kind = None
        if not (chart.has_grid or self.kind):
            own = chart.kinds_of(marked) if marked else []
            self.kind = next((k for k in (*own, *chart.by_kind) if k in chart.by_kind), None)
        if chart.worth is None and self.figure is Figure.VALUE:
            self.figure = Figure.STRATEGY
        newly, self._hole, self.grid.own = marked != self._hole, marked, chart.cell_of(marked)
        self.title.setText(title)
        self._draw()
        listed = [set(chart.listed.cards[each]) for each in self.combinations.items if newly]
        if set(marked) in listed:
            self.combinations.choose(listed.index(set(marked)))

    def show_notice(self, words: str, title: str = "") -> None:
        """In place of a chart."""
        self.chart = None
        self.title.setText(title)
        self.notice.setText(words)
        self._reveal()

    @property
    def selection(self) -> Mask | None:
        """The lit kind's hands, or else the chosen cell's."""
        if self.chart and self.kind:
            return self.chart.kinds[self.kind]
        return self.chart.cell_mask(self.cell) if self.chart and self.cell else None

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self._draw()

    def choose_cell(self, cell: HandClass) -> None:
        self.cell = cell
        if cell not in self.grid.shown:
            self.kind = None
        self._draw()
        self.chosen.emit(cell)

    def _toggle_kind(self, rows: KindList, place: int) -> None:
        kind = rows.items[place]
        self.kind = None if kind is self.kind and rows is self.kinds else kind
        if chart := self.chart:
            lit = chart.kinds[kind] & (chart.held > 0)
            cells = [each for each in self._cells(chart) if lit[chart.cell_mask(each)].any()]
            if cells and self.cell not in cells:
                self.cell = cells[0]
            said = _("Lit in the grid: {hands}.").format(hands=", ".join(map(str, cells)))
            announce(self, (said if self.kind else _("Every hand is shown.")) * chart.has_grid)
        self._draw()
        self.chosen.emit(self.kind or self.cell)

    def _show_family(self, place: int) -> None:
        self._family = place
        self._draw()

    def _next_figure(self) -> None:
        offered = [each for each, control in self.figures.items() if control.isEnabled()]
        self.show_figure(offered[(offered.index(self.figure) + 1) % len(offered)])
        announce(self, self.figures[self.figure].text(), urgent=True)

    @staticmethod
    def _cells(chart: Chart) -> list[HandClass]:
        return sorted(chart.listed.cells, reverse=True)

    def _lay_out(self) -> None:
        for rows in (self.kinds, self.all_kinds, self.combinations):
            rows.setProperty("kind", "chart-rows")
            rows.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        top = _side_by_side(self.heading, row(*self.figures.values(), STRETCH, gap=3))
        key = frame("chart-key", row(self.key))
        foot = _side_by_side(key, row(STRETCH, self.full, self.copy, gap=4))
        main = column(top, self.grid, self.all_kinds, self.notice, foot, gap=5, margins=(8, 6))
        for part in (self.grid, self.all_kinds, self.notice):
            main.setStretchFactor(part, 1)
        whole = column(
            Wrap(self.combos, self.worth, grow=[self.worth]), self.whole, gap=5, margins=(10, 7)
        )
        heads = row(*self.families, self.columns, gap=2, margins=(6, 0), grow=self.columns)
        named = row(self.subject, self.unit, margins=(10, 0), grow=self.unit)
        rows = self.combinations
        self._cards = [
            frame("card", whole),
            frame("card", column(heads, self.kinds, gap=2, margins=(2, 5), grow=self.kinds)),
            frame("card", column(named, rows.headings, rows, gap=1, margins=(2, 6), grow=rows)),
        ]
        side = column(*self._cards, gap=6)
        side.setStretch(1, 11)
        side.setStretch(2, 10)
        self._side = frame("chart-side", side)
        self.setLayout(body := row(frame("card", main), self._side, gap=6))
        body.setStretch(0, 11)
        body.setStretch(1, 9)

    def _reveal(self) -> None:
        chart = self.chart
        gridded = bool(chart and chart.has_grid)
        self.notice.setVisible(not chart)
        self.grid.setVisible(gridded)
        self.all_kinds.setVisible(bool(chart) and not gridded)
        self._cards[1].setVisible(gridded)
        self.full.setVisible(gridded and self.figure is Figure.STRATEGY)
        self.copy.show_chart(chart)
        for part in (self._side, self.key, self.copy, *self.figures.values()):
            part.setVisible(bool(chart))

    def _draw(self) -> None:
        if not (chart := self.chart):
            return
        self._reveal()
        self.grid.full = self.combinations.full = self.full.isChecked()
        for figure, control in self.figures.items():
            control.setChecked(figure is self.figure)
            unknown = figure is Figure.VALUE and chart.worth is None
            why_not = _("There are values only for the player to act.") * unknown
            forbid(control, why_not, ChartKeys.SHOW.tip(_(_FIGURES[figure][1])))
        self.figures[Figure.STRATEGY].setText(_("Strategy") if chart.moves else _("Range"))
        self.combos.setText(telling.combos_text(chart.whole.combos))
        self.worth.setText(telling.worth_text(chart, chart.whole))
        self.whole.show_chart(chart)
        self._draw_kinds(chart)
        lit = chart.kinds[self.kind] if self.kind else None
        if chart.has_grid:
            self.grid.figure, self.grid.current = self.figure, self.cell or self.grid.current
            self.grid.show_chart(chart, self.cell, lit)
        self._draw_combinations(chart, lit)

    def _draw_kinds(self, chart: Chart) -> None:
        families = list({type(kind): kind for kind in chart.kinds}.items())
        shown = min(self._family, len(families) - 1)
        for place, control in enumerate(self.families):
            control.setVisible(place < len(families))
            control.setText(family_label(families[place % len(families)][1]))
            control.setChecked(place == shown)
        rows = self.kinds if chart.has_grid else self.all_kinds
        rows.figure, rows.lit = self.figure, [self.kind] if self.kind else []
        rows.show_chart(chart, families[shown][0] if chart.has_grid else None)
        self.columns.setText(_("of range · {figure}").format(figure=rows.heading))
        key = _(_FIGURES[self.figure][1])
        if not chart.has_grid:
            key = _("Columns: of range · moves · {figure}")
        elif self.kind:
            key = _("Lit: {kind}. Choose it again for every hand.")
        elif self.grid.full and self.figure is Figure.STRATEGY:
            key = _("Dim: less of it is in the range.")
        self.key.setText(key.format(figure=rows.heading, kind=self.kind and kind_label(self.kind)))
        self.key.setToolTip(self.key.text())

    def _draw_combinations(self, chart: Chart, lit: Mask | None) -> None:
        which = chart.held > 0 if lit is None else lit
        subject = kind_label(self.kind) if self.kind else ""
        if chart.has_grid and self.cell:
            which, subject = which & chart.cell_mask(self.cell), capitalised(class_name(self.cell))
        self.combinations.show_chart(chart, which)
        self.subject.setText(subject)
        unit = _("values in BB") if chart.big_blind else _("values in chips")
        if not self.combinations.items:
            unit = _("not in the range")
        elif chart.worth is None:
            unit = ""
        elif chart.moves:
            unit = _("{unit} · ✓ best, ≈ equal").format(unit=unit)
        self.unit.setText(unit)
        error = telling.value_text(chart, max(chart.errors))
        tip = _("Values within the error, up to {error}, are shown as equal.")
        self.unit.setToolTip(tip.format(error=error))


def _side_by_side(words: Item, tools: Item) -> Reflow:
    """While the words have their least width. That is fixed, so that the grid keeps still."""
    return Reflow((frame("", row(each)) for each in (words, tools)), most=2, gap=4, even=False)
