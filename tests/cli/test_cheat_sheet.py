import os
import subprocess
import sys

import pytest
from PySide6.QtPdf import QPdfDocument

from feltwise.cli.main import main
from feltwise.rules.ranking import STANDARD_RANKING


def opened(path):
    document = QPdfDocument()
    assert document.load(str(path)) is QPdfDocument.Error.None_
    return document


@pytest.mark.parametrize(
    ("options", "points"), [([], (595, 842)), (["--paper", "Letter"], (612, 792))]
)
def test_one_page_of_vectors_with_the_ranks_in_order(qapp, tmp_path, options, points):
    path = tmp_path / "ranks.pdf"
    assert main(["cheat-sheet", str(path), *options]) == 0
    document = opened(path)
    assert (document.pageCount(), document.pagePointSize(0).toTuple()) == (1, points)
    text = " ".join(document.getAllText(0).text().split())
    places = [text.index(category.value) for category in reversed(STANDARD_RANKING.order)]
    assert places == sorted(places)
    assert all(said in text for said in ("A flush beats a full house", "A-6-7-8-9", "649,740"))
    assert b"/Subtype /Image" not in path.read_bytes()


def test_it_needs_no_display(qapp, tmp_path):
    desktop = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
    command = [sys.executable, "-m", "feltwise", "cheat-sheet", tmp_path / "règles.pdf"]
    done = subprocess.run(command, env=desktop | {"QT_QPA_PLATFORM": "xcb"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert opened(tmp_path / "règles.pdf").pageCount() == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/ranks.pdf", "cannot be written"), (".", "not an ordinary file")]
)
def test_a_path_that_cannot_be_written_is_refused(qapp, tmp_path, capsys, name, cause):
    assert main(["cheat-sheet", str(tmp_path / name)]) == 1
    said = capsys.readouterr()
    assert (said.out, list(tmp_path.iterdir())) == ("", [])
    assert str(tmp_path / name) in said.err and cause in said.err
