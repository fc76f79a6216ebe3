"""The equity calculator: the players on the left, and on the right the means to edit one."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from feltwise.base.language import N_, _
from feltwise.odds.checks import MAX_PLAYERS, RIVER
from feltwise.odds.equity import Equity
from feltwise.odds.range_text import range_text
from feltwise.odds.ranges import Range
from feltwise.rules.cards import Card, Cards, cards_text
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.ui.screens.odds.answer import EquityQuery, EquityStatus
from feltwise.ui.screens.odds.hand_editor import HandEditor, Holder, name_of
from feltwise.ui.screens.odds.player_row import PlayerRow
from feltwise.ui.screens.odds.players import PlayerList
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_picker import CardSlots, after_picking
from feltwise.ui.widgets.controls import button, forbid, label
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.cards import cards_in_words
from feltwise.words.narration import labelled
from feltwise.words.speech import sentences

MOST_DEAD = 8
_TOO_MANY = N_("A table seats at most {count} players.")
_DEAD = N_("Cards that cannot come, such as a folded hand that you have seen")


class EquityTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.variant: Variant = HOLDEM
        self._players, self.editor = PlayerList(), HandEditor()
        self.board = CardSlots(_("Board"), RIVER)
        self.dead = CardSlots(_("Dead cards"), 1)
        self.dead.setToolTip(_(_DEAD))
        self.target: Holder = self.rows[0]
        self._charted = 0  # the player last chosen
        names = {key: variant.name for key, variant in VARIANTS.items()}
        self.game = ComboBox(names, HOLDEM.key, self._choose_game, name=_("Game"))
        self.add, self.answer = button(_("Add a player"), self._add), EquityStatus()
        players = self._players_side()
        sides = row(players, self.editor, gap=12, margins=(0, 10))
        sides.setStretchFactor(players, 11)
        sides.setStretchFactor(self.editor, 10)
        self.setLayout(sides)

        for slots in (self.board, self.dead):
            slots.chosen.connect(partial(self._aim, slots))
        for player in self._players.every_row:
            player.chosen.connect(partial(self._aim, player))
            player.edited.connect(partial(self._typed, player))
            player.dismissed.connect(partial(self._dismiss, player))
        for slots in (self.board, self.dead, *(each.slots for each in self._players.every_row)):
            slots.picked.connect(self._pick)
            slots.removed.connect(self._pick)
        self.editor.picker.picked.connect(self._pick)
        self.editor.ranges.changed.connect(self._paint)
        self.editor.switched.connect(self._refresh)
        self.editor.emptied.connect(self._empty_target)
        self._players.verticalScrollBar().rangeChanged.connect(self._reveal_target)
        self.answer.changed.connect(self._show_odds)
        self._refresh()

    @property
    def rows(self) -> list[PlayerRow]:
        return self._players.rows

    def _players_side(self) -> QLayout:
        game = frame("", row(self.game, STRETCH, gap=0))
        tools = frame("", row(self.add, button(_("Clear"), self._clear, "quiet"), gap=4))
        top = Wrap(game, tools, gap=4, grow=[game])
        board = column(label(_("Board"), "caption"), self.board, gap=2)
        dead = column(label(_("Dead cards"), "caption"), self.dead, gap=2)
        parts = (frame("", row(each, STRETCH, gap=0)) for each in (board, dead))
        shared = Reflow(parts, most=2, gap=8)
        return column(top, shared, self._players, self.answer, STRETCH)

    def _choose_game(self, key: str) -> None:
        self.variant = VARIANTS[key]
        self._refresh()

    def _add(self) -> None:
        self._aim(self._players.add())
        self.rows[-1].text.setFocus()

    def _dismiss(self, player: PlayerRow) -> None:
        self.rows[0].text.setFocus()  # before its button is hidden or greyed
        self._players.dismiss(player)
        self._aim(self.rows[0])

    def _clear(self) -> None:
        for player in self.rows:
            player.write("")
        self.board.cards = self.dead.cards = ()
        self.editor.painting = False
        self._aim(self.rows[0])

    def _aim(self, target: Holder) -> None:
        if isinstance(target, PlayerRow):
            self._charted = self.rows.index(target)
            target.read(self.variant)
            if target.holding is not None and target is not self.target:
                self.editor.painting = isinstance(target.holding, Range)
        self.target = target
        self._refresh()
        self._reveal_target()

    def _reveal_target(self) -> None:
        if isinstance(self.target, PlayerRow):
            self._players.ensureWidgetVisible(self.target, 0, 0)

    def _typed(self, player: PlayerRow) -> None:
        player.read(self.variant)
        if isinstance(player.holding, Range) or len(player.cards) == self.variant.hole_cards:
            self.editor.painting = not player.cards
        self._aim(player)

    def _empty_target(self) -> None:
        self._give(self.target, ())
        self._refresh()

    def _give(self, holder: Holder, cards: Cards) -> None:
        if isinstance(holder, PlayerRow):
            holder.write(cards_text(cards))
        else:
            holder.cards = cards

    def _room_in(self, holder: Holder) -> int:
        if isinstance(holder, PlayerRow):
            return self.variant.hole_cards
        return RIVER if holder is self.board else MOST_DEAD

    @property
    def _holders(self) -> list[Holder]:
        return [*self.rows, self.board, self.dead]

    def _pick(self, card: Card) -> None:
        """A card in use elsewhere moves here. A hand that is full passes the turn on."""
        target, room = self.target, self._room_in(self.target)
        changed = after_picking(card, target, room, self._holders)
        for holder, held in changed.items():
            self._give(holder, held)
        cards = changed[target]
        announce(
            self,
            sentences([labelled(name_of(target), cards_in_words(cards) or _("no cards"))]),
            urgent=True,
        )
        if isinstance(target, PlayerRow) and len(cards) == room > len(target.cards):
            later = self.rows[self.rows.index(target) + 1 :]
            self.target = next((each for each in later if not each.text.text()), self.board)
            if target.slots.hasFocus():
                getattr(self.target, "slots", self.target).setFocus()
        self.editor.painting = False
        self._refresh()
        self._reveal_target()

    def _paint(self, hands: Range) -> None:
        if isinstance(self.target, PlayerRow):
            self.target.write(range_text(hands))
            self._refresh()

    def _refresh(self) -> None:
        problems = self._players.read(self.variant, self.board.cards, self.dead.cards)
        for player in self.rows:
            wrong = player in problems and not self._unfinished(player)
            player.show_holding(self.variant, player is self.target, wrong)
        self.board.hold(self.board.cards, RIVER, self.board is self.target)
        dead = self.dead.cards
        self.dead.hold(dead, min(len(dead) + 1, MOST_DEAD), self.dead is self.target)
        forbid(
            self.add, "" if len(self.rows) < MAX_PLAYERS else _(_TOO_MANY).format(count=MAX_PLAYERS)
        )
        taken = {card for holder in self._holders for card in holder.cards}
        self.editor.edit(self.target, self.variant, taken)
        if problems:
            player, why = next(iter(problems.items()))
            kind = "notice" if self._unfinished(player) else "error"
            self.answer.decline(labelled(player.name, why), kind)
        else:
            holdings = [player.holding for player in self.rows]
            self.answer.ask(EquityQuery(self.variant, holdings, self.board.cards, dead))
            self._show_chart()

    def _unfinished(self, player: PlayerRow) -> bool:
        return 0 < len(player.cards) < self.variant.hole_cards

    def _show_odds(self, odds: Equity | None) -> None:
        for place, player in enumerate(self.rows):
            player.show_odds(odds, place, self.answer.ruling)
        self._show_chart()

    def _show_chart(self) -> None:
        self.editor.chart(self.answer.question, self.answer.odds, self._charted)
