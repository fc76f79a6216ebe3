"""The person's own mistakes, and when each is due to come back."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, Self

from feltwise.profile import Profile
from feltwise.records.database.forms import play as forms
from feltwise.records.database.forms.play import Form
from feltwise.records.database.forms.structure import read_prizes
from feltwise.records.database.grades import StoredGrade, costliest
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.grades import Verdict
from feltwise.records.progress import ProgressFile
from feltwise.rules.cards import Cards, cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.events import Acted
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.teach.study.line import Path, action_of, judged
from feltwise.teach.study.saved import write_table
from feltwise.teach.study.study import Study

Clock = Callable[[], float]
_MINUTE, _DAY = 60, 20 * 3600  # short of a whole day, for someone who comes each evening
GAPS = (10 * _MINUTE, _DAY, 4 * _DAY)  # seconds before each return; right at all of them mends it
MOST_KEPT, _MOST_MENDED = 100, 500
NEWEST_HANDS, _MOST_FROM_PLAY = 200, 20
FROM_PLAY = "play"  # in place of a topic


class Fault(NamedTuple):
    """A decision, and the wrong action that was taken at it."""

    setup: Setup
    prizes: tuple[int, ...]
    path: Path
    hole: Cards  # with any discard last
    played: Acted

    @classmethod
    def of(cls, view: SeatView, prizes: tuple[int, ...], played: Acted) -> Self:
        spot = Study.of_a_hand(view, prizes)
        return cls(spot.setup, prizes, spot.line, spot.hole, played)

    @classmethod
    def read(cls, form: Form) -> Self:
        """It goes before the referee again. Raises `Refused`."""
        with forms.decoding():
            setup = forms.read_setup(form["setup"])
            *path, played = judged(setup, forms.read_actions(form["line"]))
            hole, game = parse_cards(form["hole"]), setup.variant
            board = (card for step in path if not isinstance(step, Acted) for card in step)
            free = game.ranking.cards.difference(board).intersection(hole)
            if not (isinstance(played, Acted) and len(free) == len(hole) == game.hole_cards):
                raise ValueError(form)
            return cls(setup, read_prizes(form), tuple(path), hole, played)

    @property
    def written(self) -> Form:
        return {
            **write_table(self.setup, self.prizes),
            "line": forms.write_actions(map(action_of, (*self.path, self.played))),
            "hole": cards_text(self.hole),
        }


class Mistake(NamedTuple):
    key: str
    topic: str
    fault: Form  # read only when it is dealt, so one that is spoilt costs no other
    cost: float  # in big blinds
    due: int = 0  # Unix time
    mended: int = 0  # right answers since, each when it was due

    @classmethod
    def of(cls, fault: Fault, topic: str, cost: float) -> Self:
        key = sha256(forms.to_json(written := fault.written).encode()).hexdigest()[:12]
        return cls(key, topic, written, round(cost, 2))

    @property
    def game(self) -> object:
        """Its variant's key."""
        return setup.get("variant") if type(setup := self.fault.get("setup")) is dict else None


class Mistakes:
    def __init__(self, profile: Profile, clock: Clock = time.time) -> None:
        self.progress, self.clock = ProgressFile(profile, "mistakes"), clock

    @property
    def waiting(self) -> list[Mistake]:
        """All that are not yet mended, the soonest due first."""
        known = filter(None, map(_mistake, self._list("waiting")))
        return sorted(known, key=lambda each: (self._due(each), -each.cost))

    @property
    def due(self) -> list[Mistake]:
        return [each for each in self.waiting if self._due(each) <= self.clock()]

    @property
    def mended(self) -> int:
        count = self.progress.entries.get("mended")
        return count if type(count) is int else 0

    def seconds_to(self, mistake: Mistake) -> float:
        return self._due(mistake) - self.clock()

    def learn_of(self, found: Iterable[Mistake]) -> None:
        """From graded play. They are due at once, unless they are known already."""
        self.progress.read()
        known = [*(each.key for each in self.waiting), *self._list("done")]
        if new := {each.key: each for each in found if each.key not in known}:
            self._save([*self.waiting, *new.values()])

    def missed(self, mistake: Mistake) -> None:
        """For the first time, or once more. Either way it begins again."""
        self.progress.read()
        again = mistake._replace(due=round(self.clock() + GAPS[0]), mended=0)
        self._save([*self._others(mistake), again])

    def answered(self, mistake: Mistake) -> int | None:
        """Rightly. Returns how many more such answers it needs; None if it was not waiting."""
        self.progress.read()
        if not (kept := next((each for each in self.waiting if each.key == mistake.key), None)):
            return None
        if self.seconds_to(kept) > 0:  # any sooner is only short-term memory
            return len(GAPS) - kept.mended
        if (mended := kept.mended + 1) == len(GAPS):
            self.forget(kept, mended=True)
        else:
            later = kept._replace(due=round(self.clock() + GAPS[mended]), mended=mended)
            self._save([*self._others(kept), later])
        return len(GAPS) - mended

    def forget(self, mistake: Mistake, mended: bool = False) -> None:
        self.progress.read()
        done = [*self._list("done"), mistake.key][-_MOST_MENDED:]
        self._save(self._others(mistake), done=done, mended=self.mended + mended)

    def _due(self, mistake: Mistake) -> float:
        """A clock that was once far ahead must not put it off for years."""
        return 0 if mistake.due > self.clock() + GAPS[-1] + 1 else mistake.due

    def _others(self, mistake: Mistake) -> list[Mistake]:
        return [each for each in self.waiting if each.key != mistake.key]

    def _list(self, name: str) -> list[object]:
        stored = self.progress.entries.get(name)
        return stored if type(stored) is list else []

    def _save(self, waiting: Sequence[Mistake], **more: object) -> None:
        kept = sorted(waiting, key=lambda each: -each.cost)[:MOST_KEPT]
        self.progress.save({"waiting": [each._asdict() for each in kept], **more})


def _mistake(stored: object) -> Mistake | None:
    match stored:
        case {
            "key": str(key),
            "topic": str(topic),
            "fault": dict(fault),
            "cost": int(cost) | float(cost),
            "due": int(due),
            "mended": int(mended),
        } if 0 <= mended < len(GAPS) and 0 <= due < 2**40:
            return Mistake(key, topic, fault, cost, due, mended)
    return None


def mistakes_of(library: Library, faults: Iterable[StoredGrade]) -> list[Mistake]:
    """But for any whose hand has gone, or changed."""
    from feltwise.teach.review.grades import hero_turns, prizes_of  # slow, so not at launch

    found = []
    for stored in faults:
        with suppress(Refused, KeyError):
            record = library.record(stored.hand)
            hand, played = hero_turns(record)[stored.row.at]
            fault = Fault.of(SeatView.of(hand, played.seat), prizes_of(record), played)
            found.append(Mistake.of(fault, FROM_PLAY, stored.row.cost))
    return found


def mistakes_in_play(library: Library) -> list[Mistake]:
    """The costliest in the newest hands, as far as they are graded. It is for a `Job`."""
    search = Search(hands=library.find(Search(), NEWEST_HANDS), verdict=Verdict.MISTAKE)
    return mistakes_of(library, costliest(library.folder, search, _MOST_FROM_PLAY))
