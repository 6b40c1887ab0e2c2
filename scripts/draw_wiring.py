"""Draws docs/wiring.svg, and writes the pin table in docs/build.md, from the default config."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from device.config import I2C_PINS, Config

DOCS = Path(__file__).parents[1] / "docs"
# The 40 pins, two to a row, as numbered on the board. A number is a GPIO.
HEADER: tuple[int | str, ...] = (
    "3.3 V", "5 V", 2, "5 V", 3, "Ground", 4, 14, "Ground", 15,
    17, 18, 27, "Ground", 22, 23, "3.3 V", 24, 10, "Ground",
    9, 25, 11, 8, "Ground", 7, 0, 1, 5, "Ground",
    6, 12, 13, "Ground", 19, 16, 26, 20, "Ground", 21,
)  # fmt: skip
BUTTON_COLOURS = ("#188038", "#8430ce", "#c26401")
INK = "#202124"
# The odd pins run down the left column, with the parts to their left.
TOP, PITCH, LEFT_COLUMN, PART_EDGE = 70, 34, 400, 190


class Wire(NamedTuple):
    part: str
    terminal: str
    pin: int
    colour: str


def signal(pin: int) -> str:
    name = HEADER[pin - 1]
    return f"GPIO {name}" if isinstance(name, int) else name


def wires(config: Config) -> list[Wire]:
    data, clock = (HEADER.index(gpio) + 1 for gpio in I2C_PINS[config.display.bus])
    buttons = zip(asdict(config.pins).items(), BUTTON_COLOURS, strict=True)
    return [
        Wire("OLED", "VCC", 1, "#d93025"),
        Wire("OLED", "SDA", data, "#1a73e8"),
        Wire("OLED", "SCL", clock, "#a58400"),
        Wire("OLED", "GND", 9, INK),
        *(Wire(name.title(), "one leg", HEADER.index(gpio) + 1, colour) for (name, gpio), colour in buttons),
        Wire("Each button", "the other leg", 25, INK),
    ]


def table(config: Config) -> str:
    rows = (f"| {wire.part} | {wire.terminal} | {wire.pin} | {signal(wire.pin)} |" for wire in wires(config))
    return "\n".join(["| Part | Terminal | Header pin | Signal |", "| --- | --- | --- | --- |", *rows])


def picture(config: Config) -> str:
    *wired, ground = wires(config)
    oled, buttons = wired[:4], wired[4:]
    rail = 60
    shapes = [
        '<rect width="600" height="560" fill="#fff"/>',
        _text(LEFT_COLUMN + PITCH // 2, 22, "The Pi from above, card slot at the top", "middle"),
        _text(LEFT_COLUMN + PITCH // 2, 40, "and the header along the right edge", "middle"),
        f'<rect x="{LEFT_COLUMN - 20}" y="{TOP - 20}" width="{PITCH + 40}" height="600" rx="6" '
        'fill="#dadce0"/>',
        f'<rect x="40" y="{TOP - 18}" width="{PART_EDGE - 40}" height="{_y(oled[-1].pin) - TOP + 32}" rx="6" '
        'fill="#e8f0fe" stroke="#1a73e8"/>',
        _text(90, (TOP + _y(oled[-1].pin)) // 2 + 4, "OLED", "middle"),
        *(_text(PART_EDGE - 8, _y(wire.pin) + 5, wire.terminal, "end") for wire in oled),
        _line(f"M{rail} {min(_y(wire.pin) for wire in buttons)}V{_y(ground.pin)}H{PART_EDGE}", INK),
        *(_button(wire, rail) for wire in buttons),
        *(_lead(wire) for wire in (*wired, ground)),
        *(_pin(pin, {wire.pin: wire.colour for wire in (*wired, ground)}) for pin in range(1, 29)),
        _text(LEFT_COLUMN + PITCH + 30, 545, "and on to pin 40", "start"),
    ]
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 560" width="600" height="560"'
    title = "<title>Duskbox wiring</title>"
    return "\n".join([f'{opening} font-family="sans-serif" font-size="14">', title, *shapes, "</svg>\n"])


def with_table(page: str, config: Config) -> str:
    return re.sub(r"\| Part \| Terminal .*(\n\|.*)*", lambda _: table(config), page, count=1)


def _y(pin: int) -> int:
    return TOP + (pin - 1) // 2 * PITCH


def _x(pin: int) -> int:
    return LEFT_COLUMN + (pin - 1) % 2 * PITCH


def _text(x: int, y: int, words: str, anchor: str, colour: str = INK) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def _line(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3" stroke-linejoin="round"/>'


def _lead(wire: Wire) -> str:
    label = _text(LEFT_COLUMN - 30, _y(wire.pin) - 7, signal(wire.pin), "end", wire.colour)
    return _line(f"M{PART_EDGE} {_y(wire.pin)}H{_x(wire.pin)}", wire.colour) + label


def _button(wire: Wire, rail: int) -> str:
    y = _y(wire.pin)
    body = f'<rect x="100" y="{y - 13}" width="{PART_EDGE - 100}" height="26" rx="13" fill="{wire.colour}"/>'
    return _line(f"M{rail} {y}H100", INK) + body + _text(145, y + 5, wire.part, "middle", "#fff")


def _pin(pin: int, colours: dict[int, str]) -> str:
    circle = f'<circle cx="{_x(pin)}" cy="{_y(pin)}" r="13" fill="{colours.get(pin, "#fff")}"/>'
    return circle + _text(_x(pin), _y(pin) + 5, str(pin), "middle", "#fff" if pin in colours else "#5f6368")


if __name__ == "__main__":
    (DOCS / "wiring.svg").write_text(picture(Config()))
    (DOCS / "build.md").write_text(with_table((DOCS / "build.md").read_text(), Config()))
