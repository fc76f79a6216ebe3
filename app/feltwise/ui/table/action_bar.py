"""The bar under the felt: a line of status, three big buttons, and a row above them."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCursor, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedLayout, QToolTip, QWidget

from feltwise.base.language import _
from feltwise.control.timers import timer
from feltwise.rules.best_hand import BestHand
from feltwise.rules.ranking import Category
from feltwise.ui.art.canvas import TOP
from feltwise.ui.table.bet_sizer import BetSizer
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.table.pre_action_boxes import PreActionBoxes
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import button, holds_focus, label, restyle
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.hands import short_label
from feltwise.words.speech import spoken

GUARD_MS = 300
_NAMES = ("fold", "call", "raise")


class _Words(QWidget):
    """Takes the room that it is given: the felt must not change size when the words do."""

    resized = Signal()

    def __init__(self, lines: QLayout) -> None:
        super().__init__()
        self._lines = frame("status", lines)
        self._lines.setParent(self)
        self.setProperty("kind", "status-room")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lines.resize(event.size())
        self.resized.emit()


class ActionBar(Frame):
    asked = Signal()  # the question under the status
    warned = Signal(str)

    def __init__(self) -> None:
        super().__init__("footer")
        self.setAccessibleName(_("Actions"))
        self.guard_ms = GUARD_MS
        self.only: frozenset[str] | None = None  # of the controls, in a lesson that needs few
        self.hand_name, self.status = label(kind="hand"), label(kind="muted", wrap=True, align=TOP)
        self.hand_name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.why = button("", self.asked.emit, "link")
        self.why.hide()
        self._question = ""
        self.sizer, self.pre_actions, self._nothing = BetSizer(), PreActionBoxes(), QWidget()
        self._guard = timer(self, GUARD_MS, self._hear_clicks_above)
        self._above = QStackedLayout()
        above = frame("above-choices", self._above)  # with no parent, a page would open as a window
        for widget in (self._nothing, self.sizer, self.pre_actions):
            self._above.addWidget(widget)
        self.buttons = [ChoiceButton() for _ in range(3)]
        for each in (*self.buttons, *self.sizer.presets):
            each.installEventFilter(self)
        choices = column(above, row(*self.buttons))
        lines = column(self.hand_name, self.status, row(self.why, STRETCH), STRETCH, gap=3)
        words = self._words = _Words(lines)
        words.resized.connect(self._make_room)
        layout = row(words, frame("choices", choices), gap=10, margins=10, grow=words)
        layout.setStretch(1, 100)  # the buttons have all that they can use before the words grow
        self._pages = QStackedLayout(self)
        self._pages.addWidget(frame("", layout))
        self.offer([])

    @property
    def sizing(self) -> bool:
        return self._above.currentWidget() is self.sizer and self.isEnabled()

    def shows(self, control: str) -> bool:
        return self.only is None or control in self.only

    def offer(self, choices: Sequence[Offer | None], above: QWidget | None = None) -> None:
        """Fewer than three choices keep to the right. A button whose choice is the same goes on
        listening."""
        padded = [None] * (len(self.buttons) - len(choices)) + [*choices]
        shown = (it if self.shows(name) else None for name, it in zip(_NAMES, padded, strict=True))
        for each, choice in zip(self.buttons, shown, strict=True):
            if each.choice and each.choice.early and choice and choice.choose:
                each.relabel(choice)
            elif choice != each.choice or (self.only is not None and not choice):
                each.mean(choice, self.guard_ms)
        if self._above.currentWidget() is not (above or self._nothing):
            if holds_focus(self):
                self.release_focus()
            self._above.setCurrentWidget(above or self._nothing)
            if self.guard_ms:  # the slider takes the very place of "Call any"
                self._hear_clicks_above(False)
                self._guard.start(self.guard_ms)

    def _hear_clicks_above(self, hear: bool = True) -> None:
        for above in (self.sizer, self.pre_actions):
            above.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not hear)

    def add_cover(self, widget: QWidget) -> None:
        self._pages.addWidget(widget)

    def cover(self, widget: QWidget | None) -> None:
        """With one that has been added, in place of all else."""
        if self._pages.currentIndex() != (place := self._pages.indexOf(widget) if widget else 0):
            if holds_focus(self):
                self.release_focus()  # or Qt would pass it to a button that Space presses
            self._pages.setCurrentIndex(place)

    def add_above(self, widget: QWidget) -> None:
        """One more that `offer` may show."""
        self._above.addWidget(widget)

    def wait(self, pre_actions: bool = False, fold: Offer | None = None) -> None:
        """Out of turn the buttons stay where they are, greyed, so a stray click does nothing."""
        names, why_not = (
            (_("Fold"), _("Check or call"), _("Bet or raise")),
            _("It is not your turn to bet."),
        )
        first, *rest = (Offer(name, why_not=why_not) for name in names)
        choices = fold or first, *rest
        self.offer(choices, self.pre_actions if pre_actions else None)

    def release_focus(self) -> None:
        if screen := self.parentWidget():
            screen.setFocus()

    def name_hand(self, best: BestHand | None, kickers: bool = True) -> None:
        """In full from the flop on, where that fits and it is more than a high card."""
        names = [best.name, short_label(best)] if best else [""]
        if best and (best.category is Category.HIGH_CARD or (best.kickers and not kickers)):
            del names[0]
        fits = self.hand_name.fontMetrics().horizontalAdvance(names[0]) <= self.status.width()
        self.hand_name.setText(names[0] if fits and best and len(best.cards) == 5 else names[-1])
        self._make_room()

    def say(self, text: str, kind: str = "muted", aloud: str | None = None) -> None:
        """A notice is announced: all of it, or only `aloud` if the rest has been already."""
        self.status.setText(text)
        restyle(self.status, kind=kind)
        self.suggest(self._question)
        if kind == "notice":  # an error comes with each digit of an amount, so waits for Enter
            self.warned.emit(text if aloud is None else aloud)

    def say_too(self, news: str, aloud: bool = True) -> None:
        """As a notice, after what is there."""
        self.say(f"{self.status.text()} {news}", "notice", aloud=news if aloud else "")

    def suggest(self, question: str) -> None:
        """Offer a question under the status. It makes way for a warning, which needs the room."""
        self._question = question
        self.why.setAccessibleName(spoken(question))
        self.why.setVisible(bool(question) and self.status.property("kind") == "muted")
        self._make_room()

    def _make_room(self) -> None:
        """The hand's name is on the felt too, so it gives way to a warning or to long words."""
        self.why.setText(self._question)
        if self._question and self.why.sizeHint().width() > self._words.width():
            self.why.setText(_("Why?"))
        name, width, height = self.hand_name.sizeHint(), self._words.width(), self._words.height()
        height -= 0 if self.why.isHidden() else self.why.sizeHint().height()
        restyle(self.status, letters="")
        spare = height - self.status.heightForWidth(width)
        if spare < name.height() // 6:
            restyle(self.status, letters="small")
        fits = name.height() * 4 // 3 <= spare and name.width() <= width
        self.hand_name.setVisible(fits and self.status.property("kind") == "muted")

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        """A click on a disabled button is told why at once."""
        released = event.type() is QEvent.Type.MouseButtonRelease
        if released and isinstance(control, QWidget) and not control.isEnabled():
            QToolTip.showText(QCursor.pos(), control.toolTip(), control)
        return False

    def button_for(self, command: Command) -> ChoiceButton | None:
        """The one that offers it, unless the table is paused."""
        offering = (each for each in self.buttons if each.choice and each.choice.command is command)
        return next(offering, None) if self.isEnabled() else None

    def press(self, command: Command) -> None:
        if (found := self.button_for(command)) and found.choice:
            if found.choice.why_not:
                self.say(found.choice.why_not, "notice")
            found.press()
