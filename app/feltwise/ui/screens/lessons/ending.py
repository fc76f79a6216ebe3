"""The end of a lesson, a test or the course, in place of the table: a medal, and confetti."""

from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwise.control.settings import Settings
from feltwise.teach.lessons.catalogue import PathStep
from feltwise.teach.lessons.course import MOST_STARS
from feltwise.ui.art.canvas import CENTRE, downward, painting, rounded, shadow
from feltwise.ui.screens.lessons.marks import StepState, draw_star, draw_tick, draw_trail
from feltwise.ui.screens.lessons.picture import draw_cloth
from feltwise.ui.table.sounds import play_sound
from feltwise.ui.theme import colour, current_scale
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.layouts import centred, column, frame
from feltwise.words.speech import sentences

LESSON, CHAPTER, COURSE = 40, 110, 240  # scraps of confetti for each
_MS, _POPPED = 2_200, 0.3  # and the share of it by which the medal is whole
_MEDAL, _STOP = 96, 24
_INKS = ("gold", "good", "link", "bad", "text")


class Feat(NamedTuple):
    headline: str
    lines: tuple[str, ...]
    trail: dict[PathStep, StepState]
    stars: int | None = None  # in place of the medal
    confetti: int = 0


class Ending(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self.feat = settings, Feat("", (), {})
        self.headline = label(kind="title", wrap=True, align=CENTRE)
        self.words = label(kind="lesson-line", wrap=True, align=CENTRE)
        self._medal, self._trail = _Medal(), _Trail()
        parts = self._medal, self.headline, self._trail, self.words
        sheet = frame("feat", column(*parts, gap=14, margins=(28, 24)))
        self.setLayout(centred(sheet, margins=16))
        self.motion = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MS)
        self.motion.valueChanged.connect(self._move)
        self._moment = 1.0

    @property
    def aloud(self) -> str:
        return sentences([self.feat.headline, *self.feat.lines])

    def set_out(self, feat: Feat) -> None:
        self.feat, now = feat, self._settings.now
        self.headline.setText(feat.headline)
        self.words.setText("\n".join(feat.lines))
        self._medal.stars, self._trail.stops = feat.stars, feat.trail
        self._trail.setVisible(bool(feat.trail))
        self._medal.setVisible(feat.stars is not None or feat.confetti > 0)
        self._rest()
        if feat.confetti and now.sound:
            play_sound("pot", now.volume)
        if feat.confetti and not now.reduced_motion:
            self.motion.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest()

    def paintEvent(self, event: QPaintEvent) -> None:
        """At rest the confetti lies where it fell, so reduced motion has it too."""
        draw_cloth(self, self._settings.now.felt)
        scale, luck = current_scale(), Random(0)
        width, height = self.width() / scale - 60, self.height() / scale - 60
        left = (1 - self._moment) ** 2
        with painting(self, scale) as painter:
            for place in range(self.feat.confetti):
                x, y, fall, turn = (luck.random() for _draw in range(4))
                sway = sin(left * 9 + place) * 24 * left
                painter.save()
                painter.translate(30 + x * width + sway, 30 + (y - left * (1.1 + fall)) * height)
                painter.rotate(360 * (turn + 3 * left))
                rounded(painter, QRectF(-5, -2.5, 10, 5), 1.5, colour(_INKS[place % len(_INKS)]))
                painter.restore()

    def _rest(self) -> None:
        self.motion.stop()
        self._move(1.0)

    def _move(self, moment: float) -> None:
        self._moment, self._medal.grown = moment, moment / _POPPED
        self.update()


class _Medal(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stars: int | None = None
        self.grown = float(MOST_STARS)

    def height_at(self, width: float) -> float:
        return _MEDAL + 12

    def draw(self, painter: QPainter, width: float) -> None:
        centre = QPointF(width / 2, self.height_at(width) / 2)
        if self.stars is None:
            side = _MEDAL * self._pop(0)
            disc = QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
            shadow(painter, disc, side / 2, 5)
            rounded(painter, disc, side / 2, downward(disc, colour("gold"), colour("inlay")))
            rounded(painter, disc.adjusted(7, 7, -7, -7), side / 2, None, "on_gold", 1.2)
            draw_tick(painter, disc.adjusted(8, 8, -8, -8), "on_gold")
            return
        for place in range(MOST_STARS):
            off = place - (MOST_STARS - 1) / 2
            at, side = centre + QPointF(off * 92, abs(off) * 10 - 4), 88 - abs(off) * 18
            draw_star(painter, at, side, False, "disabled")
            if place < self.stars:
                draw_star(painter, at, side * self._pop(place), True, "gold")

    def _pop(self, place: int) -> float:
        """One after another."""
        moment = min(1, max(0, self.grown - place * 0.6))
        return QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(moment)


class _Trail(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stops: dict[PathStep, StepState] = {}

    def height_at(self, width: float) -> float:
        return _STOP + 4

    def draw(self, painter: QPainter, width: float) -> None:
        span = min(width - 4, len(self.stops) * _STOP * 1.8)
        draw_trail(painter, QRectF((width - span) / 2, 2, span, _STOP), self.stops)
