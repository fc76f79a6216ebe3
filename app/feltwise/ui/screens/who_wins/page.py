"""The page: the cards go in on the left, and the ruling stands on the right."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.odds.checks import MAX_PLAYERS, RIVER
from feltwise.records.home_game import SavedClock
from feltwise.rules.cards import Card
from feltwise.rules.errors import InvalidSetup, Refused
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.teach.explanations.ruling import Ruling, rule_on
from feltwise.ui.screens.who_wins.entry_row import EntryRow
from feltwise.ui.screens.who_wins.keys import WhoWinsKeys
from feltwise.ui.screens.who_wins.ruling_panel import RulingPanel
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_picker import CardPicker, CardSlots
from feltwise.ui.widgets.controls import button, forbid, label, restyle
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import Scroller
from feltwise.words.cards import cards_in_words, cards_symbols
from feltwise.words.narration import labelled
from feltwise.words.numbers import listed

_HOW = (
    N_("Click the cards, or type them, such as AH 10S. The board fills first, and then each hand."),
    N_("Type S for ♠, H for ♥, D for ♦ and C for ♣."),
    N_("For side pots, give what each put in. An amount with no cards is a player who folded."),
    N_("List the players from the button's left, as an odd chip goes to the first winner."),
)


class WhoWinsPage(Screen):
    keys = WhoWinsKeys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.variant: Variant = HOLDEM
        self.ruling: Ruling | None = None
        games = {variant: variant.name for variant in VARIANTS.values()}
        self.game = ComboBox(games, HOLDEM, self._choose_game, name=_("Game"))
        clear = button(_("Next hand"), self._clear, tip=WhoWinsKeys.CLEAR.tip())
        self.board, self.picker = CardSlots(_("Board"), RIVER), CardPicker()
        self._every_row = [EntryRow(number) for number in range(1, MAX_PLAYERS + 1)]
        self.rows = self._every_row[:2]
        self.target: CardSlots | None = self.board  # with none, the next card seats a player
        self.add = button(_("Add a player"), self._add, "quiet")
        self._list = Scroller(frame("", column(*self._every_row, STRETCH, gap=3)))
        board = row(label(_("Board"), "caption"), self.board, STRETCH, self.add)
        parts = row(self.game, STRETCH, clear), board, self._list, self.picker
        cards = frame("showdown-cards", column(*parts, gap=6, grow=self._list))
        self.panel = RulingPanel(context.routes)
        back = self._back_to_the_clock
        self.to_clock = button(_("Show the clock"), back, "primary", tip=WhoWinsKeys.CLOCK.tip())
        answer = column(self.panel, self.to_clock, gap=6, grow=self.panel)
        self.setLayout(sides := row(cards, answer, gap=6, margins=(14, 10)))
        sides.setStretch(0, 10)
        sides.setStretch(1, 9)

        for slots in (self.board, *(each.slots for each in self._every_row)):
            slots.chosen.connect(partial(self._aim, slots))
            slots.picked.connect(self._place)
            slots.removed.connect(self._take_back)
        for each in self._every_row:
            each.edited.connect(self._refresh)
            each.dismissed.connect(partial(self._dismiss, each))
        self.picker.picked.connect(self._toggle)
        self._list.verticalScrollBar().rangeChanged.connect(self._reveal_target)
        self.game.installEventFilter(self)
        WhoWinsKeys.CLOCK.bind(self, back, self.to_clock.isVisible)
        WhoWinsKeys.AMOUNT.bind(self, self._next_amount)
        WhoWinsKeys.CLEAR.bind(self, self._clear)
        WhoWinsKeys.TAKE_BACK.bind(
            self, lambda: self._take_back(self._used[-1]), lambda: self._used
        )
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """So that typing can begin at once."""
        (self.target or self.board).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        game = SavedClock(self.context.profile).game
        self.to_clock.setVisible(game is not None and game.left > 1)

    def eventFilter(self, game: QObject, event: QEvent) -> bool:
        """Whoever has chosen the game and types on means cards, and not a game's first letter."""
        pressed = event.type() is QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.text().isalnum():
            (slots := self.target or self.board).setFocus()
            QCoreApplication.sendEvent(slots, event)
            return True
        return False

    @property
    def _holders(self) -> list[CardSlots]:
        return [self.board, *(each.slots for each in self.rows)]

    @property
    def _used(self) -> list[Card]:
        return [card for holder in self._holders for card in holder.cards]

    def _room_in(self, holder: CardSlots) -> int:
        return RIVER if holder is self.board else self.variant.cards_kept

    def _unfilled(self, start: CardSlots | None) -> CardSlots | None:
        """The first with room, going round from this one."""
        holders = self._holders
        first = holders.index(start) if start else 0
        in_turn = holders[first:] + holders[:first]
        return next((each for each in in_turn if len(each.cards) < self._room_in(each)), None)

    def _choose_game(self, variant: Variant) -> None:
        self.variant = variant
        for holder in self._holders:
            cards = tuple(card for card in holder.cards if card in variant.deck)
            holder.cards = cards[: self._room_in(holder)]
        self._aim(self._unfilled(None))

    def _toggle(self, card: Card) -> None:
        self._take_back(card) if card in self._used else self._place(card)

    def _place(self, card: Card) -> None:
        holder, why_not = self._unfilled(self.target), ""
        if card in self._used:
            why_not = _("The {card} is already in use.")
        elif card not in self.variant.deck:
            why_not = _("{game} has no {card}.")
        elif not holder and len(self.rows) == MAX_PLAYERS:
            why_not = _("Every hand is full, so the {card} has no place.")
        if why_not:
            self._refresh(why_not.format(card=cards_symbols([card]), game=self.variant.name))
            return
        holder = holder or self._seat()
        holder.cards += (card,)
        announce(self, labelled(holder.accessibleName(), cards_in_words(holder.cards)), urgent=True)
        self._aim(self._unfilled(holder))

    def _take_back(self, card: Card) -> None:
        holder = next(each for each in self._holders if card in each.cards)
        holder.cards = tuple(each for each in holder.cards if each != card)
        self._aim(holder)

    def _aim(self, target: CardSlots | None) -> None:
        self.target = target
        self._refresh()
        self._reveal_target()
        if target and isinstance(self.focusWidget(), CardSlots):
            target.setFocus()

    def _reveal_target(self) -> None:
        if self.target and self.target is not self.board:
            self._list.ensureWidgetVisible(self.target, 0, 4)

    def _seat(self) -> CardSlots:
        self.rows = self._every_row[: len(self.rows) + 1]
        return self.rows[-1].slots

    def _add(self) -> None:
        self.board.setFocus()  # before the button can be greyed; the focus follows the aim
        self._aim(self._seat())

    def _dismiss(self, leaving: EntryRow) -> None:
        self.board.setFocus()
        for each, later in pairwise([*self.rows[self.rows.index(leaving) :], None]):
            assert each
            each.copy(later)
        self.rows = self.rows[:-1]
        self._aim(self._unfilled(None))

    def _next_amount(self) -> None:
        fields = [each.amount for each in self.rows]
        now = next((place for place, field in enumerate(fields) if field.hasFocus()), -1)
        field = fields[(now + 1) % len(fields)]
        field.setFocus(Qt.FocusReason.TabFocusReason)
        self._list.ensureWidgetVisible(field, 0, 4)

    def _clear(self) -> None:
        """The names stay, as the same people play on."""
        for holder in self._holders:
            holder.cards = ()
        for each in self.rows:
            each.amount.clear()
        self.board.setFocus()
        self._aim(self.board)

    def _back_to_the_clock(self) -> None:
        if self.ruling:  # or the next dispute's cards would be added to these
            self._clear()
        self.context.routes.clock.emit()

    def _refresh(self, slip: str = "") -> None:
        for holder in self._holders:
            holder.hold(holder.cards, self._room_in(holder), holder is self.target)
        too_few = _("A showdown needs two players.") * (len(self.rows) == 2)
        for each in self._every_row:
            each.setVisible(each in self.rows)
            restyle(each, active=each.slots is self.target)
            forbid(each.dismiss, too_few)
        too_many = _("A table seats at most {count} players.").format(count=MAX_PLAYERS)
        forbid(self.add, too_many * (len(self.rows) == MAX_PLAYERS))
        self.picker.offer(self.variant, self.target.cards if self.target else (), self._used)
        self._rule(slip)

    def _rule(self, slip: str) -> None:
        self.ruling = None
        try:
            entries = [each.entry() for each in self.rows]
            entries = [entry for entry in entries if entry.hole or entry.put_in]
            self.ruling = rule_on(self.variant, self.board.cards, entries)
        except InvalidSetup as unfinished:
            discard = _("Enter the two cards that each player kept.") * self.variant.discards
            how = "\n\n".join(filter(None, (discard, *map(_, _HOW))))
            self.panel.wait(str(unfinished), slip or how, "error" if slip else "muted")
        except Refused as refusal:
            self.panel.wait(_("Check the amounts."), str(refusal), "error")
        else:
            lacking = [entry.name for entry in entries if entry.put_in is None]
            note = _("To count the pots, give an amount for {names} too.")
            note = note.format(names=listed(lacking)) * (0 < len(lacking) < len(entries))
            self.panel.give(self.ruling, slip or note)
