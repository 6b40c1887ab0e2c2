"""The address that guests are sent to, read from the machine's interfaces. No packet is sent."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from typing import NamedTuple

import ifaddr

INTERFACES = Path("/sys/class/net")
# Only this machine and its containers can reach these.
INTERNAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni", "flannel")
TUNNELS = ("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec", "nordlynx", "proton", "bridge")
CARRIER_GRADE = ip_network("100.64.0.0/10")
# Each host that means "every interface", and its IP version.
WILDCARDS = {"": 4, "*": 4, "0.0.0.0": 4, "::": 6}
LOOPBACK = {4: "127.0.0.1", 6: "::1"}


class Address(NamedTuple):
    interface: str
    ip: IPv4Address | IPv6Address
    prefix: int


def scan(version: int = 4) -> list[Address]:
    """The addresses that another device might reach, the likeliest first."""
    found = (
        Address(
            adapter.nice_name, ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]), ip.network_prefix
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    return sorted((each for each in found if each.ip.version == version and _reachable(each)), key=_rank)


def choose(host: str, preferred_interface: str = "") -> str | None:
    """The address to give out for a server bound to `host`, or None if there is no network."""
    if host not in WILDCARDS:
        return LOOPBACK[4] if host == "localhost" else host
    found = sorted(scan(WILDCARDS[host]), key=lambda each: each.interface != preferred_interface)
    return str(found[0].ip) if found else None


def loopback(host: str) -> str:
    return LOOPBACK[WILDCARDS.get(host, 4)]


def url(address: str, port: int) -> str:
    name = f"[{address}]" if ":" in address else address
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def _reachable(address: Address) -> bool:
    if address.ip.is_loopback or address.interface.startswith(INTERNAL):
        return False
    # A browser can't be given the zone that such an address needs.
    if address.ip.version == 6 and address.ip.is_link_local:
        return False
    try:
        return (INTERFACES / address.interface / "operstate").read_text().strip() != "down"
    except OSError:
        return True


def _rank(address: Address) -> tuple[bool, bool, bool, bool, str, int]:
    point_to_point = address.prefix == address.ip.max_prefixlen
    tunnel = address.interface.startswith(TUNNELS) or point_to_point or address.ip in CARRIER_GRADE
    # Phones are on Wi-Fi, so with a cable too, the wireless side is the surer one.
    wired = not address.interface.startswith("wl")
    public = not address.ip.is_private
    return address.ip.is_link_local, tunnel, wired, public, address.interface, int(address.ip)
