"""Brings each language's catalogues up to date with the English, and lists what is wrong with
them. A language that has no folder is started."""

import argparse
import sys

from babel.localedata import exists, normalize_locale

from feltwise.base.language import Language
from feltwise.words.languages import FOLDER, every_language
from tools.languages import files
from tools.languages.checks import mistranslated, unfinished
from tools.languages.english import every_message
from tools.languages.terms import Glossary

_MOST_TOLD = 40


def main() -> int:
    parser = argparse.ArgumentParser(prog="make messages", description=__doc__)
    parser.add_argument("codes", nargs="*", help="such as it or pt_BR; all unless given")
    codes = parser.parse_args().codes or list(every_language())
    for code in codes:
        if code == "en" or not exists(code) or normalize_locale(code) != code:
            parser.error(f"{code} is not the code of a language to translate into")
    english, status = every_message(), 0
    for code in codes:
        if not (folder := FOLDER / code).exists():
            files.start(folder)
        files.update(folder, english)
        language = Language(code, folder)
        glossary = Glossary(language)
        found = [*mistranslated(language, english), *glossary.gaps()]
        found = found or [*glossary.strayings(english)]
        found += unfinished(language, english)
        print(f"{code}: {len(found)} to mend", *found[:_MOST_TOLD], sep="\n  ")
        status |= bool(found) and not language.about.get("draft")
    return status


if __name__ == "__main__":
    sys.exit(main())
