"""How the hands were played: accuracy, value lost, the spread of verdicts, and the rating."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from feltwise.base.language import _
from feltwise.game.intervals import Sample
from feltwise.records.database.grades import Coverage, GradeTotals
from feltwise.records.grades import Verdict
from feltwise.teach.review.rating import FEWEST_DECISIONS, accuracy
from feltwise.teach.review.remarks import blinds
from feltwise.teach.review.report import lost_per_100, ratings, recent
from feltwise.ui.art.canvas import downward, text_width
from feltwise.ui.art.verdicts import draw_spread, draw_verdict
from feltwise.ui.theme import BOLD, colour, current_scale, font
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.drawing import LINE, DrawnWidget, write_within
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.grades import verdict_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import NOTHING, numeral, percent, plural, signed

_LEAST_GAP = 6
_TREND = 12  # sessions
_LEAST_SPAN = 200  # points of rating, so that a wobble does not look like a cliff


class PlayCard(FigureCard):
    def __init__(self) -> None:
        super().__init__(_("Decisions"))
        self.accuracy, self.lost = label(NOTHING, "large"), label(NOTHING, "large")
        self.counted, self.in_all = label(kind="muted"), label(kind="muted")
        self.spread = _Spread()
        accurate = column(label(_("Accuracy"), "caption"), self.accuracy, self.counted, gap=0)
        self.measure = label(_("Lost to faults"), "caption")
        lost = column(self.measure, self.lost, self.in_all, gap=0)
        figures = frame("", row(accurate, lost, gap=18))
        self.setLayout(row(Reflow([figures, self.spread], most=2, gap=8), margins=(16, 10)))
        self.accuracy.setToolTip(
            _("How near your decisions came to sound play. Routine folds do not count.")
        )

    def tell(self, totals: GradeTotals, coverage: Coverage) -> None:
        share, rate = accuracy(totals.accuracies), lost_per_100(totals.cost, coverage)
        self.accuracy.setText(NOTHING if share is None else percent(share))
        self.counted.setText(_counted(totals))
        if rate is None:
            self.measure.setText(_("Lost to faults"))
            self.in_all.setText(plural("in {count} hand", "in {count} hands", coverage.graded))
        else:
            self.measure.setText(_("Lost per 100 hands"))
            self.in_all.setText(_("{cost} in all").format(cost=_loss(totals.cost)))
        self.lost.setText(_loss(rate or totals.cost) if totals.decisions else NOTHING)
        restyle(self.lost, ink="bad" if totals.cost else "")
        self.spread.counts = totals.verdicts
        self.spread.updateGeometry()
        self.spread.update()
        self.read_as(
            labelled(_("Accuracy"), f"{self.accuracy.text()} {self.counted.text()}"),
            labelled(self.measure.text(), self.lost.text()),
            *(labelled(verdict_label(each), numeral(totals.verdicts[each])) for each in Verdict),
        )


class RatingCard(FigureCard):
    def __init__(self) -> None:
        super().__init__(_("Skill rating"))
        self.figure, self.change = label(NOTHING, "large"), label(kind="strong")
        self.words, self.trend = label(kind="muted", wrap=True), _Trend()
        head = row(label(_("Skill rating"), "caption"), STRETCH, self.change)
        middle = row(self.figure, self.trend, gap=12, grow=self.trend)
        self.setLayout(column(head, middle, self.words, gap=0, margins=(16, 10)))
        self.setToolTip(_("It follows your latest decisions, and never your results."))

    def tell(self, sessions: Sequence[Sample]) -> None:
        """The accuracies of each, the oldest first."""
        rated, count = ratings(sessions), recent(sessions).count
        moved = rated[-1].value - rated[-2].value if rated[1:] and sessions[-1].count else 0
        if rated:
            now = rated[-1]
            words = _("Likely {low} to {high}").format(low=numeral(now.low), high=numeral(now.high))
        else:
            more = FEWEST_DECISIONS - count
            words = plural("Takes {count} more decision", "Takes {count} more decisions", more)
        self.figure.setText(numeral(rated[-1].value) if rated else NOTHING)
        self.change.setText(f"{'▲' if moved > 0 else '▼'} {numeral(abs(moved))}" if moved else "")
        restyle(self.change, ink="good" if moved > 0 else "bad")
        self.words.setText(words)
        self.trend.points = [each.value for each in rated[-_TREND:]]
        self.trend.update()
        since = _("{change} since the session before").format(change=signed(moved))
        self.read_as(self.figure.text(), since if moved else "", words)


def _counted(totals: GradeTotals) -> str:
    """The verdicts beside it count every decision, so a lesser number would look like a slip."""
    if (count := totals.accuracies.count) < totals.decisions:
        return _("routine folds aside") if count else _("only routine folds")
    return plural("in {count} decision", "in {count} decisions", count)


def _loss(cost: float) -> str:
    return blinds(cost) if cost else _("{count} BB").format(count=0)


class _Spread(DrawnWidget):
    """A bar of the five verdicts, over their counts."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Sequence[int] = (0,) * len(Verdict)

    def height_at(self, width: float) -> float:
        return 68

    def minimumSizeHint(self) -> QSize:
        width = sum(self._needs()) + _LEAST_GAP * (len(Verdict) - 1)
        return QSize(ceil(width * current_scale()), self.heightForWidth(0))

    def draw(self, painter: QPainter, width: float) -> None:
        draw_spread(painter, self.counts, QRectF(0, 6, width, 10))
        needs, figures = self._needs(), font(15, BOLD)
        left, gap = 0.0, (width - sum(needs)) / (len(needs) - 1)
        for verdict, count, need in zip(Verdict, self.counts, needs, strict=True):
            line = QRectF(left, 48, need + 1, LINE)
            draw_verdict(painter, verdict, QRectF(left, 27, 17, 17))
            write_within(painter, line.translated(22, -22), numeral(count), figures, "text")
            write_within(painter, line, verdict_label(verdict), font(), "muted")
            left += need + gap

    def _needs(self) -> list[float]:
        names = (text_width(verdict_label(each), font()) for each in Verdict)
        counts = (22 + text_width(numeral(each), font(15, BOLD)) for each in self.counts)
        return list(map(max, names, counts))


class _Trend(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[float] = ()

    def height_at(self, width: float) -> float:
        return 34

    def draw(self, painter: QPainter, width: float) -> None:
        if len(self.points) < 2:
            return
        box = QRectF(1, 5, width - 6, 26)
        low, high = min(self.points), max(self.points)
        span, step = max(high - low, _LEAST_SPAN), box.width() / (len(self.points) - 1)
        line = [
            QPointF(box.left() + n * step, box.center().y() - (y - (low + high) / 2) / span * 24)
            for n, y in enumerate(self.points)
        ]
        painter.setBrush(downward(box, colour("link", 0.3), colour("link", 0)))
        painter.drawPolygon(QPolygonF([box.bottomLeft(), *line, box.bottomRight()]))
        painter.setBrush(colour("link"))
        painter.drawEllipse(line[-1], 3, 3)
        painter.setPen(QPen(colour("link"), 1.6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
