import gc
import itertools
import os
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from feltwise.base import language
from feltwise.control.garbage import Collector

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"  # whatever the developer's own

_homes = itertools.count()

settings.register_profile("quick", max_examples=50, derandomize=True, database=None, deadline=None)
settings.register_profile("long", settings.get_profile("quick"), max_examples=1_000)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the slow checks at their full counts")


def pytest_configure(config):
    settings.load_profile("long" if config.getoption("--long") else "quick")


def pytest_collection_finish():
    """The modules and the tests stay to the end, so no collection of cycles need look at them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def count(request):
    """`count(quick, long)` is how many cases a slow check runs."""
    return lambda quick, long: long if request.config.getoption("--long") else quick


@pytest.fixture(scope="session")
def shared_hands():
    hands = Path(__file__).parents[2] / "shared" / "hands"
    if not hands.is_dir():
        pytest.skip("the public hands are not in ../shared/hands")
    return hands


@pytest.fixture(scope="session")
def qapp(qapp):
    Collector(qapp)
    return qapp


@pytest.fixture(autouse=True)
def garbage(request):
    """With an event loop, cycles are collected as in the app. Without one, as Python likes."""
    gc.disable() if "qapp" in request.fixturenames else gc.enable()


@pytest.fixture(autouse=True)
def back_to_english():
    """The language is the whole program's, and would stay as a test left it."""
    yield
    language.use(language.ENGLISH)


@pytest.fixture(autouse=True)
def kept_awake(monkeypatch):
    """No test asks the real desktop. It holds the reason for each request that still stands."""
    held = []
    monkeypatch.setattr(
        "feltwise.control.awake.keep_awake", lambda reason: held.append(reason) or held.pop
    )
    return held


@pytest.fixture(autouse=True)
def user_folders(tmp_path_factory, monkeypatch):
    """No test, and no program that one starts, sees the real data, settings or logs."""
    home = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    for name in ("DATA", "CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    if sys.platform == "darwin":  # its logs ignore XDG
        monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))


@pytest.fixture
def small_german(tmp_path, monkeypatch):
    """In place of the real languages: a German of a few words, and a French that is a draft."""
    from feltwise.words import languages

    for code, about in {"de": 'name = "Deutsch"', "fr": 'name = "Français"\ndraft = true'}.items():
        (folder := tmp_path / "languages" / code).mkdir(parents=True)
        (folder / "language.toml").write_text(f'{about}\ncard_letters = "BDKA"', "utf-8")
        (folder / "glossary.toml").touch()
        words = {"Language": "Sprache", "&Game": "&Spiel", "Stacks: {stacks}": "Chips: {stacks}"}
        entries = (f'msgid "{english}"\nmsgstr "{own}"\n' for english, own in words.items())
        (folder / "app.po").write_text("\n".join(entries), "utf-8")
    monkeypatch.setattr(languages, "FOLDER", tmp_path / "languages")
    for name in ("every_language", "_language"):
        monkeypatch.setattr(languages, name, cache(getattr(languages, name).__wrapped__))
