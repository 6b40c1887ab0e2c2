import io
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
import zxingcpp
from PIL import Image

from tests.running import DUSKBOX, RunningBox, wait_until


def complaint(*arguments):
    """The one line with which the box refuses to start."""
    command = [DUSKBOX, "--host", "127.0.0.1", "--port", "0", "--mute", "--no-browser", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode != 0
    (line,) = (result.stdout + result.stderr).splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint("--data-dir", tmp_path, "--port", port)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "--data-dir" in complaint("--data-dir", tmp_path / "file" / "data")


def test_a_second_box_on_the_same_folder_is_refused_and_the_first_plays_on(tmp_path):
    with RunningBox(tmp_path) as box:
        assert "Another Duskbox" in complaint("--data-dir", box.data_dir)
        assert box.seat(1)[0].view()["you"]["host"]


def test_the_box_starts_on_a_damaged_database_and_says_so(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "duskbox.db").write_bytes(b"junk" * 999)
    with RunningBox(tmp_path) as box:
        assert "damaged" in box.state()["spoken"][0]
        assert "damaged" in box.table()["faults"][0]
        assert "damaged-1.db" in box.output()


def test_a_service_that_cannot_open_its_saved_games_says_so_and_logs_why(tmp_path):
    with RunningBox(tmp_path) as box:
        box.seat(1)
    with closing(sqlite3.connect(box.data_dir / "duskbox.db")) as database:
        database.execute("PRAGMA user_version = 999")
    with RunningBox(tmp_path, env={"NOTIFY_SOCKET": str(tmp_path / "no-systemd")}) as box:
        assert "cannot be opened" in box.state()["faults"]["data"]
        assert "newer Duskbox" in box.output()


def test_the_terminal_shows_a_code_that_scans(tmp_path):
    with RunningBox(tmp_path) as box:
        rows = [row for row in box.output().splitlines() if row and set(row) <= set("█▀▄ ")]
    lit = [[255 * (cell in ("█", half)) for cell in row] for row in rows for half in "▀▄"]
    code = Image.frombytes("L", (len(lit[0]), len(lit)), bytes(pixel for row in lit for pixel in row))
    assert (
        zxingcpp.read_barcode(code.resize((code.width * 8, code.height * 8), Image.NEAREST)).text == box.url
    )


def test_the_front_panel_drives_the_pins_and_shows_the_oled(tmp_path):
    with RunningBox(tmp_path) as box:
        lobby = box.panel.get("/box/screen.png")
        assert Image.open(io.BytesIO(lobby)).size == (128, 64)
        box.seat(4)
        box.press()
        assert (box.table()["phase"], box.state()["presses"]) == ("deal", {"next": 1})
        wait_until(lambda: box.panel.get("/box/screen.png") != lobby)


def test_holding_back_shuts_the_virtual_box_down(tmp_path):
    with RunningBox(tmp_path) as box:
        box.press("back", held=True)
        assert box.process.wait(30) == 0


@pytest.mark.parametrize("speed", ["0", "-1", "nan", "inf", "fast"])
def test_a_speed_has_to_be_a_positive_number(speed, tmp_path):
    command = [DUSKBOX, "--host", "127.0.0.1", "--data-dir", tmp_path, "--speed", speed]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, "--speed" in result.stderr) == (2, True)
