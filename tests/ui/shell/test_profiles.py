"""Several people at one window."""

import gc
import shutil
import weakref
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from feltwise.control.context import Context
from feltwise.control.people import People
from feltwise.control.routes import PageId, Switch
from feltwise.control.saving.room import Room
from feltwise.control.settings import FACES
from feltwise.game.options import Options
from feltwise.profile import Profile
from feltwise.records.backup import back_up
from feltwise.records.database.backlog import left_in
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.database.store import Store
from feltwise.records.profiles import Profiles
from feltwise.records.progress import SUBJECTS, ProgressFile
from feltwise.teach.lessons.course import Course
from feltwise.ui import theme
from feltwise.ui.felt import picture
from feltwise.ui.shell.backups import ask_to_back_up
from feltwise.ui.shell.launch import Launch
from feltwise.ui.shell.window import Window
from feltwise.ui.widgets.job_dialog import JobDialog
from tests.support.seat import Person, click
from tests.support.sittings import calling, hiring

FROZEN = Path(__file__).parents[2] / "records"
QUICK = {"speed": "instant", "wait_between_hands": True, "sound": False, "coach": False}


@pytest.fixture
def people(qapp):
    return People(Profiles.usual())


@pytest.fixture
def launch(qtbot):
    windows = []

    def launched():
        context = Context.open(Profiles.usual().last_opened(), Profiles.usual())
        windows.append(window := Window(replace(context, make_bot=hiring(calling))))
        window.resize(1024, 640)
        Launch().open(window)
        with qtbot.waitActive(window):
            window.show()
        return Person(qtbot, window)

    yield launched
    for window in windows:
        window.not_saving.close_without_asking()
        window.context.close()
        window.deleteLater()


def choose(person, text):
    """From the side bar's menu."""
    menu = person.window.lobby.person.menu()
    menu.popup(person.window.pos())
    [action] = [each for each in menu.actions() if each.text() == text]
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def arrives(person, name):
    person.until(lambda: person.window.lobby.person.name.text() == name)


def manage(person, control):
    page = person.visit(PageId.PROFILES)
    buttons = filter(QPushButton.isVisible, page.findChildren(QPushButton))
    click(next(each for each in buttons if each.accessibleName().startswith(control)))


def as_shown(window):
    window.routes.page.emit(PageId.PLAY)
    lobby, games = window.lobby, window.lobby.games
    lesson = games.next_lesson.isVisible() and games.next_lesson.accessibleName()
    return lobby.bankroll.text(), games.resume.isVisible(), lesson, theme.look().four_colours


def play_a_hand(person):
    person.window.settings.change(**QUICK)
    person.window.sit_down(Options(seats=2), seed=1)
    person.play_on(lambda: person.table.step and person.hand.over)


@pytest.mark.parametrize("version", [1, 2, 3, 4, 6, 7, 8])
def test_what_was_stored_is_the_first_profile_whole(version, launch, tmp_path):
    first = Profile.usual()
    for folder in (first.folder, first.settings_folder):
        folder.mkdir(parents=True)
    for folder in (first.folder, tmp_path):
        shutil.copy(FROZEN / f"version-{version}.db", folder / DATABASE)
    first.settings.write_text("[preferences]\nname=Zo\\xeb\nfelt=blue\n")
    first.progress("lessons").write_text('{"version": 1, "entries": {"first-hand": "done"}}')
    with closing(Room.open(tmp_path)) as stored:
        window = (person := launch()).window
    bankroll, resumes, lesson, four_colours = as_shown(window)
    assert (bankroll, resumes) == (f"{stored.bankroll:,}", bool(stored.saved))
    assert Course(first).next_step().title in lesson and four_colours and not person.dialog
    assert (window.lobby.person.name.text(), window.settings.now.felt) == ("Zoë", "blue")
    assert window.room.saved == stored.saved and not Profiles.usual().folder.exists()


def test_whoever_played_and_did_no_lesson_still_has_the_guided_hand_next(launch, people):
    Profile.usual().folder.mkdir(parents=True)
    shutil.copy(FROZEN / "version-4.db", Profile.usual().folder / DATABASE)
    window = launch().window
    window.context.settings.settle("coach_depth")  # as the first table does
    assert window.lobby.games.next_lesson.title.text() == "Next lesson: Your first hand"
    course = Course(Profile.usual())
    assert course.offers_first_hand and course.next_step().id == "first-hand"
    assert Course(people.reset(people.named("You"))).next_step().id == "deck"


def test_damaged_progress_is_told_of_once_and_costs_only_what_it_touches(launch, people):
    bob, window = people.add("Bob", FACES[1]), (person := launch()).window
    for subject in SUBJECTS:
        ProgressFile(replace(bob, learnt={}), subject).save({"whole": 1, "cut": "short"})
        bob.progress(subject).write_bytes(bob.progress(subject).read_bytes()[:-9])
    window.switch(Switch.to(bob))
    assert all(each in person.dialog.accessibleDescription() for each in SUBJECTS.values())
    assert [ProgressFile(bob, each).entries for each in SUBJECTS] == [{"whole": 1}] * len(SUBJECTS)
    assert len([*bob.folder.glob("*.damaged-*")]) == len(SUBJECTS)
    person.click("OK")
    window.report_notices()
    assert not person.dialog


def test_a_backup_is_erased_only_by_choosing_to(launch, people):
    people.delete(bob := people.add("Bob", FACES[1]))
    person = launch()
    manage(person, "Erase Bob")
    QTest.keyClick(person.dialog.focusWidget(), Qt.Key.Key_Return)
    assert not person.dialog and people.backups()
    manage(person, "Erase Bob")
    person.click("Erase for good")
    assert not people.backups() and not bob.folder.exists()


def test_a_page_that_a_screen_was_opened_from_goes_with_its_profile(launch, people):
    bob, window = people.add("Bob", FACES[1]), launch().window
    window.lobby.games.setFocus()
    page = weakref.ref(window.lobby.games)
    window.routes.reference.emit("")
    window.switch(Switch.to(bob))
    for _ in range(2):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    assert page() is None


def test_each_has_their_own_game_progress_and_look(launch, people):
    window = (person := launch()).window
    window.settings.change(name="Ann & Co", high_contrast=True, four_colours=True)
    Course(window.context.profile).finish("first-hand")
    play_a_hand(person)
    anns, game = as_shown(window), window.room.saved
    gone = [weakref.ref(each) for each in (window.room, window.settings, window.context.grader)]

    choose(person, "New profile…")
    QTest.keyClicks(person.dialog.name, "ann & co")
    QTest.keyClick(person.dialog.name, Qt.Key.Key_Return)
    assert "already" in person.dialog.hint.text()
    person.dialog.name.setText("Bob")
    click(person.dialog.faces[FACES[7]])
    QTest.keyClick(person.dialog.faces[FACES[7]], Qt.Key.Key_Return)
    arrives(person, "Bob")
    bob = people.named("Bob")
    assert bob.face == FACES[7] and Profiles.usual().last_opened() == bob.profile
    assert as_shown(window) == ("10,000", False, False, False) and not theme.look().high_contrast
    history = person.visit(PageId.HISTORY)
    person.until(lambda: not history.searching)
    assert history.table.model().rowCount() == 0
    with closing(Store(Profile.usual().folder)) as let_go:
        let_go.claim()
    for _ in range(2):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    assert [each() for each in gone] == [None] * 3

    choose(person, "Ann && Co")
    arrives(person, "Ann & Co")
    assert (as_shown(window), window.room.saved) == (anns, game) and theme.look().high_contrast


def test_the_face_is_at_the_table_and_hands_outlast_a_rename(launch, monkeypatch):
    faces, plate_art = {}, picture.plate_art

    def noted(name, *rest):
        faces[name] = rest[-2]
        return plate_art(name, *rest)

    monkeypatch.setattr(picture, "plate_art", noted)
    window = (person := launch()).window
    play_a_hand(person)
    window.open_lobby()
    manage(person, "Name and face of You")
    QTest.keyClicks(person.dialog.name, "Ines")
    click(person.dialog.faces[FACES[9]])
    person.click("Save")
    arrives(person, "Ines")
    window.sit_down(Options(seats=2), seed=2)
    person.until(lambda: faces.get("Ines") == FACES[9])
    library = Library(window.context.profile.folder)
    [hand] = library.records(library.find(Search()))
    assert (faces["You"], hand.site, hand.players[hand.hero]) == (FACES[0], OWN_SITE, "You")


@pytest.mark.parametrize(("command", "next_open"), [("Delete", "Bob"), ("Reset", "You")])
def test_the_open_profile_goes_only_when_confirmed_and_comes_back_whole(
    command, next_open, launch, people
):
    people.add("Bob", FACES[1])
    window = (person := launch()).window
    Course(window.context.profile).finish("first-hand")
    play_a_hand(person)
    before, game = as_shown(window), window.room.saved
    manage(person, f"{command} You")
    person.click("Cancel")
    assert not people.backups()
    manage(person, f"{command} You")
    with person.qtbot.waitSignal(window.switched):
        person.click(command)
    assert window.settings.now.name == next_open and as_shown(window)[:3] == (
        "10,000",
        False,
        False,
    )
    manage(person, "Bring back You")
    person.click("OK")
    with person.qtbot.waitSignal(window.switched):
        manage(person, "Open You")
    assert (as_shown(window), window.room.saved) == (before, game)


def test_a_launch_for_another_saves_the_table_and_closes_its_dialogs(launch, people):
    bob = people.add("Bob", FACES[1])
    window = (person := launch()).window
    play_a_hand(person)
    game = window.room.saved
    person.click("Settings")
    Launch(profile=Profiles.usual().key(bob)).open(window)
    assert window.context.profile == bob and window.top is window.lobby and not person.dialog
    assert Store(Profile.usual().folder).read().sitting == game


def test_unsaved_play_is_asked_about_and_waits_for_its_owner_alone(launch, people):
    Profiles.usual().note_opened(ann := people.add("Ann", FACES[1]))
    with closing(Room.open(ann.folder)):  # another copy
        window = (person := launch()).window
        play_a_hand(person)
        game = window.room.saved
        window.open_lobby()
        choose(person, "You")
        person.until(lambda: person.dialog)
        assert window.context.profile == ann
        person.click("Switch anyway")
    arrives(person, "You")
    assert left_in(ann.refuges) and not window.room.saved and window.not_saving.isHidden()
    choose(person, "Ann")
    arrives(person, "Ann")
    assert window.room.saved == game


def test_a_restore_changes_only_the_open_profile_which_keeps_its_name(launch, people, tmp_path):
    Course(bob := people.add("Bob", FACES[1])).finish("first-hand")
    back_up(bob, bobs := tmp_path / "bob.zip")
    Profiles.usual().note_opened(people.add("Ann", FACES[2]))
    window = (person := launch()).window
    window.menuBar().to_restore.emit()
    person.name_file(bobs)
    person.until(lambda: "“Ann” changes" in person.dialog.accessibleDescription())
    person.click("Restore")
    assert (window.settings.now.name, window.settings.now.face) == ("Ann", FACES[2])
    done = {each.name: bool(Course(each.profile).done) for each in people.everyone()}
    assert done == {"Ann": True, "Bob": True, "You": False}


def test_an_import_is_not_cut_short(launch, people):
    bob, window = people.add("Bob", FACES[1]), (person := launch()).window
    JobDialog(window, window.context, ("Importing", ""), lambda cancel, _: cancel.wait(20))
    window.switch(Switch.to(bob))
    assert "Importing is still going on" in person.dialog.accessibleDescription()
    assert window.context.profile != bob


def test_a_class_is_added_without_leaving_the_page(launch, people):
    page = (person := launch()).visit(PageId.PROFILES)
    for name in ("Zoë", "=1+1"):
        person.click("New profile…")
        person.dialog.name.setText(name)
        person.click("Create")
        person.until(lambda: not person.dialog)
    assert page.isVisible() and person.window.lobby.person.name.text() == "You"
    manage(person, "Open Zoë")
    arrives(person, "Zoë")
    assert [each.name for each in people.everyone()] == ["=1+1", "You", "Zoë"]


def test_a_backup_is_named_for_its_owner_and_keeps_its_suffix(launch, people, tmp_path):
    Profiles.usual().note_opened(people.add("Zoë/<b>", FACES[2]))
    window = (person := launch()).window
    for typed, saved in (("week 1.2", "week 1.2.zip"), ("B.ZIP", "B.ZIP")):
        ask_to_back_up(window, window.context)
        assert person.dialog.selectedFiles()[0].endswith(" - Zoë b.zip")
        person.name_file(tmp_path / typed)
        person.until(lambda: person.dialog.windowTitle() == "Backed up")
        person.click("OK")
        assert (tmp_path / saved).is_file()
