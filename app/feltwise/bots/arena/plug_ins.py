"""Loading anyone's bot from `module:Class`."""

import sys
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from feltwise.base.language import _
from feltwise.bots.protocol import Bot
from feltwise.rules.errors import Refused


class NoPlugIn(Refused):
    """`module:Class` leads to no class."""


@dataclass
class _Folder:
    """Where a bot imports from. Two of them may each have a module of one name, and Python has
    room for one, so a folder's modules are in `sys.modules` only while its bot is at work."""

    current: ClassVar["_Folder | None"] = None
    path: Path
    modules: dict[str, ModuleType] = field(default_factory=dict)

    def enter(self) -> None:
        if (left := _Folder.current) is not self:
            if left:
                left.modules = {n: sys.modules.pop(n) for n in list(sys.modules) if left._holds(n)}
            sys.modules.update(self.modules)
            sys.path[:] = dict.fromkeys([str(self.path), *sys.path])
            _Folder.current = self

    @cached_property
    def _names(self) -> set[str]:
        return {entry.name.partition(".")[0] for entry in self.path.glob("*")} - {"feltwise"}

    def _holds(self, module: str) -> bool:
        if (top := module.partition(".")[0]) not in self._names:
            return False
        spec = getattr(sys.modules.get(module), "__spec__", None)
        places = [spec.origin or "", *(spec.submodule_search_locations or ())] if spec else []
        return any(place.startswith(str(self.path / top)) for place in places)


_folder = cache(_Folder)
_homes: dict[type, _Folder] = {}


def make_way_for(bot: object) -> None:
    """Before any call to a bot, which may import as it goes."""
    if home := _homes.get(type(bot)):
        home.enter()


def load(text: str) -> Bot:
    """A new bot. The module may be in the current folder, or be given as a path to a file."""
    name, _colon, class_name = text.rpartition(":")
    if not (name and class_name):
        raise NoPlugIn(_("write it as module:Class."))
    file = Path(name).resolve() if name.endswith(".py") else None
    (home := _folder(file.parent if file else Path.cwd())).enter()
    module = _from_file(file) if file else _by_name(name, home.path)
    if not hasattr(module, class_name):
        why = _("{module} has no {name}.")
        raise NoPlugIn(why.format(module=module.__file__ or name, name=class_name))
    bot: Bot = getattr(module, class_name)()
    _homes[type(bot)] = home
    return bot


def _by_name(name: str, folder: Path) -> ModuleType:
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # the module is there, and lacks something that it imports
        why = _("there is no module {name} in {folder} or on Python's path.")
        raise NoPlugIn(why.format(name=name, folder=folder)) from None


def _from_file(path: Path) -> ModuleType:
    """Known by its whole path, so that old/bot.py and new/bot.py are two bots."""
    name = str(path)
    if name not in sys.modules:
        if not path.is_file():
            raise NoPlugIn(_("there is no file {path}.").format(path=path))
        spec = spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
