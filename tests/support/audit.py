"""What would keep someone from a screen: a control with no name, a trap for Tab, clipped text."""

import re

from PySide6.QtCore import QMargins, QPoint, Qt
from PySide6.QtGui import QAccessible, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from feltwise.ui.felt import picture
from feltwise.ui.shell.keys_dialog import KEY_LISTS
from feltwise.ui.widgets.commands import CommandAction
from feltwise.ui.widgets.controls import ElidedLabel
from feltwise.ui.widgets.forms import ComboBox
from tests.support.contrast import contrast
from tests.support.tour import LONG_NAME


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    holder = next(w for w in _holders(widget) if type(w).__module__.startswith("feltwise"))
    words = (widget.accessibleName() or text)[:50]
    return f"{type(widget).__name__.lstrip('_')} {words!r} in {type(holder).__name__}"


def _holders(widget):
    while widget := widget.parentWidget():
        yield widget


def _showing(window, kind=QWidget):
    return [w for w in window.findChildren(kind) if w.isVisible() and w.window() is window]


def controls(window):
    """All that Tab should reach."""
    return [
        widget
        for widget in _showing(window)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.isEnabled()
        and not widget.focusProxy()
    ]


def unnamed(window):
    for control in controls(window):
        node = QAccessible.queryAccessibleInterface(control)
        name = node.text(QAccessible.Text.Name)
        if isinstance(control, QComboBox):  # on Linux, Qt gives its value in place of its name
            captions = node.relations(QAccessible.RelationFlag.Label)
            name = "".join(caption.text(QAccessible.Text.Name) for caption, _relation in captions)
        if not any(letter.isalnum() for letter in name):
            yield f"no name: {describe(control)}"


def live_commands(window):
    owners = {action: action.parent() for action in window.findChildren(CommandAction)}
    return [
        action
        for action, owner in owners.items()
        if owner.window() is window and owner.isVisible() and owner.isEnabled() and action.live
    ]


def faulty_keys(window):
    """A part's key comes before the screen's. On one owner, or as shortcuts, two would clash."""
    listed, taken = {command for keys in KEY_LISTS for command in keys.commands()}, {}
    for action in live_commands(window):
        command = action.command
        if command not in listed:
            yield f"not in F1's list: {command.does}"
        for key in command.every_key:
            first = taken.setdefault((key, command.anywhere or action.parent()), action)
            if first.command is not command or (command.anywhere and first is not action):
                yield f"{key} is for both {first.command.does!r} and {command.does!r}"
    for shortcut in window.findChildren(QShortcut):
        if shortcut.parent().window() is window and type(window).__module__.startswith("feltwise"):
            yield f"not a command: {shortcut.key().toString()}"


def tab_round(window):
    """Each control as Tab comes to it, until the first comes round again."""
    first, last = None, QApplication.focusWidget()
    for _ in range(20 * len(controls(window))):  # a label keeps the focus for each of its links
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        now = window.focusWidget()
        if now is first and (now is not last or len(controls(window)) == 1):
            return
        if now is not last or not first:
            yield now
        first, last = first or now, now
    raise AssertionError(f"Tab is trapped at {describe(last)}")


def unreached(window):
    was, at_first, reached = window.focusWidget(), controls(window), set()
    for control in tab_round(window):
        reached.add(control)
        if control.visibleRegion().isEmpty():
            yield f"out of sight with the focus: {describe(control)}"
    groups = {w.group() for w in reached if isinstance(w, QAbstractButton)} - {None}
    by_arrows = {button for group in groups for button in group.buttons()}
    for control in controls(window):  # the focus itself may have shown some and hidden others
        if control in at_first and control not in reached | by_arrows:
            yield f"Tab misses: {describe(control)}"
    if was:
        was.setFocus()


def unmarked_by_focus(window, kinds_seen):
    """The focus must change, by 3:1, as many pixels as would go half way round the control."""
    was = window.focusWidget()
    for control in controls(window):
        kind = type(control), *map(control.property, ("kind", "checked", "current"))
        if kind not in kinds_seen and control.isVisible():
            kinds_seen.add(kind)
            control.clearFocus()
            control.setFocus(Qt.FocusReason.TabFocusReason)
            seen = control.visibleRegion().boundingRect()
            box = seen.translated(control.mapTo(window, QPoint())) + QMargins(6, 6, 6, 6)
            box &= window.rect()
            marked = window.grab(box).toImage()
            control.clearFocus()
            plain = window.grab(box).toImage()
            if seen.isEmpty() or (contrast(marked, plain) >= 3).sum() < box.width() + box.height():
                yield f"no visible focus: {describe(control)}"
    if was:
        was.setFocus()


def clipped(window):
    for widget in (*_showing(window, QLabel), *_showing(window, QAbstractButton)):
        if widget.text() and not (_holds_its_text(widget) and _within_its_holders(widget)):
            yield f"clipped: {describe(widget)}"
    for menu in _showing(window, ComboBox):
        if menu.shown != menu.currentText() and LONG_NAME not in menu.currentText():
            yield f"cut short: {describe(menu)}, {menu.currentText()!r}"


def sideways(window):
    if isinstance(window, QFileDialog):  # Qt's own, whose columns are the person's to size
        return
    for area in _showing(window, QAbstractScrollArea):
        if area.horizontalScrollBar().isVisible():
            yield f"scrolls sideways: {describe(area)}"


def _holds_its_text(widget):
    if isinstance(widget, QAbstractButton):
        option = QStyleOptionButton()
        option.initFrom(widget)
        part = QStyle.SubElement.SE_PushButtonContents
        if isinstance(widget, QCheckBox):
            part = QStyle.SubElement.SE_CheckBoxContents
        room = widget.style().subElementRect(part, option, widget)
        text = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
        return widget.width() >= widget.sizeHint().width() or room.width() >= text.width()
    if widget.wordWrap():
        return widget.height() >= widget.heightForWidth(widget.width())
    wanted = QLabel.minimumSizeHint(widget)
    wide_enough = isinstance(widget, ElidedLabel) or widget.width() >= wanted.width()
    return wide_enough and widget.height() >= wanted.height()


def _within_its_holders(widget):
    """Or can be scrolled to."""
    box = widget.rect()
    while not widget.isWindow():
        box.translate(widget.pos())
        widget = widget.parentWidget()
        area = widget.parentWidget()
        if isinstance(area, QScrollArea) and widget is area.viewport():
            never = area.horizontalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            return not never or box.right() < widget.width()
        if not widget.rect().contains(box):
            return False
    return True


_AS_THE_UNIT = re.compile(r"(?:\d[kMBTQ]?|\bin|(?<=Pot|ack),)\s?BB\b|\bbb/100")


def means_both(line):
    """Whether BB is the unit in one place, and the seat in another."""
    rest, units = _AS_THE_UNIT.subn("", line.replace("BB is the big blind", ""))
    return bool(units and re.search(r"\bBB\b", rest))


def two_meanings(window, painted):
    """In all that is written, spoken or offered as a tip; and in `painted` lines."""
    texts = [*painted]
    for widget in _showing(window):
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
            texts += rows_of(widget, model)
    marked_up = {line for text in texts for line in re.split(r"\n|<br>", text)}
    lines = {re.sub("<[^>]*>", "", line) for line in marked_up}
    return [f"BB is both the seat and the unit: {line!r}" for line in lines if means_both(line)]


def rows_of(view, model):
    columns = range(view.horizontalHeader().count() if hasattr(view, "horizontalHeader") else 1)
    for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
        for row in range(min(model.rowCount(), 50)):
            yield " | ".join(str(model.index(row, each).data(role) or "") for each in columns)


def note_plates(patch):
    """The line of each plate that is drawn from now on: its stack and its position."""
    lines, draw = set(), picture.plate_art

    def noted(name, stack, position, *rest):
        lines.add(f"{stack} {position}")
        return draw(name, stack, position, *rest)

    patch.setattr(picture, "plate_art", noted)
    return lines
