"""Asking a bot for its cards and its reasons, once a hand is over. The table waits meanwhile."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.play.cues import Break, Cue, Step
from feltwise.rules.actions import Seat
from feltwise.teach.coach.account import BotAccount, account
from feltwise.ui.art.avatars import has_face
from feltwise.ui.felt.stage import Key
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.panels.coach.hints import HIDDEN
from feltwise.ui.panels.coach.panel import Coach
from feltwise.ui.panels.explanations.cards import ExplanationCards, in_words
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.panels.explanations.player_picker import PlayerPicker
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.theme import length
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, forbid, label
from feltwise.ui.widgets.layouts import STRETCH, Item, column, frame, row
from feltwise.words.amounts import Amounts
from feltwise.words.bots import bot_label
from feltwise.words.cards import cards_symbols
from feltwise.words.voice import Voice


class AccountPage(QWidget):
    """One hand, from the side of each bot in turn."""

    def __init__(self, remembered: BotAccount, context: Context) -> None:
        super().__init__()
        self._remembered, self._context = remembered, context
        self.seats, self.index = remembered.bots, 0
        self._names = remembered.table.names
        self._players = PlayerPicker([self._names[seat] for seat in self.seats], self.show_bot)
        self.title, self.notes = label(kind="gold", wrap=True), ExplanationCards(context.routes)
        self.cards = CardRow(width=length("asked_card"))
        board = CardRow(remembered.board, width=length("five_card"))
        self.character = label(kind="muted", wrap=True)
        self._faces = {name: Portrait(name, "portrait") for name in self._names if has_face(name)}
        words = column(STRETCH, self.title, self.character, STRETCH, gap=1)
        parts: list[Item] = [
            self._players,
            row(*self._faces.values(), words, grow=words),
            self.cards,
        ]
        if remembered.board:
            parts.append(frame("board", row(label(_("Board"), "muted"), board, STRETCH)))
        self.setLayout(column(*parts, self.notes, gap=6, margins=(0, 8), grow=self.notes))
        self._players.setVisible(len(self.seats) > 1)

    def show_bot(self, index: int) -> None:
        self.index = index % len(self.seats)
        self._players.buttons[self.index].setChecked(True)
        remembered, seat = self._remembered, self.seats[self.index]
        table = remembered.table
        amounts = Amounts(table.stakes.min_bet if self._context.settings.now.big_blinds else None)
        voice = Voice(self._names, amounts.text, table.own_seat)
        self.title.setText(
            _("{name}, in hand {number}").format(name=self._names[seat], number=table.hand_number)
        )
        player = table.seated[seat]
        self.character.setText(bot_label(player))
        for name, face in self._faces.items():
            face.setVisible(name == player.name)
        self.cards.show_cards(remembered.dealt(seat))
        told = account(remembered, seat, voice, self._context.learner())
        self.notes.tell(told, self._names)
        # Translators: {title} is `Mei, in hand 12`.
        held = _("{title}, held {cards}.").format(
            title=self.title.text(), cards=cards_symbols(self.cards.cards)
        )
        announce(self, " ".join([held, *map(in_words, told)]), urgent=True)


class AskABot(QObject):
    def __init__(
        self, coach: Coach, table: TableView, controller: Controller, context: Context
    ) -> None:
        super().__init__(coach)
        self._coach, self._table, self._controller = coach, table, controller
        self._context = context
        self._last: BotAccount | None = None
        self._fresh = False  # so lately over that a click on a seat must be meant for it
        self.page: AccountPage | None = None
        self.button = button(TableKeys.ASK_BOT.beside(_("Ask a bot")), self._ask_next, "offer")
        coach.offers.addWidget(self.button, 1)
        options = controller.sitting.game.options
        if options.party and len(options.party.members) == options.seats:
            self.button.hide()
        table.queue.reached.connect(self._reached)
        table.turn.answered.connect(self._move_on)
        table.felt.pieces_clicked.connect(self._clicked)
        table.tabs.currentChanged.connect(self._tab_changed)
        TableKeys.ASK_BOT.bind(table, self._ask_next)
        for command in (TableKeys.SKIP, TableKeys.ESCAPE, TableKeys.HINT):
            command.bind(table, self.close, lambda: self.page)
        TableKeys.NEXT.bind(table, self._close_and_deal, lambda: self.page)
        context.settings.changed.connect(self._apply_settings)
        self._apply_settings()
        self._offer()

    def close(self) -> None:
        if self.page:
            self.page, pages = None, self._coach.pages
            sheet = pages.currentWidget()
            assert sheet is not None
            self._table.setFocus()
            pages.removeWidget(sheet)
            sheet.deleteLater()
            self._controller.set_paused(Pause.READING, False)

    def remember(self, left: BotAccount) -> None:
        """A hand that ended out of sight."""
        self._last, self._fresh = left, False
        self._offer()

    def _reached(self, cue: Cue) -> None:
        if isinstance(cue, Break) and self._controller.remembered.bots:
            self._last, self._fresh = self._controller.remembered, True
            self._offer()
        elif isinstance(cue, Step) and cue.view.hand.board:
            self._move_on()

    def _move_on(self) -> None:
        self._fresh = False

    def _clicked(self, keys: Sequence[Key]) -> None:
        last, step = self._last, self._table.step
        if not (last and step and (self._fresh or self.page) and self._context.settings.now.coach):
            return
        chairs = {key[1] for key in keys if key[0] in ("plate", "hole", "tag")}
        names = {player.name for chair, player in step.table.players.items() if chair in chairs}
        for seat in last.bots:
            if last.table.seated[seat].name in names:
                self._ask(seat)

    def _close_and_deal(self) -> None:
        self.close()
        self._table.bar.press(TableKeys.NEXT)

    def _ask_next(self) -> None:
        if self.page:
            self.page.show_bot(self.page.index + 1)
        elif self._last and self._context.settings.now.coach:
            self._ask(self._last.bots[0])
        elif self._last:
            self._table.bar.say(_(HIDDEN), "notice")

    def _ask(self, seat: Seat) -> None:
        assert self._last is not None
        if not self.page:
            self._table.tabs.setCurrentWidget(self._coach)
            self.page = AccountPage(self._last, self._context)
            area = ExplanationColumn(self.page, _("A bot's account"))
            carry_on = button(TableKeys.SKIP.beside(_("Carry on")), self.close, "offer")
            waiting = label(_("The table is waiting for you."), "muted")
            waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
            foot = frame("coach-foot", column(carry_on, waiting, gap=8, margins=(8, 4)))
            sheet = frame("account", column(area, foot, gap=0, grow=area))
            self._table.setFocus()
            self._coach.pages.setCurrentIndex(self._coach.pages.addWidget(sheet))
            self._controller.set_paused(Pause.READING, True)
        self.page.show_bot(self.page.seats.index(seat))

    def _tab_changed(self) -> None:
        if self._table.tabs.currentWidget() is not self._coach:
            self.close()

    def _apply_settings(self) -> None:
        self._controller.with_reasons = self._context.settings.now.coach
        if not self._context.settings.now.coach:
            self.close()

    def _offer(self) -> None:
        why_not = "" if self._last else _("Once a hand is over, any bot will show you its cards.")
        forbid(self.button, why_not, _("Its cards in the last hand, and why it played them so"))
