"""What a page is for, where it has no room to say so itself, and the lesson that leads up to it."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.routes import PageId, Routes
from feltwise.teach.lessons.catalogue import listing
from feltwise.ui.shell.routing import PAGES
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row


class Introduction(NamedTuple):
    paragraphs: tuple[str, ...]
    lesson: str


_GRID = N_(
    "Each square is two cards that you might be dealt: AKs is an ace and a king of one suit, and "
    "AKo of two suits. Its colours show what to do with them. UTG, HJ and the like are seats, and "
    "amounts are in big blinds (BB)."
)
INTRODUCTIONS = {
    PageId.TRAIN: Introduction(
        (
            N_(
                "Here you practise one kind of decision at a time. You are dealt a hand, you "
                "choose a move, and you see at once how good it was. No chips are won or lost."
            ),
            N_("If you are still learning the rules, begin with Drills."),
        ),
        "starting-hands",
    ),
    PageId.STUDY: Introduction(
        (
            N_(
                "Here you look up how a very strong player would play. Choose each player's move "
                "in turn, with the buttons above the grid."
            ),
            _GRID,
        ),
        "the-grid",
    ),
    PageId.PUSH_FOLD: Introduction(
        (
            N_(
                "With very few chips, it is best to go all-in or fold. Here you look up which "
                "cards are good enough, from each seat."
            ),
            _GRID,
        ),
        "push-or-fold",
    ),
}


def introduce(parent: QWidget, page: PageId, routes: Routes) -> None:
    paragraphs, lesson = INTRODUCTIONS[page]
    text = "\n\n".join(map(_, paragraphs))

    def take_the_lesson() -> None:
        dialog.accept()
        routes.lesson.emit(lesson)

    title = _("Lesson: {title}  ›").format(title=listing(lesson).title)
    link = row(button(title, take_the_lesson, "link"), STRETCH)
    body = frame("dialog", column(label(text, "muted", wrap=True), link, gap=12))
    dialog = Dialog(parent, _(PAGES[page].title), body, _("OK"))
    dialog.setAccessibleDescription(text)
    dialog.open()
    dialog.yes.setFocus()
