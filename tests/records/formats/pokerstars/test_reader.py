from datetime import UTC, datetime
from decimal import Decimal

import pytest

from feltwise.records.record import BadRecord, Knockout, Placing, TournamentFacts
from feltwise.records.units import Units
from feltwise.rules.cards import cards_text
from feltwise.rules.events import Forced
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK
from tests.support.histories import (
    BLINDS,
    CASH,
    ODD_NAMES,
    RUN_OUT,
    SIDE_POT,
    STEAL,
    TOURNAMENT,
    history,
    nets,
    read,
    read_all,
)

STOLEN = {"Ann": -50, "Bob": -100, "Cy": 150}
FOUR = "Ann ($100 in chips); Bob ($100 in chips); Cy ($100 in chips); Di ($100 in chips)"
WHEN = "2020/07/04 9:05:01 ET"


def tournament_hand(play, total, posts, stacks, header=TOURNAMENT):
    seats = zip(("Ann", "Bob", "Cy"), stacks, strict=False)
    listed = ";".join(f"{name} ({stack} in chips, $5 bounty)" for name, stack in seats)
    return history(play, f"{total} | Rake 0", posts, listed, header, f"9-max Seat #{len(stacks)}")


def knockout(lines, header=TOURNAMENT):
    play = (
        f"Cy: raises 400 to 500 and is all-in; Ann: folds; Bob: calls 400; {RUN_OUT};"
        f"Bob: shows [Ah Ad]; Cy: shows [2h 3d]; Bob collected 1050 from pot; {lines}"
    )
    posts = "Ann: posts small blind 50; Bob: posts big blind 100"
    return read(tournament_hand(play, 1050, posts, (900, 900, 500), header)).tournament


def test_a_hand_with_a_side_pot_and_rake():
    record = read(SIDE_POT)
    assert nets(record) == {"Ann": 1800, "Bob": -4000, "Cy": 1900}
    assert (record.rake, record.collected) == (300, (5800, 0, 2900))
    assert record.hand.stacks == (6000, 6000, 3000)
    assert (record.source, record.site, record.hand_id) == ("a.txt#7", "PokerStars", "7")
    assert (record.table, record.table_size, record.chairs) == ("Vega", 6, (0, 1, 2))
    assert (record.hero, record.units, record.tournament) == (1, Units(2, "USD"), None)
    assert record.played_at == datetime(2020, 7, 4, 13, 5, 1, tzinfo=UTC)
    assert record.steps[-1] == record.hand


@pytest.mark.parametrize(
    "header",
    [
        CASH.replace("Hand", "Game"),
        CASH.upper(),
        f"Zoom Hand #7:  Hold'em No Limit ($0.50/$1) - {WHEN}",
        f"Home Game Hand #7: {{Cap (1/2) Club}}  Hold'em No Limit ($0.50/$1.00 USD) - {WHEN}",
        f"Hand #7:  8-Game (Hold'em No Limit, $0.50/$1.00 USD) - {WHEN}",
        f"Hand #7:  Hold'em No Limit ($0.50/$1.00 USD) [AAMS ID: M4C] - {WHEN}",
        f"Hand #7: Hold'em No Limit ($\xa00.50/$\xa01.00\xa0USD) - {WHEN}",
        f"Hand #7:  Hold'em No Limit ($0.50/$1.00 USD) - 2020/07/04 22:05:01 JST [{WHEN}]",
        "Game #7:  Hold'em No Limit ($0.50/$1.00) - 2020/07/04 - 09:05:01 (ET)",
        "Hand #7:  Hold'em No Limit ($0.50/$1.00 USD) - 2020/07/04 15:05:01 CET",
    ],
)
def test_headers_of_every_kind(header):
    record, plain = read(history(header=header)), read(history())
    assert (nets(record), record.units) == (STOLEN, plain.units)
    assert (record.played_at, record.identity) == (plain.played_at, plain.identity)


@pytest.mark.parametrize(
    ("sign", "code", "currency"),
    [("€", " EUR", "EUR"), ("£", "", "GBP"), ("₹", " INR", "INR"), ("$", " CAD", "CAD")],
)
def test_currencies(sign, code, currency):
    record = read(history().replace("$", sign).replace(" USD", code))
    assert (nets(record), record.units) == (STOLEN, Units(2, currency))


def test_play_money_is_whole_chips_of_no_currency():
    text = history(
        "Cy: folds; Ann: folds; Uncalled bet (500) returned to Bob; Bob collected 1,000 from pot",
        "1,000 | Rake 0",
        "Ann: posts small blind 500; Bob: posts big blind 1,000",
        "Ann (20,000 in chips); Bob (20000 in chips); Cy (1 in chips)",
        f"Hand #7:  Hold'em No Limit (500/1000) - {WHEN}",
        "9-max (Play Money) Seat #3",
    )
    assert (nets(read(text)), read(text).units) == ({"Ann": -500, "Bob": 500, "Cy": 0}, Units())


def test_omaha_is_held_to_the_pot_limit():
    omaha = history(header=CASH.replace("Hold'em No", "Omaha Pot"))
    assert read(omaha).hand.setup.variant is OMAHA
    assert "the most you may raise to is $3.50" in read(omaha.replace("to $3", "to $4")).cause


def test_short_deck_with_a_button_blind():
    antes = ";".join(f"{name}: posts the ante $1" for name in ("Ann", "Bob", "Cy"))
    text = history(
        "Ann: raises $98 to $99 and is all-in; Bob: folds; Cy: calls $98 and is all-in;"
        "*** FLOP *** [Kd 7d 6d]; *** TURN *** [Kd 7d 6d] [Ks]; *** RIVER *** [Kd 7d 6d Ks] [Jc];"
        "Ann: shows [7h 7s]; Cy: shows [Ad Qd]; Cy collected $199 from pot",
        "$201 | Rake $2",
        f"{antes}; Cy: posts button blind $1",
        header=f"Hand #7:  6+ Hold'em No Limit (Button Blind $1 - Ante $1  USD) - {WHEN}",
    )
    setup = read(text).hand.setup
    assert (setup.variant, setup.blind_seats) == (SHORT_DECK, {2: Forced.BUTTON_BLIND})
    assert nets(read(text)) == {"Ann": -10000, "Bob": -100, "Cy": 9900}


@pytest.mark.parametrize(
    ("post", "reply", "pot", "lost"),
    [
        ("big blind $1", "checks", "4", 100),
        ("small & big blinds $1.50", "checks", "4.50", 150),
        ("small blind $0.50", "calls $1", "4.50", 150),
    ],
)
def test_a_returning_players_posts(post, reply, pot, lost):
    play = (
        f"Cy: {reply}; Di: calls $1; Ann: calls $0.50; Bob: checks; *** FLOP *** [Kd 7c 6h];"
        "Ann: bets $1; Bob: folds; Cy: folds; Di: folds; Uncalled bet ($1) returned to Ann;"
        f"Ann collected ${pot} from pot"
    )
    posts = f"{BLINDS}; Cy: posts {post}"
    record = read(history(play, f"${pot} | Rake $0", posts, FOUR, table="6-max Seat #4"))
    assert nets(record) == {"Ann": 200 + lost, "Bob": -100, "Cy": -lost, "Di": -100}


@pytest.mark.parametrize("words", ["straddle", "big blind"])
def test_a_straddle_moves_the_action(words):
    play = "Di: folds; Ann: folds; Bob: folds; Uncalled bet ($1) returned to Cy;"
    posts, won = f"{BLINDS}; Cy: posts {words} $2", "Cy collected $2.50 from pot"
    text = history(play + won, posts=posts, seats=FOUR, table="6-max Seat #4")
    assert nets(read(text)) == STOLEN | {"Di": 0}


@pytest.mark.parametrize(
    "note", ["", " is sitting out", " out of hand (moved from another table into small blind)"]
)
def test_a_player_who_is_not_dealt_in_may_hold_the_button(note):
    record = read(history(seats=FOUR + note, table="6-max Seat #4"))
    assert (nets(record), record.hand.setup.dead_button) == (STOLEN, True)


@pytest.mark.parametrize("note", ["is sitting out", "out of hand (moved from another table)"])
def test_the_summary_may_fold_a_player_who_was_never_dealt_in(note):
    summary = (
        "Seat 1: Ann folded before Flop; Seat 2: Bob folded before Flop;"
        "Seat 3: Cy collected ($2.50); Seat 4: Di folded before Flop (didn't bet)"
    )
    assert nets(read(history(seats=f"{FOUR} {note}", summary=summary))) == STOLEN
    assert "the action is on Di" in read(history(seats=FOUR, summary=summary)).cause


def test_ten_seats_are_counted_from_the_buttons_left():
    names = [f"n{chair}" for chair in (*range(5, 11), *range(1, 5))]
    play = ";".join(f"{name}: folds" for name in (*names[2:], names[0]))
    text = history(
        f"{play}; Uncalled bet ($0.50) returned to n6; n6 collected $1 from pot",
        "$1 | Rake $0",
        "n5: posts small blind $0.50; n6: posts big blind $1",
        ";".join(f"n{chair} (${chair} in chips)" for chair in range(1, 11)),
        table="10-max Seat #4",
    )
    assert read(text).players == tuple(names)
    assert read(text).stacks == (450, 650, 700, 800, 900, 1000, 100, 200, 300, 400)


def test_an_absent_player_is_folded_though_all_in_from_the_blind():
    play = (
        "Cy: raises 100 to 200; Ann: folds; Bob: folds; Uncalled bet (130) returned to Cy;"
        "Cy collected 190 from pot"
    )
    posts = "Ann: posts small blind 50; Bob: posts big blind 70 and is all-in"
    record = read(tournament_hand(play, 190, posts, (900, 70, 900)))
    assert nets(record) == {"Ann": -50, "Bob": -70, "Cy": 120}


def test_a_blind_whom_the_ante_puts_all_in_still_sets_the_price():
    play = (
        f"Cy: calls 100; Ann: folds; Uncalled bet (50) returned to Cy; {RUN_OUT};"
        "Cy: shows [2h 3d]; Cy collected 112 from side pot; Bob: shows [Ah Ad];"
        "Bob collected 12 from main pot"
    )
    posts = (
        "Ann: posts the ante 10; Bob: posts the ante 4 and is all-in; Cy: posts the ante 10;"
        "Ann: posts small blind 50"
    )
    record = read(tournament_hand(play, 124, posts, (900, 4, 900)))
    assert nets(record) == {"Ann": -60, "Bob": 8, "Cy": 52}


def test_a_raise_that_nobody_can_answer_is_a_call():
    play = (
        "Cy: raises 400 to 500 and is all-in; Ann: raises 400 to 900 and is all-in; Bob: folds;"
        f"Uncalled bet (400) returned to Ann; {RUN_OUT}; Ann: shows [Ah Ad]; Cy: shows [2h 3d];"
        "Ann collected 1100 from pot"
    )
    posts = "Ann: posts small blind 50; Bob: posts big blind 100"
    record = read(tournament_hand(play, 1100, posts, (900, 300, 500)))
    assert nets(record) == {"Ann": 600, "Bob": -100, "Cy": -500}


def test_an_uncalled_bet_that_a_converter_left_in_the_pot():
    play = "Cy: raises $2 to $3; Ann: folds; Bob: folds; Cy collected $4.50 from pot"
    assert nets(read(history(play, "$4.50 | Rake $0"))) == STOLEN


def test_the_house_may_share_the_rake_unevenly():
    text = SIDE_POT.replace("Ah Ad", "Kh 2h").replace("$29 from", "$14.45 from")
    text = text.replace("*** SUMMARY", "Ann collected $14.55 from main pot\n*** SUMMARY")
    assert read(text).collected == (7255, 0, 1445)


@pytest.mark.parametrize(
    "line",
    [
        *('Ann said, "Bob: folds"', 'Ann said, "Cy: raises $5 to $9"', 'Ann said, ""'),
        *('Zed [observer] said, "Ann collected $9 from pot"', 'Bob said, "*** SUMMARY ***"'),
        *(f'Ann said, "PokerStars {CASH}"', 'Ann said, "Hand cancelled"', "Zed: sits out"),
        *('Ann said, "I cashed out the hand for $5 lol"', "Ann: is sitting out"),
        *("Ann has timed out while being disconnected", "Ann is connected", "Ann has returned"),
        *("Zed joins the table at seat #5", "Zed will be allowed to play after the button"),
        *("Zed was removed from the table for failing to post", "Ann leaves the table"),
        "Ann re-buys and receives 1500 chips for $5.00",
    ],
)
def test_chat_and_table_events_change_nothing_wherever_they_fall(line):
    lines, plain = SIDE_POT.splitlines(), read(SIDE_POT)
    for place in range(1, len(lines) + 1):
        assert read("\n".join([*lines[:place], line, *lines[place:]])) == plain


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_is_only_ever_a_name(name):
    other = "a" if name != "a" else "ab"
    record = read(SIDE_POT.replace("Bob", other).replace("Ann", name))
    assert nets(record) == {name: 1800, other: -4000, "Cy": 1900}


def test_cards_are_known_from_wherever_the_text_gives_them():
    mucked = read(SIDE_POT.replace("Dealt to Bob [Qc Qd]\n", ""))
    assert (cards_text(mucked.hand.holes[1]), mucked.hero, mucked.hand.mucked) == (
        "QcQd",
        None,
        (1,),
    )
    flashed = read(history(STEAL.replace("Ann: folds", "Ann: folds [Ks]") + "; Bob: shows [2c 2d]"))
    assert list(map(cards_text, flashed.hand.holes)) == ["Ks??", "2c2d", "????"]
    assert nets(flashed) == STOLEN


def test_showing_one_card_at_the_showdown_is_a_muck():
    text = SIDE_POT.replace("Qc Qd", "Kc Kh").replace("Bob: mucks hand", "Bob: shows [Kc]")
    assert nets(read(text)) == nets(read(SIDE_POT))


def test_a_tournaments_buy_in_places_and_bounties():
    tournament = knockout(
        "Bob wins $2.50 for eliminating Cy and their own bounty increases by $2.50 to $7.50;"
        "Cy finished the tournament in 2nd place and received $1,020.35.;"
        "Bob wins the tournament and receives $2000 - congratulations!;"
        'Ann said, "Ann wins the tournament"'
    )
    finishes = (Placing(2, 2, Decimal("1020.35")), Placing(1, 1, 2000))
    bounties = (Knockout(1, 2, Decimal("2.50")), Knockout(1, 1, Decimal("7.50")))
    assert tournament == TournamentFacts("42", 10, 1, 5, "USD", 14, finishes, bounties)


def test_a_prize_in_money_is_never_counted_in_the_points_of_the_buy_in():
    header = TOURNAMENT.replace("$4+$5+$1 USD", "100FPP")
    tournament = knockout("Cy finished the tournament in 2nd place and received $3.", header)
    assert (tournament.currency, tournament.buy_in) == ("USD", None)


def test_a_split_bounty_and_a_finish_with_no_place():
    tournament = knockout(
        "Ann, Bob split the $5 bounty for eliminating Cy; Cy finished the tournament"
    )
    assert tournament.knockouts == (Knockout(0, 2, 2.5), Knockout(1, 2, 2.5))
    assert tournament.finishes == (Placing(2, None),)


@pytest.mark.parametrize(
    ("entry", "buy_in", "fee", "currency"),
    [
        ("Tournament #42, Freeroll  Hold'em No Limit -", 0, 0, None),
        ("Tournament #42, 2000+110 Hold'em No Limit -", 2110, 110, None),
        ("Tournament #42, 100FPP Hold'em No Limit -", 100, 0, "FPP"),
        ("Zoom Tournament #42, €9+€1 Hold'em No Limit - Match Round I,", 10, 1, "EUR"),
        ("{Club} Tournament #42, £9+£1 GBP Mixed NLH/PLO (Hold'em No Limit) -", 10, 1, "GBP"),
        ("Tournament #42, HOLD'EM NO LIMIT -", None, 0, None),
    ],
)
def test_tournament_headers(entry, buy_in, fee, currency):
    tournament = knockout("", f"Hand #7: {entry} Level 9 (50/100) - {WHEN}")
    assert tournament == TournamentFacts("42", buy_in, fee, 0, currency, 9)


GAME = "Hold'em No Limit"
BAD = [
    (GAME, "Omaha Limit", 1, "fixed-limit Omaha"),
    (GAME, "Hold'em Pot Limit", 1, "pot-limit Hold'em"),
    (GAME, "Omaha Hi/Lo Pot Limit", 1, "hi/lo"),
    (GAME, "5 Card Omaha Pot Limit", 1, "five-card Omaha"),
    (GAME, "HORSE (Razz Limit)", 1, "does not play 'Razz Limit'"),
    (" USD", " - $20 Cap -  USD", 1, "cap games"),
    ("($0.50/$1.00 USD)", "", 1, "no stakes"),
    ("2020/07/04", "2020/02/30", 1, "does not exist"),
    ("PokerStars Hand", "Poker Hand", 2, "no first line"),
    ("Table 'Vega'", "Tisch 'Vega'", 1, "no line such as"),
    ("Seat 2: Bob ($100", "Seat 1: Bob ($100", 4, "a number and a name of its own"),
    ("($100 in chips)", "(lots)", 4, "A seat is written as"),
    ("($100 in chips)", "($100.001 in chips)", 4, "could mean two things"),
    ("($100 in chips)", "($0.75 in chips)", 7, "more than their stack"),
    ("Bob: posts big blind", "Bo: posts big blind", 7, "'Bo' is not in the list of seats"),
    ("Bob: posts big blind", "Bob: posts kill blind", 7, "'posts kill blind'"),
    ("$9 to $10 and is all-in", "$0.50 to $1.50", 10, "least you may raise to is $2.00"),
    ("Cy: raises", "Bob: raises", 10, "Bob may not act out of turn: the action is on Cy"),
    ("Bob: calls $39", "Bob: calls $38", 12, "calls $38.00, but it is $39.00 to call"),
    ("Bob: calls $39", "Bob: dances", 12, "'dances' is not an action"),
    ("*** FLOP *** [Kd", "*** FLOP *** [Qc", 13, "Qc is dealt twice"),
    ("*** FLOP *** [Kd", "*** FLOP *** [Kx", 13, "'Kx' is not a card"),
    ("Bob: mucks hand", "Ann: Pays Cashout Risk ($59)", 23, "pays more than their stack"),
    ("*** HOLE CARDS ***", "Hand cancelled", 8, "cancelled"),
    ("Cy collected", "Bob collected", 23, "Bob collects $29.00, but by the rules wins $0.00"),
    ("Rake $3", "Rake $2", 23, "The total pot is $90.00"),
    ("Board [Kd", "Board [Kc", 23, "not the one that was dealt"),
    ("mucked [Qc Qd]", "mucked [Qc Qh]", 26, "must be 2 cards, not 3"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), BAD, ids=[bad[-1] for bad in BAD])
def test_a_bad_hand_is_skipped_with_its_line_and_cause(old, new, line, cause):
    good = SIDE_POT
    before, bad, after = read_all(good + SIDE_POT.replace(old, new, 1) + good)
    assert cause in bad.cause
    assert (bad.file, bad.line) == ("a.txt", line + good.count("\n"))
    assert before == after == read(good)


def test_a_refused_hand_is_kept_up_to_its_fault():
    bad = read(SIDE_POT.replace("$30 to $40 and is all-in", "$1 to $11"))
    assert (bad.sound_part.hand.to_act, bad.sound_part.hand.pot) == (0, 1150)
    assert bad.sound_part.hand.setup.variant is HOLDEM


def test_a_hand_cut_anywhere_never_gives_another_result():
    whole = read(SIDE_POT)
    for end in range(len("PokerStars Hand #7:"), len(SIDE_POT)):
        first, second = read_all(f"{SIDE_POT[:end]}\n{history()}")
        assert nets(second) == STOLEN
        if end < SIDE_POT.index("Rake $3") + len("Rake $3"):
            assert isinstance(first, BadRecord)
        elif not isinstance(first, BadRecord):
            assert (first.hand, first.payouts) == (whole.hand, whole.payouts)
    assert "cut short" in read(SIDE_POT[: SIDE_POT.index("Seat 3: Cy (button)")]).cause


def test_an_emailed_transcript():
    hands = (f"*********** # {n} **************\n{SIDE_POT}" for n in (1, 2))
    text = "Transcript for your last 2 games requested by Bob\n\n" + "\n".join(hands)
    text = text.replace("\n", "\n\n ") + "If you have any questions, write to us.\n" * 6000
    assert read_all(text) == [read(SIDE_POT)] * 2


def test_files_that_were_joined_with_no_line_break():
    assert read_all(f"\ufeff{SIDE_POT.strip()}" * 2) == [read(SIDE_POT)] * 2


def test_a_hand_past_the_limit_of_lines_is_refused():
    assert "over the limit of 5,000 lines" in read(history("Ann has returned;" * 5000)).cause
