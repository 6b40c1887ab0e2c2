"""How near an address is."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

# Python's `is_private` has more, such as the ranges for documentation, Teredo and 6to4. Shared address space
# (100.64.0.0/10) is left out too, because a provider's other customers are in it.
_PRIVATE = [
    ip_network(network)
    for network in (
        "10.0.0.0/8",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "169.254.0.0/16",
        "fc00::/7",
        "fe80::/10",
    )
]


def is_loopback(address: str) -> bool:
    parsed = _parsed(address)
    return parsed is not None and parsed.is_loopback


def is_private(address: str) -> bool:
    """Whether it is this computer's, or of a network that the internet cannot reach."""
    parsed = _parsed(address)
    return parsed is not None and (parsed.is_loopback or any(parsed in network for network in _PRIVATE))


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, IPv6Address) else parsed
