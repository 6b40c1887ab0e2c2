"""The join code, and the column beside it in which the lobby's facts take turns."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from PIL import Image
from segno.helpers import make_wifi_data

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.footer import footer
from device.oled.text import BOLD, SMALL, Font, cut_names, largest, paginate, width, wrap
from device.oled.timing import FrameTimer
from engine.table.link import Link
from engine.views.models.oled import OddsPanel, Panel

SQUARE = 64
COLUMN = 62
PAGE_SECONDS = 4.0
# Long enough to aim a camera, and a whole number of turns.
CODE_SECONDS = 8.0

Row = tuple[str, Font]
Section = list[Row]


@lru_cache(maxsize=4)
def code(content: str) -> Image.Image:
    """Dark modules on a lit square: two pixels each for up to 53 bytes, and one beyond that."""
    matrix = segno.make_qr(content, error="L").matrix
    modules = Image.new("1", (len(matrix), len(matrix)))
    modules.putdata([DARK if dark else LIT for row in matrix for dark in row])
    side = len(matrix) * (2 if 2 * len(matrix) < SQUARE else 1)
    square = Image.new("1", (SQUARE, SQUARE), LIT)
    square.paste(modules.resize((side, side)), ((SQUARE - side) // 2,) * 2)
    return square


def join_screen(panel: Panel, caption: str, timer: FrameTimer) -> tuple[Image.Image, Image.Image]:
    """Return the square and the column."""
    column = Canvas(COLUMN, SQUARE - 1)
    foot = footer(panel, COLUMN)
    column.stamp(foot, 0, column.height - foot.height)
    content, top = panel.link.url, 1
    if hotspot := panel.link.hotspot:
        steps = [
            (
                "1 Wi-Fi full" if hotspot.full else "1 Wi-Fi",
                make_wifi_data(hotspot.name, hotspot.password, "WPA"),
            ),
            ("2 Game", panel.link.url),
        ]
        label, content = timer.cycle(steps, CODE_SECONDS, timer.timestamps.scene)
        column.pen.rectangle((0, 0, COLUMN, 9), LIT)
        column.write(label, BOLD, 0, 1, align="centre", ink=DARK)
        top = 11
    rows = max(1, (column.height - foot.height - top + 1) // SMALL.pitch)
    for row, (text, font) in enumerate(_page(panel, caption, rows, timer)):
        column.write(text, font, 0, top + row * SMALL.pitch)
    return (code(content) if content else _no_network()), column.image


def _page(panel: Panel, caption: str, rows: int, timer: FrameTimer) -> Sequence[Row]:
    spoken = paginate(_lines(caption), rows)
    if caption and timer.within(len(spoken) * PAGE_SECONDS, timer.timestamps.caption):
        return timer.cycle(spoken, PAGE_SECONDS, timer.timestamps.caption)
    sections = [
        *(
            _seats(panel, rows)
            if panel.phase == "lobby"
            else [_lines("Scan to join", BOLD) + _lines(panel.title)]
        ),
        *(_lines("Problem", BOLD) + _lines(fault) for fault in panel.faults),
        *(_odds(panel.odds, rows) if panel.odds else ()),
        *_addresses(panel.link),
    ]
    pages = [page for section in sections for page in paginate(section, rows)]
    return timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)


def _lines(text: str, font: Font = SMALL) -> Section:
    return [(line, font) for line in wrap(text, font, COLUMN)]


def _pack(heading: str, blocks: list[Section], rows: int) -> list[Section]:
    """Sections that each start with the heading, and split no block."""
    head = _lines(heading, largest(heading, COLUMN, BOLD, SMALL))
    sections = [head + blocks[0]]
    for block in filter(None, blocks[1:]):
        if len(sections[-1]) + len(block) <= rows:
            sections[-1] += block
        else:
            sections.append(head + block)
    return sections


def _seats(panel: Panel, rows: int) -> list[Section]:
    if count := len(panel.names):
        newest = cut_names(panel.names, SMALL, COLUMN - width("+ ", SMALL))[-1]
        blocks = [_lines(f"{count} player{'s' * (count > 1)}"), [(f"+ {newest}", SMALL)]]
    else:
        blocks = [_lines("Scan to join" if panel.link.url else "")]
    return _pack(panel.title, [*blocks, _lines(panel.detail)], rows)


def _odds(odds: OddsPanel, rows: int) -> list[Section]:
    warning = _lines("Lopsided!" if odds.lopsided else "", BOLD)
    shares = [_lines(f"{side} {share:.0%}") for side, share in odds.sides]
    return _pack("Simulated", [warning, *shares, _lines(f"About {odds.minutes} min")], rows)


def _addresses(link: Link) -> list[Section]:
    facts = []
    if hotspot := link.hotspot:
        facts += [("Wi-Fi is full", "Use a router for more.")] if hotspot.full else []
        facts += [("Wi-Fi name", hotspot.name), ("Password", hotspot.password)]
    if link.url:
        facts.append(("Or type", link.url.removeprefix("http://").removesuffix("/")))
    return [_lines(label, BOLD) + _lines(value) for label, value in facts]


def _no_network() -> Image.Image:
    square = Canvas(SQUARE, SQUARE)
    square.pen.rounded_rectangle((0, 0, SQUARE - 3, SQUARE - 1), 4, DARK, LIT)
    square.write_lines(("No", "network", "yet"), BOLD, -2, 17, align="centre")
    return square.image
