"""A chart of one player's equity after each card that may come next."""

import threading
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.odds.checks import FLOP, RIVER
from feltwise.odds.equity import Equity, equity
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.cards import Card
from feltwise.ui.art.canvas import fitted, painting, write
from feltwise.ui.art.suits import draw_suit
from feltwise.ui.screens.odds.answer import EquityQuery
from feltwise.ui.theme import SEMIBOLD, THEME, colour, current_scale, font, length
from feltwise.ui.widgets.card_picker import SUIT_ROWS
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column
from feltwise.words.cards import card_in_words
from feltwise.words.numbers import numeral, percent

_TRIALS = 20_000  # a standard error of 0.35 of a point at most, for whole per cents
_FULL_SWING = 0.3  # the change in equity that has the strongest colour


class NextCard(QWidget):
    """Hidden unless the board is a flop or a turn."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.chart = label(kind="caption", wrap=True), _Chart()
        self.setLayout(column(self.title, self.chart, gap=2))
        self._question: EquityQuery | None = None
        self._job = Job(self, done=self.chart.fill)

    def follow(self, question: EquityQuery | None, odds: Equity | None, player: int) -> None:
        if not question or not FLOP <= len(question.board) < RIVER:
            question = None
        self.setVisible(question is not None)
        if question != self._question:
            self._question = question
            self._job.cancel()
            self.chart.fill({})
            if question:
                self._job.start(partial(_after_each_card, question))
        if question:
            title = _("Player {number}'s equity after each turn card, in per cent")
            if len(question.board) > FLOP:
                title = _("Player {number}'s equity after each river card, in per cent")
            self.title.setText(title.format(number=player + 1))
            ranks = list(reversed(question.variant.ranks))
            self.chart.aim(ranks, player, odds.equity[player] if odds else None)


class _Chart(QWidget):
    """Green where the card helps the player, and red where it hurts."""

    def __init__(self) -> None:
        super().__init__()
        self._after: dict[Card, Equity] = {}
        self._ranks: list[int] = []
        self._player = 0
        self._now: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(_("Equity after each card"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that its description can be heard

    @property
    def shares(self) -> dict[Card, float]:
        return {card: odds.equity[self._player] for card, odds in self._after.items()}

    def fill(self, after: dict[Card, Equity]) -> None:
        self._after = after
        self._refresh()

    def aim(self, ranks: list[int], player: int, now: float | None) -> None:
        self._ranks, self._player, self._now = ranks, player, now
        self._refresh()

    def _refresh(self) -> None:
        best_first = sorted(self.shares.items(), key=lambda each: -each[1])
        said = (f"{card_in_words(card)} {percent(share)}" for card, share in best_first)
        self.setAccessibleDescription(", ".join(said))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(5 * length("chart_row") * current_scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, height, shares = current_scale(), self.height() / 5, self.shares
        sign, letters = height * 0.5, font(THEME["text"]["body"] * scale, SEMIBOLD)
        left = sign + 3 * scale
        width = (self.width() - left) / max(1, len(self._ranks))
        figures = fitted(numeral(100), letters, width - 2 * scale)
        with painting(self) as painter:
            for across, rank in enumerate(self._ranks):
                top = QRectF(left + across * width, 0, width, height)
                write(painter, top, Card(rank, "s").face, letters, colour("muted"))
                for down, suit in enumerate(SUIT_ROWS, 1):
                    box = top.translated(0, down * height).adjusted(scale, scale, 0, 0)
                    painter.fillRect(box, colour("panel"))
                    if (share := shares.get(Card(rank, suit))) is not None:
                        swing = 0 if self._now is None else share - self._now
                        strength = min(1, 0.2 + abs(swing) / _FULL_SWING)
                        painter.fillRect(
                            box, colour("primary" if swing > 0 else "danger", strength)
                        )
                        write(painter, box, numeral(100 * share), figures, colour("text"))
            for down, suit in enumerate(SUIT_ROWS, 1):
                beside = QRectF(0, (down + 0.5) * height - sign / 2, sign, sign)
                draw_suit(painter, suit, beside, colour("muted"))


def _after_each_card(
    question: EquityQuery, cancel: threading.Event, _progress: Progress
) -> dict[Card, Equity]:
    variant, players, board, dead = question
    after = {}
    for card in variant.deck:
        with suppress(InvalidSpot):  # it is in use, so it cannot come
            later = (*board, card)
            after[card] = equity(
                variant, players, later, dead, trials=_TRIALS, threads=1, cancel=cancel
            )
    return after
