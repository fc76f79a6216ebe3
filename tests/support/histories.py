"""Small PokerStars hands, written for a test."""

from feltwise.records.formats.pokerstars.reader import pokerstars_hands

CASH = "Hand #7:  Hold'em No Limit ($0.50/$1.00 USD) - 2020/07/04 9:05:01 ET"
TOURNAMENT = (
    "Hand #7: Tournament #42, $4+$5+$1 USD Hold'em No Limit - Level XIV (50/100)"
    " - 2020/01/04 15:05:01 CET [2020/01/04 9:05:01 ET]"
)
BLINDS = "Ann: posts small blind $0.50; Bob: posts big blind $1"
STEAL = (
    "Cy: raises $2 to $3; Ann: folds; Bob: folds; Uncalled bet ($2) returned to Cy;"
    "Cy collected $2.50 from pot"
)
RUN_OUT = (
    "*** FLOP *** [Kd 7c 6h]; *** TURN *** [Kd 7c 6h] [Js]; *** RIVER *** [Kd 7c 6h Js] [9d];"
    "*** SHOW DOWN ***"
)


def history(
    play=STEAL,
    total="$2.50 | Rake $0",
    posts=BLINDS,
    seats="Ann ($100 in chips); Bob ($100 in chips); Cy ($100 in chips)",
    header=CASH,
    table="6-max Seat #3",
    summary="",
):
    """Lines are parted by `;`. The seats are numbered from 1."""
    chairs = [f"Seat {n}: {seat.strip()}" for n, seat in enumerate(seats.split(";"), start=1)]
    lines = [f"PokerStars {header}", f"Table 'Vega' {table} is the button", *chairs]
    rest = f"{posts}; *** HOLE CARDS ***; {play}; *** SUMMARY ***; Total pot {total}; {summary}"
    return "\n".join([*lines, *filter(None, map(str.strip, rest.split(";")))]) + "\n"


def read_all(text):
    return list(pokerstars_hands(enumerate(text.split("\n"), start=1), "a.txt"))


def read(text):
    (record,) = read_all(text)
    return record


def nets(record):
    assert not hasattr(record, "cause"), record.message
    return {name: record.net(seat) for seat, name in enumerate(record.players)}


SIDE_POT = history(
    "Dealt to Bob [Qc Qd]; Cy: raises $9 to $10 and is all-in;"
    "Ann: raises $30 to $40 and is all-in;"
    f"Bob: calls $39; {RUN_OUT}; Ann: shows [Ks 2s] (a pair of Kings); Bob: mucks hand;"
    "Ann collected $58 from side pot; Cy: shows [Ah Ad] (a pair of Aces);"
    "Cy collected $29 from main pot",
    "$90 Main pot $29. Side pot $58. | Rake $3",
    seats="Ann ($40 in chips); Bob ($100 in chips); Cy ($10 in chips)",
    summary="Board [Kd 7c 6h Js 9d];"
    "Seat 1: Ann (small blind) showed [Ks 2s] and won ($58) with a pair of Kings;"
    "Seat 2: Bob (big blind) mucked [Qc Qd];"
    "Seat 3: Cy (button) showed [Ah Ad] and won ($29) with a pair of Aces",
)

ODD_NAMES = [
    *("<b>x</b>", "=1+1", "a: b", "a", "a b", "a: folds", ":", "[As Kd]", "x (9 in chips)"),
    *('x said, "', "Seat 1", "Seat 1: x", "*** SUMMARY", "Dealt to", "a (button)", "李 Zoë €"),
    *("Uncalled bet (1) returned to", "a collected 5 from pot", "Total pot 1", "'\"\\", "#1"),
]
