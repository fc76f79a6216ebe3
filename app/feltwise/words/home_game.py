"""What the blind clock of a home game says."""

from math import ceil
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.game.home.game import CENTS, ClockStage, HomeGame
from feltwise.game.home.proposal import last_level
from feltwise.words.narration import labelled
from feltwise.words.numbers import big_blinds, minutes_text, numeral, ordinal
from feltwise.words.speech import sentences
from feltwise.words.stakes import stakes_text
from feltwise.words.structures import duration_text


class ClockFigure(NamedTuple):
    name: str
    value: str
    note: str = ""


class ClockReading(NamedTuple):
    stage: str
    time: str
    done: float  # the share of the stage that is over
    blinds: str  # in a break, those that follow it
    ante: str
    following: str
    state: str  # unless it is running
    figures: list[ClockFigure]
    prizes: list[ClockFigure]

    @property
    def news(self) -> str:
        return sentences(filter(None, [self.stage, self.blinds, self.ante]))

    @property
    def in_full(self) -> str:
        left = _("{time} left").format(time=self.time)
        figures = (labelled(each.name, each.value) for each in (*self.figures, *self.prizes))
        return sentences(filter(None, [self.state, self.news, left, self.following, *figures]))


def reading_of(game: HomeGame, now: float) -> ClockReading:
    stage, elapsed = game.stage(now), game.elapsed(now)
    level = stage.level + stage.on_break
    stakes = game.structure.stakes(level)
    ante = _("Big-blind ante {ante}") if stakes.big_blind_ante else _("Ante {ante}")
    return ClockReading(
        stage_label(stage),
        minutes_text(ceil(stage.ends - elapsed)),
        (elapsed - stage.begins) / (stage.ends - stage.begins),
        stakes_text(stakes.main),
        ante.format(ante=numeral(due)) if (due := stakes.big_blind_ante or stakes.ante) else "",
        _following(game, stage),
        _state(game),
        _figures(game, now, level),
        [ClockFigure(ordinal(n), money_text(game, each)) for n, each in enumerate(game.prizes, 1)],
    )


def money_text(game: HomeGame, amount: int) -> str:
    return numeral(amount / CENTS, 2) if game.in_cents else numeral(amount)


def stage_label(stage: ClockStage) -> str:
    return _("Break") if stage.on_break else _("Level {level}").format(level=stage.level)


def hours_text(seconds: int) -> str:
    """`1:05`, into the evening."""
    return minutes_text(seconds // 60)


def estimate_text(game: HomeGame) -> str:
    level = last_level(game)
    length = duration_text(game.start_of(level) + game.structure.seconds)
    text = _("Expect a winner by about level {level}, after {length}.")
    return text.format(level=level, length=length.replace(" ", "\u00a0"))


def _following(game: HomeGame, stage: ClockStage) -> str:
    if stage.on_break:
        return _("Level {level} follows the break").format(level=stage.level + 1)
    text = _("Next: a break, then {blinds}") if game.after(stage).on_break else _("Next: {blinds}")
    return text.format(blinds=stakes_text(game.structure.stakes(stage.level + 1)))


def _state(game: HomeGame) -> str:
    if game.running:
        return ""
    if game.left == 1:
        return _("We have a winner")
    return _("Paused") if game.banked else _("Ready to start")


def _figures(game: HomeGame, now: float, level: int) -> list[ClockFigure]:
    left = _("{left} of {entrants}").format(left=game.left, entrants=game.entrants)
    bubble = bool(game.prizes) and game.left == len(game.prizes) + 1 > 2
    depth = big_blinds(round(game.average_stack / game.structure.level(level).big_blind))
    figures = [
        ClockFigure(_("Players left"), left, _("On the bubble") * bubble),
        ClockFigure(_("Average stack"), numeral(game.average_stack), depth),
    ]
    if (last := game.last_rebuy_level) or game.rebuys:
        until = _("Through level {level}").format(level=last) if level <= last else _("Closed")
        figures.append(ClockFigure(_("Rebuys"), numeral(game.rebuys), until))
    if (wait := game.next_break(now)) is not None:
        figures.append(
            ClockFigure(_("Next break"), _("{minutes} min").format(minutes=ceil(wait / 60)))
        )
    return figures
