"""What to take from a session: a habit to work on, and the best decision."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.records.database.grades import StoredGrade
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.teach.review.leaks import Habit
from feltwise.teach.review.remarks import blinds
from feltwise.ui.art.canvas import TOP, painting, text_width, write
from feltwise.ui.art.cards import CARD_HEIGHT, draw_card
from feltwise.ui.art.felt import felt_light
from feltwise.ui.art.verdicts import draw_verdict
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.review.moments import Moments
from feltwise.ui.theme import colour, current_scale, font
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import column, row
from feltwise.words.actions import move_label
from feltwise.words.cards import cards_symbols
from feltwise.words.habit import habit_evidence, habit_title
from feltwise.words.numbers import plural
from feltwise.words.spots import spots_label

_STEP, _GAP = 42, 8  # at the least: from one decision to the next, and between their names


class HabitCard(FigureCard):
    def __init__(self, moments: Moments) -> None:
        super().__init__(_("One habit to work on"))
        self.setProperty("kind", "habit")
        self._faults: Sequence[StoredGrade] = ()
        self.title, self.evidence = (
            label(kind="habit-title", wrap=True),
            label(kind="muted", wrap=True),
        )
        self.see = button("", lambda: moments.replay(self._faults))
        self.practise = button(_("Practise this"), self._practise, "primary")
        self.practise.setAccessibleName(_("Practise this habit"))
        self._moments = moments
        words = column(label(_("One habit to work on"), "gold"), self.title, self.evidence, gap=1)
        self._chances = _Chances()
        ways = column(self.practise, self.see, gap=4)
        self.setLayout(parts := row(words, self._chances, ways, gap=16, margins=(16, 7)))
        parts.setStretch(0, 8)
        parts.setStretch(1, 5)

    def tell(self, habit: Habit | None) -> None:
        self.setVisible(habit is not None)
        if habit:
            self._faults, faults = habit.faults, len(habit.faults)
            told = [
                f"{spots_label(habit.spots._replace(street=None))}.",
                habit_evidence(habit.move, faults, len(habit.chances)),
            ]
            if habit.cost:
                told.append(_("That cost about {cost}.").format(cost=blinds(habit.cost)))
            self._chances.show_grades(habit.chances)
            self.title.setText(habit_title(habit.spots, habit.move))
            self.evidence.setText(" ".join(told))
            self.see.setText(plural("See the decision", "See the {count} decisions", faults))
            self.read_as(self.title.text(), *told)

    def _practise(self) -> None:
        costliest = sorted(self._faults, key=lambda fault: -fault.row.cost)
        self._moments.practise(costliest, self.title.text())


class BestCard(FigureCard):
    def __init__(self, moments: Moments) -> None:
        super().__init__(_("Your best decision"))
        self._moments = moments
        self.best: StoredGrade | None = None
        self._picture = _Picture()
        self.title = label(kind="best-title", wrap=True)
        self.words = label(kind="muted", wrap=True, align=TOP)
        self.watch = button(_("Watch ›"), self.replay, "link", tip=ReviewKeys.BEST.tip())
        name = label("★  " + _("Your best decision"), "gold", wrap=True)
        head = row(name, self.watch, gap=0, grow=name)
        below = column(head, self.title, self.words, gap=1, margins=(14, 6))
        self.setLayout(column(self._picture, below, gap=0, grow=self._picture))
        self.tell(None, grading=True)

    def tell(self, best: StoredGrade | None, grading: bool) -> None:
        self.best = best
        moment = self._moments.of(best) if best else None
        self.watch.setVisible(moment is not None)
        if best and moment:
            gain = _("It gained about {gain} over the next best play.")
            gain = gain.format(gain=blinds(best.row.merit))
            title = moment.played_with(self._moments.learner)
            words, in_full = (f"{moment.spot(in_full=full)}. {gain}" for full in (False, True))
            self._picture.show_cards(moment.hole, moment.view.hand.board)
            cards = cards_symbols((*moment.hole, *moment.view.hand.board))
        else:
            title, cards = _("None so far") if grading else _("None stood out"), ""
            words = in_full = _("It takes a sound choice where another was tempting, and worse.")
            self._picture.show_cards((UNKNOWN, UNKNOWN), ())
        self.title.setText(title)
        self.words.setText(words)
        self.words.setToolTip("" if in_full == words else in_full)
        self.read_as(title, cards, in_full)

    def replay(self) -> None:
        if self.best:
            self._moments.replay([self.best])


class _Chances(DrawnWidget):
    """The decisions behind a habit, in order: the latest, if not all fit."""

    def __init__(self) -> None:
        super().__init__()
        self._grades: Sequence[StoredGrade] = ()

    def show_grades(self, grades: Sequence[StoredGrade]) -> None:
        self._grades = grades
        self.update()

    def height_at(self, width: float) -> float:
        return 52

    def draw(self, painter: QPainter, width: float) -> None:
        top = (self.height() / current_scale() - 48) / 2
        names = {move_label(grade.played) for _hand, grade in self._grades}
        step = max([_STEP, *(text_width(name, font()) + _GAP for name in names)])
        for place, (_hand, grade) in enumerate(self._grades[::-1][: int(width / step)][::-1]):
            cell = QRectF(place * step, top, step, 28)
            draw_verdict(painter, grade.verdict, QRectF(cell.center().x() - 14, top, 28, 28))
            ink = colour("text" if grade.verdict.fault else "muted")
            write(painter, cell.translated(0, 26), move_label(grade.played), font(), ink)


class _Picture(QWidget):
    """The hole cards, fanned, and the board: beside them while there is no room above."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "best-picture")
        self._hole: Cards = (UNKNOWN, UNKNOWN)
        self._board: Cards = ()

    def show_cards(self, hole: Cards, board: Cards) -> None:
        self._hole, self._board = hole, board
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = current_scale()
        area = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with painting(self, scale) as painter:
            top_rounded = QPainterPath()
            top_rounded.addRoundedRect(area.adjusted(0, 0, 0, 11), 11, 11)
            painter.fillPath(top_rounded, felt_light("teal"))
            hole, board, (at_hole, at_board) = self._places(area)
            for place, card in enumerate(self._board):
                box = QRectF(0, 0, board, CARD_HEIGHT * board)
                along = (place - (len(self._board) - 1) / 2) * 1.08 * board
                box.moveCenter(at_board + QPointF(along, 0))
                draw_card(painter, card, box)
            for place, card in enumerate(self._hole):
                out = place - (len(self._hole) - 1) / 2
                painter.save()
                painter.translate(at_hole + QPointF(out * 1.3 * hole / len(self._hole), 0))
                painter.rotate(8 * out)
                draw_card(
                    painter,
                    card,
                    QRectF(-hole / 2, -CARD_HEIGHT / 2 * hole, hole, CARD_HEIGHT * hole),
                )
                painter.restore()

    def _places(self, area: QRectF) -> tuple[float, float, tuple[QPointF, QPointF]]:
        """The widths of a hole card and of a board's, and the middle of each group."""
        middle, height = area.center(), area.height()
        if not self._board:
            return min(60, height / 2), 0, (middle, middle)
        if height < 130:
            board = 26 * 1.08 * len(self._board)
            return 36, 26, (middle - QPointF(board / 2 + 6, 0), middle + QPointF(42, 0))
        unit = min(height, 190) / 130
        up, down = QPointF(0, 33 * unit), QPointF(0, 24 * unit)
        return 42 * unit, 28 * unit, (middle + down, middle - up)
