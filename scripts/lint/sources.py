"""The program's syntax trees, which hold no comments."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
# By the path from the root.
Sources = dict[str, ast.Module]


def python_sources() -> Sources:
    files = sorted(file for package in ("engine", "web", "device") for file in (ROOT / package).rglob("*.py"))
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_text("utf-8")) for file in files}
