"""The History page: every stored hand, to find, mark, replay and take out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.control.routes import Replay, Review
from feltwise.control.stored_hands import StoredHands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.rules.errors import Refused
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.panels.filters.filters import Filters
from feltwise.ui.panels.grading_bar import GradingBar
from feltwise.ui.panels.own_names import ask_about_names
from feltwise.ui.panels.transfers import ask_to_export, ask_to_import
from feltwise.ui.panels.watched_folder import WatchedFolder, ask_to_watch
from feltwise.ui.screens.history.keys import HistoryKeys
from feltwise.ui.screens.history.listing import HandListing, listing
from feltwise.ui.screens.history.model import COLUMNS, STAR, HandsModel, name_of
from feltwise.ui.screens.history.selection import Selection
from feltwise.ui.screens.history.table import HandsTable
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, menu_button, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.words.numbers import plural

_NO_HANDS = N_(
    "Every hand that you play is kept here, to replay, review and try again. To bring in "
    "hands from a poker site or a home game, drop their files, folder or ZIP file on this "
    "window."
)
_NO_MATCH = N_("Your other hands are still here.")


class HistoryPage(Screen):
    keys = HistoryKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.library = Library(context.profile.folder)
        self.shown: HandListing | None = None
        self.searching = False
        self.hands = HandsModel(self.library, self)
        self.table, self.filters = HandsTable(self.hands), Filters(context)
        self.grading = GradingBar(context.grader)
        self.watched = WatchedFolder(context, brief=True)
        self.selection = Selection(self.table, self.library, context)
        self.count, self.status = ElidedLabel(kind="heading"), ElidedLabel(kind="muted")
        self.export = button(_("Export…"), self._export)
        self.review = button(_("Review all"), lambda: self._review(self.filters.search))
        self.sort = self._sort_button()
        tools = self.sort, self._import_button(), self.export, self.review
        head = row(self.count, *tools, grow=self.count)
        buttons = self.selection.buttons.values()
        self._foot = frame("", row(self.status, *buttons, gap=6, grow=self.status))
        self._clear = button(_("Clear the filters"), self.filters.clear)
        listed = frame("", column(self.table, margins=(2, 5)))
        self.notice = EmptyState(context, listed, self._clear)
        self.notice.give_way()
        body = frame("card", column(self.notice.stack))
        parts = head, self.watched, self.filters, row(self.grading, STRETCH), body, self._foot
        self.setLayout(column(*parts, gap=10, margins=(14, 14), grow=body))

        self._job = Job(self, done=self._list, failed=self._refuse, progressed=self._show_progress)
        for signal in (self.filters.changed, self.table.sorted, context.room.hands_changed):
            signal.connect(self.search)
        for signal in (self.table.selectionModel().selectionChanged, self.hands.dataChanged):
            signal.connect(self._offer)
        self.table.clicked.connect(self._clicked)
        self.table.doubleClicked.connect(self._double_clicked)
        self.selection.replay_asked.connect(self._replay)
        self.selection.review_asked.connect(lambda: self._review(Search(hands=self.table.chosen)))
        self.selection.said.connect(self.status.setText)
        self.filters.entered.connect(self.table.setFocus)
        context.grader.stored.connect(self._show_grades)
        self.grading.ended.connect(self.search)
        context.settings.changed.connect(self._show_amounts)
        self._show_amounts()
        self.bind({HistoryKeys.FIND: self.filters.text.setFocus})
        self._offer()

    def search(self) -> None:
        if self.isVisible():
            self.searching = True
            wanted = replace(
                self.filters.search,
                sort=self.hands.order,
                descending=self.hands.descending,
                in_big_blinds=self.hands.in_big_blinds,
            )
            self._job.start(partial(listing, self.library, wanted, self.context.room.unseen))

    def show_search(self, search: Search) -> None:
        self.filters.show_search(search)

    def showEvent(self, event: QShowEvent) -> None:
        self.search()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.grading.offer(self.filters.search)

    def _show_grades(self) -> None:
        if self.shown and self.shown.search.by_grade:
            if not self.searching:  # or a slow search would never end
                self.search()
        elif self.isVisible():
            self.hands.read_again()

    def _show_amounts(self) -> None:
        self.hands.in_big_blinds = self.context.settings.now.big_blinds
        self.hands.read_again()
        if self.shown and self.shown.search.in_big_blinds != self.hands.in_big_blinds:
            self.search()

    def _import_button(self) -> QPushButton:
        items = {
            _("Files…"): lambda: ask_to_import(self, self.context),
            _("A folder…"): lambda: ask_to_import(self, self.context, folder=True),
            _("Your names…"): lambda: ask_about_names(self, self.context),
            _("Watch a folder…"): lambda: ask_to_watch(self, self.context),
        }
        return menu_button(_("Import"), items)

    def _sort_button(self) -> QPushButton:
        """The headings cannot be reached by the keyboard."""
        orders = {name_of(each): partial(self.table.sort_by, each) for each in COLUMNS if each.sort}
        return menu_button(_("Sort"), orders)

    def _list(self, found: HandListing) -> None:
        was, self.shown, self.searching = self.shown, found, False
        same_search = was is not None and was.search == found.search
        restyle(self.filters.cards, wrong=False)
        if not same_search:
            self.grading.offer(found.search)
        self.grading.show_coverage(found.coverage)
        self.hands.unseen = found.unseen
        if was and was.ids == found.ids:
            self.hands.read_again()
        else:
            self._list_anew(found.ids, same_search)
        narrowed = _narrowed(found.search)
        count = plural("{count} hand", "{count} hands", len(found.ids))
        if narrowed:
            count = plural("{count} hand found", "{count} hands found", len(found.ids))
        self.count.setText(count if found.any_stored else "")
        if found.ids:
            self.notice.give_way()
            if not same_search:
                announce(self, f"{self.count.text()}, {self.hands.order_in_words}.")
            focus = self.window().focusWidget() or self
            in_use = self.filters, self.grading, self.watched
            if not any(each.isAncestorOf(focus) for each in in_use):
                self.table.setFocus()
        elif found.any_stored:
            self.notice.say(_("No hand matches"), _(_NO_MATCH), self._clear)
        else:
            self.notice.say(_("No hands yet"), _(_NO_HANDS), *self.notice.first_steps)
        self.filters.setVisible(found.any_stored or narrowed)
        self.filters.refresh()
        self._offer()

    def _list_anew(self, ids: Sequence[int], same_search: bool) -> None:
        """When only the hands have changed, the person keeps their place."""
        runs, top = self.table.chosen_rows, self.table.verticalScrollBar().value()
        place = runs[0].start if runs and same_search else 0
        if place or (top and same_search):
            with suppress(ValueError):
                moved = ids.index(self.hands.ids[place]) - place
                place, top = place + moved, top + moved
        self.hands.list(ids)
        self.table.selectRow(min(place, len(ids) - 1))
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(top if same_search else 0)

    def _refuse(self, cause: str) -> None:
        self.shown, self.searching = None, False
        self.hands.list(())
        self.count.clear()
        try:
            self.filters.search.sql()
        except Refused:
            restyle(self.filters.cards, wrong=True)
            self.notice.say(_("Those are not cards"), cause, self._clear)
        else:
            self.notice.say_unreadable(cause)
        self._offer()

    def _show_progress(self, done: float) -> None:
        if not self.hands.ids or self.filters.search.action:
            self.notice.say_listing(done)

    def _offer(self) -> None:
        self.selection.offer()
        count, first = self.table.count_chosen, self.selection.row
        note = first.note if first else ""
        selected = plural("{count} selected", "{count} selected", count)
        self.status.setText(selected if count > 1 else note[:300])
        self._foot.setVisible(bool(self.hands.ids))
        why_not = "" if self.hands.ids else _("No hand is listed.")
        forbid(self.sort, why_not, _("Choose the same order again to turn it round"))
        forbid(self.export, why_not, _("Write hands to a file that other programs read"))
        forbid(self.review, why_not, _("A report on the listed hands, with your decisions graded"))

    def _clicked(self, index: QModelIndex) -> None:
        if COLUMNS[index.column()] is STAR:
            self.selection.toggle_bookmark(index.row())

    def _double_clicked(self, index: QModelIndex) -> None:
        if COLUMNS[index.column()] is not STAR:
            self._replay()

    def _replay(self) -> None:
        """Several selected hands are paged through. One leads on to the rest of the list."""
        if not (chosen := self.table.chosen):
            return
        if len(chosen) == 1:
            ids, place = self.hands.ids, self.table.chosen_rows[0].start
            back = partial(self._come_back_to, ids)
            replay = Replay(StoredHands(self.library, ids), place, left_at=back)
        else:
            replay = Replay(StoredHands(self.library, chosen))
        self.context.routes.replay.emit(replay)

    def _come_back_to(self, ids: Sequence[int], place: int) -> None:
        if ids is self.hands.ids:
            self.table.selectRow(place)

    def _review(self, hands: Search) -> None:
        self.context.routes.review.emit(Review(hands))

    def _export(self) -> None:
        chosen, listed = self.table.chosen, self.hands.ids
        scopes: list[tuple[str, Sequence[int] | None]] = [(_("Every stored hand"), None)]
        if self.shown and _narrowed(self.shown.search):
            found = plural("The {count} hand found", "The {count} hands found", len(listed))
            scopes.insert(0, (found, listed))
        if chosen:
            name = plural("The {count} hand selected", "The {count} hands selected", len(chosen))
            scopes.insert(0 if len(chosen) > 1 else len(scopes), (name, chosen))
        ask_to_export(self, self.context, scopes)


def _narrowed(search: Search) -> bool:
    return replace(search, in_big_blinds=False) != Search(
        sort=search.sort, descending=search.descending
    )
