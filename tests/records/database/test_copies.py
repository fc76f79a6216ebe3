"""Several copies of one hand, and several hands of one identity."""

from dataclasses import replace
from itertools import count, permutations
from threading import Event

import pytest

from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import Imported, import_hands
from feltwise.records.database.library import MAX_NOTE, Library, NoteTooLong
from feltwise.records.database.names import KnownName, known_names, say
from feltwise.records.database.search import Search
from feltwise.records.database.sources import Source
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.statistics.hands import opponents
from feltwise.records.statistics.seats import figures
from feltwise.records.statistics.tournaments import careers
from feltwise.rules.cards import cards_text
from feltwise.teach.review.grades import gradable
from tests.support.histories import CASH, STEAL, TOURNAMENT, history
from tests.support.libraries import phh_hand, write_hands
from tests.support.sittings import begin, hands_of, query, store_hands

CARDS = {"Ann": "As Ah", "Bob": "Kd Kc", "Cy": "7h 2c"}
STARS = Source("PokerStars", "USD")
COPIED = 8_123_456_789_012_345_678


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def saved(tmp_path):
    """Writes PokerStars text, or PHH hands, to a new file."""
    numbers = count()

    def saved(content):
        path = tmp_path / f"{next(numbers)}.txt"
        if isinstance(content, str):
            path.write_text(content)
            return path
        return write_hands(path, content)

    return saved


def stars_copy(hero, number=7):
    """Cy steals the blinds of Ann and Bob."""
    dealt = f"Dealt to {hero} [{CARDS[hero]}];" if hero else ""
    return history(dealt + STEAL, header=CASH.replace("#7", f"#{number}"))


def phh_copy(hero):
    holes = {"Ann": "AsAh ????", "Bob": "???? KdKc", None: "???? ????"}[hero]
    return [phh_hand(7, holes=holes, **({"_hero": 1 + (hero == "Bob")} if hero else {}))]


def stored(folder):
    library = Library(folder)
    return list(library.records(sorted(library.find(Search()))))


def holes(record):
    return " ".join(map(cards_text, record.hand.holes))


def derived(folder):
    """Less the identity and the time, which are those of whichever copy came first."""
    summary = "site, money, game, big_blind, pot, showdown, position, net, cards, ranks"
    return (
        query(folder, f"SELECT {summary} FROM summaries"),
        query(folder, "SELECT * FROM ledgers ORDER BY id"),
        query(folder, "SELECT ledger, position, net, entries FROM seats ORDER BY ledger"),
    )


def yours(folder):
    """As History lists it, and as Statistics adds it up."""
    library = Library(folder)
    rows = library.rows(sorted(library.find(Search())))
    assert figures(folder, STARS, None).total().net == sum(row.net or 0 for row in rows)
    return [(cards_text(row.hole), row.net) for row in rows]


@pytest.mark.parametrize(("copy", "cards"), [(stars_copy, " ????"), (phh_copy, "")])
def test_copies_merge_to_the_same_hand_in_any_order(copy, cards, saved, tmp_path):
    files, ends = [saved(copy(hero)) for hero in ("Ann", "Bob", None)], []
    for number, order in enumerate(permutations(files)):
        folder = tmp_path / f"data {number}"
        lots = [order] if number % 2 else [[file] for file in order]
        assert sum(import_hands(folder, lot).added for lot in lots) == 1
        [record], [first] = stored(folder), HandFiles(order[:1])
        assert (holes(record), record.hero) == (f"AsAh KdKc{cards}", 0)
        assert record.identity == first.identity
        assert import_hands(folder, order) == Imported(repeated=3)
        ends.append((replace(record, known_as=None), derived(folder)))
    assert ends == ends[:1] * 6


def test_the_hero_of_more_hands_is_taken_for_the_person(folder, saved):
    import_hands(folder, [saved(stars_copy("Ann"))])
    own = saved(stars_copy("Cy") + stars_copy("Cy", 8))
    assert import_hands(folder, [own]) == Imported(added=1, repeated=1, updated=1)
    assert yours(folder) == [("7h2c", 150)] * 2


def test_a_friends_hands_stop_counting_once_the_person_says_so(folder, saved):
    assert import_hands(folder, [saved(stars_copy("Cy"))]).new_heroes == {"Cy"}
    Library(folder).set_note(1, "bold")
    assert (yours(folder), known_names(folder)) == ([("7h2c", 150)], [KnownName("Cy", None, 1)])
    say(folder, {" cy": False})
    assert not import_hands(folder, [saved(stars_copy("Cy", 8))]).new_heroes
    assert yours(folder) == [("", None)] * 2
    assert figures(folder, STARS, "Cy").total().net == 300
    say(folder, {"ANN": True})
    assert yours(folder) == [("????", -50)] * 2
    import_hands(folder, [saved(stars_copy("Ann"))])
    assert yours(folder) == [("AsAh", -50), ("????", -50)]
    assert list(map(gradable, stored(folder))) == [True, False]
    assert known_names(folder) == [KnownName("Ann", True, 2), KnownName("Cy", False, 0)]
    say(folder, {"Ann": None, "Cy": None})
    assert yours(folder) == [("7h2c", 150)] * 2
    assert Library(folder).rows([1])[0].note == "bold"


def test_a_recount_that_was_stopped_is_finished_by_the_next_import(folder, saved):
    import_hands(folder, [path := saved(stars_copy("Cy"))])
    (cancel := Event()).set()
    say(folder, {"Cy": False}, cancel)
    import_hands(folder, [path])
    assert yours(folder) == [("", None)]


def test_a_friends_prize_is_not_the_persons(folder, saved):
    play = "Dealt to Cy [7h 2c]; Cy: raises 100 to 200; Ann: folds; Bob: folds;"
    play += "Uncalled bet (100) returned to Cy; Cy collected 250 from pot;"
    play += "Cy wins the tournament and receives $20 - congratulations!"
    posts = "Ann: posts small blind 50; Bob: posts big blind 100"
    text = history(play, "250 | Rake 0", posts, "Ann (900); Bob (900); Cy (900)", TOURNAMENT)
    import_hands(folder, [saved(text)])
    assert [career.won for career in careers(folder).values()] == [2_000]
    say(folder, {"Cy": False})
    assert not careers(folder)


def test_names_never_take_a_hand_played_here_from_the_person(folder, tmp_path):
    store_hands(folder, hands_of(begin(name="Ann"), 2))
    export_hands(folder, path := tmp_path / "all.phhs")
    assert not import_hands(folder, [path]).new_heroes
    import_hands(other := tmp_path / "other", [path])
    before = stored(folder)
    bot = next(name for name in before[0].players if name != "Ann")
    say(folder, {"Ann": False})
    say(other, {bot: True})
    assert stored(folder) == before
    assert [record.hero for record in stored(other)] == [record.hero for record in before]


@pytest.mark.parametrize(
    "other",
    [
        phh_hand(1, holes="QsQh KdKc"),
        phh_hand(1, "p2 cbr 6, p1 f"),
        phh_hand(1, starting_stacks=[100, 90]),
        phh_hand(1, blinds_or_straddles=[2, 4]),
        phh_hand(2),
    ],
    ids=["cards", "play", "stacks", "stakes", "number"],
)
def test_a_different_hand_with_a_copied_identity_is_stored_once(other, folder, saved):
    first, second = (saved([hand | {"_identity": COPIED}]) for hand in (phh_hand(1), other))
    import_hands(folder, [first])
    assert import_hands(folder, [second, second]) == Imported(added=1, repeated=1)
    assert import_hands(folder, [second, first, saved([other])]) == Imported(repeated=3)
    assert [record.identity == COPIED for record in stored(folder)] == [True, False]
    Library(folder).delete([1])
    assert import_hands(folder, [second]) == Imported(repeated=1)


def test_a_hand_whose_identity_another_has_borrowed_still_goes_in(folder, saved):
    [original] = HandFiles([path := saved(stars_copy("Ann"))])
    import_hands(folder, [saved([phh_hand(1, _identity=original.identity)])])
    assert [import_hands(folder, [path]).added for _ in range(2)] == [1, 0]


def test_hands_with_nothing_to_tell_them_apart_are_not_merged(folder, saved):
    hands = [hand | {"hand": ""} for hero in ("Ann", "Bob") for hand in phh_copy(hero)]
    assert import_hands(folder, [saved(hands)]) == Imported(added=2)


DAMAGE = [
    "actions = '9 dance'",
    "setup = '{'",
    "details = 'x'",
    "board = 'zz'",
    "setup = json_set(setup, '$.stacks[0]', json_extract(setup, '$.stacks[0]') + 1)",
    "details = json_set(details, '$.table', 'Another')",
    "players = replace(players, 'Bob', 'Bxb')",
    "actions = replace(actions, 'AsAh', 'AsAd')",
]


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_original_file_repairs_a_damaged_row(damage, listed, folder, saved):
    import_hands(folder, [path := saved(stars_copy("Ann"))])
    (library := Library(folder)).set_note(1, "mine")
    library.bookmark([1], on=True)
    before = stored(folder), library.rows([1]), derived(folder)
    query(folder, f"UPDATE hands SET {damage}")
    for table in () if listed else ("summaries", "seats"):
        query(folder, f"DELETE FROM {table}")
    assert import_hands(folder, [path]) == Imported(repeated=1, updated=1)
    assert (stored(folder), library.rows([1]), derived(folder)) == before


@pytest.mark.parametrize("listed", [True, False])
def test_an_export_repairs_a_hand_that_was_played_here(listed, folder, tmp_path):
    store_hands(folder, played := list(hands_of(begin(), 2)))
    (library := Library(folder)).catch_up()
    export_hands(folder, path := tmp_path / "all.phhs")
    library.set_note(2, "mine")
    query(folder, "UPDATE hands SET actions = '9 dance' WHERE id = 2")
    for table in () if listed else ("summaries", "seats"):
        query(folder, f"DELETE FROM {table} WHERE hand = 2")
    assert import_hands(folder, [path]) == Imported(repeated=2, updated=1)
    assert [record.stacks for record in stored(folder)] == [s.hand.stacks for s in played]
    assert library.rows([2])[0].note == "mine"


def marks(folder):
    return [(row.bookmarked, row.note) for row in Library(folder).rows([1, 2])]


def test_an_export_keeps_notes_bookmarks_and_levels(folder, tmp_path):
    store_hands(folder, hands_of(begin(level="mixed"), 2))
    (library := Library(folder)).catch_up()
    library.set_note(1, note := 'Fold?\n[2]\n""" \\ é [\n1,\n]')
    library.bookmark([2], on=True)
    export_hands(folder, path := tmp_path / "all.phhs")
    assert import_hands(folder, [path]) == Imported(repeated=2)
    import_hands(other := tmp_path / "other", [path])
    assert marks(other) == marks(folder) == [(False, note), (True, "")]
    here, there = stored(folder), stored(other)
    assert [record.levels for record in there] == [record.levels for record in here]
    bots = list(zip(here[0].players, here[0].levels, strict=True))
    assert len(set(here[0].levels)) == 4
    assert opponents(other, "holdem", bots, None) == opponents(folder, "holdem", bots, None)


@pytest.mark.parametrize(
    ("here", "there", "kept"),
    [
        ("mine", "", "mine"),
        ("mine", "theirs", "mine\n\ntheirs"),
        ("mine", "mine, and more", "mine, and more"),
        ("mine, and more", "mine", "mine, and more"),
        ("mine", "x" * MAX_NOTE, "mine\n\n" + "x" * MAX_NOTE),
    ],
    ids=["none", "another", "longer", "shorter", "too long"],
)
def test_an_import_never_loses_a_stored_note(here, there, kept, folder, saved):
    import_hands(folder, [saved([phh_hand(1, _note=here, _bookmarked=True)])])
    path = saved([phh_hand(1, _note=there, _levels=["wizard", 3])])
    for _ in range(2):
        import_hands(folder, [path])
        assert marks(folder) == [(True, kept)]
    assert not any(stored(folder)[0].levels)


def test_notes_that_were_joined_beyond_the_limit_can_be_edited_but_not_grow(folder, saved):
    for letter in "ab":
        import_hands(folder, [saved([phh_hand(1, _note=letter * MAX_NOTE)])])
    (library := Library(folder)).set_note(1, edited := "c" * (2 * MAX_NOTE))
    with pytest.raises(NoteTooLong):
        library.set_note(1, edited + "c")
    assert library.rows([1])[0].note == edited
