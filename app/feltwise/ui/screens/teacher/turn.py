"""What the action bar offers the teacher, at each stop of a hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from feltwise.base.language import _, pgettext
from feltwise.control.play.classroom import Classroom
from feltwise.control.play.cues import Cue, Step, Thinking
from feltwise.rules.actions import Muck, Seat, Show
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Phase
from feltwise.teach.stepping.captions import to_act, way_to
from feltwise.ui.felt.stage import Key
from feltwise.ui.screens.teacher.keys import TeacherKeys as Keys
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.view import TableView
from feltwise.words.narration import Narrator


class TeacherTurn(QObject):
    def __init__(self, table: TableView, classroom: Classroom, reveal: Callable[[], None]) -> None:
        super().__init__(table)
        self._table, self._classroom, self._reveal = table, classroom, reveal
        table.queue.reached.connect(self._reached)
        table.turn.answered.connect(classroom.act)
        table.felt.pieces_clicked.connect(self._choose_discard)

    def offer(self) -> None:
        classroom, bar = self._classroom, self._table.bar
        seat, stop = classroom.hand.to_act, classroom.stops.at
        narrator = Narrator(classroom.table.names, self._table.amounts.text)
        back = Offer(_("Back"), Keys.BACK, choose=classroom.back) if stop.before else None
        if classroom.asking:
            bar.offer([Offer(_("Reveal the answer"), Keys.REVEAL, "primary", self._reveal)])
            bar.say(_("The table waits until the class has had its say."))
        elif seat is not None and classroom.bot_to_act:
            bar.hand_name.setText(to_act(classroom.table.names[seat]))
            if classroom.live:
                classroom.let_bot_act()
            else:
                play_for = Offer(_("Play for the bot"), Keys.CALL, choose=partial(self._ask, seat))
                let_it = Offer(_("Let the bot act"), Keys.RAISE, "primary", classroom.let_bot_act)
                bar.offer([back, play_for, let_it])
                bar.say(_("The bots wait while you look back."))
        elif seat is not None:
            self._ask(seat)
        elif stop.followed:
            words = way_to(stop.followed, narrator)
            bar.offer([back, None, Offer(words, Keys.FORWARD, "primary", classroom.forward)])
            bar.say(_("The table waits, so that you can ask what comes next."))
        else:
            again = Offer(_("From the start"), Keys.START, choose=classroom.to_start)
            redeal = Offer(
                _("Redeal"), choose=classroom.deal_again, why_not=why_no_redeal(classroom)
            )
            onward = Offer(
                _("Next hand"),
                Keys.NEXT_HAND,
                "primary",
                classroom.next_hand,
                why_no_next_hand(classroom),
            )
            bar.offer([again, redeal, onward])
            bar.say(narrator.outcome(classroom.hand))

    def _reached(self, cue: Cue) -> None:
        """The table says what it would to a lone player, and this has the last word."""
        classroom, bar = self._classroom, self._table.bar
        if isinstance(cue, Step) and cue.view.seat is None:
            bar.wait()
            bar.say("")
        elif not isinstance(cue, Thinking) and (seat := classroom.hand.to_act) is not None:
            self._table.queue.skipping = False
            bar.hand_name.setText(to_act(classroom.table.names[seat]))
            if classroom.hand.phase is Phase.SHOW:
                self._offer_showing(seat)

    def _ask(self, seat: Seat) -> None:
        classroom, table = self._classroom, self._table
        table.queue.skipping = True  # its sound has been heard
        table.queue.push(
            Step(classroom.table, classroom.on_show(classroom.hand, seat), 0, again=True)
        )
        if classroom.hand.phase is not Phase.SHOW:
            table.queue.push(classroom.prompt)

    def _offer_showing(self, seat: Seat) -> None:
        """Any hand may be mucked here, and with no hurry: that too is a lesson."""
        act = partial(self._classroom.act, self._classroom.token)
        muck = Offer(_("Muck"), Keys.FOLD, "fold", partial(act, Muck(seat)))
        show = Offer(
            pgettext("cards at a showdown", "Show"), Keys.CALL, choose=partial(act, Show(seat))
        )
        self._table.bar.offer([muck, show, None])
        self._table.bar.say(_("Show the hand, or muck it and give up the pot."))

    def _choose_discard(self, keys: Sequence[Key]) -> None:
        match self._table.seats.card_under(keys):
            case (holder, card) if holder.to_act:
                self._table.turn.choose_card(card)


def why_no_redeal(classroom: Classroom) -> str:
    fixed = _("Every card is chosen, so a new deal would be the same.")
    return "" if classroom.situation.leaves_to_chance else fixed


def why_no_next_hand(classroom: Classroom) -> str:
    if not classroom.hand.over:
        return _("Finish this hand first.")
    try:
        classroom.situation.after(classroom.hand)
    except Refused as refusal:
        return str(refusal)
    return ""
