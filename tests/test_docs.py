import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from feltwise.cli.main import main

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


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    ("page", "command", "shown"),
    [
        pytest.param(page, command, shown, id=command)
        for page in PAGES
        for block in blocks(page, "console")
        for command, shown in re.findall(r"^\$ feltwise (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
    ],
)
def test_a_command_prints_what_the_manual_shows(
    page, command, shown, tmp_path, monkeypatch, capsys
):
    """A page's first TOML block is its `hand.phh`."""
    monkeypatch.chdir(tmp_path)
    Path("hand.phh").write_text("".join(blocks(page, "toml")[:1]), "utf-8")
    assert main(shlex.split(command)) == 0
    printed = capsys.readouterr().out
    assert printed == shown if shown else printed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
