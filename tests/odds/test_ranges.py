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


@given(st.text("AKT109so hd♥+-:%.,?ß²", max_size=12))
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


@pytest.mark.parametrize("text", ["AKs:0,75", "QQ+, AKs:0,5, JJ", "22,5%"])
def test_a_decimal_comma_is_not_taken_for_another_hand(text):
    with pytest.raises(Refused, match="could mean two things"):
        parse_range(text, HOLDEM)


@pytest.mark.parametrize("text", ["AA:0,22", "QQ+,AKs:0,99", "AA,22,5%"])
def test_a_range_that_a_program_wrote_needs_no_spaces(text):
    assert parse_range(text, HOLDEM) == parse_range(text.replace(",", ", "), HOLDEM)


def test_a_minus_before_a_hand_does_not_add_it():
    with pytest.raises(Refused, match="not a hand"):
        parse_range("QQ+, -AsKs", HOLDEM)
