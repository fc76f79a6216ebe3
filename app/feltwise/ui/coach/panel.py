from feltwise.control.settings import Settings
from feltwise.ui.links import Links
from feltwise.ui.table.view import TableView


def add_coach(table: TableView, settings: Settings, links: Links) -> None:
    pass
