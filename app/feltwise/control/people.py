"""Who the profiles are. A name and a face are two of a profile's settings, and never a path."""

import errno
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, NamedTuple
from unicodedata import category, normalize

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.control.settings import BEGINNER, FACES, LONGEST_NAME, Settings
from feltwise.profile import Profile
from feltwise.records.database.backlog import left_in
from feltwise.records.database.connection import claim
from feltwise.records.database.errors import StoreError
from feltwise.records.profiles import Fate, Profiles, Retirement
from feltwise.rules.errors import Refused
from feltwise.teach.coach.learner import BY_PROGRESS

# Marks that would turn the rest of a sentence round.
_DIRECTIONS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Person(NamedTuple):
    profile: Profile
    name: str
    face: str


class People:
    """On the GUI thread, or in a command. A change happens whole, or raises `Refused`."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def everyone(self) -> list[Person]:
        """By name. Where folders that were copied or damaged share one, the later are numbered."""
        stored, people = list(map(_person, self._profiles.in_use())), list[Person]()
        taken, met = {_key(each.name) for each in stored}, set()
        for person in stored:
            name = _numbered(person.name, taken) if _key(person.name) in met else person.name
            met.add(_key(name))
            taken.add(_key(name))
            people.append(person._replace(name=name))
        return sorted(people, key=lambda each: _key(each.name))

    def backups(self) -> list[tuple[Person, Retirement]]:
        """Those who were deleted, or as they were before a reset. The latest first."""
        kept = [(_person(each), why) for each, why in self._profiles.retired().items()]
        return sorted(kept, key=lambda each: each[1].at, reverse=True)

    def named(self, name: str) -> Person:
        """In any letter case."""
        people = self.everyone()
        for person in people:
            if _key(person.name) == _key(name):
                return person
        text = _('There is no profile called "{name}". The profiles are: {names}.')
        raise Refused(text.format(name=name, names=", ".join(f'"{each.name}"' for each in people)))

    def one_of_several(self, profile: Profile) -> Person | None:
        """None for the only one, whom no message need name."""
        people = self.everyone()
        return next((each for each in people if each.profile == profile and len(people) > 1), None)

    def free_face(self) -> str:
        worn = [each.face for each in self.everyone()]
        return min(FACES, key=worn.count)

    def checked(self, typed: str, owner: Profile | None = None) -> str:
        """The name as it would be stored."""
        name = tidied(typed)
        if not any(category(letter)[0] in "LNPS" for letter in name):
            raise Refused(_("Type a name."))
        if len(name) > LONGEST_NAME:
            raise Refused(_("A name has at most {most} characters.").format(most=LONGEST_NAME))
        if _key(name) in self._taken(owner):
            raise Refused(_("Someone here already has that name."))
        return name

    def add(self, name: str, face: str) -> Profile:
        name, profile = self.checked(name), self._profiles.unused()
        with self._writing(), self._profiles.creating(profile) as draft:
            _store(draft, **BEGINNER, name=name, face=face)
        return profile

    def change(self, profile: Profile, name: str, face: str) -> Person:
        name = self.checked(name, profile)
        with self._writing():
            _store(profile, name=name, face=face)
        return Person(profile, name, face)

    def reset(self, person: Person) -> Profile:
        """Returns a new profile with the same settings. The old one becomes a backup."""
        profiles, old = self._profiles, person.profile
        new, was_last = profiles.unused(), old == profiles.last_opened()
        with self._writing():
            with profiles.creating(new) as draft:
                with suppress(FileNotFoundError):
                    shutil.copyfile(old.settings, draft.settings)
                depth = Settings(draft.settings).has("coach_depth")
                _store(draft, name=person.name, **{} if depth else {"coach_depth": BY_PROGRESS})
            if was_last:
                profiles.note_opened(new)
            profiles.retire(old, Fate.RESET)
        return new

    def delete(self, profile: Profile) -> Profile:
        """It becomes a backup. Returns one of those that remain."""
        others = [each.profile for each in self.everyone() if each.profile != profile]
        if not others:
            raise Refused(_("The only profile cannot be deleted. You can reset it."))
        with self._writing():
            self._profiles.retire(profile, Fate.DELETED)
        return others[0]

    def bring_back(self, person: Person) -> str:
        """Returns its name, which is numbered if someone has taken it since."""
        name, taken = person.name, self._taken(person.profile)
        with self._writing():
            if _key(name) in taken:
                _store(person.profile, name=(name := _numbered(name, taken)))
            self._profiles.bring_back(person.profile)
        return name

    def erase(self, profile: Profile) -> None:
        """A backup, for good."""
        if profile not in self._profiles.retired():
            raise Refused(_("That is no longer a backup."))
        with self._writing():
            claim(profile.folder, wait=0).close()  # refused while another window has it
            self._profiles.erase(profile, left_in(profile.refuges))

    def _taken(self, but: Profile | None) -> set[str]:
        return {_key(each.name) for each in self.everyone() if each.profile != but}

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, StoreError) as error:
            text = _("The profiles cannot be changed: {cause} ({path}).")
            path = getattr(error, "filename", None) or self._profiles.folder
            cause = getattr(error, "strerror", None) or error
            raise Refused(text.format(cause=cause, path=path)) from None


def keep_identity(restored: Person) -> None:
    """A backup brings its own name and face, which may be another profile's."""
    with suppress(OSError):  # and `everyone` tells them apart
        _store(restored.profile, name=restored.name, face=restored.face)


def _person(profile: Profile) -> Person:
    now = Settings(profile.settings).now
    return Person(profile, now.name, now.face)


def _store(profile: Profile, **values: Any) -> None:
    settings = Settings(profile.settings)
    settings.change(**values)
    if not settings.stored:
        raise OSError(errno.EIO, _("The settings cannot be written"), str(profile.settings))


def tidied(name: str) -> str:
    line = " ".join(name.translate(_DIRECTIONS).split())
    return normalize("NFC", "".join(c for c in line if category(c) not in ("Cc", "Cs"))).strip()


def _key(name: str) -> str:
    """The same for two names that a person would take for one."""
    return tidied(plain(name)).casefold()


def _numbered(name: str, taken: Collection[str]) -> str:
    names = (f"{name[: LONGEST_NAME - len(f' {n}')]} {n}" for n in count(2))
    return next(each for each in names if _key(each) not in taken)
