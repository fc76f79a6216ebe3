"""Who is to play: a row for each person, under a profile or as a guest."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.people import People, tidied
from feltwise.control.settings import FACES, LONGEST_NAME
from feltwise.game.party import FEWEST_PEOPLE, MOST_PEOPLE, Member
from feltwise.game.table import DEFAULT_NAME
from feltwise.records.profiles import Profiles
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.widgets.controls import button, forbid
from feltwise.ui.widgets.forms import ComboBox, line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, row
from feltwise.words.voice import shown_name

GUEST = ""


class PartyRow(QWidget):
    changed = Signal()
    removed = Signal()

    def __init__(self, number: int) -> None:
        super().__init__()
        self._usual_name = _("Player {number}").format(number=number)
        self._profiles: dict[str, Member] = {}
        self._guests_face, self._shown = FACES[0], GUEST
        self._face = Portrait(FACES[0], "small-portrait")
        profile, name, remove = (
            text.format(number=number)
            for text in (
                _("Profile of player {number}"),
                _("Name of player {number}"),
                _("Remove player {number}"),
            )
        )
        self.profile = ComboBox({GUEST: ""}, GUEST, self._choose, name=profile, kind="who")
        self.profile.let_shrink(6)
        self.name = line_edit(name=name, hint=self._usual_name, most=LONGEST_NAME)
        self.name.textEdited.connect(self.changed)
        self.remove = button("✕", self.removed.emit, "quiet", name=remove)
        layout = row(self._face, self.profile, self.name, self.remove, gap=6)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    @property
    def member(self) -> Member:
        """With no name, if none has been typed."""
        own = self._profiles.get(self.profile.value)
        name = tidied(self.name.text())
        return Member(name, own.face if own else self._guests_face, self.profile.value)

    @property
    def named(self) -> Member:
        return self.member._replace(name=self.member.name or self._usual_name)

    def show_member(self, member: Member, profiles: dict[str, Member], spare_face: str) -> None:
        """One whose profile has gone plays on as a guest."""
        self._profiles, self._guests_face = profiles, spare_face
        own = profiles.get(member.profile)
        choices = {key: each.name or shown_name(DEFAULT_NAME) for key, each in profiles.items()}
        self.profile.offer({**choices, GUEST: _("Guest")}, own.profile if own else GUEST)
        self.name.setText((own and own.name) or member.name)
        self._dress()

    def _choose(self, key: str) -> None:
        if key != self._shown:
            self.name.setText(self._profiles[key].name if key else "")
            self._dress()
            self.changed.emit()

    def _dress(self) -> None:
        self._shown = self.profile.value
        own = self._profiles.get(self._shown)
        self.name.setHidden(bool(own and own.name))
        self._face.show_face(self.member.face, self.named.name)


class PartyRows(QWidget):
    changed = Signal()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._known: dict[str, Member] = {}
        self._all = [PartyRow(number) for number in range(1, MOST_PEOPLE + 1)]
        self.rows: list[PartyRow] = []
        self.add = button(_("Add a person"), self._add)
        self.setLayout(column(*self._all, row(self.add, STRETCH), STRETCH, gap=4))
        for place, each in enumerate(self._all):
            each.changed.connect(self.changed)
            each.removed.connect(partial(self._remove, place))

    @property
    def members(self) -> tuple[Member, ...]:
        return tuple(each.named for each in self.rows)

    def show_members(self, members: list[Member]) -> None:
        """With the profiles as they are now. Where there are too few, others are added."""
        self._known = {}
        for person in People(self._profiles).everyone():
            key = self._profiles.key(person.profile)
            name = "" if person.name == DEFAULT_NAME else person.name  # "You" would not say who
            self._known[key] = Member(name, person.face, key)
        while len(members) < FEWEST_PEOPLE:
            members = [*members, self._newcomer(members)]
        worn = {each.face for each in self._known.values()}
        faces = sorted(FACES, key=lambda face: face in worn)
        self.rows = self._all[: len(members)]
        for place, each in enumerate(self._all):
            each.setVisible(place < len(members))
        for each, member, face in zip(self.rows, members, faces, strict=False):
            each.show_member(member, self._known, face)
            forbid(each.remove, _("It takes two.") if len(members) == FEWEST_PEOPLE else "")
        forbid(self.add, _("The table is full.") if len(members) == MOST_PEOPLE else "")
        self.changed.emit()

    def refresh(self) -> None:
        self.show_members([each.member for each in self.rows])

    def _newcomer(self, members: list[Member]) -> Member:
        seated = {each.profile for each in members}
        others = (each for key, each in self._known.items() if key not in seated)
        return next(others, Member("", "", GUEST))

    def _add(self) -> None:
        members = [each.member for each in self.rows]
        self.show_members([*members, self._newcomer(members)])
        last = self.rows[-1]
        (last.profile if last.name.isHidden() else last.name).setFocus()

    def _remove(self, place: int) -> None:
        self.rows[0].profile.setFocus()
        self.show_members([each.member for each in self.rows if each is not self.rows[place]])
