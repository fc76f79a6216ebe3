"""In the side bar: whose window it is, and a menu of everyone else."""

from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import PageId, Switch
from feltwise.ui.art.avatars import face_art
from feltwise.ui.art.canvas import Density
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.widgets.controls import ElidedLabel, PushButton
from feltwise.ui.widgets.layouts import frame, row
from feltwise.words.voice import shown_name

_FACE = 56  # of which the menu shows a smaller copy


class PersonChip(PushButton):
    def __init__(self, context: Context) -> None:
        super().__init__(kind="person")
        self._context = context
        self.face = Portrait(context.settings.now.face, "small-portrait")
        self.name = ElidedLabel(kind="strong")
        inside = frame("person-inside", row(self.face, self.name, grow=self.name))
        inside.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(row(inside, margins=(8, 0)))
        self.setToolTip(_("Switch to another profile, or add one"))
        self.setMenu(menu := QMenu(self))
        menu.setProperty("kind", "people")
        menu.aboutToShow.connect(self._list_everyone)
        context.settings.changed.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        now = self._context.settings.now
        self.face.show_face(now.face, now.name)
        self.name.setText(shown_name(now.name))
        self.setAccessibleName(_("Profile: {name}").format(name=shown_name(now.name)))

    @Slot()
    def _list_everyone(self) -> None:
        """Only now, so that the launch reads nobody else's settings."""
        from feltwise.control.people import People
        from feltwise.ui.panels.person_dialog import ask_for_a_newcomer

        context, menu = self._context, self.menu()
        menu.clear()
        for person in People(context.profiles).everyone():
            is_open, name = (
                person.profile == context.profile,
                shown_name(person.name).replace("&", "&&"),
            )
            face = QIcon(face_art(person.face, _FACE, Density(1, self.devicePixelRatioF())))
            action = menu.addAction(face, f"{name}\t✓" if is_open else name)
            action.setIconVisibleInMenu(True)
            if not is_open:
                switch = Switch.to(person.profile)
                action.triggered.connect(partial(context.routes.switch.emit, switch))
        menu.addSeparator()
        menu.addAction(_("New profile…"), lambda: ask_for_a_newcomer(self, context))
        menu.addAction(_("Manage profiles"), lambda: context.routes.page.emit(PageId.PROFILES))
