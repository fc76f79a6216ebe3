"""Text in the person's language: a whole sentence in `_()`, with named slots to `format`.

A constant is marked with `N_()`, and put through `_()` where it is shown.
"""

import gettext

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    return message


def capitalised(phrase: str) -> str:
    """Phrases are written as they stand inside a sentence, since a capital can be added in any
    language but not taken away. `str.capitalize` would spoil names and cards."""
    return phrase[:1].upper() + phrase[1:]
