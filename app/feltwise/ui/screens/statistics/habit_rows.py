"""A card of habits, each in a row beside what sound play does."""

from collections.abc import Sequence
from math import log

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from feltwise.base.language import _, pgettext
from feltwise.game.habits import Habits
from feltwise.records.statistics.comparison import Comparison, HabitStanding
from feltwise.ui.art.canvas import CENTRE, RIGHT, rounded
from feltwise.ui.theme import colour
from feltwise.ui.widgets.controls import label, restyle, show_text
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.habits import ARROWS, STANDINGS, HabitWords
from feltwise.words.narration import labelled
from feltwise.words.numbers import NOTHING

_SHARES = (37, 14, 10, 20, 13)  # of the width, by column
_HEIGHT, _DOT = 26, 5
_REACH = log(9)  # the ends of a gauge are at so many times sound play's odds, and as many less
_EXTREME = 0.002


class Gauge(DrawnWidget):
    """Sound play is always in the middle, so a column of them reads at a glance."""

    def __init__(self) -> None:
        super().__init__()
        self.comparison: Comparison | None = None

    def height_at(self, width: float) -> float:
        return _HEIGHT

    def draw(self, painter: QPainter, width: float) -> None:
        if not (compared := self.comparison):
            return
        middle = self.height() / painter.transform().m22() / 2

        def stretch(low: float, high: float, thick: float, ink: str, least: float = 0) -> None:
            left, right = (
                _DOT + (width - 2 * _DOT) * _place(x, compared.sound) for x in (low, high)
            )
            box = QRectF(left - least / 2, middle - thick / 2, right - left + least, thick)
            rounded(painter, box, min(thick / 2, _DOT), colour(ink))

        ink = "gold" if compared.flagged else "text"
        stretch(0, 1, 2, "line")
        stretch(*compared.band, 20, "raised_hover")
        stretch(compared.sound, compared.sound, 20, "good", 2)
        stretch(*compared.interval, 2.5, ink if compared.flagged else "muted")
        stretch(compared.share, compared.share, 2 * _DOT, ink, 2 * _DOT)


def _place(share: float, sound: float) -> float:
    """From 0 to 1."""
    own, usual = (min(max(each, _EXTREME), 1 - _EXTREME) for each in (share, sound))
    apart = log(own / (1 - own)) - log(usual / (1 - usual))
    return min(max(0.5 + apart / _REACH / 2, 0), 1)


class HabitRow(Frame):
    def __init__(self, habit: HabitWords, name: str = "") -> None:
        """With a `name` of its own, it goes without the habit's meaning."""
        super().__init__("habit-row")
        self.habit, self.name = habit, name or _(habit.name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.value, self.counts = (
            label(kind="heading", align=RIGHT),
            label("", "muted", wrap=True, align=RIGHT),
        )
        self.sound = label(kind="sound-figure", align=RIGHT)
        self.gauge, self.standing = Gauge(), label(kind="standing", wrap=True)
        self.comment = label(kind="notice", wrap=True)
        names = column(label(self.name, "strong", wrap=True), gap=1)
        if not name:
            names.addWidget(label(_(habit.meaning), "muted", wrap=True))
        figure = column(STRETCH, self.value, self.counts, STRETCH, gap=0)
        cells = _columns(frame("", names), frame("", figure), self.sound, self.gauge, self.standing)
        self.setLayout(column(cells, self.comment, gap=3, margins=(12, 6)))

    def tell(self, habits: Habits, compared: Comparison | None) -> None:
        habit, standing = self.habit, compared and compared.standing
        words = _(STANDINGS[standing]) if standing else ""
        self.value.setText(habit.text(habits))
        self.counts.setText(habit.counts(habits))
        self.sound.setText(habit.written(compared.sound) if compared else NOTHING)
        self.standing.setText(f"{ARROWS[standing]} {words}" if standing in ARROWS else words)
        show_text(self.comment, habit.comment(compared) if compared else "")
        restyle(self.standing, flagged=standing in ARROWS, sound=standing is HabitStanding.SOUND)
        self.gauge.comparison = compared
        self.gauge.update()

        said = _("none") if self.value.text() == NOTHING else self.value.text()
        parts, spans = [labelled(self.name, said), habit.evidence(habits)], ""
        if compared:
            parts[1:] = self.counts.text(), labelled(_("Sound play"), self.sound.text()), words
            spans = _("The interval is {own}, and {band} would be sound.").format(
                own=habit.span(*compared.interval), band=habit.span(*compared.band)
            )
        self.setAccessibleName(". ".join(parts))
        described = self.comment.text(), spans, _(habit.meaning)
        self.setAccessibleDescription(" ".join(filter(None, described)))
        self.setToolTip(spans or parts[1])


def habit_card(title: str, rows: Sequence[HabitRow]) -> Frame:
    head = _columns(
        label(title, "heading", wrap=True),
        label(pgettext("number", "Figure"), "caption", align=RIGHT),
        label(_("Sound play"), "caption", wrap=True, align=RIGHT),
        label(_("lower  ·  higher"), "caption", align=CENTRE),
        label(),
    )
    return frame("card", column(column(head, margins=(12, 6)), *rows, gap=0, margins=(0, 4)))


def _columns(*cells: QWidget) -> QBoxLayout:
    """As wide as their shares, whatever they hold, so that every row lines up."""
    layout = row(*cells, gap=14)
    for index, (cell, share) in enumerate(zip(cells, _SHARES, strict=True)):
        (policy := cell.sizePolicy()).setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        cell.setSizePolicy(policy)
        layout.setStretch(index, share)
    return layout
