"""Random tables, cards and play, from which the questions are picked."""

from collections.abc import Iterator, Sequence
from random import Random

from feltwise.base.language import _
from feltwise.game.roster import any_name
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard, Fold, PlayerAction, Seat, Show
from feltwise.rules.betting import clockwise
from feltwise.rules.button import Button
from feltwise.rules.cards import Cards
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.pots import OddChip
from feltwise.rules.retelling import this_street
from feltwise.rules.seat_view import SeatView
from feltwise.rules.stacking import shuffled_in, stacked
from feltwise.rules.variants import SHORT_DECK, Variant
from feltwise.teach.asking.choice import ChoiceQuestion, Option
from feltwise.teach.asking.question import Question
from feltwise.teach.drills.drill import Drill
from feltwise.teach.explanations.explanation import Explanation
from feltwise.words.hand_parts import street_label
from feltwise.words.narration import Narrator, labelled
from feltwise.words.numbers import numeral
from feltwise.words.voice import Voice

_BIG_BLINDS = (10, 20, 50, 100, 200)
_DEEP = 100


class RandomDeal:
    """One try at a question. Amounts are round, so that the sums can be done in the head."""

    def __init__(self, variant: Variant, luck: Random) -> None:
        self.variant, self.luck = variant, luck
        self.unit = luck.choice(_BIG_BLINDS)
        self.stakes = Stakes.blinds(self.unit)
        if variant is SHORT_DECK:
            self.stakes = Stakes(ante=self.unit, button_blind=luck.choice((0, 1, 1)) * self.unit)
        self._names: list[str] = []

    def stacks(self, seats: int, short: float = 0) -> list[int]:
        """Each is short with the chance `short`."""
        luck = self.luck
        return [
            self.unit * (luck.randint(2, 12) if luck.random() < short else _DEEP)
            for _seat in range(seats)
        ]

    def start(self, stacks: Sequence[int], holes: Sequence[Cards] = (), board: Cards = ()) -> Hand:
        """Cards that are not given are random. A Pineapple hand's last card is its discard."""
        table = self._table([Player("", stack) for stack in stacks], you=0)
        setup = table.setup(self.variant, OddChip.FIRST_WINNER)
        hands = [*holes, *[()] * (len(stacks) - len(holes))]
        return dealer.start(setup, shuffled_in(setup, stacked(setup, hands, board), self.luck))

    def steps(self, hand: Hand, raising: float = 0, folding: float = 0) -> Iterator[Hand]:
        """The hand after each event, to its end. With no chance of either, it is checked down."""
        yield hand
        while not hand.over:
            steps = dealer.play_by_steps(hand, self._action(hand, raising, folding))
            yield from steps
            hand = steps[-1]

    def voice(self, hand: Hand, you: Seat) -> Voice:
        while len(self._names) < len(hand.stacks):
            self._names.append(any_name(self._names, self.luck))
        return Voice([_("You") if s == you else self._names[s] for s in hand.setup.seats], you=you)

    def choice_of_players(
        self, hand: Hand, you: Seat, answer: Seat | None, nobody: str = ""
    ) -> ChoiceQuestion:
        """Clockwise from `you`. `nobody` words a last option, None, that names no player."""
        names = self.voice(hand, you).names
        chairs = dict(enumerate(clockwise(hand.setup.seats, you - 1)))
        options: dict[Option, str] = {seat: names[seat] for seat in chairs.values()}
        return ChoiceQuestion(options | ({None: nobody} if nobody else {}), answer, chairs=chairs)

    def drill(
        self,
        text: str,
        hand: Hand,
        you: Seat,
        question: Question,
        statement: str,
        explanations: Sequence[Explanation | None],
        *,
        told: bool = False,
        outcome: Hand | None = None,
    ) -> Drill:
        """`told` adds the story of this street's betting."""
        names, view = self.voice(hand, you).names, SeatView.of(hand, you)
        table = self._table(list(map(Player, names, hand.setup.stacks)), you)
        story = _story(view.hand, Narrator(names, you=you), told)
        explained = tuple(filter(None, explanations))
        after = SeatView.of(outcome or hand, you)
        return Drill(text, table, view, story, question, statement, explained, after)

    def _table(self, players: list[Player], you: Seat) -> Table:
        """Turned so that `you` has the nearest chair."""
        seats = len(players)
        button = Button.placed((-1 - you) % seats, range(seats))
        return Table((*players[you:], *players[:you]), button, self.stakes)

    def _action(self, hand: Hand, raising: float, folding: float) -> PlayerAction:
        seat, legal, luck = hand.to_act, hand.legal, self.luck
        assert seat is not None
        if legal is None:
            return (
                Discard(seat, hand.holes[seat][-1]) if hand.phase is Phase.DISCARD else Show(seat)
            )
        if legal.raise_to:
            least, most = legal.raise_to
            to = min(most, least + self.unit * luck.randint(0, 4))
            nearly_all = most == hand.betting.reach(seat) and most < 2 * least
            if luck.random() < raising * (1 + nearly_all):
                return hand.bet_or_raise(seat, most if nearly_all else to)
        return Fold(seat) if legal.call and luck.random() < folding else hand.check_or_call(seat)


def _story(hand: Hand, narrator: Narrator, betting: bool) -> tuple[str, ...]:
    if not betting:
        own = [e for e in hand.events_of(ev.Discarded) if e.seat == narrator.you]
        return tuple(line for event in own for line in narrator.lines(event, hand))
    if hand.board:
        pot = _("{pot} in the pot").format(pot=numeral(sum(hand.paid)))
        opening = [labelled(street_label(hand.street), pot)]
    else:
        blinds = [posted for posted in hand.setup.forced_bets if posted.kind.live]
        ante = max(hand.setup.antes)
        opening = [_("Everyone antes {ante}").format(ante=numeral(ante))] if ante else []
        opening += [line for posted in blinds for line in narrator.lines(posted, hand)]
    return (*opening, *(line for act in this_street(hand) for line in narrator.lines(act, hand)))
