"""The languages that there are, and which of them the system or a person asks for."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from feltwise.base.language import ENGLISH, Language
from feltwise.base.notation import Notation

FOLDER = Path(str(files("feltwise_resources"))) / "languages"
SYSTEM = ""  # as a person's choice


@cache
def every_language() -> dict[str, Language]:
    """By code, drafts too. They have English's notation, so Babel is not loaded."""
    folders = sorted(each.parent for each in FOLDER.glob("*/language.toml"))
    return {folder.name: Language(folder.name, folder) for folder in folders}


def language_names() -> dict[str, str]:
    """Those that are offered, by code. Each is in its own language."""
    names = {code: it.about["name"] for code, it in every_language().items() if _finished(it)}
    return dict(sorted({ENGLISH.code: "English", **names}.items(), key=lambda each: each[1]))


def language_for(chosen: str, system: Sequence[str]) -> Language:
    """`system` has the locales that it prefers, such as `es-MX`. Where one has the language, its
    region decides how numbers are written: Mexico's are not Spain's."""
    locales = [re.split("[.@]", each)[0].replace("-", "_") for each in system]
    known = chosen == ENGLISH.code or (chosen and chosen in every_language())
    code = chosen if known else next(filter(None, map(_nearest, locales)), ENGLISH.code)
    if code == ENGLISH.code:
        return ENGLISH
    return _language(code, *(each for each in locales if _tongue(each) == _tongue(code)))


def system_locales() -> list[str]:
    """For a command, which does without Qt."""
    usual = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    named = [*os.environ.get("LANGUAGE", "").split(":"), next(usual, None)]
    if sys.platform == "win32":
        import ctypes

        named.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    return [each for each in named if each]


def notation_of(name: str) -> Notation:
    from babel import Locale

    place = Locale.parse(name)
    marks, percent = place.number_symbols["latn"], place.percent_formats[None]
    lists, money = place.list_patterns["standard"], place.currency_formats["standard"]
    return Notation(
        name,
        marks["group"],
        marks["decimal"],
        percent.prefix[0] + "{}" + percent.suffix[0],
        (money.prefix[0] + "{figure}" + money.suffix[0]).replace("¤", "{sign}"),
        lists["middle"],
        lists["end"],
        place.ordinal_form,
    )


@cache
def _language(code: str, *locales: str) -> Language:
    from babel.localedata import exists

    region = next((each for each in locales if "_" in each and exists(each)), code)
    return Language(code, FOLDER / code, notation_of(region))


def _nearest(wanted: str) -> str | None:
    if _tongue(wanted) in (ENGLISH.code, "c", "posix"):
        return ENGLISH.code
    alike = [code for code in every_language() if _tongue(code) == _tongue(wanted)]
    offered = [code for code in alike if _finished(every_language()[code])]
    return wanted if wanted in offered else next(iter(offered), None)


def _finished(language: Language) -> bool:
    return not language.about.get("draft")


def _tongue(code: str) -> str:
    return code.partition("_")[0].lower()
