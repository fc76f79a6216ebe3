"""Loading anyone's bot from `module:Class`."""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from feltwise.bots.protocol import Bot
from feltwise.rules.errors import Refused


class NoPlugIn(Refused):
    """`module:Class` leads to no class."""


def load(text: str) -> Bot:
    """A new bot. The module may be in the current folder, or be given as a path to a file."""
    name, _, class_name = text.rpartition(":")
    if not (name and class_name):
        raise NoPlugIn("write it as module:Class")
    module = _from_file(Path(name).resolve()) if name.endswith(".py") else _by_name(name)
    if not hasattr(module, class_name):
        raise NoPlugIn(f"{module.__file__ or name} has no {class_name}")
    bot: Bot = getattr(module, class_name)()
    return bot


def _by_name(name: str) -> ModuleType:
    _look_first_in(folder := Path.cwd())
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # the module is there, and lacks something that it imports
        raise NoPlugIn(f"there is no module {name} in {folder} or on Python's path") from None


def _from_file(path: Path) -> ModuleType:
    """Known by its whole path, so that old/bot.py and new/bot.py are two bots."""
    name = str(path)
    if name not in sys.modules:
        if not path.is_file():
            raise NoPlugIn(f"there is no file {path}")
        _look_first_in(path.parent)
        spec = spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def _look_first_in(folder: Path) -> None:
    sys.path[:] = dict.fromkeys([str(folder), *sys.path])
