"""An assignment's way from the teacher to a pupil, and back."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from feltwise.control.people import People
from feltwise.control.routes import PageId
from feltwise.control.settings import FACES
from feltwise.game.options import Options
from feltwise.teach.assignments import files
from feltwise.teach.assignments.assignment import Assignment, DrillToDo, Marks, Work
from feltwise.teach.lessons.course import Course
from feltwise.ui.shell.launch import Launch
from tests.support.classes import DRILL, LESSON, WEEK, results
from tests.support.dropping import drop
from tests.support.lessons import Learner
from tests.support.picking import LEFT, choose, enter
from tests.support.seat import click
from tests.support.tour import settled
from tests.support.trainees import Trainee

Key = Qt.Key


@pytest.fixture
def papers(tmp_path_factory):
    """A folder that is not the profile's."""
    return tmp_path_factory.mktemp("papers")


def cells(sheet):
    model = sheet.model()
    return [[model.index(r, c).data() for c in range(3)] for r in range(model.rowCount())]


def saved(person, path, what):
    files.save(path, what, person.window.context.profile)
    return path


def test_a_teacher_ticks_tasks_and_saves_them(open_window, papers):
    page = (person := open_window()).visit(PageId.CLASS)
    person.click("New assignment…")
    editor = person.dialog
    editor.lessons.setCurrentItem(editor.lessons.rows["kickers"])
    QTest.keyClick(editor.lessons, Key.Key_Space)
    for key in ("who-wins", "pot-limit"):
        at = editor.drills.visualItemRect(editor.drills.rows[key]).center()
        QTest.mouseClick(editor.drills.viewport(), LEFT, pos=at)
    choose(editor.length, "5 questions")
    assert not editor.yes.isEnabled() and editor.summary.text() == "Give the assignment a title."
    enter(editor.title, " Week  1")
    person.click("Save…")
    person.name_file(papers / "week", page.news.text)
    tasks = (LESSON, DRILL, DrillToDo("pot-limit", "omaha", 5))
    assert files.read(papers / "week.assignment") == Assignment("Week 1", tasks)


def test_a_pupil_is_led_through_the_work_and_hands_it_in(open_window, papers):
    page = (person := open_window()).visit(PageId.CLASS)
    page.work.luck.seed(1)
    person.click("Open files…")
    person.name_file(saved(person, papers / "week.assignment", WEEK), lambda: page.assignment)
    person.window.activateWindow()
    person.click("Start")
    (learner := Learner(person)).wait_for_task()
    person.press("h")
    asked = sum(hasattr(step, "question") for step in learner.screen._steps)
    learner.finish()
    settled()
    back = learner.panel.go_on
    assert " ".join(back.text().split()).startswith("Back to the assignment")
    assert back.sizeHint().width() <= back.width()
    learner.go_on()
    for answers in ((True, False), (True, True, False)):  # it goes on where it was left
        settled()
        person.press(Key.Key_Return)
        for right in answers:
            screen = Trainee(person).asked()
            buttons = screen.table.answers.controls.buttons
            click(buttons[screen.posed.question.answer]) if right else screen.panel.gave_up.emit()
            person.press("n")
        person.press(Key.Key_Escape)
        assert cells(page.work.tasks)[1][1] == ("2 of 5" if len(answers) == 2 else "✓ Done")
    person.click("Hand in…")
    assert not person.dialog.yes.isEnabled()
    enter(person.dialog.findChild(QLineEdit), "Ana")
    person.click("Save…")
    person.name_file(papers / "ana", page.news.text)
    work = files.read(papers / "ana.results")
    assert (work.name, work.left, work.marks[LESSON]) == ("Ana", [], Marks(asked - 1, asked))
    assert (work.marks[DRILL].right, sum(work.marks[DRILL].missed.values())) == (3, 2)


def test_results_make_a_report_though_one_file_is_bad(open_window, papers):
    page = (person := open_window()).visit(PageId.CLASS)
    (bad := papers / "notes.results").write_text("a = 1")
    pupils = results("<b>Ben", 0, 3), results("Ana", 2)
    page.open_files([bad, *(saved(person, papers / str(n), it) for n, it in enumerate(pupils))])
    person.until(lambda: person.dialog)
    assert person.dialog.accessibleDescription().startswith("notes.results\nIt is neither")
    person.click("OK")
    report = page.report
    assert cells(report.pupils) == [
        ["Whole class", "1 finished", "50%"],
        ["<b>Ben", "1 of 2", "43%"],
        ["Ana", "2 of 2", "56%"],
    ]
    assert [row[1:] for row in cells(report.tasks)] == [["1 of 2", "25%"], ["2 of 2", "75%"]]
    assert report.remark.text().endswith("(6)")
    assert report.tasks.model().headerData(1, Qt.Orientation.Horizontal) == "Pupils done"
    QTest.keyClick(report.pupils, Key.Key_Down)
    assert report.tasks.model().headerData(1, Qt.Orientation.Horizontal) == "Progress"
    assert [row[1] for row in cells(report.tasks)] == ["✓ Done", "3 of 5"]
    person.click("Remove these results")
    person.click("Export CSV…")
    person.name_file(papers / "marks", (papers / "marks.csv").exists)
    assert (papers / "marks.csv").read_text("utf-8").splitlines()[1].startswith('"Ana","file",2,')
    page.more.menu().actions()[-1].trigger()
    person.click("Remove")
    assert page.tabs.isHidden() and not page.satchel.handed_in(WEEK)


def test_class_files_open_from_a_launch_or_a_drop_on_any_screen(open_window, papers):
    window = (person := open_window()).window
    Learner(person).open("kickers")
    Launch(files=(saved(person, papers / "WEEK.ASSIGNMENT", WEEK),)).open(window)
    page = window.lobby.page
    person.until(lambda: page.assignment == WEEK)
    assert page.work.isVisible()
    person.visit(PageId.PLAY)
    assert drop(window, saved(person, papers / "ana.results", results("Ana", 2)))
    person.until(page.report.isVisible)
    assert cells(page.report.pupils)[1][0] == "Ana" and not person.dialog


def test_a_long_title_leaves_the_pupil_s_name_in_the_file_s(open_window):
    page = (person := open_window()).visit(PageId.CLASS)
    title = "Week 1: who wins? Kickers, split pots and other surprises at the showdown"
    page.work.handed_in.emit(Work(Assignment(title, (LESSON,)), "1", "Ana"))
    (proposed,) = person.window.findChild(QFileDialog).selectedFiles()
    assert Path(proposed).name == "Week 1 who wins Kickers, split - Ana.results"


def test_a_game_waits_in_the_lobby_while_an_assignment_is_opened(open_window, papers):
    window = (person := open_window()).window
    window.sit_down(Options(), seed=1)
    person.until(lambda: person.table.turn.prompt)
    window.open_files([saved(person, papers / "week.assignment", WEEK)])
    person.until(lambda: window.lobby.page.assignment == WEEK and window.cashier.waiting)
    assert window.top is window.lobby and not window.table


def test_earlier_progress_does_not_pass_for_the_assignment(open_window):
    page = (person := open_window()).visit(PageId.CLASS)
    Course(People(person.window.context.profiles).add("Cy", FACES[1])).finish(LESSON.lesson)
    page.satchel.add(WEEK)
    page.tabs.setCurrentWidget(page.report)
    assert cells(page.report.pupils)[1] == ["Cy", "Not opened", "–"]
    assert [done for _task, done, _score in cells(page.report.tasks)] == ["0 of 1"] * 2
    page.report.pupils.selectRow(1)
    assert cells(page.report.tasks)[0][1] == "✓ Done"
    assert page.report.remark.text().startswith("From the earlier progress")
