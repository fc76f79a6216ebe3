"""Every key of every screen, as Help lists them. A test holds this to the keys in the code."""

import sys
from typing import NamedTuple

from feltwise.ui.felt.read_outs import READ_OUTS

ARROWS, DIGITS = "Arrows", "Digits"


class Section(NamedTuple):
    title: str
    homes: tuple[str, ...]  # the packages and modules of `ui` that take these keys
    keys: dict[str, str]  # keys as Qt writes them, with spaces between, and what they do


FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"

SECTIONS = (
    Section(
        "At the table",
        ("table", "screens.game", "panels"),
        {
            "F": "Fold, or muck",
            "C": "Check or call, or show",
            "R": "Bet or raise",
            "A": "Set the amount to all-in",
            ARROWS: "Size the bet; finely with Shift",
            DIGITS: "Type an amount; Enter bets it",
            "1–3": "Choose a discard; Enter confirms it",
            "Esc": "Leave the amount box, or the felt",
            "Space": "Skip ahead",
            "N": "Next hand, or rebuy",
            "S": "Show a hand that won unseen",
            "P": "Replay the last hand",
            "H": "A hint from the coach",
            "W": "Ask a bot about the last hand",
            "O": "Read out the opponents' statistics, if they are shown",
            "K": "Hand rankings",
        },
    ),
    Section(
        "Reading out",
        ("felt.read_outs", "felt.spots"),
        {each.key: each.does for each in READ_OUTS}
        | {
            "Tab": "Go to the felt, the buttons or the side panel",
            ARROWS: "On the felt: visit each card, the pot and each seat",
            "Space": "On the felt: choose the card or the seat",
        },
    ),
    Section(
        "Replayer",
        ("screens.replay",),
        {
            "Left Right": "A step back or forward",
            "Space": "Play or pause",
            "1–4": "Go to a street",
            "Home End": "Go to the deal or the end",
            "N PgDown": "The next hand",
            "P PgUp": "The previous hand",
            "U": "Reveal or hide the other players' cards",
            "T": "Play on from here; then again, with the same cards",
            "N": "When playing on: again, with new cards",
            "R": "Review the hand",
            "B": "Set or clear its bookmark",
            "E": "Edit its note",
            "K": "Hand rankings",
            "Esc": "Close the replayer",
        },
    ),
    Section(
        "History",
        ("screens.history", "screens.review", "panels.note_editor"),
        {
            "Enter": "Replay the hand, or the decision in a review",
            "R": "Review the selected hands",
            "B": "Set or clear the bookmark",
            "N E": "Edit the note",
            "Ctrl+Enter": "Save the note",
            "Ctrl+F": "Find a name or a note",
            "Ctrl+A": "Select every hand",
            "Ctrl+C": "Copy the hand as PHH",
            "Ctrl+Shift+C": "Copy the hand as PokerStars text",
            "Del Ctrl+Backspace": "Delete the selected hands",
            "Esc": "Close a review",
        },
    ),
    Section(
        "Lessons",
        ("screens.lessons",),
        {
            ARROWS: "Move among the lessons, the answers or the cards",
            "Space": "Choose one, or hurry the cards",
            "1–9": "Type an amount",
            "Enter": "Give the answer, or continue",
            "F C R": "Make a move, as at any table",
            "H": "A hint; the last one gives the answer",
            "Ctrl+R": "Say the question again",
            "K": "Hand rankings",
            "Esc": "Leave the lesson",
        },
    ),
    Section(
        "Drills",
        ("screens.drills",),
        {
            "1–9": "Choose an answer, or pick a card",
            "Enter": "Give the answer",
            "Enter N Space": "The next question",
            "Ctrl+R": "Say the question again",
            "K": "Hand rankings",
            "Esc": "Back to the topics",
        },
    ),
    Section(
        "Teacher",
        ("screens.teacher",),
        {
            "Ctrl+Enter": "Deal the situation that is set up",
            "F C R": "Act for whoever's turn it is",
            "B PgUp": "Step back",
            "N PgDown": "Step forward",
            "Home End": "Go to the deal, or the end of the line",
            "U": "Turn the cards up or down",
            "F5": "Enter or leave the projector view",
            "T": "The next tab of the side panel",
            "Ctrl+R": "Say what has just happened, and who plays for each pot",
            "Esc": "Leave the projector view, and then the table",
            "Ctrl+S": "Save",
        },
    ),
    Section(
        "Odds and statistics",
        ("screens.odds", "screens.statistics", "widgets"),
        {
            ARROWS: "Move among the cards, or the hands of a range",
            "Space Enter": "Pick the card, or paint the hand",
            "Backspace Del": "Take back the last card",
            "Left Right": "Read the graph of winnings off; hand by hand with Shift",
            "Home End": "Go to either end of the graph",
        },
    ),
    Section(
        "Rule book",
        ("screens.reference", "panels.rankings"),
        {
            "Ctrl+F": "Search",
            "Up Down": "Scroll",
            "PgUp PgDown": "Scroll by a page",
            "Esc": "Clear the search, go back, or close the rankings",
        },
    ),
    Section(
        "Everywhere",
        ("shell", "screens.lobby", "screens.settings", "widgets.dialogs", "widgets.controls"),
        {
            "Tab Shift+Tab": "The next or previous control",
            "Space Enter": "Press it",
            "PgUp PgDown": "Scroll a long dialog",
            "Ctrl+P": "Pause or resume the game",
            "Ctrl+T": "Top up",
            "Ctrl+L": "Back to the lobby",
            "Ctrl+O": "Open a hand file",
            "Ctrl+I": "Import hands",
            "Ctrl+,": "Settings",
            FULL_SCREEN: "Full screen",
            "F1": "This list",
            "Ctrl+Q": "Quit",
        },
    ),
)


def section_of(module: str) -> Section:
    """The one with the nearest home to a module of `ui`; or else the last."""
    name = module.removeprefix("feltwise.ui.") + "."
    homes = {home: each for each in SECTIONS for home in each.homes if name.startswith(home + ".")}
    return homes[max(homes, key=len)] if homes else SECTIONS[-1]
