"""The answer: who wins, every hand with its best five and what it takes, and then the reasons."""

from feltwise.base.language import _
from feltwise.control.routes import Routes
from feltwise.odds.checks import MAX_PLAYERS
from feltwise.rules.best_hand import BestHand
from feltwise.teach.explanations.ruling import Ruling
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.panels.explanations.cards import ExplanationCards
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.theme import length
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import ElidedLabel, label, restyle, show_text
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.narration import labelled
from feltwise.words.speech import sentences


class ShownHand(Frame):
    def __init__(self) -> None:
        super().__init__("pick-row")
        self.player, self.takes = ElidedLabel(kind="strong"), label(kind="gold", align=RIGHT)
        self.five, self.hand = CardRow(width=length("five_card")), label(wrap=True)
        top = row(self.player, self.takes, grow=self.player)
        self.setLayout(
            column(top, row(self.five, self.hand, grow=self.hand), gap=0, margins=(9, 5))
        )

    def show_hand(self, player: str, best: BestHand, takes: str, wins: bool) -> None:
        self.player.setText(player)
        text = _("Takes {amount}") if wins else _("Gets {amount} back")
        self.takes.setText(text.format(amount=takes) if takes else _("Wins") * wins)
        self.five.show_cards(best.cards)
        self.hand.setText(best.name)
        restyle(self, active=wins)


class RulingPanel(ExplanationColumn):
    def __init__(self, routes: Routes) -> None:
        self.headline, self.note = label(kind="figure", wrap=True), label(kind="muted", wrap=True)
        self._every_row = [ShownHand() for _place in range(MAX_PLAYERS)]
        self.reasons = ExplanationCards(routes)
        parts = self.headline, self.note, *self._every_row, self.reasons, STRETCH
        super().__init__(frame("", column(*parts, gap=6)), _("Who wins, and why"))
        self._voice = AfterTyping(self)
        self.rows: list[ShownHand] = []

    def wait(self, headline: str, note: str, kind: str) -> None:
        self._show(headline, note, kind, hands=0)
        restyle(self.headline, kind="heading")
        self.reasons.tell([])
        self.setAccessibleDescription(sentences([headline, note]))
        self._voice.say(note if kind == "error" else "")

    def give(self, ruling: Ruling, note: str) -> None:
        bests, said = ruling.bests, [ruling.headline, note]
        self._show(ruling.headline, note, "notice", len(bests))
        restyle(self.headline, kind="figure")
        best_first = sorted(bests, key=lambda seat: bests[seat].strength, reverse=True)
        for line, seat in zip(self.rows, best_first, strict=True):
            name = ruling.voice.name(seat)
            line.show_hand(name, bests[seat], ruling.takes(seat), seat in ruling.winners)
            said += [labelled(name, bests[seat].name), line.takes.text()]
        self.reasons.tell(ruling.explanations, ruling.voice.names)
        self.setAccessibleDescription(told := sentences(filter(None, said)))
        self._voice.say(told)

    def _show(self, headline: str, note: str, kind: str, hands: int) -> None:
        self.headline.setText(headline)
        show_text(self.note, note)
        restyle(self.note, kind=kind)
        self.rows = self._every_row[:hands]
        for line in self._every_row:
            line.setVisible(line in self.rows)
