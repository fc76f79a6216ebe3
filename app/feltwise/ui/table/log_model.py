"""The hand log: a line for each thing that has been shown."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, Qt, Signal

from feltwise.base.language import _
from feltwise.control.play.cues import Step
from feltwise.game.table import Table
from feltwise.rules import events as ev
from feltwise.rules.setup import Setup
from feltwise.ui.widgets.models import NO_PARENT, Index
from feltwise.words.amounts import Amounts
from feltwise.words.narration import Narrator
from feltwise.words.numbers import numeral
from feltwise.words.speech import spoken
from feltwise.words.stakes import stakes_text

LINE_ROLE = Qt.ItemDataRole.UserRole
MOST_LINES = 300


@dataclass(frozen=True)
class LogLine:
    text: str
    ink: str = "text"  # a colour's name
    bold: bool = False
    opens_hand: bool = False


class LogModel(QAbstractListModel):
    announced = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.heading = ""  # for a recorded hand, in place of the table's number and stakes
        self.automatic: set[int] = set()  # of a recorded hand, as `automatic_events` gives them
        self._lines: list[LogLine] = []
        self._table: Table | None = None

    def add_step(self, step: Step, amounts: Amounts) -> None:
        table, event = step.table, step.event
        if step.again:
            return
        if event is None:
            if step.game and (step.game.options.pooled or step.game.options.tables > 1):
                self._table = None  # everyone is new, or the tournament says who has come and why
            unturned = step.game.table if step.game and step.party else table
            self._open_hand(unturned, step.game is not None and not step.game.options.tournament)
            return
        if isinstance(event, ev.Posted) and _everyone_antes_alike(step.view.hand.setup, event):
            if event.seat == 0:
                antes = _("Everyone posts an ante, {amount}").format(
                    amount=amounts.text(event.chips)
                )
                self.add(LogLine(antes, "muted"))
            return
        narrator = Narrator(table.names, amounts.text, step.view.seat)
        quiet = isinstance(event, ev.Posted | ev.Returned | ev.Mucked) or (
            isinstance(event, ev.Acted) and event.move is ev.Move.FOLD
        )
        ink = "gold" if isinstance(event, ev.Awarded) else "muted" if quiet else "text"
        automatic = step.automatic or len(step.view.hand.events) - 1 in self.automatic
        for number, line in enumerate(narrator.lines(event, step.view.hand)):
            text = _("{action} (automatic)").format(action=line) if automatic else line
            self.add(LogLine(text, ink, bold=isinstance(event, ev.BoardDealt) and not number))

    def clear(self) -> None:
        self.beginResetModel()
        self._lines, self._table = [], None
        self.endResetModel()

    def announce(self, text: str) -> None:
        self.add(LogLine(text, "link"))
        self.announced.emit(text)

    def add(self, line: LogLine) -> None:
        if len(self._lines) == MOST_LINES:
            self.beginRemoveRows(NO_PARENT, 0, 0)
            del self._lines[0]
            self.endRemoveRows()
        self.beginInsertRows(NO_PARENT, len(self._lines), len(self._lines))
        self._lines.append(line)
        self.endInsertRows()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in (LINE_ROLE, Qt.ItemDataRole.DisplayRole):
            line = self._lines[index.row()]
            return line if role == LINE_ROLE else line.text
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return spoken(self._lines[index.row()].text)
        return None

    def _open_hand(self, table: Table, comings_and_goings: bool) -> None:
        before, self._table = self._table or table, table
        for was, now in zip(before.chairs, table.chairs, strict=True):
            if was and now and was.name == now.name:
                continue
            if was and comings_and_goings:
                self.announce(_("{name} leaves the table").format(name=was.name))
            if now:
                waits = _("{name} sits down, and waits for the big blind")
                self.announce(
                    (waits if now.waiting else _("{name} sits down")).format(name=now.name)
                )
        hand = _("Hand {number}").format(number=numeral(table.hand_number))
        heading = self.heading or f"{hand} · {stakes_text(table.stakes)}"
        self.add(LogLine(heading, bold=True, opens_hand=True))


def _everyone_antes_alike(setup: Setup, posted: ev.Posted) -> bool:
    alike = set(setup.antes) == {posted.chips} and min(setup.stacks) > posted.chips
    return posted.kind is ev.Forced.ANTE and alike
