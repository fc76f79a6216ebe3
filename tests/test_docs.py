import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
API = ROOT / "docs" / "api.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_every_public_name_exists():
    rows = re.findall(r"^\| `(feltwise\.[\w.]+)` \| (.*?) \|", API.read_text("utf-8"), re.MULTILINE)
    assert rows
    for module, names in rows:
        for name in re.findall(r"\w+", names):
            assert hasattr(import_module(module), name), (module, name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
