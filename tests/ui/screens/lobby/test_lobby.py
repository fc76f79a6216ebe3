from unittest.mock import ANY

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from feltwise.bots.house.bot import HouseBot
from feltwise.control.routes import PageId
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.control.settings import Settings
from feltwise.game.options import GAMES, Options
from feltwise.rules.events import Acted, Move
from tests.support.seat import click, gives_up, rigged


def pick(dialog, field, text):
    [menu] = [m for m in dialog.findChildren(QComboBox) if m.accessibleName() == field]
    assert menu.isVisible()
    QTest.keyClick(menu, Qt.Key.Key_Home)
    for _ in range(menu.findText(text, Qt.MatchFlag.MatchStartsWith)):
        QTest.keyClick(menu, Qt.Key.Key_Down)
    assert menu.currentText().startswith(text)


def words(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


@pytest.mark.parametrize("game", [game for game in GAMES if Options.usual(game).card == game])
def test_each_game_is_one_click_away_and_plays_hand_after_hand(open_window, game, count):
    person = open_window(HouseBot)
    click(person.window.lobby.games.cards[game].play)
    usual = Options.usual(game)
    assert person.window.room.bankroll == STARTING_BANKROLL - usual.buy_in
    person.play_on(lambda: person.hand_number > count(1, 3) or person.table.overlay)
    assert len(person.table.seats.chairs) == usual.seats
    assert person.hand.setup.variant is usual.variant
    assert person.table.seats.chairs[0].name == "You"


def test_options_are_remembered_and_used(open_window, tmp_path):
    person = open_window()
    card = person.window.lobby.games.cards["short-deck"]
    click(card.options)
    for field, text in {
        "Seats": "4",
        "Forced bets": "Antes only",
        "Stakes": "Ante 50",
        "Stack": "2,000",
        "Bots' styles": "Tight",
        "Odd chips": "One each",
    }.items():
        pick(person.dialog, field, text)
    person.click("Save")
    assert card.options.text().startswith("4 seats · ante 50")
    assert Settings(tmp_path / "settings.ini").options("short-deck").depth == 40
    click(card.play)
    person.turn()
    setup = person.hand.setup
    assert (setup.stacks, setup.antes, setup.blinds) == ((2_000,) * 4, (50,) * 4, (0,) * 4)
    assert setup.odd_chip.value == "one-each"
    assert {player.style for player in person.table.step.table.seated} == {None, "tight"}


def test_fixed_limit_is_an_option_of_holdem_and_has_no_amount_to_choose(open_window):
    person = open_window()
    card = person.window.lobby.games.cards["holdem"]
    click(card.options)
    pick(person.dialog, "Betting", "Fixed limit")
    pick(person.dialog, "Stakes", "20 / 40 limit (blinds 10 / 20)")
    person.click("Save")
    assert card.options.text().startswith("6 seats · 20 / 40 limit")
    assert "no limit" not in words(card)
    click(card.play)
    person.turn()
    bar, seat = person.table.bar, person.hand.to_act
    assert not bar.sizing and bar.buttons[-1].text() == "Raise to 40"
    click(bar.buttons[-1])
    assert Acted(seat, Move.RAISE, ANY, 40) in person.hand.events


@pytest.mark.parametrize("game", ["holdem", "sit-and-go"])
def test_each_option_is_explained_as_it_is_reached_and_the_dialog_stays_still(open_window, game):
    person = open_window()
    click(person.window.lobby.games.cards[game].options)
    dialog, told = person.dialog, {}
    person.until(dialog.isActiveWindow)
    size = dialog.size()
    while (field := dialog.focusWidget()) not in (dialog.yes, dialog.no):
        if field is not dialog.structure.edit:
            name, meaning = field.accessibleName() or field.text(), field.accessibleDescription()
            assert dialog.help.currentWidget().text() == f"{name}: {meaning}"
            told[name] = meaning
        QTest.keyClick(field, Qt.Key.Key_Tab)
    assert dialog.size() == size and len(told) == (11 if game == "holdem" else 8)
    name, meaning = ("Straddle", "posts twice") if game == "holdem" else ("Structure", "go up")
    assert meaning in told[name]
    QApplication.sendEvent(dialog.findChildren(QComboBox)[0], QEvent(QEvent.Type.Enter))
    assert dialog.help.currentIndex() == 0


def test_an_explanation_stays_in_sight_when_larger_text_makes_the_options_scroll(open_window):
    person = open_window(text_size="larger", size=(1024, 640))
    click(person.window.lobby.games.cards["holdem"].options)
    dialog = person.dialog
    person.until(dialog.isActiveWindow)
    assert dialog.house_rules.visibleRegion().boundingRect() != dialog.house_rules.rect()
    assert dialog.help.visibleRegion().boundingRect() == dialog.help.rect()
    assert dialog.height() <= person.window.height()


def test_settings_say_what_a_preset_a_top_up_and_a_shot_clock_are(open_window):
    page = open_window().visit(PageId.SETTINGS)
    for meaning in (
        "becomes a button",
        "Type up to four",
        "A top-up refills",
        "A shot clock limits",
    ):
        assert meaning in words(page)


def test_cancelled_options_change_nothing(open_window):
    person = open_window()
    click(person.window.lobby.games.cards["holdem"].options)
    pick(person.dialog, "Seats", "9")
    person.click("Cancel")
    assert person.window.settings.options("holdem").seats == 6


def test_heads_up_can_be_a_match(open_window):
    person = open_window()
    card = person.window.lobby.games.cards["heads-up"]
    click(card.options)
    pick(person.dialog, "Format", "Match")
    pick(person.dialog, "Structure", "Hyper")
    person.click("Save")
    click(card.play)
    person.turn()
    assert person.screen.header.countdown.text().startswith("15 / 30 in 0:4")


def test_a_game_waits_in_the_lobby_and_resumes_after_a_restart(open_window, tmp_path):
    person = open_window(room=Room.open(tmp_path / "data"))
    click(person.window.lobby.games.cards["omaha"].play)
    person.play("c")
    person.turn()
    hand, log = person.hand, person.log
    person.window.close()
    person.window.room.close()

    person = open_window(room=Room.open(tmp_path / "data"))
    assert "Your Pot-Limit Omaha game is waiting" in words(person.window.lobby.games)
    person.click("Resume")
    person.turn()
    assert (person.hand, person.log) == (hand, log)


def test_starting_another_game_folds_and_cashes_out_the_saved_one(sit):
    person = sit(rigged(stacks=[1_000] * 3, button=1))
    person.turn()
    click(person.screen.header.back)
    click(person.window.lobby.games.cards["sit-and-go"].play)
    person.click("Leave")
    person.until(lambda: person.screen)
    assert person.screen.options.game == "sit-and-go"
    assert person.window.room.bankroll == STARTING_BANKROLL - 10 - 100  # the blind, the buy-in


def about_to_leave_for_another_game(sit):
    person = sit(rigged(stacks=[1_000] * 3))
    person.turn()
    click(person.screen.header.back)
    click(person.window.lobby.games.cards["sit-and-go"].play)
    return person, person.dialog


def test_play_beside_a_saved_game_says_why_it_asks_and_offers_the_way_back(sit):
    person, dialog = about_to_leave_for_another_game(sit)
    saved = person.window.room.saved
    assert "only one table at a time" in words(dialog)
    person.click("Resume")
    person.turn()
    assert person.dialog is None and person.screen.controller.sitting.id == saved.id
    assert person.window.room.bankroll == STARTING_BANKROLL - 1_000


def test_a_dialog_is_answered_once_however_fast_the_clicks(sit):
    _, dialog = about_to_leave_for_another_game(sit)
    answers = []
    dialog.accepted.connect(lambda: answers.append("Leave"))
    for _ in range(2):
        dialog.yes.click()
    assert answers == ["Leave"]


def test_closing_the_window_while_a_game_is_being_left_buys_in_to_no_other(sit):
    person, dialog = about_to_leave_for_another_game(sit)
    click(dialog.yes)
    settling = person.window.cashier._settling
    person.window.close()
    settling.left.emit(None)  # as when its last change has reached the disk
    assert not person.screen and not person.dialog
    assert person.window.room.bankroll == STARTING_BANKROLL - 1_000


def test_the_last_game_chosen_while_another_is_being_left_is_the_one_dealt(sit, monkeypatch):
    person, dialog = about_to_leave_for_another_game(sit)
    room, stored = person.window.room, []
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(room, "_write", lambda then, *_, **__: stored.append(then))
        click(dialog.yes)
        person.until(lambda: not room.saved)
        click(person.window.lobby.games.cards["omaha"].play)
    for then in stored:
        then()
    assert (person.screen.options.game, person.dialog) == ("omaha", None)


def test_a_table_opened_beside_a_saved_game_is_for_practice(sit):
    saved = rigged(stacks=[1_000] * 3)
    person = sit(saved, gives_up)
    person.window.sit_down(Options(), seed=1)
    person.play_on(lambda: person.hand_number > 1)
    assert "practice" in person.screen.header.title.text()
    person.screen.controller.leave()
    person.until(lambda: not person.screen)
    assert person.window.room.saved.id == saved.id
    assert person.window.room.bankroll == STARTING_BANKROLL - 1_000


def test_a_short_bankroll_is_explained_and_can_be_reset(open_window):
    room = Room()
    room.bankroll = 40
    person = open_window(room=room)
    click(person.window.lobby.games.cards["holdem"].play)
    assert "This game takes 1,000, and you have 40." in words(person.dialog)
    person.click("Reset bankroll")
    assert person.window.lobby.bankroll.text() == "10,000"
    assert person.screen is None
