"""What the person is told when saving goes wrong, and when damage has been got over."""

from collections.abc import Iterator
from pathlib import Path

from feltwise.base.language import _
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.deliveries import Delivery
from feltwise.records.database.errors import Busy, Damaged, InUse, TooNew
from feltwise.records.database.rescue import reports
from feltwise.records.database.rescue.reports import Report
from feltwise.words.numbers import numeral, plural


def warning(error: Exception, failed_repair: Exception | None = None) -> str:
    """Short enough to stay on every screen."""
    match error:
        case InUse():
            return _("Not saving: another copy of Feltwise is open.")
        case TooNew():
            return _("Not saving: your saved games are from a newer Feltwise.")
        case Damaged() if failed_repair:
            text = _("Not saving: your saved games are damaged, and cannot be repaired ({cause}).")
            return text.format(cause=failed_repair)
        case Damaged() | Busy():
            return _("Saving waits while your saved games are being seen to.")
    return _("Not saving: the data folder cannot be written ({cause}).").format(cause=error)


def not_saving(error: Exception, folder: Path) -> str:
    """Told once, when saving stops."""
    match error:
        case InUse():
            text = _(
                "Another copy of Feltwise is using your saved games. You can play on, and it "
                "will all be saved once that copy closes."
            )
        case TooNew():
            text = _(
                "Your saved games in {folder} come from a newer version of Feltwise, and have "
                "been left as they are. You can play, but this version cannot add to them."
            )
        case Damaged():
            text = _(
                "Your saved games in {folder} are damaged and could not be moved, so they have "
                "been left as they are. They will be repaired once the folder can be written."
            )
        case _:
            text = _(
                "Feltwise cannot save to {folder} ({cause}). The disk may be full, or the folder "
                "read-only. You can play on, and it will all be saved once that is put right."
            )
    return text.format(folder=folder, cause=error)


def backed_up(hands: int, path: Path, whose: str = "") -> str:
    """It is told `whose` it is where there are several profiles."""
    if whose:
        return plural(
            "The profile “{name}” is backed up in {path}, with {count} hand. "
            "The other profiles are not in it.",
            "The profile “{name}” is backed up in {path}, with {count} hands. "
            "The other profiles are not in it.",
            hands,
            name=whose,
            path=path,
        )
    return plural(
        "Everything is backed up in {path}, with {count} hand.",
        "Everything is backed up in {path}, with {count} hands.",
        hands,
        path=path,
    )


def restored(hands: int, kept_in: Path, whose: str = "") -> str:
    if whose:
        return plural(
            "The backup is restored to “{name}”, with {count} hand. "
            "What it replaced is kept in {folder}.",
            "The backup is restored to “{name}”, with {count} hands. "
            "What it replaced is kept in {folder}.",
            hands,
            name=whose,
            folder=kept_in,
        )
    return plural(
        "The backup is restored, with {count} hand. What it replaced is kept in {folder}.",
        "The backup is restored, with {count} hands. What it replaced is kept in {folder}.",
        hands,
        folder=kept_in,
    )


def of_damage(folder: Path) -> list[str]:
    """What nobody has been told yet."""
    told = (" ".join(_sentences(aside, report)) for aside, report in reports.take_untold(folder))
    return list(filter(None, told))


def _sentences(aside: Path, report: Report) -> Iterator[str]:
    merged = report.merged or 0
    back = plural("{count} hand is back in History.", "{count} hands are back in History.", merged)
    if aside.name.startswith(reports.DISPLACED):
        if merged:
            yield from (_("Your data folder was replaced while Feltwise was open."), back)
        return
    if report.merged is not None and not (aside / DATABASE).exists():
        text = _(
            "Your database had been replaced, and the last changes to the earlier one were still "
            "beside it. They would have damaged it, so they are kept in {folder}."
        )
        yield from (text.format(folder=aside), back)
        return
    if report.merged is not None:
        yield from (_("Feltwise has looked through saved games that had been set aside."), back)
    elif report.hands is not None:
        yield _("Your saved games were damaged, and have been repaired.")
        yield plural("{count} hand is safe.", "{count} hands are safe.", report.hands)
    else:
        yield _("A small part of your saved games was damaged.")
    if count := report.from_backup:
        yield plural("{count} hand came from a backup.", "{count} hands came from a backup.", count)
    yield from list(_losses(report)) or [_("Nothing was lost.")]
    yield _("The damaged original is kept in {folder}.").format(folder=aside)


def _losses(report: Report) -> Iterator[str]:
    if count := report.lost_hands:
        yield plural("{count} hand was lost.", "{count} hands were lost.", count)
    if count := report.lost_results:
        yield plural("{count} game's result was lost.", "{count} games' results were lost.", count)
    if count := report.lost_marks:
        yield plural(
            "The note or bookmark of {count} hand was lost.",
            "The notes or bookmarks of {count} hands were lost.",
            count,
        )
    if count := report.lost_games:
        yield plural(
            "{count} game in progress was lost, with its chips.",
            "{count} games in progress were lost, with their chips.",
            count,
        )
    if report.given_back is not None:
        text = _("Your game in progress cannot go on, so {amount} went back to your bankroll.")
        yield text.format(amount=numeral(report.given_back))
    if count := report.lost_others:
        yield plural(
            "{count} other entry, such as a name of yours, was lost.",
            "{count} other entries, such as names of yours, were lost.",
            count,
        )
    if report.uncounted_hands:
        yield _("Some hands may be lost that cannot be counted.")
    if report.uncounted_rest:
        yield _("Some notes, bookmarks, results or names may be lost that cannot be counted.")
    if report.bankroll_estimated:
        yield _("Your bankroll had to be worked out again, and a game in progress may be lost.")


def not_delivered(delivery: Delivery) -> str:
    text = _(
        "Hands cannot be added to the history of {name}, as nothing can be written in {folder}. "
        "The game goes on."
    )
    return text.format(name=delivery.name, folder=delivery.profile.folder)
