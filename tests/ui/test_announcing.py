from PySide6.QtWidgets import QWidget

from feltwise.ui.announcing import announce
from tests.support.hearing import listen


def test_an_announcement_is_in_words_and_waits_unless_it_is_urgent(qtbot, monkeypatch):
    heard, widget = listen(monkeypatch), QWidget()
    announce(widget, "Flop: A♠ 10♥ 2♣")
    announce(widget, " ")
    announce(widget, "Pot 300", urgent=True)
    assert heard == ["Flop: ace of spades, ten of hearts, two of clubs", "Pot 300"]
    assert heard.urgent == ["Pot 300"]
