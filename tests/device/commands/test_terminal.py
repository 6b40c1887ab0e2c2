import os
import subprocess

import pytest
import zxingcpp
from PIL import Image

from device.commands import terminal
from engine.table.state.link import Link
from tests.running import DUSKBOX, Phone, RunningBox, wait_until

LATIN_1 = {"PYTHONIOENCODING": "iso-8859-1"}
LIT, DARK = "\x1b[7m", "\x1b[49m"


def modules_of(row):
    """In reverse video, where a module is two spaces wide."""
    for run in row.split("\x1b[0m"):
        yield from [255 * run.startswith(LIT)] * (run.count(" ") // 2)


def test_in_a_latin_1_terminal_the_code_scans_and_any_name_is_logged(tmp_path):
    with RunningBox(tmp_path, env=LATIN_1) as box:
        Phone(box).join("李明")
        wait_until(lambda: "LiMing" in box.output())
    rows = [list(modules_of(row)) for row in box.output().splitlines() if row.startswith((LIT, DARK))]
    code = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(pixel for row in rows for pixel in row))
    assert (
        zxingcpp.read_barcode(code.resize((code.width * 8, code.height * 8), Image.NEAREST)).text == box.url
    )
    assert "Traceback" not in box.output()


def test_a_command_spells_out_what_the_terminal_cannot_show(tmp_path):
    command = [DUSKBOX, "simulate", "werewolf", "--games", "1", "--seed", "Zoë волк"]
    result = subprocess.run(command, capture_output=True, env=os.environ | LATIN_1, timeout=60, check=True)
    assert "seed Zoë volk" in result.stdout.decode("iso-8859-1")


@pytest.mark.parametrize(
    ("url", "on_hotspot"), [("http://10.42.0.1:8420", True), ("http://192.168.1.20", False)]
)
def test_the_hotspots_code_comes_with_advice_for_android(capsys, url, on_hotspot):
    terminal.print_join_code(Link(url))
    assert ("turn mobile data off" in capsys.readouterr().out) == on_hotspot
