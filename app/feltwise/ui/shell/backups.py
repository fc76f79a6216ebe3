"""Backing up and restoring, from the menu."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.people import People, keep_identity
from feltwise.control.saving import notices
from feltwise.records.backup import CannotRestore, Unpacked, back_up, put_back, unpacked
from feltwise.records.progress import unsaved_progress
from feltwise.ui.widgets.dialogs import ask, tell
from feltwise.ui.widgets.file_dialogs import choose_file, choose_file_to_save, file_name
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.words.numbers import plural

Afresh = Callable[[Callable[[], None]], None]
"""Closes every screen, calls its argument, and opens a new lobby."""


def ask_to_back_up(
    window: QWidget, context: Context, then: Callable[[], None] | None = None
) -> None:
    """Play that could not be stored goes in too. `then` takes the place of the report."""
    person = People(context.profiles).one_of_several(context.profile)
    whose = person.name if person else ""

    def begin(path: Path, overwrite: bool) -> None:
        profile, play = context.profile, context.room.unsaved
        learnt = {file.path.name: file.content for file in unsaved_progress(profile)}
        work = partial(back_up, profile, path, overwrite, play, learnt=learnt)
        titles = _("Backing up"), _("Nothing was backed up")
        dialog = JobDialog(window, context, titles, work, partial(report, path))
        dialog.setModal(bool(then))  # so that nothing is played that it would lack

    def report(path: Path, hands: int) -> None:
        if then:
            then()
        else:
            tell(window, _("Backed up"), notices.backed_up(hands, path, whose))

    name = file_name(*filter(None, (time.strftime("feltwise-%Y-%m-%d"), whose))) + ".zip"
    choose_file_to_save(window, _("Back up this profile"), _("Feltwise backups"), name, begin)


def ask_to_restore(window: QWidget, context: Context, afresh: Afresh) -> None:
    kinds, check = _("Feltwise backups") + " (*.zip)", partial(_check, window, context, afresh)
    choose_file(window, _("Restore a backup"), kinds, lambda name: check(Path(name)))


def _check(window: QWidget, context: Context, afresh: Afresh, path: Path) -> None:
    drafts, failure = ExitStack(), _("Nothing was restored")
    person = People(context.profiles).one_of_several(context.profile)
    whose = person.name if person else ""

    def unpack(cancel: Event, progress: Progress) -> Unpacked:
        return drafts.enter_context(unpacked(context.profile, path, cancel, progress))

    def confirm(backup: Unpacked) -> None:
        text = plural(
            "{name} has {count} hand. It takes the place of your hands, bankroll, progress and "
            "settings, and those are kept in the data folder.",
            "{name} has {count} hands. It takes the place of your hands, bankroll, progress and "
            "settings, and those are kept in the data folder.",
            backup.hands,
            name=path.name,
        )
        if whose:
            text += " " + _("Only the profile “{name}” changes.").format(name=whose)
        dialog = ask(window, _("Restore this backup?"), text, _("Restore"), partial(begin, backup))
        dialog.rejected.connect(lambda: drafts.close())

    def begin(backup: Unpacked) -> None:
        with drafts:
            if context.room.unsaved or unsaved_progress(context.profile):
                advice = _("Some of your play is not saved yet, and a restore would lose it.")
                tell(window, failure, advice)
            else:
                afresh(partial(replace, backup))

    def replace(backup: Unpacked) -> None:
        try:
            with context.room.closed():
                kept_in = put_back(context.profile, backup)
        except CannotRestore as refusal:
            tell(window, failure, str(refusal))
        else:
            if person:
                keep_identity(person)
            context.settings.read_again()
            tell(window, _("Restored"), notices.restored(backup.hands, kept_in, whose))

    JobDialog(window, context, (_("Checking the backup"), failure), unpack, confirm)
