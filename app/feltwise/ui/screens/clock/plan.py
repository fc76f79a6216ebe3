"""The evening as it will go: each player's chips, the prizes, and the levels."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import _
from feltwise.game.home.chip_box import Chips, spare_stacks, stack_from
from feltwise.game.home.game import ClockStage, HomeGame
from feltwise.ui.art.canvas import LEFT, RIGHT, fitted, rounded, write
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, colour, font
from feltwise.ui.widgets.controls import label, show_text
from feltwise.ui.widgets.drawing import DrawnWidget
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import column
from feltwise.words.home_game import estimate_text, hours_text, money_text, stage_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import listed, minutes_text, numeral, plural
from feltwise.words.stakes import stakes_text
from feltwise.words.structures import prizes_text

_ROW, _COLUMN, _GAP = 21, 200, 8


class PlanCard(FigureCard):
    def __init__(self) -> None:
        super().__init__(_("The plan"))
        self.stack, self.chips = label(kind="strong", wrap=True), label(kind="gold", wrap=True)
        self.length, self.caution = label(wrap=True), label(kind="notice", wrap=True)
        self.prizes, self.levels = label(wrap=True), _Levels()
        self._texts = self.stack, self.chips, self.caution, self.length, self.prizes
        self.setLayout(column(*self._texts, self.levels, gap=5, margins=(14, 10)))

    def show_plan(self, game: HomeGame, box: Chips) -> None:
        structure, each = game.structure, stack_from(box, game.entrants, game.structure.stack)
        stack = _("Each player starts with {stack}, and a level lasts {time}.").format(
            stack=numeral(structure.stack), time=_length_text(structure.seconds)
        )
        piles = (f"{count}\u00a0×\u00a0{numeral(value)}" for value, count in (each or {}).items())
        paid = prizes_text(game.prizes, partial(money_text, game))
        prizes = labelled(_("Prizes"), paid) if paid else ""
        length = " ".join(filter(None, (_rebuys_text(game), estimate_text(game))))
        texts = stack, listed(piles), _caution(game, box, each), length, prizes
        for words, text in zip(self._texts, texts, strict=True):
            show_text(words, text)
        self.levels.show_levels(game)
        self.read_as(*filter(None, texts))
        self.setAccessibleDescription("\n".join(" ".join(line) for line in self.levels.lines))


def _length_text(seconds: int) -> str:
    """`12 min`, since the times below it that look like `12:00` are hours and minutes."""
    whole = _("{minutes} min").format(minutes=seconds // 60)
    return minutes_text(seconds) if seconds % 60 else whole


def _rebuys_text(game: HomeGame) -> str:
    """They close with the level that ends nearest to the time that was chosen."""
    level = game.last_rebuy_level
    return _("Rebuys close after level {level}.").format(level=level) if level else ""


def _caution(game: HomeGame, box: Chips, each: Chips | None) -> str:
    structure = game.structure
    if not each:
        return _("The chips in the box cannot give every player this stack.") * bool(box)
    for number, (big_blind, ante) in enumerate(structure.levels, 1):
        if big_blind // 2 % min(each) or ante % min(each):
            text = _("Level {level} cannot be paid exactly, as the smallest chip is {chip}.")
            return text.format(level=number, chip=numeral(min(each)))
    if not game.rebuy_seconds:
        return ""
    return plural(
        "The rest of the box is enough for {count} rebuy.",
        "The rest of the box is enough for {count} rebuys.",
        spare_stacks(box, game.entrants, structure.stack),
    )


class _Levels(DrawnWidget):
    """When each begins, its name and its blinds, in as many columns as fit."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str, str]] = []

    def show_levels(self, game: HomeGame) -> None:
        self.lines, stage = [], ClockStage(1, False, 0, game.structure.seconds)
        while stage.level + stage.on_break <= len(game.structure.levels):
            blinds = "" if stage.on_break else stakes_text(game.structure.stakes(stage.level))
            self.lines.append((hours_text(stage.begins), stage_label(stage), blinds))
            stage = game.after(stage)
        self.updateGeometry()
        self.update()

    def height_at(self, width: float) -> float:
        return _GAP + _ROW * -(-len(self.lines) // self._columns(width))

    def draw(self, painter: QPainter, width: float) -> None:
        columns = self._columns(width)
        pitch, rows = (width + _GAP) / columns, -(-len(self.lines) // columns)
        for place, (time, name, blinds) in enumerate(self.lines):
            across, down = divmod(place, rows)
            box = QRectF(across * pitch, _GAP + down * _ROW, pitch - _GAP, _ROW - 2)
            rounded(painter, box, 4, colour("panel" if blinds else "raised"))
            for text, part, weight, ink, align in (
                (time, box.adjusted(5, 0, 38 - box.width(), 0), REGULAR, "muted", LEFT),
                (name, box.adjusted(42, 0, 100 - box.width(), 0), SEMIBOLD, "muted", LEFT),
                (blinds, box.adjusted(102, 0, -5, 0), BOLD, "text", RIGHT),
            ):
                letters = fitted(text, font("tag", weight, figures=True), part.width())
                write(painter, part, text, letters, colour(ink), align)

    def _columns(self, width: float) -> int:
        anted = any(len(blinds) > len("100,000 / 200,000") for *_rest, blinds in self.lines)
        return max(1, int((width + _GAP) // (_COLUMN * (1.5 if anted else 1))))
