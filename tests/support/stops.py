"""Every screen and dialog that the source has, by its class or, for a plain dialog, its title."""

import re
from functools import cache
from pathlib import Path

from feltwise import ui
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.screen import Screen


@cache
def _source():
    return "\n".join(path.read_text("utf-8") for path in Path(ui.__file__).parent.rglob("*.py"))


def screen_classes():
    """Less those that are only built upon."""
    bases = dict(re.findall(r"^class (\w+)\((\w+)", _source(), re.MULTILINE))
    found = {"Screen", "QDialog"}
    while more := {name for name, base in bases.items() if base in found} - found:
        found |= more
    return found - {"Screen", "QDialog", "Dialog", "StudyForm"}


def dialog_titles():
    return set(re.findall(r'\bDialog\(\s*[\w.]+,\s*_\("([^"]+)"\)', _source()))


def stop_name(place):
    return place.windowTitle() if type(place) is Dialog else type(place).__name__


def stops_in(window):
    screens = [each for each in window.findChildren(Screen) if each.isVisible()]
    return set(map(stop_name, [window, *screens]))
