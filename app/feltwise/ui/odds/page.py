from feltwise.control.settings import Settings
from feltwise.ui.links import Links, Screen


class OddsPage(Screen):
    def __init__(self, settings: Settings, links: Links) -> None:
        super().__init__()
