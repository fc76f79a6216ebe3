import time

import pytest
from PySide6.QtCore import Qt

from feltwise.control.routes import PageId
from feltwise.control.timekeeper import Timekeeper
from feltwise.game.home.game import Breaks, HomeGame
from feltwise.game.home.proposal import propose
from feltwise.profile import Profile
from feltwise.records.home_game import SavedClock
from feltwise.records.progress import ProgressFile
from feltwise.records.structures import SavedStructures
from feltwise.ui.screens.clock import page as clock_page
from feltwise.ui.shell.launch import Launch
from tests.support.picking import choose, enter
from tests.support.seat import click

Key = Qt.Key


class Host:
    def __init__(self, person, rung):
        self.person, self.rung, self.time = person, rung, 1e9
        self.page = person.visit(PageId.CLOCK)
        self.page.keeper.now = lambda: self.time

    @property
    def shown(self):
        reading = self.person.window.top.face.reading
        return reading.stage, reading.time, reading.blinds

    @property
    def figures(self):
        reading = self.person.window.top.face.reading
        return {name: value for name, value, _note in (*reading.figures, *reading.prizes)}

    def wait(self, seconds):
        self.time += seconds
        self.page.keeper.look()

    def undo(self):
        self.person.press("z", Qt.KeyboardModifier.ControlModifier)


@pytest.fixture
def host(open_window, monkeypatch):
    rung = []
    monkeypatch.setattr(clock_page, "play_sound", lambda name, _volume: rung.append(name))
    return Host(open_window(), rung)


def test_an_evening(host, kept_awake):
    person, page = host.person, host.page
    assert page.plan.chips.text().replace("\xa0", " ") == "8 × 25, 8 × 100, 4 × 500 and 2 × 1,000"
    choose(page.form.rebuys, "For about 1 h")
    click(page.start)
    host.wait(500)
    assert (host.shown, kept_awake) == (("Level 1", "15:00", "25 / 50"), [])
    person.press(" ")
    host.wait(841)
    assert (host.shown[1], host.rung, len(kept_awake)) == ("0:59", ["hurry"], 1)
    person.click("Who wins?")
    host.time += 59
    person.until(lambda: host.rung == ["hurry", "level"])
    person.click("Show the clock")
    host.wait(2_700 + 30)  # asleep
    assert (host.shown[:2], host.rung[2:]) == (("Break", "9:30"), ["level"])
    person.type("rrooooo")
    wanted = {"Players left": "3 of 8", "Average stack": "16,667", "Rebuys": "2", "1st": "100"}
    assert host.figures.items() >= wanted.items()
    person.press("d")
    host.wait(200)
    for field, stack in zip(person.dialog.stacks, ("25k", "15,000", "10000"), strict=True):
        enter(field, stack)
        person.qtbot.keyClick(field, Key.Key_Return)
    assert [each.text() for each in person.dialog.shares] == ["76.79", "65.50", "57.71"]
    enter(person.dialog.stacks[2], "9000")
    assert person.dialog.note.text().startswith("These add up to 49,000, but 50,000")
    person.dialog.reject()
    host.wait(1)
    assert host.shown[1] == "9:29", "the clock waited for the deal"
    person.window.activateWindow()
    person.type("ooo")
    assert (person.window.top.face.reading.state, kept_awake) == ("We have a winner", [])
    host.undo()
    assert page.keeper.game.running and page.keeper.game.left == 2


def test_a_ruling_is_typed_at_once_and_leads_back_to_the_clock_as_it_was(host):
    person = host.person
    click(host.page.start)
    person.type(" o")
    person.click("Full screen")
    person.click("Who wins?")
    person.type("kd9s4c2hqs asah 7c7d")
    assert person.window.lobby.page.panel.headline.text() == "Player 1 wins"
    person.press(Key.Key_Escape)
    assert person.window.isFullScreen() and host.figures["Players left"] == "7 of 8"
    host.undo()
    assert host.figures["Players left"] == "8 of 8"
    person.click("Who wins?")
    assert person.window.lobby.page.board.cards == ()


def test_a_rebuy_asks_whether_it_brings_a_player_back(host):
    person = host.person
    choose(host.page.form.rebuys, "For about 1 h")
    click(host.page.start)
    person.type("oo")
    menu = person.window.top.whose_rebuy
    for keys, wanted in (([], ("7 of 8", "1")), ([Key.Key_Down], ("7 of 8", "2"))):
        person.click("Rebuy")
        for key in (*keys, Key.Key_Return):
            person.qtbot.keyClick(menu, key)
        assert (host.figures["Players left"], host.figures["Rebuys"]) == wanted


@pytest.mark.parametrize(("hours_ago", "shown"), [(0.3, True), (7, False), (None, False)])
def test_a_launch_goes_back_to_a_clock_that_is_running(open_window, kept_awake, hours_ago, shown):
    window = open_window(lobby=False).window
    started = hours_ago and time.time() - 3_600 * hours_ago
    structure = propose(9, 3 * 3_600, {}, Breaks(), rebuys=False)
    game = HomeGame(structure=structure, entrants=9, banked=1, started=started)
    SavedClock(window.context.profile).save(game)
    Launch().open(window)
    assert (window.top is not window.lobby, bool(kept_awake)) == (shown, shown)
    if shown:
        assert window.top.face.reading.stage == "Level 2"


def test_undoing_a_skip_keeps_the_time_that_has_passed(host):
    click(host.page.start)
    host.person.press(" ")
    host.wait(100)
    host.person.press(Key.Key_Right)
    host.wait(20)
    host.person.press(" ")
    host.wait(300)
    host.undo()
    assert host.shown[:2] == ("Level 1", "13:00")


def test_after_a_crash_it_has_gone_on(host):
    click(host.page.start)
    host.person.type(" ol")
    saved = SavedClock(host.page.context.profile)
    game = Timekeeper(host.page, saved, lambda: host.time + 1_000).game
    assert (game.running, game.elapsed(host.time + 1_000), game.left) == (True, 1_000, 8)
    assert game.structure == host.page.planned.structure


@pytest.mark.parametrize("stored", [7, {"entrants": 3}, {"structure": None}])
def test_a_spoilt_game_is_left_out(tmp_path, stored):
    ProgressFile(profile := Profile(tmp_path), "clock").save({"game": stored, "fields": stored})
    assert (SavedClock(profile).game, SavedClock(profile).fields) == (None, {})


def test_the_editor_saves_to_the_tournaments_list(host):
    person, page = host.person, host.page
    click(page.edit)
    enter(person.dialog.name, "Friday")
    enter(person.dialog.stack, "5,010")
    assert person.dialog.paid.text().startswith("With 8 players at 20")
    person.click("Save")
    assert SavedStructures(page.context.profile).named("friday") == page.planned.structure
    assert "cannot give every player" in page.plan.caution.text()
    click(page.start)
    next_week = clock_page.ClockPage(page.context)
    person.qtbot.addWidget(next_week)
    next_week.show()
    assert next_week.planned == page.planned


def test_a_mistake_is_named_and_full_screen_is_given_back(host):
    person, page = host.person, host.page
    enter(page.form.players, "1")
    assert page.problem.text() == "Players: Write a whole number from 2 to 500."
    assert not page.start.isEnabled()
    enter(page.form.players, " 6 ")
    click(page.start)
    person.click("Full screen")
    assert person.window.isFullScreen()
    person.window.open_lobby()
    assert not person.window.isFullScreen()
    assert SavedClock(page.context.profile).fields["players"] == " 6 "


def test_a_buy_in_with_cents_is_paid_out_to_the_cent(host):
    person, page = host.person, host.page
    enter(page.form.buy_in, "2.5055")
    assert "at most two decimal places" in page.problem.text()
    enter(page.form.buy_in, "2.50")
    choose(page.form.rebuys, "For about 30 min")
    assert page.plan.stack.text().endswith("a level lasts 15 min.")
    assert page.plan.length.text().startswith("Rebuys close after level 2. Expect")
    assert page.plan.prizes.text().replace("\xa0", " ") == "Prizes: 1st 10.00 · 2nd 6.00 · 3rd 4.00"
    click(page.start)
    person.type("roooooo")
    assert host.figures.items() >= {"1st": "11.25", "2nd": "6.75", "3rd": "4.50"}.items()
    assert SavedClock(Profile.usual()).game == page.keeper.game
    person.press("d")
    for field, stack in zip(person.dialog.stacks, ("30k", "15k"), strict=True):
        enter(field, stack)
    assert [each.text() for each in person.dialog.shares] == ["9.75", "8.25"]
