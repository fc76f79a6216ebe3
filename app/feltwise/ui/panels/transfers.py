"""Importing, exporting and opening hand files: the dialogs before, and the reports after."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.records.database.export import Exported, export_hands
from feltwise.records.database.importing import Imported, import_hands
from feltwise.records.formats.registry import FORMATS, SUFFIXES, WRITERS
from feltwise.ui.panels.own_names import ask_about_names
from feltwise.ui.panels.saved_by import ask_who_saved
from feltwise.ui.panels.skips import report
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.file_dialogs import (
    choose_file_to_save,
    choose_files,
    choose_folder,
)
from feltwise.ui.widgets.forms import ComboBox, form
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import frame
from feltwise.words.numbers import numeral, plural
from feltwise.words.skips import Skips


def choose_hand_files(parent: QWidget, title: str, then: Callable[[list[Path]], object]) -> None:
    kinds = _("Poker hands ({patterns});;All files (*)")
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    choose_files(parent, title, kinds.format(patterns=patterns), then)


def ask_to_import(parent: QWidget, context: Context, folder: bool = False) -> None:
    begin = partial(begin_import, parent, context)
    if folder:
        choose_folder(parent, _("Import a folder of hands"), lambda name: begin([Path(name)]))
    else:
        choose_hand_files(parent, _("Import hands"), begin)


def begin_import(parent: QWidget, context: Context, paths: Sequence[Path]) -> None:
    skips, window = Skips(), parent.window()
    job = partial(import_hands, context.profile.folder, paths, skipped=skips.add, spread=True)

    def tell_of(imported: Imported) -> None:
        added = plural("{count} hand imported", "{count} hands imported", imported.added)
        title = added if imported.added else _("No new hands")
        title = _("The import was cancelled") if imported.cancelled else title
        told = report(window, title, _account(imported), skips)

        def ask_if_own(savers: list[str]) -> None:
            if imported.new_heroes or savers:
                ask_about_names(window, context)

        told.finished.connect(
            lambda: ask_who_saved(window, context, imported.unclaimed, ask_if_own)
        )

    JobDialog(window, context, (_("Importing hands"), _("The import stopped")), job, tell_of)


def _account(imported: Imported) -> str:
    added, repeated, skipped = map(numeral, (imported.added, imported.repeated, imported.skipped))
    counts = _("Added: {added} · Duplicates: {repeated} · Skipped: {skipped}")
    lines = [counts.format(added=added, repeated=repeated, skipped=skipped)]
    if imported.updated:
        updated = _("Stored hands that were completed or repaired: {count}")
        lines.append(updated.format(count=numeral(imported.updated)))
    if imported.doubts:
        lines.append(imported.doubts_text)
    if imported.cancelled:
        lines.append(_("Those hands stay. Import the same files again to add the rest."))
    return "\n".join(lines)


def ask_to_export(
    parent: QWidget, context: Context, scopes: Sequence[tuple[str, Sequence[int] | None]]
) -> None:
    """`scopes` are named sets of hands to choose from. None stands for every stored hand."""
    scope = ComboBox(dict(enumerate(name for name, _ids in scopes)), 0)
    kind = ComboBox({key: _(FORMATS[key].name) for key in WRITERS}, "phh")
    body = frame("dialog", form((_("Hands"), scope), (_("Format"), kind)))

    def choose_file() -> None:
        ids, key = scopes[scope.value][1], kind.value

        def export(path: Path, overwrite: bool) -> None:
            job = partial(export_hands, context.profile.folder, path, key, ids, overwrite=overwrite)
            titles = _("Exporting hands"), _("Nothing was exported")
            JobDialog(parent, context, titles, job, partial(_tell_of_export, parent, path))

        usual, *others = FORMATS[key].suffixes
        title, name = _("Export hands"), f"hands{usual}"
        choose_file_to_save(parent, title, kind.currentText(), name, export, others)

    Dialog(parent, _("Export hands"), body, _("Export…"), choose_file).open()


def _tell_of_export(parent: QWidget, path: Path, exported: Exported) -> None:
    left_out = [
        plural("{count} hand left out: {cause}", "{count} hands left out: {cause}", n, cause=cause)
        for cause, n in exported.causes.items()
    ]
    if n := exported.damaged:
        left_out += [
            plural("{count} hand left out as damaged.", "{count} hands left out as damaged.", n)
        ]
    text = "\n\n".join([_("Saved as {name}.").format(name=path.name), *left_out])
    tell(parent, plural("{count} hand exported", "{count} hands exported", exported.hands), text)
