from feltwise.game.options import Options
from feltwise.teach.lessons.catalogue import lessons
from tests.support.profiles import data_folder
from tests.support.seat import click


def test_a_first_launch_offers_the_first_lesson_and_blocks_nothing(learner):
    person = learner.person
    assert person.dialog is None
    assert person.window.top is person.window.lobby
    person.click("Start learning")
    first, second, *_later = lessons()
    assert learner.screen.lesson == first.id
    learner.finish()
    person.click("‹  Back")
    games = person.window.lobby.games
    assert not games.guide.isVisible()
    assert games.next_lesson.title.text() == f"Next lesson: {second.title}"
    assert (games.next_lesson.bar.value(), games.next_lesson.bar.maximum()) == (1, len(lessons()))
    click(games.next_lesson)
    assert learner.screen.lesson == second.id


def test_a_declined_offer_is_not_made_again(open_window):
    open_window().click("No thanks")
    games = open_window().window.lobby.games
    assert not games.guide.isVisible()
    assert games.next_lesson.isVisible()


def test_sitting_straight_down_offers_nothing(learner):
    window = learner.person.window
    window.sit_down(Options.usual("holdem"), seed=1)
    assert window.top is window.table
    assert learner.person.dialog is None
    assert not window.lobby.games.guide.isVisible()


def test_each_game_leads_to_how_it_plays(learner, qtbot):
    window = learner.person.window
    for game, card in window.lobby.games.cards.items():
        with qtbot.waitSignal(window.routes.reference) as opened:
            click(card.guide)
        assert opened.args == [game]
        window.open_lobby()


def test_the_learn_page_reports_damaged_progress(open_window):
    data_folder().mkdir(parents=True)
    (data_folder() / "lessons.json").write_text("{")
    person = open_window()
    person.click("Learn")
    assert "damaged" in person.window.lobby.page.trouble.text()
