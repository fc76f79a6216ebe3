"""A bot's own account of a finished hand: what it held, and what it thought at each turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from feltwise.base.language import N_, _, capitalised
from feltwise.bots.advice import Decision
from feltwise.game.table import Player, Table
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.teach.coach.hint import leaves
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.teach.coach.plain_reasons import plain_reason
from feltwise.teach.coach.reasons import bare_facts, worded
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words import actions
from feltwise.words.bots import nickname
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import street_label
from feltwise.words.voice import Voice

_NOVICE = N_(
    "{name} is a novice, who measures a hand against random cards whatever the betting says."
)
_MOSTLY = 0.75


@dataclass(frozen=True)
class BotAccount:
    """A finished hand with every card in it, so the table shows it only once it has been seen."""

    table: Table
    steps: tuple[Hand, ...]
    decisions: Mapping[int, Decision]  # by the number of events before each

    @property
    def board(self) -> Cards:
        return self.steps[-1].board

    @property
    def bots(self) -> list[Seat]:
        """Those who stayed longest first."""
        ended = self.steps[-1]
        last = {acted.seat: at for at, acted in enumerate(ended.events_of(ev.Acted), 1)}
        seats = [seat for seat, player in enumerate(self.table.seated) if player.style]
        return sorted(seats, key=lambda seat: (seat not in ended.betting.live, -last.get(seat, 0)))

    def dealt(self, seat: Seat) -> Cards:
        hole = next(hand.holes[seat] for hand in self.steps if hand.holes[seat])
        return tuple(sorted(hole, reverse=True))


def account(
    remembered: BotAccount, seat: Seat, voice: Voice, learner: Learner = FLUENT
) -> list[Explanation]:
    told, bot = [], remembered.table.seated[seat]
    for before, event in zip(remembered.steps, remembered.steps[-1].events, strict=False):
        if isinstance(event, ev.Acted | ev.Discarded) and event.seat == seat:
            decision = remembered.decisions.get(len(before.events))
            told.append(_thought(SeatView.of(before, seat), event, decision, bot, voice, learner))
    if not told:
        return [
            Explanation(
                Subject.THOUGHT,
                _("No decision"),
                _("{name} never had to act.").format(name=voice.name(seat)),
            )
        ]
    if bot.level == "novice":
        warning = _(_NOVICE).format(name=voice.name(seat))
        told.append(Explanation(Subject.THOUGHT, _("Do not copy this"), warning))
    return told


def _thought(
    view: SeatView,
    event: ev.Acted | ev.Discarded,
    decision: Decision | None,
    bot: Player,
    voice: Voice,
    learner: Learner,
) -> Explanation:
    street = street_label(view.hand.street)
    if isinstance(event, ev.Discarded):
        title = _("{street}: discard {card}").format(
            street=street, card=cards_symbols([event.card])
        )
        return Explanation(
            Subject.THOUGHT, title, leaves(view, event.card) if learner.reads_ranges else ""
        )
    title = f"{street}: {actions.choice(event, voice.chips)}"
    if not (decision and decision.advice):
        text = _(
            "The reason was not kept: the coach was hidden, or the game has been resumed since."
        )
        return Explanation(Subject.THOUGHT, title, text)
    spot = DecisionFacts(view, decision.advice, voice)
    if not learner.reads_ranges:
        if decision.in_character:
            return Explanation(Subject.THOUGHT, title, _temperament(spot, event, bot))
        return Explanation(Subject.THOUGHT, title, plain_reason(spot, event, learner))
    if decision.in_character:
        text = f"{worded(spot, event, bare_facts(spot))} {_temperament(spot, event, bot)}"
    else:
        text = worded(spot, event)
        if decision.share < _MOSTLY:
            mixes = _("{name} plays it this way {share} of the time.")
            text += " " + mixes.format(name=voice.name(spot.seat), share=rough(decision.share))
    return Explanation(Subject.THOUGHT, title, text, basis=spot.advice.basis)


def _temperament(spot: DecisionFacts, done: ev.Acted, bot: Player) -> str:
    """A novice's is told by the way in which it strayed, which a player can learn to look for."""
    usual = spot.advice.best.acted
    if bot.level != "novice":
        line = _("{usual} is the usual play, but it is close, and {name} is {style}.")
    elif done.move.aggressive:
        line = _("{usual} is the usual play, but {name} loves to attack.")
    elif done.move is ev.Move.FOLD:
        line = _("{usual} is the usual play, but {name} would rather wait for a better hand.")
    elif bot.style == "trapper" and usual.move.aggressive:
        line = _("{usual} is the usual play, but {name} likes to lie in wait.")
    elif spot.unraised:
        line = _("{usual} is the usual play, but {name} likes to see a cheap flop.")
    elif usual.move is ev.Move.FOLD:
        line = _("{usual} is the usual play, but {name} hates to fold.")
    else:
        line = _("{usual} is the usual play, but {name} is shy of building a pot.")
    doing, who = actions.doing(usual, spot.voice.chips), spot.voice.name(spot.seat)
    return capitalised(line.format(usual=doing, name=who, style=nickname(bot.style, bot.level)))
