from random import Random

from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.seating import Reason, TableChange, reseated
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.rules.button import Button


def table(number, chairs, big_blind=2):
    """`chairs` has an x for each player, who is named by table and chair. `big_blind` has just
    posted it."""
    players = (
        Player(f"{number}.{n}", 100, "solid") if c == "x" else None for n, c in enumerate(chairs)
    )
    button = Button((big_blind - 2) % 9, (big_blind - 1) % 9, big_blind)
    return Table(tuple(players), button, Stakes.blinds(20), number=number)


def next_big_blind(table):
    return table.chairs[table.for_next_hand().button.big_blind].name


def names(tables):
    return sorted(player.name for table in tables for player in table.players.values())


def test_tables_within_one_player_are_left_alone():
    tables = [table(1, "xxxxxxxxx"), table(2, "xxxx-xxxx")]
    assert reseated(tables, Random(0)) == (tables, [])


def test_the_next_big_blind_moves_to_the_free_seat_that_posts_it_soonest():
    tables = [table(1, "xxxxxxxxx", big_blind=8), table(2, "x-xxxx-xx", big_blind=4)]
    (full, short), changes = reseated(tables, Random(0))
    assert changes == [TableChange("1.0", Reason.BALANCE, 1, 2, 9, 7)]
    assert (full.chairs[0], short.chairs[6].name, short.chairs[1]) == (None, "1.0", None)
    assert (next_big_blind(full), next_big_blind(short)) == ("1.1", "2.5")
    assert next_big_blind(short.for_next_hand()) == "1.0"


def test_a_balanced_player_never_takes_the_small_blind():
    tables = [table(1, "xxxxxxxxx"), table(2, "x--xxxxxx", big_blind=2)]
    (_full, short), _changes = reseated(tables, Random(0))
    dealt = short.for_next_hand()
    assert dealt.chairs[dealt.button.small_blind] is None, "it is dead"
    assert dealt.chairs[dealt.button.chair].name == "1.3"


def test_a_table_is_broken_as_soon_as_the_rest_can_seat_its_players():
    tables = [table(1, "xxxxxxx--"), table(2, "xxxxxx---"), table(3, "xxxxxx---")]
    assert reseated(tables, Random(0))[1] == []
    tables[2] = table(3, "xxxxx----")
    left, changes = reseated(tables, Random(0))
    assert [(each.number, len(each.players)) for each in left] == [(1, 9), (2, 9)]
    assert {(change.origin, change.reason) for change in changes} == {(3, Reason.BREAK)}


def test_the_players_of_a_broken_table_keep_their_order_for_the_big_blind():
    tables = [table(1, "xxx--xxxx"), table(2, "--xxxxxxx"), table(3, "xxxx-----", big_blind=1)]
    (first, second), _changes = reseated(tables, Random(0))
    seats = first.chairs[3], first.chairs[4], second.chairs[0], second.chairs[1]
    assert [player.name for player in seats] == ["3.2", "3.3", "3.0", "3.1"]


def test_the_final_table_is_drawn_afresh_but_spares_those_who_have_just_posted():
    tables = [table(4, "xxxxx----"), table(7, "xxxx-----")]
    chairs, first_to_post = set(), set()
    for seed in range(60):
        [final], changes = reseated(tables, Random(seed))
        assert (final.number, names([final])) == (1, names(tables))
        assert [change.reason for change in changes] == [Reason.FINAL_TABLE] * 9
        chairs.add([player.name for player in final.chairs].index("4.0"))
        first_to_post.add(next_big_blind(final))
    assert chairs == set(range(9))
    assert first_to_post == set(names(tables)) - {"4.2", "7.2"}


ANY_TABLE = st.tuples(
    st.integers(1, 511).map(lambda n: f"{n:09b}".replace("1", "x")), st.integers(0, 8)
)


@given(st.lists(ANY_TABLE, min_size=2, max_size=6), st.integers())
def test_any_room_is_evened_out_with_nobody_lost_or_moved_twice(shapes, seed):
    tables = [table(number, *shape) for number, shape in enumerate(shapes, 1)]
    after, changes = reseated(tables, Random(seed))
    sizes = [len(each.players) for each in after]
    assert names(after) == names(tables)
    assert max(sizes) - min(sizes) <= 1 and len(sizes) == -(-sum(sizes) // 9)
    moved = {change.name: change.destination for change in changes}
    assert len(moved) == len(changes)
    for each in after:
        for player in each.players.values():
            assert each.number == moved.get(player.name, int(player.name.split(".")[0]))
        dealt = each.for_next_hand()
        assert dealt.button.big_blind in dealt.seating[:2], "nobody sits between button and blinds"
