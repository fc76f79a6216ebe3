"""The check of the Statistics page, whose graph needs libraries that nothing else loads."""

from feltwise.cli.self_test.waiting import require, wait_until
from feltwise.control.routes import PageId
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.ui.shell.window import Window
from feltwise.ui.theme import colour


def statistics(window: Window) -> str:
    """Of the hands that the earlier checks played."""
    from feltwise.ui.screens.statistics.page import StatisticsPage

    library = Library(window.context.profile.folder)
    library.catch_up()
    window.routes.page.emit(PageId.STATISTICS)
    page = window.lobby.page
    assert isinstance(page, StatisticsPage)
    winnings = page.hands.winnings
    wait_until(lambda: winnings.curves, "the graph is never drawn")
    assert winnings.curves and winnings.graph and page.hands.answer
    rows = library.rows(library.find(Search(source=page.hands.answer.question.source)))
    won, drawn = sum(row.net or 0 for row in rows), winnings.curves.won[-1]
    require(drawn == won, f"the graph ends at {drawn}, and the hands add up to {won}")
    picture, ink = winnings.graph.grab().toImage(), colour("good").rgb()
    pixels = ((x, y) for x in range(picture.width()) for y in range(picture.height()))
    require(any(picture.pixel(x, y) == ink for x, y in pixels), "the graph is blank")
    return f"{len(rows)} hands counted and graphed"
