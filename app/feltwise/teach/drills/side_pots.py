"""Making the bets in front of the players into pots."""

from dataclasses import dataclass, replace

from feltwise.base.language import N_, _
from feltwise.game.stakes import usual_ante
from feltwise.rules.events import Gathered
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import this_street
from feltwise.rules.variants import SHORT_DECK
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill
from feltwise.teach.drills.topic import EASY, HARD, DrillCase, DrillTopic, Fits
from feltwise.teach.explanations.pots import paid_in, uncalled
from feltwise.words.hand_parts import pot_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import numeral

# All are always offered, so as not to give away how many there are.
_POTS = (N_("Main pot"), N_("Side pot 1"), N_("Side pot 2"))
_MOST_ACTIONS = 9


@dataclass(frozen=True)
class RoundEnd:
    before: Hand
    after: Hand

    @property
    def folded(self) -> list[int]:
        """The bets left behind."""
        live = self.before.betting.live
        return [bet for seat, bet in enumerate(self.before.bets) if bet and seat not in live]

    @property
    def plain(self) -> bool:
        """One side pot, with nothing to give back, and no antes that the game can do without."""
        setup = self.before.setup
        antes = any(setup.antes) and setup.variant is not SHORT_DECK
        return len(self.after.pots) == 2 and not (self.before.betting.uncalled or antes)

    @property
    def level_all_ins(self) -> bool:
        hand = self.after
        totals = [hand.paid[seat] for seat in hand.betting.live if not hand.stacks[seat]]
        return len(set(totals)) < len(totals)


def _build_pots(deal: RandomDeal, fits: Fits[RoundEnd]) -> Drill | None:
    luck, seats = deal.luck, deal.luck.randint(3, 5)
    if deal.variant is not SHORT_DECK and luck.random() < 0.15:
        deal.stakes = replace(deal.stakes, ante=usual_ante(deal.unit))
    stacks = [stack + deal.stakes.ante for stack in deal.stacks(seats, short=0.6)]
    steps = deal.steps(deal.start(stacks), raising=0.45, folding=0.15)
    before = next((step for step in steps if step.phase is Phase.GATHER), None)
    after = next((step for step in steps if isinstance(step.events[-1], Gathered)), None)
    if not before or not after or before.board or len(this_street(before)) > _MOST_ACTIONS:
        return None
    pots, end = after.all_pots, RoundEnd(before, after)
    if not 2 <= len(pots) <= len(_POTS) or not fits(end):
        return None
    you, back = luck.choice(after.betting.live), before.betting.uncalled
    voice = deal.voice(after, you)
    sizes = [pot.chips for pot in pots] + [0] * (len(_POTS) - len(pots))
    parts = [f"{labelled(pot_label(pot), numeral(pot.chips))}." for pot in pots]
    parts += [_("{chips} goes back.").format(chips=numeral(back.chips))] if back else []
    answer = (*sizes, back.chips if back else 0)
    question = NumbersQuestion((*map(_, _POTS), _("Goes back")), answer)
    why = [paid_in(after, voice), uncalled(back, voice) if back else None]
    text = _("The bets are in. Build the pots, and leave any spare box empty.")
    return deal.drill(text, before, you, question, " ".join(parts), why, told=True, outcome=after)


SIDE_POTS: DrillTopic[RoundEnd] = DrillTopic(
    "side-pots",
    N_("Build the side pots"),
    N_("Sort all-ins, folded chips and uncalled bets into pots."),
    "side-pots",
    _build_pots,
    {
        "one": DrillCase(N_("One side pot"), lambda end: end.plain and not end.folded, level=EASY),
        "folded": DrillCase(N_("Folded chips"), lambda end: end.plain and end.folded),
        "level": DrillCase(N_("Equal all-ins"), lambda end: end.level_all_ins, lesson="many-pots"),
        "uncalled": DrillCase(
            N_("An uncalled bet"), lambda end: end.before.betting.uncalled, lesson="many-pots"
        ),
        "two": DrillCase(
            N_("Two side pots"),
            lambda end: len(end.after.pots) == 3,
            level=HARD,
            lesson="many-pots",
        ),
        "antes": DrillCase(
            N_("With antes"), lambda end: any(end.before.setup.antes), level=HARD, lesson="antes"
        ),
    },
)
