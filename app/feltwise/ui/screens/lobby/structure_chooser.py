"""A tournament's choice of structure: a built-in schedule, or one of the person's own."""

from collections.abc import Callable
from dataclasses import replace

from feltwise.base.language import N_, _
from feltwise.game.options import Options
from feltwise.game.structure import SCHEDULES, Structure, built_in
from feltwise.records.structures import SavedStructures
from feltwise.rules.variants import SHORT_DECK
from feltwise.ui.panels.structures.editor import StructureEditor
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import Frame, row
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.numbers import minutes_text
from feltwise.words.structures import length_text, paid_text, shares_caution

_SCHEDULES = {"regular": N_("Regular"), "turbo": N_("Turbo"), "hyper": N_("Hyper")}


class StructureChooser(Frame):
    def __init__(self, saved: SavedStructures, on: Callable[[Options], None]) -> None:
        super().__init__("")
        self._saved, self._on, self._options = saved, on, Options()
        self.menu = ComboBox({0: ""}, 0, self._choose, name=_("Structure"))
        self.menu.let_shrink()
        self.menu.hug()
        tip = _("Set the stack, levels, minutes, antes and prizes, and save them by name.")
        self.edit = button(_("Edit…"), self._edit, name=_("Edit the structure"), tip=tip)
        self.setLayout(row(Wrap(self.menu, self.edit, grow=[self.menu])))

    def offer(self, options: Options) -> None:
        self._options, own = options, options.own_structure
        choices: dict[str | Structure, str] = {
            key: _named(_(_SCHEDULES[key]), built_in(key, options.seats)) for key in SCHEDULES
        }
        choices |= {each: _named(each.name, each) for each in (*self._saved.all, own) if each}
        self.menu.offer(choices, own or options.schedule)

    def _choose(self, choice: str | Structure | None) -> None:
        if isinstance(choice, str):
            self._on(replace(self._options, schedule=choice, own_structure=None))
        else:
            self._on(replace(self._options, own_structure=choice))

    def _edit(self) -> None:
        began = self._options.structure
        StructureEditor(self, began, self._foresee, self._saved, self._choose).open()

    def _foresee(self, structure: Structure) -> tuple[str, str, str]:
        options = replace(self._options, own_structure=structure)
        short_deck = _("In Short Deck the small blind is everyone's ante, and no other is posted.")
        cautions = (
            shares_caution(structure.shares, options.prizes, options.entrants),
            short_deck * (options.variant is SHORT_DECK),
        )
        paid = paid_text(options.entrants, options.entry, options.prizes)
        return length_text(options), paid, " ".join(filter(None, cautions))


def _named(name: str, structure: Structure) -> str:
    return _("{name}: up every {time}").format(name=name, time=minutes_text(structure.seconds))
