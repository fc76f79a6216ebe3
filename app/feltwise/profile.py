"""Where one person's files are. Naming a path does not create it."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import platformdirs

SYSTEM_FOLDERS = platformdirs.PlatformDirs("feltwise", appauthor=False)
RESTORED_SETTINGS = "feltwise.restored-settings"  # they wait in the data folder, which is swapped


def others_beside(first: Path) -> Path:
    """The folder of all the profiles but the first, which has this one."""
    return first.with_name(f"{first.name}-profiles")


@dataclass(frozen=True)
class Profile:
    folder: Path  # the database, and the progress files
    settings_folder: Path | None = None  # where the system keeps settings apart from data
    refuge: Path | None = None  # apart from the data, for one whose settings are not
    # By subject and name, each value that progress has had in this run, in case its file lacks it.
    learnt: dict[str, dict[str, list[Any]]] = field(default_factory=dict, compare=False)
    # Each is called whenever a file is found to lack some of that.
    on_unsaved: list[Callable[[], None]] = field(default_factory=list, compare=False)

    @classmethod
    def usual(cls) -> Self:
        """The first profile. `records/profiles.py` finds the others, and the one last opened."""
        return cls(SYSTEM_FOLDERS.user_data_path, SYSTEM_FOLDERS.user_config_path)

    @property
    def settings(self) -> Path:
        return (self.settings_folder or self.folder) / "settings.ini"

    def progress(self, subject: str) -> Path:
        return self.folder / f"{subject}.json"

    @property
    def refuges(self) -> tuple[Path, ...]:
        """Where play that could not be stored may wait for the next launch."""
        return self.folder, self.refuge or self.settings.parent

    def take_restored_settings(self) -> None:
        """The last step of a restore, which the next launch takes if that was cut short."""
        with suppress(OSError):
            if (restored := self.folder / RESTORED_SETTINGS).exists():
                self.settings.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(restored, self.settings)
                restored.unlink()
