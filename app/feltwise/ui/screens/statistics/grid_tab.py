"""One player's starting hands, on the grid."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.base.language import N_, _
from feltwise.control.jobs import Job
from feltwise.odds.grid import HandClass
from feltwise.records.database.sources import variant_of
from feltwise.records.statistics.starting_hands import CellCounts, StartingHands, starting_hands
from feltwise.rules.variants import HOLDEM
from feltwise.ui.art.canvas import rounded, write
from feltwise.ui.art.moves import draw_shares
from feltwise.ui.screens.statistics.asking import Asker, FilteredTab, HandsReport
from feltwise.ui.screens.statistics.tiles import scrolling
from feltwise.ui.theme import REGULAR, SEMIBOLD, colour, font
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.hand_grid import HandGrid
from feltwise.ui.widgets.layouts import column, frame, row
from feltwise.words import starting_hands as wording
from feltwise.words.habits import ARROWS
from feltwise.words.numbers import numeral, signed

_GAP = 0.75
_DEEPEST = 0.35  # of a bright tint, over which text is still clear


class View(Enum):
    PLAYED = (
        N_("How often played"),
        N_("A cell fills as often as it was played: amber for raised, and blue for called."),
    )
    SOUND = (
        N_("How often sound play would"),
        N_("A cell fills as often as sound play would play it, from the same seats."),
    )
    WON = N_("Big blinds won"), N_("Over few hands this is nearly all luck.")
    DEALT = N_("Times dealt"), ""


class GridTab(FilteredTab):
    def __init__(self, asker: Asker) -> None:
        super().__init__(asker)
        self.hands = StartingHands(HOLDEM, {}, 0)
        self._largest = 1.0  # of the wins and losses
        self.grid = HandGrid(self._paint, self._about)
        self.grid.setAccessibleName(_("Starting hands"))
        self.grid.stepped.connect(lambda each: announce(self, self._about(each), urgent=True))
        views = {view: _(view.value[0]) for view in View}
        self.view = ComboBox(views, View.PLAYED, lambda _view: self._redraw(), name=_("Show"))
        self.key = label(kind="muted", wrap=True)
        self.findings = FigureCard("")
        self.title, self.gist = label(kind="heading", wrap=True), label(wrap=True)
        self.findings.setLayout(column(self.title, self.gist, gap=6, margins=(12, 9)))
        side = scrolling(self.view, row(self.key, margins=(4, 0)), self.findings)
        body = row(self.grid, side, gap=12)
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        self.lay_out(frame("", body))
        self._job = Job(self, done=self._show, failed=self.gist.setText)

    def tell(self, found: HandsReport) -> str:
        """Of the game with most hands, as one grid cannot hold two games' cards."""
        folder, chosen = self.asker.folder, found.chosen
        most = max(chosen.games, key=lambda game: chosen.total(game).hands, default=HOLDEM.key)
        variant, games = variant_of(most), chosen.games
        self._job.start(lambda *_: starting_hands(folder, found.question, variant, games))
        return ""

    def _show(self, hands: StartingHands) -> None:
        self.hands = hands
        self._largest = max((abs(each.big_blinds) for each in hands.holdings.values()), default=0)
        self.title.setText(hands.variant.name)
        self.gist.setText("\n\n".join(findings := wording.findings(hands)))
        self.findings.setAccessibleName(f"{hands.variant.name}. {' '.join(findings)}")
        self._redraw()

    def _redraw(self) -> None:
        key = self.view.value.value[1]
        hint = _("For a hand's figures, point at it or use the arrow keys.")
        self.key.setText(f"{_(key)} {hint}" if key else hint)
        self.grid.redraw(self.hands.variant)

    def _about(self, each: HandClass) -> str:
        return wording.about(each, self.hands)

    def _paint(self, painter: QPainter, cell: QRectF, each: HandClass) -> None:
        box = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        holding = self.hands.holdings.get(each)
        rounded(painter, box, 3, colour("raised" if holding else "panel"))
        figure = self._fill(painter, box, each, holding) if holding else ""
        if not figure:
            write(painter, box, str(each), font(box.width() * 0.34, REGULAR), colour("muted"))
            return
        half = box.height() * 0.44
        name, value = box.adjusted(0, 0, 0, -half), box.adjusted(0, half, 0, 0)
        write(painter, name, str(each), font(box.width() * 0.34, SEMIBOLD), colour("text"))
        letters = font(box.width() * min(0.32, 1.35 / len(figure)), REGULAR)
        write(painter, value, figure, letters, colour("text"))

    def _fill(self, painter: QPainter, box: QRectF, each: HandClass, holding: CellCounts) -> str:
        """Returns the cell's figure."""

        def lowest(share: float) -> QRectF:
            return box.adjusted(0, box.height() * (1 - share), 0, 0)

        view, compared = self.view.value, self.hands.compared(each)
        if view is View.WON:
            depth = _DEEPEST * (abs(holding.big_blinds) / (self._largest or 1)) ** 0.3
            tint = colour("good" if holding.big_blinds > 0 else "bad", depth)
            rounded(painter, box, 3, tint)
            return signed(holding.big_blinds)
        if view is View.SOUND and compared:
            rounded(painter, lowest(compared.sound), 3, colour("gold", _DEEPEST))
            return numeral(100 * compared.sound)
        if view is View.PLAYED and holding.choices:
            draw_shares(painter, lowest(holding.entries / holding.choices), ["call"], [1])
            draw_shares(painter, lowest(holding.raises / holding.choices), ["raise"], [1])
            arrow = ARROWS.get(compared.standing, "") if compared else ""
            if arrow:
                rounded(painter, box.adjusted(1, 1, -1, -1), 3, None, "gold", 2)
            return arrow + numeral(100 * holding.entries / holding.choices)
        return numeral(holding.hands) if view is View.DEALT else ""
