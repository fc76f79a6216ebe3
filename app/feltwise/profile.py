"""Where one person's files are. Naming a path does not create it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

SYSTEM_FOLDERS = platformdirs.PlatformDirs("feltwise", appauthor=False)


@dataclass(frozen=True)
class Profile:
    folder: Path  # the database, and the progress files
    settings_folder: Path | None = None  # where the system keeps settings apart from data

    @classmethod
    def usual(cls) -> Self:
        return cls(SYSTEM_FOLDERS.user_data_path, SYSTEM_FOLDERS.user_config_path)

    @property
    def settings(self) -> Path:
        return (self.settings_folder or self.folder) / "settings.ini"

    def progress(self, subject: str) -> Path:
        return self.folder / f"{subject}.json"
