"""What the fake cameras show: a face that sways, with a sensor's grain to keep an encoder busy."""

import math

import numpy as np
from PIL import Image, ImageDraw

FRAMES = 30


def write_face(path, colour, size, rate=15):
    width, height = size
    grain = np.random.default_rng(0)
    with path.open("wb") as film:
        film.write(b"YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg\n" % (width, height, rate))
        for frame in range(FRAMES):
            picture = _face(colour, size, sway=0.06 * math.sin(2 * math.pi * frame / FRAMES))
            planes = np.asarray(picture.convert("YCbCr"), dtype=float)
            luma = np.clip(planes[..., 0] + grain.normal(0, 6, (height, width)), 16, 235)
            film.write(b"FRAME\n" + luma.astype("uint8").tobytes())
            film.write(planes[::2, ::2, 1:].transpose(2, 0, 1).astype("uint8").tobytes())
    return path


def _face(colour, size, sway):
    picture = Image.new("RGB", size, colour)
    draw, unit = ImageDraw.Draw(picture), size[1]

    def oval(across, down, wide, tall, fill):
        x, y = size[0] / 2 + (across + sway) * unit, down * unit
        draw.ellipse((x - wide * unit, y - tall * unit, x + wide * unit, y + tall * unit), fill=fill)

    oval(0, 1.05, 0.45, 0.33, "#445")
    oval(0, 0.42, 0.22, 0.29, "#c99672")
    for side in (-0.08, 0.08):
        oval(side, 0.37, 0.025, 0.025, "#222")
    oval(0, 0.56, 0.08, 0.02 + abs(sway) / 2, "#722")
    return picture
