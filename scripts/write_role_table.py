"""Rewrites the tables of roles in the rulebooks from each role's fields and docstring."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from engine.games.changelings import roles as changelings
from engine.games.werewolf import roles
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import camp_of
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator

RULEBOOK = Path(__file__).parents[1] / "docs" / "werewolf.md"
HEADER = "| Role | Team | Call | Power |\n"
_TABLE = re.compile(rf"{re.escape(HEADER)}(\|.*\n)*")


def _docstring(package: str, role: str) -> str:
    return " ".join((import_module(f"{package}.{role.replace('-', '_')}").__doc__ or "").split())


def _row(role: Role) -> str:
    cells = (
        f"`{role.id}`",
        translator(DEFAULT_LANGUAGE).text(Line(f"werewolf.camp.{camp_of(role.team)}")),
        f"{role.seconds} s" if role.powers else "",
        _docstring(roles.__name__, role.id) + (f" Needs a {role.needs} in the deck." if role.needs else ""),
    )
    return f"| {' | '.join(cells)} |\n"


def _changelings_rows() -> Iterator[str]:
    for role in changelings.ROLES.values():
        team = translator(DEFAULT_LANGUAGE).text(Line(f"changelings.team.{role.team}"))
        call = f"{role.seconds} s" if role.seconds else ""
        yield f"| `{role.id}` | {team} | {call} | {_docstring(changelings.__name__, role.id)} |\n"


def _with_table(rulebook: str, rows: Iterable[str]) -> str:
    before, _, after = _TABLE.split(rulebook)
    return before + HEADER + "| --- " * (HEADER.count("|") - 1) + "|\n" + "".join(rows) + after


def with_current_table(rulebook: str) -> str:
    return _with_table(rulebook, map(_row, roles.ROLES.values()))


def with_changelings_table(rulebook: str) -> str:
    return _with_table(rulebook, _changelings_rows())


if __name__ == "__main__":
    for page, rewrite in (
        (RULEBOOK, with_current_table),
        (RULEBOOK.with_stem("changelings"), with_changelings_table),
    ):
        page.write_text(rewrite(page.read_text("utf-8")), "utf-8")
