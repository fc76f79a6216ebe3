"""A round of drills, from easy to hard. Each is picked once the last is answered, so that a miss
can come back."""

from collections.abc import Sequence

from feltwise.base.language import _
from feltwise.rules.variants import Variant
from feltwise.teach.asking.posed import Mark
from feltwise.teach.asking.round import Dealing, Round
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.mastery import DrillProgress, DrillSeed
from feltwise.teach.drills.topic import LEVELS
from feltwise.words.numbers import plural


class DrillRound(Round):
    def __init__(
        self, topics: Sequence[str], game: Variant | None, training: DrillProgress, length: int
    ) -> None:
        super().__init__(_(DRILLS[topics[0]].title) if len(topics) == 1 else _("Drills"), length)
        self._topics, self._game, self._training = topics, game, training
        self.pick: DrillSeed | None = None
        self._answered = 0

    @property
    def trouble(self) -> str:
        return self._training.progress.trouble

    def another(self) -> Round:
        return DrillRound(self._topics, self._game, self._training, self.length)

    def dealing(self) -> Dealing:
        level = int(len(LEVELS) * (self._answered + 0.5) / self.length)
        pick = self.pick = self._training.pick(self._topics, self._game, level)
        return lambda _cancel: pick.drill()

    def keep(self, mark: Mark) -> str:
        assert self.pick is not None
        self._answered += 1
        self._training.record(self.pick, mark.feedback.right)
        return ""

    def pass_over(self) -> None:
        self._answered += 1

    def outlook(self) -> str:
        known = [self._training.mastery(topic) for topic in self._topics]
        if len(known) == 1:
            told = _("This topic: {level}, with {right} right in the last {recent}.")
            told = told.format(
                level=known[0].level, right=known[0].score, recent=len(known[0].recent)
            )
        else:
            told = _("{mastered} of {topics} topics are mastered.")
            told = told.format(mastered=sum(each.mastered for each in known), topics=len(known))
        if not (missed := sum(len(each.misses) for each in known)):
            return told
        back = plural(
            "{count} case will come back with new cards.",
            "{count} cases will come back with new cards.",
            missed,
        )
        return f"{told} {back}"
