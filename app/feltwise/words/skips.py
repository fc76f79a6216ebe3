"""What an import could not read, grouped by cause."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.records.formats.other_sites import WHAT_TO_DO
from feltwise.records.record import BadRecord, Flaw
from feltwise.words.numbers import numeral, plural

_EXAMPLES = 5
_LONGEST = 600  # characters of a cause
_ALL_ALIKE = Flaw.NOT_PLAYED, Flaw.OTHER_SITE, Flaw.CANCELLED  # so one example tells all


class SkipKind(NamedTuple):
    flaw: Flaw | None  # None for whole files
    subject: str  # the game, the site or what is wrong with the files; it may be empty

    @classmethod
    def of(cls, bad: BadRecord) -> "SkipKind":
        if bad.line is None:
            return cls(None, bad.cause[:_LONGEST])
        return cls(bad.flaw, bad.game if bad.flaw is Flaw.NOT_PLAYED else bad.site)


@dataclass
class Cause:
    kind: SkipKind
    count: int = 0
    examples: list[str] = field(default_factory=list)  # each with its file and line

    @property
    def heading(self) -> str:
        (flaw, subject), count = self.kind, self.count
        if flaw is None:
            return plural("{count} file: {cause}", "{count} files: {cause}", count, cause=subject)
        if flaw is Flaw.NOT_PLAYED:
            return plural(
                "{count} hand of {game}, which Feltwise does not play.",
                "{count} hands of {game}, which Feltwise does not play.",
                count,
                game=subject or _("another game"),
            )
        if flaw is Flaw.OTHER_SITE:
            told = plural(
                "{count} hand from {site}, whose files Feltwise does not read.",
                "{count} hands from {site}, whose files Feltwise does not read.",
                count,
                site=subject,
            )
            return f"{told} {_(WHAT_TO_DO)}"
        hands = _hands(flaw, count)
        return _("{site}: {hands}").format(site=subject, hands=hands) if subject else hands


class Causes:
    """Iterate for the commonest first. However many hands it is told of, it keeps a few."""

    def __init__(self) -> None:
        self._causes: dict[SkipKind, Cause] = {}

    def add(self, bad: BadRecord) -> Cause:
        kind = SkipKind.of(bad)
        cause = self._causes.setdefault(kind, Cause(kind))
        cause.count += 1
        if len(cause.examples) < (1 if kind.flaw in _ALL_ALIKE else _EXAMPLES):
            cause.examples.append(bad.message if cause.count == 1 or kind.flaw else bad.source)
        return cause

    def __iter__(self) -> Iterator[Cause]:
        return iter(sorted(self._causes.values(), key=lambda cause: -cause.count))


class Skips(list[tuple[str, int | None, str]]):
    """There may be a million, so each keeps only what is shown, and shares its words."""

    def __init__(self, listed: Iterable[tuple[str, int | None, str]] = ()) -> None:
        super().__init__(listed)
        self.causes = Causes()

    def add(self, bad: BadRecord) -> None:
        self.causes.add(bad)
        file, cause = map(sys.intern, (bad.file or bad.source, bad.cause[:_LONGEST]))
        self.append((file, bad.line, cause))

    def told(self, place: int) -> str:
        file, line, cause = self[place]
        where = _("{file}, line {line}").format(file=file, line=numeral(line)) if line else file
        return f"{where}\n{cause}"


def _hands(flaw: Flaw, count: int) -> str:
    match flaw:
        case Flaw.CANCELLED:
            return plural("{count} hand was cancelled.", "{count} hands were cancelled.", count)
        case Flaw.CUT_SHORT:
            return plural(
                "{count} hand stops before its end.", "{count} hands stop before their end.", count
            )
        case Flaw.ILLEGAL:
            return plural(
                "{count} hand has an action that breaks the rules.",
                "{count} hands have an action that breaks the rules.",
                count,
            )
        case Flaw.WRONG_RESULT:
            return plural(
                "{count} hand has a result that does not follow from its play.",
                "{count} hands have a result that does not follow from their play.",
                count,
            )
    return plural(
        "{count} hand is written in a way that Feltwise cannot read.",
        "{count} hands are written in a way that Feltwise cannot read.",
        count,
    )
