"""Choosing a name and a face, for a new profile or an old one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.people import People, Person
from feltwise.control.routes import Switch
from feltwise.control.settings import FACES, LONGEST_NAME
from feltwise.rules.errors import Refused
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import column, frame, grid, row
from feltwise.words.voice import shown_name

_ACROSS = 6
_MOST_TYPED = 200  # far enough past the limit to be told of it


class PersonDialog(Dialog):
    """`then` gets a name that is allowed, and a face."""

    def __init__(
        self,
        parent: QWidget,
        people: People,
        person: Person | None,
        then: Callable[[str, str], object],
    ) -> None:
        self._people, self._owner = people, person.profile if person else None
        self._stored = person.name if person else ""
        self.name = line_edit(shown_name(self._stored), name=_("Name"), most=_MOST_TYPED)
        self.hint = label(kind="muted")
        self.faces = {face: _face_button(face) for face in FACES}
        buttons = list(self.faces.values())
        faces = grid((buttons[n : n + _ACROSS] for n in range(0, len(buttons), _ACROSS)), gap=4)
        about = (
            _("Your hands stay yours. A game that has begun keeps the name that it began with.")
            if person
            else _("Each profile has its own lessons, bankroll, hands and settings.")
        )
        naming = column(label(_("Name"), "caption"), self.name, self.hint, gap=4)
        choosing = column(label(_("Face"), "caption"), faces, gap=4)
        body = frame("dialog", column(label(about, "muted", wrap=True), naming, choosing, gap=12))
        title, yes = (_("Name and face"), _("Save")) if person else (_("New profile"), _("Create"))
        super().__init__(parent, title, body, yes, lambda: then(self._name, self._face))
        group = QButtonGroup(self)  # the arrows move among them
        for each in buttons:
            group.addButton(each)
        self.faces[person.face if person else people.free_face()].setChecked(True)
        self.name.textEdited.connect(lambda typed: self._say(typed and self._fault))
        self._say("")
        self.name.selectAll()
        self.name.setFocus()

    def accept(self) -> None:
        if fault := self._fault:
            self._say(fault)
            announce(self, fault, urgent=True)
            self.name.setFocus()
        else:
            super().accept()

    @property
    def _name(self) -> str:
        """One who has given no name, and types none, is still called by each language's word."""
        return self._stored if self.name.text() == shown_name(self._stored) else self.name.text()

    @property
    def _face(self) -> str:
        return next(face for face, each in self.faces.items() if each.isChecked())

    @property
    def _fault(self) -> str:
        try:
            self._people.checked(self._name, self._owner)
        except Refused as refusal:
            return str(refusal)
        return ""

    def _say(self, fault: str) -> None:
        self.hint.setText(fault or _("Up to {most} characters.").format(most=LONGEST_NAME))
        restyle(self.hint, kind="error" if fault else "muted")


def ask_for_a_newcomer(parent: QWidget, context: Context) -> None:
    people = People(context.profiles)

    def create(name: str, face: str) -> None:
        context.routes.switch.emit(Switch(partial(people.add, name, face)))

    PersonDialog(parent, people, None, create).open()


def _face_button(face: str) -> QPushButton:
    """Qt's own, which leaves Enter to the dialog."""
    made, portrait = QPushButton(autoDefault=False), Portrait(face, "portrait")
    made.setProperty("kind", "face")
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    portrait.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    made.setCheckable(True)
    made.setLayout(row(portrait))
    name = _("Face {number} of {count}").format(number=FACES.index(face) + 1, count=len(FACES))
    for each in (made, portrait):
        each.setAccessibleName(name)
    return made
