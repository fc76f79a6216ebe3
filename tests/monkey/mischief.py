"""What the monkey does with no purpose at all, on whatever screen it finds itself."""

from dataclasses import fields

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from feltwise.control.settings import FELTS, TEXT_SIZES, Preferences
from feltwise.game.cash import TOP_UP_POINTS
from feltwise.game.pace import SPEEDS
from feltwise.game.shot_clock import TURN_SECONDS
from feltwise.teach.coach.learner import DEPTHS

KEYS = [
    *"FCRANPSHWKBDEQUTOV1239,.-",
    *("Space", "Return", "Tab", "Right", "Down") * 4,
    *("Enter", "Esc", "Shift+Tab", "Left", "Up", "Shift+Up", "Shift+Down", "Home", "End"),
    *("PgUp", "PgDown", "Backspace", "Del", "Ctrl+A", "Ctrl+C", "Ctrl+Z", "Ctrl+Tab"),
    *("Ctrl+P", "Ctrl+T", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"),
]
RARE_KEYS = ["Ctrl+,", "Ctrl+O", "Ctrl+I", "Ctrl+S", "Alt+G", "Alt+H", "Menu", "F1", "F5", "F11"]
AMOUNTS = [
    *("0", "1", "20", "55", "300", "1,500", "2.5", "3bb", "1k", "12,5", " 40 ", "-5", "1e9"),
    *("9" * 22, "9" * 5_000, ".", "nan", "٣٠", "²"),
]
WORDS = [
    *AMOUNTS,
    *("AsKs", "10h 9h", "AsAs", "Kd7c2h", "QQ+,AKs", "22-99", "15%", "flush", "50 30 20"),
    *("<b>Bo</b>", "a&b", "'; --", "%s {0}", "Zoë 🂡", "W" * 300, "two\nlines"),
]
SIZES = [(1024, 640), (1040, 700), (1280, 720), (1100, 1000), (1920, 1080)]
_TYPED_IN = (QLineEdit, QAbstractSpinBox, QPlainTextEdit)
_CONTROLS = (QAbstractButton, QAbstractSlider, QComboBox, QTabBar, *_TYPED_IN)
_PRESETS = ["1%, 999x", "3bb pot 1/9 2x"]
_SWITCHES = [field.name for field in fields(Preferences) if isinstance(field.default, bool)]


class Mischief:
    def __init__(self, luck, paws, note):
        self._luck, self._paws, self._note = luck, paws, note

    def poke(self, area):
        """One gesture, most often at something that answers."""
        luck, paws, roll = self._luck, self._paws, self._luck.random()
        if roll < 0.28:
            return paws.press(luck.choice(KEYS if roll > 0.008 else RARE_KEYS))
        target = luck.choice(_controls(area) or [area]) if roll < 0.93 else area
        if isinstance(target, _TYPED_IN) and luck.random() < 0.8:
            return self._fill_in(target)
        gestures = {paws.click: 76, paws.double_click: 7, paws.wheel: 5, paws.drag: 4}
        gestures |= {paws.hover: 2, self._right_click: 2, self._shift_click: 2}
        return luck.choices(list(gestures), list(gestures.values()))[0](target)

    def choose_from(self, popup):
        luck, paws = self._luck, self._paws
        if luck.random() < 0.3:
            paws.press(luck.choice(["Esc", "Esc", "Down", "Up", "Return", "Right"]))
        elif isinstance(popup, QMenu) and popup.actions():
            paws.click(popup, popup.actionGeometry(luck.choice(popup.actions())).center())
        elif views := popup.findChildren(QAbstractItemView):
            for _ in range(luck.randrange(4)):  # by keys, as a list is deaf to an early click
                paws.press(luck.choice(["Down", "Down", "Up", "Home"]))
            paws.press("Return" if views[0].currentIndex().isValid() else "Esc")
        else:
            self.poke(popup)

    def open_a_menu(self, window):
        bar = window.menuBar()
        self._paws.click(bar, bar.actionGeometry(self._luck.choice(bar.actions())).center())

    def quit(self, _window):
        self._paws.press("Ctrl+Q")

    def resize(self, window, size=None):
        size = size or self._luck.choice(SIZES)
        self._note(f"resize to {size}")
        window.showNormal()
        window.resize(*size)

    def minimise(self, window):
        self._note("minimise")
        window.setWindowState(window.windowState() | Qt.WindowState.WindowMinimized)

    def restore(self, window):
        self._note("restore")
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)

    def change_a_setting(self, window):
        """As the form does, but without the pause that its dialog brings."""
        luck, switch = self._luck, self._luck.choice(_SWITCHES)
        change = luck.choice(
            [{"speed": luck.choice(list(SPEEDS))}] * 4
            + [{switch: not getattr(window.settings.now, switch)}] * 6
            + [{"coach_depth": luck.choice(list(DEPTHS))}] * 3
            + [{"shot_clock": luck.choice(TURN_SECONDS)}] * 2
            + [{"top_up_under": luck.choice(TOP_UP_POINTS)}] * 2
            + [{f"sizes_{luck.choice(['before', 'after'])}": luck.choice(_PRESETS)}]
            + [{"felt": luck.choice(FELTS)}]
            + [{"text_size": luck.choice(TEXT_SIZES)}] * (luck.random() < 0.4)
        )
        self._note(f"set {change}")
        window.settings.change(**change)

    def _fill_in(self, box):
        self._paws.click(box)
        if isinstance(QApplication.focusWidget(), _TYPED_IN):
            self._paws.press("Ctrl+A")
            self._paws.type(self._luck.choice(WORDS))
            self._paws.press(self._luck.choice(["Return", "Tab", "End"]))

    def _right_click(self, widget):
        self._paws.click(widget, button=Qt.MouseButton.RightButton)

    def _shift_click(self, widget):
        self._paws.click(widget, modifier=Qt.KeyboardModifier.ShiftModifier)


def _controls(area):
    """Disabled ones too. A list, a felt or a grid has many places to click, so counts for more."""
    found = []
    for widget in area.findChildren(QWidget):
        if widget.isVisible() and not widget.visibleRegion().isEmpty():
            if isinstance(widget, _CONTROLS):
                leaves = str(widget.property("text")).startswith("‹")
                found += [widget] * (1 if leaves or not widget.isEnabled() else 4)
            elif isinstance(widget, QAbstractScrollArea) or _takes_clicks(widget):
                found += [widget] * 6
    return found


def _takes_clicks(widget):
    linked = isinstance(widget, QLabel) and "href" in widget.text()
    kind = type(widget)
    return linked or (kind.__module__.startswith("feltwise") and "mousePressEvent" in vars(kind))
