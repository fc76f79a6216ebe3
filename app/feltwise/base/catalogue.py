"""The translations in a .po file. Babel writes them, but its reader would slow the launch."""

import re
from ast import literal_eval

Key = tuple[str, str]  # the context, and the English
Catalogue = dict[Key, tuple[str, ...]]  # with a translation for each plural form
HEADER: Key = ("", "")

_TEXT = r'((?:"[^\n]*"\s*)+)'
_ENTRY = re.compile(
    rf"^(#,[^\n]*\bfuzzy\b[^\n]*\n(?:#[^\n]*\n)*)?(?:msgctxt +{_TEXT})?"
    rf'msgid +{_TEXT}(?:msgid_plural +{_TEXT})?((?:msgstr(?:\[\d\])? +(?:"[^\n]*"\s*)+)+)',
    re.MULTILINE,
)
_TRANSLATION = re.compile(rf"msgstr\S* +{_TEXT}")


def read_catalogue(text: str) -> Catalogue:
    """Without what is untranslated, or marked as fuzzy."""
    catalogue = {}
    for fuzzy, context, english, _plural, written in _ENTRY.findall(text):
        forms = tuple(map(_unquoted, _TRANSLATION.findall(written)))
        key = _unquoted(context), _unquoted(english)
        if all(forms) and (not fuzzy or key == HEADER):
            catalogue[key] = forms
    return catalogue


def _unquoted(lines: str) -> str:
    if "\\" in lines or lines.count('"') > 2:
        return str(literal_eval(f"({lines})"))
    return lines.strip()[1:-1]
