"""Reading what is typed in a form, and marking the field that is to blame."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit

from feltwise.base.language import _
from feltwise.rules.errors import Refused
from feltwise.ui.widgets.controls import restyle

T = TypeVar("T")


class WrongField(Refused):
    def __init__(self, field: QLineEdit, why: str) -> None:
        super().__init__(why)
        self.field = field


def read_field(field: QLineEdit, parse: Callable[[str], T], name: str = "") -> T:
    """Raises `WrongField`, under that `name` or else the field's own."""
    try:
        return parse(field.text())
    except Refused as refusal:
        why = _("{field}: {why}").format(field=name or field.accessibleName(), why=refusal)
        raise WrongField(field, why) from None


@contextmanager
def marking(fields: Iterable[QLineEdit]) -> Iterator[None]:
    """Afterwards only the one that a `WrongField` blames is marked. The refusal goes on."""
    wrong = None
    try:
        yield
    except WrongField as refusal:
        wrong = refusal.field
        raise
    finally:
        for field in fields:
            restyle(field, wrong=field is wrong)
