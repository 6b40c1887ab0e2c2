"""Tells whether a proxy passed a request on. One on this computer makes every caller look like loopback."""

import os
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from web.exchange.addresses import is_loopback
from web.server.asgi import Scope

# Where the scope holds a function that gives `is_made_by_a_service` for its connection.
SCOPE_KEY = "duskbox.by_a_service"
_SIGNS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
# The accounts that packages make, those that systemd makes for a unit, and `nobody`.
_SERVICE_ACCOUNTS = (range(1, 1000), range(61184, 65535))

Address = tuple[str, int]


def is_forwarded(scope: Scope, headers: Mapping[str, str]) -> bool:
    """Most proxies say so in a header. Nginx doesn't, but it speaks HTTP/1.0 or has its own account."""
    if any(sign in headers for sign in _SIGNS):
        return True
    client, server = scope["client"][0], scope["server"][0]
    if not (is_loopback(client) or client == server):
        return False
    return scope["http_version"] == "1.0" or (SCOPE_KEY in scope and bool(scope[SCOPE_KEY]()))


def is_made_by_a_service(client: Address, server: Address) -> bool:
    """Whether the other end of a connection within this computer belongs to neither a person nor the box.

    Only Linux tells. It lists an end that has been closed as root's, with no inode.
    """
    # An IPv6 socket may have reached an IPv4 address.
    listings = [("tcp6", "")] if ":" in client[0] else [("tcp", ""), ("tcp6", "::ffff:")]
    for name, prefix in listings:
        ends = " ".join(f"{_as_listed(prefix + host)}:{port:04X}" for host, port in (client, server))
        with suppress(OSError), Path("/proc/self/net", name).open() as lines:
            for fields in (line.split() for line in lines if ends in line):
                account, is_closed = int(fields[7]), fields[9] == "0"
                is_service = any(account in accounts for accounts in _SERVICE_ACCOUNTS)
                return is_closed or (is_service and account != os.geteuid())
    return False


def _as_listed(host: str) -> str:
    packed = socket.inet_pton(socket.AF_INET6 if ":" in host else socket.AF_INET, host.partition("%")[0])
    words = (int.from_bytes(packed[start : start + 4], sys.byteorder) for start in range(0, len(packed), 4))
    return "".join(f"{word:08X}" for word in words)
