"""Finds the uses of gettext that could not be translated, or would fail when shown."""

import ast
from collections.abc import Iterator
from string import Formatter

MARKS = {
    "_": 1,
    "N_": 1,
    "ngettext": 2,
    "plural": 2,
    "pgettext": 2,
    "NC_": 2,
}  # and how many of their arguments are literals
NOT_YET = ("N_", "NC_")
# The methods that fill slots, and the slots that they fill unasked.
FILLERS = {
    "format": set(),
    "say": {"name"},
    "say_of_all": {"name", "names"},
    "say_of_two": {"name", "other"},
}
FUNCTIONS = ast.FunctionDef | ast.Lambda


def faults(source: str) -> list[str]:
    module = ast.parse(source)
    marks = marks_of(module)
    found = [
        *_misused(marks),
        *_in_f_strings(module),
        *_at_import(module),
        *_hidden(module),
        *_Filling(module).faults(marks),
    ]
    return [f"{line}: {fault}" for line, fault in sorted({(n.lineno, f) for n, f in found})]


def marks_of(module):
    """All but the one in `plural`, which only passes its messages on."""
    parts = (part for part in module.body if getattr(part, "name", "") != "plural")
    return [node for part in parts for node in ast.walk(part) if is_mark(node)]


def is_mark(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKS


def literals(mark):
    first = mark.func.id in ("pgettext", "NC_")  # which is the context
    return [arg for arg in mark.args[first : MARKS[mark.func.id]] if isinstance(arg, ast.Constant)]


def slots(message):
    return {name for _, name, _, _ in Formatter().parse(message.value) if name is not None}


def _misused(marks) -> Iterator:
    for mark in marks:
        for arg in mark.args[: MARKS[mark.func.id]]:
            if not isinstance(arg, ast.Constant):
                if not (mark.func.id == "_" and _is_look_up(arg)):
                    yield mark, "not a plain literal"
            elif "%s" in arg.value or not all(map(str.isidentifier, slots(arg))):
                yield mark, "an unnamed slot"


def _is_look_up(node):
    """Of a constant, which `N_` has marked."""
    match node:
        case ast.IfExp(body=one, orelse=other):
            return _is_look_up(one) and _is_look_up(other)
        case ast.BoolOp(values=values):
            return all(map(_is_look_up, values))
        case ast.Call(func=ast.Attribute(attr="get"), args=[_, *default]):
            return all(is_mark(each) or _is_look_up(each) for each in default)
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def _in_f_strings(module) -> Iterator:
    """Babel does not look inside one."""
    for text in (node for node in ast.walk(module) if isinstance(node, ast.JoinedStr)):
        for mark in filter(is_mark, ast.walk(text)):
            if literals(mark):
                yield text, "inside an f-string"


def _hidden(module) -> Iterator:
    """By a variable named `_`. A comprehension's is its own."""
    for scope in (node for node in ast.walk(module) if isinstance(node, FUNCTIONS | ast.Module)):
        for node in _in_scope(scope):
            if getattr(node, "id", "") == "_" and isinstance(node.ctx, ast.Store):
                called = (mark for mark in ast.walk(scope) if is_mark(mark) and mark.func.id == "_")
                yield from ((mark, "a variable hides _") for mark in called)


def _in_scope(node) -> Iterator:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, FUNCTIONS | ast.comprehension):
            yield from (child, *_in_scope(child))


def _at_import(node) -> Iterator:
    if is_mark(node) and node.func.id not in NOT_YET:
        yield node, "translated at import time"
    if isinstance(node, FUNCTIONS):
        children = [node.args, *getattr(node, "decorator_list", ())]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from _at_import(child)


class _Filling:
    """Follows each message, through the variables of a function and the module's constants."""

    def __init__(self, module):
        self._module = module
        self._constants = list(_assignments(module.body))
        self._filled = set()
        self._helpers = []  # the slots that are filled in messages which a function is handed

    def faults(self, marks) -> Iterator:
        for function in (f for f in ast.walk(self._module) if isinstance(f, ast.FunctionDef)):
            self._variables = list(_assignments(ast.walk(function)))
            self._last_filled = {}
            for call in sorted(filter(_is_filler, ast.walk(function)), key=lambda c: c.end_lineno):
                yield from self._fill(call)
        for mark in marks:
            if mark.func.id == "plural":
                given = {"count", *(keyword.arg for keyword in mark.keywords)}
                for slot in set().union(*map(slots, literals(mark))) - given:
                    yield mark, f"{{{slot}}} is not filled"
                continue
            for message in literals(mark) if mark.func.id not in NOT_YET else ():
                handed_on = any(slots(message) <= given for given in self._helpers)
                if slots(message) and message not in self._filled and not handed_on:
                    yield mark, "never filled"

    def _fill(self, call) -> Iterator:
        method = call.func.attr
        patterns = [call.func.value] if method == "format" else call.args[1:]
        messages = [message for pattern in patterns for message in self._messages(pattern)]
        self._filled.update(messages)
        for name in (n for each in patterns for n in ast.walk(each) if isinstance(n, ast.Name)):
            self._last_filled[name.id] = call.lineno
        given = {keyword.arg for keyword in call.keywords}
        if not messages:
            self._helpers.append(given)
        if not messages or None in given:
            return
        wanted = set().union(*map(slots, messages))
        for slot in wanted - given - FILLERS[method]:
            yield call, f"{{{slot}}} is not filled"
        if len(messages) == 1 and is_mark(patterns[0]) and literals(patterns[0]):
            for slot in given - wanted:
                yield call, f"there is no slot {{{slot}}}"

    def _messages(self, node, seen=()):
        if is_mark(node) and node.func.id == "plural":
            return []  # it has filled itself
        if is_mark(node):
            return literals(node) or self._looked_up(node.args[0])
        match node:
            case ast.IfExp(body=one, orelse=other):
                parts = [one, other]
            case ast.Tuple(elts=parts) | ast.Dict(values=parts) | ast.BoolOp(values=parts):
                pass
            case ast.Starred(value=part) | ast.Subscript(value=part):
                parts = [part]
            case ast.Name(id=name) if name not in seen:
                seen = (*seen, name)
                before = [v for n, v in self._variables if n == name and v.lineno <= node.lineno]
                since = self._last_filled.get(name, 0)
                parts = [value for value in before if value.lineno > since] or before
            case _:
                parts = []
        return [message for part in parts for message in self._messages(part, seen)]

    def _looked_up(self, node):
        """A constant, or any entry of a plain table of messages."""
        table = node.value if isinstance(node, ast.Subscript) else node
        values = [v for name, v in self._constants if name == getattr(table, "id", None)]
        return [message for value in values for message in self._messages(value)]


def _is_filler(node):
    """A `Paper` has a `say` too, which only prints."""
    named = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in FILLERS
    return named and getattr(node.func.value, "id", "") != "paper"


def _assignments(nodes) -> Iterator:
    for node in nodes:
        if isinstance(node, ast.Assign):
            target = node.targets[0]
            paired = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
            pairs = (
                zip(target.elts, node.value.elts, strict=False)
                if paired
                else [(target, node.value)]
            )
            yield from ((name.id, value) for name, value in pairs if isinstance(name, ast.Name))
