"""A structure's levels, as rows to type in."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from feltwise.base.language import _
from feltwise.game.structure import MOST_LEVELS, Level, Structure, check_levels
from feltwise.rules.chips import LONGEST
from feltwise.rules.errors import Refused
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, frame, grid
from feltwise.ui.widgets.scroller import Scroller
from feltwise.ui.widgets.wrong_field import WrongField
from feltwise.words.numbers import numeral, shortened, time_text
from feltwise.words.structures import blinds_text, level_of

Texts = tuple[str, str]  # of a level's blinds and its ante


class _Row:
    def __init__(self, number: int, add: Callable[[], None], remove: Callable[[], None]) -> None:
        def named(text: str) -> str:
            return text.format(level=number)

        self.blinds = line_edit(name=named(_("Level {level}'s blinds")), most=LONGEST)
        self.ante = line_edit(name=named(_("Level {level}'s ante")), hint=_("None"), most=LONGEST)
        self.starts, self.depth = label(kind="muted", align=RIGHT), label(kind="muted", align=RIGHT)
        adds, removes = (
            named(_("Add a level after level {level}")),
            named(_("Remove level {level}")),
        )
        self.add = button("+", add, "insert", name=adds, tip=adds)
        self.remove = button("×", remove, "dismiss", name=removes, tip=removes)
        figures = self.starts, self.blinds, self.ante, self.depth
        self.cells = label(numeral(number), "caption"), *figures, self.add, self.remove


class LevelRows(Scroller):
    """Every row is made at once and hidden until it is needed, so that Tab keeps their order."""

    def __init__(self, levels: Iterable[Level], on_change: Callable[[], None]) -> None:
        self._on_change, self._count = on_change, 0
        self.rows = [
            _Row(at + 1, partial(self._add, at), partial(self._remove, at))
            for at in range(MOST_LEVELS)
        ]
        head = [label(text, "caption") for text in (_("Level"), _("From"), _("Blinds"), _("Ante"))]
        head.append(label(_("Stack in BB"), "caption", align=RIGHT))
        head[1].setAlignment(RIGHT)
        lines = grid([head, *(each.cells for each in self.rows)], gap=8, shares=(0, 0, 7, 4))
        super().__init__(frame("", column(lines, STRETCH, margins=(4, 0))))
        self.setProperty("kind", "levels")
        for each in self.rows:
            each.blinds.textEdited.connect(on_change)
            each.ante.textEdited.connect(on_change)
        self.show_levels(levels)

    def show_levels(self, levels: Iterable[Level]) -> None:
        self._show(list(map(_texts, levels)))

    def levels(self) -> tuple[Level, ...]:
        """Raises `WrongField`."""
        levels: list[Level] = []
        for number, each in enumerate(self.rows[: self._count], 1):
            for field, ante in ((each.blinds, ""), (each.ante, each.ante.text())):
                try:
                    level = level_of(each.blinds.text(), ante)
                except Refused as refusal:
                    why = _("Level {level}: {why}").format(level=number, why=refusal)
                    raise WrongField(field, why) from None
                try:
                    check_levels((*levels, level))
                except Refused as refusal:
                    raise WrongField(field, str(refusal)) from None
            levels.append(level)
        return tuple(levels)

    def annotate(self, structure: Structure | None) -> None:
        """When each level begins, and the starting stack in its big blinds."""
        for at, each in enumerate(self.rows[: self._count]):
            depth = structure.stack / structure.levels[at].big_blind if structure else 0
            each.starts.setText(time_text(at * structure.seconds) if structure else "")
            each.depth.setText(shortened(numeral(depth, int(depth < 10))) if structure else "")

    def _typed(self) -> list[Texts]:
        return [(each.blinds.text(), each.ante.text()) for each in self.rows[: self._count]]

    def _show(self, texts: list[Texts]) -> None:
        self._count = len(texts)
        for each, (blinds, ante) in zip(self.rows, texts, strict=False):
            each.blinds.setText(blinds)
            each.ante.setText(ante)
            each.add.setEnabled(self._count < MOST_LEVELS)
            each.remove.setEnabled(self._count > 1)
        for at, each in enumerate(self.rows):
            for cell in each.cells:
                cell.setVisible(at < self._count)

    def _add(self, after: int) -> None:
        """The next step up, if that fits in; or else the same level again."""
        texts = self._typed()
        new = texts[after]
        with suppress(Refused):
            levels = self.levels()
            raised = levels[after].raised()
            if all(raised.big_blind < each.big_blind for each in levels[after + 1 :]):
                new = _texts(raised)
        self._changed([*texts[: after + 1], new, *texts[after + 1 :]], after + 1)

    def _remove(self, at: int) -> None:
        texts = self._typed()
        self._changed(texts[:at] + texts[at + 1 :], min(at, len(texts) - 2))

    def _changed(self, texts: list[Texts], focus: int) -> None:
        self._show(texts)
        self._fit()
        self.rows[focus].blinds.setFocus()
        self.rows[focus].blinds.selectAll()
        self.ensureWidgetVisible(self.rows[focus].blinds)
        self._on_change()


def _texts(level: Level) -> Texts:
    return blinds_text(level), str(level.ante) if level.ante else ""
