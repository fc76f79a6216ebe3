"""How the names of class files end. The window asks at launch, so this imports nothing slow."""

from pathlib import Path

ASSIGNMENT, RESULTS = ".assignment", ".results"


def is_class_file(path: Path) -> bool:
    return path.suffix.lower() in (ASSIGNMENT, RESULTS)
