import pytest

from feltwise.control.jobs import any_running
from feltwise.control.routes import PageId
from tests.support.picking import choose, enter
from tests.support.seat import click


@pytest.fixture
def person(open_window):
    (person := open_window()).visit(PageId.PUSH_FOLD)
    return person


def shown(person):
    person.until(lambda: not any_running())
    view = person.window.lobby.page.view
    return view.title.text(), view.chart and round(100 * view.chart.whole.shares[-1])


def test_the_keys_and_the_seats_walk_through_pushes_calls_and_overcalls(person):
    page = person.window.lobby.page
    person.type("ffff")
    assert shown(person) == ("SB, first in", 58)
    person.press("f")  # the big blind has a decision only if somebody is in
    assert shown(person) == ("Big blind against SB", 37)
    click(page.form.columns[3].move)
    assert shown(person)[0] == "Big blind against BTN and SB"
    assert [each.move.text() for each in page.form.columns[2:5]] == ["Fold", "All-in", "Call"]
    click(page.form.columns[0].chart)
    assert shown(person)[0] == "UTG, first in"
    assert page.height() <= person.window.lobby.height() and "for chips" in page.basis.text()


def test_stacks_and_prizes_change_it_and_a_bad_one_is_named(person):
    form = (page := person.window.lobby.page).form
    choose(form.count, "4 seats")
    click(form.columns[3].chart)
    _title, for_chips = shown(person)
    enter(form.prizes, "50/30/20")
    assert shown(person)[1] < for_chips and "by ICM" in page.basis.text()
    enter(form.columns[1].stack, "0")
    assert shown(person)[1] is None
    assert page.view.notice.text() == "Button's stack: Write 0.01 to 1,000 big blinds."
    enter(form.every, "0.3")
    assert shown(person)[1] is None and "no decision" in page.view.notice.text()
