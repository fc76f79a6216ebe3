"""A game's page of the rule book, set in two columns as large as one sheet allows."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF

from feltwise.base.language import _
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.teach.reference.advice import Advised
from feltwise.teach.reference.rank_chart import rungs
from feltwise.teach.reference.rule_book import BookExample, BookSection, pages
from feltwise.ui.panels.printing.paper import GAP, HEAD, PAD, Paper, line_at
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD
from feltwise.words.hands import category_label

_SIZES = range(24, 10, -1)
_GUTTER, _RANKS = 36, 250


def draw_game(paper: Paper, variant: Variant) -> None:
    page = pages()[variant.key]
    paper.begin_page(page.title, _("The rules, and how to play it well."))
    rules, *advice = page.sections
    top = _rules(paper, rules) + PAD
    width = (paper.width - _GUTTER) / 2
    for size in _SIZES:
        with paper.measuring():
            heights = [_section(paper, each, QRectF(0, 0, width, 0), size) for each in advice]
        ends = list(accumulate(height + size for height in heights))
        tallest, split = min((max(end, ends[-1] - end), n) for n, end in enumerate(ends, 1))
        if top + tallest - size <= paper.height:
            break
    for left, sections in ((0.0, advice[:split]), (width + _GUTTER, advice[split:])):
        at = top
        for section in sections:
            at = _section(paper, section, QRectF(left, at, width, 0), size) + size
    if top + tallest + _RANKS <= paper.height:
        _ranks(paper, variant, QRectF(0, paper.height - _RANKS, paper.width, _RANKS))


def _ranks(paper: Paper, variant: Variant, box: QRectF) -> None:
    paper.panel(box)
    title = QRectF(PAD, box.top() + 32, box.width() - 2 * PAD, 0)
    paper.say(title, _("The hands, from the best down"), 25, BOLD, "print_accent")
    pitch = (title.width() + GAP) / 5
    for place, rung in enumerate(rungs(variant.ranking)):
        line = QRectF(PAD + place % 5 * pitch, box.top() + 74 + place // 5 * 88, pitch - GAP, 0)
        paper.say(line, f"{place + 1}  {category_label(rung.category)}", 18, SEMIBOLD)
        paper.cards(rung.cards, line.left(), line.top() + 40, line.width() / 5.4, rung.kickers)


def _rules(paper: Paper, rules: BookSection) -> float:
    """Across the page, with any example beside them."""
    width = paper.width - 2 * PAD
    words = QRectF(PAD, HEAD + GAP, width * (0.56 if rules.example else 1), 0)

    def draw() -> float:
        end = _words(paper, rules, words, 23)
        if rules.example:
            beside = QRectF(words.right() + PAD, words.top(), width - words.width() - PAD, 0)
            end = max(end, _example(paper, rules.example, beside, 18))
        return end + GAP

    with paper.measuring():
        bottom = draw()
    paper.panel(QRectF(0, HEAD, paper.width, bottom - HEAD), "print_tint")
    return draw()


def _section(paper: Paper, section: BookSection, line: QRectF, size: float) -> float:
    """Like the rest, it returns where it ends."""
    end = _words(paper, section, line, size)
    if section.table:
        end = _table(paper, section.table, line_at(line, end + size / 2), size - 2)
    if section.example:
        end = _example(paper, section.example, line_at(line, end + size / 2), size - 2)
    if section.advice and section.advice.scene.hand.board:
        end = _advice(paper, section.advice, line_at(line, end + size / 2), size - 2)
    return end


def _words(paper: Paper, section: BookSection, line: QRectF, size: float) -> float:
    end = paper.tell(line, section.heading, size * 1.2, BOLD, "print_accent")
    for paragraph in section.on_poker:
        end = paper.tell(line_at(line, end + size / 4), paragraph, size)
    return end


def _table(paper: Paper, rows: Sequence[Sequence[str]], line: QRectF, size: float) -> float:
    # A long cell wraps, so its column need not be wider in proportion.
    needs = [max(map(len, column)) ** 0.6 for column in zip(*rows, strict=True)]
    edges = [line.left() + line.width() * n / sum(needs) for n in accumulate(needs, initial=0)]
    end = line.top()
    for index, cells in enumerate(rows):
        weight, ink = (REGULAR, "print_ink") if index else (SEMIBOLD, "print_muted")
        end = 3 + max(
            paper.tell(QRectF(left, end + 3, right - left - 8, 0), cell, size, weight, ink)
            for cell, left, right in zip(cells, edges, edges[1:], strict=False)
        )
        paper.rule(line.left(), line.right(), end)
    return end


def _example(paper: Paper, example: BookExample, line: QRectF, size: float) -> float:
    end = _held(paper, example.board, _("Board"), line, size, False)
    for player, (hole, best) in enumerate(zip(example.holes, example.bests, strict=True)):
        end = _held(paper, hole, best.name, line_at(line, end + 4), size, player in example.leaders)
    return end


def _advice(paper: Paper, advised: Advised, line: QRectF, size: float) -> float:
    hand, card = advised.scene.hand, 1.8 * size
    middle = line.top() + 0.7 * card
    left = paper.cards(hand.holes[advised.scene.you], line.left(), middle, card) + 4
    # Translators: it stands between the pictures of a hand and of the board.
    left += paper.say(QRectF(left, middle, 80, 0), _("on"), size, ink="print_muted") + 8
    paper.cards(hand.board, left, middle, card)
    end = paper.tell(line_at(line, middle + 0.8 * card), advised.story[-1], size, ink="print_muted")
    right = _("Right: {action}").format(action=advised.label(advised.question.answer))
    return paper.tell(line_at(line, end), right, size, BOLD)


def _held(paper: Paper, cards: Cards, name: str, line: QRectF, size: float, best: bool) -> float:
    card = 1.9 * size
    middle = line.top() + 0.7 * card
    left = paper.cards(cards, line.left(), middle, card) + 8
    weight, ink = (BOLD, "print_ink") if best else (REGULAR, "print_muted")
    paper.say(QRectF(left, middle, line.right() - left, 0), name, size, weight, ink)
    return middle + 0.7 * card
