"""Finding a lesson by its title, its chapter's, or a word that it teaches."""

from feltwise.teach.lessons.catalogue import Chapter, PathStep, path, step_title
from feltwise.teach.reference.glossary import terms
from feltwise.teach.reference.keywords import words_of
from feltwise.teach.reference.search import search

_ANSWERS = 3


def find_steps(query: str) -> list[PathStep]:
    """In the path's order: those with every word of the query, or a word that begins with it.
    Failing that, the lesson that settles it as a question, or the few that come nearest. If the
    rule book settles it, only that page's will do."""
    wanted = [word.removesuffix("s") or word for word in words_of(query)]
    named = [step for step in path() if _has(words_of(_about(step)), wanted)]
    if named:
        return named
    if (found := search(query)).lesson:
        return [found.lesson]
    near = [hit.lesson for hit in found.lessons[:_ANSWERS]]
    return [each for each in near if not found.answer or each.id in found.answer.page.lessons]


def _about(step: PathStep) -> str:
    if isinstance(step, Chapter):
        return step_title(step)
    taught = (form for term in terms() if term.lesson == step.id for form in term.forms)
    told = " ".join([step.title, step.chapter, *taught])
    return f"{told} {told.replace('-', '')}"


def _has(words: list[str], wanted: list[str]) -> bool:
    return all(any(word.startswith(each) for word in words) for each in wanted)
