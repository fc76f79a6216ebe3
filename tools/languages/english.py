"""Every message that there is to translate, by the name of its .po file, in reading order."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import rtoml

import feltwise
from feltwise.base.catalogue import Key
from feltwise.base.language import APP, LESSONS, REFERENCE, in_english
from feltwise.teach.lessons.catalogue import COURSE, FOLDER, parts
from feltwise.teach.lessons.scene import Scene
from feltwise.teach.reference.glossary import english_glossary
from feltwise.teach.reference.keywords import QUESTIONS, english_search
from feltwise.teach.reference.rule_book import BOOK, BOOK_PARTS
from feltwise.words.prose import has_words

SOURCE = Path(feltwise.__file__).parent
# By package. A message that several use goes with the first.
_APP_FILES = {
    "poker": ("rules", "words", "game", "odds", "solver", "bots", "base"),
    "coach": ("teach",),
    "screens": ("ui", "control"),
    "files": ("records", "cli", ""),
}
_MARKS = {"_": 1, "N_": 1, "ngettext": 2, "plural": 2, "pgettext": 2, "NC_": 2}
_WITH_CONTEXT = ("pgettext", "NC_")
_NOTE = re.compile(r"^ *# Translators: (.*\n(?: *#.*\n)*)", re.MULTILINE)
_ASKED = "Key words of questions that lead to {}, with ; between. Give as many as people would use."


@dataclass
class Message:
    context: str
    english: str
    plural: str = ""
    note: str = ""
    places: list[str] = field(default_factory=list)

    @property
    def key(self) -> Key:
        return self.context, self.english


def every_message() -> dict[str, list[Message]]:
    files: dict[str, list[Message]] = {}
    met: dict[tuple[str, Key], Message] = {}
    for name, message in (*_app(), *_course(), *_reference()):
        first = met.setdefault((domain_of(name), message.key), message)
        if first is message:
            files.setdefault(name, []).append(message)
        elif len({first.plural, message.plural} - {""}) > 1:
            raise ValueError(f"{message.english!r} has two plurals, and can be given only one.")
        else:
            first.plural, first.note = first.plural or message.plural, first.note or message.note
            first.places += [each for each in message.places if each not in first.places]
    return files


def domain_of(name: str) -> str:
    return name.partition("-")[0]


def messages_in(source: str) -> Iterator[Message]:
    """A note is for all the messages of whatever begins on the next line."""
    nodes = [it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.expr | ast.stmt)]
    notes: dict[int, str] = {}
    for found in _NOTE.finditer(source):
        first = source.count("\n", 0, found.end()) + 1
        last = max(node.end_lineno or 0 for node in nodes if node.lineno == first)
        note = " ".join(re.sub(r"\n *#", " ", found[1]).split())
        notes |= dict.fromkeys(range(first, last + 1), note)
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        mark = getattr(call.func, "id", "")
        given = call.args[: _MARKS.get(mark, 0)]
        texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
        if texts and len(texts) == len(given) and all(texts):
            context = texts.pop(0) if mark in _WITH_CONTEXT else ""
            yield Message(context, texts[0], "".join(texts[1:]), notes.get(call.lineno, ""))


def _app() -> Iterator[tuple[str, Message]]:
    paths = sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py"))
    listed = {package for packages in _APP_FILES.values() for package in packages}
    by_package: dict[str, list[str]] = {}
    for path in paths:
        package = path.partition("/")[0]
        by_package.setdefault(package if package in listed else "", []).append(path)
    for name, packages in _APP_FILES.items():
        for path in (each for package in packages for each in by_package.get(package, ())):
            source = (SOURCE / path).read_text("utf-8")
            if "base.language" in source or "plural(" in source:
                for message in messages_in(source):
                    message.places.append(path)
                    yield f"{APP}-{name}", message


def _course() -> Iterator[tuple[str, Message]]:
    with in_english():
        every = parts()
    for part in every:
        titles = [(part.title, "part"), (part.blurb, "its blurb")]
        for chapter in part.chapters:
            titles += [(chapter.title, "chapter"), *((it.title, "") for it in chapter.lessons)]
        for title, note in titles:
            yield f"{APP}-course", Message(COURSE, title, "", note, ["lessons/course.toml"])
        for lesson in (each.id for chapter in part.chapters for each in chapter.lessons):
            file = rtoml.loads((FOLDER / f"{lesson}.toml").read_text("utf-8-sig"))
            for text, note in _lesson(file):
                if has_words(text):
                    yield f"{LESSONS}-{part.id}", Message(lesson, text, "", note)


def _lesson(file: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    names: list[str] = []
    for scene in file["scene"]:
        names = names if scene.get("next_hand") else Scene.names_in(scene)
        for task in (scene | each for each in scene["task"]):
            yield from _under(task, "say", "captions", "grid_title", "ask", "test")
            if offered := [task[kind] for kind in ("choice", "seat") if kind in task]:
                options = map(str, (*offered, *task.get("wrong", ())))
                yield from ((each, "option") for each in options if each not in names)
            yield from _under(task, "hints")
            for kind in ("wrong", "also"):
                yield from ((why, f"{kind}: {given}") for given, why in task.get(kind, {}).items())
            yield from _under(task, "right")
    yield from _under(file, "recap")


def _under(entry: Mapping[str, Any], *keys: str) -> Iterator[tuple[str, str]]:
    for key in keys:
        found = entry.get(key)
        lines = found if isinstance(found, list) else [found]
        yield from ((line, key) for line in lines if isinstance(line, str))


def _reference() -> Iterator[tuple[str, Message]]:
    for term, entry in english_glossary().items():
        yield f"{REFERENCE}-glossary", Message(term, entry["meaning"])
    for part in BOOK_PARTS:
        book = (BOOK / f"{part}.toml").read_text("utf-8")
        for page in rtoml.loads(book)["page"]:
            for message in _page(page):
                message.places.append(f"reference/{part}.toml")
                if has_words(message.english):
                    yield f"{REFERENCE}-book", message
    for lesson, asked in english_search()["questions"].items():
        note = _ASKED.format(f"the lesson {lesson}")
        yield f"{REFERENCE}-book", Message(QUESTIONS, "; ".join(asked), "", note)


def _page(page: Mapping[str, Any]) -> Iterator[Message]:
    yield Message("", page["title"], note="page")
    for section in page["section"]:
        yield Message("", section["heading"], note="heading")
        yield from (Message("", each) for each in section["text"].split("\n\n"))
        yield from (Message("", each) for each, _key in _under(section, "in_feltwise"))
        yield from (Message("", it, note="cell") for row in section.get("table", ()) for it in row)
        if asked := section.get("answers"):
            yield Message(QUESTIONS, "; ".join(asked), note=_ASKED.format("this section"))
