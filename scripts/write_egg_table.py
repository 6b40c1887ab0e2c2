"""Rewrites the egg table in docs/egghunt.md from the game's own data and wording."""

import re
from pathlib import Path

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.kind import Kind
from engine.games.egghunt.words import words
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.translator import translator

RULEBOOK = Path(__file__).parents[1] / "docs" / "egghunt.md"
HEADER = "| Egg | Points | Uses | Rots when spent | Passes to | Priority | Power |\n"
_TABLE = re.compile(rf"{re.escape(HEADER)}(\|.*\n)*")


def _row(kind: Kind) -> str:
    at_night = any(ability.when == "night" for ability in kind.abilities)
    uses = f"{kind.uses}, hidden" if kind.hides_uses else kind.uses or ("any" if kind.abilities else "")
    cells = (
        translator(DEFAULT_LANGUAGE).text(words(f"egg.{kind.id}")),
        kind.points,
        uses,
        f"{kind.limit} times" if kind.passes else "",
        translator(DEFAULT_LANGUAGE).text(words(f"passes.{kind.passes}")) if kind.passes else "",
        kind.priority if at_night else "",
        translator(DEFAULT_LANGUAGE).text(words(f"card.{kind.id}")),
    )
    return f"| {' | '.join(map(str, cells))} |\n"


def with_current_table(rulebook: str) -> str:
    table = HEADER + "| --- " * (HEADER.count("|") - 1) + "|\n" + "".join(map(_row, KINDS.values()))
    before, _, after = _TABLE.split(rulebook)
    return before + table + after


if __name__ == "__main__":
    RULEBOOK.write_text(with_current_table(RULEBOOK.read_text("utf-8")), "utf-8")
