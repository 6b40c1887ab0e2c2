"""Finds out when a new tunnel's name can be looked up.

A resolver that is asked a few seconds too early remembers for half an hour that there is no such name, and so
shuts out everyone who uses it. The zone's own name servers remember nothing, so they are the ones to ask.
"""

import time
from contextlib import suppress

import dns.exception
import dns.flags
import dns.message
import dns.name
import dns.query
import dns.resolver

ANSWER_SECONDS = 2.0
# Where the name servers are out of reach, the resolver is asked after this long. A name takes 2 to 6 seconds.
SURELY_THERE_SECONDS = 20.0


class Lookup:
    """Make it once the tunnel has connected."""

    def __init__(self, host: str) -> None:
        self._name, self._since = dns.name.from_text(host), time.monotonic()
        self._servers = _name_servers(self._name.parent())

    def works(self) -> bool:
        answers = [answer for server in self._servers if (answer := _ask(server, self._name, "A"))]
        if answers:
            return all(answer.answer for answer in answers)
        return time.monotonic() - self._since >= SURELY_THERE_SECONDS and bool(_resolve(self._name, "A"))


def _name_servers(zone: dns.name.Name) -> list[str]:
    """A network may block them, or have a resolver answer in their place. A harmless question shows it."""
    addresses = [address for name in _resolve(zone, "NS") for address in _resolve(name, "A")[:1]]
    return [address for address in addresses if _ask(address, zone, "SOA")]


def _resolve(name: dns.name.Name | str, kind: str) -> list[str]:
    try:
        return [str(record) for record in dns.resolver.resolve(name, kind, lifetime=2 * ANSWER_SECONDS)]
    except dns.exception.DNSException:
        return []


def _ask(server: str, name: dns.name.Name, kind: str) -> dns.message.Message | None:
    """None unless the server answers on its own authority."""
    with suppress(dns.exception.DNSException, OSError):
        question, port = dns.message.make_query(name, kind, flags=0), dns.resolver.get_default_resolver().port
        answer = dns.query.udp(question, server, ANSWER_SECONDS, port)
        if answer.flags & dns.flags.AA:
            return answer
    return None
