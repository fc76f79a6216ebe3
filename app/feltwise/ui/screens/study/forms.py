"""Dialogs that end in a changed study, and the two smallest of them."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QLineEdit, QWidget

from feltwise.base.language import _, current, pgettext
from feltwise.rules.cards import Card, Cards
from feltwise.rules.errors import Refused
from feltwise.teach.study import wording
from feltwise.teach.study.line import cards_due
from feltwise.teach.study.study import Study
from feltwise.teach.study.typed import wager_of_size
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_picker import CardPicker, toggled
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import STRETCH, Item, column, frame, row
from feltwise.ui.widgets.wrong_field import WrongField, marking, read_field
from feltwise.words.cards import cards_in_words
from feltwise.words.hand_parts import the_street
from feltwise.words.numbers import numeral, percent, plural

Then = Callable[[Study], object]


class StudyForm(Dialog):
    """It stays open, and says why, for as long as `study` is refused."""

    def __init__(
        self, parent: QWidget, title: str, yes: str, then: Then, *parts: Item, kind: str = "dialog"
    ) -> None:
        self.problem = label(kind="error", wrap=True)
        self._made: list[Study] = []
        body = frame(kind, column(*parts, self.problem))
        super().__init__(parent, title, body, yes, partial(_hand_over, self._made, then))
        self.problem.hide()

    def study(self) -> Study:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            with marking(self.findChildren(QLineEdit)):
                self._made[:] = [self.study()]
        except Refused as refusal:
            if isinstance(refusal, WrongField):
                refusal.field.setFocus()
            self.problem.setText(str(refusal))
            self.problem.show()
            announce(self, str(refusal), urgent=True)
        else:
            super().accept()


def _hand_over(made: list[Study], then: Then) -> None:
    then(*made)


class SizeForm(StudyForm):
    def __init__(self, parent: QWidget, study: Study, then: Then) -> None:
        self._study, betting = study, study.hand.betting
        title = _("Raise to") if betting.bet else _("Bet")
        self.amount = line_edit(name=title, most=40)
        how = _("Big blinds in all, such as 7.5; a share of the pot, such as 60%; 3x; or all-in.")
        how = current().notation.examples(how)
        times = [f"{numeral(each, 1, trim=True)}x" for each in (2, 2.5, 3, 4)]
        quick = times if betting.bet else map(percent, (0.25, 0.5, 1, 1.5))
        most = percent(1) if study.setup.variant.pot_limit else "all-in"
        presets = [
            button(each, partial(self._take, each)) for each in dict.fromkeys((*quick, most))
        ]
        parts = self.amount, label(how, "muted", wrap=True), row(*presets, gap=4)
        super().__init__(parent, title, _("Go on"), then, *parts)
        self.amount.setFocus()

    def study(self) -> Study:
        return self._study.then(
            read_field(self.amount, partial(wager_of_size, hand=self._study.hand))
        )

    def _take(self, size: str) -> None:
        self.amount.setText(size)
        self.accept()


class CardsForm(StudyForm):
    """It closes with the last card."""

    def __init__(self, parent: QWidget, study: Study, place: int, luck: Random, then: Then) -> None:
        self._study, self._place, self._luck = study, place, luck
        self._wanted = cards_due(study.hands[place])
        self._cards: Cards = ()
        self.picker, self._chosen = CardPicker(), CardRow(width=24)
        street = the_street(wording.next_street(study.hands[place]))
        how = label(_("Click, or type a rank and a suit."), "muted")
        foot = row(button(_("At random"), self._at_random), how, STRETCH, self._chosen)
        title = _("Pick {street}").format(street=street)
        super().__init__(
            parent, title, pgettext("cards", "Deal"), then, self.picker, foot, kind="cards-form"
        )
        self.picker.picked.connect(self._pick)
        self._offer()
        self.picker.setFocus()

    def study(self) -> Study:
        if len(self._cards) < self._wanted:
            raise Refused(plural("Pick {count} card.", "Pick {count} cards.", self._wanted))
        return self._study.with_cards(self._place, tuple(sorted(self._cards, reverse=True)))

    def _at_random(self) -> None:
        cards = self._study.dealt_at_random(self._place, self._luck).line[self._place]
        assert isinstance(cards, tuple)
        self._cards = cards
        self.accept()

    def _pick(self, card: Card) -> None:
        if card in self._study.setup.variant.deck and card not in self._study.taken(self._place):
            self._cards = toggled(self._cards, card, self._wanted)
            self._offer()
            announce(self, cards_in_words(self._cards), urgent=True)
        if len(self._cards) == self._wanted:
            self.accept()

    def _offer(self) -> None:
        self.picker.offer(self._study.setup.variant, self._cards, self._study.taken(self._place))
        self._chosen.show_cards(self._cards)
