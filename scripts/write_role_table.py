"""Rewrites the table of roles in docs/werewolf.md from each role's fields and docstring."""

import re
from importlib import import_module
from pathlib import Path

from engine.games.werewolf import roles
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import camp_of
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator

RULEBOOK = Path(__file__).parents[1] / "docs" / "werewolf.md"
HEADER = "| Role | Team | Call | Power |\n"
_TABLE = re.compile(rf"{re.escape(HEADER)}(\|.*\n)*")


def _row(role: Role) -> str:
    power = import_module(f"{roles.__name__}.{role.id.replace('-', '_')}").__doc__ or ""
    cells = (
        f"`{role.id}`",
        translator(DEFAULT_LANGUAGE).text(Line(f"werewolf.camp.{camp_of(role.team)}")),
        f"{role.seconds} s" if role.powers else "",
        " ".join(power.split()) + (f" Needs a {role.needs} in the deck." if role.needs else ""),
    )
    return f"| {' | '.join(cells)} |\n"


def with_current_table(rulebook: str) -> str:
    table = HEADER + "| --- " * (HEADER.count("|") - 1) + "|\n" + "".join(map(_row, roles.ROLES.values()))
    before, _, after = _TABLE.split(rulebook)
    return before + table + after


if __name__ == "__main__":
    RULEBOOK.write_text(with_current_table(RULEBOOK.read_text("utf-8")), "utf-8")
