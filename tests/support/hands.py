"""Hands written as a player would tell them."""

from feltwise.rules import dealer
from feltwise.rules.actions import AllIn, Bet, Call, Check, Discard, Fold, Muck, Raise, Show
from feltwise.rules.cards import parse_cards
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM

DEEP = 10_000
_PLAIN = {"fold": Fold, "check": Check, "call": Call, "all-in": AllIn, "show": Show, "muck": Muck}
_SIZED = {"bet": Bet, "raise": Raise}


def table(stacks=(DEEP,) * 3, variant=HOLDEM, blinds=None, min_bet=100, ante=0, **options):
    """Blinds are 50 and 100 unless given. Lists by seat are filled out with zeros."""
    seats = len(stacks)
    if blinds is None:
        blinds = [100, 50] if seats == 2 else [50, 100]
    options = {"blinds": blinds, "antes": [ante] * seats} | options
    for name in options.keys() & {"blinds", "antes", "posts", "dead_blinds"}:
        options[name] = (*options[name], *[0] * (seats - len(options[name])))
    return Setup(variant=variant, stacks=tuple(stacks), min_bet=min_bet, **options)


def stacked_deck(setup, holes="", board=""):
    """A deck that deals `holes` ("AsAd KsKd", by seat) and `board`, and spare cards elsewhere.
    A `board` of more than five goes on with the cards of the second run."""
    hands, shared = [parse_cards(hole) for hole in holes.split()], parse_cards(board)
    spare = (card for card in setup.variant.deck if card not in parse_cards(holes + board))

    def filled(cards, count):
        return [*cards, *(next(spare) for _ in range(count - len(cards)))]

    hands += [()] * (len(setup.stacks) - len(hands))
    rounds = zip(*(filled(hole, setup.variant.hole_cards) for hole in hands), strict=True)
    deck = [card for cards in rounds for card in cards]
    first, second = filled(shared[:5], 5), shared[5:]
    for cards in filter(None, [first[:3], first[3:4], first[4:], second[:-2], *zip(second[-2:])]):
        deck += [next(spare), *cards]
    return [*deck, *spare]


def play(stacks=(DEEP,) * 3, actions="", holes="", board="", **options):
    """`play([900, 10_000, 800], "raise 800, call")`. The options are those of `table`."""
    setup = table(stacks, **options)
    return then(dealer.start(setup, stacked_deck(setup, holes, board)), actions)


def then(hand, actions):
    """Each action is by the seat to act, unless it names one: "p2 fold".

    "check down" checks until the betting is over, and "show down" shows every hand.
    """
    for words in filter(None, map(str.strip, actions.split(","))):
        if words == "check down":
            while hand.legal:
                hand = then(hand, "check")
        elif words == "show down":
            while not hand.over:
                hand = then(hand, "show")
        else:
            hand, _ = dealer.play(hand, _action(hand.to_act, *words.split()))
    return hand


def _action(seat, verb, *rest):
    if verb[1:].isdigit():
        return _action(int(verb[1:]) - 1, *rest)
    if verb == "discard":
        return Discard(seat, *parse_cards(*rest))
    return _SIZED[verb](seat, int(*rest)) if verb in _SIZED else _PLAIN[verb](seat)


def events(hand, kind):
    return [event for event in hand.events if isinstance(event, kind)]
