import json
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
)

from feltwise.cli.main import main
from feltwise.control.routes import PageId
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.rules.actions import DealBoard, Fold
from feltwise.rules.cards import UNKNOWN, cards_text
from feltwise.teach.stepping.library import EXAMPLES
from feltwise.ui.felt import picture
from feltwise.ui.screens.teacher.screen import TeacherScreen
from tests.support.hearing import listen
from tests.support.picking import LEFT, choose, click_slot, enter, open_example, pick
from tests.support.replays import worked
from tests.support.seat import Person, click
from tests.support.sittings import calling
from tests.support.tour import settled

Key = Qt.Key


class Teacher(Person):
    @property
    def screen(self):
        return self.window.top

    @property
    def page(self):
        return self.window.lobby.page

    @property
    def form(self):
        return self.page.form

    @property
    def moves(self):
        moves = self.screen.tabs.moves
        return [" ".join(moves.item(row).text().split()) for row in range(moves.count())]

    @property
    def face_up(self):
        chairs = self.table.seats.chairs
        return [chair.name for chair in chairs if chair.cards and UNKNOWN not in chair.cards]

    def seated(self):
        self.until(lambda: isinstance(self.screen, TeacherScreen) and self.table.queue.idle)

    def file(self, button, path):
        self.click(button)
        field = self.dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))  # typing would open a pop-up of names
        QTest.keyClick(field, Key.Key_Return)

    def told(self):
        self.until(lambda: self.dialog and not self.dialog.findChild(QLineEdit))
        return " ".join(label.text() for label in self.dialog.findChildren(QLabel))

    def three_way(self):
        for seat, stack in zip(self.form.rows, ("200", "600", "1k"), strict=True):
            enter(seat.stack, stack)
        pick(self.page.deck.picker, "AhAc KhKd QsJs Ts9s2d4c7h")
        self.click("Deal")


@pytest.fixture
def teach(open_window):
    def opened(policy=calling, **preferences):
        person = open_window(policy, **preferences)
        person.visit(PageId.TEACHER)
        return Teacher(person.qtbot, person.window)

    return opened


def test_the_bottom_seat_has_its_face_like_the_others(teach, monkeypatch):
    faces, plate_art = {}, picture.plate_art

    def noted(name, stack, position, standing, density, face, level):
        faces[name] = face
        return plate_art(name, stack, position, standing, density, face, level)

    monkeypatch.setattr(picture, "plate_art", noted)
    (teacher := teach()).three_way()
    teacher.until(lambda: faces)
    assert faces == {"Ines": "Ines", "Kofi": "Kofi", "Yuna": "Yuna"}


def test_a_three_way_all_in_is_dealt_and_paid_one_stop_at_a_time(teach):
    teacher = teach()
    bankroll = teacher.window.room.bankroll
    teacher.three_way()
    assert teacher.bar.hand_name.text() == "Ines to act"
    teacher.type("ararc")
    labels = []
    for _ in range(5):
        labels.append(teacher.offers[-1])
        teacher.press("n")
    assert teacher.hand.over
    assert labels == [
        *(f"Deal the {street}" for street in ("flop", "turn", "river")),
        *(f"Award the {pot} pot" for pot in ("side", "main")),
    ]
    assert cards_text(teacher.hand.board) == "Ts9s2d4c7h"
    assert [teacher.chair(chair).stack for chair in range(3)] == [600, 800, 400]
    assert (teacher.window.room.bankroll, teacher.window.room.saved) == (bankroll, None)
    assert "Redeal" not in teacher.offers  # every card was chosen


def test_stepping_back_and_choosing_again_keeps_both_branches(teach):
    teacher = teach()
    teacher.three_way()
    teacher.type("cf")
    teacher.press(Key.Key_PageUp)
    assert teacher.log[-1] == "Ines calls 10"
    teacher.press("c")
    assert teacher.moves == ["1. The deal", "2. Ines calls 10", "3. Kofi calls 5", "or Kofi folds"]
    teacher.table.tabs.setCurrentWidget(moves := teacher.screen.tabs.moves)
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.visualItemRect(moves.item(3)).center())
    assert teacher.log[-2:] == ["Ines calls 10", "Kofi folds"]
    teacher.press(Key.Key_Home)
    assert not teacher.screen.header.step_back.isEnabled()
    for _ in range(2):
        click(teacher.screen.header.forward)
    assert not teacher.chair(1).in_hand


def test_stepping_during_an_animation_ends_on_the_truth(teach):
    teacher = teach(speed="normal")
    teacher.three_way()
    teacher.press(Key.Key_Space)
    teacher.play("cc")
    for key in "bbnnb":
        teacher.press(key)
    teacher.turn()
    assert (teacher.bar.hand_name.text(), teacher.log[-1]) == ("Kofi to act", "Ines calls 10")


def test_cards_turn_up_and_down(teach):
    teacher = teach()
    teacher.three_way()
    assert teacher.face_up == ["Ines", "Kofi", "Yuna"]
    teacher.press("u")
    teacher.press("c")
    assert teacher.face_up == ["Kofi"]
    teacher.press("u")
    for _ in range(12):
        assert teacher.face_up == []
        teacher.qtbot.wait(1)  # the coach speaks of every stop
        teacher.press("c")
    assert teacher.face_up == ["Kofi"]


def test_bots_see_only_their_own_cards_and_think_off_the_gui_thread(teach):
    asked = []

    def watched(view, style, luck):
        seen = [cards_text(hole) for hole in view.hand.holes]
        asked.append((style, seen, view.hand.deck, threading.current_thread()))
        return calling(view, style, luck)

    teacher = teach(watched)
    choose(teacher.form.rows[1].played_by, "Loose bot")
    teacher.three_way()
    teacher.play("c")
    teacher.turn()
    assert teacher.bar.hand_name.text() == "Yuna to act"
    [(*what, thread)] = asked
    assert what == ["loose", ["KhKd", "????", "????"], None]
    assert thread is not threading.current_thread()
    teacher.press("b")
    teacher.click("Play for the bot")
    teacher.press("f")
    assert teacher.log[-1] == "Kofi folds"


def test_a_reply_that_comes_after_a_step_back_is_dropped(teach):
    thinking, released = threading.Event(), threading.Event()

    def slow(view, style, luck):
        thinking.set()
        released.wait(10)
        return calling(view, style, luck)

    teacher = teach(slow)
    choose(teacher.form.rows[1].played_by, "Solid bot")
    teacher.three_way()
    teacher.press("c")
    teacher.until(thinking.is_set)
    teacher.type("bf")  # it is the same bot's turn, in another line
    teacher.press("b")
    released.set()
    teacher.qtbot.wait(100)
    assert [len(end.path) for end in teacher.screen.classroom.stops.ends] == [2, 2]


@pytest.mark.parametrize("answer", [None, Fold(1), DealBoard(())])
def test_seats_handed_to_a_broken_bot_at_the_table_are_folded(teach, answer):
    teacher = teach(lambda view, style, luck: answer)
    teacher.three_way()
    teacher.click("Players")
    for menu in teacher.dialog.findChildren(QComboBox):
        choose(menu, "Solid bot")
    teacher.click("Done")
    teacher.click("Let the bot act")
    teacher.hand_end()
    assert teacher.bar.status.text() == "Yuna wins 10."


def test_any_seat_discards_by_a_click(teach):
    teacher = teach()
    choose(teacher.form.game, "Crazy Pineapple")
    click_slot(teacher.form.rows[1].slots, 0)
    teacher.type("as7d2c")
    teacher.click("Deal")
    teacher.type("cccccc")
    felt = teacher.table.felt
    at, _ = felt.draw().layout.hole_card(1, 2, 3)
    QTest.mouseClick(felt.viewport(), LEFT, pos=(at * felt.stage.scale).toPoint())
    teacher.press(Key.Key_Return)
    assert cards_text(teacher.chair(1).cards) == "As7d"


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("stack", "0", "Ines's stack must be at least 1"),
        ("stack", "12.5", "Ines's stack: Amounts are whole chips"),
        ("name", "kofi", "Two players are called Kofi."),
        ("name", " ", "seat 1 needs a name"),
        ("small", "25", "The small blind cannot be more than the big blind."),
        ("big", "", "The big blind must be at least 1"),
        ("straddles", "10", "A straddle must be more than the 10 before it."),
        ("straddles", "20 / 40", "Two blinds and each straddle take 4 players."),
        ("straddles", "lots", "The straddle: 'lots' is not an amount"),
        ("ante", "-1", "The ante: '-1' is not an amount"),
    ],
)
def test_an_impossible_field_is_explained_as_it_is_typed(teach, field, typed, cause):
    teacher = teach()
    box = getattr(teacher.form.rows[0] if field in ("stack", "name") else teacher.form, field)
    enter(box, typed)
    assert cause in teacher.page.verdict.text()
    assert not teacher.page.deal.isEnabled()
    enter(box, "20" if field == "straddles" else "10")
    assert teacher.page.deal.isEnabled()


def test_impossible_cards_are_explained(teach):
    teacher = teach()
    pick(teacher.page.deck.picker, "Ah5h Ah")
    assert teacher.page.verdict.text() == "A deck has only one A♥, so it is taken from Ines."
    choose(teacher.form.game, "Short Deck")
    assert teacher.page.verdict.text() == "There is no 5♥ in the Short Deck deck."
    choose(teacher.form.game, "Pot-Limit Omaha")
    pick(teacher.page.deck.picker, "KhQh")
    choose(teacher.form.game, "No-Limit Hold'em")
    assert teacher.page.verdict.text() == "Kofi has 3 cards, and No-Limit Hold'em deals 2."


def test_backspace_takes_back_one_card_and_only_from_the_hand_that_has_the_focus(teach):
    teacher = teach()
    hand, board = teacher.form.rows[0].slots, teacher.form.board
    click_slot(hand, 0)
    teacher.type("ah")
    for _ in range(2):
        teacher.click("Skip a card")
    assert hand.hasFocus() and cards_text(hand.cards) == "Ah"
    teacher.press(Key.Key_Backspace)
    assert (hand.cards, board.cards) == ((), (UNKNOWN, UNKNOWN))
    click_slot(board, 4)
    teacher.press(Key.Key_Backspace)
    assert board.cards == (UNKNOWN,)


def test_the_button_the_stakes_and_a_river_are_chosen_and_survive_a_redeal(teach):
    teacher = teach()
    choose(teacher.form.count, "9")
    click(teacher.form.rows[7].button)
    enter(teacher.form.big, "50")
    enter(teacher.form.ante, "5")
    for _ in range(4):
        teacher.click("Skip a card")
    pick(teacher.page.deck.picker, "As")
    assert [seat.position.text() for seat in teacher.form.rows[7:]] == ["BTN", "SB"]
    teacher.until(lambda: not teacher.page.deal.visibleRegion().isEmpty())
    teacher.click("Deal")
    first = teacher.hand.holes
    teacher.click("Redeal")
    assert teacher.hand.holes != first
    assert [teacher.chair(chair).stack for chair in (8, 0, 1)] == [970, 945, 995]
    teacher.type("ar" + "f" * 7 + "cnnn")
    assert str(teacher.hand.board[4]) == "As"


def test_a_saved_situation_is_replayed_and_opened_again(teach, tmp_path, capsys):
    teacher = teach()
    teacher.three_way()
    teacher.type("ar")
    teacher.file("Save…", tmp_path / "all in")
    assert teacher.bar.status.text() == "Saved as all in.phh."
    assert main(["replay", "--json", str(tmp_path / "all in.phh")]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["to_act"], verdict["call"]) == ("p1", 195)
    teacher.click("‹  Set-up")
    teacher.click("Clear all")
    teacher.file("Open a file…", tmp_path / "all in.phh")
    teacher.seated()
    assert teacher.offers[1] == "Call 195"
    assert cards_text(teacher.form.board.cards) == "Ts9s2d4c7h"


@pytest.mark.parametrize("tournament", [False, True])
def test_in_a_tournament_nobody_is_offered_the_muck_beside_an_all_in(teach, tmp_path, tournament):
    teacher = teach()
    if tournament:
        teacher.tick(teacher.form.tournament)
    teacher.three_way()
    teacher.type("arcc" + "ncc" * 3)
    assert ("Muck" in teacher.offers, len(teacher.hand.shown)) == (not tournament, 3 * tournament)
    teacher.file("Save…", tmp_path / "showdown")
    teacher.click("‹  Set-up")
    teacher.tick(teacher.form.tournament)
    teacher.file("Open a file…", tmp_path / "showdown.phh")
    teacher.seated()
    assert teacher.form.tournament.isChecked() == tournament


def test_one_hand_of_many_is_chosen_and_a_bad_one_gives_its_cause(teach, tmp_path):
    (tmp_path / "two.phhs").write_text('[1]\nvariant = "NT"\n[2]\nvariant = "FR"\n')
    teacher = teach()
    teacher.file("Open a file…", tmp_path / "two.phhs")
    assert "holds 2 hands" in teacher.told()
    QTest.keyClick(teacher.dialog.findChild(QListWidget), Key.Key_Down)
    teacher.click("Open")
    assert "Feltwise does not play razz" in teacher.told()


def test_an_example_s_answer_waits_for_the_teacher(teach):
    open_example(teacher := teach(), "wheel")
    teacher.seated()

    def shown():
        words = " ".join(each.text() for each in teacher.screen.tabs.caption.findChildren(QLabel))
        return words, [teacher.chair(chair).best is not None for chair in range(2)]

    assert teacher.screen.tabs.caption.isVisible() and teacher.offers == ["Reveal the answer"]
    assert shown() == ("The question Who has a straight, and who wins?", [False, False])
    assert not teacher.screen.header.forward.isEnabled()
    teacher.press(Key.Key_PageDown)
    assert teacher.screen.header.forward.isEnabled()
    assert "Ines wins" in shown()[0] and shown()[1] == [True, True]
    assert teacher.offers == ["Muck", "Show"]


def test_the_library_leads_on_without_leaving_the_projector(teach):
    open_example(teacher := teach(), "counterfeit")  # the last of its topic
    teacher.seated()
    teacher.press(Key.Key_F5)
    teacher.type("vu")
    teacher.click("Library…")
    following = teacher.dialog.chosen
    assert following.key == "first-to-act"
    teacher.click("Open")
    teacher.until(lambda: teacher.screen.classroom.example == following)
    assert teacher.window.isFullScreen() and teacher.screen.classroom.asking
    assert teacher.screen.header.faces.text() == "Cards face up"
    assert all(UNKNOWN not in teacher.chair(chair).cards for chair in range(4))


def test_the_next_hand_carries_the_stacks_and_moves_the_button(teach):
    teacher = teach()
    teacher.click("Deal")
    teacher.type("dff")
    assert teacher.hand_number == 1
    teacher.click("Next hand")
    table = teacher.table.step.table
    assert [player.stack for player in table.chairs] == [1_000, 995, 1_005]
    assert (table.button.chair, teacher.bar.hand_name.text()) == (1, "Kofi to act")
    teacher.type("ffd")
    assert teacher.screen.header.heading.text() == "Hand 3 · No-Limit Hold'em"


def test_there_is_no_next_hand_for_one_player(teach):
    open_example(teacher := teach(), "counterfeit")
    teacher.press(Key.Key_End)
    teacher.press("d")
    assert (
        teacher.hand.over and teacher.bar.buttons[-1].toolTip() == "One player has all the chips."
    )


def test_nothing_scrolls_sideways_in_the_smallest_window_with_larger_text(teach):
    teacher = teach(text_size="larger", size=(1024, 640))

    def too_wide():
        settled()
        areas = [each for each in teacher.window.findChildren(QScrollArea) if each.isVisible()]
        return [each.widget() for each in areas if each.horizontalScrollBar().maximum()]

    assert not too_wide()
    choose(teacher.form.count, "10")
    choose(teacher.form.game, "Pot-Limit Omaha")
    assert not too_wide()
    teacher.click("Deal")
    assert not too_wide()


def test_an_example_fills_the_form_and_the_table_can_be_gone_back_to(teach):
    teacher = teach()
    for key in ("three-way-all-in", "short-all-in", "counterfeit", "one-heart"):
        open_example(teacher, key)
        teacher.seated()
        assert teacher.dialog is None
        teacher.press(Key.Key_End)
        log = teacher.log
        teacher.click("‹  Set-up")
        assert teacher.page.deal.isEnabled()
        teacher.click("Back to the table")
        assert teacher.log == log
        teacher.click("‹  Set-up")


def test_the_projector_fills_the_screen_until_escape(teach):
    teacher = teach()
    teacher.three_way()
    teacher.press(Key.Key_F5)
    assert teacher.window.isFullScreen() and not teacher.window.menuBar().isVisible()
    teacher.press(Key.Key_Escape)
    assert not teacher.window.isFullScreen() and teacher.window.menuBar().isVisible()


def test_quitting_from_the_projector_reopens_the_ordinary_window(teach, open_window):
    teacher = teach()
    teacher.three_way()
    teacher.press(Key.Key_F5)
    teacher.until(teacher.window.isActiveWindow)
    QTest.keyClick(teacher.window, Key.Key_Q, Qt.KeyboardModifier.ControlModifier)
    assert not teacher.window.isVisible()
    assert not open_window().window.isFullScreen()


def silent(screen):
    controls = [*screen.findChildren(QAbstractButton), *screen.findChildren(QLineEdit)]
    disabled = [each for each in controls if each.isVisible() and not each.isEnabled()]
    assert disabled
    return [each for each in disabled if not each.toolTip().endswith(".")]


def test_every_disabled_control_says_why(teach):
    teacher = teach()
    teacher.three_way()
    assert teacher.screen.header.step_back.toolTip() == "Nothing comes before the deal."
    assert teacher.screen.header.forward.toolTip() == "Choose the next move below."
    teacher.type("ff")
    assert "Page Up" in teacher.screen.header.step_back.toolTip()
    assert teacher.screen.header.forward.toolTip() == "The hand is over."
    assert not silent(teacher.screen)
    teacher.click("‹  Set-up")
    choose(teacher.form.blinds, "Antes only")
    assert not silent(teacher.page)


def test_the_coach_names_the_player_and_counts_everyones_outs(teach):
    teacher = teach()
    teacher.three_way()
    coach = teacher.table.tabs.currentWidget()

    def titles():
        return [each.title for each in coach.explanations]

    teacher.until(lambda: "Ines's turn" in titles())
    teacher.type("ararc")
    teacher.press("n")
    teacher.until(lambda: {"Kofi's outs", "Yuna's outs"} <= set(titles()))


def test_a_file_with_no_small_blind_leaves_a_usual_one_in_its_field(teach):
    teacher = teach()
    choose(teacher.form.game, "Short Deck")
    teacher.form.fill(teacher.page.situation)
    choose(teacher.form.game, "No-Limit Hold'em")
    assert teacher.page.situation.table.stakes.small_blind == 5


def test_the_coach_keeps_the_main_pot_back_until_it_is_awarded(teach):
    teacher = teach()
    teacher.three_way()
    coach = teacher.table.tabs.currentWidget()
    teacher.type("ararcnnnn")
    teacher.until(lambda: coach.explanations and "Side pot" in coach.explanations[0].title)
    coming = coach.explanations[1]
    assert (coming.title, coming.text) == (
        "Main pot · 600 · next",
        "Kofi, Yuna and Ines play for it.",
    )
    assert not any("aces" in line for each in coach.explanations for line in each.lines())
    teacher.press("n")
    teacher.until(lambda: coach.explanations[0].text.startswith("Ines wins with a pair of aces"))


def test_ten_seats_and_two_straddles_are_dealt_saved_and_opened_again(teach, tmp_path):
    teacher = teach()
    choose(teacher.form.count, "10")
    enter(teacher.form.straddles, "20/ 40")
    teacher.click("Deal")
    assert [teacher.chair(chair).stack for chair in range(1, 6)] == [995, 990, 980, 960, 1_000]
    assert (teacher.bar.hand_name.text(), teacher.offers[1]) == ("Mateo to act", "Call 40")
    teacher.file("Save…", tmp_path / "straddled")
    teacher.click("‹  Set-up")
    choose(teacher.form.count, "2")
    teacher.file("Open a file…", tmp_path / "straddled.phh")
    teacher.seated()
    assert (len(teacher.form.rows), teacher.form.straddles.text()) == (10, "20 / 40")
    assert teacher.page.situation.setup.blinds == teacher.hand.setup.blinds


def test_the_projector_has_large_captions_in_place_of_the_moves(teach):
    teacher = teach()
    teacher.three_way()
    teacher.press(Key.Key_F5)
    teacher.type("ararc")
    screen, tabs = teacher.screen, teacher.table.tabs
    lines = [each for each in screen.tabs.caption.findChildren(QLabel) if each.isVisible()]
    assert [each.text() for each in lines[-2:]] == ["Side pot · 800", "Kofi and Yuna play for it."]
    assert min(each.font().pixelSize() for each in lines) > 20
    shown = []
    for _ in range(3):
        teacher.press("t")
        shown.append(tabs.tabText(tabs.currentIndex()))
    assert shown == ["Coach", "Hand log", "Class"]
    teacher.press(Key.Key_Escape)
    assert tabs.tabText(tabs.currentIndex()) == "Coach" and not screen.tabs.caption.isVisible()


def test_a_hand_is_set_up_and_stepped_through_by_keys_and_by_ear(teach, monkeypatch):
    teacher, heard = teach(), listen(monkeypatch)
    teacher.form.rows[0].stack.setFocus(Qt.FocusReason.TabFocusReason)
    teacher.type("0")
    assert "Ines's stack must be at least 1" in heard.take()
    teacher.press(Key.Key_Backspace)
    teacher.type("200")
    teacher.press(Key.Key_Tab)
    teacher.press(Key.Key_Tab)
    teacher.type("ahac")
    assert heard[-1] == "Cards for Ines: ace of hearts, ace of clubs."
    teacher.press(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    teacher.type("arc")
    teacher.screen.table.tabs.setCurrentWidget(teacher.screen.tabs.moves)
    teacher.screen.tabs.moves.setFocus()
    teacher.press("b")
    teacher.press("r", Qt.KeyboardModifier.ControlModifier)
    assert heard.urgent[-1] == "Ines raises to 200, all-in. Kofi to act."
    teacher.press(Key.Key_Escape)
    assert teacher.page.resume.isVisible()


def test_bots_still_play_after_the_table_is_left_and_gone_back_to(teach):
    teacher = teach()
    choose(teacher.form.rows[1].played_by, "Solid bot")
    teacher.three_way()
    for _ in range(3):
        teacher.press(Key.Key_Escape)
        teacher.qtbot.wait(1)
        teacher.click("Back to the table")
    teacher.play("c")
    teacher.until(lambda: teacher.log[-1] == "Kofi calls 5")


def test_a_pokerstars_hand_opens_too(teach, tmp_path):
    (tmp_path / "hand.txt").write_text(
        pokerstars_text(record := next(r for r in worked() if r.hand.over)), "utf-8"
    )
    teacher = teach()
    teacher.file("Open a file…", tmp_path / "hand.txt")
    teacher.seated()
    assert teacher.hand.setup.stacks == record.hand.setup.stacks


def test_a_remote_alone_goes_through_the_library_but_not_past_the_teacher_s_own_play(teach):
    def page_down(times):
        for _ in range(times):
            teacher.press(Key.Key_PageDown)
            teacher.seated()

    open_example(teacher := teach(), "kicker")
    teacher.seated()
    classroom = teacher.screen.classroom
    page_down(5)  # the answer, each hand, the pot, and one too many
    assert classroom.hand.over and classroom.hand.stacks == (1_030, 970)
    teacher.press(Key.Key_F5)
    page_down(1)
    teacher.until(lambda: classroom.asking and classroom.example.key == "board-plays")
    teacher.screen.files.open_example(EXAMPLES["option"])
    teacher.until(lambda: classroom.example.key == "option")
    page_down(2)
    teacher.until(lambda: classroom.asking and classroom.example.key == "heads-up-order")
    page_down(1)
    teacher.type("c")
    assert classroom.next_example is None
