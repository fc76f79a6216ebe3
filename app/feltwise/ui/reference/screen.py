from feltwise.control.settings import Settings
from feltwise.ui.links import Links, Screen


class ReferenceScreen(Screen):
    def __init__(self, topic: str, settings: Settings, links: Links) -> None:
        super().__init__()
