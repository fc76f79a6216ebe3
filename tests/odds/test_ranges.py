import eval7
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.odds.grid import HandClass, grid
from feltwise.odds.range_text import parse_player, parse_range, range_text
from feltwise.odds.ranges import Range
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK


def read(text):
    return parse_range(text, HOLDEM)


@pytest.mark.parametrize("text", ["QQ+", "AKs", "AK", "A5s-A2s", "88-44", "KTo+", "AT+, 7h6h"])
def test_ranges_hold_the_hands_that_eval7_finds(text):
    theirs = {frozenset(map(str, hole)) for hole, _ in eval7.HandRange(text).hands}
    assert {frozenset(map(str, hole)) for hole in read(text).weights} == theirs


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("qq+ aks", "QQ+, AKs"),
        ("\ufeffKAS;\r\n1010,", "AKs, TT"),
        ("a10s+, 109o", "ATs+, T9o"),
        ("A2s – A5s", "A5s-A2s"),
        ("T9s-76s", "T9s, 98s, 87s, 76s"),
        ("KQo : 50%", "KQo:0.5"),
        ("10♥ a♥, QQ", "AhTh, QQ"),
        ("Ah, Kh:.25", "AhKh:0.25"),
        ("top 15 %", "15%"),
        ("QQ+, KK:0", "AA, QQ"),
        ("KK, KK:0, KK", "KK"),
        ("0.1%", "AA"),
        ("any", "100%"),
    ],
)
def test_ranges_are_read_as_people_type_them(typed, clean):
    assert read(typed) == read(clean)
    assert read(typed).combos > 0


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("99@2,44", "99:0.02, 44"),
        ("AA-KK@100, QQ @ 12.5%, Ah Kh@50", "KK+, QQ:0.125, AhKh:0.5"),
        ("88,[25.0]KQs,JTs[/25.0],[60.0]33[/60.0]", "88, KQs:0.25, JTs:0.25, 33:0.6"),
        ("[22]AhKh,A5s-A4s[/22.00][12,5]QQ+[/12,5]", "AhKh:0.22, A5s-A4s:0.22, QQ+:0.125"),
        ("[22], [AKs, QQ]", "22, AKs, QQ"),
        ("AcKc: 0.25,AdKd: 1", "AcKc:0.25, AdKd"),
        ("0.5(AA, KK), 40%(ATs+), (QQ,JJ)@10", "KK+:0.5, ATs+:0.4, QQ-JJ:0.1"),
        ("{ QQ+, AKs }", "QQ+, AKs"),
        ("KQ-76s,K9s+", "KQs, QJs, JTs, T9s, 98s, 87s, 76s, KJs, KTs, K9s"),
        ("A5o-A2, K2-4s, Q9s-Js", "A5o-A2o, K4s-K2s, QJs-Q9s"),
        ("AhKh-AhTh", "AhKh, AhQh, AhJh, AhTh"),
        ("Q♠K♥-J♥10♠, AhAd-KdKh", "KhQs, QhJs, JhTs, AhAd, KhKd"),
        ("AhJh+, Kd4d-", "AhKh, AhQh, AhJh, Kd4d, Kd3d, Kd2d"),
        ("A5s-,44-", "A5s-A2s, 44-22"),
        ("Kxs, 4x, QXo, 4hxh", "K2s+, 43, 42, Q2o+"),
        ("AKhh, QJss", "AhKh, QsJs"),
        ("AxKx, AxQy, JxJy, KQ$s, KJ$o, Tx9x-8x7x", "AKs, AQo, JJ, KQs, KJo, T9s-87s"),
        ("K*", "KK, AK, K2+"),
        ("Ah*h", "Ah2h+"),
        ("TT+!KK@50, AK ! AKo", "AA:0.5, QQ-TT:0.5, AKs"),
        ("2%6h!(AA,KK), !JJ", "QQ"),
    ],
)
def test_ranges_are_read_as_other_programs_write_them(theirs, ours):
    assert parse_player(theirs, HOLDEM) == read(ours)
    assert read(ours).combos > 0


def test_a_star_is_any_rank_of_the_deck():
    assert [read(text).combos for text in ("*h*h", "*h*s", "Ah*", "**")] == [78, 169, 51, 1326]
    assert [parse_range(text, SHORT_DECK).combos for text in ("*h*h", "Axs", "88-")] == [36, 32, 18]


def test_a_percentage_is_the_best_hands():
    assert read("15%").fraction == pytest.approx(0.15, abs=0.005)
    assert read("2%") == read("JJ+")
    assert read("5%-15%").weights.keys() == read("15%").weights.keys() - read("5%").weights.keys()
    assert parse_range("100%", SHORT_DECK).combos == 630


def test_a_player_is_cards_a_range_or_random():
    assert parse_player("a♥, 10D", HOLDEM) == parse_cards("AhTd")
    assert parse_player("Ah Kh, Qs Qd", OMAHA) == parse_cards("AhKhQsQd")
    assert parse_player("AhKh, QsQd", HOLDEM).combos == 2
    assert parse_player("AKs", HOLDEM).combos == 4
    assert parse_player(" Random ", OMAHA) is parse_player("?? ?? ?? ??", OMAHA) is None


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        (" ", HOLDEM, "needs a hand"),
        ("AKx", HOLDEM, "'AKx' is not a hand or a range"),
        ("QQ, Ah", HOLDEM, "'Ah' is not a hand"),
        ("QQs", HOLDEM, "neither suited"),
        ("AKs-QTs", HOLDEM, "not a run"),
        ("A5s-A2o", HOLDEM, "not a run"),
        ("AA-AK", HOLDEM, "not a run"),
        ("AK:2", HOLDEM, "not a weight"),
        ("AK:nan", HOLDEM, "not a weight"),
        ("AK@101", HOLDEM, "not a weight"),
        ("[25]AK:0.5[/25]", HOLDEM, "not a weight"),
        ("[25]KQs", HOLDEM, "open and close"),
        ("[25]KQs,[50]AA[/50]", HOLDEM, "open and close"),
        ("[25]KQs[/50]", HOLDEM, "open and close"),
        ("AhKh-AdTd", HOLDEM, "not a run"),
        ("AA-QQs", HOLDEM, "neither suited"),
        ("AKh", HOLDEM, "not a hand"),
        ("xx", HOLDEM, "not a hand"),
        ("5*", SHORT_DECK, "no 5 in the Short Deck"),
        ("150%", HOLDEM, "not a share"),
        ("AhAh, QQ", HOLDEM, "not two different cards"),
        ("A5s", SHORT_DECK, "no 5 in the Short Deck"),
        ("QQ+", OMAHA, "four cards"),
        ("AhKhQsQx", OMAHA, "'Qx' is not a card"),
        pytest.param("AA," * 40_000, HOLDEM, "at most 100,000", id="long"),
    ],
)
def test_bad_ranges_are_refused_with_the_cause(text, game, cause):
    with pytest.raises(Refused, match=cause):
        parse_player(text, game)


@given(st.text("AKT109so hdx♥+-:%.,?ß²@[]/()!*", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        held = parse_player(text, HOLDEM)
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert held is None or isinstance(held, tuple | Range)


@pytest.mark.parametrize(("game", "side", "combos"), [(HOLDEM, 13, 1326), (SHORT_DECK, 9, 630)])
def test_the_grid_holds_every_hand_once(game, side, combos):
    rows = grid(game)
    assert [len(row) for row in rows] == [side] * side
    assert [str(each) for each in (*rows[0][:2], *rows[1][:2])] == ["AA", "AKs", "AKo", "KK"]
    holes = [(hole, each) for row in rows for each in row for hole in each.combos]
    assert len({frozenset(hole) for hole, _ in holes}) == len(holes) == combos
    assert all(HandClass.of(hole) == each for hole, each in holes)


def test_a_range_fills_its_cells_and_can_be_painted():
    hands = read("AA, AhKh, KQo:0.5")
    top, second = grid(HOLDEM)[:2]
    assert [hands.weight(each) for each in top[:3]] == [1, 0.25, 0]
    assert (hands.combos, hands.fraction) == (13, 13 / 1326)
    assert hands.painted([top[0]], 0).painted([second[1]]) == read("KK, AhKh, KQo:0.5")


def test_a_range_is_written_compactly():
    text = "QQ+, 77-55, AQs+, A5s-A2s, Th9h, KQo:0.5"
    assert range_text(read(text)) == text


@given(st.data(), st.sampled_from([HOLDEM, SHORT_DECK]))
def test_a_written_range_reads_back_the_same(data, game):
    cells = [each for row in grid(game) for each in row]
    weights = st.sampled_from([1, 1, 0.5]) | st.floats(0, 1)
    strokes = st.tuples(st.integers(0, len(cells)), st.integers(1, 30), weights)
    hands = Range(game)
    for start, length, weight in data.draw(st.lists(strokes, max_size=5)):
        hands = hands.painted(cells[start : start + length], weight)
    holes = st.sampled_from([hole for each in cells for hole in each.combos])
    hands = Range(game, {**hands.weights, **data.draw(st.dictionaries(holes, weights))})
    assert parse_range(range_text(hands), game) == hands


@pytest.mark.parametrize("text", ['"QQ+, AKs"', "\uff31\uff31\uff0b\uff0cAKs", "QQ+,\xa0AKs\u200e"])
def test_a_range_as_it_is_pasted(text):
    assert parse_range(text, HOLDEM) == parse_range("QQ+, AKs", HOLDEM)


@pytest.mark.parametrize("text", ["AKs:0,75", "QQ+, AKs:0,5, JJ", "22,5%", "AA@12,75"])
def test_a_decimal_comma_is_not_taken_for_another_hand(text):
    with pytest.raises(Refused, match="could mean two things"):
        parse_range(text, HOLDEM)


@pytest.mark.parametrize("text", ["AA:0,22", "QQ+,AKs:0,99", "AA,22,5%"])
def test_a_range_that_a_program_wrote_needs_no_spaces(text):
    assert parse_range(text, HOLDEM) == parse_range(text.replace(",", ", "), HOLDEM)


def test_a_minus_before_a_hand_does_not_add_it():
    with pytest.raises(Refused, match="not a hand"):
        parse_range("QQ+, -AsKs", HOLDEM)
