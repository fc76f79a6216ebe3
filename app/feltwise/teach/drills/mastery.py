"""How well each topic is known, and so what to ask next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from feltwise.base.language import N_, _
from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY

RECENT, GOOD, MASTERED = 20, 12, 18  # answers that count, and how many of them must be right
_GAPS = (2, 6)  # other questions before a missed case comes back, and before it comes back again
_LEVELS = (N_("Easy"), N_("Medium"), N_("Hard"))


class Miss(NamedTuple):
    case: str
    game: str
    due: int  # when this many questions have been answered, in all topics together
    mended: int = 0  # right answers since


@dataclass(frozen=True)
class Mastery:
    asked: int = 0
    recent: tuple[bool, ...] = ()  # the latest last
    misses: tuple[Miss, ...] = ()

    @property
    def score(self) -> int:
        return sum(self.recent)

    @property
    def mastered(self) -> bool:
        return self.score >= MASTERED and not self.misses

    @property
    def level(self) -> str:
        if not self.asked:
            return _("Not started")
        if self.mastered:
            return _("Mastered")
        return _("Good") if self.score >= GOOD else _("Learning")


class DrillSeed(NamedTuple):
    """All that it takes to deal a drill."""

    topic: str
    case: str
    variant: Variant
    seed: int
    again: bool = False  # because one like it was missed

    def drill(self) -> Drill:
        topic = DRILLS[self.topic]
        dealt = topic.drill(self.case, self.variant, self.seed)
        level = _(_LEVELS[topic.cases[self.case].level])
        return replace(dealt, title=_(topic.title), again=self.again, level=level)


class DrillProgress:
    def __init__(self, profile: Profile, luck: Random) -> None:
        self.progress, self.luck = ProgressFile(profile, "drills"), luck
        self._last: DrillSeed | None = None

    def mastery(self, topic: str) -> Mastery:
        match self.progress.entries.get(topic):
            case {"asked": int(asked), "recent": list(recent), "misses": list(misses)}:
                known = (miss for stored in misses if (miss := _miss(topic, stored)))
                return Mastery(asked, tuple(map(bool, recent[-RECENT:])), tuple(known))
        return Mastery()

    def pick(self, topics: Sequence[str], game: Variant | None, level: int) -> DrillSeed:
        """A miss that is due and no harder than `level`, dealt afresh. Or else a new case of that
        level, leaning to the weaker topics.

        A topic that `game` does not have is left out, unless there is no other.
        """
        luck, seed = self.luck, self.luck.getrandbits(64)
        if not (possible := [key for key in topics if game in DRILLS[key].games]):
            possible, game = list(topics), None
        due = [
            (miss.due, DrillSeed(key, miss.case, VARIANTS[miss.game], seed, again=True))
            for key in possible
            for miss in self.mastery(key).misses
            if miss.due <= self._answered and game in (None, VARIANTS[miss.game])
            if DRILLS[key].cases[miss.case].level <= level
        ]
        if due:
            return min(due, key=lambda each: each[0])[1]
        if (
            level == EASY
            and not game
            and (usual := [k for k in possible if HOLDEM in DRILLS[k].games])
        ):
            possible, game = usual, HOLDEM  # another game's rules would make it no easy start
        weakness = [RECENT + 4 - self.mastery(key).score for key in possible]
        topic = DRILLS[luck.choices(possible, weakness)[0]]
        variant = game or luck.choices(topic.games, [1 + (g is HOLDEM) for g in topic.games])[0]
        cases = topic.cases_near(level, variant)
        if len(cases) > 1 and self._last and self._last.topic == topic.key:
            cases.pop(self._last.case, None)
        case = luck.choices(list(cases), [each.weight for each in cases.values()])[0]
        return DrillSeed(topic.key, case, variant, seed)

    def record(self, pick: DrillSeed, right: bool) -> None:
        self.progress.read()
        self._last, was, now = pick, self.mastery(pick.topic), self._answered + 1
        misses = {(miss.case, miss.game): miss for miss in was.misses}
        kind = (pick.case, pick.variant.key)
        if not right:
            misses[kind] = Miss(*kind, due=now + _GAPS[0])
        elif kind in misses and misses[kind].due < now:  # any sooner is only short-term memory
            mended = misses.pop(kind).mended + 1
            if mended < len(_GAPS):
                misses[kind] = Miss(*kind, now + _GAPS[mended], mended)
        recent = [int(each) for each in (*was.recent, right)[-RECENT:]]
        stored = [miss._asdict() for miss in misses.values()]
        self.progress.save(
            {pick.topic: {"asked": was.asked + 1, "recent": recent, "misses": stored}}
        )

    @property
    def _answered(self) -> int:
        return sum(self.mastery(key).asked for key in DRILLS)


def _miss(topic: str, stored: object) -> Miss | None:
    """None for a case that this release does not have."""
    match stored:
        case {"case": str(case), "game": str(game), "due": int(due), "mended": int(mended)}:
            cases = DRILLS[topic].cases
            if case in cases and VARIANTS.get(game) in cases[case].games and mended >= 0:
                return Miss(case, game, due, mended)
    return None
