"""A long pseudo-language, and finding a control by its English name in any language."""

import re
from functools import cached_property

from feltwise.base import language
from feltwise.base.language import APP, ENGLISH, Language
from feltwise.base.phrase import parts_of
from feltwise.teach.reference.glossary import english_glossary
from feltwise.ui.shell import speaking
from feltwise.words.languages import language_for, language_names, notation_of

PSEUDO = "pseudo"
OFFERED = [code for code in language_names() if code != ENGLISH.code]
TRANSLATED = [*OFFERED, PSEUDO]
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğĥíĵķĺḿñóƥɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓƤɊŔŠŢÚṼŴẊÝŽ",
)
# Slots, tags, a menu's key, the patterns of files, options and cards.
_KEPT = r"\{[^{}]*\}|</?\w[^<>]*>|&\w|\*\.\w+|--[\w-]+|\w[♣♦♥♠]"
_DATES = {"d MMM yyyy": "d.M.yyyy", "yyyy-MM-dd": "dd.MM.yyyy"}


def pseudo(english):
    """Every letter has an accent, and every word is a third longer, as German's are."""

    def longer(found):
        word = found[0].translate(_ACCENTED)
        return found[1] or word + "ü" * round(len(word) * 0.35 * (not word.isupper()))

    return _DATES.get(english) or re.sub(rf"({_KEPT})|[A-Za-z]+", longer, english)


class Pseudo(Language):
    """With German's numbers and cards."""

    def __init__(self):
        super().__init__("de", notation=notation_of("de"))
        self.notation = type(self.notation)(**vars(self.notation) | {"list_end": "{0} üñđ {1}"})
        self.about = {"card_letters": "BDKA"}

    @cached_property
    def glossary(self):
        return {
            key: {"name": pseudo(key), "forms": [*map(pseudo, entry.get("forms", [key]))]}
            for key, entry in english_glossary().items()
        }

    def translations(self, domain, key, plural=""):
        return tuple(pseudo(each) for each in (key[1], plural) if each)


class Scripted(Language):
    """With just these translations, in any context. A plural's are a tuple."""

    def __init__(self, script, **about):
        super().__init__("fr")
        self.script, self.about = script, about

    def translations(self, domain, key, plural=""):
        found = self.script.get(key) or self.script.get(key[1], ())
        return (found,) if isinstance(found, str) else found


def speak(code):
    """A draft will do, and so will `PSEUDO`."""
    spoken = Pseudo() if code == PSEUDO else language_for(code, [])
    assert code == "en" or spoken is not ENGLISH, f"There is no language called {code}."
    language.use(spoken)
    return spoken


def every_window_in(code, patch):
    """Whatever its profile says."""
    spoken = speak(code)
    patch.setattr(speaking, "language_for", lambda _chosen, _system: spoken)


def says(shown, english, *, begins=False):
    """Whether it is that English, or its translation. A menu's `&` counts for nothing."""
    if (spoken := language.current()) is ENGLISH:
        return _plain(shown).startswith(english) if begins else shown == english
    shown = _plain(shown)
    if isinstance(spoken, Pseudo):
        letters = shown.translate({new: old for old, new in _ACCENTED.items()}).replace("ü", "")
        return letters.startswith(_plain(english)) if begins else letters == _plain(english)
    if not begins and re.sub(r"\D", "", english) not in re.sub(r"\D", "", shown):
        return False  # a slot would take any figure
    found = (
        parts_of(forms[0])[0]
        for domain in (APP, "lessons", "reference")
        for (_context, source), forms in spoken.catalogue(domain).items()
        if source and _fits(source, _plain(english), begins)
    )
    return any(_fits(each, shown.partition("\t")[0], False) for each in (english, *found))


def _fits(pattern, text, begins):
    pattern, text = _plain(pattern).lower(), text.lower().strip(" ›‹")
    if "{" not in pattern or begins:
        return pattern.startswith(text) if begins else pattern.strip(" ›‹") == text
    words = re.split(r"\{[^{}]*\}", pattern.strip(" ›‹"))
    possible = any(map(str.isalpha, "".join(words))) and all(each in text for each in words)
    # Only a figure runs into a letter, or `{count}T` would fit whatever ends in a t.
    ends = (r"(?<=\d)" * word[:1].isalpha() + re.escape(word) for word in words[1:])
    return possible and bool(re.fullmatch(".+".join([re.escape(words[0]), *ends]), text))


def _plain(text):
    return re.sub("&(.)", r"\1", text).replace("\n", " ").replace("\u00a0", " ")
