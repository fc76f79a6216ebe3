import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from feltwise.control.routes import Routes
from feltwise.teach.explanations.explanation import (
    Explanation,
    Odds,
    Price,
    Standing,
    Subject,
    Value,
    Values,
)
from feltwise.ui.panels.explanations import odds_bar, values
from feltwise.ui.panels.explanations.cards import ExplanationCards
from feltwise.ui.panels.explanations.column import ExplanationColumn
from feltwise.ui.theme import colour
from tests.support.painted import touching, words_painted


def settle():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(3):
        QCoreApplication.processEvents()


def test_a_card_that_comes_back_has_its_new_figure_under_its_text(qtbot):
    cards = ExplanationCards(Routes())
    qtbot.addWidget(around := ExplanationColumn(cards, "Coach"))
    around.show()
    first, second, third = (
        [Explanation(Subject.PRICE, "Price", "It is cheap.", figure=Price("100", need))]
        for need in (0.1, 0.2, 0.3)
    )
    cards.tell(first)
    settle()
    cards.tell(second)
    cards.tell([])  # before the card has been laid out again
    settle()
    cards.tell(third)
    settle()
    [card] = cards.showing
    assert card.figure.y() > card.prose.geometry().bottom()
    assert card.rect().contains(card.figure.geometry())


@pytest.mark.parametrize(
    ("chips", "lengths"),
    [((180, 181), [0.99, 1]), ((171, 181), [0.875, 1]), ((0, 90, 180), [0, 0.5, 1]), ((5,), [1])],
)
def test_only_a_gap_beyond_the_error_makes_a_bar_much_shorter(qtbot, monkeypatch, chips, lengths):
    drawn = []
    monkeypatch.setattr(values, "draw_bar", lambda _painter, _track, part, _ink: drawn.append(part))
    rows = tuple(Value("Bet", each, str(each), 0.5, False, False, False) for each in chips)
    qtbot.addWidget(chart := values.ValuesChart(Values(rows, "", error=10)))
    chart.grab()
    assert drawn[1::2] == pytest.approx(lengths, abs=0.005)  # each is drawn over its track


def test_only_a_long_action_takes_a_second_line(qtbot):
    def height(*actions):
        rows = tuple(Value(each, 5, "+5", 0.5, False, False, False) for each in actions)
        qtbot.addWidget(chart := values.ValuesChart(Values(rows, "", error=1)))
        return chart.height_at(200)

    long = "Raise to 1,250,000,000,000"
    assert height("Fold", "Call") < height("Fold", long) < height(long, long)


@pytest.mark.parametrize(
    ("standing", "realised", "inks"),
    [
        (Standing.ENOUGH, None, ["good", "good"]),
        (Standing.SHORT, 0.2, ["bad", "track"]),
        (Standing.CLOSE, 0.3, ["muted", "track"]),
        (None, None, ["muted", "muted"]),
    ],
)
def test_the_bar_has_the_verdicts_colour_and_the_length_that_counts(
    qtbot, standing, realised, inks
):
    qtbot.addWidget(bar := odds_bar.OddsBar(Odds(0.3, "need", 0.5, "", standing, realised)))
    bar.resize(200, bar.heightForWidth(200))
    picture = bar.grab().toImage()
    assert [picture.pixelColor(x, 9) for x in (20, 80)] == [colour(ink) for ink in inks]


@pytest.mark.parametrize("name", ["need", "du brauchst mindestens"])
def test_the_captions_of_the_odds_bar_keep_apart(qtbot, monkeypatch, name):
    qtbot.addWidget(bar := odds_bar.OddsBar(Odds(0.3, name, 0.5, "", Standing.ENOUGH, None)))
    bar.resize(230, bar.heightForWidth(230))
    words = words_painted(bar, monkeypatch)
    assert len(words) == 4
    assert not touching(words)
    assert max(box.bottom() for _text, box in words) <= bar.height_at(230)
