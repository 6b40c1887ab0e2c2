"""The join code, and the column beside it in which the lobby's facts take turns."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from PIL import Image
from segno.helpers import make_wifi_data

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.caption import caption_page
from device.oled.footer import footer
from device.oled.text import BOLD, SMALL, Font, cut_names, largest, paginate, width, wrap
from device.oled.timing import FrameTimer
from device.oled.words import words
from engine.views.models.oled import OddsPanel, Panel

SQUARE = 64
COLUMN = 62
PAGE_SECONDS = 4.0
# Long enough to aim a camera, and a whole number of pages.
CODE_SECONDS = 8.0

Row = tuple[str, Font]
Section = list[Row]


@lru_cache(maxsize=4)
def code(content: str) -> Image.Image:
    """Dark modules on a lit square: two pixels each for up to 53 bytes, and one beyond that."""
    # A Wi-Fi's name is UTF-8, but segno would choose ISO-8859-1 for a name like Zoë.
    matrix = segno.make_qr(content, error="L", encoding="utf-8").matrix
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
                words(panel, "oled.hotspot.wifi_step_full" if hotspot.full else "oled.hotspot.wifi_step"),
                make_wifi_data(hotspot.name, hotspot.password, "WPA"),
            ),
            (words(panel, "oled.hotspot.page_step"), panel.link.url),
        ]
        label, content = timer.cycle(steps, CODE_SECONDS, timer.timestamps.scene)
        column.pen.rectangle((0, 0, COLUMN, 9), LIT)
        column.write(label, BOLD, 0, 1, align="centre", ink=DARK)
        top = 11
    rows = max(1, (column.height - foot.height - top + 1) // SMALL.pitch)
    for row, (text, font) in enumerate(_page(panel, caption, rows, timer)):
        column.write(text, font, 0, top + row * SMALL.pitch)
    return (code(content) if content else _no_network(panel)), column.image


def _page(panel: Panel, caption: str, rows: int, timer: FrameTimer) -> Sequence[Row]:
    if spoken := caption_page(caption, COLUMN, rows, timer):
        return [(line, SMALL) for line in spoken]
    scan = words(panel, "oled.join.locked" if panel.locked else "oled.join.scan")
    game = words(panel, "oled.join.paused_game", phase=panel.title) if panel.paused else panel.title
    sections = [
        *(_seats(panel, rows) if panel.phase == "lobby" else [_labelled(scan, game)]),
        *(_android_advice(panel) if panel.link.hotspot else ()),
        *(_labelled(words(panel, "oled.join.problem"), fault) for fault in panel.faults),
        *(_odds(panel, panel.odds, rows) if panel.odds else ()),
        *_addresses(panel),
    ]
    pages = [page for section in sections for page in paginate(section, rows)]
    return timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)


def _labelled(label: str, text: str) -> Section:
    return _lines(label, BOLD) + _lines(text)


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
        room = COLUMN - width(words(panel, "oled.join.newest", name=""), SMALL)
        newest = words(panel, "oled.join.newest", name=cut_names(panel.names, SMALL, room)[-1])
        blocks = [_lines(words(panel, "oled.join.players", count=count)), [(newest, SMALL)]]
    else:
        blocks = [_lines(words(panel, "oled.join.scan") if panel.link.url else "")]
    away = _lines(words(panel, "oled.join.away", count=panel.away) if panel.away else "")
    locked = _lines(words(panel, "oled.join.locked") if panel.locked else "", BOLD)
    return _pack(panel.title, [*blocks, locked, away, _lines(panel.detail)], rows)


def _android_advice(panel: Panel) -> list[Section]:
    """Android finds no internet on the hotspot, and may then send the browser through mobile data."""
    return [
        _labelled(words(panel, "oled.hotspot.android"), words(panel, "oled.hotspot.stay_connected")),
        _labelled(words(panel, "oled.hotspot.no_page"), words(panel, "oled.hotspot.mobile_data")),
    ]


def _odds(panel: Panel, odds: OddsPanel, rows: int) -> list[Section]:
    warning = _lines(words(panel, "oled.odds.lopsided") if odds.lopsided else "", BOLD)
    shares = [
        _lines(words(panel, "oled.odds.share", side=side, percent=round(100 * share)))
        for side, share in odds.sides
    ]
    duration = _lines(words(panel, "oled.odds.duration", minutes=odds.minutes))
    return _pack(words(panel, "oled.odds.heading"), [warning, *shares, duration], rows)


def _addresses(panel: Panel) -> list[Section]:
    sections = []
    if hotspot := panel.link.hotspot:
        if hotspot.full:
            sections.append(
                _labelled(words(panel, "oled.hotspot.full"), words(panel, "oled.hotspot.use_router"))
            )
        sections.append(_labelled(words(panel, "oled.hotspot.name"), hotspot.name))
        sections.append(_labelled(words(panel, "oled.hotspot.password"), hotspot.password))
    if url := panel.link.url:
        address = url.removeprefix("http://").removesuffix("/")
        sections.append(_labelled(words(panel, "oled.join.address"), address))
    return sections


def _no_network(panel: Panel) -> Image.Image:
    square = Canvas(SQUARE, SQUARE)
    square.pen.rounded_rectangle((0, 0, SQUARE - 3, SQUARE - 1), 4, DARK, LIT)
    lines = wrap(words(panel, "oled.join.no_network"), BOLD, SQUARE - 8)
    square.write_lines(lines, BOLD, -2, (SQUARE - len(lines) * BOLD.pitch) // 2, align="centre")
    return square.image
