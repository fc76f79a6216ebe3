"""A chapter as one button: its emblem, its title, its stars and its trail."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from feltwise.base.language import _
from feltwise.rules.cards import parse_cards
from feltwise.teach.lessons.catalogue import Chapter, PathStep, part_of
from feltwise.teach.lessons.course import MOST_STARS
from feltwise.ui.art.avatars import draw_face, face_art
from feltwise.ui.art.canvas import LEFT, Density, canvas, painting, rounded, text_width, write
from feltwise.ui.art.cards import CARD_HEIGHT, draw_card
from feltwise.ui.art.chips import button_art, pile_art, pile_of
from feltwise.ui.art.felt import felt_light
from feltwise.ui.screens.lessons.marks import StepState, draw_stars, draw_trail
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, current_scale, font
from feltwise.ui.widgets.controls import PushButton
from feltwise.words.speech import sentences

_WORDS, _EDGE, _CORNER = 84, 9, 11  # the height of all below the emblem; margins
_FACE = 24
_WIDEST_CARD = 42
_EXTRAS = ("chips", "button")


class ChapterCard(PushButton):
    def __init__(self, chapter: Chapter) -> None:
        super().__init__(kind="chapter")
        self.chapter, self.stars, self._face = chapter, 0, ""
        self.trail: dict[PathStep, StepState] = {}
        self._art, self._drawn_for = QPixmap(), object()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(chapter.title)
        self.setToolTip("\n".join(each.title for each in chapter.lessons))

    @property
    def here(self) -> bool:
        return StepState.NEXT in self.trail.values()

    def show_progress(self, trail: dict[PathStep, StepState], stars: int, face: str) -> None:
        self.trail, self.stars, self._face = trail, stars, face
        told = _("{done} of {lessons} lessons done, and {stars} of {most} stars.").format(
            done=self._done, lessons=len(self.chapter.lessons), stars=stars, most=MOST_STARS
        )
        self.setAccessibleDescription(sentences([_("You are here") * self.here, told]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """From a pixmap, or scrolling would paint every card in Python for each frame."""
        scale = current_scale()
        density = Density(scale, self.devicePixelRatioF())
        box = QRectF(1, 1, self.width() / scale - 2, self.height() / scale - 2)
        wanted = self.size(), density, tuple(self.trail.values()), self.stars, self._face
        if self._drawn_for != wanted:
            self._drawn_for = wanted
            with canvas(box.width() + 2, box.height() + 2, density) as (self._art, art):
                self._draw(art, box, density)
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._art)
            painter.scale(scale, scale)
            edge = "text" if self.isChecked() else "line_strong" if self.underMouse() else "line"
            bold = self.here or self.isChecked()
            rounded(painter, box, _CORNER, None, "gold" if self.here else edge, 1 + bold)

    @property
    def _done(self) -> int:
        return sum(self.trail.get(each) is StepState.DONE for each in self.chapter.lessons)

    def _draw(self, painter: QPainter, box: QRectF, density: Density) -> None:
        rounded(painter, box, _CORNER, colour("card"))
        (outline := QPainterPath()).addRoundedRect(box, _CORNER, _CORNER)
        (top := QPainterPath()).addRect(cloth := box.adjusted(0, 0, 0, -_WORDS))
        painter.fillPath(outline.intersected(top), felt_light(part_of(self.chapter).felt))
        _draw_emblem(painter, cloth, self.chapter.emblem, density)
        if self.here and self._face:
            disc = QRectF(box.left() + 5, box.top() + 5, _FACE, _FACE)
            draw_face(painter, disc, face_art(self._face, _FACE, density))
            rounded(painter, disc, _FACE / 2, None, "gold", 2)

        words = QRectF(box.left() + _EDGE, cloth.bottom() + 4, box.width() - 2 * _EDGE, 36)
        title = self.chapter.title
        painter.setFont(font(14 if text_width(title, font(14, BOLD)) < words.width() else 13, BOLD))
        painter.setPen(colour("text"))
        painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, title)
        line = QRectF(words.left(), words.bottom() + 3, words.width(), 14)
        tally = _("{done} of {lessons}").format(done=self._done, lessons=len(self.chapter.lessons))
        ink = "good" if self.stars else "gold" if self.here else "muted"
        letters, room = font(13, SEMIBOLD), line.width() - MOST_STARS * line.height()
        passed = self.stars and text_width(_("Passed"), letters) <= room
        write(painter, line, _("Passed") if passed else tally, letters, colour(ink), LEFT)
        draw_stars(painter, line, self.stars)
        draw_trail(painter, line.translated(0, 20), self.trail)


def _draw_emblem(painter: QPainter, cloth: QRectF, emblem: str, density: Density) -> None:
    cards = parse_cards("".join(word for word in emblem.split() if word not in _EXTRAS))
    extras = [word for word in emblem.split() if word in _EXTRAS]
    parts = 0.62 * len(cards) + 0.38 * bool(cards) + 1.25 * len(extras)  # in widths of a card
    wide = min(cloth.height() * 0.48, (cloth.width() - 36) / parts, _WIDEST_CARD)
    left, middle = cloth.center().x() - parts * wide / 2, cloth.center().y()
    for place, card in enumerate(cards):
        off = place - (len(cards) - 1) / 2
        painter.save()
        painter.translate(left + wide * (0.5 + 0.62 * place), middle + off * off * wide * 0.04)
        painter.rotate(off * 7)
        draw_card(
            painter, card, QRectF(-wide / 2, -wide * CARD_HEIGHT / 2, wide, wide * CARD_HEIGHT)
        )
        painter.restore()
    left += wide * (parts - 1.25 * len(extras))
    for place, extra in enumerate(extras):
        larger = Density(density.scale * wide / (26 if cards else 22), density.ratio)
        art = (
            pile_art(pile_of(400 if cards else 2_475), larger)
            if extra == "chips"
            else button_art(larger)
        )
        size = art.deviceIndependentSize() / density.scale
        (box := QRectF(QPointF(), size)).moveCenter(
            QPointF(left + wide * (0.7 + 1.25 * place), middle)
        )
        painter.drawPixmap(box, art, QRectF(art.rect()))
