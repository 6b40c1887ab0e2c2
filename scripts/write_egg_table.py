"""Rewrites the egg table in docs/egghunt.md from the game's own data and wording."""

import re
from pathlib import Path

from engine import wording
from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.kind import Kind
from engine.games.egghunt.words import words

RULEBOOK = Path(__file__).parents[1] / "docs" / "egghunt.md"
HEADER = "| Egg | Points | Uses | Rots when spent | Passes to | Priority | Power |\n"
_TABLE = re.compile(rf"{re.escape(HEADER)}(\|.*\n)*")


def _row(kind: Kind) -> str:
    at_night = any(ability.when == "night" for ability in kind.abilities)
    uses = f"{kind.uses}, hidden" if kind.hides_uses else kind.uses or ("any" if kind.abilities else "")
    cells = (
        wording.text(words(f"egg.{kind.id}")),
        kind.points,
        uses,
        f"{kind.limit} times" if kind.passes else "",
        wording.text(words(f"passes.{kind.passes}")) if kind.passes else "",
        kind.priority if at_night else "",
        wording.text(words(f"card.{kind.id}")),
    )
    return f"| {' | '.join(map(str, cells))} |\n"


def with_current_table(rulebook: str) -> str:
    table = HEADER + "| --- " * (HEADER.count("|") - 1) + "|\n" + "".join(map(_row, KINDS.values()))
    before, _, after = _TABLE.split(rulebook)
    return before + table + after


if __name__ == "__main__":
    RULEBOOK.write_text(with_current_table(RULEBOOK.read_text("utf-8")), "utf-8")
