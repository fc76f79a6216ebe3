"""Drills to answer with a pencil, and on a page of its own the key."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from feltwise.base.language import _, pgettext
from feltwise.base.work import in_lots
from feltwise.rules.cards import Cards
from feltwise.rules.hand import Phase
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.drills.drill import Drill
from feltwise.teach.explanations.explanation import OutGroups, Payments, Sum
from feltwise.ui.art.canvas import CENTRE, RIGHT
from feltwise.ui.panels.printing.paper import GAP, HEAD, Paper, line_at
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral
from feltwise.words.speech import sentences
from feltwise.words.stakes import stakes_text

_CARD, _LINE, _NAME, _SUM = 48, 25, 100, 420


def draw_worksheet(paper: Paper, drills: Sequence[Drill], seed: int) -> None:
    width, top, page = (paper.width - GAP) / 2, paper.height, 0
    for pair in in_lots(list(enumerate(drills, 1)), 2):
        with paper.measuring():
            line = QRectF(0, 0, width - 2 * GAP, 0)
            height = max(_question(paper, *each, line) for each in pair) + 2 * GAP
        if top + height > paper.height:
            page, top = page + 1, _begin_questions(paper, seed, page + 1)
        for place, (number, drill) in enumerate(pair):
            box = QRectF(place * (width + GAP), top, width, height)
            paper.panel(box, "", "paper_edge")
            _question(paper, number, drill, QRectF(box.left() + GAP, top + GAP, line.width(), 0))
        top += height + GAP
    top = paper.height
    for number, drill in enumerate(drills, 1):
        with paper.measuring():
            height = _answer(paper, number, drill, 0)
        if top + height > paper.height:
            paper.begin_page(_("Answer key"), _("For worksheet {number}.").format(number=seed))
            top = HEAD
        if number % 2:
            paper.panel(QRectF(0, top, paper.width, height))
        top = _answer(paper, number, drill, top)


def _begin_questions(paper: Paper, seed: int, page: int) -> float:
    line = _("Worksheet {number}, page {page}.").format(number=seed, page=page)
    paper.begin_page(_("Poker worksheet"), line)
    if page > 1:
        return HEAD
    for name, left, right in ((_("Name"), 0, 0.68), (_("Score"), 0.72, 1)):
        _blank(paper, name, QRectF(paper.width * left, HEAD + 24, paper.width * (right - left), 0))
    return HEAD + 56


def _question(paper: Paper, number: int, drill: Drill, line: QRectF) -> float:
    """Like the rest, it returns where it ends."""
    hand, disc = drill.view.hand, QRectF(line.left(), line.top(), 34, 34)
    paper.panel(disc, "print_accent", corner=17)
    paper.say(disc, str(number), 19, BOLD, "paper", CENTRE)
    about = QRectF(disc.right() + 10, disc.top(), line.width() - 44, 34)
    shown = _cards_of(drill)
    heading = drill.title, hand.setup.variant.name, "" if shown else stakes_text(drill.table.stakes)
    paper.say(about, " · ".join(filter(None, heading)), 17, SEMIBOLD, "print_muted")
    if shown:
        end = _cards(paper, shown, line_at(line, disc.bottom() + 8))
    else:
        end = _seats(paper, drill, line_at(line, disc.bottom() + 4))
    if drill.story:
        end = paper.tell(line_at(line, end + 8), sentences(drill.story), 17)
    asked = drill.text
    if isinstance(drill.question, CardsQuestion):
        asked = _("Circle the five cards that make your best hand.")
    end = paper.tell(line_at(line, end + 8), asked, 19, BOLD)
    return _room_to_answer(paper, drill, line_at(line, end))


def _cards_of(drill: Drill) -> list[tuple[str, Cards]]:
    """None, for a question about the betting."""
    hand, you, names = drill.view.hand, drill.view.seat, drill.table.names
    if not (hand.shown or hand.phase is Phase.DISCARD or isinstance(drill.question, CardsQuestion)):
        return []
    seen = (seat for seat in hand.setup.seats if seat == you or seat in hand.shown)
    return [(_("Board"), hand.board), *((names[seat], hand.holes[seat]) for seat in seen)]


def _cards(paper: Paper, rows: Sequence[tuple[str, Cards]], line: QRectF) -> float:
    middle = line.top() - 0.8 * _CARD
    for name, cards in rows:
        middle += 1.5 * _CARD
        paper.say(QRectF(line.left(), middle, _NAME - 8, 0), name, 18, SEMIBOLD)
        paper.cards(cards, line.left() + _NAME, middle, _CARD)
    return middle + 0.7 * _CARD


def _seats(paper: Paper, drill: Drill, line: QRectF) -> float:
    """What the felt would show, clockwise to the button."""
    hand, last = drill.view.hand, drill.view.hand.setup.seats[-1]
    rows = [(_("Clockwise"), pgettext("chips in front of a player", "Bet"), _("Stack"))]
    for seat, name in enumerate(drill.table.names):
        stack = numeral(hand.stacks[seat]) if hand.stacks[seat] else _("All-in")
        rows.append(
            (
                _("{name}, on the button").format(name=name) if seat == last else name,
                numeral(hand.bets[seat]) if hand.bets[seat] else "",
                stack if seat in hand.betting.live else _("Folded"),
            )
        )
    for index, (name, bet, stack) in enumerate(rows):
        box = QRectF(line.left(), line.top() + index * _LINE, line.width(), _LINE)
        if index % 2:
            paper.panel(box, corner=5)
        ink = "print_ink" if index else "print_muted"
        paper.say(box.adjusted(6, 0, -240, 0), name, 16, SEMIBOLD, ink)
        paper.say(box.adjusted(box.width() - 230, 0, -130, 0), bet, 16, ink=ink, align=RIGHT)
        paper.say(box.adjusted(box.width() - 120, 0, -6, 0), stack, 16, ink=ink, align=RIGHT)
    return line.top() + len(rows) * _LINE


def _room_to_answer(paper: Paper, drill: Drill, line: QRectF) -> float:
    question, blanks, ticks = drill.question, list[str](), list[str]()
    if isinstance(question, ChoiceQuestion):
        ticks = list(question.options.values())
    elif isinstance(question, NumbersQuestion):
        blanks, ticks = list(question.labels), [question.instead] * bool(question.instead)
    end, half, third = line.top(), line.width() / 2, line.width() / 3
    for some in in_lots(blanks, 2):
        end += 40
        for place, name in enumerate(some):
            _blank(paper, name, QRectF(line.left() + place * half, end - 12, half - GAP, 0))
    for some in in_lots(ticks, 3):
        end += 32
        for place, name in enumerate(some):
            box = QRectF(line.left() + place * third, end - 21, 20, 20)
            paper.panel(box, "", "print_muted", 4)
            room = (third if len(ticks) > 1 else line.width()) - 34
            paper.say(QRectF(box.right() + 8, box.top(), room, 20), name, 18)
    return end


def _blank(paper: Paper, name: str, line: QRectF) -> None:
    used = paper.say(line.adjusted(0, 0, -90, 0), name, 18)
    paper.rule(line.left() + used + 8, line.right(), line.top() + 10, "print_muted")


def _reasons(drill: Drill) -> list[str | Sum]:
    """With the sums, the pots and the outs, which the screen would draw."""
    told: list[str | Sum] = []
    for each in drill.explanations:
        told.append(each.text)
        if isinstance(each.figure, Sum):
            told.append(each.figure)
        elif isinstance(each.figure, Payments):
            told += each.figure.lines()
        elif isinstance(each.figure, OutGroups):
            told += (f"{name} · {cards_symbols(cards)}" for name, cards in each.figure.groups)
    if isinstance(drill.question, CardsQuestion):
        told.append(_("Any other five that make an equal hand are right too."))
    return list(filter(None, told))


def _sum(paper: Paper, column: Sum, line: QRectF) -> float:
    for index, (sign, what, amount) in enumerate(column.entries):
        box = QRectF(line.left(), line.top() + index * _LINE, _SUM, _LINE)
        weight = SEMIBOLD if sign == "=" else REGULAR
        if sign == "=":
            paper.rule(box.left(), box.right(), box.top(), "print_muted", 1)
        paper.say(box, sign, 17, weight)
        paper.say(box.adjusted(20, 0, -100, 0), what, 17, weight)
        paper.say(box, amount, 17, weight, align=RIGHT)
    return line.top() + len(column.entries) * _LINE


def _answer(paper: Paper, number: int, drill: Drill, top: float) -> float:
    paper.say(QRectF(8, top + 24, 52, 0), str(number), 24, BOLD, "print_accent", CENTRE)
    line = QRectF(70, top + 12, paper.width - 70 - GAP, 0)
    end = paper.tell(line, drill.statement, 20, BOLD)
    for why in _reasons(drill):
        at = line_at(line, end + 3)
        end = _sum(paper, why, at) if isinstance(why, Sum) else paper.tell(at, why, 17)
    return end + 12
