"""Small GGPoker hands, written for a test."""

from tests.support.histories import BLINDS, STEAL, history

CASH = "Hold'em No Limit ($0.5/$1)"
NO_FEES = "Rake $0 | Jackpot $0 | Bingo $0 | Fortune $0 | Tax $0"


def gg(play=STEAL, total=f"$2.5 | {NO_FEES}", game=CASH, number="HD71", **rest):
    header = f"Hand #{number}: {game} - 2025/08/09 08:15:01"
    return history(play, total, header=header, **rest).replace("PokerStars", "Poker", 1)


def tournament_summary(end="received a total of $45.10", cost="$4.50+$0.50+$5", id=42):
    return (
        f"Tournament #{id}, Bounty Night $10 [7-Max], Hold'em No Limit\nBuy-in: {cost}\n"
        "310 Players\nTotal Prize Pool: $2,945\nTournament started 2025/08/09 08:00:00 \n"
        f"12th : Hero, $45.10\nYou finished the tournament in 12th place.\nYou {end}.\n\n"
    )


_ALL_IN = (
    "Dealt to Ann; Dealt to Bob [Qc Qd]; Dealt to Cy;"
    "Cy: raises $99 to $100 and is all-in; Ann: folds; Bob: calls $99 and is all-in;"
    "Cy: shows [Ah Ad]; Bob: shows [Qc Qd]"
)
_BOARD = (
    "*** {run}FLOP *** [{0}]; *** {run}TURN *** [{0}] [{1}]; *** {run}RIVER *** [{0} {1}] [{2}]"
)
_POT = "$200.5 | Rake $2 | Jackpot $0.5 | Bingo $0 | Fortune $0 | Tax $0"


def all_in(lines, **rest):
    board = _BOARD.format("Kd 7c 6h", "Js", "9d", run="")
    play = f"{_ALL_IN}; {board}; {lines}; *** SHOWDOWN ***; Cy collected $198 from pot"
    return gg(play, _POT, **rest)


_THRICE = ";".join(
    [
        _ALL_IN,
        _BOARD.format("Kd 7c 6h", "Js", "9d", run="FIRST "),
        _BOARD.format("2d 3c 8h", "Ts", "4s", run="SECOND "),
        _BOARD.format("Qs 5c 5h", "2s", "9c", run="THIRD "),
        "*** FIRST SHOWDOWN ***; Cy collected $66 from pot",
        "*** SECOND SHOWDOWN ***; Cy collected $66 from pot",
        "*** THIRD SHOWDOWN ***; Bob collected $66 from pot",
    ]
)
_TWICE = (
    "Dealt to Bob [Qc Qd]; Cy: calls $1; Ann: folds; Bob: checks; *** FIRST FLOP *** [Kd 7c 6h];"
    "Bob: bets $99 and is all-in; Cy: calls $99 and is all-in;"
    "Bob: shows [Qc Qd] (a pair of Queens); Cy: shows [Ah Ad] (a pair of Aces);"
    "*** FIRST TURN *** [Kd 7c 6h] [Js]; *** FIRST RIVER *** [Kd 7c 6h Js] [9d];"
    "*** SECOND TURN *** [Kd 7c 6h] [Qs]; *** SECOND RIVER *** [Kd 7c 6h Qs] [2d];"
    "*** FIRST SHOWDOWN ***; Cy collected $99 from pot;"
    "*** SECOND SHOWDOWN ***; Bob collected $99 from pot"
)
_ANTES = "Ann: posts the ante {0}; Bob: posts the ante {0}; Cy: posts the ante {0}"

HANDS = {
    "cash-out": all_in(
        "Cy: Chooses to EV Cashout; Bob: Chooses to EV Cashout;"
        "Cy: Pays Cashout Risk ($38.5); Bob: Receives Cashout ($35.2)"
    ),
    "insurance": all_in(
        "Bob: get an all-in insurance (premium ($0/$4/$0) for ($0/$9/$0) - (Mandatory/Main/Sub));"
        "Cy: pay premium of all-in insurance ($4);"
        "Bob: get main compensation of all-in insurance ($9)"
    ),
    "cash drop": gg(
        "Dealt to Cy [Ah Ad Kc Qc]; Cy: raises $12.5 to $13.5; Ann: folds; Bob: folds;"
        "Uncalled bet ($12.5) returned to Cy; Cy collected $12 from pot",
        "$12.5 | Rake $0.5",
        "PLO ($0.5/$1)",
        posts=f"Cash Drop to Pot : total $10; {BLINDS}",
    ),
    "twice": gg(
        _TWICE,
        _POT,
        summary="Hand was run two times; FIRST Board [Kd 7c 6h Js 9d]; SECOND Board [Qs 2d]",
    ),
    "three times": gg(
        _THRICE,
        _POT,
        summary="Hand was run three times; FIRST Board [Kd 7c 6h Js 9d];"
        "SECOND Board [2d 3c 8h Ts 4s]; THIRD Board [Qs 5c 5h 2s 9c]",
    ),
    "button straddle": gg(
        "Ann: folds; Bob: folds; Uncalled bet ($3) returned to Cy; Cy collected $2.5 from pot",
        posts=f"{BLINDS}; Cy: straddle $2; Cy: straddle $4",
    ),
    "blind's straddle": gg(
        "Bob: calls $1; Cy: folds; Ann: raises $98 to $100 and is all-in; Bob: folds;"
        "Uncalled bet ($98) returned to Ann; Ann collected $4 from pot",
        "$4",
        posts=f"{BLINDS}; Ann: straddle $2",
    ),
    "missed blind": gg(
        "Cy: raises $2 to $3; Ann: folds; Bob: folds; Uncalled bet ($2) returned to Cy;"
        "Cy collected $3 from pot",
        f"$3 | {NO_FEES}",
        posts=f"{BLINDS}; Cy: posts missed blind $0.5; Cy: posts big blind $1",
    ),
    "short deck": gg(
        "Bob: folds; Cy: folds; Uncalled bet ($1) returned to Ann; Cy: shows [7s];"
        "Ann collected $5 from pot",
        "$5 | Rake $0 | Jackpot $0 | Bingo $0",
        "ShortDeck No Limit ($1)",
        posts=f"{_ANTES.format('$1')}; Cy: posts button blind $1; Ann: straddle $2",
    ),
    "bomb pot": gg(
        "*** FLOP *** [Kd 7c 6h]; Ann: bets $3; Bob: folds; Cy: folds;"
        "Uncalled bet ($3) returned to Ann; Ann collected $6 from pot",
        f"$6 | {NO_FEES}",
        posts=_ANTES.format("$2"),
    ),
    "tournament": gg(
        "Dealt to Cy [Ah Ad]; Cy: raises 3,000 to 6,000; Ann: folds; Bob: folds;"
        "Uncalled bet (3,000) returned to Cy; *** SHOWDOWN ***; Cy collected 8,550 from pot",
        "8,550",
        "Tournament #42, Series #7: $5,000 PLO Winner (Day 1/2), $2M GTD Hold'em No Limit  "
        " - Level14(1,500/3,000(350))",
        "TM71",
        posts=f"{_ANTES.format(350)}; Ann: posts small blind 1,500; Bob: posts big blind 3,000",
        seats="Ann (40,492 in chips); Bob (26,167 in chips); Cy (132,511 in chips)",
    ),
}
