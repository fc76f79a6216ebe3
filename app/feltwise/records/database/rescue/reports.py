"""What damage cost. A report lies beside the damaged original, and is told once."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from feltwise.records.database import swap

DAMAGED, DISPLACED = "damaged", "displaced"
_UNTOLD, _TOLD = "report.json", "report-told.json"


@dataclass
class Report:
    hands: int | None = None  # in the database, if that was built again
    merged: int | None = None  # hands added, if these files had been set aside
    from_backup: int = 0  # hands
    lost_hands: int = 0
    lost_results: int = 0
    lost_marks: int = 0
    lost_games: int = 0
    given_back: int | None = None  # chips, from a game that cannot go on
    lost_others: int = 0  # rows of any other table
    uncounted_hands: bool = False  # more may be lost than can be counted
    uncounted_rest: bool = False  # and so with results, marks and the like
    bankroll_estimated: bool = False


def write(aside: Path, report: Report) -> None:
    (draft := aside / "report.part").write_text(json.dumps(asdict(report)), "utf-8")
    draft.replace(aside / _UNTOLD)


def set_aside(folder: Path, report: Report, name: str, originals: Iterable[str]) -> None:
    """Keep single values that could not be read, one to a line."""
    with swap.drafting(folder) as draft:
        (draft / name).write_text("".join(f"{each}\n" for each in originals), "utf-8")
        write(draft, report)
        draft.rename(folder / swap.dated(DAMAGED))


def unreported(folder: Path) -> list[Path]:
    """Folders of files that were set aside, and that nobody has looked into."""
    return sorted(
        aside
        for kind in (DAMAGED, DISPLACED)
        for aside in folder.glob(f"{kind}-*/")
        if not ((aside / _UNTOLD).exists() or (aside / _TOLD).exists())
    )


def take_untold(folder: Path) -> list[tuple[Path, Report]]:
    """Each goes to one caller only, whichever process it is in."""
    taken = []
    for path in sorted(folder.glob(f"*-*/{_UNTOLD}")):
        with suppress(OSError, ValueError, TypeError):
            if path.parent.name.startswith((DAMAGED, DISPLACED)):
                told = path.replace(path.with_name(_TOLD))
                taken.append((path.parent, Report(**json.loads(told.read_bytes()))))
    return taken
