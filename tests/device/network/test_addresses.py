import ifaddr
import pytest

from device.network import addresses
from tests.device.network.world import adapter

LAN = adapter("enp3s0", "192.168.1.20")


@pytest.fixture
def plug(monkeypatch, tmp_path):
    monkeypatch.setattr(addresses, "INTERFACES", tmp_path)
    loopback = [adapter("lo", "127.0.0.1", 8), adapter("lo", "::1", 128)]
    return lambda *adapters: monkeypatch.setattr(ifaddr, "get_adapters", lambda: [*loopback, *adapters])


@pytest.mark.parametrize(
    "rival",
    [
        adapter("docker0", "172.17.0.1", 16),
        adapter("br-5f3a", "172.18.0.1", 16),
        adapter("bridge100", "192.168.64.1"),
        adapter("tailscale0", "100.101.1.2", 32),
        adapter("utun3", "10.8.0.2"),
        adapter("acme-vpn", "10.8.0.2", 32),
        adapter("wlan0", "169.254.3.4", 16),
        adapter("eno1", "8.8.4.4"),
        adapter("eno1", "fd00::5", 64),
    ],
    ids=lambda rival: f"{rival.name} {rival.ips[0].ip}",
)
def test_the_real_lan_wins(plug, rival):
    plug(rival, LAN)
    assert addresses.choose("0.0.0.0") == "192.168.1.20"


def test_wifi_wins_over_a_cable_since_phones_are_on_it(plug):
    plug(LAN, adapter("wlp2s0", "192.168.50.3"))
    assert addresses.choose("0.0.0.0") == "192.168.50.3"
    assert addresses.choose("0.0.0.0", preferred_interface="enp3s0") == "192.168.1.20"


def test_a_container_bridge_is_no_network(plug):
    plug(adapter("docker0", "172.17.0.1", 16))
    assert addresses.choose("0.0.0.0") is None


def test_an_unplugged_interface_is_no_network(plug, tmp_path):
    plug(LAN)
    (tmp_path / "enp3s0").mkdir()
    (tmp_path / "enp3s0/operstate").write_text("down\n")
    assert addresses.choose("0.0.0.0") is None


@pytest.mark.parametrize(
    ("host", "port", "expected"),
    [
        ("0.0.0.0", 80, "http://192.168.1.20"),
        ("0.0.0.0", 8080, "http://192.168.1.20:8080"),
        ("127.0.0.1", 8080, "http://127.0.0.1:8080"),
        ("localhost", 8080, "http://127.0.0.1:8080"),
        ("10.1.2.3", 80, "http://10.1.2.3"),
        ("::1", 81, "http://[::1]:81"),
        ("::", 80, "http://[fd00::5]"),
    ],
)
def test_the_url_is_one_that_the_server_listens_on(plug, host, port, expected):
    plug(LAN, adapter("enp3s0", "fe80::1", 64), adapter("enp3s0", "fd00::5", 64))
    assert addresses.url(addresses.choose(host), port) == expected
