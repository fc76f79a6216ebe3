"""The person's results in every source at once."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from feltwise.records.database.library import Library
from feltwise.records.database.sources import Source
from feltwise.records.statistics.seats import figures
from feltwise.records.statistics.totals import Totals
from feltwise.records.statistics.tournaments import Career, careers


class SourceResults(NamedTuple):
    source: Source
    totals: Totals  # of the hands that were played for its money
    career: Career  # the tournaments that were entered for it


def overview(folder: Path) -> list[SourceResults]:
    """The source with most hands comes first."""
    entered: dict[Source, Career] = defaultdict(Career)
    for kind, career in careers(folder).items():
        entered[kind.source].entries += career.entries
    return [
        SourceResults(source, figures(folder, source, None).total(), entered[source])
        for source in dict.fromkeys([*Library(folder).sources(), *entered])
    ]
