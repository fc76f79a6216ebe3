"""PokerNow logs, written from a few words."""

import csv
import re
from datetime import datetime, timedelta
from io import StringIO

_PLAYER = re.compile(r"\b(Ann|Bob|Cy|Dee)\b(?! @)")
BLINDS = "Ann posts a small blind of 10; Bob posts a big blind of 20"
WALK = "Cy folds; Ann folds; Uncalled bet of 10 returned to Bob; Bob collected 20 from pot"
SHOWDOWN = (
    "Cy folds; Ann calls 20; Bob checks; Flop:  [2♣, 7♦, 9♥]; Ann checks; Bob checks;"
    "Turn: 2♣, 7♦, 9♥ [3♠]; Ann checks; Bob checks; River: 2♣, 7♦, 9♥, 3♠ [J♣]; Ann checks;"
    "Bob checks; Ann shows a A♠, 10♠.; Ann collected 40 from pot with A High"
)


def logged(
    play=WALK,
    number=1,
    stacks="#1 Ann (1000) | #3 Bob (1000) | #7 Cy (1000)",
    blinds=BLINDS,
    own="",
    button="(dealer: Cy)",
    game="No Limit Texas Hold'em",
    after="",
):
    """One hand's entries, oldest first, with `;` between them."""
    opening = f"-- starting hand #{number} (id: h{number}x)  {game} {button} --"
    own = own and f"Your hand is {own}"
    ending = f"-- ending hand #{number} --"
    return ";".join((opening, f"Player stacks: {stacks}", own, blinds, play, ending, after))


def log(*hands):
    entries = [entry.strip() for entry in ";".join(hands).split(";") if entry.strip()]
    rows = []
    for n, entry in enumerate(entries):
        at = datetime(2024, 3, 1, 20) + timedelta(seconds=n // 3)
        entry = _PLAYER.sub(lambda name: f'"{name[0]} @ id-{name[0].lower()}"', entry)
        rows.append((entry, f"{at.isoformat()}.000Z", (1_709_323_200 + n // 3) * 10**5 + n % 3))
    csv.writer(text := StringIO(), lineterminator="\n").writerows(
        [("entry", "at", "order"), *reversed(rows)]
    )
    return text.getvalue()


CASES = {  # each with what Ann, Bob and Cy won
    "a walk": (logged(), [-10, 10, 0]),
    "cents and a straddle": (
        logged(
            "Ann folds; Bob calls 0.40; Cy raises to 1.50; Bob folds;"
            "Uncalled bet of 1.10 returned to Cy; Cy collected 0.90 from pot",
            stacks="#1 Ann (20.00) | #2 Bob (1,020.55) | #3 Cy (9.10)",
            blinds="Ann posts a small blind of 0.10; Bob posts a big blind of 0.20;"
            "Cy posts a straddle of 0.40",
        ),
        [-0.1, -0.4, 0.5],
    ),
    "the small blind straddles heads-up": (
        logged(
            "Bob calls 40; Ann raises to 100; Bob folds; Uncalled bet of 60 returned to Ann;"
            "Ann collected 80 from pot",
            stacks="#1 Ann (1000) | #3 Bob (1000)",
            blinds=f"{BLINDS}; Ann posts a straddle of 40",
            button="(dealer: Ann)",
        ),
        [40, -40],
    ),
    "missed blinds": (
        logged(
            "Cy raises to 100; Ann folds; Bob folds; Uncalled bet of 80 returned to Cy;"
            "Cy collected 60 from pot",
            blinds=f"{BLINDS}; Cy posts a missing small blind of 10;"
            "Cy posts a missed big blind of 20",
        ),
        [-10, -20, 30],
    ),
    "the big blind also owes a small one": (
        logged(
            WALK.replace("collected 20", "collected 30"),
            blinds=f"{BLINDS}; Bob posts a missing small blind of 10",
        ),
        [-10, 10, 0],
    ),
    "the small blind also owes a big one": (
        logged(
            "Cy folds; Ann checks; Bob raises to 60; Ann folds;"
            "Uncalled bet of 40 returned to Bob; Bob collected 40 from pot",
            blinds=f"{BLINDS}; Ann posts a missed big blind of 20",
        ),
        [-20, 20, 0],
    ),
    "a straddler who missed the blinds": (
        logged(
            "Ann folds; Bob folds; Uncalled bet of 20 returned to Cy; Cy collected 60 from pot",
            blinds=f"{BLINDS}; Cy posts a missing small blind of 10;"
            "Cy posts a missed big blind of 20; Cy posts a straddle of 40",
        ),
        [-10, -20, 30],
    ),
    "a dead small blind": (
        logged(
            "Bob folds; Cy raises to 50; Ann folds; Uncalled bet of 30 returned to Cy;"
            "Cy collected 40 from pot",
            blinds="Dead Small Blind; Ann posts a big blind of 20",
        ),
        [-20, 0, 20],
    ),
    "a dead button": (logged(button="(dead button)"), [-10, 10, 0]),
    "antes and a short big blind": (
        logged(
            "Cy calls 20; Ann folds; Uncalled bet of 10 returned to Cy; Bob shows a A♠, A♦.;"
            "Cy shows a K♠, K♦.; Flop:  [2♣, 7♦, 9♥]; Turn: 2♣, 7♦, 9♥ [3♠];"
            "River: 2♣, 7♦, 9♥, 3♠ [J♣]; Bob collected 30 from pot; Cy collected 10 from pot",
            stacks="#1 Ann (1000) | #3 Bob (10) | #7 Cy (1000)",
            blinds="Ann posts an ante of 5; Bob posts an ante of 5; Cy posts an ante of 5;"
            "Ann posts a small blind of 10; Bob posts a big blind of 5 and go all in ",
        ),
        [-15, 20, -5],
    ),
    "run twice": (
        logged(
            "Cy raises to 1000 and go all in; Ann folds; Bob calls 1000 and go all in;"
            "Bob chooses to  run it twice.; All players in hand choose to run it twice.;"
            "Bob shows a A♠, A♦.; Cy shows a K♠, K♦.; Flop:  [2♣, 7♦, 9♥];"
            "Turn: 2♣, 7♦, 9♥ [3♠]; River: 2♣, 7♦, 9♥, 3♠ [J♣]; Flop (second run):  [K♣, 4♦, 5♥];"
            "Turn (second run): K♣, 4♦, 5♥ [8♠]; River (second run): K♣, 4♦, 5♥, 8♠ [10♣];"
            "Bob collected 1005 from pot with Pair, A's (combination: A♠, A♦, J♣, 9♥, 7♦);"
            "Cy collected 1005 from pot with Three of a Kind, K's on the second run  "
            "(combination: K♠, K♦, K♣, 10♣, 8♠)"
        ),
        [-10, 5, 5],
    ),
    "a bomb pot": (
        logged(
            "Flop:  [2♣, 7♦, 9♥]; Ann bets 20; Bob folds; Cy folds;"
            "Uncalled bet of 20 returned to Ann; Ann collected 180 from pot",
            blinds="Ann posts a bet of 60 (bomb pot bet); Bob calls 60 (bomb pot bet);"
            "Cy calls 60 (bomb pot bet)",
        ),
        [120, -60, -60],
    ),
    "the 7-2 bounty": (
        logged(
            after="Bob shows a 7♠, 2♦.; Ann paid 50 for the 7-2 bounty to Bob;"
            "Cy paid 50 for the 7-2 bounty to Bob; Bob collected 100 from the 7-2 bounty"
        ),
        [-60, 110, -50],
    ),
    "a rabbit hunt, and cards shown one at a time": (
        logged(after="Undealt cards:  [A♥, 4♥, 4♦, K♦, 9♣]; Ann shows a Q♣.; Ann shows a 2♦."),
        [-10, 10, 0],
    ),
    "a raise trimmed to the opponent's stack": (
        logged(
            "Cy raises to 200; Ann raises to 250; Bob folds; Cy folds;"
            "Uncalled bet of 50 returned to Ann; Ann collected 420 from pot",
            stacks="#1 Ann (1000) | #3 Bob (100) | #7 Cy (250)",
        ),
        [220, -20, -200],
    ),
    "a call of an all-in, told as a raise": (
        logged(
            "Cy folds; Ann raises to 300 and go all in; Bob raises to 300; Ann shows a A♠, A♦.;"
            "Bob shows a K♠, K♦.; Flop:  [2♣, 7♦, 9♥]; Turn: 2♣, 7♦, 9♥ [3♠];"
            "River: 2♣, 7♦, 9♥, 3♠ [J♣]; Ann collected 600 from pot",
            stacks="#1 Ann (300) | #3 Bob (1000) | #7 Cy (1000)",
        ),
        [300, -300, 0],
    ),
    "the words of 2020": (
        logged(
            SHOWDOWN.replace("Flop", "flop").partition("Ann shows")[0]
            + "Ann wins 40 with A High (hand: A♠, 10♠)",
            game="(Texas Hold'em)",
        ),
        [20, -20, 0],
    ),
    "Omaha": (logged(own="A♠, 10♠, 2♦, 2♥", game="(Pot Limit Omaha Hi)"), [-10, 10, 0]),
    "settings over several lines": (
        logged(after="Game Config Changes\n* Time Bank: 10s » 20s\n* Antes: off » on"),
        [-10, 10, 0],
    ),
}
