"""What a machine can find wrong with a translation."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import Formatter

from feltwise.base.catalogue import HEADER, read_catalogue
from feltwise.base.language import APP, LESSONS, Language
from feltwise.base.phrase import WITH_YOU, parts_of
from feltwise.teach.reference.keywords import QUESTIONS
from feltwise.words.prose import FIGURE
from tools.languages.english import Message, domain_of
from tools.languages.files import plural_forms

English = Mapping[str, Sequence[Message]]

_MARKUP = {
    "tags": r"</?(?:a|b|i|p|br|span)\b[^<>]*>",
    "line breaks": r"\n",
    "tabs": r"\t",
    "asterisks": r"\*",
    "file patterns": r"\*\.\w+|;;",
    "options": r"(?<![\w-])--[a-z][\w-]*",
    "spaces at the ends": r"\A | \Z",
}
_MNEMONIC = r"(?<!&)&(?=\w)"
_GRAMMAR = re.compile(r"\^?([^\W\d]\w*)?|([^\W\d]\w*)\?[^/]*/.*")
_SLOT = re.compile(r"\{[^{}]*\}")
_CARD = re.compile(r"(?:10|\w)[♣♦♥♠]")


def unfinished(language: Language, english: English) -> Iterator[str]:
    """Messages with no translation, and translations with no message."""
    assert language.folder
    for name in sorted({*english, *(file.stem for file in language.folder.glob("*.po"))}):
        path, wanted = language.folder / f"{name}.po", [each.key for each in english.get(name, ())]
        has = read_catalogue(path.read_text("utf-8-sig")) if path.exists() else {}
        yield from (f"{name}: missing: {key[1]!r}" for key in wanted if key not in has)
        yield from (f"{name}: stale: {key[1]!r}" for key in sorted(has.keys() - {*wanted, HEADER}))


def mistranslated(language: Language, english: English) -> Iterator[str]:
    app = language.catalogue(APP)
    parts = [parts_of(form) for forms in app.values() for form in forms]
    defined = {WITH_YOU, *(name for _text, forms, traits in parts for name in (*forms, *traits))}
    plurals = plural_forms(language.code)
    if app and f"nplurals={plurals};" not in "".join(app.get(HEADER, ())):
        yield f"Plural-Forms must have nplurals={plurals}"
    for name, message, forms in translated(language, english):
        found = [*faults(domain_of(name), message, forms, plurals)]
        if domain_of(name) == APP:
            asked = {each for form in forms for each in re.findall(r"\{\w+:\^?([^\W\d]\w*)", form)}
            found += [f"no phrase has the form or trait {each}" for each in asked - defined]
        yield from (f"{name}: {fault}: {message.english!r}" for fault in found)


def translated(
    language: Language, english: English
) -> Iterator[tuple[str, Message, Sequence[str]]]:
    for name, messages in english.items():
        catalogue = language.catalogue(domain_of(name))
        yield from ((name, it, catalogue[it.key]) for it in messages if it.key in catalogue)


def faults(domain: str, message: Message, forms: Sequence[str], plurals: int) -> Iterator[str]:
    if len(forms) != (wanted := plurals if message.plural else 1):
        yield f"{wanted} plural forms are wanted, not {len(forms)}"
        return
    for index, form in enumerate(forms):
        source = message.plural if index else message.english
        if domain != APP:
            yield from _in_prose(domain, message, form)
            yield from _in_markup(source, form)
            continue
        text, others, _traits = parts_of(form)
        for each in (text, *others.values()):
            yield from _in_slots(message, each, index)
            yield from _in_markup(source, each)
            if each.count("|") != source.count("|"):
                yield "write a form as |name=text, and a trait as |name"
            if len(re.findall(_MNEMONIC, each)) != len(re.findall(_MNEMONIC, source)):
                yield "the & of a menu's key differs"


def _in_slots(message: Message, text: str, index: int) -> Iterator[str]:
    """`{a_high}` has an English article, so `{high}` may stand for it."""
    try:
        used = [
            (name, asked or "") for _, name, asked, _ in Formatter().parse(text) if name is not None
        ]
    except ValueError:
        yield "a brace is not closed"
        return
    one, many = (_slots(each) for each in (message.english, message.plural or message.english))
    allowed = one | many | ({"high"} if "a_high" in one else set())
    needed = many if index else (one & many) - ({"count"} if message.plural else set())
    shown = {name for name, asked in used if "?" not in asked}
    shown |= {"a_high"} if "high" in shown else set()
    yield from (f"there is no slot {{{name}}}" for name, _ in used if name not in allowed)
    yield from (f"{{{name}}} is left out" for name in sorted(needed - shown))
    for name, asked in used:
        as_in_english = f"{{{name}:{asked}}}" in message.english + message.plural
        if "{" in asked or not (as_in_english or _GRAMMAR.fullmatch(asked)):
            yield f"{{{name}:{asked}}} is neither a form nor a choice"


def _slots(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def _in_markup(source: str, text: str) -> Iterator[str]:
    for kind, pattern in _MARKUP.items():
        if Counter(re.findall(pattern, source)) != Counter(re.findall(pattern, text)):
            yield f"the {kind} differ"


def _in_prose(domain: str, message: Message, text: str) -> Iterator[str]:
    """The facts, figures and cards must be the English ones, which the engine has checked."""
    source = message.english
    if set(_SLOT.findall(source)) != set(_SLOT.findall(text)) or re.search("[{}]", _bare(text)):
        yield "the facts in braces differ"
    if sorted(_CARD.findall(source)) != sorted(_CARD.findall(text)):
        yield "the cards differ: keep the English letters"
    lost = set(re.findall(FIGURE, _bare(source))) - set(re.findall(FIGURE, _bare(text)))
    if lost and (domain == LESSONS or message.context != QUESTIONS):
        yield f"keep the figures as the English has them: {' '.join(sorted(lost))}"


def _bare(text: str) -> str:
    return _SLOT.sub("", text)
