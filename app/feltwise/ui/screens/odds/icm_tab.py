"""The ICM calculator: what each tournament stack is worth in prize money."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import N_, _
from feltwise.control.routes import Routes
from feltwise.odds.checks import MAX_PLAYERS
from feltwise.odds.icm import icm
from feltwise.odds.prize_text import parse_payouts, parse_stacks
from feltwise.rules.errors import Refused
from feltwise.rules.prizes import usual_shares
from feltwise.teach.explanations.ruling import player_name
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.screens.odds.share_bar import ShareBar
from feltwise.ui.theme import colour
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import button, label, restyle, show_text
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import STRETCH, column, frame, grid, row
from feltwise.words.narration import labelled
from feltwise.words.numbers import numeral, percent
from feltwise.words.typed import plain_list, typed_amount

_EXAMPLE = (6_000, 4_000, 2_500, 1_000)
_PRIZES = ("50 / 30 / 20", "65 / 35", "100")
_WHAT = N_(
    "In a tournament, twice the chips are worth less than twice the money. The Independent Chip "
    "Model gives each player first place in proportion to their stack, then second place among "
    "the rest, and so on."
)


class StackRow:
    def __init__(self, name: str, stack: QLineEdit) -> None:
        self.name, self.stack = name, stack
        self.chips_bar, self.prizes_bar = ShareBar(colour("link")), ShareBar(colour("gold"))
        self.of_chips, self.of_prizes = label(kind="percent"), label(kind="percent")
        self.value = label(kind="heading", align=RIGHT)
        shares = self.chips_bar, self.of_chips, self.prizes_bar, self.of_prizes
        self.cells = label(self.name, "muted"), self.stack, *shares, self.value

    def show(self, of_chips: float, of_prizes: float, value: float | None) -> None:
        for bar, figure, share in (
            (self.chips_bar, self.of_chips, of_chips),
            (self.prizes_bar, self.of_prizes, of_prizes),
        ):
            bar.fill(share)
            figure.setText("" if value is None else percent(share, 1))
        self.value.setText(worth := "" if value is None else numeral(value, 2))
        self.stack.setAccessibleDescription(worth and _("Worth {amount}").format(amount=worth))


def _player(place: int) -> StackRow:
    name, example = player_name(place + 1), "".join(map(numeral, _EXAMPLE[place : place + 1]))
    return StackRow(
        name, line_edit(example, hint=_("No player"), name=_("{name}'s stack").format(name=name))
    )


def _rest_of_the_field() -> StackRow:
    tip = _("Any other stacks, such as 12,000 8,500; or 170 x 1,500. They are valued together.")
    stacks = line_edit(hint=_("More stacks"), name=_("The other stacks"), tip=tip)
    return StackRow(_("The rest"), stacks)


class IcmTab(QWidget):
    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self.prizes = line_edit(_PRIZES[0], hint=_("From first place down"), name=_("Prizes"))
        self.rows = [*map(_player, range(MAX_PLAYERS)), rest := _rest_of_the_field()]
        self.rest, self._entrants = rest, 0
        self.problem = label(kind="error", wrap=True)
        self._voice = AfterTyping(self)
        names = _("Stack"), _("Share of the chips"), _("Share of the prizes")
        stack, chips, prizes = (label(name, "caption", wrap=True) for name in names)
        head = None, stack, chips, None, prizes, None, label(_("Worth"), "caption", align=RIGHT)
        lines = [head, *(each.cells for each in self.rows)]
        table = grid(lines, gap=6, margins=(14, 10), shares=(0, 1, 1, 0, 1))
        for each in self.rows:
            each.stack.textChanged.connect(self._work_out)
        usual = [button(text, partial(self.prizes.setText, text)) for text in _PRIZES]
        tip = _("The prizes that Feltwise pays to a field of this many, in per cent.")
        usual.append(button(_("15% paid"), self._pay_as_usual, tip=tip))
        top = row(label(_("Prizes"), "caption"), self.prizes, *usual, grow=self.prizes)
        lesson = button(_("Lesson: the bubble  ›"), partial(routes.lesson.emit, "bubble"), "link")
        words = (self.problem, label(_(_WHAT), "muted", wrap=True), row(lesson, STRETCH))
        self.setLayout(column(top, frame("card", table), *words, STRETCH, gap=10, margins=(0, 10)))
        self.prizes.textChanged.connect(self._work_out)
        self._work_out()

    def _pay_as_usual(self) -> None:
        shares = usual_shares(self._entrants)
        self.prizes.setText(
            " / ".join(numeral(100 * share / sum(shares), 2, trim=True) for share in shares)
        )

    def _work_out(self) -> None:
        playing = [each for each in self.rows if each.stack.text().strip()]
        at_fault: QLineEdit | None = None
        values: tuple[float, ...] = ()
        stacks: list[float] = []
        spans, why = [], ""
        try:
            for each in playing:
                at_fault, text, first = each.stack, each.stack.text(), len(stacks)
                stacks += (
                    parse_stacks(plain_list(text))
                    if each is self.rest
                    else [float(typed_amount(text))]
                )
                spans.append(slice(first, len(stacks)))
            self._entrants = len(stacks)
            at_fault = self.prizes
            prizes = parse_payouts(plain_list(self.prizes.text()))
            at_fault = self.prizes if any(stacks) else None
            values = icm(stacks, prizes) if stacks else ()
        except Refused as refusal:
            why = labelled(at_fault.accessibleName(), str(refusal)) if at_fault else str(refusal)
        show_text(self.problem, why)
        for field in (self.prizes, *(each.stack for each in self.rows)):
            restyle(field, wrong=bool(why) and field is at_fault)
        for each in self.rows:
            each.show(0, 0, None)
        for each, span in zip(playing, spans if values else (), strict=False):
            stack, value = sum(stacks[span]), sum(values[span])
            each.show(stack / sum(stacks), value / sum(values), value)
        worth = (
            _("{name} is worth {amount}.").format(name=each.name, amount=each.value.text())
            for each in playing
        )
        self._voice.say(why or " ".join(worth))
