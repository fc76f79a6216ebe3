import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPushButton, QWidget

from feltwise.teach.lessons.catalogue import listing
from feltwise.teach.reference.glossary import terms
from feltwise.teach.reference.rule_book import pages
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.dialogs import Dialog
from tests.support.hearing import listen
from tests.support.seat import click, rigged


@pytest.fixture
def reader(open_window):
    person = open_window()
    person.click("Rules")
    person.page = person.window.lobby.page
    return person


def words(page):
    return [each.text() for each in page.reader.widget().findChildren(QLabel)]


def test_every_page_opens_and_fits_the_smallest_window(reader):
    for page in pages().values():
        click(reader.page.contents[page.id])
        assert words(reader.page)[0] == page.title
        area = reader.page.reader
        assert area.widget().minimumSizeHint().width() <= area.viewport().width(), page.id
    reader.click("Glossary")
    reader.until(lambda: {term.name for term in terms()} <= set(words(reader.page)))
    assert reader.window.size().toTuple() == (1024, 640)


def test_the_glossary_starts_with_a_screenful_and_stops_when_it_is_left(reader, qtbot):
    reader.page.turn_to("glossary")
    assert "Action" in words(reader.page) and "Wheel" not in words(reader.page)
    reader.page.turn_to("showdown")
    shown = words(reader.page)
    qtbot.wait(20)
    assert words(reader.page) == shown


def test_asking_what_beats_a_hand_shows_the_chart_and_not_short_decks_exception(reader):
    reader.page.box.setFocus()
    reader.type("what beats a flush")
    reader.press(Qt.Key.Key_Return)
    shown = words(reader.page)
    assert shown.index("Full house") < shown.index("Flush")
    reader.click("More in “Hand rankings”  ›")
    assert words(reader.page)[0] == "Hand rankings"


def test_a_search_leads_to_the_very_section(reader):
    reader.page.contents["pots"].setFocus()
    reader.press(Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    reader.type("Reopening")
    reader.until(lambda: "Reopen the betting" in words(reader.page))
    heading = "A short all-in, and reopening the betting"
    reader.click(f"Betting  ›  {heading}")
    section = reader.page.reader.widget().findChild(QWidget, heading)
    reader.until(lambda: reader.page.reader.verticalScrollBar().value() > 0)
    assert section.visibleRegion().boundingRect().height() == section.height()
    assert reader.page.contents["betting"].isChecked()


def test_a_link_to_the_end_of_the_longest_page_scrolls_all_the_way(reader):
    page = max(pages().values(), key=lambda each: len(each.sections))
    area, heading = reader.page.reader, page.sections[-1].heading
    reader.page.turn_to(page.id, heading)
    bar = area.verticalScrollBar()
    reader.until(lambda: bar.value() and "Try it at the table" in words(reader.page))
    QApplication.processEvents()
    assert bar.value() == min(area.findChild(QWidget, heading).y(), bar.maximum())


def test_a_fruitless_search_leads_to_the_glossary(reader):
    reader.page.box.setFocus()
    reader.type("roulette")
    reader.press(Qt.Key.Key_Return)
    reader.until(lambda: reader.page.reader.findChild(QPushButton).isVisible())
    reader.click("Open the glossary  ›")
    assert words(reader.page)[0] == "Glossary"


def test_a_fruitless_search_says_so_and_escape_goes_back_to_the_page(reader):
    reader.page.box.setFocus()
    reader.type("<b>roulette")
    reader.press(Qt.Key.Key_Return)
    assert words(reader.page)[0] == "Nothing found"
    reader.press(Qt.Key.Key_Escape)
    assert words(reader.page)[0] == "A hand of poker"
    reader.until(lambda: reader.page.reader.verticalScrollBar().maximum())
    reader.press(Qt.Key.Key_PageDown)
    assert reader.page.reader.verticalScrollBar().value() > 0


def test_a_page_links_to_its_lessons(reader, qtbot):
    reader.click("Short Deck")
    with qtbot.waitSignal(reader.window.routes.lesson) as opened:
        reader.click(f"Lesson: {listing('short-deck-ranking').title}  ›".replace("&", "&&"))
    assert opened.args == ["short-deck-ranking"]


def test_a_question_leads_to_its_lesson(reader, qtbot):
    reader.page.box.setFocus()
    reader.type("which hands should I play")
    reader.press(Qt.Key.Key_Return)
    assert words(reader.page)[0] == "In the lessons"
    with qtbot.waitSignal(reader.window.routes.lesson) as opened:
        reader.click("Lesson: Which hands to play  ›")
    assert opened.args == ["starting-hands"]


def test_a_guide_shows_each_example_with_its_answer(reader):
    reader.page.turn_to("heads-up")
    reader.until(lambda: "Right: Raise to 2.5 BB" in words(reader.page))
    assert "Worse: Fold" in words(reader.page)


def test_cards_follow_the_colour_setting(reader):
    reader.click("Hand rankings")
    before = reader.page.reader.widget().findChildren(CardRow)[4].grab().toImage()
    reader.window.settings.change(four_colours=False)
    assert reader.page.reader.widget().findChildren(CardRow)[4].grab().toImage() != before


@pytest.mark.parametrize(("topic", "shown"), [("omaha", "Bigger hands win"), ("Kicker", "Kicker")])
def test_a_link_opens_the_book_over_the_table_and_escape_returns(sit, topic, shown):
    person = sit(rigged(stacks=[1000, 1000]))
    person.turn()
    person.window.routes.reference.emit(topic)
    assert shown in words(person.window.top.page)
    person.press(Qt.Key.Key_Escape)
    assert person.window.top is person.screen


def save_on_letter(reader, path):
    reader.click("Hand rankings")
    reader.click("Printable PDF…")
    QTest.keyClick(reader.dialog.form.paper, "l")
    reader.click("Save as PDF…")
    reader.until(lambda: isinstance(reader.dialog, QFileDialog))
    name = reader.dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    reader.until(lambda: isinstance(reader.dialog, Dialog))
    assert [each.text() for each in reader.dialog.findChildren(QPushButton)] == ["OK"]
    return reader.dialog.windowTitle()


def test_the_rankings_are_saved_on_the_chosen_paper(reader, tmp_path):
    assert save_on_letter(reader, tmp_path / "ranks") == "Ready to print"
    assert PdfReader(tmp_path / "ranks.pdf").pages[0].mediabox.upper_right == (612, 792)


def test_a_place_that_cannot_be_written_is_reported(reader, tmp_path):
    assert save_on_letter(reader, tmp_path / "gone" / "r.pdf") == "The sheet was not saved"


def test_page_down_in_the_contents_scrolls_the_page_being_read(reader):
    reader.page.contents["betting"].setFocus()
    reader.press(Qt.Key.Key_Return)
    reader.until(lambda: reader.page.reader.verticalScrollBar().maximum())
    reader.press(Qt.Key.Key_PageDown)
    assert reader.page.reader.verticalScrollBar().value() > 0


def test_the_best_result_is_read_out_when_the_typing_stops(reader, monkeypatch):
    heard = listen(monkeypatch)
    reader.page.setFocus()
    reader.type("quads")
    reader.until(lambda: heard)
    assert heard == ["Four of a kind. All four cards of one rank, and a kicker."]
