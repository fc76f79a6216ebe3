"""The bar that asks for the computer to be handed on, and keeps the cards down until it has been.

Nothing that ends a turn can turn them up. Its button lies where the action bar has none, never
takes the focus by itself, is deaf for a moment, and has a key that does nothing else.
"""

from functools import partial

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Cue, HandOver, Prompt
from feltwise.control.settings import Settings
from feltwise.game.party import Party
from feltwise.rules.actions import Muck
from feltwise.rules.hand import Phase
from feltwise.ui.panels.cast import Portrait
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import ElidedLabel, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.words.narration import choices
from feltwise.words.speech import sentences
from feltwise.words.voice import Voice

GUARD_MS = 500  # at any speed


class HandOverBar(Frame):
    def __init__(
        self, table: TableView, controller: Controller, party: Party, settings: Settings
    ) -> None:
        super().__init__("hand-over")
        self._table, self._controller, self._party = table, controller, party
        self._settings = settings
        self.guard_ms = GUARD_MS
        self.waiting: HandOver | None = None
        self.look, self.muck = ChoiceButton(), ChoiceButton()
        self._face = Portrait(party.members[0].face, "portrait")
        self.title, self.line = ElidedLabel(kind="title"), label(kind="muted", wrap=True)
        words = column(STRETCH, self.title, self.line, STRETCH, gap=2)
        buttons = frame("hand-over-choice", column(self.look, self.muck, gap=2))
        self.setLayout(row(buttons, self._face, words, gap=14, margins=(10, 2), grow=words))
        policy = self.muck.sizePolicy()
        policy.setRetainSizeWhenHidden(False)
        self.muck.setSizePolicy(policy)
        self.muck.hide()
        table.bar.add_cover(self)
        table.queue.reached.connect(self._reached)
        TableKeys.LOOK.bind(table, self.look.press, lambda: self.waiting)
        TableKeys.LOOK.bind(table, controller.hide_cards, lambda: table.turn.prompt)
        TableKeys.FOLD.bind(table, self.muck.press, self.muck.isVisible)

    def _reached(self, cue: Cue) -> None:
        self.waiting = cue if isinstance(cue, HandOver) else None
        self._table.bar.cover(self if self.waiting else None)
        if isinstance(cue, HandOver):
            self._table.queue.skipping = False
            self._ask_for(cue)
        elif isinstance(cue, Prompt) and self._table.turn.prompt and not self._party.open_cards:
            description = self._table.felt.description()
            self._table.commentator.tell(description.cards() if description else "")

    def _ask_for(self, cue: HandOver) -> None:
        table, hand, member = self._table, cue.view.hand, self._party.members[cue.chair]
        assert table.step is not None and hand.to_act is not None
        muck = partial(self._controller.act, cue.token, Muck(hand.to_act))
        beaten = hand.phase is Phase.SHOW
        if beaten and self._settings.now.auto_muck and not self._controller.pauses:
            muck()
            return
        look = partial(self._controller.look, cue.token)
        self.look.mean(Offer(_("See my cards"), TableKeys.LOOK, "primary", look), self.guard_ms)
        unseen = Offer(_("Muck"), TableKeys.FOLD, "fold", muck)
        self.muck.mean(unseen if beaten else None, self.guard_ms)
        self._face.show_face(member.face, member.name)
        self.title.setText(title := _("Over to {name}").format(name=member.name))
        choice = choices(hand, Voice(table.step.table.names, table.amounts.text))
        self.line.setText(sentences([_("Everyone else, look away."), choice]))
        key = _("{key} shows the cards.").format(key=TableKeys.LOOK.cap)
        table.commentator.tell(sentences([title, key]))
