from importlib.resources import files
from random import Random

from feltwise.records.formats.hand_files import HandFiles
from feltwise.teach.stepping.captions import caption
from feltwise.teach.stepping.situation_file import open_record
from feltwise.words.narration import Narrator
from tests.support.replays import worked


def captions(example):
    (record,) = HandFiles([files("feltwise_resources") / "situations" / f"{example}.phh"])
    return captions_of(record)


def captions_of(record):
    situation, stops, _ = open_record(record, Random(0))
    return [dict(caption(stop, Narrator(situation.table.names))) for stop in stops.line]


def test_each_pot_is_told_in_its_turn_and_no_winner_before_it():
    *before, side, main = captions("three-way-all-in")
    assert not any(" wins " in text for told in before for text in told.values())
    assert [title.split(" · ")[0] for title in side] == ["Side pot", "Main pot"]
    assert [" wins " in text for text in side.values()] == [True, False]
    assert [title.split(" · ")[0] for title in main] == ["Main pot", "In all"]


def test_the_deal_tells_of_the_blinds_and_of_no_card():
    (title, text), (turn, _) = captions("three-way-all-in")[0].items()
    assert (title, text.count("blind"), turn[-6:]) == ("The deal", 2, "to act")
    assert not set(text) & set("♠♥♦♣")


def test_every_stop_of_every_worked_hand_has_a_heading_and_the_last_tells_who_won():
    for record in worked():
        told = captions_of(record)
        assert all(each and all(each) for each in told), record.source
        if record.hand.pots_awarded and record.hand.over:
            assert " wins " in " ".join(told[-1].values()), record.source
