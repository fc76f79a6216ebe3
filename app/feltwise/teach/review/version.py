"""What a stored grade was made by. One of another version is out of date."""

from functools import cache
from importlib.resources import files
from zlib import crc32

from feltwise import __version__

_REVISION = 7  # raise it when the solver, the reading of ranges or the scale changes


@cache
def strategy_version() -> int:
    """Changes with the release, the revision and any trained table. It loads no solver."""
    version = crc32(f"{__version__} {_REVISION}".encode())
    for table in sorted((files("feltwise_resources") / "bots").iterdir(), key=lambda t: t.name):
        if table.name.endswith(".npz"):
            version = crc32(table.read_bytes(), version)
    return version >> 1  # which fits a signed 32-bit integer
