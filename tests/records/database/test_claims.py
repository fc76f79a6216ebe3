"""A log that does not tell who saved it."""

import pytest

from feltwise.cli.main import main
from feltwise.records.database.library import Library
from feltwise.rules.cards import cards_text
from tests.support.pokernow import SHOWDOWN, log, logged
from tests.support.profiles import data_folder


@pytest.fixture
def run(tmp_path, capsys):
    def run(*options, own=("4♦, 5♦", "K♦, K♥")):
        text = log(logged(own=own[0]), logged(SHOWDOWN, 2, own=own[1]))
        (path := tmp_path / "log.csv").write_text(text, "utf-8")
        return main(["history", "import", str(path), *options]), *capsys.readouterr()

    return run


def stored():
    records = map(Library(data_folder()).record, (1, 2))
    return [(each.hero, " ".join(map(cards_text, each.hand.holes))) for each in records]


def test_the_hands_go_in_and_a_later_answer_adds_the_cards_once(run):
    status, _out, err = run()
    assert status == 0 and err.endswith("--saved-by and one of these names: Bob, Cy\n")
    assert stored() == [(None, "???? ???? ????"), (None, "AsTs ???? ????")]
    status, out, err = run("--saved-by", "cy")
    assert (status, err) == (0, "") and "to 2 hands" in out
    claimed = [(2, "???? ???? 4d5d"), (2, "AsTs ???? KdKh")]
    assert stored() == claimed
    for again in ((), ("--saved-by", "Bob")):
        assert run(*again) == (0, "Added 0 hands; 2 already stored, 0 skipped.\n", "")
        assert stored() == claimed


def test_a_player_who_showed_other_cards_is_refused(run):
    status, _out, err = run("--saved-by", "Ann")
    assert status == 1 and "Bob, Cy" in err
    assert [hero for hero, _cards in stored()] == [None, None]


def test_a_friends_log_adds_their_cards_and_the_hands_stay_the_persons(run):
    main(["history", "names", "--mine", "Ann"])
    run(own=("2♠, 3♠", "A♠, 10♠"))
    run("--saved-by", "Cy")
    assert stored() == [(0, "2s3s ???? 4d5d"), (0, "AsTs ???? KdKh")]
