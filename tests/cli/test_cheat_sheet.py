import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from feltwise.cli.main import main
from feltwise.rules.ranking import STANDARD_RANKING
from feltwise.teach.reference.rank_chart import rungs
from feltwise.words.hands import category_label


@pytest.mark.parametrize(
    ("options", "points"), [([], (595, 842)), (["--paper", "Letter"], (612, 792))]
)
def test_one_page_of_vectors_with_the_ranks_in_order(qapp, tmp_path, options, points):
    path = tmp_path / "ranks.pdf"
    assert main(["cheat-sheet", str(path), *options]) == 0
    (page,) = PdfReader(path).pages
    assert page.mediabox.upper_right == points
    text = " ".join(page.extract_text().split())
    places = [text.index(f"{category_label(r.category)} {r.gist}") for r in rungs(STANDARD_RANKING)]
    assert places == sorted(places)
    assert all(said in text for said in ("A flush beats a full house", "A-6-7-8-9", "649,740"))
    assert not page.images


def test_a_file_is_replaced_only_by_force(qapp, tmp_path, capsys):
    (path := tmp_path / "ranks.pdf").write_text("precious")
    assert main(["cheat-sheet", str(path)]) == 1
    assert "--force" in capsys.readouterr().err and path.read_text() == "precious"
    assert main(["cheat-sheet", "--force", str(path)]) == 0
    assert len(PdfReader(path).pages) == 1


def test_it_needs_no_display(tmp_path):
    desktop = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
    command = [sys.executable, "-m", "feltwise", "cheat-sheet", tmp_path / "règles.pdf"]
    done = subprocess.run(command, env=desktop | {"QT_QPA_PLATFORM": "xcb"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert len(PdfReader(tmp_path / "règles.pdf").pages) == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/ranks.pdf", "cannot be written"), (".", "not an ordinary file")]
)
def test_a_path_that_cannot_be_written_is_refused(qapp, tmp_path, capsys, name, cause):
    assert main(["cheat-sheet", str(tmp_path / name)]) == 1
    said = capsys.readouterr()
    assert (said.out, list(tmp_path.iterdir())) == ("", [])
    assert str(tmp_path / name) in said.err and cause in said.err
