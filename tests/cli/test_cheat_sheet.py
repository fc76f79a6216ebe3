import os
import re
import subprocess
import sys
from random import Random

import pytest
from pypdf import PdfReader

from feltwise.base import language
from feltwise.cli.main import main
from feltwise.rules.ranking import STANDARD_RANKING
from feltwise.rules.variants import PLAYED
from feltwise.teach.handouts.handout import Handout, Sheet
from feltwise.teach.handouts.starting_hands import openings
from feltwise.teach.handouts.worksheet import deal_worksheet
from feltwise.teach.reference import rule_book
from feltwise.teach.reference.rank_chart import rungs
from feltwise.ui.panels.printing.document import pages_of, pdf_of
from feltwise.ui.panels.printing.paper import Paper
from feltwise.words.hands import category_label
from tests.support.languages import Pseudo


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


def pages_written(path, *options):
    assert main(["cheat-sheet", str(path), "--force", *options]) == 0
    texts = (" ".join(page.extract_text().split()) for page in PdfReader(path).pages)
    return [text.replace("- ", "-") for text in texts]  # a line may break after a hyphen


def test_a_worksheet_is_fresh_keeps_its_key_apart_and_can_be_dealt_again(
    qapp, tmp_path, monkeypatch
):
    monkeypatch.setattr("feltwise.cli.cheat_sheet.randrange", Random(1).randrange)
    options = tmp_path / "w.pdf", "--sheet", "worksheet", "--topics", "Side-Pots, outs"
    *questions, key = first = pages_written(*options, "--questions", "4")
    seed = re.search(r"For worksheet (\d+)", key)[1]
    drills = deal_worksheet(Handout(topics=("side-pots", "outs"), questions=4, seed=int(seed)))
    for drill in drills:
        assert drill.statement in key and drill.statement not in " ".join(questions)
        assert all(said in " ".join(questions) for said in (drill.text, *drill.story))
    assert pages_written(*options, "--questions", "4", "--seed", seed) == first
    assert pages_written(*options, "--questions", "4") != first


def test_every_sum_of_an_answer_key_adds_up(qapp, tmp_path):
    options = "--sheet", "worksheet", "--topics", "pot-limit", "--questions", "4", "--seed", "1"
    assert main(["cheat-sheet", str(tmp_path / "w.pdf"), *options]) == 0
    key = PdfReader(tmp_path / "w.pdf").pages[-1].extract_text().replace(",", "")
    rows, total = re.findall(r"^([+=]?)[^\d\n]+ (\d+)$", key, re.MULTILINE), 0
    assert [sign for sign, _amount in rows].count("=") > 4  # some have a running total
    for sign, amount in rows:
        assert sign != "=" or int(amount) == total
        total = int(amount) + total * (sign == "+")


def test_a_worksheet_gives_the_blinds_and_its_key_says_who_paid_each_pot(qapp, tmp_path):
    options = "--sheet", "worksheet", "--topics", "side-pots", "--questions", "2", "--seed", "1"
    questions, key = pages_written(tmp_path / "w.pdf", *options)
    for drill in deal_worksheet(Handout(topics=("side-pots",), questions=2, seed=1)):
        stakes = drill.table.stakes
        assert f"Hold'em · {stakes.small_blind:,} / {stakes.big_blind:,}" in questions
        assert f"Main pot, {drill.outcome.hand.pots[0].chips:,}: " in key


def test_each_game_has_one_page(qapp, tmp_path):
    pages = pages_written(tmp_path / "g.pdf", "--sheet", "games")
    assert len(pages) == len(PLAYED) and "exactly two of them" in pages[1]
    assert pages_written(tmp_path / "g.pdf", "--sheet", "games", "--game", "omaha") == pages[1:2]
    assert not re.search("options|Our tables", " ".join(pages))  # paper has neither
    assert "in the options of Texas" in rule_book.pages()["limit-holdem"].sections[0].text


@pytest.mark.parametrize("game", PLAYED)
def test_later_seats_play_more_hands(game):
    first_in = [each for each in openings(PLAYED[game], 6) if not each.defends]
    played = [each.whole.played for each in first_in]
    assert len(played) == 5 and played == sorted(played)
    if game == "holdem":
        usual = {str(cell): play.usual.value for cell, play in first_in[0].cells.items()}
        assert (usual["AA"], usual["72o"], len(usual)) == ("raise", "fold", 169)


@pytest.mark.parametrize("sheet", Sheet)
def test_a_longer_language_stays_within_the_margins(qapp, sheet, monkeypatch):
    language.use(Pseudo())
    drawn, tell, say = [], Paper.tell, Paper.say

    def told(paper, box, *words, **more):
        end = tell(paper, box, *words, **more)
        drawn.append(end <= (box.bottom() if box.height() else paper.height))
        return end

    def said(paper, box, *words, **more):
        drawn.append((width := say(paper, box, *words, **more)) <= box.width() + 1)
        return width

    monkeypatch.setattr(Paper, "tell", told)
    monkeypatch.setattr(Paper, "say", said)
    pdf_of(sheet, pages_of(Handout(sheet, seats=9, questions=6)), "letter")
    assert len(drawn) > 20 and all(drawn)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--topics", "outs"], "--topics is only for"),
        (["--sheet", "worksheet", "--questions", "0"], "1 to 100 questions"),
        (["--sheet", "worksheet", "--questions", "999999"], "1 to 100 questions"),
    ],
)
def test_options_that_make_no_sheet_are_refused(qapp, tmp_path, capsys, options, cause):
    assert main(["cheat-sheet", str(tmp_path / "s.pdf"), *options]) == 1
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())
