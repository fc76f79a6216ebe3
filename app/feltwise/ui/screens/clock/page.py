"""Setting the clock up. The page keeps the time, so it rings whichever screen is showing."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import PageId
from feltwise.control.timekeeper import Timekeeper
from feltwise.game.home.game import CENTS, HomeGame
from feltwise.game.home.proposal import propose
from feltwise.game.structure import Structure
from feltwise.records.home_game import SavedClock
from feltwise.records.structures import SavedStructures
from feltwise.rules.errors import Refused
from feltwise.ui.panels.structures.editor import StructureEditor
from feltwise.ui.screens.clock.form import Evening, EveningForm
from feltwise.ui.screens.clock.keys import ClockKeys
from feltwise.ui.screens.clock.plan import PlanCard
from feltwise.ui.screens.clock.screen import ClockScreen, Earlier
from feltwise.ui.table.sounds import play_sound
from feltwise.ui.widgets.announcing import AfterTyping, announce
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, label, show_text
from feltwise.ui.widgets.dialogs import warn
from feltwise.ui.widgets.forms import ComboBox, tick_box
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import card_area
from feltwise.words.home_game import estimate_text, money_text, reading_of
from feltwise.words.structures import paid_text, shares_caution

_ACROSS_A_ROOM = 100  # the volume


class ClockPage(Screen):
    keys = ClockKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saved = SavedClock(context.profile)
        # In place of the one that is proposed.
        self._own = self._structures.named(self._saved.fields.get("structure", ""))
        self.keeper = Timekeeper(self, self._saved)
        self.planned: HomeGame | None = None
        self._earlier: Earlier = []
        self._left_full_screen = False  # for a ruling
        self.structure = ComboBox({None: ""}, None, self._choose, name=_("Structure"))
        self.structure.let_shrink()
        self.edit = button(_("Edit…"), self._edit, name=_("Edit the structure"))
        chooser = frame("", row(self.structure, self.edit, grow=self.structure))
        self.form = EveningForm(chooser, self._saved.fields)
        self.plan, self.problem = PlanCard(), label(kind="error", wrap=True)
        heard = self._saved.fields.get("sound") != "off"
        self.sound = tick_box(_("Ring at each level"), heard, self._switch_sound)
        self.start = button(_("Set the clock"), self._ask_to_start, "primary")
        self.status = ElidedLabel(kind="strong")
        show = button(_("Show the clock"), self.show_clock, "primary")
        end = button(_("End…"), self._ask_to_end, "quiet", name=_("End the game"))
        self.banner = frame("card", row(self.status, end, show, margins=(14, 8), grow=self.status))
        evening = frame("card", column(self.form, margins=(14, 10)))
        cards = card_area(frame("", column(evening, self.plan, STRETCH)))
        foot = row(self.sound, STRETCH, self.start)
        parts = self.banner, cards, self.problem, foot
        self.setLayout(column(*parts, margins=(16, 10), grow=cards))
        self._voice = AfterTyping(self)
        self.form.changed.connect(self._replan)
        self.keeper.changed.connect(self._show_status)
        self.keeper.turned.connect(self._turned)
        self.keeper.warned.connect(lambda: self._ring("hurry"))
        self._show_status()

    def showEvent(self, event: QShowEvent) -> None:
        """A structure may have been saved or deleted under Play."""
        self._choose(self._own and self._structures.named(self._own.name))

    def show_clock(self) -> None:
        if self.keeper.game:
            screen = ClockScreen(self.keeper, self._earlier, self.context)
            screen.ruling_wanted.connect(self._ask_who_wins)
            self.context.routes.screen.emit(screen)
            if self._left_full_screen:
                self._left_full_screen = False
                screen.projector.toggle()

    @property
    def _structures(self) -> SavedStructures:
        return SavedStructures(self.context.profile)

    def _choose(self, own: Structure | None) -> None:
        self._own = own
        saved = {each: each.name for each in (*self._structures.all, own) if each}
        self.structure.offer({None: _("Proposed for this evening")} | saved, own)
        self._replan()

    def _replan(self) -> None:
        self.planned, why_not = None, ""
        try:
            evening = self.form.evening()
            players, seconds, _buy_in, rebuys, breaks, box = evening
            structure = self._own or propose(players, seconds, box, breaks, bool(rebuys))
            self.planned = _game_of(evening, structure)
            self.plan.show_plan(self.planned, box)
        except Refused as refusal:
            why_not = str(refusal)
        self.form.hours.setEnabled(not self._own)
        show_text(self.problem, why_not)
        self.plan.setVisible(not why_not)
        forbid(self.start, why_not)
        forbid(self.edit, why_not, _("Change the stack, levels, antes and prizes, and save them."))
        self._voice.say(why_not or self.plan.accessibleName())

    def _edit(self) -> None:
        if self.planned:
            began = self.planned.structure
            StructureEditor(self, began, self._foresee, self._structures, self._choose).open()

    def _foresee(self, structure: Structure) -> tuple[str, str, str]:
        game = _game_of(self.form.evening(), structure)
        if not game.prizes:
            return estimate_text(game), "", ""
        paid = paid_text(game.entrants, game.buy_in, game.prizes, partial(money_text, game))
        caution = shares_caution(structure.shares, game.prizes, game.entrants)
        return estimate_text(game), paid, caution

    def _ask_to_start(self) -> None:
        if (game := self.keeper.game) and game.left > 1 and (game.running or game.banked):
            text = _("The game that is on the clock will be lost.")
            warn(self, _("Begin a new game?"), text, _("New game"), self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._remember()
        self.keeper.keep(self.planned)
        self._earlier, self._left_full_screen = [], False
        self.show_clock()

    def _ask_to_end(self) -> None:
        text = _("The game that is on the clock will be lost.")
        warn(self, _("End this game?"), text, _("End the game"), lambda: self.keeper.keep(None))

    def _ask_who_wins(self, full_screen: bool) -> None:
        self._left_full_screen = full_screen
        self.context.routes.page.emit(PageId.WHO_WINS)

    def _show_status(self) -> None:
        if game := self.keeper.game:
            reading = reading_of(game, self.keeper.now())
            parts = reading.state, reading.stage, reading.time, reading.blinds
            self.status.setText(" · ".join(filter(None, parts)))
        self.banner.setVisible(game is not None)

    def _turned(self) -> None:
        self._ring("level")
        QApplication.alert(self.window())
        if game := self.keeper.game:
            announce(self.window(), reading_of(game, self.keeper.now()).news, urgent=True)

    def _switch_sound(self, _on: bool) -> None:
        """It rings, so that the volume can be set before the guests come."""
        self._remember()
        self._ring("level")

    def _ring(self, sound: str) -> None:
        if self.sound.isChecked():
            play_sound(sound, _ACROSS_A_ROOM)

    def _remember(self) -> None:
        sound = "on" if self.sound.isChecked() else "off"
        structure = self._own.name if self._own else ""
        self._saved.save_fields(self.form.fields | {"sound": sound, "structure": structure})


def _game_of(evening: Evening, structure: Structure) -> HomeGame:
    """A whole buy-in pays whole prizes."""
    in_cents = bool(evening.buy_in % 1)
    return HomeGame(
        structure=structure,
        entrants=evening.players,
        buy_in=int(evening.buy_in * (CENTS if in_cents else 1)),
        in_cents=in_cents,
        breaks=evening.breaks,
        rebuy_seconds=evening.rebuy_seconds,
    )
