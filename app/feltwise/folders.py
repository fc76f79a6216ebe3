"""Where Feltwise keeps its files. Naming a folder does not create it."""

from pathlib import Path

import platformdirs

_FOLDERS = platformdirs.PlatformDirs("feltwise", appauthor=False)


def data_folder() -> Path:
    return _FOLDERS.user_data_path


def config_folder() -> Path:
    return _FOLDERS.user_config_path


def log_folder() -> Path:
    return _FOLDERS.user_log_path
