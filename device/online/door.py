"""Opens and shuts the outside door, as the table wants it: a listener on loopback, and perhaps a tunnel."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from device.config import Online
from device.online.tunnel import Tunnel
from device.options import Options
from engine.wording.lines import Line, line


class Route(Struct, frozen=True):
    """How requests from afar arrive."""

    # Empty for a tunnel.
    public_url: str
    # Zero picks one.
    port: int
    # An option or the config asks for the door, so it does not wait for the menu.
    is_always_open: bool


def chosen_route(options: Options, config: Online) -> Route:
    url = "" if options.online else options.public_url or config.public_url
    usual_port = config.outside_port if url else 0
    port = usual_port if options.outside_port is None else options.outside_port
    return Route(url, port, bool(url) or options.online or config.tunnel)


class Listener(Protocol):
    def open(self, port: int) -> int:
        """Returns the port that it got. Raises OSError."""

    def shut(self) -> None: ...


class Door:
    """`on_address` gets the address at which guests reach it, and "" while they cannot."""

    def __init__(
        self,
        route: Route,
        listener: Listener,
        on_address: Callable[[str], None],
        on_fault: Callable[[Line | None], None],
    ) -> None:
        self._route, self._listener = route, listener
        self._on_address, self._on_fault = on_address, on_fault
        self._is_wanted = False
        self._tunnel: Tunnel | None = None
        self.port: int | None = None

    def follow(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            if is_wanted:
                self._open()
            else:
                self._shut()

    def stop(self) -> None:
        if self._tunnel:
            self._tunnel.stop()
            self._tunnel.join()

    def _open(self) -> None:
        try:
            self.port = self._listener.open(self._route.port)
        except OSError:
            self._on_fault(line("fault.online.port_taken", port=self._route.port))
            return
        if self._route.public_url:
            self._on_address(self._route.public_url)
        else:
            self._tunnel = Tunnel(self.port, self._on_address, self._on_fault)
            self._tunnel.start()

    def _shut(self) -> None:
        if self._tunnel:
            self._tunnel.stop()
        self._listener.shut()
        self._tunnel = self.port = None
        self._on_address("")
        self._on_fault(None)
