"""The equity calculator: the players on the left, and on the right the means to edit one."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from feltwise.control.settings import Settings
from feltwise.odds.checks import FLOP, MAX_PLAYERS, RIVER, check_cards, check_hand_size
from feltwise.odds.equity import Equity
from feltwise.odds.range_text import parse_range, range_text
from feltwise.odds.ranges import Range
from feltwise.rules.cards import Card, Cards, cards_text
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.ui.odds.answer import Answer, Question
from feltwise.ui.odds.next_card import NextCard
from feltwise.ui.odds.player_row import PlayerRow
from feltwise.ui.odds.range_editor import RangeEditor
from feltwise.ui.widgets.card_picker import CardPicker, CardSlots, toggled
from feltwise.ui.widgets.controls import button, forbid, label
from feltwise.ui.widgets.forms import Menu
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row

MOST_DEAD = 8
_HOW = (
    "Click a card, or type it as a rank and a suit. Click it again to take it back.\n\n"
    "Equity is a player's share of the pot, on average, if the hand is dealt to its end."
)
_TOO_FEW = "Equity needs at least two players."
_TOO_MANY = f"A table seats at most {MAX_PLAYERS} players."
_RANGES = "A player's box also takes a range, such as QQ+, AKs, A5s-A2s, KQo:0.5 or 15%."
_GAME_NOTES = {
    "omaha": "Omaha plays exactly two cards from the hand. It takes exact or random hands only.",
    "short-deck": f"Short Deck has 36 cards, and a flush beats a full house. {_RANGES}",
    "holdem": _RANGES,
    "pineapple": (
        "The discard: on the flop, each three-card or random hand keeps the two cards that stand "
        "to do best by the river, without seeing the turn, the river or any other hand. The "
        "discard is dead. Once there is a flop, two cards or a range mean the cards kept."
    ),
}


class _SnugScroll(QScrollArea):
    """No taller than what it holds, so that the answer stands just under the players."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:  # a row has come, gone or been restyled
            self.updateGeometry()
        return super().viewportEvent(event)


class EquityTab(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.variant: Variant = HOLDEM
        self._every_row = [PlayerRow(settings, place) for place in range(MAX_PLAYERS)]
        self._players = 2
        self.board = CardSlots(settings, "Board", RIVER)
        self.dead = CardSlots(settings, "Dead cards", 1)
        self.target: PlayerRow | CardSlots = self._every_row[0]
        self._charted = 0  # the player last chosen
        self._painting = False
        names = {key: variant.name for key, variant in VARIANTS.items()}
        self.game = Menu(names, HOLDEM.key, self._choose_game)
        self.game.setAccessibleName("Game")
        self.add, self.answer = button("Add a player", self._add), Answer()
        self.picker, self.ranges, self.next_card = CardPicker(settings), RangeEditor(), NextCard()
        players, editor = self._players_side(), self._editor_side()
        sides = row(players, editor, gap=12, margins=(0, 10))
        sides.setStretchFactor(players, 11)
        sides.setStretchFactor(editor, 10)
        self.setLayout(sides)

        for slots in (self.board, self.dead):
            slots.chosen.connect(partial(self._aim, slots))
        for player in self._every_row:
            player.chosen.connect(partial(self._aim, player))
            player.edited.connect(partial(self._typed, player))
            player.dismissed.connect(partial(self._dismiss, player))
        for slots in (self.board, self.dead, *(player.slots for player in self._every_row)):
            slots.picked.connect(self._pick)
            slots.removed.connect(self._pick)
        self.picker.picked.connect(self._pick)
        self.ranges.changed.connect(self._paint)
        self._scroll.verticalScrollBar().rangeChanged.connect(self._reveal_target)
        self.answer.changed.connect(self._show_odds)
        self._refresh()

    @property
    def rows(self) -> list[PlayerRow]:
        return self._every_row[: self._players]

    def _players_side(self) -> QWidget:
        self._scroll = _SnugScroll(frame("", column(*self._every_row, STRETCH, gap=5)))
        top = row(self.game, STRETCH, self.add, button("Clear", self._clear, "quiet"))
        board = column(label("Board", "caption"), self.board, gap=2)
        dead = column(label("Dead cards", "caption"), self.dead, gap=2)
        shared = row(board, dead, STRETCH, gap=12)
        return frame("", column(top, shared, self._scroll, self.answer, STRETCH))

    def _editor_side(self) -> QWidget:
        self.heading, self.note = label(kind="strong"), label(kind="muted", wrap=True)
        self._as_cards = button("Cards", partial(self._switch, painting=False), "segment")
        self._as_range = button("Range", partial(self._switch, painting=True), "segment")
        self._empty = button("Random", self._empty_target, "segment")
        self._as_cards.setCheckable(True)
        self._as_range.setCheckable(True)
        self._editors = QStackedWidget()
        self._how = label(_HOW, "muted", wrap=True)
        cards = column(self.picker, self.next_card, self._how, STRETCH, gap=12)
        self._editors.addWidget(frame("", cards))
        self._editors.addWidget(self.ranges)
        top = row(self.heading, STRETCH, self._as_cards, self._as_range, self._empty, gap=4)
        body = column(top, self._editors, self.note, margins=10, grow=self._editors)
        return frame("odds-editor", body)

    def _choose_game(self, key: str) -> None:
        self.variant = VARIANTS[key]
        self._refresh()

    def _add(self) -> None:
        self._players += 1
        self.rows[-1].write("")
        self._aim(self.rows[-1])
        self.rows[-1].text.setFocus()

    def _dismiss(self, player: PlayerRow) -> None:
        texts = [each.text.text() for each in self.rows if each is not player]
        self._players -= 1
        for each, text in zip(self.rows, texts, strict=True):
            each.write(text)
        self._aim(self.rows[0])

    def _clear(self) -> None:
        for player in self.rows:
            player.write("")
        self.board.cards = self.dead.cards = ()
        self._painting = False
        self._aim(self.rows[0])

    def _aim(self, target: PlayerRow | CardSlots) -> None:
        if isinstance(target, PlayerRow):
            self._charted = self.rows.index(target)
            target.read(self.variant)
            if target.holding is not None and target is not self.target:
                self._painting = isinstance(target.holding, Range)
        self.target = target
        self._refresh()
        self._reveal_target()

    def _reveal_target(self) -> None:
        if isinstance(self.target, PlayerRow):
            self._scroll.ensureWidgetVisible(self.target, 0, 0)

    def _typed(self, player: PlayerRow) -> None:
        player.read(self.variant)
        if isinstance(player.holding, Range) or len(player.cards) == self.variant.hole_cards:
            self._painting = not player.cards
        self._aim(player)

    def _switch(self, painting: bool) -> None:
        self._painting = painting
        self._refresh()

    def _empty_target(self) -> None:
        self._give(self.target, ())
        self._refresh()

    def _give(self, holder: PlayerRow | CardSlots, cards: Cards) -> None:
        if isinstance(holder, PlayerRow):
            holder.write(cards_text(cards))
        else:
            holder.cards = cards

    def _room_in(self, holder: PlayerRow | CardSlots) -> int:
        if isinstance(holder, PlayerRow):
            return self.variant.hole_cards
        return RIVER if holder is self.board else MOST_DEAD

    @property
    def _holders(self) -> list[PlayerRow | CardSlots]:
        return [*self.rows, self.board, self.dead]

    def _pick(self, card: Card) -> None:
        """A card in use elsewhere moves here. A hand that is full passes the turn on."""
        target, room = self.target, self._room_in(self.target)
        for holder in self._holders:
            if holder is not target and card in holder.cards:
                self._give(holder, toggled(holder.cards, card, len(holder.cards)))
        cards = toggled(target.cards, card, room)
        self._give(target, cards)
        if isinstance(target, PlayerRow) and len(cards) == room > len(target.cards):
            later = self.rows[self.rows.index(target) + 1 :]
            self.target = next((each for each in later if not each.text.text()), self.board)
            if target.slots.hasFocus():
                getattr(self.target, "slots", self.target).setFocus()
        self._painting = False
        self._refresh()
        self._reveal_target()

    def _paint(self, hands: Range) -> None:
        if isinstance(self.target, PlayerRow):
            self.target.write(range_text(hands))
            self._refresh()

    def _refresh(self) -> None:
        for player in self.rows:
            player.read(self.variant)
        problems = {player: why for player in self.rows if (why := self._problem(player))}
        for place, player in enumerate(self._every_row):
            player.setVisible(place < self._players)
            forbid(player.dismiss, "" if self._players > 2 else _TOO_FEW, "Remove this player")
            wrong = player in problems and not self._unfinished(player)
            player.show_holding(self.variant, player is self.target, wrong)
        self.board.hold(self.board.cards, RIVER, self.board is self.target)
        dead = self.dead.cards
        self.dead.hold(dead, min(len(dead) + 1, MOST_DEAD), self.dead is self.target)
        forbid(self.add, "" if self._players < MAX_PLAYERS else _TOO_MANY)
        self._show_editor()
        if problems:
            player, why = next(iter(problems.items()))
            kind = "notice" if self._unfinished(player) else "error"
            self.answer.decline(f"{player.name}: {why}", kind)
        else:
            holdings = [player.holding for player in self.rows]
            self.answer.ask(Question(self.variant, holdings, self.board.cards, dead))
            self._show_chart()

    def _unfinished(self, player: PlayerRow) -> bool:
        return 0 < len(player.cards) < self.variant.hole_cards

    def _problem(self, player: PlayerRow) -> str:
        board = self.board.cards
        earlier = (each.cards for each in self.rows[: self.rows.index(player)])
        seen = [card for cards in (*earlier, board, self.dead.cards) for card in cards]
        try:
            if player.cards:
                clashes = tuple(card for card in player.cards if card in seen)
                check_cards(self.variant, [], (), player.cards + clashes)
                check_hand_size(self.variant, len(player.cards), board)
            elif player.holding is not None and self.variant.discards and len(board) < FLOP:
                return "A range is the two cards kept after the discard, so it needs a flop."
        except Refused as refusal:
            return str(refusal)
        return player.mistake

    def _show_editor(self) -> None:
        target, variant = self.target, self.variant
        player = target if isinstance(target, PlayerRow) else None
        painting = player is not None and self._painting and not variant.must_use
        self.heading.setText(player.name if player else target.accessibleName())
        self._empty.setText("Random" if player else "Empty")
        for segment, on in ((self._as_cards, not painting), (self._as_range, painting)):
            segment.setChecked(on)
            segment.setVisible(player is not None and not variant.must_use)
        self._editors.setCurrentIndex(painting)
        self.note.setText(_GAME_NOTES[variant.key])
        self.note.setVisible(variant.discards or not painting)
        taken = {card for holder in self._holders for card in holder.cards}
        self.picker.offer(variant, target.cards, taken)
        if player and painting:
            self.ranges.hold(_as_range(player, variant))

    def _show_odds(self, odds: Equity | None) -> None:
        for place, player in enumerate(self.rows):
            player.show_odds(odds, place)
        self._show_chart()

    def _show_chart(self) -> None:
        self.next_card.follow(self.answer.question, self.answer.odds, self._charted)
        self._how.setVisible(self.next_card.isHidden())


def _as_range(player: PlayerRow, variant: Variant) -> Range:
    """An exact hand is a range of one, and anything else an empty grid to paint on."""
    if isinstance(player.holding, Range):
        return player.holding
    try:
        return parse_range(cards_text(player.cards), variant)
    except Refused:
        return Range(variant)
