from random import Random

from feltwise.records.database.library import Library
from feltwise.teach.stepping.branch import Branch
from feltwise.teach.stepping.stops import Stops
from tests.support.histories import history, read
from tests.support.sittings import begin, hands_of, store_hands


def test_the_fold_of_an_absent_all_in_player_falls_to_nobody_else():
    play = (
        "Cy: calls $1; Ann: folds; Bob: raises $2 to $3; Cy: calls $2; *** FLOP *** [Kd 7c 6h];"
        "Bob: bets $1; Cy: folds; Uncalled bet ($1) returned to Bob; Bob collected $6.30 from pot"
    )
    posts = "Ann: posts small blind $0.30 and is all-in; Bob: posts big blind $1"
    seats = "Ann ($0.30 in chips) is sitting out; Bob ($9 in chips); Cy ($9 in chips)"
    stops = Stops(read(history(play, "$6.30 | Rake $0", posts, seats)))
    hand = Branch(stops, *stops.decision_near(stops.last)).lines(True, Random(1)).at.hand
    assert (hand.to_act, hand.stacks, hand.legal.call) == (2, (0, 500, 600), 100)


def test_our_bots_play_on_at_the_levels_that_they_had(tmp_path):
    [sitting] = hands_of(begin(level="mixed"), 1)
    store_hands(tmp_path, [sitting])
    branch = Branch(Stops(Library(tmp_path).record(1)), 0, sitting.seat)
    levels = [player.level for player in branch.situation(same_cards=True).table.seated]
    assert levels == [player.level for player in sitting.game.table.seated]
    assert len(set(levels)) == 3
