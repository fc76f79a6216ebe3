from feltwise.rules.events import Awarded
from feltwise.words.narration import Narrator
from tests.support.hands import play


def test_nobody_is_said_to_win_nothing():
    """The side pot is two chips, so each board's half of it is one, and two players tie."""
    deal = "AsAd KsQh KdQc", "2c7d9hJc3h" + "2d7h9cJd3s"
    hand = play([100, 101, 101], "raise 101, call, call", *deal, run_twice=True)
    narrator = Narrator(("Ann", "Bo", "Cy"), you=2)
    told = [line for each in hand.events_of(Awarded) for line in narrator.lines(each, hand)]
    assert sum(line.startswith("You tie for") and "too small" in line for line in told) == 2
    assert not [line for line in told if " 0 " in line]
    assert sorted(narrator.outcome(hand).split(". ")) == ["Ann wins 300.", "Bo wins 2"]
