import os
import socket
import sys
import tempfile
from pathlib import Path

import pytest

from device.watchdog import Watchdog

ADDRESSES = ["file", "abstract"] if sys.platform == "linux" else ["file"]


@pytest.fixture(params=ADDRESSES)
def systemd(request, monkeypatch):
    # pytest's own folders can be too long for a socket's name.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        name = str(Path(folder) / "notify")
        listener.bind(name if request.param == "file" else f"\0{name}")
        listener.settimeout(30)
        monkeypatch.setenv("NOTIFY_SOCKET", name if request.param == "file" else f"@{name}")
        monkeypatch.setenv("WATCHDOG_USEC", "30000000")
        monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
        yield listener


def test_systemd_hears_each_message(systemd):
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.feed()
    watchdog.status("Zoë\nREADY=1")
    watchdog.stopping()
    heard = [systemd.recv(99).decode() for _ in range(4)]
    assert heard == ["READY=1", "WATCHDOG=1", "STATUS=Zoë READY=1", "STOPPING=1"]
    assert watchdog.interval == 10


@pytest.mark.parametrize("change", [{"WATCHDOG_PID": "1"}, {"WATCHDOG_USEC": ""}])
def test_a_watchdog_that_is_not_ours_is_not_fed(systemd, monkeypatch, change):
    monkeypatch.setenv(*next(iter(change.items())))
    watchdog = Watchdog()
    watchdog.feed()
    watchdog.ready()
    assert (watchdog.interval, systemd.recv(99)) == (None, b"READY=1")


def test_a_socket_that_has_gone_stops_nothing(systemd):
    watchdog = Watchdog()
    systemd.close()
    assert watchdog.feed() is None


def test_outside_systemd_nothing_is_due(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    watchdog = Watchdog()
    watchdog.ready()
    assert watchdog.interval is None
