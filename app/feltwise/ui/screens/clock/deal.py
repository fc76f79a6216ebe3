"""Sharing the prizes that are left by the stacks, for players who would stop here."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.game.home.game import CENTS, HomeGame
from feltwise.odds.icm import deal
from feltwise.rules.chips import LONGEST
from feltwise.rules.errors import Refused
from feltwise.teach.explanations.ruling import player_name
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import column, frame, grid
from feltwise.words.home_game import money_text
from feltwise.words.narration import labelled
from feltwise.words.numbers import NOTHING, numeral
from feltwise.words.speech import sentences
from feltwise.words.typed import typed_chips

MOST_DEALING = 10


def why_no_deal(game: HomeGame) -> str:
    if not game.prizes:
        return _("With no buy-in there are no prizes to share.")
    if not 2 <= game.left <= MOST_DEALING:
        return _("A deal is for 2 to {most} players.").format(most=MOST_DEALING)
    return ""


class DealDialog(Dialog):
    def __init__(self, parent: QWidget, game: HomeGame) -> None:
        self._game = game
        self._names = [player_name(number) for number in range(1, game.left + 1)]
        self.stacks = [
            line_edit(name=_("{name}'s stack").format(name=name), hint=_("Stack"), most=LONGEST)
            for name in self._names
        ]
        self.shares = [label(NOTHING, "equity", align=RIGHT) for _name in self._names]
        names = (label(name, "muted") for name in self._names)
        lines = grid(zip(names, self.stacks, self.shares, strict=True), gap=6, shares=(0, 1))
        how = _(
            "Count each stack. The {amount} still to be won is shared by ICM: each player gets "
            "what their chances of each place are worth."
        ).format(amount=money_text(game, sum(game.prizes[: game.left])))
        self.note = label(kind="notice", wrap=True)
        body = frame("dialog", column(label(how, "muted", wrap=True), lines, self.note, gap=12))
        super().__init__(parent, _("Make a deal"), body, _("Close"))
        self._voice = AfterTyping(self)
        for field in self.stacks:
            field.textEdited.connect(self._work_out)
        self.stacks[0].setFocus()
        self._work_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a stack goes on to the next, and must not throw them all away."""
        if KeyPress.of(event).key != "Enter":
            super().keyPressEvent(event)
        elif self.focusWidget() in self.stacks[:-1]:
            self.focusNextChild()

    def _work_out(self) -> None:
        game, stacks, faults = self._game, [], []
        for name, field in zip(self._names, self.stacks, strict=True):
            try:
                stacks += [typed_chips(field.text())] if field.text().strip() else []
                restyle(field, wrong=False)
            except Refused as refusal:
                faults.append(labelled(name, str(refusal)))
                restyle(field, wrong=True)
        note, shares = _("There are {chips} chips in play."), [NOTHING] * game.left
        if len(stacks) == game.left and any(stacks):
            unit = 1 if game.in_cents else CENTS
            cents = deal(stacks, [unit * prize for prize in game.prizes[: game.left]])
            shares = [numeral(each / CENTS, 2) for each in cents]
            if sum(stacks) != game.chips:
                note = _("These add up to {total}, but {chips} chips should be in play.")
        note = note.format(total=numeral(sum(stacks)), chips=numeral(game.chips))
        self.note.setText(faults[0] if faults else note)
        for figure, share in zip(self.shares, shares, strict=True):
            figure.setText(share)
        told = map(labelled, self._names, shares) if NOTHING not in shares else ()
        self._voice.say(sentences([*told, self.note.text()]))
