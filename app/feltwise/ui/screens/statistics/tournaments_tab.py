"""The hero's finishes and return on investment, for one kind of tournament at a time."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.game.intervals import FEWEST_TOURNAMENTS
from feltwise.records.statistics.tournaments import Career, TournamentKind, careers
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.panels.empty_state import EmptyState
from feltwise.ui.screens.statistics.tiles import Tile, scrolling, tile_grid
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label, progress_bar
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import STRETCH, column, grid, row
from feltwise.words.numbers import NOTHING, numeral, ordinal, percent, signed_percent
from feltwise.words.statistics import Statistic, money

_PLACES = 10  # the last stands for all below it too
_NONE = N_(
    "Play a Sit & Go to the end, or import tournament hands that go as far as your last one."
)
_ROI = N_("ROI, the return on investment, is the profit as a share of the buy-ins, fees included.")
_TOO_FEW = N_("With under {count} tournaments it is nearly all luck.")
_MARGIN = N_("± is its 95% interval: while that takes in zero, it may all be luck.")


class TournamentsTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._folder = context.profile.folder
        self.careers: dict[TournamentKind, Career] = {}
        self._kind: TournamentKind | None = None
        self.kind = ComboBox({None: ""}, None, self._pick, name=_("Kind of tournament"))
        self.kind.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.played, self.profit = Tile(_("Tournaments")), Tile(_("Profit"))
        self.roi, self.cashes = Tile(_("ROI")), Tile(_("Won something"))
        self.note = label(kind="muted", wrap=True)
        self.places = [
            (label(kind="hand"), progress_bar(""), label(kind="muted", align=RIGHT))
            for _place in range(_PLACES)
        ]
        bars = grid(self.places, gap=10, shares=(0, 1))
        self.finishes = FigureCard(_("Finishes"))
        self.finishes.setLayout(column(label(_("Finishes"), "caption"), bars, gap=10, margins=12))
        body = scrolling(
            row(self.kind, STRETCH),
            tile_grid([self.played, self.profit, self.roi, self.cashes], 4),
            row(self.note, margins=(12, 0)),
            self.finishes,
        )
        self.notice = EmptyState(context, body)
        self.setLayout(column(self.notice.stack, margins=(0, 10)))
        unread = partial(self.notice.say, _("Your finishes cannot be read"))
        self._job = Job(self, done=self._show, failed=unread)

    def refresh(self) -> None:
        folder = self._folder
        self._job.start(lambda *_: careers(folder))

    def _show(self, found: dict[TournamentKind, Career]) -> None:
        self.careers = found
        if found:
            self.notice.give_way()
            self._choose(self._kind if self._kind and self._kind in found else next(iter(found)))
            self.kind.offer({kind: kind.label for kind in found}, self._kind)
        else:
            self.notice.say(_("No finishes yet"), _(_NONE), *self.notice.first_steps)

    def _pick(self, kind: TournamentKind) -> None:
        self._choose(kind)
        tiles = (self.played, self.profit, self.roi)
        announce(self, ". ".join(tile.accessibleName() for tile in tiles))

    def _choose(self, kind: TournamentKind) -> None:
        self._kind, career, source = kind, self.careers[kind], kind.source
        played, profit, places = len(career.entries), career.won - career.paid, career.places
        average = sum(places.elements()) / places.total() if places else None
        usual = _("Average place {place}").format(place=numeral(average, 1)) if average else ""
        self.played.tell(numeral(played), usual)
        paid, won = (money(amount, source, signed=False) for amount in (career.paid, career.won))
        self.profit.tell(
            money(profit, source), _("{won} won, {paid} paid").format(won=won, paid=paid), profit
        )
        roi = _roi(career)
        self.roi.tell(roi.text, spoken=roi.spoken)
        cashes = _("{count} of {played}").format(
            count=numeral(career.cashes), played=numeral(played)
        )
        self.cashes.tell(percent(career.cashes / played), cashes)
        if not (career.priced or career.prizes):  # their files name no money
            self.profit.tell(NOTHING)
            self.cashes.tell(NOTHING)
        too_few = _(_TOO_FEW).format(count=FEWEST_TOURNAMENTS)
        words = [_(_ROI), too_few if played < FEWEST_TOURNAMENTS else _(_MARGIN)]
        if unpriced := played - len(career.priced):
            left_out = _("Left out of the profit, with no buy-in given: {count}.")
            words.append(left_out.format(count=numeral(unpriced)))
        self.note.setText(" ".join(words))
        self._tell_finishes(places, kind.seats or _PLACES)

    def _tell_finishes(self, places: Counter[int], seats: int) -> None:
        counts = [places[place] for place in range(1, _PLACES)]
        counts.append(places.total() - sum(counts))
        for place, (parts, count) in enumerate(zip(self.places, counts, strict=True), start=1):
            name, bar, number = parts
            nth = ordinal(place)
            name.setText(_("{place} or lower").format(place=nth) if place == _PLACES else nth)
            bar.setAccessibleName(name.text())
            bar.setRange(0, max(*counts, 1))
            bar.setValue(count)
            number.setText(numeral(count))
            for part in parts:
                part.setVisible(place <= seats)
        told = (
            f"{name.text()}: {number.text()}" for name, bar, number in self.places if bar.value()
        )
        self.finishes.setAccessibleDescription(", ".join(told))


def _roi(career: Career) -> Statistic:
    if (roi := career.roi) is None:
        return Statistic(NOTHING)
    margin = None if career.roi_margin is None else percent(round(career.roi_margin, 2))
    return Statistic.within(signed_percent(roi), margin)
