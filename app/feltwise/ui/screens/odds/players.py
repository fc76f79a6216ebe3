"""The calculator's players, and what is wrong with any of their hands."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea

from feltwise.base.language import N_, _
from feltwise.odds.checks import FLOP, MAX_PLAYERS, check_cards, check_hand_size
from feltwise.rules.cards import Cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import Variant
from feltwise.ui.screens.odds.player_row import PlayerRow
from feltwise.ui.widgets.controls import forbid
from feltwise.ui.widgets.layouts import STRETCH, column, frame

_TOO_FEW = N_("Equity needs at least two players.")


class PlayerList(QScrollArea):
    """No taller than its rows, so that the answer stands just under them."""

    def __init__(self) -> None:
        super().__init__()
        self.every_row = [PlayerRow(place) for place in range(MAX_PLAYERS)]
        self._content = frame("", column(*self.every_row, STRETCH, gap=5))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(self._content)
        self._seat(2)

    def add(self) -> PlayerRow:
        self._seat(len(self.rows) + 1)
        self.rows[-1].write("")
        return self.rows[-1]

    def dismiss(self, player: PlayerRow) -> None:
        texts = [each.text.text() for each in self.rows if each is not player]
        self._seat(len(texts))
        for each, text in zip(self.rows, texts, strict=True):
            each.write(text)

    def read(self, variant: Variant, board: Cards, dead: Cards) -> dict[PlayerRow, str]:
        """Each player who cannot be dealt in, and why."""
        problems, seen = {}, board + dead
        for player in self.rows:
            player.read(variant)
            if why := _problem(player, variant, board, seen):
                problems[player] = why
            seen += player.cards
        return problems

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:  # a row has come, gone or been restyled
            self.updateGeometry()
        return super().viewportEvent(event)

    def _seat(self, count: int) -> None:
        self.rows = self.every_row[:count]
        for player in self.every_row:
            player.setVisible(player in self.rows)
            forbid(player.dismiss, "" if count > 2 else _(_TOO_FEW), _("Remove this player"))


def _problem(player: PlayerRow, variant: Variant, board: Cards, seen: Cards) -> str:
    try:
        if player.cards:
            clashes = tuple(card for card in player.cards if card in seen)
            check_cards(variant, [], (), player.cards + clashes)
            check_hand_size(variant, len(player.cards), board)
        elif player.holding is not None and variant.discards and len(board) < FLOP:
            return _("A range is the two cards kept after the discard, so it needs a flop.")
    except Refused as refusal:
        return str(refusal)
    return player.mistake
