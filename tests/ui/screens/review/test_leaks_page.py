from PySide6.QtCore import Qt

from feltwise.ui.screens.review import leaks_page
from tests.support.picking import choose, enter

Key = Qt.Key


def opened(person):
    person.review("Leaks")
    return person.window.lobby.page


def test_on_day_one_it_says_what_will_come(open_window):
    page = opened(person := open_window())
    person.until(lambda: page.notice.title.text() == "Find your leaks")
    assert not page.filters.isVisible()
    person.click("Play a hand")
    assert person.window.lobby.page is person.window.lobby.games


def test_a_leak_opens_its_hands_here_and_in_history(open_window, import_calls):
    import_calls(10, 30, 100 - 10)
    page = opened(person := open_window())
    person.until(lambda: len(page.decisions.items) == 3)
    assert [page.leaks.said(leak) for leak in page.leaks.items] == [
        "Pre-flop · Facing a raise. −62.0 BB. 3 faults in 3. Too few to tell."
    ]
    assert page.sample.text().startswith("From only 3 graded hands")
    for key in (Key.Key_Return, Key.Key_Down, Key.Key_Return):
        person.press(key)
    assert person.window.top.replayer.record.hand_id == "2"
    person.press(Key.Key_Escape)
    choose(page.groups, "By position")
    assert page.spot.text() == "Big blind"
    person.click("In History ›")
    history = person.window.lobby.page
    person.until(lambda: len(history.hands.ids) == 3)
    assert history.filters.only.text().startswith("Big blind")


def test_a_big_import_is_graded_on_request_and_filters_narrow_it(
    open_window, import_calls, monkeypatch
):
    monkeypatch.setattr(leaks_page, "GRADED_UNASKED", 1)
    import_calls(10, 30)
    import_calls(20, first=3, holes="7s2h KdKc")
    page = opened(person := open_window())
    person.until(lambda: page.notice.title.text() == "These hands are not graded yet")
    person.click("Grade 3 hands")
    person.until(lambda: len(page.decisions.items) == 3 and not page.grading.isVisible())
    enter(page.filters.cards, "72")
    person.until(
        lambda: (
            page.headline.text() == "Your faults have cost about 9.0 BB so far"
            and len(page.decisions.items) == 1
        )
    )
    for typed, news in (("QQ", "No hand matches"), ("zz", "No hands can be shown")):
        enter(page.filters.cards, typed)
        person.until(lambda news=news: page.notice.title.text() == news)
    person.click("Clear the filters")
    person.until(page.leaks.isVisible)
