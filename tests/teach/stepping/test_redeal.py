from random import Random

from feltwise.records.database.library import Library
from feltwise.rules.cards import parse_cards
from feltwise.teach.stepping.recorded_hand import RecordedHand
from feltwise.teach.stepping.recorded_table import table_of
from feltwise.teach.stepping.redeal import dealt_as_far_as, leaves_cards_open
from tests.support.histories import history, read
from tests.support.replays import raked_ring
from tests.support.sittings import begin, hands_of, store_hands


def test_the_fold_of_an_absent_all_in_player_falls_to_nobody_else():
    play = (
        "Cy: calls $1; Ann: folds; Bob: raises $2 to $3; Cy: calls $2; *** FLOP *** [Kd 7c 6h];"
        "Bob: bets $1; Cy: folds; Uncalled bet ($1) returned to Bob; Bob collected $6.30 from pot"
    )
    posts = "Ann: posts small blind $0.30 and is all-in; Bob: posts big blind $1"
    seats = "Ann ($0.30 in chips) is sitting out; Bob ($9 in chips); Cy ($9 in chips)"
    stops = RecordedHand(read(history(play, "$6.30 | Rake $0", posts, seats)))
    stops.go(stops.line[-1])
    decision, _ = stops.decision_near()
    hand = dealt_as_far_as(decision.hand, stops.record, Random(1), same_cards=True).at.hand
    assert (hand.to_act, hand.stacks, hand.legal.call) == (2, (0, 500, 600), 100)


def test_our_bots_play_on_at_the_levels_that_they_had(tmp_path):
    [sitting] = hands_of(begin(level="mixed"), 1)
    store_hands(tmp_path, [sitting])
    table = table_of(Library(tmp_path).record(1), bots=True)
    levels = [player.level for player in table.seated]
    assert levels == [player.level for player in sitting.game.table.seated]
    assert len(set(levels)) == 3


def test_new_cards_change_only_the_board_to_come_and_the_hands_never_seen(tmp_path):
    record = raked_ring(tmp_path)
    flop = RecordedHand(record).line[11].hand
    tries = [
        dealt_as_far_as(flop, record, Random(seed), same_cards=False).at.hand for seed in range(20)
    ]
    assert {(hand.holes[0], hand.holes[4], hand.board) for hand in tries} == {
        (parse_cards("QsQc"), parse_cards("AhKh"), parse_cards("Kd7h2c"))
    }
    assert len({hand.deck[1] for hand in tries}) > 10 < len({hand.holes[1] for hand in tries})
    same = dealt_as_far_as(flop, record, Random(1), same_cards=True).at.hand.deck
    assert (same[1], same[3]) == parse_cards("9s3d")
    assert not leaves_cards_open(flop, record)  # every unknown hand has folded
    assert leaves_cards_open(RecordedHand(record).start.hand, record)
