"""The history as CSV, with a row for each player of each game."""

import csv
import io
from collections.abc import Iterable, Mapping

import regex

from engine.table.state.records import MatchSummary
from engine.views.history import Permit
from engine.wording.lines import Line

_COLUMNS = ("number", "date", "season", "evening", "game", "player", "bot", "card", "result")
# Without it, Excel reads the file in the computer's old code page.
_BYTE_ORDER_MARK = "\ufeff"
# A spreadsheet takes these for a formula, and a name without letters for a number or a date. Where the list
# separator is a semicolon, a new cell begins after one.
_NOT_TEXT = regex.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])|^(?=[\d\s.,:/%$€£()-]+$)")


def header(permit: Permit) -> str:
    return _BYTE_ORDER_MARK + _written([[permit.text(Line(f"club.column.{name}")) for name in _COLUMNS]])


def rows(permit: Permit, matches: Mapping[int, MatchSummary]) -> str:
    return _written(row for number, match in matches.items() for row in _rows_of(permit, number, match))


def _rows_of(permit: Permit, number: int, match: MatchSummary) -> Iterable[list[object]]:
    reader = permit.reader_for(match)
    shared = number, match.date, match.season, match.evening, reader.text(Line(f"{match.game}.title"))
    for result in match.results:
        name, card = _as_text(reader.names[result.card.player]), _as_text(reader.text(result.card.text))
        outcome = "ended_early" if match.ended_early else "won" if result.won else "lost"
        yield [*shared, name, int(bool(result.bot)), card, reader.text(Line(f"club.result.{outcome}"))]


def _as_text(cell: str) -> str:
    return str(_NOT_TEXT.sub("'", cell))


def _written(table: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(table)
    return file.getvalue()
