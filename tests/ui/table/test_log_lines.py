from feltwise.ui.table.log_model import LogLine
from feltwise.ui.table.log_view import _card, _flow
from feltwise.words.speech import spoken


def test_a_non_breaking_space_never_ends_a_row_of_the_log(qapp):
    words = ["Mei\u00a0:", "1\u202f500", "33\u00a0%", "K♠\u00a0:"]
    assert [word for word, _at in _flow(LogLine("  ".join(words)), 90)] == words
    assert _card(words[-1])[1] == "K♠"


def test_a_number_is_spoken_as_one():
    assert "1\u202f500" in spoken("Pot  1\u202f500")
