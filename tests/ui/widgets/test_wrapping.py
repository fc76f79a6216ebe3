import pytest

from feltwise.ui.panels.explanations.prose import Prose
from feltwise.ui.widgets.controls import label
from feltwise.words.wrapping import unbroken


@pytest.mark.parametrize(
    "text",
    [
        "Call 2.5~BB to win 1,000~BB, with A♠~K♠ on D♥~10♦~2♣~3♣~4♣.",
        "Your outs: 2♠ 3♠ 4♠ 5♠ 6♠ 7♠.",
        "The BB has 2 BBQs and the A♠ too.",
    ],
)
def test_only_an_amount_and_a_few_cards_are_held_together(text):
    assert unbroken(text.replace("~", " ")) == text.replace("~", "\u00a0")


@pytest.mark.parametrize("text", ["12.5 BB", "A♠ K♠"])
def test_they_stay_on_one_line_however_narrow_it_is(qtbot, text):
    plain, prose = label(wrap=True), Prose()
    for words, say in ((plain, plain.setText), (prose, prose.say)):
        qtbot.addWidget(words)
        say("two words")
        two_lines = words.heightForWidth(10)
        say(text)
        assert words.heightForWidth(10) == words.heightForWidth(500) < two_lines
    assert plain.text() == text
    plain.clear()
    assert not plain.text()


def test_a_translation_of_the_unit_is_never_read_as_a_pattern(monkeypatch):
    monkeypatch.setattr("feltwise.words.wrapping._", lambda _english: "{count} b.b. (+)")
    assert unbroken("25 b.b. (+), 3 baba (+)") == "25\u00a0b.b.\u00a0(+), 3 baba (+)"
