"""Meeting the cast: each character's face, style and tell."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.game.roster import CAST, MIXED, Character
from feltwise.ui.art.avatars import draw_face, face_art
from feltwise.ui.art.canvas import Density
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.bots import nickname, tell
from feltwise.words.voice import shown_name

_DOTS = N_(
    "Anyone can play at any level, which shows at the table as dots under the face: "
    "one for a novice, three for an expert."
)
_BENDS = {
    "novice": N_("This is how they play as novices. A habit shows less at each level above."),
    "regular": N_("This is how they play as regulars. A habit shows far more in a novice."),
    "expert": N_("This is how they play as experts. A habit shows more at each level below."),
}


class Portrait(QWidget):
    """The style sheet sizes it, by `kind`."""

    def __init__(self, name: str, kind: str) -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.show_face(name, name)

    def show_face(self, face: str, name: str) -> None:
        self._face = face
        self.setAccessibleName(shown_name(name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = face_art(self._face, self.width(), Density(1, self.devicePixelRatioF()))
        with QPainter(self) as painter:
            draw_face(painter, QRectF(self.rect()), face)


def meet_the_cast(parent: QWidget, level: str) -> None:
    level = "novice" if level == MIXED else level
    levels = f"{_(_DOTS)}\n{_(_BENDS[level])}"
    everyone = Reflow((_billing(each, level) for each in CAST), most=2, gap=10)
    body = frame("", column(everyone, label(levels, "muted", wrap=True), gap=14))
    Dialog(parent, _("The cast"), body, _("Done")).open()


def _billing(character: Character, level: str) -> QWidget:
    known_as = label(nickname(character.style, level), "notice")
    title = row(label(character.name, "strong"), known_as, STRETCH)
    words = column(STRETCH, title, label(tell(character, level), "muted"), STRETCH, gap=1)
    return frame("", row(Portrait(character.name, "portrait"), words, gap=10, grow=words))
