"""Making the bets in front of the players into pots."""

from dataclasses import dataclass, replace

from feltwise.rules.events import Gathered, Returned
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.variants import SHORT_DECK
from feltwise.teach.drills.deal import Deal
from feltwise.teach.drills.question import Numbers, Question
from feltwise.teach.drills.topic import PLAIN, Case, Fits, Topic
from feltwise.teach.explanations.pots import paid_in, uncalled
from feltwise.teach.explanations.turn import this_street

_POTS = ("Main pot", "Side pot 1", "Side pot 2")  # always offered, so as not to give away how many
_MOST_ACTIONS = 9


@dataclass(frozen=True)
class Gathering:
    before: Hand
    after: Hand

    @property
    def returned(self) -> Returned | None:
        return self.before.betting.uncalled

    @property
    def folded(self) -> list[int]:
        """The bets left behind."""
        live = self.before.betting.live
        return [bet for seat, bet in enumerate(self.before.bets) if bet and seat not in live]

    @property
    def level_all_ins(self) -> bool:
        hand = self.after
        totals = [hand.paid[seat] for seat in hand.betting.live if not hand.stacks[seat]]
        return len(set(totals)) < len(totals)


def _build_pots(deal: Deal, fits: Fits[Gathering]) -> Question | None:
    luck, seats = deal.luck, deal.luck.randint(3, 5)
    if deal.variant is not SHORT_DECK and luck.random() < 0.15:
        deal.stakes = replace(deal.stakes, ante=deal.unit // 10)
    stacks = [stack + deal.stakes.ante for stack in deal.stacks(seats, short=0.6)]
    steps = deal.steps(deal.start(stacks), raising=0.45, folding=0.15)
    before = next((step for step in steps if step.phase is Phase.GATHER), None)
    after = next((step for step in steps if isinstance(step.events[-1], Gathered)), None)
    if not before or not after or before.board or len(this_street(before)) > _MOST_ACTIONS:
        return None
    pots, gathering = after.all_pots, Gathering(before, after)
    if not 2 <= len(pots) <= len(_POTS) or not fits(gathering):
        return None
    you, back = luck.choice(after.betting.live), gathering.returned
    voice = deal.voice(after, you)
    sizes = [pot.chips for pot in pots] + [0] * (len(_POTS) - len(pots))
    parts = [f"{pot.name.capitalize()}: {pot.chips:,}." for pot in pots]
    parts += [f"{back.chips:,} goes back."] if back else []
    answer = (*sizes, back.chips if back else 0)
    task = Numbers((*_POTS, "Goes back"), answer, " ".join(parts))
    why = [paid_in(after, voice), uncalled(back, voice) if back else None]
    text = "The round is over. Build the pots, leaving empty any box that you do not need."
    return deal.question(text, before, you, task, why, told=True, outcome=after)


SIDE_POTS: Topic[Gathering] = Topic(
    "side-pots",
    "Build the side pots",
    "Sort all-ins, folded chips and uncalled bets into pots.",
    "side-pots",
    _build_pots,
    {
        "one": Case(
            "One side pot", lambda g: len(g.after.pots) == 2 and not g.folded, weight=PLAIN
        ),
        "two": Case("Two side pots", lambda gathering: len(gathering.after.pots) == 3),
        "folded": Case("Folded chips", lambda gathering: gathering.folded),
        "uncalled": Case("An uncalled bet", lambda gathering: gathering.returned),
        "level": Case("Equal all-ins", lambda gathering: gathering.level_all_ins, weight=PLAIN),
        "antes": Case("With antes", lambda g: any(g.before.setup.antes), weight=PLAIN),
    },
)
