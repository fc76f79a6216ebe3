import ast
import sys
from pathlib import Path

import feltwise.rules


def test_the_rules_import_only_the_standard_library():
    imported = set()
    for file in Path(feltwise.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {
        name for name in imported if not name.startswith(("feltwise.rules", "feltwise.base"))
    }
    assert "dataclasses" in outside
    assert {name.partition(".")[0] for name in outside} <= sys.stdlib_module_names
