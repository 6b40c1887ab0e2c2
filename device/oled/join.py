"""The join code, and the column beside it in which the lobby's facts take turns."""

from functools import lru_cache

import segno
from PIL import Image
from segno.helpers import make_wifi_data

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.footer import footer
from device.oled.text import BOLD, SMALL, Font, cut_names, largest, width, wrap
from device.oled.times import Watch
from engine.public import Link, OddsPanel, Panel

SQUARE = 64
COLUMN = 62
TURN_SECONDS = 4.0
# Long enough to aim a camera, and a whole number of turns.
CODE_SECONDS = 8.0

Card = list[tuple[str, Font]]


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


def join_screen(panel: Panel, caption: str, watch: Watch) -> tuple[Image.Image, Image.Image]:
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
        label, content = watch.turn(steps, CODE_SECONDS, watch.times.scene)
        column.pen.rectangle((0, 0, COLUMN, 9), LIT)
        column.write(label, BOLD, 0, 1, align="centre", ink=DARK)
        top = 11
    rows = max(1, (column.height - foot.height - top + 1) // SMALL.pitch)
    for row, (text, font) in enumerate(_page(panel, caption, rows, watch)):
        column.write(text, font, 0, top + row * SMALL.pitch)
    return (code(content) if content else _no_network()), column.image


def _page(panel: Panel, caption: str, rows: int, watch: Watch) -> Card:
    spoken = _pages([_lines(caption)], rows)
    if spoken and watch.within(len(spoken) * TURN_SECONDS, watch.times.caption):
        return watch.turn(spoken, TURN_SECONDS, watch.times.caption)
    cards = [_lines("Problem", BOLD) + _lines(fault) for fault in panel.faults]
    if panel.phase == "lobby":
        cards = [_seats(panel, rows), *cards, *(_odds(panel.odds) if panel.odds else ())]
    else:
        cards.insert(0, _lines("Scan to join", BOLD) + _lines(panel.title))
    return watch.turn(_pages(cards + _addresses(panel.link), rows), TURN_SECONDS, watch.times.panel)


def _pages(cards: list[Card], rows: int) -> list[Card]:
    return [card[start : start + rows] for card in cards for start in range(0, len(card), rows)]


def _lines(text: str, font: Font = SMALL) -> Card:
    return [(line, font) for line in wrap(text, font, COLUMN)]


def _seats(panel: Panel, rows: int) -> Card:
    count = len(panel.names)
    heads = f"{count} player{'s' * (count > 1)}" if count else "Scan to join"
    card = _lines(panel.title, BOLD) + _lines(heads)
    if count:
        card.append(("+ " + cut_names(panel.names, SMALL, COLUMN - width("+ ", SMALL))[-1], SMALL))
    detail = _lines(panel.detail)
    # A detail that doesn't fit goes whole to the next page.
    gap = [("", SMALL)] * (rows - len(card)) if len(card) + len(detail) > rows else []
    return card + gap + detail


def _odds(odds: OddsPanel) -> list[Card]:
    shares: Card = []
    for side, share in odds.sides:
        text = f"{share:.0%} {side}"
        shares += _lines(text) if width(text, SMALL) <= COLUMN else _lines(side) + _lines(f"win {share:.0%}")
    heading = _lines("Simulated", BOLD)
    length = heading + _lines(f"About {odds.minutes} min")
    if odds.lopsided:
        length += _lines("Lopsided!", BOLD)
    return [heading + shares, length] if shares else [length]


def _addresses(link: Link) -> list[Card]:
    cards = []
    if hotspot := link.hotspot:
        if hotspot.full:
            cards.append(_lines("Wi-Fi is full.", BOLD) + _lines("Use a router for more."))
        for label, value in (("Network", hotspot.name), ("Password", hotspot.password)):
            cards.append(_lines(label, BOLD) + _lines(value, largest(value, COLUMN, BOLD, SMALL)))
    if link.url:
        cards.append(_lines("Or type", BOLD) + _lines(link.url.removeprefix("http://").removesuffix("/")))
    return cards


def _no_network() -> Image.Image:
    square = Canvas(SQUARE, SQUARE)
    square.pen.rounded_rectangle((0, 0, SQUARE - 3, SQUARE - 1), 4, DARK, LIT)
    square.write_lines(("No", "network", "yet"), BOLD, 0, 17, align="centre")
    return square.image
