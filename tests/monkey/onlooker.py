"""Reads the felt and the buttons as someone at the screen would, and holds them to the engine."""

from itertools import chain

from PySide6.QtWidgets import QApplication

from feltwise.base.language import _
from feltwise.control.jobs import any_running
from feltwise.control.play.controller import Pause
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.dealer import undealt
from feltwise.rules.events import Awarded, Move
from feltwise.rules.hand import Phase
from feltwise.ui.felt import picture
from feltwise.words.actions import move_label, noting_all_in
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import shortened
from feltwise.words.voice import shown_name
from tests.monkey.lockstep import is_running

_READINGS = {
    "card_art": lambda card, *_, **__: ("card", card),
    "plate_art": lambda name, stack, *_, **__: ("plate", name, stack),
    "pill_art": lambda pill, *_, **__: ("pill", pill.text),
}


class Onlooker:
    """It learns what each pixmap shows as that is drawn, and then looks only at the scene."""

    def __init__(self, patch):
        self._shows = {}
        for name, reading in _READINGS.items():
            patch.setattr(picture, name, self._noting(getattr(picture, name), reading))

    def check_game(self, screen, books, engine_waits):
        """Returns whether the felt was at rest."""
        table = screen.table
        if not table.step:
            return True
        number, view = table.step.table.hand_number, table.step.view
        hand = books.real_hand(number, len(view.hand.events))
        seat, party = table.step.table.seat_of(0), screen.options.party
        if seat is not None and table.step.table.chairs[0].style:  # the person is out of a field
            seat = None
        if party:  # nobody's cards are up, unless the one to act has asked for them
            seat = hand.to_act if table.turn.prompt else None
        own = hand.setup.seats if party and party.open_cards else [seat]
        if table.felt._stale and table.felt.landed:
            return False  # it is redrawn before the next frame
        if hand.events:  # until then, the last hand's cards are leaving
            hidden = self._faces(table.felt) - _public(hand, own) - {*undealt(hand)}
            assert not hidden, f"hidden cards are on show: {hidden}"
        at_rest = not table.felt._motions
        if at_rest:
            self._check_felt(table, hand, [seat, *(each for each in own if each in hand.claimants)])
        if table.queue.idle and engine_waits and not screen.controller.pauses:
            sitting = screen.controller._sitting
            assert hand == sitting.hand, "the picture has stopped short of the engine"
            _check_buttons(screen, hand, seat)
        return at_rest

    def check_other_felt(self, felt):
        """A lesson, a drill or a replay has no engine running, only the view it was given."""
        view = felt._seats.view
        if view and not (felt._motions or felt._stale):
            assert self._row(felt, "board") == list(view.hand.board), "the board differs"
            known = {
                *chain(*view.hand.boards),
                *(card for hole in view.hand.holes for card in hole),
            }
            assert self._faces(felt) <= known, "hidden cards are on show"

    def _check_felt(self, table, hand, own):
        felt, text, seated = table.felt, table.amounts.text, table.step.table
        assert self._row(felt, "board") == list(hand.board), "the board differs"
        _same("the first board", self._row(felt, "first board"), list(hand.first_run))
        awards = [share for e in hand.events if isinstance(e, Awarded) for share in e.shares]
        for each, chair in enumerate(seated.seating):
            hole, stack, live = hand.holes[each], hand.stacks[each], each in hand.claimants
            if each not in own and not (live and each in hand.shown):
                hole = [UNKNOWN] * len(hole) * live
            _same(f"chair {chair}'s cards", sorted(self._row(felt, "hole", chair)), sorted(hole))
            chips = _("All-in") if live and not stack and not hand.over else text(stack)
            name = shown_name(seated.players[chair].name)
            _same("a plate", self._read(felt, "plate", chair), (name, chips))
            won = sum(share.chips for share in awards if share.seat == each)
            bet = (f"+{text(won)}",) if won else (text(hand.bets[each]),) * bool(hand.bets[each])
            _same(f"chair {chair}'s bet", self._read(felt, "bet label", chair), bet)
        pots = [pot.chips for pot in hand.pots] if len(hand.all_pots) > 1 else [hand.pot]
        labels = [label.split("  ")[-1] for label in self._row(felt, "pot label")]
        _same("the pots", labels, [text(chips) for chips in pots if chips])

    def _noting(self, draw, reading):
        def noted(*arguments, **named):
            pixmap = draw(*arguments, **named)
            self._shows[pixmap.cacheKey()] = reading(*arguments, **named)
            return pixmap

        return noted

    def _on(self, item):
        seen = item and item.isVisible() and item.opacity()
        return self._shows.get(item.pixmap().cacheKey(), ()) if seen else ()

    def _read(self, felt, *key):
        return self._on(felt.stage._items.get(key))[1:]

    def _row(self, felt, *key):
        return [shown for index in range(9) for shown in self._read(felt, *key, index)]

    def _faces(self, felt):
        shown = map(self._on, felt.stage._items.values())
        return {each[1] for each in shown if each[:1] == ("card",)} - {UNKNOWN}


def check_pauses(window):
    """The table stands still only for a reason that the person can see, and can remove."""
    screen = window.table
    pauses, queue = screen.controller.pauses, screen.table.queue
    seen = {
        Pause.DIALOG: QApplication.activeModalWidget(),
        Pause.MINIMISED: window.isMinimized(),
        Pause.AWAY: window.top is not screen,
        Pause.READING: screen.ask_a_bot.page,
    }
    covered = pauses & {Pause.USER, Pause.RESULT, Pause.FINAL_TABLE}
    _same("the pauses", pauses - covered, {pause for pause, cause in seen.items() if cause})
    _same("a sheet over the felt", bool(screen.table.overlay), bool(covered))
    _same("the animation running", is_running(queue._clock), not (pauses or queue.idle))


def _check_buttons(screen, hand, seat):
    table, text = screen.table, screen.table.amounts.text
    offers = [_wording(b) for b in table.bar.buttons if not b.isHidden() and b.isEnabled()]
    if hand.over and screen.controller.hurried and any_running():  # a big field, on a job
        skipping = _("Skipping to the end. You need not wait: your result stands.")
        _same("the bar", (table.bar.status.text(), offers), (skipping, []))
        return
    if hand.over:
        ways_on = {*map(_, ("Next hand", "See the result", "Leave", "Sit out"))}
        assert ways_on & set(offers), f"the game is stuck at a hand's end, with {offers}"
        may_show = seat in hand.claimants and seat not in hand.shown
        assert may_show or _("Show cards") not in offers
        return
    if screen.hand_over and screen.hand_over.waiting:
        assert screen.hand_over.look.isVisible() and not table.turn.prompt
        _same(
            "who is asked for", table.step.table.names[hand.to_act], table.step.table.chairs[0].name
        )
        return
    assert table.turn.prompt, "the game is stuck, and has not asked the person"
    if hand.phase is Phase.SHOW:
        _same("the buttons", offers, [_("Muck"), _("Show")])
    elif hand.phase is Phase.DISCARD:
        discards = {_("Discard {card}").format(card=cards_symbols([c])) for c in hand.holes[seat]}
        assert table.turn.discarding and discards.issuperset(offers)
    else:
        legal, fixed = hand.legal, hand.setup.variant.fixed_limit
        to = legal.raise_to[0] if fixed and legal.raise_to else table.bar.sizer.to
        call = move_label(Move.CALL, text(legal.call)) if legal.call else move_label(Move.CHECK)
        fold = move_label(Move.FOLD)
        due = [fold, noting_all_in(call, legal.call == hand.stacks[seat])]
        if legal.raise_to and to is not None and legal.raise_to[0] <= to <= legal.raise_to[1]:
            move = Move.RAISE if any(hand.bets) else Move.BET
            all_in = to == hand.stacks[seat] + hand.bets[seat]
            due.append(move_label(move, text(to), all_in=all_in))
        _same("the buttons", [fold if each == _("Fold anyway") else each for each in offers], due)
        _same("the bet slider", table.bar.sizing, bool(legal.raise_to) and not fixed)


def _wording(button):
    """To fit, it may be broken over two lines, and have a long amount cut short."""
    shown, whole = button.text().replace("\n", " "), button.choice.label
    return whole if shown == shortened(whole) else shown


def _public(hand, seats):
    """The person has also seen the card that they discarded."""
    holes = [hand.holes[each] for each in (*seats, *hand.shown) if each is not None]
    own = [e.card for e in hand.events if hasattr(e, "card") and getattr(e, "seat", -1) in seats]
    return {*chain(*hand.boards), *own, *(card for hole in holes for card in hole)}


def _same(what, shown, due):
    assert shown == due, f"{what}: the screen has {shown}, and should have {due}"
