from feltwise.control.settings import Settings
from feltwise.ui.links import Links, Screen


class TeacherPage(Screen):
    def __init__(self, settings: Settings, links: Links) -> None:
        super().__init__()
