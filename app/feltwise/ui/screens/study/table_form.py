"""Setting the table: the game, the seats, the stacks, and what is played for."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.odds.checks import MAX_PLAYERS
from feltwise.odds.icm import icm
from feltwise.rules.errors import Refused
from feltwise.rules.prizes import Prizes
from feltwise.rules.variants import PLAYED, SHORT_DECK, Variant
from feltwise.teach.study import typed, wording
from feltwise.teach.study.study import BLIND, Study
from feltwise.ui.screens.study.forms import StudyForm, Then
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.forms import ComboBox, form, line_edit, tick_box
from feltwise.ui.widgets.layouts import frame, grid, row
from feltwise.ui.widgets.wrong_field import read_field
from feltwise.words.numbers import numeral, plain_figure

_ACROSS = 5
_USUAL_PRIZES = "50 / 30 / 20"


class TableForm(StudyForm):
    def __init__(self, parent: QWidget, study: Study, then: Then) -> None:
        self._study = study
        table = Study.at_a_table(study.setup.variant) if study.begins else study
        setup = table.setup
        stacks = [typed.blinds_text(each, setup.min_bet) for each in setup.stacks]
        games = {each: each.name for each in PLAYED.values()}
        seats = {count: numeral(count) for count in range(2, max(MAX_PLAYERS, len(stacks)) + 1)}
        self.game = ComboBox(games, setup.variant, self._change_game)
        self.seats = ComboBox(seats, len(stacks), lambda _count: self._name_seats())
        self.every_stack = line_edit(
            stacks[0] * (len(set(stacks)) == 1), name="", hint=_("They differ")
        )
        self.stacks = [
            line_edit(
                "".join(stacks[seat : seat + 1]) or stacks[-1], name="", kind="stack", most=12
            )
            for seat in range(max(seats))
        ]
        self._names = [label(kind="caption") for _field in self.stacks]
        ante = typed.blinds_text(max(setup.antes, default=0), setup.min_bet)
        self.ante = line_edit(ante, name=_("Ante"), kind="stack", most=12)
        one_pays = sum(map(bool, setup.antes)) == 1
        self.one_pays = tick_box(_("Only the big blind pays it"), one_pays, lambda _on: None)
        prizes = " / ".join(map(str, study.prizes)) or _USUAL_PRIZES
        self.prizes = line_edit(prizes, name="", hint=_("From first place down"))
        elsewhere = Prizes.of(study.prizes).elsewhere  # with a point, as a comma may part a list
        others = (plain_figure(round(each / setup.min_bet, 2)) for each in elsewhere)
        hint = _("Their stacks in big blinds, such as 40 x 25")
        self.elsewhere = line_edit(" ".join(others), name="", hint=hint)
        payoffs = {False: _("Chips"), True: _("Prizes, by ICM")}
        self.payoff = ComboBox(payoffs, bool(study.prizes), self._play_for_prizes)
        self._play_for_prizes(bool(study.prizes))
        lines = [
            each[first : first + _ACROSS]
            for first in range(0, len(self.stacks), _ACROSS)
            for each in (self._names, self.stacks)
        ]
        fields = form(
            (_("Game"), self.game),
            (_("Seats"), self.seats),
            (_("Depth in big blinds"), self.every_stack),
            (_("Each stack"), frame("", grid(lines, gap=3, shares=[1] * _ACROSS))),
            (_("Ante"), frame("", row(self.ante, self.one_pays, grow=self.one_pays))),
            (_("Played for"), self.payoff),
            (_("Prizes"), self.prizes),
            (_("At other tables"), self.elsewhere),
        )
        note = label(_("A new table begins a new line, with no locks."), "muted", wrap=True)
        super().__init__(
            parent, _("The table"), _("Set the table"), then, fields, note, kind="form"
        )
        self.every_stack.textEdited.connect(self._set_depth)
        self._name_seats()
        self._at_first = self._chosen()

    def study(self) -> Study:
        if self._chosen() == self._at_first and not self._study.begins:
            return self._study
        chips = partial(typed.chips_of, blind=BLIND)
        ante = read_field(self.ante, chips)
        stacks = [
            read_field(each, partial(chips, least=2)) for each in self.stacks[: self.seats.value]
        ]
        if ante + BLIND >= min(stacks):
            raise Refused(_("Every stack must be more than the ante and a blind."))
        prizes = self._prizes(stacks) if self.payoff.value else ()
        table = Study.at_a_table(self.game.value, stacks, ante, self.one_pays.isChecked(), prizes)
        if table.setup.variant.limit != self._study.setup.variant.limit:
            return table
        return replace(table, sizes=self._study.sizes, sizes_ahead=self._study.sizes_ahead)

    def _prizes(self, stacks: list[int]) -> Prizes:
        elsewhere = read_field(self.elsewhere, partial(typed.stacks_of, blind=BLIND))
        left = len(stacks) + len(elsewhere)
        prizes = read_field(self.prizes, partial(typed.prizes_of, seats=left))
        icm([*stacks, *elsewhere], prizes)  # refuses a field that is too large
        return Prizes(prizes, elsewhere)

    def _play_for_prizes(self, on: bool) -> None:
        self.prizes.setEnabled(on)
        self.elsewhere.setEnabled(on)

    def _chosen(self) -> list[object]:
        texts = (each.text() for each in (*self.stacks, self.ante, self.prizes, self.elsewhere))
        menus = (each.value for each in (self.game, self.seats, self.payoff))
        return [*texts, *menus, self.one_pays.isChecked()]

    def _change_game(self, game: Variant) -> None:
        self.ante.setText("1" if game is SHORT_DECK else "0")
        self.one_pays.setChecked(False)
        self._name_seats()

    def _set_depth(self, depth: str) -> None:
        for field in self.stacks:
            field.setText(depth)

    def _name_seats(self) -> None:
        names = wording.seat_names(
            Study.at_a_table(self.game.value, [10 * BLIND] * self.seats.value)
        )
        for seat, (caption, field) in enumerate(zip(self._names, self.stacks, strict=True)):
            for part in (caption, field):
                part.setVisible(seat < len(names))
            caption.setText(name := "".join(names[seat : seat + 1]))
            field.setAccessibleName(_("{name}'s stack").format(name=name))
