"""What the person is told when saving goes wrong."""

from pathlib import Path

from feltwise.records.database.connection import Damaged, InUse, StoreError, TooNew

ALL_KEPT = "Your bankroll and any game in progress carry on."
BANKROLL_KEPT = "Your bankroll carries on, without any chips that were on a table."
NOTHING_KEPT = "Your bankroll starts again."
_UNSAVED = "You can play, but nothing in this window will be saved."


def unsaved(error: StoreError, folder: Path) -> str:
    """For trouble that lasts until Feltwise is opened again."""
    match error:
        case InUse():
            return f"Another copy of Feltwise is using your saved games. {_UNSAVED}"
        case TooNew():
            return (
                f"Your saved games in {folder} come from a newer version of Feltwise, "
                f"and have been left as they are. {_UNSAVED}"
            )
        case Damaged():
            return (
                f"Your saved games in {folder} are damaged and could not be moved, "
                f"so they have been left as they are. {_UNSAVED}"
            )
        case _:
            return f"Your saved games in {folder} cannot be read ({error}). {_UNSAVED}"


def cannot_write(error: Exception, folder: Path) -> str:
    return (
        f"Feltwise cannot save to {folder} ({error}). The disk may be full, or the folder "
        "read-only. You can play on, and everything will be saved if that is put right "
        "before you quit."
    )


def set_aside(aside: Path, carried_over: str) -> str:
    return (
        f"Your saved games were damaged, so they have been moved to {aside} "
        f"and a new history begun. {carried_over}"
    )
