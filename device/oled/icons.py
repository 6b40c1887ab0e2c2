"""The pictures beside the words. Each takes a step of its animation, from 0 to LAST_STEP."""

import math
from functools import cache

from PIL.Image import Image

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.lettering import LARGE

WIDTH, HEIGHT = 32, 48
LAST_STEP = 12
STEP_SECONDS = 0.12

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
TUMBLE = (3, 6, 2, 5, 1, 4)


def _to_go(step: int) -> float:
    """From 1 down to 0, slowing as it arrives."""
    return (1 - step / LAST_STEP) ** 2


def _stars(canvas: Canvas, step: int, *places: tuple[int, int]) -> None:
    for index, (x, y) in enumerate(places):
        reach = (2, 1, 0, 1)[(step // 2 + index) % 4]
        canvas.pen.line((x - reach, y, x + reach, y), LIT)
        canvas.pen.line((x, y - reach, x, y + reach), LIT)


@cache
def moon(step: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    top = 5 + round(30 * _to_go(step))
    canvas.pen.ellipse((1, top, 26, top + 25), LIT)
    canvas.pen.ellipse((9, top - 3, 30, top + 18), DARK)
    _stars(canvas, step, (28, 3), (3, 2), (21, 12), (29, 18))
    canvas.pen.rectangle((0, 45, WIDTH, HEIGHT), DARK)
    for x, tip in ((4, 36), (14, 39), (25, 33)):
        canvas.pen.polygon(((x, tip), (x - 4, 45), (x + 4, 45)), LIT)
        canvas.pen.line((x, 45, x, 47), LIT)
    return canvas.image


@cache
def sun(step: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    middle = 18 + round(26 * _to_go(step))
    canvas.pen.ellipse((8, middle - 7, 22, middle + 7), LIT)
    for ray in range(8):
        angle = math.tau * ray / 8 - 2 * _to_go(step)
        ends = [(15 + round(r * math.cos(angle)), middle + round(r * math.sin(angle))) for r in (10, 15)]
        canvas.pen.line(ends, LIT)
    canvas.pen.ellipse((-12, 39, 24, 64), DARK, LIT)
    canvas.pen.ellipse((10, 42, 44, 64), DARK, LIT)
    return canvas.image


@cache
def cards(step: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.pen.rounded_rectangle((0, 5, 21, 35), 3, DARK, LIT)
    half = round(11 * abs(math.cos(math.pi * step / LAST_STEP)))
    canvas.pen.rectangle((17 - half, 10, 21 + half, 44), DARK)
    canvas.pen.rounded_rectangle((19 - half, 12, 19 + half, 43), min(3, half), LIT)
    if step > LAST_STEP / 2 and half > 5:
        canvas.write("?", LARGE, 14, 21, ink=DARK)
    return canvas.image


@cache
def ballot(step: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    top = 9 - round(22 * _to_go(step))
    canvas.pen.rectangle((8, top, 22, top + 17), DARK, LIT)
    canvas.pen.line(((11, top + 8), (14, top + 11), (19, top + 4)), LIT, 2)
    canvas.pen.rectangle((0, 26, 30, 29), LIT)
    canvas.pen.rectangle((2, 31, 28, 44), LIT)
    canvas.pen.rectangle((10, 35, 20, 37), DARK)
    return canvas.image


@cache
def cup(step: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.pen.ellipse((0, 15, 12, 26), DARK, LIT, 2)
    canvas.pen.ellipse((18, 15, 30, 26), DARK, LIT, 2)
    canvas.pen.rounded_rectangle((6, 12, 24, 32), 8, LIT, corners=(False, False, True, True))
    canvas.pen.line((9, 15, 9, 24), DARK)
    canvas.pen.rectangle((14, 32, 16, 39), LIT)
    canvas.pen.polygon(((11, 39), (19, 39), (23, 44), (7, 44)), LIT)
    _stars(canvas, step, (4, 7), (27, 35), (15, 3), (3, 35), (26, 6))
    return canvas.image


@cache
def pause() -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for left in (4, 18):
        canvas.pen.rounded_rectangle((left, 10, left + 8, 38), 2, LIT)
    return canvas.image


@cache
def die(step: int, lands_on: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    top = 10 - round(10 * (1 - step / LAST_STEP) * math.cos(step * math.pi / 2))
    canvas.pen.rounded_rectangle((1, top, 29, top + 28), 4, LIT)
    for pip in PIPS[lands_on if step == LAST_STEP else TUMBLE[step % len(TUMBLE)]]:
        x, y = 7 + 8 * (pip % 3), top + 6 + 8 * (pip // 3)
        canvas.pen.ellipse((x - 2, y - 2, x + 2, y + 2), DARK)
    return canvas.image.rotate(360 * _to_go(step), center=(15.5, top + 14.5))


@cache
def warning() -> Image:
    canvas = Canvas(11, 10)
    canvas.pen.polygon(((5, 0), (0, 9), (10, 9)), LIT)
    canvas.pen.line((5, 3, 5, 6), DARK)
    canvas.pen.point((5, 8), DARK)
    return canvas.image
