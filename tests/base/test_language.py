import re
import subprocess
import sys
from pathlib import Path

import pytest

from feltwise.base import language
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord
from feltwise.teach.story import refused, story
from feltwise.words.narration import Narrator
from tests.support.languages import Pseudo
from tests.support.messages import faults

ROOT = Path(__file__).parents[2]
SOURCES = {
    path: source
    for path in sorted((ROOT / "app").rglob("*.py"))
    if re.search(r"base\.language|plural\(", source := path.read_text("utf-8"))
}


def test_every_message_of_the_app_can_be_translated_and_shown():
    found = [f"{p.relative_to(ROOT)}:{f}" for p, source in SOURCES.items() for f in faults(source)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('_(f"Call {x}")', "not a plain literal"),
        ('_("Call " + x)', "not a plain literal"),
        ('_("Call {x}".format(x=x))', "not a plain literal"),
        ('_("Bet" if x else "Raise")', "not a plain literal"),
        ('_(TABLE.get(x, "Bet"))', "not a plain literal"),
        ("f'{x}: {_(\"Bet\")}'", "inside an f-string"),
        ('_, x = x; _("Bet")', "a variable hides _"),
        ("N_(x)", "not a plain literal"),
        ('ngettext("hand", x + "s", 2)', "not a plain literal"),
        ('_("Call {}").format(x)', "an unnamed slot"),
        ('_("Call {0}").format(x)', "an unnamed slot"),
        ('_("Call %s") % x', "an unnamed slot"),
        ('_("Call {x}")', "never filled"),
        ('_("Call {x} of {y}").format(x=x)', "{y} is not filled"),
        ('_("Call {x}").format(x=x, y=x)', "there is no slot {y}"),
        ('ngettext("A hand", "{count} hands", x).format(n=x)', "{count} is not filled"),
        ('text = _("Bet {x}") if x else _("Call {y}"); text.format(x=x)', "{y} is not filled"),
        ('plural("A hand of {y}", "{count} hands of {y}", x)', "{y} is not filled"),
        ("_(TABLE[x]).format(x=x)", "{amount} is not filled"),
        ('x.say(0, _("You bet {y}"), _("{name} bets {y}"))', "{y} is not filled"),
        ('pass\nTITLE = _("Odds")', "translated at import time"),
        ('pass\nclass Page: title = _("Odds")', "translated at import time"),
        ('pass\ndef page(title=_("Odds")): pass', "translated at import time"),
    ],
)
def test_the_check_finds_each_kind_of_fault(code, fault):
    source = f'TABLE = {{1: N_("Bet {{amount}}")}}\ndef f(x):\n    {code}'
    assert fault in [found.partition(": ")[2] for found in faults(source)]


def test_no_module_asks_for_a_translation_as_it_is_imported():
    """Not by way of a function, either: the language is not known by then."""
    code = """
import importlib, pkgutil, feltwise, feltwise.base.language as language
language.use(None)
for module in pkgutil.walk_packages(feltwise.__path__, "feltwise."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert not ran.returncode, ran.stderr


@pytest.mark.parametrize("you", [None, 0, 1])
def test_all_of_a_narration_goes_through_the_catalogue(you):
    records = list(HandFiles([ROOT / "tests" / "records" / "worked.phhs"]))
    language.use(Pseudo())
    for record in records:
        hand = (record.sound_part if isinstance(record, BadRecord) else record).hand
        narrator = Narrator([f"Ю{seat}" for seat in hand.setup.seats], you=you)
        lines = list(story(hand, narrator, reasons=True))
        if isinstance(record, BadRecord):
            lines.append(refused(record.fault, hand, narrator))
        told = "\n".join(lines).replace(hand.setup.variant.name, "")
        assert "ü" in told
        assert not re.findall(r"\b(?![TJQKA][cdhs]\b)[A-Za-z]{2,}.*", told)
