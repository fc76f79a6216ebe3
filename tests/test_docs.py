import doctest
import re
import shlex
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from feltwise.cli.main import main
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.shell.keys_dialog import KEY_LISTS
from feltwise.ui.widgets.commands import key_name

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
API = DOCS / "api.md"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
SOURCE_FOLDERS = ("app", "resources", "tests", "tools", "packaging", "installer", "docs", ".github")
# What a build, a package, a player's folder or an example holds, and so the source does not.
ELSEWHERE = re.compile(
    r"[~/%]|\.\.?/|(\.venv|build|dist|_internal|Contents|folder|regular)/"
    r"|(my_bot\.py|ID\.toml|(lessons|streak|drills|training|mistakes)\.json|feltwise\.db)$"
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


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


def links(page):
    found = re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]*))?[)"]', page.read_text("utf-8"))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in found]


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert {page.resolve() for page in others} <= {target for target, _ in links(readme)}


def quoted(page):
    """All that stands in backticks, and each line of a shell block."""
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    return [*re.findall(r"`([^`]+)`", prose), *"".join(blocks(page, "sh")).splitlines()]


@cache
def source_paths():
    return [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*")]


@cache
def sources():
    return {p: p.read_text("utf-8") for p in source_paths() if p.suffix in (".py", ".toml")}


@each_page
def test_every_path_exists(page):
    """A path is given from the root or from the package, and a bare file name may be anywhere."""
    names = {path.name for path in source_paths()}
    for word in re.split(r"[\s=\"]+", " ".join(quoted(page))):
        if ELSEWHERE.match(word):
            continue
        if re.fullmatch(r"[.a-z_]\w*/[\w./-]*", word):
            assert (ROOT / word).exists() or (ROOT / "app/feltwise" / word).exists(), word
        elif re.fullmatch(r"[\w-]+\.(py|toml|json|db|sh|md)", word):
            assert word in names or (ROOT / word).exists(), word


@each_page
def test_every_module_and_make_target_exists(page):
    text, makefile = "\n".join(quoted(page)), (ROOT / "Makefile").read_text("utf-8")
    for name in re.findall(r"\bfeltwise\.(?!db|exe|gate|lock|zip)\w[\w.]*", text):
        assert resolve_name(name)
    for module in re.findall(r"python -m ([\w.]+)", text):
        assert ROOT.joinpath(*module.split(".")).with_suffix(".py").exists(), module
    for target in re.findall(r"^make ([\w-]+)", text, re.M):
        assert f"\n{target}:" in makefile, target


@each_page
def test_every_command_takes_the_options_shown(page, capsys):
    for line in quoted(page):
        if command := re.match(r"feltwise ((?:history )?[a-z][\w-]*)", line):
            with pytest.raises(SystemExit) as ending:
                main([*command[1].split(), "--help"])
            assert ending.value.code == 0, line
            options = re.compile(r"--[\w-]+").findall
            assert set(options(line)) <= set(options(capsys.readouterr().out)), line


@pytest.mark.parametrize("page", [DOCS / "architecture.md", *sorted(DOCS.glob("developing/*"))])
def test_every_class_and_constant_is_defined(page):
    code = "\n".join(sources().values())
    defined = set(re.findall(r"^(?:class |def )?(\w+)", code, re.M))
    for words in quoted(page):
        if name := re.fullmatch(r"([A-Z]\w+)(\(.*\))?", words):
            assert name[1] in defined, words


def test_the_code_names_only_pages_that_exist():
    for path, text in sources().items():
        for name in re.findall(r"\bdocs/[\w/-]+\.md", text):
            assert (ROOT / name).exists(), path


def test_the_public_keys_are_the_declared_ones(qapp):
    """The manual gives all of a screen's keys, but only some of the menus'."""
    _, *sections = (DOCS / "playing" / "keys.md").read_text("utf-8").split("\n## ")
    shown = {
        section.partition("\n")[0]: set(re.findall(r"^\| (.*) \| (.*) \|$", section, re.M)[1:])
        for section in sections
    }
    assert shown.keys() >= {"At the table", "Reading out", "History", "Replayer"}
    lists = {each.title: each for each in KEY_LISTS}
    for title, rows in shown.items():
        declared = {
            (
                ", ".join(key if "+" in key else key_name(key) for key in each.keys.split()),
                each.does,
            )
            for each in lists[title].commands()
        }
        assert rows <= declared if lists[title] is WindowKeys else rows == declared
