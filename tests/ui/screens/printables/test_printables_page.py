from pypdf import PdfReader

from feltwise.control.routes import PageId
from feltwise.ui.widgets.dialogs import Dialog
from tests.support.picking import choose
from tests.support.seat import click


def test_the_worksheet_that_is_shown_is_the_one_saved(open_window, tmp_path):
    page = (person := open_window()).visit(PageId.PRINTABLES)
    choose(page.form.sheet, "Poker worksheet")
    for box in page.form.topics.values():
        if box.isChecked():
            person.tick(box)
    first = page.form.handout
    assert first.topics == ("outs",)  # the last cannot be taken away
    click(page.again)
    assert page.form.handout.seed != first.seed
    click(page.save)
    person.name_file(tmp_path / "class", lambda: isinstance(person.dialog, Dialog))
    text = " ".join(PdfReader(tmp_path / "class.pdf").pages[0].extract_text().split())
    assert f"Worksheet {page.form.handout.seed}," in text
    assert "Count the outs" in text and "Who wins" not in text
