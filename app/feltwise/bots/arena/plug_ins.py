"""Loading anyone's bot from `module:Class`."""

import sys
from importlib import import_module
from pathlib import Path

from feltwise.bots.protocol import Bot
from feltwise.rules.errors import Refused


class NoPlugIn(Refused):
    """`module:Class` leads to no class."""


def load(text: str) -> Bot:
    """A new bot. The module may be in the current folder, or be given as a path to a file."""
    name, _, class_name = text.rpartition(":")
    folder = Path.cwd()
    if name.endswith(".py"):
        folder, name = (folder / name).parent, Path(name).stem
    if not (name and class_name):
        raise NoPlugIn("write it as module:Class")
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        module = import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # the module is there, and lacks something that it imports
        raise NoPlugIn(f"there is no module {name} in {folder} or on Python's path") from None
    if not hasattr(module, class_name):
        raise NoPlugIn(f"{module.__file__ or name} has no {class_name}")
    bot: Bot = getattr(module, class_name)()
    return bot
