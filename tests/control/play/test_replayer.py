from feltwise.control.play.replayer import Replayer
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.events import Street
from feltwise.rules.seat_view import SeatView
from tests.support.replays import raked_ring


def test_the_hero_s_view_holds_no_other_card_before_it_is_shown(qapp, tmp_path):
    replayer = Replayer(raked_ring(tmp_path), revealed=None)
    replayer.go(replayer.stops.streets[Street.RIVER])
    hands = replayer.stops.at.all_steps
    views = [step.view for step in replayer.cues(hands)]
    assert views == [SeatView.of(hand, 4) for hand in hands]
    assert views[-1].hand.holes[0] == (UNKNOWN, UNKNOWN)
    replayer.turn_cards()
    assert replayer.on_show(replayer.stops.start.hand).hand.holes[0] == parse_cards("QsQc")


def test_a_step_back_builds_no_view_again(qapp, tmp_path):
    replayer = Replayer(raked_ring(tmp_path), revealed=None)
    replayer.to_end()
    first = replayer.cues(replayer.stops.at.all_steps)
    replayer.back()
    again = replayer.cues(replayer.stops.at.all_steps)
    assert again and all(now.view is was.view for now, was in zip(again, first, strict=False))
