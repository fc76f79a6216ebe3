"""Writing a tournament's structure, and saving it by name."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import _
from feltwise.game.structure import LONGEST_NAME, Structure, with_usual_antes
from feltwise.records.structures import SavedStructures
from feltwise.rules.chips import LONGEST
from feltwise.rules.errors import Refused
from feltwise.ui.panels.structures.level_rows import LevelRows
from feltwise.ui.widgets.announcing import AfterTyping, announce
from feltwise.ui.widgets.controls import button, label, show_text
from feltwise.ui.widgets.dialogs import Dialog, ask
from feltwise.ui.widgets.forms import ComboBox, form, line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.wrong_field import WrongField, marking, read_field
from feltwise.words import structures as words
from feltwise.words.numbers import minutes_text
from feltwise.words.stakes import stakes_text


class StructureEditor(Dialog):
    """`foresee` tells of a structure's length, its prizes, and anything to beware of. `then` gets
    the one saved, or None on deleting."""

    def __init__(
        self,
        parent: QWidget,
        began: Structure,
        foresee: Callable[[Structure], tuple[str, str, str]],
        saved: SavedStructures,
        then: Callable[[Structure | None], None],
    ) -> None:
        self._foresee, self._saved, self._then = foresee, saved, then
        self._began = began
        self.name = line_edit(began.name or _free_name(saved), name="", most=LONGEST_NAME)
        self.stack = line_edit(str(began.stack), name="", most=LONGEST)
        self.minutes = line_edit(minutes_text(began.seconds), name="", most=LONGEST)
        payers = {None: _("None"), False: _("From every player"), True: _("From the big blind")}
        self.antes = ComboBox(payers, began.big_blind_ante, self._choose_antes)
        self._big_blind_ante = began.big_blind_ante
        shares, usual = words.shares_text(began.shares), _("The usual for the field")
        self.prizes = line_edit(shares, name="", hint=usual, tip=_("Such as 50 / 30 / 20"))
        fields = form(
            (_("Name"), self.name),
            (_("Stack"), self.stack),
            (_("Minutes a level"), self.minutes),
            (_("Antes"), self.antes),
            (_("Prizes, in %"), self.prizes),
        )
        self.length, self.paid = label(kind="strong", wrap=True), label(kind="muted", wrap=True)
        self.caution, self.problem = label(kind="notice", wrap=True), label(kind="error", wrap=True)
        self.beyond = label(kind="muted", wrap=True)
        delete = button(_("Delete this structure…"), self._ask_to_delete, "link")
        told = (self.problem, self.length, self.paid, self.caution)
        left = frame(
            "structure-fields", column(fields, *told, STRETCH, row(delete, STRETCH), gap=10)
        )
        self.levels = LevelRows(began.levels, self._refresh)
        right = column(self.levels, self.beyond, grow=self.levels)
        body = frame("structure", row(left, right, gap=20, grow=right))
        super().__init__(parent, _("Tournament structure"), body, _("Save"), self._save)
        delete.setVisible(bool(began.name))
        self._voice = AfterTyping(self)
        for field in (self.name, self.stack, self.minutes, self.prizes):
            field.textEdited.connect(self._refresh)
        self.name.selectAll()
        self._refresh()

    def accept(self) -> None:
        try:
            self._structure()
        except WrongField as fault:
            fault.field.setFocus()
            self.levels.ensureWidgetVisible(fault.field)
            announce(self, str(fault), urgent=True)
        else:
            super().accept()

    def _structure(self) -> Structure:
        """Raises `WrongField`."""
        name, stack = read_field(self.name, _name_of), read_field(self.stack, words.stack_of)
        seconds, shares = (
            read_field(self.minutes, words.seconds_of),
            read_field(self.prizes, words.shares_of),
        )
        levels = self.levels.levels()
        try:
            return Structure(
                name=name,
                stack=stack,
                levels=levels,
                seconds=seconds,
                big_blind_ante=self._big_blind_ante,
                shares=shares,
            )
        except Refused as refusal:
            raise WrongField(self.stack, str(refusal)) from None

    def _refresh(self) -> None:
        structure, why = None, ""
        try:
            with marking(self.findChildren(QLineEdit)):
                structure = self._structure()
        except WrongField as fault:
            why = str(fault)
        self.levels.annotate(structure)
        texts = self._describe(structure) if structure else ("", "", "")
        labels = self.problem, self.length, self.paid, self.caution
        for each, text in zip(labels, (why, *texts), strict=True):
            show_text(each, text)
        self._voice.say(" ".join(filter(None, (why, *texts))))

    def _describe(self, structure: Structure) -> tuple[str, str, str]:
        anted = any(level.ante for level in structure.levels)
        self.antes.show_value(structure.big_blind_ante if anted else None)
        beyond = _("After the last level the blinds go on rising, from {blinds}.")
        following = structure.stakes(len(structure.levels) + 1).main
        self.beyond.setText(beyond.format(blinds=stakes_text(following)))
        other = self._saved.named(structure.name)
        replaces = other and other.name.casefold() != self._began.name.casefold()
        self.yes.setText(_("Replace") if replaces else _("Save"))
        length, paid, caution = self._foresee(structure)
        taken = _("You have another structure of this name.") * bool(replaces)
        return length, paid, " ".join(filter(None, (taken, caution)))

    def _choose_antes(self, big_blind_ante: bool | None) -> None:
        self._big_blind_ante = bool(big_blind_ante)
        with suppress(WrongField):  # which is on show already
            levels = tuple(level._replace(ante=0) for level in self.levels.levels())
            self.levels.show_levels(
                levels if big_blind_ante is None else with_usual_antes(levels, big_blind_ante)
            )
        self._refresh()

    def _save(self) -> None:
        self._saved.save(structure := self._structure())
        self._then(structure)

    def _ask_to_delete(self) -> None:
        text = _("{name} will be gone from your list. A game in progress keeps it.")
        text = text.format(name=self._began.name)
        ask(self, _("Delete this structure?"), text, _("Delete"), self._delete)

    def _delete(self) -> None:
        self._saved.delete(self._began.name)
        self._then(None)
        self.reject()


def _name_of(text: str) -> str:
    if not (name := " ".join(text.split())):
        raise Refused(_("A structure is saved by name, so give it one."))
    return name


def _free_name(saved: SavedStructures) -> str:
    names = (_("My structure {number}").format(number=number) for number in count(1))
    return next(name for name in names if not saved.named(name))
