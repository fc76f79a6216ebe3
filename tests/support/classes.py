"""An assignment, and pupils' results for it."""

from feltwise.teach.assignments.assignment import Assignment, DrillToDo, LessonToDo, Marks, Work

LESSON, DRILL = LessonToDo("kickers"), DrillToDo("who-wins", "holdem", 5)
WEEK = Assignment("Week 1", (LESSON, DRILL))


def results(name, right=5, asked=5, pupil=""):
    """With the lesson done, and so much of the drill."""
    missed = {"kicker": asked - right} if asked > right else {}
    marks = {LESSON: Marks(3, 4), DRILL: Marks(right, asked, missed)}
    return Work(WEEK, pupil or f"id of {name}", name, marks)
