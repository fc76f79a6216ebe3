"""The person's turn: what the action bar offers for a prompt, and the answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from feltwise.base.language import N_, _
from feltwise.control.play.cues import Prompt
from feltwise.control.timers import timer
from feltwise.game.sizes import Size
from feltwise.rules.actions import Discard, Fold, Muck, PlayerAction, Seat, Show
from feltwise.rules.cards import Card
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand, Phase
from feltwise.ui.art.moves import tone
from feltwise.ui.table.action_bar import ActionBar
from feltwise.ui.table.bet_sizes import BetSizes
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.words.actions import move_label, noting_all_in
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_symbols
from feltwise.words.narration import choices
from feltwise.words.voice import Voice

MUCK_AFTER_MS = 4_000
_CHOOSE = N_("Choose a card to discard: click it, or press 1, 2 or 3.")


class TurnControls(QObject):
    answered = Signal(object, object)  # the token and the action
    card_chosen = Signal(object)

    def __init__(self, bar: ActionBar) -> None:
        super().__init__(bar)
        self.prompt: Prompt | None = None
        self.names: Sequence[str] = ()  # by seat, where "you" would not say who
        self._bar = bar
        self._amounts = Amounts()
        self._presets: tuple[tuple[Size, ...], ...] = ((), ())  # before the flop, and after it
        self._paused = False
        self._mucking = timer(self, MUCK_AFTER_MS, self._muck)
        bar.sizer.changed.connect(self._size_changed)
        bar.sizer.adjusted.connect(self._say_size)

    @property
    def discarding(self) -> bool:
        return self.prompt is not None and self._hand.phase is Phase.DISCARD

    def begin(self, prompt: Prompt, amounts: Amounts, auto_muck: bool = False) -> None:
        self.prompt, self._amounts = prompt, amounts
        boxes = self._bar.pre_actions
        boxes.follow(prompt.view, amounts)
        if boxes.chosen:
            self._answer(boxes.chosen.action(prompt.view))
        elif self._hand.phase is Phase.BET:
            self._offer_wagers()
        elif self.discarding:
            self._bar.offer([Offer(_("Discard"), TableKeys.CONFIRM, "primary", why_not=_(_CHOOSE))])
            self._bar.say(_(_CHOOSE), "notice")
        elif auto_muck:
            self._muck()
        else:
            show = partial(self._answer, Show(self._seat))
            muck = Offer(_("Muck"), TableKeys.FOLD, "fold", self._muck)
            self._bar.offer([muck, Offer(_("Show"), TableKeys.CALL, choose=show), None])
            self._bar.say(_("You are beaten. Show your cards, or they will be mucked unseen."))
            self.set_paused(self._paused)

    def count_in(self, amounts: Amounts, *presets: tuple[Size, ...]) -> None:
        changed, self._presets = (amounts, presets) != (self._amounts, self._presets), presets
        if self.prompt and changed and self._hand.phase is Phase.BET:
            self._amounts = amounts
            self._offer_wagers()

    def end(self) -> None:
        self.prompt = None
        self._mucking.stop()
        self._bar.pre_actions.choose(None)
        self.card_chosen.emit(None)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if paused:
            self._mucking.stop()
        elif self.prompt and self._hand.phase is Phase.SHOW and not self.names:
            self._mucking.start()

    def choose_card(self, card: Card) -> None:
        if self.discarding:
            self.card_chosen.emit(card)
            discard = partial(self._answer, Discard(self._seat, card))
            name, question = (
                text.format(card=cards_symbols([card]))
                for text in (_("Discard {card}"), _("Discard {card}? Enter confirms."))
            )
            self._bar.buttons[-1].relabel(Offer(name, TableKeys.CONFIRM, "primary", discard))
            announce(self._bar, question, urgent=True)

    @property
    def _hand(self) -> Hand:
        assert self.prompt is not None
        return self.prompt.view.hand

    @property
    def _seat(self) -> Seat:
        assert self.prompt is not None and self.prompt.view.seat is not None
        return self.prompt.view.seat

    def _offer_wagers(self) -> None:
        bar, hand, seat, text = self._bar, self._hand, self._seat, self._amounts.text
        legal = hand.legal
        assert legal is not None
        fold = partial(self._answer, Fold(seat)) if legal.call else self._ask_before_folding
        stays = Move.CALL if legal.call else Move.CHECK
        call = move_label(stays, text(legal.call) if legal.call else "")
        stay = partial(self._answer, hand.check_or_call(seat))
        call = noting_all_in(call, legal.call == hand.stacks[seat])
        more = move_label(self._move)
        barred = hand.betting.bar_to_raising(seat)
        offers = [
            Offer(move_label(Move.FOLD), TableKeys.FOLD, "fold", fold),
            Offer(call, TableKeys.CALL, tone(stays), stay),
            Offer(more, TableKeys.RAISE, "raise", why_not=barred.explain(text) if barred else ""),
        ]
        if legal.raise_to and not hand.has_sizes:
            offers[-1] = self._wager_to(legal.raise_to[0])
        bar.offer(offers, bar.sizer if hand.has_sizes else None)
        self._say_choices()
        if legal.raise_to and hand.has_sizes:
            sizes = BetSizes(hand, seat, *legal.raise_to, self._presets[bool(hand.board)])
            bar.sizer.offer(sizes, self._amounts)

    @property
    def _move(self) -> Move:
        return Move.RAISE if self._hand.betting.bet else Move.BET

    def _say_choices(self) -> None:
        voice = Voice(self.names, self._amounts.text, None if self.names else self._seat)
        self._bar.say(choices(self._hand, voice))

    def _size_changed(self) -> None:
        if not (self.prompt and self._hand.has_sizes):
            return
        sizer = self._bar.sizer
        if sizer.objection or sizer.to is None:
            choice = Offer(
                move_label(self._move), TableKeys.RAISE, "raise", why_not=sizer.objection
            )
            self._bar.say(sizer.objection, "error")
        else:
            choice = self._wager_to(sizer.to)
            self._say_choices()
        self._bar.buttons[-1].relabel(choice)

    def _wager_to(self, to: int) -> Offer:
        all_in = to == self._hand.betting.reach(self._seat)
        words = move_label(self._move, self._amounts.text(to), all_in=all_in)
        wager = partial(self._answer, self._hand.bet_or_raise(self._seat, to))
        return Offer(words, TableKeys.RAISE, tone(self._move, all_in), wager)

    def _say_size(self) -> None:
        bar = self._bar
        announce(bar, bar.sizer.objection or bar.buttons[-1].accessibleName(), urgent=True)

    def _ask_before_folding(self) -> None:
        fold = partial(self._answer, Fold(self._seat))
        self._bar.buttons[0].mean(
            Offer(_("Fold anyway"), TableKeys.FOLD, "fold", fold), self._bar.guard_ms
        )
        self._bar.say(_("You can check for free. Do you still want to fold?"), "notice")

    def _muck(self) -> None:
        self._answer(Muck(self._seat))

    def _answer(self, action: PlayerAction) -> None:
        if prompt := self.prompt:
            self.end()
            self._bar.wait()
            self.answered.emit(prompt.token, action)
