"""Situations that are ready for a class, by topic. Each opens where its question is asked."""

from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from feltwise.base.language import N_


class Example(NamedTuple):
    key: str  # its file's name
    title: str
    question: str
    answer: str

    @property
    def path(self) -> Path:
        return Path(str(files("feltwise_resources") / "situations" / f"{self.key}.phh"))


_SHOWDOWNS = (
    Example(
        "kicker",
        N_("The kicker decides"),
        N_("Both players have a pair of aces. Who wins?"),
        N_("Kofi wins. The next best card decides, and a queen beats a jack."),
    ),
    Example(
        "board-plays",
        N_("The board plays"),
        N_("Kofi holds two aces, and Ines a three and a two. Who wins?"),
        N_("They split the pot. The straight on the board is the best five cards for both."),
    ),
    Example(
        "wheel",
        N_("The lowest straight"),
        N_("Who has a straight, and who wins?"),
        N_("Both have one, and Ines wins. Kofi's ace counts low, so that straight is five high."),
    ),
    Example(
        "four-hearts",
        N_("Four hearts on the board"),
        N_("Ines holds two hearts, and Kofi only one. Whose flush is better?"),
        N_("Kofi wins. Only five hearts count, and after the ace a queen beats a ten."),
    ),
    Example(
        "two-full-houses",
        N_("Two full houses"),
        N_("Name each hand. Which is better?"),
        N_("Kofi wins. The three of a kind is compared first, and aces full beats kings full."),
    ),
    Example(
        "three-pairs",
        N_("There is no three pair"),
        N_("Kofi's eights make a third pair. Who wins?"),
        N_("Ines wins. Both play kings and queens, and as the fifth card an ace beats an eight."),
    ),
    Example(
        "counterfeit",
        N_("A counterfeited pair"),
        N_("Ines has a pair of threes. Can Kofi beat it without pairing the ace or the jack?"),
        N_("Yes. Here two higher pairs come on the board, and Kofi wins with the ace as kicker."),
    ),
)
_BETTING = (
    Example(
        "first-to-act",
        N_("Who acts first?"),
        N_("If everyone calls, who is first to act on the flop?"),
        N_("Kofi, on the button's left. Hugo, on the big blind's left, begins only this round."),
    ),
    Example(
        "option",
        N_("The big blind's option"),
        N_("Everyone has put in 10. Is it time for the flop?"),
        N_("Not yet. The big blind was forced, so Yuna may still check or raise."),
    ),
    Example(
        "heads-up-order",
        N_("Two players"),
        N_("Ines has the button, and acts first now. Who acts first on the flop?"),
        N_("Kofi does. With two players, the button is first before the flop and last after it."),
    ),
    Example(
        "minimum-raise",
        N_("The smallest raise"),
        N_("Ines raised to 30, and Kofi to 80. What is the least that Yuna may raise to?"),
        N_("It is 130. The last raise added 50, and the next must add at least as much."),
    ),
    Example(
        "short-all-in",
        N_("A short all-in"),
        N_("Ines raised to 100, and Kofi went all-in for 130. May Ines raise again?"),
        N_("No. The all-in is less than a full raise, so Ines may only call 30 or fold."),
    ),
)
_POTS = (
    Example(
        "three-way-all-in",
        N_("A three-way all-in"),
        N_("Ines and Kofi go all-in, and Yuna calls. How large is each pot?"),
        N_("The main pot is 600, for all three. The side pot is 800, for Kofi and Yuna alone."),
    ),
    Example(
        "uncalled-bet",
        N_("More than can be called"),
        N_("Ines is all-in for 1,000, and Kofi began with 300. If Kofi calls, what is the pot?"),
        N_("The pot is 600. Nobody can match the other 700, so they go back to Ines."),
    ),
    Example(
        "folded-chips",
        N_("A fold beside an all-in"),
        N_("Ines is all-in. If Yuna folds to this bet, has Kofi won the pot?"),
        N_("No. Kofi takes back the 200, and must still beat Ines for the pot of 300."),
    ),
    Example(
        "odd-chip",
        N_("The odd chip"),
        N_("Yuna and Ines tie for a pot of 65. Who gets how much?"),
        N_("Yuna gets 33 and Ines 32. The odd chip goes to the first winner left of the button."),
    ),
)
_ODDS = (
    Example(
        "flush-draw",
        N_("A flush draw"),
        N_("How many cards would give Ines a flush on the turn?"),
        N_("There are 9. A suit has 13 cards, and Ines can see 4 of the hearts."),
    ),
    Example(
        "open-ended",
        N_("An open-ended draw"),
        N_("Which river cards win the pot for Ines, and how many are there?"),
        N_("There are 8. Each of the jacks and each of the sixes makes a straight."),
    ),
    Example(
        "spoiled-outs",
        N_("Outs that do not win"),
        N_("Any of 9 hearts gives Ines a flush. How many of them win the pot?"),
        N_("Only 7. The jack and the two pair the board, and give Kofi a full house."),
    ),
    Example(
        "pot-odds",
        N_("The price of a call"),
        N_("Kofi bets the last 100 into a pot of 100. Should Ines call with a flush draw?"),
        N_("No. A call must win 33% of the time, and only 9 of the 44 cards win, which is 20%."),
    ),
)
_OTHER_GAMES = (
    Example(
        "one-heart",
        N_("One heart in Omaha"),
        N_("There are four hearts on the board, and Ines holds the ace of hearts. Who wins?"),
        N_("Kofi wins. Exactly two hole cards must play, so Ines has no flush."),
    ),
    Example(
        "pot-limit-raise",
        N_("Raising the pot"),
        N_("The blinds are 5 and 10, at pot limit. What is the most that Ines may raise to?"),
        N_("It is 35. A call of 10 would make the pot 25, and Ines may raise by that much."),
    ),
    Example(
        "short-deck-flush",
        N_("A flush in Short Deck"),
        N_("Kofi has a full house, and Ines a flush. Who wins in Short Deck?"),
        N_("Ines wins. With nine cards to a suit a flush is the rarer hand, so it ranks higher."),
    ),
    Example(
        "limit-cap",
        N_("The cap at fixed limit"),
        N_("There have been three raises at fixed limit. May Ines raise again with two aces?"),
        N_("No. A bet and three raises cap the round, so Ines may only call 20 or fold."),
    ),
)
LIBRARY = {
    N_("Who wins?"): _SHOWDOWNS,
    N_("Turns and bets"): _BETTING,
    N_("Pots and all-ins"): _POTS,
    N_("Outs and odds"): _ODDS,
    N_("Other games"): _OTHER_GAMES,
}
EXAMPLES = {example.key: example for examples in LIBRARY.values() for example in examples}
FOLLOWING = dict(pairwise(EXAMPLES.values()))
