import os
import shutil
import signal
from types import SimpleNamespace

import psutil
import pytest

from device.faults import in_english
from device.online import tunnel
from tests.device.fake_programs import FakePrograms
from tests.device.online.cloudflared import ADDRESS, Cloudflared
from tests.running import Phone, RunningBox, wait_until

SLEEP = shutil.which("sleep")


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """It is the only program on the PATH, so the real one can never be run."""
    programs = FakePrograms(tmp_path, monkeypatch)
    (programs.folder / "sleep").symlink_to(SLEEP)
    return Cloudflared(programs)


@pytest.fixture
def watched(cloudflared, monkeypatch):
    for name in ("FIRST_PAUSE_SECONDS", "LONGEST_PAUSE_SECONDS"):
        monkeypatch.setattr(tunnel, name, 0.05)
    seen = SimpleNamespace(addresses=[], faults=[])
    seen.tunnel = tunnel.Tunnel(
        9, seen.addresses.append, lambda fault: seen.faults.append(fault and in_english(fault))
    )
    yield seen
    seen.tunnel.stop()
    seen.tunnel.join()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_each_trouble_gets_one_line_and_the_tunnel_comes_by_itself_once_it_is_mended(cloudflared, watched):
    watched.tunnel.start()
    wait_until(lambda: watched.faults)
    for failure, runs in (("offline", 3), ("refused", 6)):
        cloudflared.fail(failure)
        if failure == "offline":
            cloudflared.install()
        wait_until(lambda runs=runs: len(cloudflared.runs) >= runs)
    cloudflared.fail(None)
    wait_until(lambda: watched.addresses)
    missing, offline, refused, mended = watched.faults
    assert ("needs cloudflared" in missing, "internet" in offline, "refused" in refused, mended) == (
        True,
        True,
        True,
        None,
    )
    assert watched.addresses == [ADDRESS.format(len(cloudflared.runs))]


def test_a_tunnel_that_ends_is_started_again_with_its_new_address(cloudflared, watched):
    cloudflared.install()
    watched.tunnel.start()
    wait_until(lambda: watched.addresses)
    os.kill(cloudflared.runs[0][0], signal.SIGKILL)
    wait_until(lambda: len(watched.addresses) == 3)
    assert watched.addresses == [ADDRESS.format(1), "", ADDRESS.format(2)]


def test_a_lost_connection_is_told_and_a_tunnel_that_was_forgotten_is_replaced(
    cloudflared, watched, monkeypatch
):
    cloudflared.install()
    watched.tunnel.start()
    wait_until(lambda: watched.addresses)
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 0.01)
    cloudflared.say("WRN Connection terminated connIndex=0")
    assert "dropped" in wait_until(lambda: watched.faults)[0]
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 60)
    cloudflared.say(
        'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
    )
    wait_until(lambda: watched.addresses[-1] == ADDRESS.format(2))


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_online_gives_a_link_and_the_tunnel_ends_with_the_box(cloudflared, tmp_path, ending):
    cloudflared.install()
    with RunningBox(tmp_path / "box", extra=["--online"]) as box:
        link = wait_until(lambda: box.state()["invite_url"])
        assert link.startswith(f"{ADDRESS.format(1)}/i/")
        wait_until(lambda: link in box.output())
        ((pid, arguments),) = cloudflared.runs
        door = SimpleNamespace(host="127.0.0.1", port=int(arguments[-1].rpartition(":")[2]))
        assert Phone(door).request("GET", link.removeprefix(ADDRESS.format(1)))[0] == 303
        getattr(box, ending)()
    wait_until(lambda: has_ended(pid))


def test_nothing_runs_until_the_menu_asks_and_nothing_is_left_once_it_stops(cloudflared, tmp_path):
    cloudflared.install()
    with RunningBox(tmp_path / "box") as box:
        (host,) = box.seat(1)
        assert (box.state()["invite_url"], cloudflared.runs) == (None, [])
        host.post("/api/menu", item="invite")
        link = wait_until(lambda: box.state()["invite_url"])
        assert host.get("/api/codes")["invite"]["url"] == link
        host.post("/api/menu", item="shut")
        wait_until(lambda: has_ended(cloudflared.runs[0][0]))
        sockets = psutil.Process(box.process.pid).net_connections
        wait_until(lambda: [each.laddr.port for each in sockets() if each.status == "LISTEN"] == [box.port])
        assert (box.state()["invite_url"], box.state()["faults"].get("online")) == (None, None)


def test_without_the_program_one_line_says_so_and_the_room_plays_on(cloudflared, tmp_path):
    with RunningBox(tmp_path / "box", extra=["--online"]) as box:
        assert "cloudflared" in wait_until(lambda: box.state()["faults"].get("online"))
        box.seat(1)
        assert (box.output().count("cloudflared"), box.state()["invite_url"]) == (1, None)
