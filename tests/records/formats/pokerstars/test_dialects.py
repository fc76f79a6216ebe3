"""PokerStars text as other clients and converters write it."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Flaw, Placing
from feltwise.records.units import Units
from feltwise.rules.variants import LIMIT_HOLDEM
from tests.records.formats.pokerstars.test_reader import STOLEN, WHEN, knockout
from tests.support.histories import CASH, RUN_OUT, SIDE_POT, STEAL, TOURNAMENT, history, nets, read

MONEYED = "Ann ($1,500.00 in chips); Bob ($1,500.00 in chips); Cy ($1,500.00 in chips)"
WALK = "Cy: folds; Ann: folds"
CHECKED_DOWN = "Cy: folds; Ann: calls $0.50; Bob: checks;" + RUN_OUT.replace(
    "];", "]; Ann: checks; Bob: checks;"
)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("PokerStars", "PokerBros"),
        ("PokerStars", "SupremaPoker"),
        ("PokerStars", "Full Tilt Rush"),
        ("Hold'em No Limit", "Holdem (No Limit)"),
        ("Hold'em No Limit", "NL Texas Hold\u2019em"),
        ("$0.50/$1.00", "$0.50 / $1.00"),
        ("Table 'Vega' 6-max", "Table ID 'Vega' 6-Max (Real Money)"),
        (" Seat #3 is the button", ""),
        ("posts small blind", "posts the small blind of"),
        ("raises $2 to $3", "Raises $3 to $3"),
        ("Ann: folds", "Ann: Folds."),
        ("Uncalled bet ($2)", "Uncalled bet of $2"),
        ("Cy collected $2.50 from pot", "Cy: collected ($2.50) from the main pot"),
        ("Cy collected $2.50 from pot", ""),
        ("*** SUMMARY ***", "***Summary***"),
        ("Total pot $2.50 | Rake $0", "Total Pot($2.50)"),
        ("Total pot $2.50 | Rake $0", "Seat 3: Cy (button) mucked hand and won $2.50"),
        ("Rake $0", "Rake $0\nSeat 2: Bob folded before Flop\nSeat 3: Cy collected ($2.50)"),
        ("Rake $0", "Rake $0\nBoard [Kd 7c 6h]\nGame ended"),
    ],
)
def test_other_words_for_the_same_hand(old, new):
    assert old in history()
    assert nets(read(history().replace(old, new))) == STOLEN


def test_a_converters_own_name_is_the_site():
    assert read(history().replace("PokerStars", "PokerMaster")).site == "PokerMaster"


@pytest.mark.parametrize("game", ["Showtime Hold'em No Limit", "Split Hold'em No Limit", "Hold'em"])
def test_an_unknown_word_makes_another_game(game):
    assert read(history().replace("Hold'em No Limit", game)).flaw is Flaw.NOT_PLAYED


@pytest.mark.parametrize("sign", ["Rs. ", "Rs.", "Rs "])
def test_rupees(sign):
    text = history().replace("$100", "$1,00,000").replace("$", sign).replace("USD", "INR")
    record = read(text)
    assert (nets(record), record.units) == (STOLEN, Units(2, "INR"))
    assert record.hand.setup.stacks[0] == 100_000_00
    assert read(text.replace(" INR", "")).units == record.units


def test_whole_stakes_may_be_played_for_parts_of_a_chip():
    text = history(header=CASH.replace("$0.50/$1.00 USD", "1/1")).replace("$", "")
    assert (nets(read(text)), read(text).units) == (STOLEN, Units(2))


@pytest.mark.parametrize("stakes", ["$1/$2", "$0.50/$1"])
def test_a_limit_hand_headed_by_its_bets_or_by_its_blinds(stakes):
    play = STEAL.replace("$2 to $3", "$1 to $2").replace("($2)", "($1)")
    record = read(history(play, header=f"Hand #7: Hold'em Limit ({stakes} USD) - {WHEN}"))
    assert (nets(record), record.hand.setup.variant) == (STOLEN, LIMIT_HOLDEM)


@pytest.mark.parametrize("wrap_at", ["Limit", "2020/07/04", "9:05:01"])
def test_a_wrapped_first_line(wrap_at):
    record = read(history().replace(f" {wrap_at}", f"\n{wrap_at}"))
    assert record.played_at == datetime(2020, 7, 4, 13, 5, 1, tzinfo=UTC)


@pytest.mark.parametrize(("back", "pot"), [("0", "1.50"), ("0.50", "1"), ("1", "0.50")])
def test_a_walk_however_much_of_the_blind_goes_back(back, pot):
    play = f"{WALK}; Uncalled bet (${back}) returned to Bob; Bob collected ${pot} from pot"
    assert nets(read(history(play, f"${pot} | Rake $0"))) == {"Ann": -50, "Bob": 50, "Cy": 0}


def test_hands_dealt_face_up_decide_a_showdown_that_nobody_tells():
    play = f"Dealt to Ann [Ah Ad]; Dealt to Hero [2c 3d]; {CHECKED_DOWN}; Ann collected $2 from pot"
    text = history(play, "$2 | Rake $0").replace("Bob", "Hero")
    assert (nets(read(text))["Ann"], read(text).hero) == (100, 1)
    assert read(text.replace("Ann collected", "Hero collected")).flaw is Flaw.WRONG_RESULT


def test_a_cash_out_from_the_side_pot_leaves_the_main_pot_alone():
    cash_out = "Ann cashed out the hand for $40.10 | Cash Out Fee $0.41"
    record = read(SIDE_POT.replace("Ann collected $58 from side pot", cash_out))
    assert (nets(record), record.rake) == ({"Ann": 10, "Bob": -4000, "Cy": 1900}, 300)
    assert "Ann cashed out the hand for $40.10" in pokerstars_text(record)


def test_a_double_board_is_refused_by_name():
    play = CHECKED_DOWN.replace("6h];", "6h]; *** SECOND FLOP *** [2c 3c 4c]; Ann: bets $1;", 1)
    assert read(history(play)).game == "hands with two boards from the flop"


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        ("Bob wins a 'Step $5.50' ticket; Bob wins the tournament - congratulations!", 1),
        ("Bob wins a '$1M Gtd Main $5.50' ticket", None),
        ("Bob finished the tournament in 2nd place and received a '$5.50 Spin' ticket.", 2),
    ],
)
def test_a_ticket_counts_at_its_face_value(lines, place):
    assert knockout(lines).finishes == (Placing(1, place, Decimal("5.50")),)


def test_an_entry_of_unknown_value_is_not_set_against_the_buy_in():
    tournament = knockout("Dealt to Bob [Ah Ad]; Bob wins an entry to tournament #43")
    assert (tournament.buy_in, tournament.finishes) == (None, (Placing(1, None),))


@pytest.mark.parametrize("words", ["didn't show and lost", "collected $2.50", "wins", "FOLDED"])
def test_a_summary_may_end_in_any_words(words):
    folds = "Seat 1: Ann (small blind) folded before Flop; Seat 2: Bob folded before Flop"
    assert nets(read(history(summary=f"{folds}; Seat 3: Cy (button) {words}"))) == STOLEN


@pytest.mark.parametrize("words", ["", "(butt", "(button) colle", "collected ($2.", "showed [Ah"])
def test_a_summary_that_stops_within_a_clients_words_is_cut_short(words):
    folds = "Seat 1: Ann (small blind) folded before Flop; Seat 2: Bob folded before Flop"
    assert read(history(summary=f"{folds}; Seat 3: Cy {words}")).flaw is Flaw.CUT_SHORT


def test_the_big_blind_may_be_told_first():
    posts = "Bob: posts big blind $1; Ann: posts small blind $0.50"
    assert read(history(posts=posts)).hand == read(history()).hand


def test_an_all_in_for_less_may_be_told_as_a_raise():
    told = SIDE_POT.replace("Bob ($100", "Bob ($40")
    raised = told.replace("Bob: calls $39", "Bob: raises $0 to $40 and is all-in")
    assert read(raised).hand == read(told).hand
    assert read(SIDE_POT.replace("Bob: calls $39", "Bob: raises $0 to $40")).flaw is Flaw.ILLEGAL


def test_a_fold_that_is_marked_as_the_sites_own():
    assert read(history().replace("Ann: folds", "Ann: folds (disconnect)")).automatic == {(0, 0)}


def test_a_tournaments_chips_may_be_written_as_money():
    play = "Cy: folds; Ann: folds; Bob collected $150.00 from pot"
    posts = "Ann: posts small blind $50; Bob: posts big blind $100"
    record = read(history(play, "$150.00 | Rake $0.00", posts, header=TOURNAMENT, seats=MONEYED))
    assert (nets(record), record.units) == ({"Ann": -50, "Bob": 50, "Cy": 0}, Units())


def test_a_cash_out_that_stops_within_its_rake_is_cut_short():
    text = SIDE_POT.replace("Ann collected $58 from side pot", "Ann cashed out the hand for $40")
    assert read(text.partition("\nBoard")[0]).flaw is Flaw.CUT_SHORT


@pytest.mark.parametrize(
    ("fee", "cause"), [("1000000000000", "no larger than 10,000,000,000"), ("0.001", "finer than")]
)
def test_a_buy_in_that_is_no_sum_of_money_is_refused(fee, cause):
    assert cause in read(history(header=TOURNAMENT.replace("$1 USD", f"${fee} USD"))).cause


def test_a_converters_number_may_be_as_large_as_our_own():
    header = "Hand #8123456789012345678: Hold'em No Limit ($0.50/$1 USD) - 2024/03/01 20:00:00 ET"
    record = read(history(header=header))
    assert record.site == "PokerStars"
    assert read(pokerstars_text(record)).identity == record.identity
