from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import HandHistory

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.limits import MAX_ACTIONS
from feltwise.records.record import BadRecord
from feltwise.rules.betting import Legal
from feltwise.rules.hand import Phase
from feltwise.teach.story import story
from feltwise.words.narration import Narrator
from tests.support import oracle
from tests.support.files import HEADS_UP, THREE_HANDED, phh
from tests.support.generators import play_out, shuffled
from tests.support.hands import table

HIDDEN = "d dh p1 ????; d dh p2 ????"
BOARD = "d db 2c7d9h; d db 3s; d db 5d"
ALL_IN = "p2 cbr 1000; p1 cc"
CHECKS = "p1 cc; p2 cc"
RIVER = f"p2 cc; p1 cc; d db 2c7d9h; {CHECKS}; d db 3s; {CHECKS}; d db 5d; {CHECKS}"
HUGE = "0x" + "f" * 30


@pytest.fixture(scope="module")
def read_all(tmp_path_factory):
    file = tmp_path_factory.mktemp("phh") / "hand.phh"

    def read_all(content):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(HandFiles([file]))

    return read_all


@pytest.fixture(scope="module")
def read(read_all):
    def read(content):
        (record,) = read_all(content)
        return record

    return read


def stacks(record):
    assert not isinstance(record, BadRecord), record.cause
    assert record.hand.over
    return [record.units.number(stack) for stack in record.hand.stacks]


CLEAN = phh(f"d dh p1 TsTd; d dh p2 KsKd; {ALL_IN}; p1 sm -; p2 sm KsKd; {BOARD}")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("TsTd", "10S 10♦").replace("p2 cbr", " P2  CBR ").replace('"NT"', '"nt"'),
        CLEAN.replace("cbr 1000", "cbr 1,000 # all-in").replace('"p1 cc"', '"", "# hm", "p1 cc"'),
        CLEAN.replace("[1000, 1000]", '["1,000", 1_000]').replace("cbr 1000", "cbr 1k"),
        CLEAN.replace("p1 TsTd", 'p1 Ts", "d dh p2 Ks", "d dh p1 Td').replace(
            "h p2 KsKd", "h p2 Kd"
        ),
        CLEAN + "venue = 7\n_note = { by = 'me' }\n[_more]\nx = 1\n",
        "[_about]\nx = 1\n['any key']\n" + CLEAN,
    ],
    ids=["clean", "windows", "case", "comments", "amounts", "by the card", "extras", "table"],
)
def test_a_hand_reads_the_same_however_it_is_written(read, content):
    record = read(content)
    assert (stacks(record), record.units.places) == ([0, 2000], 0)


def test_heads_up_the_blinds_and_antes_are_reversed_and_the_stacks_are_not(read):
    hand = read(phh(HIDDEN, antes="[0, 30]", starting_stacks="[500, 900]")).hand
    assert (hand.stacks, hand.to_act) == ((370, 850), 1)


def test_a_negative_blind_is_a_returning_players_post(read):
    fields = THREE_HANDED | {"blinds_or_straddles": "[50, 100, -100]"}
    hand = read(phh(f"{HIDDEN}; d dh p3 ????", **fields)).hand
    assert (hand.to_act, hand.legal) == (2, Legal(0, (200, 1000)))


@pytest.mark.parametrize(
    ("rule", "result"), [(None, [95, 13, 11, 11]), ('"one-each"', [95, 12, 12, 11])]
)
def test_the_odd_chip_rule(read, rule, result):
    deal = f"{HIDDEN}; d dh p3 ????; d dh p4 ????; p3 cc; p4 cc; p1 f"
    shows = "p2 sm 2c3c; p3 sm 2d3d; p4 sm 2h3h; d db AsKsQs; d db Js; d db Ts"
    fields = {"antes": [0] * 4, "blinds_or_straddles": [5, 10, 0, 0], "_odd_chip": rule}
    text = phh(f"{deal}; {shows}", min_bet=10, starting_stacks=[100, 10, 10, 10], **fields)
    assert stacks(read(text)) == result


def test_a_dead_button(read):
    assert read(phh("", **THREE_HANDED, _dead_button="true")).hand.setup.dead_button


@pytest.mark.parametrize(
    ("bet", "result"),
    [("250.5", [749.5, 1250.5]), ("250.10000000000002", [749.9, 1250.1]), ("0.25k", [750, 1250])],
)
def test_one_decimal_amount_makes_a_chip_a_hundredth(read, bet, result):
    record = read(phh(f"{HIDDEN}; p2 cbr {bet}; p1 cc; d db 2c7d9h; p1 f"))
    assert stacks(record) == result
    assert record.units.places == (0 if "k" in bet else 2)


def test_an_endless_stack_stays_endless(read):
    shows = "p1 sm AsAd; p2 sm KsKd"
    text = phh(f"{HIDDEN}; {ALL_IN}; {shows}; {BOARD}", starting_stacks="[400, inf]")
    assert stacks(read(text)) == [800, None]


def test_the_largest_finite_pot_is_not_taken_for_an_endless_one(read):
    deal = "; ".join(f"d dh p{seat} ????" for seat in range(1, 11))
    folds = "; ".join(f"p{seat} f" for seat in range(1, 10))
    most = {"antes": [1e10 - 1] * 10, "starting_stacks": [1e10] * 10}
    text = phh(f"{deal}; {folds}", blinds_or_straddles=[0] * 10, **most)
    assert stacks(read(text)) == [1] * 9 + [10**11 - 9]


@pytest.mark.parametrize(
    ("actions", "result"),
    [
        (f"{RIVER}; p2 sm KsKd; p1 sm AsAd", [1100, 900]),
        (f"{RIVER}; p1 sm ????; p2 sm 4c6h", [900, 1100]),
        (f"{RIVER}; p1 sm As??; p2 sm Jc4h", [900, 1100]),
        (f"{RIVER}; p1 sm ????; p2 sm ????", [1000, 1000]),
        (f"{RIVER}; p1 sm; p2 sm", [900, 1100]),
        (f"{RIVER}; p1 sm; p2 sm KsKd", [900, 1100]),
        (f"{ALL_IN}; {BOARD}; p1 sm AsAd; p2 sm KsKd", [2000, 0]),
        (f"{ALL_IN}; p1 sm ????; p2 sm KsKd; {BOARD}; p1 sm AsAd", [2000, 0]),
        (f"{ALL_IN}; p1 sm -; p2 sm KsKd; {BOARD}; p1 sm AsAd", [2000, 0]),
        (f"{ALL_IN}; p1 sm ????; p2 sm KsKd; {BOARD}; p1 sm", [0, 2000]),
        (f"{ALL_IN}; p1 sm AsAd; p2 sm KsKd; {BOARD}; p1 sm AsAd; p2 sm KsKd", [2000, 0]),
        ("p2 f; p2 sm AsAd; p1 sm", [1050, 950]),
    ],
)
def test_shows_and_mucks_of_cards_that_were_dealt_unknown(read, actions, result):
    assert stacks(read(phh(f"{HIDDEN}; {actions}"))) == result


PINEAPPLE = f"d dh p1 ??????; d dh p2 QsQd??; {ALL_IN}; d db 2c7d9h"


def test_pineapple_with_unknown_cards(read):
    rest = "p2 sd ??; p1 sd 4d; p1 sm AsAd; p2 sm -; d db 3s; d db 5d"
    assert stacks(read(phh(f"{PINEAPPLE}; {rest}", variant='"NP"'))) == [2000, 0]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ("p1 sd 4d; p2 sd ??; p1 sm As4d", "4d is dealt twice"),
        ("p1 sd 4d; p2 sd ??; d db 4d", "4d is dealt twice"),
        ("p1 sd Qs", "Qs is dealt twice"),
        ("p1 sd ??; p2 sd ??; p1 sm AsAdAh", "must be 2 cards, not 3"),
        ("p1 sd", "exactly one card"),
    ],
)
def test_a_discard_is_out_of_play(read, actions, cause):
    assert cause in read(phh(f"{PINEAPPLE}; {actions}", variant='"NP"')).cause


def test_only_a_player_whom_the_blinds_left_no_turn_may_fold_without_one(read):
    short = THREE_HANDED | {"starting_stacks": "[1000, 70, 1000]"}
    deal = f"{HIDDEN}; d dh p3 ????"
    assert read(phh(f"{deal}; p3 cc; p1 f; p2 f", **short)).hand.stacks == (950, 0, 1120)
    assert "out of turn" in read(phh(f"{deal}; p3 cc; p2 f", **THREE_HANDED)).cause
    assert "Action 5" in read(phh(f"{HIDDEN}; {ALL_IN}; p2 f")).cause


def test_a_history_may_stop_anywhere(read):
    phases = [read(phh(lines)).hand.phase for lines in ("", HIDDEN, f"{HIDDEN}; {ALL_IN}")]
    assert phases == [Phase.DEAL, Phase.BET, Phase.SHOW]


BAD = [
    ("", "holds no hand"),
    ("Hand #1:", "not valid TOML"),
    (phh().encode("utf-16-le"), "save it as UTF-8"),
    (phh().encode("utf-16")[:-1], "marked as UTF-16, but is damaged"),
    ("a = " + "[" * 5000, "nested too deeply"),
    ("a = 1\na = 2", "at line 2 column 1. It repeats a name."),
    ("variant = NT", "needs a straight quote"),
    ("antes = [1, 2", "] at its end"),
    ("min_bet 100", "as name = value"),
    (phh(min_bet="9" * 5000), "too large a number"),
    *((phh(**{name: None}), f"'{name}' is missing") for name in [*HEADS_UP, "actions"]),
    (phh(variant='"FO/8"'), "does not play fixed-limit Omaha"),
    (phh(variant='"XX"'), "'XX' is unknown"),
    (phh(variant=HUGE), "'variant' must be text"),
    (phh(players='["Ann"]'), "a list of 2 names"),
    (phh(players=f"[{HUGE}, 2]"), "a list of 2 names"),
    (phh(_odd_chip=HUGE), "'_odd_chip' must be text"),
    (phh(_odd_chip='"last"'), "must be 'first' or 'one-each'"),
    (phh(ante_trimming_status='"false"'), "must be true or false"),
    (phh(antes=0), "'antes' must be a list"),
    (phh(antes=[0]), "'antes' has 1 amounts, but there are 2 stacks"),
    (phh(antes=[-1, 0]), "Each of the antes"),
    (phh(antes="[true, 0]"), "'antes' must hold numbers"),
    (phh(antes='["lots", 0]'), "In 'antes', 'lots' is not an amount"),
    (phh(min_bet=HUGE), "'min_bet' has an amount over the limit"),
    *((phh(min_bet=amount), "no larger than") for amount in ("inf", "nan", "1e11", "1e300")),
    *((phh(min_bet=amount), "finer than 0.01") for amount in ("0.125", "1e-300")),
    (phh(starting_stacks="[-inf, 1000]"), "no larger than"),
    (phh(starting_stacks=[0, 1000]), "Every stack"),
    (phh(starting_stacks=[], antes=[], blinds_or_straddles=[]), "2 to 10 players, not 0"),
    (phh(actions="[1]"), "a list of strings"),
    (phh(";" * MAX_ACTIONS), "over the limit of 2,000 actions"),
    (phh("d dh p1 As; d dh p2 KsKd; p2 f"), "must be 2 cards, not 1"),
    (phh(f"{HIDDEN}; p2 raises"), "Action 3, 'p2 raises': This is not an action"),
    (phh(f"{HIDDEN}; Ann f"), "is not a player"),
    (phh(f"{HIDDEN}; p3 f"), "There is no p3"),
    (phh(f"{HIDDEN}; p0 f"), "There is no p0"),
    (phh(f"{HIDDEN}; p2 cbr 1.000"), "could mean two things"),
    (phh(f"{HIDDEN}; p2 cbr 150.5"), "The least you may raise to is 200.00"),
    (phh(f"{HIDDEN}; p2 f; p1 cc"), "The hand is over"),
    (phh(f"{HIDDEN}; p2 cc; p1 cc; d db 2c7d9h; p1 cc; p1 cc"), "out of turn"),
]


@pytest.mark.parametrize(("content", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_file_is_refused_with_the_cause(read, content, cause):
    assert cause in read(content).cause


def test_a_hand_past_the_size_limit_is_refused(read):
    assert "Line 7 is over the limit of 2 MB" in read(phh() + "#" * 3 * 2**20).cause
    assert "hand at line 1 is over the limit" in read(phh() + ("#" * 2**20 + "\n") * 2).cause


def test_no_hand_in_a_file_is_passed_over(read_all):
    records = read_all(f"{phh()}[b]\n{phh(variant=None)}[_c]\n{phh()}")
    assert [isinstance(record, BadRecord) for record in records] == [False, True, False]


ODD_VALUES = ["0", "-1", "0.5", "inf", "nan", "true", '""', "[]", "{}", "[[1], 2]", "2020-01-01"]
ODD_LINES = st.tuples(
    st.sampled_from(["p1", "p2", "d", "d dh"]),
    st.sampled_from(["cc", "cc", "f", "cbr", "sm", "sd", "db", "p1"]),
    st.sampled_from(["", "", "-", "??", "????", "??????", "As", "AsKs", "2c3c4c", "1000", "0.5"]),
).map(" ".join)


@given(
    st.sampled_from([HIDDEN, f"{HIDDEN}; {ALL_IN}", f"{HIDDEN}; {RIVER}", PINEAPPLE]),
    st.lists(ODD_LINES, max_size=3),
    st.dictionaries(
        st.sampled_from([*HEADS_UP, "players"]), st.sampled_from(ODD_VALUES), max_size=1
    ),
)
def test_any_hand_is_told_or_refused(read, opening, lines, fields):
    variant = {"variant": '"NP"' if opening == PINEAPPLE else '"NT"'}
    record = read(phh("; ".join([opening, *lines]), **variant | fields))
    if isinstance(record, BadRecord):
        assert record.cause.endswith(".")
    else:
        assert all(story(record.hand, Narrator(record.players, record.units.text)))


@pytest.mark.parametrize("variant", oracle.GAMES, ids=lambda variant: variant.key)
def test_hands_that_pokerkit_writes(read, variant, count):
    random = Random(variant.key)
    for _ in range(count(15, 500)):
        setup = table([1_000] * random.randint(2, 6), variant, ante=10, dead_antes=True)
        end = play_out(setup, shuffled(variant, random), random, careless=False)[0][-1]
        game = oracle.game_for(setup)
        state = game(setup.stacks, len(setup.stacks))
        oracle.make(state, [call for event in end.events for call in oracle.calls_for(event)])
        assert stacks(read(HandHistory.from_game_state(game, state).dumps())) == state.stacks
