"""What may come next on the line: the moves of the player to act, or the cards."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from feltwise.base.language import _
from feltwise.rules.events import Acted, Move
from feltwise.teach.study import wording
from feltwise.teach.study.line import cards_due
from feltwise.teach.study.study import Study
from feltwise.ui.art.canvas import Density, canvas, text_width
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.theme import SEMIBOLD, current_scale, font
from feltwise.ui.widgets.controls import Aside, button
from feltwise.ui.widgets.layouts import row
from feltwise.words.amounts import Amounts
from feltwise.words.hand_parts import the_street
from feltwise.words.numbers import shortened

_SWATCH, _MOST, _SHORTEST = 12, 10, 2
_PADDING, _GAP = 20, 4  # of a button, as in the style sheet


class _Offer(NamedTuple):
    words: tuple[str, ...]  # ever shorter
    tip: str
    act: Callable[[], object]
    tone: str = ""


class MoveRow(QWidget):
    moved = Signal(object)
    own_size = Signal()
    pick = Signal()
    deal = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.prompt = Aside(kind="muted")
        self.buttons = [button("", partial(self._press, n), "move") for n in range(_MOST)]
        self._offers: list[_Offer] = []
        self.setLayout(row(*self.buttons, self.prompt, gap=_GAP, grow=self.prompt))

    def offer(self, study: Study, moves: Sequence[Acted]) -> None:
        self.prompt.setText(wording.pot_words(study))
        self._offers = self._moves(study, moves) if moves else self._cards(study)
        focused = next((each for each in self.buttons if each.hasFocus()), None)
        if focused and self.buttons.index(focused) >= len(self._offers):
            (self.buttons[0] if self._offers else self.parentWidget() or self).setFocus()
        for place, control in enumerate(self.buttons):
            control.setVisible(place < len(self._offers))
        for control, offer in zip(self.buttons, self._offers, strict=False):
            control.setToolTip(offer.tip)
            _mark(control, offer.tone)
        self.updateGeometry()
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width(_SHORTEST), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In the fullest words that there is room for."""
        fitting = (each for each in range(_SHORTEST) if self._width(each) <= self.width())
        brevity = next(fitting, _SHORTEST)
        for control, offer in zip(self.buttons, self._offers, strict=False):
            control.setText(offer.words[: brevity + 1][-1])
            control.setAccessibleName(offer.words[0])

    def _width(self, brevity: int) -> int:
        letters, width = font("body", SEMIBOLD), 0.0
        for offer in self._offers:
            width += text_width(offer.words[: brevity + 1][-1], letters) + _PADDING + _GAP
            width += (_SWATCH + 2 * _GAP) * bool(offer.tone)
        return ceil(width * current_scale())

    def _moves(self, study: Study, moves: Sequence[Acted]) -> list[_Offer]:
        hand, seat, offers = study.hand, moves[0].seat, []
        figure = Amounts(hand.setup.min_bet).figure
        for number, (move, tone) in enumerate(zip(moves, tones(moves), strict=True), 1):
            words = tuple(wording.move_words(move, hand, brief=each) for each in (False, True))
            if move.move.aggressive:
                words += (_("All-in") if move.all_in else shortened(figure(move.to)),)
            tip = StudyKeys.MOVE.only(number).tip(words[0])
            offers.append(_Offer(words, tip, partial(self.moved.emit, move), tone))
        if hand.betting.to_call(seat) and all(move.move is not Move.CALL for move in moves):
            call = hand.betting.judge(hand.check_or_call(seat), None)
            tip = StudyKeys.CALL.tip(_("Sound play does not, but see what follows"))
            offers.append(
                _Offer((wording.move_words(call, hand),), tip, partial(self.moved.emit, call))
            )
        if hand.has_sizes:
            words = _("Other size…"), _("Other…")
            offers.append(_Offer(words, StudyKeys.OWN_SIZE.tip(), self.own_size.emit))
        return offers

    def _cards(self, study: Study) -> list[_Offer]:
        if not cards_due(study.hand):
            return []
        pick = _("Pick {street}…").format(street=the_street(wording.next_street(study.hand)))
        return [
            _Offer((pick,), StudyKeys.PICK.tip(), self.pick.emit),
            _Offer((_("Deal at random"),), StudyKeys.DEAL.tip(), self.deal.emit),
        ]

    def _press(self, place: int) -> None:
        self._offers[place].act()


def _mark(control: QPushButton, tone: str) -> None:
    """With the colour and the pattern that the move has in the chart."""
    icon, scale = QIcon(), current_scale()
    if tone:
        density = Density(scale, control.devicePixelRatioF())
        with canvas(_SWATCH + 3, _SWATCH, density) as (swatch, painter):
            draw_shares(painter, QRectF(0, 0, _SWATCH, _SWATCH), [tone], [1])
        icon = QIcon(swatch)
    control.setIcon(icon)
    control.setIconSize(QSize(_SWATCH + 3, _SWATCH) * scale)
