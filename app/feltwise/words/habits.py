"""What each habit means, how it is written, and what is said when it is far from sound play."""

from collections.abc import Mapping
from typing import NamedTuple

from feltwise.base.language import N_, NC_, _
from feltwise.game.habits import Habits, Stat
from feltwise.game.intervals import rate_interval
from feltwise.records.statistics.comparison import Comparison, HabitStanding
from feltwise.words.numbers import NOTHING, listed, numeral, percent, plural


class HabitWords(NamedTuple):
    stat: Stat
    name: str
    meaning: str
    if_high: str
    if_low: str

    def written(self, share: float) -> str:
        if self.stat is not Stat.AGGRESSION:
            return percent(share)
        return numeral(share / (1 - share), 1) if share < 1 else NOTHING

    def text(self, habits: Habits) -> str:
        times, chances = self.stat.counts(habits)
        return self.written(times / chances) if chances else NOTHING

    def figure(self, habits: Habits) -> str:
        """With no percent sign, where there is no room for one."""
        times, chances = self.stat.counts(habits)
        is_share = chances and self.stat is not Stat.AGGRESSION
        return numeral(100 * times / chances) if is_share else self.text(habits)

    def counts(self, habits: Habits) -> str:
        times, chances = self.stat.counts(habits)
        if not chances:
            return _("No chance yet")
        if self.stat is Stat.AGGRESSION:
            bets = plural("{count} bet", "{count} bets", times)
            return f"{bets}, " + plural("{count} call", "{count} calls", habits.calls)
        return _("{times} of {chances}").format(times=numeral(times), chances=numeral(chances))

    def evidence(self, habits: Habits) -> str:
        times, chances = self.stat.counts(habits)
        if not chances or self.stat is Stat.AGGRESSION:
            return self.counts(habits)
        likely = self.span(*rate_interval(times, chances))
        return _("{counts} · likely {span}").format(counts=self.counts(habits), span=likely)

    def span(self, low: float, high: float) -> str:
        if self.stat is not Stat.AGGRESSION:
            return f"{numeral(100 * low)}–{percent(round(high, 2))}"
        return f"{self.written(low)}–{self.written(high) if high < 0.999 else '∞'}"

    def comment(self, comparison: Comparison) -> str:
        """Empty unless the habit is flagged."""
        comments = {HabitStanding.HIGH: _(self.if_high), HabitStanding.LOW: _(self.if_low)}
        return comments.get(comparison.standing, "")


_HABITS = (
    HabitWords(
        Stat.VPIP,
        N_("VPIP"),
        N_("Hands played: chips put in by choice before the flop. Posting a blind does not count."),
        N_("Too many hands are played. The weakest make second-best pairs, and pay for them."),
        N_("Too few hands are played. The blinds go unfought, and every bet says what it is."),
    ),
    HabitWords(
        Stat.PFR,
        N_("PFR"),
        N_("Hands raised before the flop. Far below VPIP means a lot of limping and calling."),
        N_("Too many hands are raised, so many of them must fold to a re-raise."),
        N_("Too few hands are raised. A call can never win the pot at once."),
    ),
    HabitWords(
        Stat.OPEN,
        NC_("raise first in", "Open"),
        N_("Raises when first in: nobody has called or raised before."),
        N_("Too many hands are opened for the number of players still to act."),
        N_("Hands that would gain by a raise are being folded or limped."),
    ),
    HabitWords(
        Stat.STEAL,
        N_("Steal"),
        N_("Opens from the cut-off, the button or the small blind."),
        N_("So many steals are weak that the blinds gain by re-raising almost anything."),
        N_("The blinds are let off. With few players left, far more hands are worth a raise."),
    ),
    HabitWords(
        Stat.FOLD_TO_STEAL,
        N_("Fold to steal"),
        N_("Blinds given up to a steal that nobody has called or raised."),
        N_("The blinds are given up so often that a steal gains with very weak cards."),
        N_("The blinds are defended with hands too weak even for the price."),
    ),
    HabitWords(
        Stat.THREE_BET,
        N_("3-bet"),
        N_("Re-raises before the flop, out of the times that there was just one raise to face."),
        N_("So many re-raises must mostly be weak hands, which a call or a 4-bet punishes."),
        N_("Re-raises come only with the best hands, so openers fold to them and lose little."),
    ),
    HabitWords(
        Stat.FOLD_TO_THREE_BET,
        N_("Fold to 3-bet"),
        N_("Folds to a re-raise, after making the first raise."),
        N_("Opens are given up so often that a re-raise gains with very weak cards."),
        N_("Weak opens go on against a stronger range, in a large pot."),
    ),
    HabitWords(
        Stat.FOUR_BET,
        N_("4-bet"),
        N_("Raises of a 3-bet, whether or not already in the pot."),
        N_("Too many 4-bets put a large part of the stack in against the best hands."),
        N_("With so few 4-bets, a light 3-bet is never punished."),
    ),
    HabitWords(
        Stat.CONTINUATION_BET,
        N_("Continuation bet"),
        N_("Flop bets by the last raiser before the flop, when nobody has bet first."),
        N_("Flops that suit the caller are bet too, which invites a raise."),
        N_("The stronger range is not pressed, and callers see the turn for nothing."),
    ),
    HabitWords(
        Stat.FOLD_TO_CONTINUATION,
        N_("Fold to continuation bet"),
        N_("Folds to that bet, when nobody has raised it."),
        N_("Flops are given up so often that the raiser gains by betting any cards."),
        N_("Flop bets are called with too little, and the turn costs more."),
    ),
    HabitWords(
        Stat.CHECK_RAISE,
        N_("Check-raise"),
        N_("Raises after checking and facing a bet, on any street."),
        N_("There are not enough strong hands and draws for so many check-raises."),
        N_("A check is never a threat, so others can bet into it freely."),
    ),
    HabitWords(
        Stat.AGGRESSION,
        N_("Aggression (AF)"),
        N_("Bets and raises for each call, from the flop on. Below 1 is passive."),
        N_("Middling hands are bet, raised or folded where a call would do better."),
        N_("Too much calling: good hands win less, and weak ones never win by a fold."),
    ),
    HabitWords(
        Stat.WENT_TO_SHOWDOWN,
        N_("Went to showdown"),
        N_("WTSD: showdowns reached, out of the flops seen."),
        N_("Hands are given up too slowly, unless the others seldom bet or fold."),
        N_("Too many pots end early: by folding, or by bets too large to be called."),
    ),
    HabitWords(
        Stat.WON_AT_SHOWDOWN,
        N_("Won at showdown"),
        N_("WSD: showdowns that won all or part of a pot."),
        N_("Either the others call too much, or hands that would often win are being folded."),
        N_("Too many beaten hands pay to see the showdown."),
    ),
)
HABITS = {habit.stat: habit for habit in _HABITS}
SHORT_NAMES = {
    Stat.VPIP: N_("VPIP"),
    Stat.PFR: N_("PFR"),
    Stat.THREE_BET: N_("3-bet"),
    Stat.AGGRESSION: N_("AF"),
    Stat.WENT_TO_SHOWDOWN: N_("WTSD"),
    Stat.WON_AT_SHOWDOWN: N_("WSD"),
}
STANDINGS = {
    HabitStanding.TOO_FEW: N_("Too few to say"),
    HabitStanding.LOW: N_("Too low"),
    HabitStanding.UNSURE: N_("Not yet clear"),
    HabitStanding.SOUND: N_("In line"),
    HabitStanding.HIGH: N_("Too high"),
}
ARROWS = {HabitStanding.HIGH: "▲", HabitStanding.LOW: "▼"}
METHOD = N_(
    "Sound play is Feltwise's own strategy against itself, in the same seats, at tables of the "
    "same size and depth. It knows nothing of rake or prizes, and against weak players it can be "
    "right to stray. The dot is the figure, its line a 99.7% interval, and the band all that would "
    "be sound. A habit is flagged only when the whole line is outside the band."
)
_NOT_COUNTED = N_(
    "Sound play is not counted for fixed limit, for stacks under 16 big blinds (55 outside "
    "Hold'em), for over nine seats (six in Short Deck), or for straddles and other unusual blinds "
    "or antes."
)


def headline(flagged: Mapping[str, HabitStanding], compared: int) -> tuple[str, str]:
    """A title and its sentences, for the habits that are flagged, by name."""
    if not compared:
        return _("These hands cannot be compared"), _(_NOT_COUNTED)
    if not flagged:
        title = plural(
            "Nothing stands out in {count} hand", "Nothing stands out in {count} hands", compared
        )
        return title, _("No habit is further from sound play than chance could explain.")
    sentences = {
        HabitStanding.HIGH: _("Too high: {habits}."),
        HabitStanding.LOW: _("Too low: {habits}."),
    }
    told = (
        sentence.format(habits=listed(names))
        for way, sentence in sentences.items()
        if (names := [name for name, standing in flagged.items() if standing is way])
    )
    title = plural("{count} habit stands out", "{count} habits stand out", len(flagged))
    return title, " ".join(told)


def left_out(hands: int) -> str:
    counted = plural(
        "{count} hand cannot be compared.",
        "{count} hands cannot be compared.",
        hands,
    )
    return f"{counted} {_(_NOT_COUNTED)}"
