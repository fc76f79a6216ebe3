"""Checks of what is done with the hands that the other checks have played."""

from PySide6.QtCore import Qt

from feltwise.cli.self_test.play import HANDS, look_at, play_hand, press
from feltwise.cli.self_test.waiting import require, wait_until
from feltwise.control.routes import PageId, Review
from feltwise.game.options import GAMES
from feltwise.records.database.arrivals import Arrivals, start_helpers
from feltwise.records.database.batch import ArrivingHand
from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.formats.hand_files import HandFiles
from feltwise.ui.screens.history.page import HistoryPage
from feltwise.ui.screens.replay.files import FileScreen
from feltwise.ui.screens.replay.play_on import PlayOnScreen
from feltwise.ui.screens.replay.screen import ReplayScreen
from feltwise.ui.screens.review.report import ReportScreen
from feltwise.ui.screens.statistics.page import StatisticsPage
from feltwise.ui.shell.window import Window
from feltwise.ui.theme import colour

Key = Qt.Key
_HELPER_SECONDS = 60


def listed(window: Window) -> str:
    page, played = _history(window), HANDS * len(GAMES)
    rows = sum(page.hands.row(place) is not None for place in range(page.hands.rowCount()))
    require(rows == played, f"{rows} of {played} hands are listed")
    look_at(page.table, "the list of hands")
    return f"{rows} hands listed"


def replayed(window: Window) -> str:
    _history(window).selection.replay_asked.emit()
    screen = window.top
    assert isinstance(screen, ReplayScreen)
    try:
        screen.open_hand(len(screen.hands) - 1)
        press(screen, Key.Key_U)
        steps = _step_through(screen)
        require(screen.deck.lines.rowCount(), "the deck is not shown")

        press(screen, Key.Key_R)
        wait_until(lambda: not screen.grades.running, "the review does not finish")
        require(screen.grades.any and all(screen.grades.found.values()), "the review fails")

        press(screen, Key.Key_T)
        again = window.top
        assert isinstance(again, PlayOnScreen)
        play_hand(again.table, 1)
    finally:
        window.open_lobby()
    return f"a hand replayed in {steps} steps, reviewed, and played on"


def hand_file(window: Window) -> str:
    """As PokerStars text, which also takes the time zones."""
    path = window.context.profile.folder / "hands.txt"
    written = export_hands(window.context.profile.folder, path, "pokerstars").hands
    imported = import_hands(window.context.profile.folder, [path])
    require(imported.repeated == written, f"{imported.repeated} of {written} hands are known again")
    window.open_files([path])
    screen = window.top
    assert isinstance(screen, FileScreen)
    try:
        wait_until(lambda: not screen.reading, "the file is never read")
        require(len(screen.hands) == written, f"{len(screen.hands)} of {written} hands open")
        _step_through(screen)
    finally:
        window.open_lobby()
    return f"{written} hands exported as PokerStars text, imported and opened"


def watched_folder(window: Window) -> str:
    """And the other processes, which share a large import and whose failure would not show."""
    context, folder = window.context, window.context.profile.folder / "watched"
    folder.mkdir()
    written = export_hands(context.profile.folder, folder / "hands.phhs", "phh").hands
    with start_helpers(1) as helpers:
        parts = list(HandFiles([folder]).parts())
        lot = helpers.submit(Arrivals({}, 0).lot, parts).result(_HELPER_SECONDS)
    read = sum(isinstance(each, ArrivingHand) for each in lot)
    require(read == written, f"another process read {read} of {written} hands")
    strip = _history(window).watched
    context.settings.change(watched_folder=str(folder))
    try:
        vigil = context.watcher.vigil
        assert vigil is not None
        wait_until(lambda: vigil.trouble or not vigil.reading, "the folder is never read")
        require(not (vigil.trouble or vigil.added or vigil.skipped), strip.status.text())
        look_at(strip, "the watched folder")
    finally:
        context.settings.change(watched_folder="")
    return f"{written} hands read by another process, and known again in a watched folder"


def reported(window: Window) -> str:
    first = Library(window.context.profile.folder).find(Search(descending=False))[:HANDS]
    window.routes.review.emit(Review(Search(hands=first)))
    screen = window.top
    assert isinstance(screen, ReportScreen)
    try:
        wait_until(lambda: screen.complete, "the hands are never graded")
        require(graded := screen.found and screen.found.totals.decisions, "no decision is graded")
        look_at(screen, "the report")
    finally:
        window.open_lobby()
    return f"{graded} decisions graded"


def statistics(window: Window) -> str:
    library = Library(window.context.profile.folder)
    library.catch_up()
    window.routes.page.emit(PageId.STATISTICS)
    page = window.lobby.page
    assert isinstance(page, StatisticsPage)
    winnings = page.hands.winnings
    wait_until(lambda: winnings.curves, "the graph is never drawn")
    assert winnings.curves and page.hands.answer
    rows = library.rows(library.find(Search(source=page.hands.answer.question.source)))
    won, drawn = sum(row.net or 0 for row in rows), winnings.curves.won[-1]
    require(drawn == won, f"the graph ends at {drawn}, and the hands add up to {won}")
    picture, ink = winnings.graph.grab().toImage(), colour("good").rgb()
    pixels = ((x, y) for x in range(picture.width()) for y in range(picture.height()))
    require(any(picture.pixel(x, y) == ink for x, y in pixels), "the graph is blank")
    return f"{len(rows)} hands counted and graphed"


def _history(window: Window) -> HistoryPage:
    window.routes.page.emit(PageId.HISTORY)
    page = window.lobby.page
    assert isinstance(page, HistoryPage)
    page.search()
    wait_until(lambda: not page.searching, "the hands are never listed")
    return page


def _step_through(screen: ReplayScreen) -> int:
    require(replayer := screen.replayer, "the hand does not open")
    assert replayer is not None
    for _ in replayer.stops.line[1:]:
        press(screen, Key.Key_Right)
    shown = screen.table.step
    require(shown and shown.view.hand.stacks == replayer.record.stacks, "it ends otherwise")
    look_at(screen.table.felt, "the replayer")
    return screen.stop
