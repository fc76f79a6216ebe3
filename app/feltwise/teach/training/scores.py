"""How each topic has gone, and the spot that was last built."""

from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.rules.errors import Refused
from feltwise.teach.training.built import Built

BLOCK, BLOCKS = 10, 12  # decisions to a bar of the drawing, and bars
RECENT = 30  # decisions, for the accuracy that is told


class Score(NamedTuple):
    asked: int = 0
    latest: tuple[int, ...] = ()  # accuracies in percent, the newest last

    @property
    def accuracy(self) -> float | None:
        return fmean(self.latest[-RECENT:]) / 100 if self.latest else None

    @property
    def blocks(self) -> list[float]:
        """The accuracy of each ten in turn. The last may be unfinished."""
        ends = range(len(self.latest) + -self.asked % BLOCK, 0, -BLOCK)[:BLOCKS][::-1]
        return [fmean(self.latest[max(0, end - BLOCK) : end]) / 100 for end in ends]


class Scores:
    def __init__(self, profile: Profile) -> None:
        self.progress = ProgressFile(profile, "training")

    def of(self, topic: str) -> Score:
        match self.progress.entries.get(topic):
            case {"asked": int(asked), "latest": list(latest)} if asked >= len(latest) > 0:
                if all(type(each) is int and 0 <= each <= 100 for each in latest):
                    return Score(asked, tuple(latest))
        return Score()

    def add(self, topic: str, accuracy: float) -> None:
        self.progress.read()
        asked, latest = self.of(topic)
        kept = [*latest, round(100 * accuracy)][-BLOCK * BLOCKS :]
        self.progress.save({topic: {"asked": asked + 1, "latest": kept}})

    @property
    def built(self) -> Built:
        with suppress(Refused):
            if type(written := self.progress.entries.get("last-built")) is dict:
                return Built.read(written)
        return Built()

    def remember(self, built: Built) -> None:
        self.progress.save({"last-built": built.written})
