import pytest

from feltwise.rules.events import Forced, Street
from feltwise.rules.positions import Position
from feltwise.rules.pots import build_pots
from feltwise.words import hand_parts as parts


def test_in_english_a_position_s_tag_is_its_key():
    assert [parts.position_tag(each) for each in Position] == [each.value for each in Position]


def test_every_key_has_words_of_its_own():
    for keys, wordings in {
        Position: (parts.position_name, parts.in_position),
        Street: (parts.street_label, parts.the_street),
        Forced: (parts.the_forced_bet,),
    }.items():
        assert all(len(set(map(words, keys))) == len(keys) for words in wordings)


@pytest.mark.parametrize(
    ("all_in", "names"),
    [
        ([], [("Pot", "Pot", "the pot")]),
        ([0], [("Main pot", "Main", "the main pot"), ("Side pot", "Side", "the side pot")]),
        (
            [0, 1],
            [
                ("Main pot", "Main", "the main pot"),
                ("Side pot 1", "Side 1", "side pot 1"),
                ("Side pot 2", "Side 2", "side pot 2"),
            ],
        ),
    ],
)
def test_side_pots_are_numbered_only_when_there_are_several(all_in, names):
    pots = build_pots([10, 20, 30, 30], [0] * 4, range(4), all_in)
    told = [(parts.pot_label(p), parts.pot_label(p, brief=True), parts.the_pot(p)) for p in pots]
    assert told == names
