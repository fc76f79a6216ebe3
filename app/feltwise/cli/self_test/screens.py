"""Checks of the screens and dialogs that no hand of the other checks leads to."""

from collections.abc import Callable
from functools import partial

from feltwise.cli.self_test.play import SEED, dialog_of, glance, look_at
from feltwise.cli.self_test.waiting import require, wait_until
from feltwise.control.play.slips import Slip, judge_at
from feltwise.control.routes import HandToStudy, PageId
from feltwise.game.options import SIT_AND_GO, Options
from feltwise.records.database.claims import UnclaimedLog
from feltwise.teach.assignments import files
from feltwise.teach.assignments.assignment import Assignment, LessonToDo, Marks, Work
from feltwise.teach.assignments.suffixes import RESULTS
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.training.topics import BUILT
from feltwise.ui.panels.cast import meet_the_cast
from feltwise.ui.panels.own_names import ask_about_names
from feltwise.ui.panels.person_dialog import ask_for_a_newcomer
from feltwise.ui.panels.printing.form import offer_printables
from feltwise.ui.panels.saved_by import ask_who_saved
from feltwise.ui.screens.classwork.editor import AssignmentEditor
from feltwise.ui.screens.classwork.page import ClassPage
from feltwise.ui.screens.game.another_try import AnotherTry
from feltwise.ui.screens.lobby.options_dialog import OptionsDialog
from feltwise.ui.screens.teacher.library import LibraryDialog
from feltwise.ui.screens.teacher.page import TeacherPage
from feltwise.ui.screens.teacher.screen import TeacherScreen
from feltwise.ui.screens.train.page import SpotsPage
from feltwise.ui.shell.about import About
from feltwise.ui.shell.keys_dialog import KeysDialog
from feltwise.ui.shell.window import Window


def a_class(window: Window) -> str:
    profile, task = window.context.profile, LessonToDo(lessons()[0].id)
    work = Work(Assignment("Week 1", (task,)), "ann", "Ann", {task: Marks(3, 4)})
    files.save(path := profile.folder.parent / f"Ann{RESULTS}", work, profile)
    window.open_files([path])
    page = window.lobby.page
    assert isinstance(page, ClassPage)
    wait_until(page.report.isVisible, "the results are never read")
    require(page.assignment == work.assignment, "the assignment is read as another")
    look_at(window, "A class's report")
    glance(AssignmentEditor(page, lambda _made: None).open)
    window.routes.page.emit(PageId.TEACHER)
    teacher = window.lobby.page
    assert isinstance(teacher, TeacherPage)
    glance(LibraryDialog(teacher, lambda _chosen: None, None).open)
    teacher.deal.click()
    require(isinstance(window.top, TeacherScreen), "the teacher's hand is not dealt")
    look_at(window, "The teacher's table")
    window.routes.page.emit(PageId.PLAY)
    return "a pupil's results read, and a teacher's hand dealt"


def over_a_table(window: Window) -> str:
    window.sit_down(Options(), SEED)
    assert window.table is not None
    table, routes = window.table.table, window.routes
    try:
        wait_until(lambda: table.turn.prompt, "the person's turn never comes")
        step = table.step
        assert step and step.view.seat is not None
        hand, seat = step.view.hand, step.view.seat
        judgement = judge_at(step, hand.betting.judge(hand.check_or_call(seat), None))
        require(judgement, "a call is not judged")
        assert judgement
        screens: dict[str, Callable[[], object]] = {
            "The rule book": partial(routes.reference.emit, ""),
            "Study": partial(routes.study.emit, HandToStudy(step.view, ())),
            "Another try": lambda: routes.screen.emit(
                AnotherTry(Slip(step, judgement), window.context)
            ),
        }
        for name, open_it in screens.items():
            beneath = window.top
            open_it()
            require(window.top is not beneath, f"{name} does not open")
            look_at(window, name)
    finally:
        window.open_lobby()
    return f"{len(screens)} screens opened"


def dialogs(window: Window) -> str:
    context, log = window.context, UnclaimedLog("log.csv", {}, ["Ann", "Bob"])
    window.routes.page.emit(PageId.TRAIN)
    train = window.lobby.page
    assert isinstance(train, SpotsPage)
    openers: list[Callable[[], object]] = [
        train.cards[BUILT].click,
        lambda: About(window).open(),
        lambda: KeysDialog(window, None).open(),
        partial(meet_the_cast, window, "novice"),
        partial(ask_for_a_newcomer, window, context),
        partial(offer_printables, window, context),
        partial(ask_about_names, window, context),
        partial(ask_who_saved, window, context, [log], lambda _savers: None),
    ]
    for open_it in openers:
        glance(open_it)
    window.routes.page.emit(PageId.PLAY)
    options = dialog_of(window.lobby.games.cards[SIT_AND_GO].options.click)
    assert isinstance(options, OptionsDialog)
    glance(options.structure.edit.click)
    options.reject()
    return f"{len(openers) + 2} opened"
