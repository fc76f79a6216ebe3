from PySide6.QtWidgets import QWidget

from feltwise.control.settings import Settings
from feltwise.rules.seat_view import SeatView


def toggle_rankings(window: QWidget, view: SeatView | None, settings: Settings) -> None:
    pass
