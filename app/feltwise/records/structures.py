"""The structures that the person has saved by name."""

from contextlib import suppress
from hashlib import sha256

from feltwise.base.language import _
from feltwise.game.structure import Structure
from feltwise.profile import Profile
from feltwise.records.database.forms.play import decoding
from feltwise.records.database.forms.structure import read_structure, write_structure
from feltwise.records.progress import ProgressFile
from feltwise.records.record import Unreadable


class SavedStructures:
    """Names that differ only in case are one. A structure that is spoilt costs no other."""

    def __init__(self, profile: Profile) -> None:
        self._file = ProgressFile(profile, "structures")

    @property
    def all(self) -> list[Structure]:
        """By name."""
        found = filter(None, map(_read, self._file.entries.values()))
        return sorted(found, key=lambda structure: structure.name.casefold())

    @property
    def trouble(self) -> str:
        spoilt = any(form and not _read(form) for form in self._file.entries.values())
        return self._file.trouble or _("A saved structure is damaged, and is left out.") * spoilt

    def named(self, name: str) -> Structure | None:
        return next((each for each in self.all if each.name.casefold() == name.casefold()), None)

    def save(self, structure: Structure) -> None:
        self._file.save(
            self._without(structure.name) | {_key(structure.name): write_structure(structure)}
        )

    def delete(self, name: str) -> None:
        self._file.save(self._without(name))

    def _without(self, name: str) -> dict[str, None]:
        """It need not be under its own key, if the file has been edited."""
        read = ((key, _read(form)) for key, form in self._file.entries.items())
        return {key: None for key, each in read if each and _key(each.name) == _key(name)}


def _read(form: object) -> Structure | None:
    with suppress(Unreadable), decoding():
        if isinstance(form, dict) and (structure := read_structure(form)).name:
            return structure
    return None


def _key(name: str) -> str:
    return sha256(name.casefold().encode(errors="replace")).hexdigest()[:16]
