"""The rule book's tables and card pictures."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from feltwise.rules.variants import Variant
from feltwise.teach.reference.rank_chart import rungs
from feltwise.teach.reference.rule_book import Example
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row, spaced
from feltwise.words.hands import category_label


def table_figure(lines: Sequence[Sequence[str]]) -> QWidget:
    grid = spaced(QGridLayout(), gap=8, margins=(14, 10))
    for down, line in enumerate(lines):
        for across, cell in enumerate(line):
            grid.addWidget(label(cell, "prose" if down else "caption", wrap=True), down, across)
            grid.setColumnStretch(across, max(grid.columnStretch(across), len(cell)))
    return frame("card", grid)


def example_figure(example: Example) -> QWidget:
    """The board over each hand. The hole cards that do not play are dimmed."""
    grid = spaced(QGridLayout(), gap=6, margins=(14, 10))
    grid.addWidget(label("Board", "caption"), 0, 0)
    grid.addWidget(CardRow(example.board, width=34), 0, 1)
    finished, leaders = len(example.board) == 5, example.leaders
    verdict = "Splits the pot" if len(leaders) > 1 else "Wins" if finished else "Ahead for now"
    for player, (hole, best) in enumerate(zip(example.holes, example.bests, strict=True)):
        idle = set(hole) - set(best.cards) if finished else set()
        cards = CardRow(hole, width=34, dimmed=idle)
        result = [label(verdict, "gold")] if player in leaders else []
        words = column(STRETCH, *result, label(best.name, wrap=True), STRETCH, gap=0)
        grid.addWidget(label(f"Player {player + 1}", "caption"), player + 1, 0)
        grid.addWidget(cards, player + 1, 1)
        grid.addLayout(words, player + 1, 2)
    grid.setColumnStretch(2, 1)
    return frame("card", grid)


def chart_figure(variant: Variant) -> QWidget:
    lines = []
    for rung in rungs(variant.ranking):
        cards = CardRow(rung.cards, width=34, dimmed=rung.kickers)
        gist = label(f"{rung.gist}. {rung.tie_break}.", "muted", wrap=True)
        words = column(
            STRETCH, label(category_label(rung.category), "strong"), gist, STRETCH, gap=0
        )
        lines.append(row(cards, words, gap=12, grow=words))
    return frame("card", column(*lines, gap=0, margins=(12, 8)))
