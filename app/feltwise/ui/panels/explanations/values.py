"""What each action is worth, and how often the strategy takes it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from feltwise.base.language import _, pgettext
from feltwise.teach.explanations.explanation import Value, Values
from feltwise.ui.art.canvas import LEFT, RIGHT, text_width, write
from feltwise.ui.art.moves import draw_shares
from feltwise.ui.theme import BOLD, REGULAR, colour, font
from feltwise.ui.widgets.drawing import DrawnWidget, draw_bar, write_within
from feltwise.words.numbers import NOTHING, percent

_HEAD, _ROW, _SIGN, _SHARE, _GAP = 15, 25, 15, 38, 4
_SECOND_LINE = 16
_ERRORS_LONG = 8  # a full bar, at least, so that a gap within the error looks small


class ValuesChart(DrawnWidget):
    """Under each action runs a bar, which is full for the highest value; or given the actions'
    `tones`, which shows in its colour how often it is played."""

    def __init__(self, values: Values, tones: Sequence[str] = ()) -> None:
        super().__init__()
        self._tones = dict(zip(values.rows, tones, strict=False))
        self._rows, self._step = values.rows, _ROW + 3 * bool(tones)
        chips = [row.chips for row in self._rows]
        self._most = max(chips)
        self._span = max(self._most - min(chips), _ERRORS_LONG * values.error)
        self.setToolTip(
            _(
                "✓ is the coach's choice, and ≈ is as sound.\nPlays: how often the expert takes "
                "the action with this hand."
            )
        )

    def height_at(self, width: float) -> float:
        return _HEAD + sum(self._step + _drop(row, width) for row in self._rows) + _GAP

    def draw(self, painter: QPainter, width: float) -> None:
        head = QRectF(0, 0, width, _HEAD)
        # Translators: how often the expert takes the action. There is room for six letters.
        plays = pgettext("heading: how often", "plays")
        write(painter, head, plays, font(11), colour("muted"), RIGHT)
        write(
            painter, head.adjusted(0, 0, -_SHARE, 0), _("value"), font(11), colour("muted"), RIGHT
        )
        first = QRectF(0, _HEAD, width, _ROW - 6)
        for row in self._rows:
            drop = _drop(row, width)
            self._draw_row(painter, first, first.translated(0, drop), row)
            first.translate(0, self._step + drop)

    def _draw_row(self, painter: QPainter, first: QRectF, line: QRectF, row: Value) -> None:
        ink = "good" if row.best else "text" if row.as_good or row.played else "muted"
        weight = _weight(row)
        figures, value = font(weight=weight, figures=True), line.adjusted(0, 0, -_SHARE, 0)
        sign = "✓" if row.best else "≈" if row.as_good else ""
        write(painter, first, sign, font(weight=BOLD), colour(ink), LEFT)
        write(painter, value, row.amount, figures, colour(ink), RIGHT)
        share = percent(row.share) if row.share >= 0.005 else NOTHING
        write(painter, line, share, font(12), colour("muted"), RIGHT)
        name = value.adjusted(_SIGN, 0, -text_width(row.amount, figures) - _GAP, 0)
        if first != line:
            name = first.adjusted(_SIGN, 0, 0, 0)
        write_within(painter, name, _named(row), font(weight=weight), ink)

        track = QRectF(_SIGN, line.bottom(), line.width() - _SIGN, 3)
        if tone := self._tones.get(row):
            track.setHeight(6)
            draw_bar(painter, track, 1, "room")
            draw_shares(painter, track, [tone], [row.share])
            return
        reach = 1 - (self._most - row.chips) / self._span if self._span else 1
        for part, tint in ((1, "raised"), (reach, "good" if row.best else "line_strong")):
            draw_bar(painter, track, part, tint)


def _drop(row: Value, width: float) -> int:
    """From an action to its figures, which go on a second line if large ones need it."""
    name = text_width(_named(row), font(weight=_weight(row)))
    amount = text_width(row.amount, font(weight=_weight(row), figures=True))
    return _SECOND_LINE if name + amount > width - _SIGN - _SHARE - _GAP else 0


def _named(row: Value) -> str:
    return _("{action} (you)").format(action=row.action) if row.played else row.action


def _weight(row: Value) -> QFont.Weight:
    return BOLD if row.best else REGULAR
