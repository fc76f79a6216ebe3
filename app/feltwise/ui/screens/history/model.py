"""The listed hands. Only their ids are held, and rows are read as they come into sight."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from feltwise.base.language import N_, NC_, _, pgettext
from feltwise.base.plain_text import words_of
from feltwise.records.database.library import HandRow, Library
from feltwise.records.database.search import Sort
from feltwise.records.database.sources import game_name
from feltwise.rules.errors import Refused
from feltwise.ui.art.canvas import CENTRE, LEFT, RIGHT
from feltwise.ui.widgets.models import NO_PARENT, Index
from feltwise.ui.widgets.times import when
from feltwise.words.amounts import Amounts
from feltwise.words.cards import boards_symbols, cards_symbols
from feltwise.words.grades import verdict_label
from feltwise.words.hand_parts import position_label
from feltwise.words.numbers import NOTHING, shortened
from feltwise.words.speech import spoken
from feltwise.words.stakes import stakes_label

Role = Qt.ItemDataRole
ON_THE_TABLE = N_("Still on the table")
_UNREADABLE = N_("Cannot be read")
_PAGE, _PAGES_KEPT = 50, 40
_LONGEST_TIP = 600


class Column(NamedTuple):
    heading: str
    width: int  # in the smallest window
    sort: Sort | None
    text: Callable[[HandRow, Amounts], str]


def _stakes(row: HandRow, _amounts: Amounts) -> str:
    """Never in big blinds, which would make all stakes alike."""
    return stakes_label(row.stakes, Amounts(units=row.units).text)


def _position(row: HandRow, _amounts: Amounts) -> str:
    return position_label(row.position) if row.position else NOTHING


def _board(row: HandRow, _amounts: Amounts) -> str:
    return boards_symbols(row.board, row.second_board)


def _pot(row: HandRow, amounts: Amounts) -> str:
    return amounts.text(row.pot) if row.pot else ""


def _result(row: HandRow, amounts: Amounts) -> str:
    return NOTHING if row.net is None else amounts.signed(row.net)


def _grade(row: HandRow, _amounts: Amounts) -> str:
    return "" if row.worst is None else verdict_label(row.worst)


COLUMNS = STAR, PLAYED, GAME, STAKES, POSITION, HOLE, BOARD, GRADE, POT, RESULT = (
    Column("★", 30, Sort.BOOKMARK, lambda row, _amounts: "★" if row.bookmarked else "☆"),
    Column(
        NC_("date and time", "Played"),
        142,
        Sort.TIME,
        lambda row, _amounts: when(row.played_at, today_briefly=True),
    ),
    Column(N_("Game"), 130, Sort.GAME, lambda row, _amounts: game_name(row.game)),
    Column(N_("Stakes"), 108, Sort.STAKES, _stakes),
    Column(N_("Position"), 72, Sort.POSITION, _position),
    Column(N_("Cards"), 76, Sort.CARDS, lambda row, _amounts: cards_symbols(row.hole)),
    Column(N_("Board"), 114, None, _board),
    Column("?!", 32, Sort.GRADE, _grade),
    Column(N_("Pot"), 66, Sort.POT, _pot),
    Column(N_("Result"), 76, Sort.RESULT, _result),
)


def name_of(column: Column) -> str:
    return {STAR: pgettext("noun", "Bookmark"), GRADE: _("Grade")}.get(column, _(column.heading))


class HandsModel(QAbstractTableModel):
    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.ids: Sequence[int] = ()
        self.unseen: int | None = None  # the hand whose end the table has yet to show
        self.order, self.descending = Sort.TIME, True
        self.in_big_blinds = False
        self._library = library
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)

    def list(self, ids: Sequence[int]) -> None:
        self.beginResetModel()
        self.ids = ids
        self._page.cache_clear()
        self.endResetModel()

    def sort_by(self, sort: Sort) -> None:
        """Asked again, it turns the order round. The ids are for the page to find."""
        by_name = sort in (Sort.GAME, Sort.POSITION)
        self.order, self.descending = sort, not (self.descending if sort is self.order else by_name)
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(COLUMNS) - 1)

    @property
    def order_in_words(self) -> str:
        name = next(name_of(column) for column in COLUMNS if column.sort is self.order)
        down, up = _("sorted by {column}, descending"), _("sorted by {column}, ascending")
        return (down if self.descending else up).format(column=name)

    def read_again(self) -> None:
        self._page.cache_clear()
        if self.ids:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(COLUMNS) - 1))

    def row(self, place: int) -> HandRow | None:
        """None for a hand that cannot be read."""
        row = self._page(place // _PAGE).get(self.ids[place])
        if row and row.id == self.unseen:
            return replace(row, board=(), second_board=(), pot=0, net=None, showdown=False)
        return row

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        column = COLUMNS[section]
        if role == Role.TextAlignmentRole:
            return {STAR: CENTRE, GRADE: CENTRE, POT: RIGHT, RESULT: RIGHT}.get(column, LEFT)
        if role in (Role.AccessibleTextRole, Role.ToolTipRole):
            return name_of(column)
        arrow = ("↓" if self.descending else "↑") if column.sort is self.order else ""
        return _(column.heading) + arrow if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Role.ToolTipRole:
            return _tip(row, self._amounts(row)) if (row := self.row(index.row())) else None
        if role == Role.AccessibleTextRole:
            return spoken(self._said(self.row(index.row()), COLUMNS[index.column()]))
        if role == Role.DisplayRole:
            text = self._text(self.row(index.row()), COLUMNS[index.column()])
            return " ".join(map(shortened, words_of(text)))
        return None

    def _text(self, row: HandRow | None, column: Column) -> str:
        if row is None:
            return _(_UNREADABLE) if column is PLAYED else ""
        if column is BOARD and row.id == self.unseen:
            return _(ON_THE_TABLE)
        return column.text(row, self._amounts(row))

    def _amounts(self, row: HandRow) -> Amounts:
        return Amounts(row.big_blind if self.in_big_blinds else None, row.units)

    def _said(self, row: HandRow | None, column: Column) -> str:
        """The arrows keep to the first column, so that one tells the whole hand."""
        if row is None:
            return _(_UNREADABLE)
        if column is POSITION and row.position:
            return position_label(row.position, in_full=True)
        if column is not STAR:
            return self._text(row, column)
        cells = ((each, self._said(row, each)) for each in COLUMNS[1:])
        parts = [f"{name_of(each)}: {text}" for each, text in cells if text not in ("", NOTHING)]
        marks = [
            _("Bookmarked") * row.bookmarked,
            row.note and _("Note: {note}").format(note=row.note[:_LONGEST_TIP]),
        ]
        return ". ".join(filter(None, [*parts, row.source.site_name, *marks]))

    def _read_page(self, page: int) -> dict[int, HandRow]:
        try:
            rows = self._library.rows(self.ids[page * _PAGE : (page + 1) * _PAGE])
        except Refused:  # painting must go on; the page's next search tells the cause
            return {}
        return {row.id: row for row in rows}


def _tip(row: HandRow, amounts: Amounts) -> str:
    """A tooltip guesses whether it is markup, so it is given markup, with all the text escaped."""
    lines = [
        _("Hand {number}").format(number=row.number).strip(),
        row.source.label,
        STAKES.text(row, amounts),
    ]
    if row.position:
        lines.append(f"{name_of(POSITION)}: {position_label(row.position, in_full=True)}")
    lines += [f"{name_of(each)}: {each.text(row, amounts)}" for each in (POT, RESULT) if row.pot]
    if row.second_board:
        lines.append(_("Run twice: {boards}").format(boards=BOARD.text(row, amounts)))
    if worst := GRADE.text(row, amounts):
        lines.append(_("Your worst decision: {grade}").format(grade=worst))
    lines.append(row.note[:_LONGEST_TIP])
    return "<p>" + escape("\n".join(filter(None, lines))).replace("\n", "<br>") + "</p>"
