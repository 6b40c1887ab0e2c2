import os
import shutil
import signal
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from device.faults import in_english
from device.online import lookup, tunnel
from tests.device.fake_programs import FakePrograms
from tests.device.online.cloudflared import ADDRESS, Cloudflared
from tests.device.online.name_server import name_server
from tests.running import Phone, RunningBox, wait_until
from tests.sealed_phone import SealedPhone
from tests.web.test_outside_door import Visitor

SLEEP = shutil.which("sleep")


@pytest.fixture(autouse=True)
def names(tmp_path, monkeypatch):
    with name_server(tmp_path, monkeypatch) as server:
        yield server


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """It is the only program on the PATH, so the real one can never be run."""
    programs = FakePrograms(tmp_path, monkeypatch)
    (programs.folder / "sleep").symlink_to(SLEEP)
    return Cloudflared(programs)


@pytest.fixture
def watched(cloudflared, monkeypatch):
    for name in ("FIRST_PAUSE_SECONDS", "LONGEST_PAUSE_SECONDS", "LOOKUP_PAUSE_SECONDS"):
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


def test_the_newer_refusal_is_not_taken_for_a_lack_of_internet(cloudflared, watched):
    cloudflared.install().fail("limited")
    watched.tunnel.start()
    assert "refused" in wait_until(lambda: watched.faults)[0]


def test_a_users_own_settings_for_the_program_are_ignored(cloudflared, watched, monkeypatch):
    cloudflared.install().configure("ingress:\n  - service: http://localhost:3000\n")
    monkeypatch.setenv("TUNNEL_NAME", "mine")
    watched.tunnel.start()
    wait_until(lambda: watched.addresses or watched.faults)
    assert (watched.addresses, watched.faults) == ([ADDRESS.format(1)], [])


def test_where_quic_is_blocked_the_only_link_shown_is_one_that_works(cloudflared, watched, monkeypatch):
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 1)
    cloudflared.install().block("quic")
    watched.tunnel.start()
    wait_until(lambda: watched.addresses)
    assert (watched.addresses, watched.faults[-1]) == ([ADDRESS.format(len(cloudflared.runs))], None)
    assert "http2" in cloudflared.runs[-1][1]


def test_a_network_that_blocks_both_protocols_is_named_as_the_cause(cloudflared, watched, monkeypatch):
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 0.3)
    cloudflared.install().block("quic")
    cloudflared.block("http2")
    watched.tunnel.start()
    wait_until(lambda: len(cloudflared.runs) > 2 and any("7844" in fault for fault in watched.faults))
    assert watched.addresses == []


def test_the_link_waits_for_its_name_and_no_resolver_is_asked_too_early(cloudflared, watched, names):
    names.has_tunnels = False
    cloudflared.install()
    watched.tunnel.start()
    wait_until(lambda: names.questions_about_tunnels > 2)
    assert watched.addresses == []
    names.has_tunnels = True
    assert (wait_until(lambda: watched.addresses), names.cached_as_missing) == ([ADDRESS.format(1)], set())


@pytest.mark.parametrize("network", ["blocks", "intercepts"])
def test_with_the_name_servers_out_of_reach_the_resolver_is_asked_late(names, monkeypatch, network):
    monkeypatch.setattr(lookup, "ANSWER_SECONDS", 0.5)
    names.has_tunnels, names.network = False, network
    name = lookup.Lookup(ADDRESS.format(1).removeprefix("https://"))
    assert (name.works(), names.questions_about_tunnels) == (False, 0)
    names.has_tunnels = True
    monkeypatch.setattr(lookup, "SURELY_THERE_SECONDS", 0)
    assert name.works()


def test_a_tunnel_whose_name_never_comes_is_told_of_and_replaced(cloudflared, watched, names, monkeypatch):
    monkeypatch.setattr(tunnel, "LOOKUP_SECONDS", 0)
    names.has_tunnels = False
    cloudflared.install()
    watched.tunnel.start()
    wait_until(lambda: len(cloudflared.runs) > 1)
    assert ("can't be looked up" in watched.faults[0], watched.addresses) == (True, [])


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
        door = SimpleNamespace(host="127.0.0.1", port=int(cloudflared.runs[0][1][-1].rpartition(":")[2]))
        guest = SealedPhone(door)
        guest.plain = Visitor(door).follow(link.removeprefix(ADDRESS.format(1)))
        with closing(guest.connect().join("Bo")):
            host.post("/api/menu", item="shut")
            guest.reader.join(30)
            assert guest.view()["table"]["online"] is None
        wait_until(lambda: has_ended(cloudflared.runs[0][0]))
        sockets = psutil.Process(box.process.pid).net_connections
        wait_until(lambda: [each.laddr.port for each in sockets() if each.status == "LISTEN"] == [box.port])
        assert (box.state()["invite_url"], box.state()["faults"].get("online")) == (None, None)


def test_without_the_program_one_line_says_so_and_the_room_plays_on(cloudflared, tmp_path):
    with RunningBox(tmp_path / "box", extra=["--online"]) as box:
        assert "cloudflared" in wait_until(lambda: box.state()["faults"].get("online"))
        box.seat(1)
        assert (box.output().count("cloudflared"), box.state()["invite_url"]) == (1, None)
