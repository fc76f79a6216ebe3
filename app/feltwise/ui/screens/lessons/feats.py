"""What is said when a lesson or a test is finished."""

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.teach.lessons.catalogue import LessonTitle, chapter_of, chapters
from feltwise.teach.lessons.course import MOST_STARS, Course
from feltwise.teach.lessons.exam import LENGTH, PASS, ChapterTest
from feltwise.teach.lessons.streak import Streak
from feltwise.teach.reference.glossary import terms
from feltwise.ui.screens.lessons.ending import CHAPTER, COURSE, LESSON, Feat
from feltwise.ui.screens.lessons.marks import standings
from feltwise.words.numbers import listed, plural


def after_lesson(lesson: LessonTitle, course: Course, context: Context) -> Feat:
    chapter = chapter_of(lesson)
    done, of = sum(map(course.has_finished, chapter.lessons)), len(chapter.lessons)
    lines = [_("{chapter}: {done} of {of} lessons").format(chapter=chapter.title, done=done, of=of)]
    if words := [term.name for term in terms() if term.lesson == lesson.id]:
        lines.append(_("Words you now know: {words}").format(words=listed(words)))
    headline = _("{lesson}: done!").format(lesson=lesson.title)
    confetti = CHAPTER if done == of else LESSON
    return Feat(
        headline, (*lines, *_streak(context)), standings(course, chapter.steps), None, confetti
    )


def after_test(test: ChapterTest, course: Course, context: Context, first_pass: bool) -> Feat:
    chapter, stars = test.chapter, test.stars
    lines = [_("{right} of {asked} right").format(right=test.right, asked=LENGTH)]
    if stars:
        headline, confetti = _("{chapter}: passed!").format(chapter=chapter.title), CHAPTER
        lines.append(plural("{count} star", "{count} stars", stars))
    else:
        headline, confetti = _("Not yet"), 0
        lines.append(_("{needed} right earn a star.").format(needed=PASS))
    if (best := course.stars(chapter)) > stars:
        lines.append(
            plural("You keep your best: {count} star.", "You keep your best: {count} stars.", best)
        )
    if first_pass and not course.next_step():
        headline, confetti = _("You have finished the whole course!"), COURSE
        told = _("Every chapter is passed, with {stars} of {most} stars.")
        won = sum(map(course.stars, chapters()))
        lines = [told.format(stars=won, most=MOST_STARS * len(chapters()))]
        lines.append(_("From the deck to the last chip. Train will keep it all fresh."))
    return Feat(
        headline, (*lines, *_streak(context)), standings(course, chapter.steps), stars, confetti
    )


def _streak(context: Context) -> list[str]:
    days = Streak(context.profile).days if context.settings.now.streak else 0
    return [plural("{count} day in a row", "{count} days in a row", days)] if days else []
