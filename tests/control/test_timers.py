import ast
from pathlib import Path

import pytest

import feltwise


def turkish_traps(source):
    """Keywords that may go to a Qt constructor: a class's own, or its base's."""
    return [
        f"{ast.unparse(call.func)}({keyword.arg}=)"
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).lstrip("_").startswith(("Q", "super().__init__"))
        for keyword in call.keywords
        if (keyword.arg or "").startswith("i")
    ]


@pytest.mark.parametrize("source", ["QTimer(self, interval=5)", "super().__init__(icon=tick)"])
def test_a_keyword_that_fails_in_turkish_is_found(source):
    assert len(turkish_traps(source)) == 1


def test_no_screen_has_one():
    """The self-test runs in Turkish too, but does not open every dialog."""
    sources = (path.read_text("utf-8") for path in Path(feltwise.__file__).parent.rglob("*.py"))
    assert [
        trap for source in sources if "PySide6" in source for trap in turkish_traps(source)
    ] == []
