"""Runs one of Cloudflare's quick tunnels, which need no account, and starts another whenever it ends."""

import itertools
import os
import re
import shutil
import subprocess
import threading
import time
from collections.abc import Callable

from engine.wording.lines import Line, line

PROGRAM = "cloudflared"
# Seconds for which a tunnel may have no connection, at first or later, before the table is told.
PATIENCE_SECONDS = 20.0
FIRST_PAUSE_SECONDS = 2.0
LONGEST_PAUSE_SECONDS = 60.0
# How often a new name is looked up, and how long before another tunnel is tried.
LOOKUP_PAUSE_SECONDS = 1.0
LOOKUP_SECONDS = 90.0
# Left alone, a quick tunnel insists on QUIC, which some networks block. "auto" leaves QUIC only after
# minutes, or never, so a tunnel that does not connect is followed by one with the other protocol.
_PROTOCOLS = ("auto", "http2")

# A failure names api.trycloudflare.com, which is not the tunnel's address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_DISCONNECTED = re.compile(r"Unregistered tunnel connection|Connection terminated|Retrying connection")
_CONNECTION_NUMBER = re.compile(r"connIndex=(\d+)")
# Cloudflare forgets a quick tunnel that was cut off for long, and the program would ask for it forever.
_FORGOTTEN = re.compile(r"Unauthorized: .*(tunnel|Tunnel)")
_REFUSED = re.compile(r"failed to (unmarshal|parse) quick Tunnel|quick tunnel provisioning failed")
# The shell ends the program once its own input closes, which happens even if the box is killed.
_WHILE_THE_BOX_LIVES = """
exec 3<&0
"$@" &
child=$!
(read -r _ <&3; kill "$child"; sleep 2; kill -9 0) >/dev/null 2>&1 &
wait "$child"
"""


class _Run:
    """One run of the program."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self.address = ""
        self.has_connected = self.is_announced = False
        # What the table is told if it ends now.
        self.fault = line("fault.online.no_internet")
        self.ended = threading.Event()

    def end(self) -> None:
        self.ended.set()
        if self.process.stdin:
            self.process.stdin.close()


class Tunnel:
    """The callbacks come from its own threads. The address is "" while guests could not use it."""

    def __init__(
        self, port: int, on_address: Callable[[str], None], on_fault: Callable[[Line | None], None]
    ) -> None:
        self._port, self._on_address, self._on_fault = port, on_address, on_fault
        self._fault: Line | None = None
        self._lock = threading.RLock()
        self._current: _Run | None = None
        self._alarm: threading.Timer | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name="tunnel", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """No callback comes after this. It does not wait for the program to end."""
        with self._lock:
            self._stopped.set()
            if self._current:
                self._current.end()

    def join(self) -> None:
        self._thread.join(3)

    def _keep_running(self) -> None:
        pause, protocols = FIRST_PAUSE_SECONDS, itertools.cycle(_PROTOCOLS)
        protocol = next(protocols)
        while not self._stopped.is_set():
            if not (program := shutil.which(PROGRAM)):
                self._report(line("fault.online.no_program"))
            elif run := self._start_program(program, protocol):
                self._follow(run)
                if run.is_announced:
                    pause = FIRST_PAUSE_SECONDS
                elif run.address and not run.has_connected:
                    protocol = next(protocols)
            self._stopped.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def _start_program(self, program: str, protocol: str) -> _Run | None:
        # The rules in a config file of the user's would win over --url, and publish some other service.
        command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--protocol", protocol]
        command += ["--url", f"http://127.0.0.1:{self._port}"]
        withheld = ("NOTIFY_SOCKET", "TUNNEL_")
        with self._lock:
            if self._stopped.is_set():
                return None
            process = subprocess.Popen(
                ["/bin/sh", "-c", _WHILE_THE_BOX_LIVES, "sh", *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                env={name: value for name, value in os.environ.items() if not name.startswith(withheld)},
                start_new_session=True,
            )
            self._current = _Run(process)
            return self._current

    def _follow(self, run: _Run) -> None:
        with run.process:
            self._read_log(run)
        self._set_alarm(None)
        with self._lock:
            run.ended.set()
            if run.is_announced:
                self._announce("")
            self._report(run.fault)

    def _read_log(self, run: _Run) -> None:
        connections: set[str] = set()
        self._set_alarm(lambda: self._report(run.fault))
        for said in run.process.stdout or ():
            number = "".join(_CONNECTION_NUMBER.findall(said))
            if not run.address and (found := _ADDRESS.search(said)):
                run.address, run.fault = found[0], line("fault.online.blocked")
                self._set_alarm(run.end)
            elif run.address and _CONNECTED.search(said):
                connections.add(number)
                self._set_alarm(None)
                self._report(None)
                if not run.has_connected:
                    run.has_connected, run.fault = True, line("fault.online.lost")
                    threading.Thread(target=self._await_name, args=[run], name="lookup", daemon=True).start()
            elif _DISCONNECTED.search(said):
                connections.discard(number)
                if not connections and not self._alarm:
                    self._set_alarm(lambda: self._report(run.fault))
            elif _FORGOTTEN.search(said) and run.has_connected and self._fault:
                run.end()
            elif _REFUSED.search(said):
                run.fault = line("fault.online.refused")

    def _await_name(self, run: _Run) -> None:
        # A box with no tunnel is spared the memory that the DNS library takes.
        from device.online.lookup import Lookup

        lookup, deadline = Lookup(run.address.removeprefix("https://")), time.monotonic() + LOOKUP_SECONDS
        while not lookup.works():
            if run.ended.wait(LOOKUP_PAUSE_SECONDS):
                return
            if time.monotonic() > deadline:
                run.fault = line("fault.online.no_name")
                run.end()
                return
        with self._lock:
            if not run.ended.is_set():
                run.is_announced = True
                self._announce(run.address)

    def _set_alarm(self, action: Callable[[], None] | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = threading.Timer(PATIENCE_SECONDS, action) if action else None
        if self._alarm:
            self._alarm.daemon = True
            self._alarm.start()

    def _announce(self, address: str) -> None:
        with self._lock:
            if not self._stopped.is_set():
                self._on_address(address)

    def _report(self, fault: Line | None) -> None:
        with self._lock:
            if fault != self._fault and not self._stopped.is_set():
                self._fault = fault
                self._on_fault(fault)
