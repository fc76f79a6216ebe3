"""Writing a language's files."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

import tomli_w
from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from feltwise.base.catalogue import Catalogue
from feltwise.base.language import ENGLISH_LETTERS, Language
from feltwise.teach.reference.glossary import english_glossary
from tools.languages.english import Message, domain_of

_HEADING = "# Feltwise in {}. docs/developing/translating.md says how to correct it."
_CHURNING = re.compile(rb'^"(PO\w?-|Generated-|Last-|Report-|Language-Team).*\n', re.MULTILINE)


def start(folder: Path) -> None:
    """As a draft, which is not offered until it is whole."""
    name = Locale.parse(folder.name).get_display_name() or folder.name
    search = {"stop_words": "", "teaching_words": "", "endings": "s", "synonyms": []}
    about = {"name": name[0].upper() + name[1:], "draft": True, "card_letters": ENGLISH_LETTERS}
    about |= {"term_endings": ["s"], "contractions": {}, "search": search}
    terms = "".join(f'"{term}" = {{ name = "" }}\n' for term in english_glossary())
    folder.mkdir(parents=True)
    (folder / "language.toml").write_text(tomli_w.dumps(about), "utf-8")
    (folder / "glossary.toml").write_text(terms, "utf-8")


def update(folder: Path, english: Mapping[str, Sequence[Message]]) -> None:
    """A translation follows its message from one file to another, and goes when it goes."""
    language = Language(folder.name, folder)
    known = {name: language.catalogue(domain_of(name)) for name in english}
    for name, messages in english.items():
        write(folder / f"{name}.po", messages, known[name])
    for file in folder.glob("*.po"):
        if file.stem not in english:
            file.unlink()


def write(path: Path, messages: Sequence[Message], known: Catalogue) -> None:
    """With no dates and no line numbers, so that it changes only when its words do."""
    code, written = path.parent.name, BytesIO()
    before = read_po(BytesIO(path.read_bytes())) if _has_remarks(path) else Catalog()
    catalogue = Catalog(code, project="Feltwise", version="", fuzzy=False)
    catalogue.header_comment = _HEADING.format(Locale.parse(code).english_name)
    for message in messages:
        was = before.get(message.english, message.context or None)
        forms = known.get(message.key, ("",) * catalogue.num_plurals)
        added = catalogue.add(
            (message.english, message.plural) if message.plural else message.english,
            forms if message.plural else forms[0],
            locations=[(place, 0) for place in message.places[:3]],
            auto_comments=[message.note] * bool(message.note),
            user_comments=was.user_comments if was else (),
            context=message.context or None,
        )
        added.flags.clear()  # gettext's own check of braces would refuse `{hand:acc}`
        if was and was.fuzzy:
            added.string, added.flags = was.string, {"fuzzy"}
    write_po(written, catalogue, width=0, include_lineno=False)
    path.write_bytes(_CHURNING.sub(b"", written.getvalue()).rstrip() + b"\n")


def plural_forms(code: str) -> int:
    return Catalog(code).num_plurals


def _has_remarks(path: Path) -> bool:
    """A translator's own comments and doubts, which only Babel's slower reader keeps."""
    return path.exists() and bool(re.search(rb"\n#( |,.*fuzzy)", path.read_bytes()))
