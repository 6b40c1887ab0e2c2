"""A role or an egg is one file, so the core of its game does not name it."""

import ast
import re
from collections.abc import Iterator

from engine.games.egghunt.eggs import KINDS
from engine.games.werewolf.roles import ROLES
from scripts.lint.sources import Sources

_WEREWOLF = "engine/games/werewolf/"
# The game's own id, and the settings that adjust the Classic deck.
_ALLOWED = {(file, "werewolf") for file in ("game.py", "settings.py", "counts.py")}
_ALLOWED |= {("lobby.py", "doctor"), ("lobby.py", "seer")}
_EGG_PIPELINE = [f"engine/games/egghunt/{name}.py" for name in ("night", "spending", "holdings")]


def findings(sources: Sources) -> Iterator[str]:
    for path, tree in sources.items():
        if path.startswith(_WEREWOLF) and "/roles/" not in path:
            for role in sorted(_roles_named_in(tree)):
                if (path.rpartition("/")[2], role) not in _ALLOWED:
                    yield f"{path} names the role {role}. Give Role a field or a hook instead."
    eggs = {kind.id for kind in KINDS.values() if kind.dealt != "never"}
    for path in _EGG_PIPELINE:
        for egg in sorted(eggs.intersection(re.findall(r"\w+", ast.unparse(sources[path]).lower()))):
            yield f"{path} names the egg {egg}. Give Kind a field or a hook instead."


def _roles_named_in(tree: ast.Module) -> set[str]:
    named: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            # A wording key names a role in any of its parts but the first, which is the game's id.
            named.update(node.value.split(".")[1:] if "." in node.value else [node.value])
        elif isinstance(node, ast.ImportFrom) and node.module and ".werewolf.roles" in node.module:
            named.update(node.module.split(".")[4:], (alias.name for alias in node.names))
    return named & {*ROLES, *(role.replace("-", "_") for role in ROLES)}
