"""The window as assistive technology has it: names, roles, states and actions, and no widgets."""

from PySide6.QtGui import QAccessible

Role, Text = QAccessible.Role, QAccessible.Text


def name_of(node):
    return node.text(Text.Name)


class ScreenReader:
    def __init__(self, person):
        self._window, self.until = person.window, person.until

    def walk(self, node=None):
        """All that is showing, but for the rows of tables."""
        node = node or QAccessible.queryAccessibleInterface(self._window)
        if not node.state().invisible:
            yield node
            for index in range(node.childCount() * (node.role() != Role.Table)):
                if child := node.child(index):
                    yield from self.walk(child)

    def all(self, start, role=None):
        return [
            node
            for node in self.walk()
            if name_of(node).startswith(start)
            and role in (None, node.role())
            and not node.state().disabled
        ]

    def find(self, start, role=None):
        self.until(lambda: self.all(start, role))
        [node] = self.all(start, role)
        return node

    def read(self, start, role=None):
        return name_of(self.find(start, role))

    def press(self, start):
        self.find(start, Role.Button).actionInterface().doAction("Press")
