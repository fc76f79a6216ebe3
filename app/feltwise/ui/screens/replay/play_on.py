"""A recorded hand played on against the bots, as often as the person likes."""

from PySide6.QtCore import Qt

from feltwise.base.language import _, pgettext
from feltwise.control.context import Context
from feltwise.control.play.play_on import PlayOn
from feltwise.teach.stepping.captions import compared
from feltwise.teach.stepping.recorded_table import heading_of
from feltwise.teach.stepping.redeal import leaves_cards_open
from feltwise.ui.panels.coach.panel import add_coach
from feltwise.ui.screens.replay.keys import ReplayKeys as Keys
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.playback import Playback
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import ElidedLabel, button, label
from feltwise.ui.widgets.layouts import row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.words.narration import Narrator
from feltwise.words.voice import shown_name


class PlayOnScreen(Screen):
    keys = Keys

    def __init__(self, play_on: PlayOn, context: Context) -> None:
        super().__init__(context)
        self.play_on, record = play_on, play_on.record
        self._skipping = False
        self.table = table = TableView(context)
        table.units, table.log.heading = record.units, heading_of(record)
        self.coach = add_coach(table, context)
        self.coach.back.hide()
        self.coach.advise()

        title = _("Playing on")
        if play_on.seat != record.hero:
            title = _("Playing on as {name}").format(
                name=shown_name(play_on.table.names[play_on.seat])
            )
        self.terms = ElidedLabel(kind="muted")
        same = button(_("Same cards"), self.same_cards, "step")
        new = button(_("New cards"), self.new_cards, "step")
        same.setToolTip(Keys.PLAY_ON.tip(_("Back to the decision, with the same cards to come")))
        tip = _(
            "Back to the decision, with the cards to come shuffled, so that you cannot know them"
        )
        new.setToolTip(Keys.NEW_CARDS.tip(tip))
        again = row(label(_("Try again:"), "muted"), same, new, gap=6)
        self.lay_out(
            Header(pgettext("back to the replayer", "Replay"), title, [self.terms], [again]), table
        )
        self.setFocusProxy(table)
        self.bind(
            {
                Keys.PLAY_ON: self.same_cards,
                Keys.NEW_CARDS: self.new_cards,
                Keys.CLOSE: self.done.emit,
            }
        )

        play_on.open(context.make_bot)
        self._playback = Playback(table)
        self._playback.follow(play_on)
        play_on.advanced.connect(self._keep_skipping)
        # Queued, as arriving may set the table moving again.
        self._playback.arrived.connect(self._arrive, Qt.ConnectionType.QueuedConnection)
        table.turn.answered.connect(play_on.act)
        table.skipped.connect(self._skip)

    def same_cards(self) -> None:
        terms = _("The same cards to come. Nothing here is stored.")
        if leaves_cards_open(self.play_on.decision, self.play_on.record):
            terms = _("Cards that the record lacks are random. Nothing here is stored.")
        self._try_again(terms, same_cards=True)

    def new_cards(self) -> None:
        self._try_again(_("New cards to come. Nothing here is stored."), same_cards=False)

    def shut(self) -> None:
        self._playback.arrived.disconnect(self._arrive)
        self.table.shut()
        self.play_on.close()

    def _try_again(self, terms: str, same_cards: bool) -> None:
        self._skipping = False
        self.terms.setText(terms)
        self.play_on.try_again(same_cards)

    def _skip(self) -> None:
        """As in a game: as far as the person's next decision."""
        self._skipping = not self.table.turn.prompt

    def _keep_skipping(self) -> None:
        if self._skipping:
            self._playback.hurry()

    def _arrive(self) -> None:
        if not self.table.queue.idle or self.table.turn.prompt:
            return  # another try has begun since
        if self.play_on.hand.over:
            self._sum_up()
        elif prompt := self.play_on.carry_on():
            self._skipping = False
            self.table.queue.push(prompt)

    def _sum_up(self) -> None:
        play_on, bar = self.play_on, self.table.bar
        narrator = Narrator(play_on.table.names, self.table.amounts.text, play_on.seat)
        bar.offer(
            [
                Offer(
                    pgettext("back to the replayer", "Replay"), Keys.CLOSE, choose=self.done.emit
                ),
                Offer(_("Same cards"), Keys.PLAY_ON, choose=self.same_cards),
                Offer(_("New cards"), Keys.NEW_CARDS, "primary", self.new_cards),
            ]
        )
        bar.say(outcome := compared(play_on.hand, play_on.record, narrator))
        self.table.commentator.tell(outcome)
