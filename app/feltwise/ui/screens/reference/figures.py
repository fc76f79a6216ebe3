"""The rule book's tables and card pictures."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.rules.variants import Variant
from feltwise.teach.reference.advice import Advised
from feltwise.teach.reference.rank_chart import rungs
from feltwise.teach.reference.rule_book import BookExample
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, Item, column, frame, grid, row
from feltwise.words.hands import category_label
from feltwise.words.numbers import listed


def table_figure(lines: Sequence[Sequence[str]]) -> QWidget:
    rows = [
        [label(cell, "prose" if down else "caption", wrap=True) for cell in line]
        for down, line in enumerate(lines)
    ]
    longest = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    return frame("card", grid(rows, margins=(14, 10), shares=longest))


def example_figure(example: BookExample) -> QWidget:
    """The board over each hand. The hole cards that do not play are dimmed."""
    rows: list[list[Item]] = [[label(_("Board"), "caption"), CardRow(example.board, width=34)]]
    finished, leaders = len(example.board) == 5, example.leaders
    verdict = (
        _("Splits the pot") if len(leaders) > 1 else _("Wins") if finished else _("Ahead for now")
    )
    for player, (hole, best) in enumerate(zip(example.holes, example.bests, strict=True)):
        idle = set(hole) - set(best.cards) if finished else set()
        cards = CardRow(hole, width=34, dimmed=idle)
        result = [label(verdict, "gold")] if player in leaders else []
        words = column(STRETCH, *result, label(best.name, wrap=True), STRETCH, gap=0)
        rows.append(
            [label(_("Player {number}").format(number=player + 1), "caption"), cards, words]
        )
    return frame("card", grid(rows, gap=6, margins=(14, 10), shares=(0, 0, 1)))


def advice_figure(advised: Advised) -> QWidget:
    """The cards, how the hand has gone, and what to do."""
    hand, question = advised.scene.hand, advised.question
    shown = {_("You hold"): hand.holes[advised.scene.you], _("Board"): hand.board}
    cards = (
        column(label(name, "caption"), CardRow(held, width=34), gap=2)
        for name, held in shown.items()
        if held
    )
    story = (label(line, "muted", wrap=True) for line in advised.story)
    right = _("Right: {action}").format(action=advised.label(question.answer))
    wrong = _("Worse: {actions}").format(actions=listed(map(advised.label, question.mistakes)))
    told = *story, label(right, "gold"), label(wrong, wrap=True)
    return frame("card", column(row(*cards, STRETCH, gap=18), *told, gap=4, margins=(14, 10)))


def chart_figure(variant: Variant) -> QWidget:
    lines = []
    for rung in rungs(variant.ranking):
        cards = CardRow(rung.cards, width=34, dimmed=rung.kickers)
        gist = label(f"{rung.gist}. {rung.tie_break}.", "muted", wrap=True)
        name = label(category_label(rung.category), "strong")
        words = column(STRETCH, name, gist, STRETCH, gap=0)
        lines.append(row(cards, words, gap=12, grow=words))
    return frame("card", column(*lines, gap=0, margins=(12, 8)))
