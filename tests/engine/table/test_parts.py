"""Each part of the table's state has one module that writes it."""

import ast
import re
from pathlib import Path

ENGINE = Path(__file__).parents[3] / "engine"


def test_only_its_owner_replaces_a_part():
    declared = (ENGINE / "table" / "table.py").read_text()
    owners = dict(re.findall(r"^ +self\.(\w+).*  # (\w+)$", declared, re.MULTILINE))
    writers = {part: set() for part in owners}
    for file in ENGINE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            is_write = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if is_write and node.attr in owners and ast.unparse(node.value).endswith("table"):
                writers[node.attr].add(file.stem)
    assert len(owners) > 10
    assert writers == {part: {owner} for part, owner in owners.items()}
