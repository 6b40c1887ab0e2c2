"""The join code, and the column beside it in which the lobby's facts take turns."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from PIL import Image
from segno.helpers import make_wifi_data

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.caption import caption_page
from device.oled.footer import footer
from device.oled.lettering import BOLD, SMALL, Font, has_chinese, width
from device.oled.text import cut_names, largest, largest_wrapped, paginate, wrap
from device.oled.timing import FrameTimer
from device.oled.words import words
from engine.views.models.oled import OddsPanel, Panel, SuggestionPanel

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
    foot = footer(panel, COLUMN, most_lines=2)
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
        font = largest(label, COLUMN, BOLD, SMALL).holding(*(each for each, _ in steps))
        top = 14 if has_chinese(*(each for each, _ in steps)) else 11
        column.pen.rectangle((0, 0, COLUMN, top - 2), LIT)
        column.write(label, font, 0, 1, align="centre", ink=DARK)
    page = _page(panel, caption, column.height - foot.height - top + 1, timer)
    for row, (text, font) in enumerate(page):
        column.write(text, font, 0, top + row * _pitch(page))
    return (code(content) if content else _no_network(panel)), column.image


def _page(panel: Panel, caption: str, height: int, timer: FrameTimer) -> Sequence[Row]:
    if spoken := caption_page(caption, COLUMN, height, timer):
        return [(line, SMALL) for line in spoken]
    scan = words(panel, "oled.join.locked" if panel.locked else "oled.join.scan")
    game = words(panel, "oled.join.paused_game", phase=panel.title) if panel.paused else panel.title
    sections = [
        *(_seats(panel, height) if panel.phase == "lobby" else [_labelled(scan, game)]),
        *(_suggestion(panel, panel.suggestion, height) if panel.suggestion else ()),
        *(_android_advice(panel) if panel.link.hotspot else ()),
        *(_labelled(words(panel, "oled.join.problem"), fault) for fault in panel.faults),
        *(_odds(panel, panel.odds, height) if panel.odds else ()),
        *_addresses(panel),
    ]
    pages = [page for section in sections for page in paginate(section, height // _pitch(section))]
    return timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)


def _pitch(rows: Sequence[Row]) -> int:
    return SMALL.holding(*(text for text, _ in rows)).pitch


def _labelled(label: str, text: str) -> Section:
    return _lines(label, BOLD) + _lines(text)


def _lines(text: str, font: Font = SMALL) -> Section:
    font = largest(text, COLUMN, font, SMALL)
    return [(line, font) for line in wrap(text, font, COLUMN)]


def _pack(heading: str, blocks: list[Section], height: int) -> list[Section]:
    """Sections that each start with the heading, and split no block."""
    head = _lines(heading, BOLD)
    sections = [head + blocks[0]]
    for block in filter(None, blocks[1:]):
        if len(joined := sections[-1] + block) * _pitch(joined) <= height:
            sections[-1] = joined
        else:
            sections.append(head + block)
    return sections


def _seats(panel: Panel, height: int) -> list[Section]:
    if count := len(panel.names):
        room = COLUMN - width(words(panel, "oled.join.newest", name=""), SMALL)
        newest = words(panel, "oled.join.newest", name=cut_names(panel.names, SMALL, room)[-1])
        blocks = [_lines(words(panel, "oled.join.players", count=count)), [(newest, SMALL)]]
    else:
        blocks = [_lines(words(panel, "oled.join.scan") if panel.link.url else "")]
    away = _lines(words(panel, "oled.join.away", count=panel.away) if panel.away else "")
    locked = _lines(words(panel, "oled.join.locked") if panel.locked else "", BOLD)
    return _pack(panel.title, [*blocks, locked, away, _lines(panel.detail)], height)


def _suggestion(panel: Panel, suggested: SuggestionPanel, height: int) -> list[Section]:
    blocks = [
        _lines(suggested.title),
        _lines(words(panel, "oled.odds.duration", minutes=suggested.minutes)),
        _lines(words(panel, "oled.suggestion.take")),
    ]
    return _pack(words(panel, "oled.suggestion.heading", count=suggested.head_count), blocks, height)


def _android_advice(panel: Panel) -> list[Section]:
    """Android finds no internet on the hotspot, and may then send the browser through mobile data."""
    return [
        _labelled(words(panel, "oled.hotspot.android"), words(panel, "oled.hotspot.stay_connected")),
        _labelled(words(panel, "oled.hotspot.no_page"), words(panel, "oled.hotspot.mobile_data")),
    ]


def _odds(panel: Panel, odds: OddsPanel, height: int) -> list[Section]:
    warning = _lines(words(panel, "oled.odds.lopsided") if odds.lopsided else "", BOLD)
    shares = [
        _lines(words(panel, "oled.odds.share", side=side, percent=round(100 * share)))
        for side, share in odds.sides
    ]
    duration = _lines(words(panel, "oled.odds.duration", minutes=odds.minutes))
    return _pack(words(panel, "oled.odds.heading"), [warning, *shares, duration], height)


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
    text, room = words(panel, "oled.join.no_network"), SQUARE - 8
    font = largest_wrapped(text, room, room, BOLD, SMALL)
    lines = wrap(text, font, room)
    square.write_lines(lines, font, -2, (SQUARE - len(lines) * font.pitch) // 2, align="centre")
    return square.image
