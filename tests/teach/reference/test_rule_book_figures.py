"""Every figure in the rule book, worked out afresh by the rules and the odds engine."""

import random
import re
from fractions import Fraction
from math import comb

import pytest

from feltwise.game.options import FIELD_SIZES, GAMES, Options
from feltwise.game.sizes import Size, Unit
from feltwise.game.structure import STARTING_STACK
from feltwise.odds.draws import draws
from feltwise.odds.equity import equity
from feltwise.odds.icm import icm
from feltwise.odds.tables import bits, evaluator, strength_of
from feltwise.rules.cards import ACE, KING, Card, parse_cards
from feltwise.rules.positions import positions
from feltwise.rules.pots import OddChip, split
from feltwise.rules.prizes import PAYOUT_PERCENTS, prize_ladder
from feltwise.rules.ranking import Category
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.teach.reference.rank_chart import ways_to_make
from feltwise.teach.reference.rule_book import pages
from feltwise.words.hand_parts import pot_label
from tests.support.hands import DEEP, play, then
from tests.support.judging import judged, objections

RANDOM = "A random hand"


def share(variant, *hands, board="", dead=""):
    players = [None if hand == RANDOM else parse_cards(hand) for hand in hands]
    found = equity(variant, players, parse_cards(board), parse_cards(dead), trials=400_000)
    return found.equity[0]


def straight_or_better(variant):
    """To the nearest 5%, as the book says "about"."""
    deal, value, deals = random.Random(1), evaluator(variant).value, 20_000
    hands = (deal.sample(variant.deck, 5 + variant.hole_cards) for _ in range(deals))
    tiers = (strength_of(variant, value(bits(h[5:]), bits(h[:5]))).tier for h in hands)
    straight = variant.ranking.order.index(Category.STRAIGHT)
    return round(sum(tier >= straight for tier in tiers) / deals * 20) / 20


def outs(variant, hole, board):
    return len(draws(variant, parse_cards(hole), parse_cards(board))[0].outs)


def price(hand):
    return hand.legal.call / (hand.pot + hand.legal.call)


def table(page, heading):
    return next(s.table[1:] for s in pages()[page].sections if s.heading == heading)


def holdem():
    flush = outs(HOLDEM, "AhKh", "9h5h2c")
    half_pot = play([DEEP] * 2, "call, check, bet 100")
    yield f"deck of {len(HOLDEM.deck)}"
    yield f"on only {1 - comb(44, 3) / comb(50, 3):.0%} of flops"
    yield f"aces have {share(HOLDEM, 'AsAh', RANDOM):.0%} equity"
    yield f"{share(HOLDEM, 'AsAh', *[RANDOM] * 5):.0%} against five"
    yield f"has {flush} outs"
    yield f"by the river {1 - comb(47 - flush, 2) / comb(47, 2):.0%}"
    yield f"from the turn only {flush / 46:.0%}"
    yield f"you must win {price(half_pot):.0%}"


def omaha():
    first = play([DEEP] * 6, variant=OMAHA)
    second = then(first, f"raise {first.legal.raise_to[1]}")
    yield f"hold {comb(OMAHA.hole_cards, OMAHA.must_use)} different"
    yield f"about {straight_or_better(OMAHA):.0%} of the time"
    yield f"about {straight_or_better(HOLDEM):.0%} in Hold'em"
    yield f"has only {share(OMAHA, 'AsAhKsKh', RANDOM):.0%} equity"
    yield f"aces in Hold'em have {share(HOLDEM, 'AsAh', RANDOM):.0%}"
    yield f"wrap has {outs(OMAHA, 'JhTc7d6s', '9s8d2c')} outs"
    yield f"has {share(OMAHA, 'JhTc7d6s', '9h9cKd3s', board='9s8d2c'):.0%} equity against the set"
    yield (
        f"blinds of 50 and 100, the first player may raise to {first.legal.raise_to[1]}, "
        f"and the next to {second.legal.raise_to[1]:,}"
    )


def short_deck():
    ways = ways_to_make(SHORT_DECK.ranking)
    yield f"{len(SHORT_DECK.deck)} cards"
    yield f"{ways[Category.FLUSH]} five-card flushes, and {ways[Category.FULL_HOUSE]:,} full"
    yield f"only {outs(SHORT_DECK, 'AhKh', '9h7h7c')} outs"
    straight = outs(SHORT_DECK, "Tc9c", "AhJd8s")
    yield f"comes in {1 - comb(31 - straight, 2) / comb(31, 2):.0%} of the time"


def pineapple():
    yield f"hold {comb(PINEAPPLE.hole_cards, 2)} different"


def heads_up():
    raised = play([DEEP] * 2, "raise 250")
    risk = then(raised, "raise 900").pot - raised.pot
    yield f"needs {price(play([DEEP] * 2, 'raise 200')):.0%} equity"
    yield f"blinds of 50 and 100, a three-bet from 250 to 900 risks {risk} to win {raised.pot}"
    yield f"folds {risk / (risk + raised.pot):.0%} of the time"


def bubble():
    stack, prizes = 9 * STARTING_STACK // 4, prize_ladder(9, 100)
    outcomes = ([stack] * 4, [2 * stack, 0, stack, stack], [0, 2 * stack, stack, stack])
    return [(stacks[0], round(icm(stacks, prizes)[0])) for stacks in outcomes]


def sit_and_go():
    (_, now), (_, doubled), _ = bubble()
    yield f"starts with {STARTING_STACK:,} chips"
    yield f"with {STARTING_STACK // Options.usual('sit-and-go').stakes.big_blind} big blinds"
    yield "Nine players paid 100 each"
    yield f"risk {now} in prize money to gain {doubled - now}"
    yield f"win {now / doubled:.0%} of the time"


def multi_table():
    paid = sum(len(prize_ladder(players, 100)) for players in FIELD_SIZES[1:])
    yield f"About {paid / sum(FIELD_SIZES[1:]):.0%} of the players"


def limit_holdem():
    def limit(actions, short=DEEP):
        return play([DEEP, short, DEEP], actions, variant=LIMIT_HOLDEM, blinds=[5, 10], min_bet=10)

    stakes, turn = Options(game=LIMIT_HOLDEM.key).stakes, "call, call, check" + ", check" * 4
    before = limit("raise 20, raise 30, raise 40")
    after = limit(f"{turn}, bet 20, raise 40, raise 60, raise 80")
    assert not (before.legal.raise_to or after.legal.raise_to)
    half, less = (limit(f"{turn}, all-in", short) for short in (25, 15))
    river = play(
        [DEEP] * 2, "raise 200, call, bet 100, call, bet 200, call, bet 200", variant=LIMIT_HOLDEM
    )
    bets = "{} / {}".format(*stakes.fixed_bets)
    yield f"{bets} limit has blinds of {stakes.small_blind} and {stakes.big_blind}"
    yield f"at {bets} the betting is capped at {before.betting.bet} before the flop"
    yield f"and at {after.betting.bet} on the turn"
    yield f"a bet is 20, an all-in of {half.betting.bet} may be raised to {half.legal.raise_to[0]}"
    yield f"an all-in of {less.betting.bet} may be made {less.legal.raise_to[0]}"
    yield f"need only {price(limit('raise 20, fold')):.0%} to call a raise from the button"
    yield f"needs to win only {price(river):.0%} of the time"


def betting():
    least = play(actions="raise 300").legal.raise_to[0]
    short = play([DEEP, DEEP, 350], "call, call, check, bet 200, call, all-in")
    limited = play(actions="call, call, check, bet 100", variant=OMAHA)
    no_small = play(variant=OMAHA, blinds=[200], min_bet=200)
    assert short.legal.raise_to is None
    yield f"100, a raise to 300 adds {least - 300}, so the next raise must be to at least {least}"
    yield "you bet 200, one player calls"
    yield f"all-in for {short.betting.bet}. The bet has grown by only {short.legal.call}"
    yield f"blinds of 100 and 200 the first raise may be to {no_small.legal.raise_to[1]}, even if"
    yield f"With {sum(limited.paid)} in the pot, a player bets 100"
    yield f"pot {limited.pot + limited.legal.call}, so you may raise to {limited.legal.raise_to[1]}"


def pots():
    first, one_each = (", ".join(map(str, split(35, 3, rule))) for rule in OddChip)
    yield "all-in for 100 and Ben for 400"
    yield f"35 chips among three are shared {first}"
    yield f"clockwise: {one_each}"


def house_rules():
    first = play([DEEP] * 6, variant=OMAHA, blinds=[50, 100, 200], house_straddle=True)
    least, most = first.legal.raise_to
    yield f"over 50, 100 and 200 the least raise is to {least}, and a pot limit allows {most}"


def comforts():
    hand = play([DEEP] * 2, blinds=[25, 50], min_bet=50, actions="call, check, bet 50")
    to = Size(Fraction(1, 2), Unit.POT).to(hand, hand.to_act)
    yield f"bets 50 into a pot of 100, half the pot is a raise to {to}"


def home_game():
    lines = [
        [*map(int, line[1:])] for line in table("home-game", "How many chips each player gets")
    ]
    assert all(worth * chips == total for worth, chips, total in lines)
    _, chips, stack = map(sum, zip(*lines, strict=True))
    assert stack == 100 * 10 and 6 * chips < 300
    yield f"blinds of 5 and 10 that is {stack:,}, which the {chips} chips"
    yield "a set of 300 serves six"


CLAIMS = {
    claims.__name__.replace("_", "-"): claims
    for claims in (
        holdem,
        omaha,
        short_deck,
        pineapple,
        limit_holdem,
        heads_up,
        sit_and_go,
        multi_table,
        betting,
        pots,
        house_rules,
        comforts,
        home_game,
    )
}
CARDS_AND_SEATS = r"\w+[♠♥♦♣]|\w(-\w){4}|UTG\+\d"


@pytest.mark.parametrize("page", pages())
def test_the_text_quotes_no_figure_but_those_worked_out_here(page):
    text = " ".join(words for section in pages()[page].sections for words in section.paragraphs)
    claims = list(CLAIMS.get(page, tuple)())
    assert [claim for claim in claims if claim not in text] == []
    for claim in claims:
        text = text.replace(claim, "")
    assert re.findall(r"\d\S*", re.sub(CARDS_AND_SEATS, "", text)) == []


@pytest.mark.parametrize(
    ("page", "heading", "variants"),
    [
        ("holdem", "Play few hands, and raise with them", [HOLDEM]),
        ("heads-up", "Wide ranges", [HOLDEM]),
        ("short-deck", "Equities run closer", [HOLDEM, SHORT_DECK]),
    ],
)
def test_tables_of_equity(page, heading, variants):
    for hand, other, *quoted in table(page, heading):
        assert quoted == [f"{share(variant, hand, other):.0%}" for variant in variants]


def test_the_table_of_discards():
    for kept, *quoted in table("pineapple", "Choosing the discard"):
        (discard,) = set(parse_cards("Ah9h9c")) - set(parse_cards(kept))
        spot = {"board": "Kh7h2s", "dead": str(discard)}
        assert quoted == [f"{share(HOLDEM, kept, each, **spot):.0%}" for each in ("AdQc", "KdQc")]


def test_the_worst_ace_king_and_pair_are_favourites_heads_up():
    worst = [(Card(rank, "s"), Card(2, "h")) for rank in (ACE, KING, 2)]
    assert min(equity(HOLDEM, [hole, None], exact=True).equity[0] for hole in worst) > 0.5


def test_the_tables_of_prizes():
    for seats, *shares in table("sit-and-go", "The rules"):
        assert [s for s in shares if s != "–"] == [f"{p}%" for p in PAYOUT_PERCENTS[int(seats)]]
    quoted = [line[1:] for line in table("sit-and-go", "The bubble, and ICM")]
    assert quoted == [(f"{chips:,}", str(worth)) for chips, worth in bubble()]


def test_the_table_of_fields():
    fields = [Options(game="sit-and-go", seats=9, field_size=size) for size in FIELD_SIZES[1:]]
    quoted = [tuple(map(int, line)) for line in table("multi-table", "The rules")]
    assert quoted == [(each.entrants, each.tables, len(each.prizes)) for each in fields]


def test_the_table_of_side_pots():
    made = play([100, 400, DEEP], "raise 400, call, call").all_pots
    assert table("pots", "Side pots") == tuple(
        (pot_label(pot), *(str(chips or "–") for chips in pot.paid), str(pot.chips)) for pot in made
    )


def test_the_table_of_positions():
    hand, order = play([DEEP] * 6), []
    for action in ["call"] * 5 + ["check"] * 7:
        order.append(hand.to_act)
        hand = then(hand, action)
    quoted = [(at, int(a[0]), int(b[0])) for _, at, a, b in table("seats", "Positions")]
    assert quoted == [
        (at.value, order[:6].index(seat) + 1, order[6:].index(seat) + 1)
        for seat, at in enumerate(positions(hand.setup))
    ]


@pytest.mark.parametrize("game", GAMES)
def test_each_games_guide_has_examples_that_the_solver_bears_out(game, count):
    examples = [(s.heading, s.advice) for s in pages()[game].sections if s.advice]
    assert len(examples) >= 2
    for heading, advised in examples:
        question = advised.question
        values = judged(
            advised.scene, list(question.options), skill=count("quick-expert", "expert")
        )
        assert objections(values, question.merits) == [], heading


def test_the_tables_of_prices_and_draws():
    bets = [play([DEEP] * 2, f"raise 300, call, bet {bet}") for bet in (200, 300, 600, 1200)]
    quoted = [need for _, need in table("questions", "How do I count pot odds?")]
    assert quoted == [f"{price(hand):.0%}" for hand in bets]
    counts = [outs(HOLDEM, hole, "Th9h2c") for hole in ("Ah3h", "8s7s", "7s6s")]
    assert [
        line[1:] for line in table("questions", "The odds of hitting a flush or a straight")
    ] == [(str(n), f"{n / 47:.0%}", f"{1 - comb(47 - n, 2) / comb(47, 2):.0%}") for n in counts]
