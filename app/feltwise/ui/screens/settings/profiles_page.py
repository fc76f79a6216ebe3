"""Everyone who plays on this computer, and the backups of those who were reset or deleted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.people import People, Person
from feltwise.control.routes import Switch
from feltwise.control.saving.room import STARTING_BANKROLL
from feltwise.profile import Profile
from feltwise.records.profiles import Fate, Retirement
from feltwise.rules.errors import Refused
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.panels.person_dialog import PersonDialog
from feltwise.ui.widgets.controls import button, forbid, holds_focus, label
from feltwise.ui.widgets.dialogs import tell, warn
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.times import when
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import numeral
from feltwise.words.voice import shown_name

_FATES = {Fate.DELETED: N_("Deleted {time}"), Fate.RESET: N_("Before the reset of {time}")}


class ProfilesPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._people = People(context.profiles)
        about = _("Each has its own lessons, bankroll, hands and settings. There are no passwords.")
        words = column(label(_("Profiles"), "title"), label(about, "muted", wrap=True), gap=2)
        new = button(_("New profile…"), self._ask_to_add, "primary")
        self._list = frame("", column())
        self._layout = column(row(words, new, grow=words), self._list, STRETCH, gap=14, margins=20)
        self.setLayout(self._layout)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        everyone = self._people.everyone()
        rows = [self._row_of(person, alone=len(everyone) == 1) for person in everyone]
        if backups := self._people.backups():
            rows.append(frame("", row(label(_("Backups"), "heading"), margins=(0, 6))))
            rows += [self._backup_of(*each) for each in backups]
        old, self._list = self._list, frame("", column(*rows))
        if holds_focus(old):
            self.setFocus()
        self._layout.replaceWidget(old, self._list)
        self._list.show()
        old.hide()
        old.deleteLater()

    def _row_of(self, person: Person, alone: bool) -> QWidget:
        def action(text: str, name: str, act: Callable[[Person], object]) -> QWidget:
            return button(
                text, partial(act, person), name=name.format(name=shown_name(person.name))
            )

        is_open = person.profile == self.context.profile
        actions = [
            *([] if is_open else [action(_("Open"), _("Open {name}"), self._open)]),
            action(_("Name and face…"), _("Name and face of {name}"), self._ask_to_change),
            action(_("Reset…"), _("Reset {name}"), self._ask_to_reset),
            action(_("Delete…"), _("Delete {name}"), self._ask_to_delete),
        ]
        forbid(actions[-1], _("The only profile cannot be deleted. You can reset it.") * alone)
        return _card(person, _("Playing now") if is_open else "", *actions)

    def _backup_of(self, person: Person, retirement: Retirement) -> QWidget:
        note = _(_FATES[retirement.fate]).format(time=when(retirement.at))
        whose = {"name": shown_name(person.name), "note": note}
        back = partial(self._attempt, partial(self._bring_back, person))
        erase = partial(self._ask_to_erase, person, note)
        return _card(
            person,
            note,
            button(_("Bring back"), back, name=_("Bring back {name}. {note}").format(**whose)),
            button(_("Erase…"), erase, name=_("Erase {name}. {note}").format(**whose)),
        )

    def _open(self, person: Person) -> None:
        self.context.routes.switch.emit(Switch.to(person.profile))

    def _ask_to_add(self) -> None:
        """Unlike the side bar's menu it does not switch, so that a class can be added."""

        def add(name: str, face: str) -> None:
            self._attempt(partial(self._people.add, name, face))

        PersonDialog(self, self._people, None, add).open()

    def _ask_to_change(self, person: Person) -> None:
        def change(name: str, face: str) -> None:
            changed = self._people.change(person.profile, name, face)
            if person.profile == self.context.profile:
                self.context.settings.change(remember=False, name=changed.name, face=face)

        def save(name: str, face: str) -> None:
            self._attempt(partial(change, name, face))

        PersonDialog(self, self._people, person, save).open()

    def _ask_to_reset(self, person: Person) -> None:
        text = _(
            "The profile “{name}” starts again, with no lessons done, no hands and a bankroll of "
            "{amount}. The name, the face and the settings stay."
        ).format(name=shown_name(person.name), amount=numeral(STARTING_BANKROLL))
        reset = partial(self._retire, person, partial(self._people.reset, person))
        self._confirm(_("Reset this profile?"), text, _("Reset"), reset)

    def _ask_to_delete(self, person: Person) -> None:
        text = _("The profile “{name}” goes, with its lessons, bankroll, hands and settings.")
        delete = partial(self._retire, person, partial(self._people.delete, person.profile))
        self._confirm(
            _("Delete this profile?"),
            text.format(name=shown_name(person.name)),
            _("Delete"),
            delete,
        )

    def _ask_to_erase(self, person: Person, note: str) -> None:
        text = _(
            "The backup of “{name}” ({note}) is erased from this computer, with its lessons, "
            "bankroll and hands. This cannot be undone."
        ).format(name=shown_name(person.name), note=note)
        erase = partial(self._attempt, partial(self._people.erase, person.profile))
        warn(self, _("Erase this backup for good?"), text, _("Erase for good"), erase)

    def _confirm(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        kept = _("A backup is kept, which you can bring back in Settings, under Profiles.")
        warn(self, title, f"{text}\n\n{kept}", yes, then)

    def _retire(self, person: Person, retire: Callable[[], Profile]) -> None:
        if person.profile == self.context.profile:
            self.context.routes.switch.emit(Switch(retire))
        else:
            self._attempt(retire)

    def _bring_back(self, person: Person) -> None:
        name = self._people.bring_back(person)
        text = _("The profile “{name}” is back, with everything as it was.")
        if name != person.name:
            text = _("The backup is back as “{name}”, since another profile has its old name.")
        tell(self, _("Brought back"), text.format(name=name))

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refused as refusal:
            tell(self, _("Nothing was changed"), str(refusal))
        self._refresh()


def _card(person: Person, note: str, *actions: QWidget) -> QWidget:
    face = Portrait(person.face, "portrait")
    face.setAccessibleName(shown_name(person.name))
    notes = [label(note, "muted")] if note else []
    words = column(STRETCH, label(shown_name(person.name), "heading"), *notes, STRETCH, gap=1)
    who = frame("", row(face, words, gap=10, grow=words))
    parts = Wrap(who, frame("", row(*actions, gap=10)), gap=10, grow=[who])
    return frame("card", row(parts, margins=(14, 8)))
