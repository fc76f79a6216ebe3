"""The presets, slider and box that choose how much to bet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from feltwise.base.language import _, current
from feltwise.game.sizes import MOST_SIZES, Unit, parse_size
from feltwise.rules.errors import IllegalAction, InvalidAmount
from feltwise.rules.referee import judge
from feltwise.ui.table.bet_sizes import BetSizes
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.controls import PushButton, forbid, restyle
from feltwise.ui.widgets.layouts import row
from feltwise.ui.widgets.slider import Slider
from feltwise.words.amounts import Amounts
from feltwise.words.narration import labelled
from feltwise.words.speech import spoken

_NOTCHES = 1_000
_MOST_PRESETS = MOST_SIZES + 2  # with the least and all-in
_USUAL_FIGURE, _LONG_FIGURE = 7, 13  # characters
_PRESET_WIDTH = 39


class AmountBox(QLineEdit):
    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight, maxLength=24)
        self.setProperty("kind", "amount")
        self.setAccessibleName(_("Amount"))
        tip = _(
            "It starts at the usual size for the spot, or at the size that a beginner is advised. "
            "Type chips, or a size like 2.5x, 3bb or 50%."
        )
        self.setToolTip(current().notation.examples(tip))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Other letters are typed, so that a mistyped word can never fold or call.
        if any(key.matches(event) for key in (TableKeys.RAISE, TableKeys.HINT, TableKeys.PRESET)):
            event.ignore()
        else:
            super().keyPressEvent(event)


class PresetButton(PushButton):
    """It narrows as far as its words, to leave the slider room."""

    def __init__(self, choose: Callable[[], object]) -> None:
        super().__init__(kind="preset")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: choose())

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(round(_PRESET_WIDTH * current_scale()), 0))

    def minimumSizeHint(self) -> QSize:
        return super().sizeHint()


class BetSizer(QWidget):
    changed = Signal()
    adjusted = Signal()  # by the person, to something worth saying

    def __init__(self) -> None:
        super().__init__()
        self.to: int | None = None  # None while the box holds no amount
        self.objection = ""  # why the amount will not do, if it will not
        self._sizes: BetSizes | None = None
        self._amounts = Amounts()
        self.presets = [PresetButton(partial(self.choose_preset, i)) for i in range(_MOST_PRESETS)]
        self.slider, self.box = Slider(_("Bet size"), _NOTCHES), AmountBox()
        self.slider.setProperty("kind", "bet")
        self._presets = row(*self.presets, gap=3)
        self._row = row(self._presets, self.slider, self.box, grow=self.slider)
        self.setLayout(self._row)
        self.slider.valueChanged.connect(self._slid)
        self.box.textEdited.connect(self._typed)

    def offer(self, sizes: BetSizes, amounts: Amounts) -> None:
        self._sizes, self._amounts = sizes, amounts
        presets = sizes.presets
        for index, preset in enumerate(self.presets):
            preset.setVisible(index < len(presets))
        for index, (to, name, words) in enumerate(presets):
            preset, key = self.presets[index], TableKeys.PRESET.only(f"Alt+{index + 1}")
            preset.setText(name)
            preset.setAccessibleName(spoken(labelled(words, amounts.text(to))))
            preset.setAccessibleDescription(key.cap)
            forbid(preset, self._objection_to(to), key.tip(labelled(words, amounts.text(to))))
        only = _("There is only one amount open to you: {amount}.")
        only = only.format(amount=amounts.text(sizes.most))
        forbid(self.slider, "" if sizes.least < sizes.most else only)
        longest = amounts.figure(sizes.all_in)
        restyle(self.box, long=len(longest) > _USUAL_FIGURE, longest=len(longest) > _LONG_FIGURE)
        self._set(sizes.usual)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def choose(self, to: int) -> None:
        self._set(to)
        self.adjusted.emit()

    def propose(self, to: int) -> None:
        """Unless the person has begun to choose. Nobody is put all-in unasked."""
        sizes = self._sizes
        if sizes and self.to == sizes.usual and to < sizes.all_in and not self.box.hasFocus():
            self._set(to)

    def choose_preset(self, index: int) -> None:
        assert self._sizes is not None
        for preset in self._sizes.presets[index : index + 1]:
            self.choose(preset.to)

    def choose_all_in(self) -> None:
        """Where a pot limit forbids it, the amount is set all the same, and explained."""
        assert self._sizes is not None
        self.choose(self._sizes.all_in)

    def nudge(self, steps: int, fine: bool) -> None:
        assert self._sizes is not None
        self.choose(self._sizes.nudged(self.to or 0, steps, fine))

    def start_typing(self, digit: str) -> None:
        self.box.setFocus()
        self.box.setText(digit)
        self._typed(digit)

    def _fit(self) -> None:
        """A slider too short to aim with is left out."""
        self._presets.invalidate()
        taken = self._presets.minimumSize().width() + self.box.minimumWidth()
        room = self.width() - taken - 2 * self._row.spacing()
        self.slider.setVisible(room >= self.slider.minimumWidth())

    def _set(self, to: int, move_slider: bool = True) -> None:
        self.box.setText(self._amounts.figure(to))
        self._become(to, move_slider=move_slider)

    def _slid(self, notch: int) -> None:
        if self._sizes:
            self._set(self._sizes.at(notch / _NOTCHES), move_slider=False)
            self.adjusted.emit()

    def _typed(self, text: str) -> None:
        assert self._sizes is not None
        hand, size = self._sizes.hand, parse_size(text)
        try:
            if size and size.unit is not Unit.BIG_BLIND:
                self._become(size.to(hand, self._sizes.seat))
            else:
                self._become(self._amounts.parse(text, hand.setup.min_bet))
        except InvalidAmount as error:
            self._become(None, unreadable=str(error) if text.strip() else _("Type an amount."))
        if not self.objection:
            self.adjusted.emit()

    def _become(self, to: int | None, unreadable: str = "", move_slider: bool = True) -> None:
        assert self._sizes is not None
        self.to = to
        self.objection = unreadable if to is None else self._objection_to(to)
        if to is not None and move_slider:
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(self._sizes.travel(to) * _NOTCHES))
        restyle(self.box, wrong=bool(self.objection))
        self.changed.emit()

    def _objection_to(self, to: int) -> str:
        assert self._sizes is not None
        hand = self._sizes.hand
        try:
            judge(hand, hand.bet_or_raise(self._sizes.seat, to))
        except IllegalAction as error:
            return error.explain(self._amounts.text)
        return ""
