import subprocess
import sys
import weakref
from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.control import jobs, routes
from feltwise.control.people import People
from feltwise.control.routes import PageId
from feltwise.control.settings import FACES
from feltwise.odds.grid import HandClass
from feltwise.rules.cards import parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.teach.study import trees
from feltwise.teach.study.saved import SavedSpots
from feltwise.teach.study.study import StreetSizes
from feltwise.ui.screens.study.forms import CardsForm
from tests.support import audit
from tests.support.hands import play
from tests.support.hearing import listen
from tests.support.picking import choose, enter, pick
from tests.support.seat import click
from tests.support.studies import nine_seats, nuts_or_air

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class Student:
    def __init__(self, person, view=None):
        self.person = person
        self.view = view or person.visit(PageId.STUDY).view
        self.desk = self.view.desk
        self.settle()

    def settle(self):
        self.person.until(lambda: not (jobs.any_running() or self.person.dialog))
        self.person.window.activateWindow()
        self.person.until(self.person.window.isActiveWindow)
        return self.view.area.view and self.view.area.view.chart

    def type(self, keys):
        self.person.type(keys)
        return self.person.dialog or self.settle()

    def open(self, study):
        self.desk.open(study)
        return self.settle()

    @property
    def strip(self):
        return [f"{tile.face.caption} {tile.face.words}" for tile in self.view.strip.showing]

    @property
    def title(self):
        return self.view.area.view.title.text()


@pytest.fixture
def student(open_window):
    return Student(open_window())


def test_a_line_is_walked_by_clicks_and_by_keys(student, monkeypatch):
    heard, view = listen(monkeypatch), student.view
    click(view.strip.showing[3])
    student.settle()
    assert student.title == "BTN's strategy" and "BTN to act" in heard.take()
    click(view.moves.buttons[1])
    student.type("fc")
    pick(student.type("p").picker, "2c Ks 7d")
    student.settle()
    assert student.strip[-4:] == ["SB Fold", "Big blind Call", "Flop Pot 5.5", "Big blind To act"]
    assert view.status.basis.text().startswith("Estimated: values ± 0.")
    assert "Trim it" in view.notices.words.text()
    student.type("o")
    assert student.title == "BTN's range"
    student.person.press(Key.Key_Home)
    student.type("o")
    student.person.press(Key.Key_End)
    assert view.study.hand.board == parse_cards("Ks7d2c")


def test_tab_goes_down_the_screen(student):
    view, order = student.view, list(audit.tab_round(student.person.window))
    stops = view.moves.buttons[0], view.area.player, view.area.view.grid, view.train, view.table
    assert sorted(stops, key=order.index) == list(stops)


def choose_from(tile, words):
    click(tile)
    menu = tile.menu()
    assert menu.isVisible()
    item = next(each for each in menu.actions() if each.text() == words)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(item).center())


@pytest.mark.parametrize(("text_size", "room"), [("normal", 1024), ("larger", 440)])
def test_a_long_line_keeps_to_one_row_with_every_step_and_card(open_window, text_size, room):
    strip, line = Student(open_window(text_size=text_size)).view.strip, nine_seats()
    strip.setMaximumWidth(room)  # the lesser is as tight as French is, beside a long table's tile
    height = strip.height()

    def listed(tile):
        tile.menu().aboutToShow.emit()
        return [each.text() for each in tile.menu().actions() if each.text()]

    lists = set()
    for at in range(len(line.line) + 1):
        strip.show_study(line.go(at))
        tiles = [tile for tile in (strip.earlier, *strip.tiles, strip.later) if tile.isVisible()]
        assert all(strip.rect().contains(tile.geometry()) for tile in tiles)
        assert all(tile.width() == tile.sizeHint().width() for tile in tiles)
        assert all(left.geometry().right() < right.x() for left, right in pairwise(tiles))
        assert sum((tile.face.cards for tile in tiles), ()) == parse_cards("Ks7d2c9h3s")
        earlier, faces = listed(strip.earlier), [tile.face for tile in strip.showing]
        assert faces[at - len(earlier)].state == "open" and strip.sizeHint().height() == height
        lists.add((*earlier, *(f"{f.caption}: {f.words}" for f in faces), *listed(strip.later)))
    assert [len(each) for each in lists] == [len(line.line) + 1]


def test_the_steps_with_no_room_are_chosen_from_menus(open_window):
    student = Student(open_window(text_size="larger"))
    view, strip, person = student.view, student.view.strip, student.person
    student.open(nine_seats("f f r f c f c f c Ks7d2c c c r c"))
    buttons_at = view.moves.pos()
    assert "king of spades, seven of diamonds" in strip.earlier.accessibleName()
    assert strip.later.isHidden()
    choose_from(strip.earlier, "UTG+1: Fold")
    student.settle()
    assert view.study.at == 1 and strip.earlier.isHidden() and view.moves.pos() == buttons_at
    choose_from(strip.later, "Flop: Pot 9.7")
    assert isinstance(person.dialog, CardsForm)
    person.dialog.reject()
    student.settle()

    strip.setFocus()
    person.press(Key.Key_Tab)
    assert strip.later.hasFocus() and strip.later.accessibleName().startswith("Later. ")
    person.press(Key.Key_Right)
    assert view.study.at == 2
    person.press(Key.Key_Return)
    for key in (Key.Key_Up, Key.Key_Return):
        QTest.keyClick(strip.later.menu(), key)
    student.settle()
    assert view.study.at == len(view.study.line) and strip.hasFocus()


def test_many_sizes_fit_the_smallest_window(student):
    sizes = StreetSizes((0.25, 0.33, 0.5, 0.6, 0.65), (1.0,))
    student.open(replace(nuts_or_air(), sizes=(sizes,) * 3))
    moves, window = student.view.moves, student.person.window
    assert moves.buttons[1].accessibleName() == "Bet 2.5 (25%)"
    assert student.view.edit.mapTo(window, student.view.edit.rect().topRight()).x() < 1024
    assert not list(audit.clipped(window))


def test_a_size_that_cannot_be_bet_says_why_and_keeps_the_dialog(student):
    form = student.type("b")
    enter(form.amount, "1.5")
    click(form.yes)
    assert form.problem.text() == "Raise to: It must come to between 2 BB and 100 BB."
    enter(form.amount, "3x")
    QTest.keyClick(form.amount, Key.Key_Return)
    student.settle()
    assert student.strip[:2] == ["UTG Raise to 3", "HJ To act"]


def test_the_table_takes_each_stack_antes_and_prizes(student):
    form = student.type("t")
    choose(form.seats, "3")
    choose(form.payoff, "Prizes, by ICM")
    for field, text in ((form.every_stack, "10"), (form.stacks[2], "7.5"), (form.ante, "0.1")):
        enter(field, text)
    enter(form.prizes, "20, 80")
    click(form.yes)
    assert form.problem.text().startswith("Prizes: Payouts run from first place down")
    enter(form.prizes, "65, 35")
    click(form.yes)
    student.settle()
    setup = student.view.study.setup
    assert (setup.stacks, setup.antes) == ((1_000, 1_000, 750), (10,) * 3)
    assert "prizes by ICM" in student.view.status.briefly.text()


def test_a_spot_is_typed_in_locked_saved_and_opened_again(student, open_window):
    form, view = student.type("e"), student.view
    for field, text in ((form.board, "Ks 7d 2c 9h 3s"), (form.pot, "10"), (form.text, "QQ")):
        enter(field, text)
    enter(form.sizes[2][0], "100")
    choose(form.player, "IP's range")
    enter(form.text, "77, 65x")
    click(form.yes)
    assert form.problem.text().startswith("IP's range: '65x' is not")
    enter(form.text, "77, 65o:0.5")
    click(form.yes)
    student.settle()
    student.type("c2")
    assert view.status.basis.text().startswith("Solved to")

    form = student.type("l")
    choose(form.often, "Always")
    choose(form.does, "Fold")
    assert "→ 100%" in form.outcome.text()
    click(form.yes)
    assert student.settle().whole.shares[0] == 1 and student.strip[-1] == "OOP · locked To act"
    assert "Whole range: always fold. Exploiting it, IP gains" in view.notices.words.text()

    student.person.press("s", CTRL)
    enter((form := student.person.dialog).name, "<b>Folds</b> & more")
    click(form.yes)
    student.settle()
    saved = view.study
    assert student.type("u").whole.shares[0] < 0.6 and view.notices.isHidden()
    student.person.press("o", CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert student.person.dialog.names.item(0).text() == "<b>Folds</b> & more"
    click(student.person.dialog.yes)
    assert student.settle().whole.shares[0] == 1 and view.study == saved
    student.person.visit(PageId.PLAY)
    assert SavedSpots(student.person.window.context.profile).last == saved


@pytest.mark.parametrize("by_switching", [False, True])
def test_a_solve_stops_goes_on_and_is_freed_on_leaving(student, monkeypatch, by_switching):
    made, endless = [], trees.Solving.sharpen

    def sharpen(solving, target=0.005, *, cancel=None, **more):
        """It gives one exact answer, and works on until it is cancelled."""
        made.append(weakref.ref(solving)) if solving.exact else None
        for answer in endless(solving, 0, cancel=cancel, **more):
            yield answer
            if solving.exact:
                assert cancel.wait(20)

    monkeypatch.setattr(trees.Solving, "sharpen", sharpen)
    monkeypatch.setitem(trees.TARGETS, 4, 0)
    monkeypatch.setattr(trees, "FINEST", 0)
    person, desk, solve = student.person, student.desk, student.view.status.solve
    desk.open(nuts_or_air("Ks7d2c9h"))
    person.until(lambda: made and desk.solving.error is not None)
    person.type("c")
    person.until(lambda: desk.current)
    assert solve.text() == "Stop" and len(made) == 1
    student.type("s")
    assert solve.text() == "Refine" and not desk.solving
    assert student.view.status.basis.text().startswith("Stopped at")
    click(solve)
    person.until(lambda: len(made) == 2)
    assert made[0]() is made[1]() is not None
    if by_switching:
        other = People(person.window.context.profiles).add("Bob", FACES[1])
        person.window.switch(routes.Switch.to(other))
    else:
        person.visit(PageId.PLAY)
    person.until(lambda: made[0]() is None)


def test_a_real_hand_arrives_with_its_sizes_and_its_cards_and_leads_back(open_window):
    person = open_window()
    hand = play([10_000] * 3, "raise 317, fold", "2c2d 9h8h")
    person.window.routes.study.emit(routes.HandToStudy(SeatView.of(hand, 1)))
    student = Student(person, person.window.top.view)
    assert student.strip == ["BTN Raise to 3.17", "SB Fold", "Big blind To act"]
    assert student.view.area.view.cell == HandClass(9, 8, True)
    person.press(Key.Key_Escape)
    assert person.window.top is person.window.lobby


def test_train_is_handed_the_open_spot(student, qtbot):
    student.type("ff")
    with qtbot.waitSignal(student.person.window.routes.train) as asked:
        click(student.view.train)
    assert asked.args[0].of == student.view.study
    assert student.person.window.top is not student.person.window.lobby


def test_the_page_opens_without_numpy():
    probe = "import sys, feltwise.ui.screens.study.page; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "False\n"
