from feltwise.control.settings import Settings
from feltwise.ui.links import Links, Screen


class LessonScreen(Screen):
    def __init__(self, lesson: str, settings: Settings, links: Links) -> None:
        super().__init__()
