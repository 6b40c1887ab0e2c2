"""A test's DNS, on loopback: a resolver that remembers a missing name, and the zone's own server."""

import os
import socketserver
import threading
from contextlib import contextmanager

import dns.flags
import dns.message
import dns.rcode
import dns.rdatatype
import dns.resolver
import dns.rrset

_RECORDS = {"NS": "ns.test.", "A": "127.0.0.1", "SOA": "ns.test. owner.test. 1 1 1 1 1800"}
_USE_IT = """import dns.resolver
dns.resolver.default_resolver = dns.resolver.Resolver(configure=False)
dns.resolver.default_resolver.port = {port}
dns.resolver.default_resolver.nameservers = ["127.0.0.1"]
"""


class NameServer(socketserver.UDPServer):
    """A question that asks for recursion is the resolver's, and any other is the zone's server's."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.has_tunnels, self.questions_about_tunnels, self.cached_as_missing = True, 0, set()
        # What it does with a question for the zone's server: "passes", "blocks" or "intercepts".
        self.network = "passes"

    def finish_request(self, request, client_address):
        question = dns.message.from_wire(request[0])
        is_resolver = question.flags & dns.flags.RD or self.network == "intercepts"
        if is_resolver or self.network == "passes":
            self.socket.sendto(self._answer(question, is_resolver).to_wire(), client_address)

    def _answer(self, question, is_resolver):
        answer, (asked,) = dns.message.make_response(question), question.question
        answer.flags |= dns.flags.RA if is_resolver else dns.flags.AA
        is_tunnel, kind = str(asked.name).startswith("quiet-owl"), dns.rdatatype.to_text(asked.rdtype)
        self.questions_about_tunnels += is_tunnel
        is_missing = is_tunnel and not self.has_tunnels
        if is_missing and is_resolver:
            self.cached_as_missing.add(asked.name)
        if is_missing or (is_resolver and asked.name in self.cached_as_missing):
            answer.set_rcode(dns.rcode.NXDOMAIN)
        else:
            answer.answer.append(dns.rrset.from_text(asked.name, 60, "IN", kind, _RECORDS[kind]))
        return answer


@contextmanager
def name_server(folder, monkeypatch):
    """It serves this process, and any box that is started meanwhile."""
    with NameServer() as server:
        use_it = _USE_IT.format(port=server.server_address[1])
        (folder / "sitecustomize.py").write_text(use_it)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        # The real resolver is never put back, since a tunnel's thread may outlive its test by a moment.
        exec(use_it)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
