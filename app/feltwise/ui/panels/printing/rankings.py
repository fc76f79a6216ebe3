"""The hand rankings on one page."""

from PySide6.QtCore import QRectF

from feltwise.base.language import _
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Category
from feltwise.teach.reference.rank_chart import Rung, lowest_straight, rungs, ways_to_make
from feltwise.ui.art.canvas import CENTRE, RIGHT
from feltwise.ui.art.cards import CARD_HEIGHT
from feltwise.ui.panels.printing.paper import GAP, PAD, Paper
from feltwise.ui.theme import BOLD, SEMIBOLD, size
from feltwise.words.hands import category_label
from feltwise.words.numbers import numeral

_HEAD, _FOOT, _CHANCE = 140, 262, 190
_SMALL_CARD = size("other_card").width()


def draw_rankings(paper: Paper) -> None:
    line = _("The best five cards win. Each hand beats every hand below it.")
    paper.begin_page(_("Poker hand rankings"), line)
    caption = QRectF(0, 112, paper.width - GAP, 26)
    paper.say(caption, _("Chance in five cards"), 16, SEMIBOLD, "print_muted", RIGHT)
    chart = rungs(STANDARD_RANKING)
    pitch = (paper.height - _HEAD - _FOOT - GAP) / len(chart)
    for index, rung in enumerate(chart):
        _rung(paper, index + 1, rung, QRectF(0, _HEAD + index * pitch, paper.width, pitch))
    top, left = paper.height - _FOOT, paper.width * 0.42
    _ties(paper, QRectF(0, top, left, _FOOT))
    _short_deck(paper, QRectF(left + GAP, top, paper.width - left - GAP, _FOOT))


def _rung(paper: Paper, place: int, rung: Rung, box: QRectF) -> None:
    if place % 2:
        paper.panel(box)
    middle = box.center().y()
    paper.say(QRectF(8, middle, 52, 0), str(place), 32, BOLD, "print_accent", CENTRE)
    left = (
        paper.cards(rung.cards, 70, middle, (box.height() - 18) / CARD_HEIGHT, rung.kickers) + PAD
    )
    line = QRectF(left, middle, box.right() - GAP - left, 0)
    short = line.adjusted(0, 0, -_CHANCE, 0)
    paper.say(short.translated(0, -26), category_label(rung.category), 29, BOLD)
    paper.say(short.translated(0, 5), rung.gist, 20)
    paper.say(line.translated(0, 30), rung.tie_break, 17, ink="print_muted")
    ways = ways_to_make(STANDARD_RANKING)
    one_in = ways.total() / ways[rung.category]
    chance = _("1 in {count}").format(count=numeral(one_in, int(one_in < 10), trim=True))
    paper.say(QRectF(short.right(), middle, _CHANCE, 0), chance, 22, SEMIBOLD, align=RIGHT)


def _ties(paper: Paper, box: QRectF) -> None:
    paper.panel(box)
    line = QRectF(box.left() + PAD, box.top(), box.width() - 2 * PAD, 0)
    paper.say(line.translated(0, 32), _("Ties and aces"), 25, BOLD, "print_accent")
    facts = (
        _("Kickers, shown pale, break ties."),
        _("Suits and sixth cards never do."),
        _("Equal hands split the pot."),
        _("Straights do not wrap. The lowest is:"),
    )
    for index, fact in enumerate(facts):
        paper.say(line.translated(0, 70 + 29 * index), fact, 19)
    paper.cards(lowest_straight(STANDARD_RANKING), line.left(), box.top() + 212, _SMALL_CARD)


def _short_deck(paper: Paper, box: QRectF) -> None:
    paper.panel(box, "print_tint")
    left, top, width = box.left() + PAD, box.top(), _SMALL_CARD
    line = QRectF(left, top, box.width() - 2 * PAD, 0)
    title = _("Short Deck: {count} cards, six to ace").format(count=len(SHORT_DECK_RANKING.deck))
    paper.say(line.translated(0, 32), title, 25, BOLD, "print_accent")
    paper.say(line.translated(0, 70), _("A flush beats a full house."), 19, BOLD)
    examples = {rung.category: rung.cards for rung in rungs(SHORT_DECK_RANKING)}
    right = paper.cards(examples[Category.FLUSH], left, top + 122, width)
    # Translators: it stands between the pictures of two hands.
    paper.say(QRectF(right, top + 122, 64, 0), _("beats"), 19, SEMIBOLD, align=CENTRE)
    paper.cards(examples[Category.FULL_HOUSE], right + 68, top + 122, width)
    paper.cards(straight := lowest_straight(SHORT_DECK_RANKING), left, top + 212, width)
    lowest = _("{cards} is the lowest straight.").format(cards="-".join(c.face for c in straight))
    beside = QRectF(right + 8, top + 190, line.right() - right - 8, 0)
    paper.say(beside, lowest, 19, BOLD)
    note = _("A straight still beats three of a kind, though some rooms differ.")
    paper.tell(beside.adjusted(0, 14, 0, 66), note, 17, ink="print_muted")
