"""One piece moving from one state to another."""

from collections.abc import Iterable
from dataclasses import dataclass

from feltwise.ui.felt.stage import Key, Picture, Piece


@dataclass(frozen=True)
class Motion:
    """Times are milliseconds at normal speed. It shows the art of its end."""

    key: Key
    start: Piece
    end: Piece
    begin: float
    length: float

    def at(self, ms: float) -> Piece:
        if ms >= self.begin + self.length:
            return self.end
        if ms <= self.begin:
            return self.start
        eased = 1 - (1 - (ms - self.begin) / self.length) ** 3
        start, end = self.start, self.end

        def between(first: float, last: float) -> float:
            return first + (last - first) * eased

        return Piece(
            end.art,
            start.at + (end.at - start.at) * eased,
            max(start.layer, end.layer),
            between(start.zoom, end.zoom),
            between(start.turn, end.turn),
            between(start.opacity, end.opacity),
        )


def frame_at(motions: Iterable[Motion], ms: float) -> Picture:
    """Each piece follows the latest of its motions to have begun, or waits for its first."""
    current: dict[Key, Motion] = {}
    for motion in motions:
        if motion.key not in current or motion.begin <= ms:
            current[motion.key] = motion
    return {key: motion.at(ms) for key, motion in current.items()}
