"""How seven guests reach a box that keeps dying: plain or sealed, alone or sharing, near or far."""

import socket
import time
from concurrent.futures import wait
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple

from nacl.public import PrivateKey

from tests.engine.playing import NAMES
from tests.running import Phone, RunningBox
from tests.sealed_phone import SealedPhone


class Kind(NamedTuple):
    seats: int = 1
    sealed: bool = False
    remote: bool = False


PLAIN, SEALED = Kind(), Kind(sealed=True)
# The first phone is the host's.
SEATINGS = {
    "plain": [PLAIN] * 7,
    "sealed": [SEALED, PLAIN] * 3 + [PLAIN],
    "remote": [PLAIN] * 3 + [Kind(remote=True), Kind(sealed=True, remote=True)] * 2,
    "shared": [Kind(2), Kind(2, sealed=True), Kind(2, remote=True), Kind(sealed=True, remote=True)],
    "one-screen": [Kind(7)],
    "one-sealed-screen": [Kind(7, sealed=True)],
}


class _Invited(Phone):
    """At the outside door it shows the invitation's cookie beside its own."""

    invitation = None

    def follow(self, invite_url):
        assert self.request("GET", invite_url[invite_url.index("/i/") :])[0] == 303
        self.invitation, self.cookie = self.cookie, None
        return self

    def headers(self):
        return {"Cookie": "; ".join(filter(None, (self.invitation, self.cookie)))}


class _Page(SealedPhone):
    """Once its stream has ended it raises, as a plain phone does when the box is gone."""

    def view(self):
        self._require_stream()
        return super().view()

    def request(self, method, path, body=None):
        answer, deadline = self.ask(method, path, body), time.monotonic() + 60
        while not wait([answer], 0.02).done:
            assert time.monotonic() < deadline, f"{path} got no answer."
            if not self.reader.is_alive() and not answer.done():
                self._require_stream()
        return answer.result()

    def _require_stream(self):
        if not self.reader.is_alive():
            raise ConnectionResetError("The sealed stream has ended.")


class Handset:
    """A phone that has joined, with the ids of its seats."""

    def __init__(self, box, kind, names):
        self.kind, self.is_shared = kind, kind.seats > 1
        self.phone = _Invited(box.door).follow(box.state()["invite_url"]) if kind.remote else Phone(box)
        if kind.sealed:
            page = _Page(self.phone.box, key=PrivateKey.generate())
            page.plain = self.phone
            self.phone = page.connect()
        for place, name in enumerate(names):
            view = self.phone.post("/api/join", name=name, another=place > 0)
        self.seats = tuple(seat["id"] for seat in view["phone"]["seats"])
        self.personal_code = view["personal_code"]
        assert (len(self.seats), bool(self.personal_code)) == (kind.seats, kind.remote)

    def reconnect(self):
        if self.kind.sealed:
            self.phone.close()
            self.phone.connect()

    def close(self):
        if self.kind.sealed:
            self.phone.close()


def seat_guests(box, kinds):
    names = iter(NAMES)
    return [Handset(box, kind, [next(names) for _ in range(kind.seats)]) for kind in kinds]


@contextmanager
def _reserved_port():
    """Bound and never listened on, so that no other test is given it while the box is down."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def loopback_box(folder, *, is_online, **options):
    """Its outside door, if it is online, has no tunnel and no STUN server."""
    with _reserved_port() as port, _reserved_port() as outside_port:
        config = folder / "config.toml"
        config.write_text("[online]\nice_servers = []\n")
        online = ("--public-url", f"http://localhost:{outside_port}", "--outside-port", str(outside_port))
        box = RunningBox(folder, extra=("--config", str(config), *(online if is_online else ())), **options)
        box.port, box.door = port, SimpleNamespace(host="127.0.0.1", port=outside_port) if is_online else None
        with box:
            yield box
