"""What the learner has done, kept as a small JSON file for each subject."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from uuid import uuid4

from feltwise.base.language import N_, _
from feltwise.profile import Profile
from feltwise.records.whole_files import replacing

VERSION = 1
SUBJECTS = {  # each with what its file holds
    "lessons": N_("Your lessons and stars"),
    "streak": N_("Your streak"),
    "drills": N_("Your drills"),
    "training": N_("Your progress in Train"),
    "mistakes": N_("Your mistakes to mend"),
    "spots": N_("Your saved spots"),
    "structures": N_("Your saved structures"),
    "clock": N_("Your blind clock"),
    "assignments": N_("Your assignments, and your class's results"),
    "study": N_("The spot that was open in Study"),
}


class ProgressFile:
    """`entries` maps names to JSON values. Nothing here raises: `trouble` says what went wrong.

    A damaged file gives the entries that are whole, and is set aside before a new one is written.
    A file that cannot be opened, or is from a later release, is left alone. An entry is
    `unsaved` while the file lacks it or has an earlier value, as after a sync tool put one back.
    """

    def __init__(self, profile: Profile, subject: str) -> None:
        self.path = profile.progress(subject)
        self.entries: dict[str, Any] = {}
        self.trouble = ""
        self._learnt = profile.learnt.setdefault(subject, {})
        self._on_unsaved = profile.on_unsaved
        self.read()

    @property
    def content(self) -> bytes:
        return json.dumps({"version": VERSION, "entries": self.entries}, indent=1).encode()

    def read(self) -> None:
        """Catch up with the file, which another window may have written."""
        self.damaged = self._left_alone = False
        stored: dict[str, Any] = {}
        try:
            self.entries = stored = self._stored(content := self.path.read_bytes())
        except FileNotFoundError:
            self.entries = {}
        except OSError as error:
            self._left_alone = True
            self._tell(_("Your progress in {path} cannot be read: {cause}."), error.strerror)
        except (ValueError, RecursionError):
            self.damaged = True
            self.entries = _whole_entries(content) | self.entries
            self._tell(_("Your progress in {path} is damaged. The file will be kept."))
        self.unsaved = {
            name: latest
            for name, (*earlier, latest) in self._learnt.items()
            if name not in stored or (stored[name] != latest and stored[name] in earlier)
        }
        self.entries |= self.unsaved
        self._ask_for_a_retry()

    def save(self, entries: Mapping[str, Any]) -> None:
        """Add or replace these entries. What cannot be written now is tried again next time."""
        self.read()
        for name, value in entries.items():
            self._learnt.setdefault(name, []).extend([self.entries.get(name), value])
        self.unsaved |= entries
        self.entries |= entries
        if not self._left_alone:
            self._write()
        self._ask_for_a_retry()

    def _ask_for_a_retry(self) -> None:
        for listener in self._on_unsaved if self.unsaved else ():
            listener()

    def _write(self) -> None:
        try:
            self.trouble = self._set_aside() if self.damaged else ""
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(self.content)
            self.unsaved = {}
        except OSError as error:
            self._tell(_("Your progress cannot be saved in {path}: {cause}."), error.strerror)

    def _stored(self, content: bytes) -> dict[str, Any]:
        match json.loads(content):
            case {"version": int(version)} if version > VERSION:
                self._left_alone = True
                self._tell(_("{path} is from a later Feltwise, so nothing is saved to it."))
                return {}
            case {"version": int(), "entries": dict(entries)}:
                return entries
        raise ValueError

    def _set_aside(self) -> str:
        kept = self.path.rename(self.path.with_suffix(f".damaged-{uuid4().hex[:8]}.json"))
        return _("A file of your progress was damaged, and is kept as {path}.").format(path=kept)

    def _tell(self, trouble: str, cause: str | None = None) -> None:
        self.trouble = trouble.format(path=self.path, cause=cause)


def mend_progress(profile: Profile) -> list[str]:
    """As a profile opens, so that no damage goes untold. Returns what to tell, once."""
    told = []
    for subject, holds in SUBJECTS.items():
        if (file := ProgressFile(profile, subject)).damaged:
            file.save({})
            text = _("{subject}: only what was whole could be read. {trouble}")
            told.append(text.format(subject=_(holds), trouble=file.trouble))
    return told


def unsaved_progress(profile: Profile) -> list[ProgressFile]:
    """Each is tried again first."""
    files = [ProgressFile(profile, subject) for subject, some in profile.learnt.items() if some]
    for file in files:
        if file.unsaved:
            file.save({})
    return [file for file in files if file.unsaved]


def _whole_entries(content: bytes) -> dict[str, Any]:
    """As the file is written, each entry begins a line two spaces in, and nothing else does."""
    _before, *parts = re.split(r'\n  "([ !#-~]+)": ', content.decode(errors="replace"))
    entries = {}
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        with suppress(ValueError, RecursionError):
            entries[name], _end = json.JSONDecoder().raw_decode(rest)
    return entries
