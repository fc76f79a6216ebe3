"""Keys. Each is declared once, as a `Command` in the `KeyList` of its screen, and bound to what it
does. F1, tooltips, buttons and menus all read the declaration.

A key goes first to the control with the focus, and then outwards to the nearest live command. Qt's
own shortcuts come before the focus, and would take Space from a button and the arrows from a list;
so only a command that works `anywhere` is one.
"""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, NC_, _

ARROWS, DIGITS = N_("Arrows"), N_("Digits")
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SIGNS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_NAMED = (
    *(ARROWS, DIGITS, NC_("key", "Enter"), NC_("key", "Space"), NC_("key", "Backspace")),
    *(NC_("key", "Esc"), NC_("key", "Home"), NC_("key", "End"), NC_("key", "Left")),
    *(NC_("key", "Right"), NC_("key", "Up"), NC_("key", "Down")),
)
_IN_FULL = {"PgUp": N_("Page Up"), "PgDown": N_("Page Down"), "Del": NC_("key", "Delete")}
_IN_FULL |= {name: name for name in _NAMED}
_Modifier = Qt.KeyboardModifier
_CHORD = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier

When = Callable[[], object]


class KeyPress(NamedTuple):
    key: str  # as a command writes it
    shifted: bool = False

    @classmethod
    def of(cls, event: QKeyEvent) -> Self:
        """Shift and the keypad make no other key, and a digit is whatever types one."""
        chord, shift = event.modifiers() & _CHORD, event.modifiers() & _Modifier.ShiftModifier
        if event.text().isdecimal() and not chord:
            return cls(str(int(event.text())))
        key = QKeySequence(event.key() | ((chord | shift).value if chord else 0)).toString()
        return cls(key.replace("Return", "Enter"), bool(shift))

    @property
    def digit(self) -> int:
        return int(self.key[-1])

    @property
    def arrow(self) -> tuple[int, int]:
        """Across, and down."""
        return _ARROWS[self.key]

    @property
    def step(self) -> int:
        """Along a list: 1 for an arrow right or down, and -1 for the others."""
        return sum(self.arrow)


@dataclass(frozen=True, eq=False)
class Command:
    keys: str  # with spaces between: as Qt writes them, or `ARROWS`, `DIGITS` or a run like 1–4
    does: str  # as F1 says it
    label: str = ""  # in a menu
    __: KW_ONLY
    repeats: bool = False  # while it is held, which must never answer the next question too
    anywhere: bool = False  # in the window and ahead of the focus, while its owner is showing

    @cached_property
    def every_key(self) -> list[str]:
        return [key for written in self.keys.split() for key in _meant_by(written)]

    @property
    def cap(self) -> str:
        """Its first key, to show."""
        return key_cap(self.keys.split()[0])

    @property
    def menu_text(self) -> str:
        """Qt adds the key itself to a shortcut of its own."""
        text = _(self.label or self.does)
        return text if self.anywhere else f"{text}\t{self.cap}"

    def tip(self, words: str = "") -> str:
        return _("{does} ({key})").format(does=words or _(self.does), key=self.cap)

    def beside(self, label: str) -> str:
        """For a button with room to show its key."""
        return f"{label}   {self.cap}"

    def only(self, key: object) -> Self:
        """One of a run of keys, to show."""
        return replace(self, keys=str(key))

    def matches(self, event: QKeyEvent) -> bool:
        return KeyPress.of(event).key in self.every_key

    def bind(self, owner: QWidget, act: Callable[[], object], when: When | None = None) -> QAction:
        """For keys that reach `owner`. Unless `when` holds, they go on to whatever is around it."""
        return CommandAction(self, owner, lambda _press: act(), when)

    def bind_keys(
        self, owner: QWidget, act: Callable[[KeyPress], object], when: When | None = None
    ) -> QAction:
        """For a command that must know which of its keys it was."""
        return CommandAction(self, owner, act, when)


class KeyList:
    """One section of F1's list: its commands are its attributes, its own or borrowed."""

    title: ClassVar[str]

    @classmethod
    def commands(cls) -> list[Command]:
        return [each for each in vars(cls).values() if isinstance(each, Command)]


class CommandAction(QAction):
    def __init__(
        self, command: Command, owner: QWidget, act: Callable[[KeyPress], object], when: When | None
    ) -> None:
        super().__init__(command.menu_text, owner, autoRepeat=command.repeats)
        self.command, self._when = command, when
        self._press = KeyPress(command.every_key[0])
        self.triggered.connect(lambda: act(self._press))
        owner.addAction(self)
        if command.anywhere:
            assert when is None, "Qt asks only whether the action is enabled"
            both_enters = [*command.every_key, *command.keys.replace("Enter", "Return").split()]
            self.setShortcuts([QKeySequence(key) for key in dict.fromkeys(both_enters)])
        else:
            hear_keys(owner)

    @property
    def live(self) -> bool:
        return self.isEnabled() and (self._when is None or bool(self._when()))

    def press(self, press: KeyPress) -> None:
        self._press = press
        self.trigger()


def hear_keys(owner: QWidget) -> None:
    if not owner.findChild(_KeyFilter, options=Qt.FindChildOption.FindDirectChildrenOnly):
        owner.installEventFilter(_KeyFilter(owner))


def actions_of(owner: QWidget) -> Iterator[CommandAction]:
    """Its focus proxy's first, so that a table's keys work from the header; and the last bound
    first, so that a part may take a command over."""
    if proxy := owner.focusProxy():
        yield from actions_of(proxy)
    if owner.isVisible() and owner.isEnabled():
        yield from (each for each in owner.actions()[::-1] if isinstance(each, CommandAction))


class HeldKey:
    """X11 repeats a held key as a release and a press at one instant. Qt marks the pair only if
    both have come when it looks, which on a busy machine they have not."""

    _released: ClassVar[tuple[int, int] | None] = None

    @classmethod
    def note_release(cls, event: QKeyEvent) -> None:
        cls._released = (event.key(), event.timestamp()) if event.timestamp() else None

    @classmethod
    def made(cls, press: QKeyEvent) -> bool:
        return press.isAutoRepeat() or cls._released == (press.key(), press.timestamp())


class _KeyFilter(QObject):
    def eventFilter(self, owner: QObject, event: QEvent) -> bool:
        if (kind := event.type()) is not QEvent.Type.KeyPress:
            if kind is QEvent.Type.KeyRelease and isinstance(event, QKeyEvent):
                HeldKey.note_release(event)
            return False
        assert isinstance(owner, QWidget) and isinstance(event, QKeyEvent)
        press = KeyPress.of(event)
        for action in actions_of(owner):
            command = action.command
            if press.key in command.every_key and not command.anywhere and action.live:
                if command.repeats or not HeldKey.made(event):
                    action.press(press)
                event.accept()
                return True
        return False


def leave_letters(view: QWidget) -> None:
    """To the commands around a list, which Qt would search for whatever is typed."""
    view.installEventFilter(_LetterFilter(view))


class _LetterFilter(QObject):
    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        pressed = event.type() is QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.text() and event.text().isprintable():
            event.ignore()
            return True
        return False


def key_name(written: str) -> str:
    """In words, with Command for Ctrl on macOS."""
    if "+" in written and "–" in written:
        first, run, last = written.partition("–")
        return key_name(first) + run + last
    if "+" in written:
        return QKeySequence(written).toString(QKeySequence.SequenceFormat.NativeText)
    return _(_IN_FULL[written]) if written in _IN_FULL else written


def key_cap(written: str) -> str:
    return _SIGNS.get(written) or key_name(written)


def _meant_by(written: str) -> list[str]:
    if written == ARROWS:
        return list(_ARROWS)
    first, run, last = ("0–9" if written == DIGITS else written).partition("–")
    if not run:
        return [written]
    return [f"{first[:-1]}{digit}" for digit in range(int(first[-1]), int(last) + 1)]
