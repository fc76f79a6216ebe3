"""How a hand goes, on one page."""

from math import cos, sin, tau

from PySide6.QtCore import QRectF

from feltwise.base.language import N_, _, capitalised
from feltwise.rules.cards import parse_cards
from feltwise.rules.positions import Position
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.panels.printing.paper import GAP, HEAD, PAD, Paper
from feltwise.ui.theme import BOLD, SEMIBOLD
from feltwise.words.hand_parts import position_name

_TABLE, _FOOT, _CARD = 280, 290, 52
# Each step, its cards, how many of them were there before, and what happens.
_STEPS = (
    (
        *(N_("The blinds"), "", 0),
        N_(
            "The player left of the button posts the small blind, and the next the big blind. "
            "Any antes go in first."
        ),
    ),
    (
        *(N_("Before the flop"), "AsKs", 0),
        N_(
            "Deal the cards face down, one at a time, from the button's left. The player left of "
            "the big blind acts first. The big blind may check or raise if the others only call."
        ),
    ),
    (
        *(N_("The flop"), "Kd9s4c", 0),
        N_(
            "Burn a card, and turn three up for everyone to use. From now on, the first player "
            "left of the button who is still in acts first."
        ),
    ),
    (N_("The turn"), "Kd9s4c2h", 3, N_("Burn a card, turn up a fourth, and bet again.")),
    (N_("The river"), "Kd9s4c2hQs", 4, N_("Burn a card, turn up a fifth, and bet once more.")),
    (
        *(N_("The showdown"), "KsKdAsQs9s", 0),
        N_(
            "The last to bet or raise on the river shows first, or else the first left of the "
            "button. The best five cards win, and the button moves one seat left."
        ),
    ),
)
_SEATS = (
    (Position.BUTTON, N_("Acts last after the flop")),
    (Position.SMALL_BLIND, N_("Acts first after the flop")),
    (Position.BIG_BLIND, N_("Acts last before the flop")),
    (Position.UNDER_THE_GUN, N_("Acts first before the flop")),
    (Position.HIJACK, ""),
    (Position.CUT_OFF, ""),
)
_MOVES = (
    (N_("Check"), N_("Pass, if nobody has bet.")),
    (N_("Bet"), N_("At least the big blind.")),
    (N_("Call"), N_("Match the bet.")),
    (N_("Raise"), N_("By at least the last bet or raise.")),
    (N_("Fold"), N_("Give up your cards, and the pot.")),
    (N_("All-in"), N_("You can win from each what you put in.")),
)
_NOTES = (
    N_("A round ends when all who are left have acted, and have matched the bet or are all-in."),
    N_("If all but one fold, that player wins without showing."),
    N_("With two players, the button posts the small blind, and acts first only before the flop."),
)


def draw_order_of_play(paper: Paper) -> None:
    paper.begin_page(_("The order of play"), _("One hand, from the blinds to the showdown."))
    _table(paper, QRectF(0, HEAD, paper.width, _TABLE))
    top, foot = HEAD + _TABLE + GAP, paper.height - _FOOT
    pitch = (foot - GAP - top) / len(_STEPS)
    for index, (name, written, old, text) in enumerate(_STEPS):
        box, cards = QRectF(0, top + index * pitch, paper.width, pitch), parse_cards(written)
        if not index % 2:
            paper.panel(box)
        middle = box.center().y()
        paper.say(QRectF(8, middle, 52, 0), str(index + 1), 32, BOLD, "print_accent", CENTRE)
        paper.cards(cards, 70, middle, _CARD, cards[:old])
        if not cards:
            _blinds(paper, 70, middle)
        words = box.adjusted(92 + 5.45 * _CARD, 44, -GAP, -6)
        with paper.measuring():
            words.translate(0, (words.bottom() - paper.tell(words, _(text), 19)) / 2 - 2)
        paper.say(QRectF(words.left(), words.top() - 20, words.width(), 0), _(name), 27, BOLD)
        paper.tell(words, _(text), 19)
    half = (paper.width - GAP) / 2
    _moves(paper, QRectF(0, foot, half, _FOOT))
    paper.panel(box := QRectF(half + GAP, foot, half, _FOOT), "print_tint")
    title = QRectF(box.left() + PAD, foot + 32, half - 2 * PAD, 0)
    paper.say(title, _("Good to know"), 25, BOLD, "print_accent")
    paper.tell(box.adjusted(PAD, 60, -PAD, -GAP), "\n\n".join(map(_, _NOTES)), 19)


def _table(paper: Paper, box: QRectF) -> None:
    felt, middle = box.adjusted(150, 38, -150, -38), box.center()
    paper.panel(felt, "print_band", "print_accent", felt.height() / 2)
    line = QRectF(middle.x() - 210, middle.y(), 420, 0)
    paper.say(line, _("The deal and the betting go clockwise"), 20, SEMIBOLD, "print_muted", CENTRE)
    for place, (position, note) in enumerate(_SEATS):
        angle, seat = tau * (place / len(_SEATS) + 0.25), QRectF(0, 0, 250, 68)
        across, down = cos(angle) * felt.width() * 0.55, sin(angle) * felt.height() * 0.52
        seat.moveCenter(middle)
        seat.translate(across, down)
        paper.panel(seat, "paper" if place else "print_tint", "print_muted")
        line = QRectF(seat.left() + 10, seat.center().y(), seat.width() - 20, 0)
        name = capitalised(position_name(position))
        paper.say(line.translated(0, -12 * bool(note)), name, 22, BOLD, align=CENTRE)
        paper.say(line.translated(0, 15), _(note), 17, ink="print_muted", align=CENTRE)


def _blinds(paper: Paper, left: float, middle: float) -> None:
    for place, chips in enumerate((1, 2)):
        disc = QRectF(left + place * 74, middle - 32, 64, 64)
        paper.panel(disc, "print_accent", corner=32)
        paper.panel(disc.adjusted(9, 9, -9, -9), "", "paper", 23)
        paper.say(disc, str(chips), 26, BOLD, "paper", CENTRE)


def _moves(paper: Paper, box: QRectF) -> None:
    paper.panel(box)
    line = QRectF(box.left() + PAD, box.top() + 32, box.width() - 2 * PAD, 0)
    paper.say(line, _("On your turn"), 25, BOLD, "print_accent")
    for index, (move, meaning) in enumerate(_MOVES):
        line.moveTop(box.top() + 72 + 37 * index)
        paper.say(QRectF(line.left(), line.top(), 92, 0), _(move), 19, BOLD)
        paper.say(line.adjusted(100, 0, 0, 0), _(meaning), 19)
