from queue import SimpleQueue

import ifaddr
import pytest

from device.config import Config, Network
from device.network import monitor
from engine.table.state.link import Link
from engine.table.state.orders import JoinWifi, SwitchNetwork
from tests.device.network.world import CABLE_IP, HOTSPOT_IP, WIFI_IP


class Listener:
    def __init__(self, folder, *, managed, mode="auto", host="0.0.0.0"):
        self.links, self.faults = SimpleQueue(), SimpleQueue()
        self.monitor = monitor.NetworkMonitor(
            Config(network=Network(mode=mode)),
            folder,
            host,
            80,
            managed=managed,
            on_link=self.links.put,
            on_fault=lambda *fault: self.faults.put(fault),
        )
        self.monitor.start()

    def await_link(self, condition):
        while not condition(link := self.links.get(timeout=60)):
            pass
        return link


@pytest.fixture
def start(world, tmp_path, monkeypatch):
    monkeypatch.setattr(monitor, "POLL_SECONDS", 0.01)
    (tmp_path / "data").mkdir()
    started = []

    def start(**options):
        started.append(Listener(tmp_path / "data", **options))
        return started[-1]

    yield start
    for listener in started:
        listener.monitor.stop()
        # Its next nmcli must still be the fake.
        listener.monitor._thread.join()


@pytest.mark.parametrize("options", [{"managed": False}, {"managed": True, "mode": "unmanaged"}])
def test_an_unmanaged_box_follows_its_address_and_touches_nothing(start, world, tmp_path, options):
    box = start(**options)
    assert box.links.get_nowait() == Link("http://127.0.0.1")
    assert box.faults.get_nowait() == ("network", monitor.NO_NETWORK)
    box.monitor.carry_out(SwitchNetwork(hotspot=True))
    box.monitor.carry_out(JoinWifi("Bar", "password"))
    world.set(cable=100)
    assert box.links.get(timeout=60) == Link(f"http://{CABLE_IP}")
    assert box.faults.get(timeout=60) == ("network", None)
    assert world["calls"] == []
    assert list((tmp_path / "data").iterdir()) == []


def test_a_box_bound_to_loopback_has_no_fault(start):
    box = start(managed=False, host="127.0.0.1")
    assert box.links.get_nowait() == Link("http://127.0.0.1")
    assert box.faults.empty()


def test_the_link_follows_the_box_onto_its_hotspot_and_onto_a_venues_wifi(start, world):
    world.set(cable=100, in_reach={"Bar": "password"})
    box = start(managed=True)
    assert box.await_link(lambda link: link.switchable) == Link(f"http://{CABLE_IP}", switchable=True)
    box.monitor.carry_out(SwitchNetwork(hotspot=True))
    assert box.await_link(lambda link: link.hotspot).url == f"http://{HOTSPOT_IP}"
    box.monitor.carry_out(JoinWifi("Bar", "password"))
    assert box.await_link(lambda link: WIFI_IP in link.url).hotspot is None


def test_the_keeper_outlives_an_error(start, world, monkeypatch):
    box = start(managed=False)
    working = ifaddr.get_adapters

    def fail_once():
        monkeypatch.setattr(ifaddr, "get_adapters", working)
        world.set(cable=100)
        raise OSError("interrupted dump")

    monkeypatch.setattr(ifaddr, "get_adapters", fail_once)
    assert box.await_link(lambda link: CABLE_IP in link.url)
