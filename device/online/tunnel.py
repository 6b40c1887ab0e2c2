"""Runs one of Cloudflare's quick tunnels, which need no account, and starts another whenever it ends."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable

from engine.wording.lines import Line, line

PROGRAM = "cloudflared"
# Seconds for which a tunnel may have no connection, at first or later, before the table is told.
PATIENCE_SECONDS = 20.0
FIRST_PAUSE_SECONDS = 2.0
LONGEST_PAUSE_SECONDS = 60.0

# A failure names api.trycloudflare.com, which is not the tunnel's address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_DISCONNECTED = re.compile(r"Unregistered tunnel connection|Connection terminated|Retrying connection")
_CONNECTION_NUMBER = re.compile(r"connIndex=(\d+)")
# Cloudflare forgets a quick tunnel that was cut off for long, and the program would ask for it forever.
_FORGOTTEN = re.compile(r"Unauthorized: .*(tunnel|Tunnel)")
_REFUSED = re.compile(r"failed to (unmarshal|parse) quick Tunnel")
# The shell ends the program once its own input closes, which happens even if the box is killed.
_WHILE_THE_BOX_LIVES = """
exec 3<&0
"$@" &
child=$!
(read -r _ <&3; kill "$child"; sleep 2; kill -9 0) >/dev/null 2>&1 &
wait "$child"
"""


class Tunnel:
    """The callbacks come from its own threads. The address is "" while there is none."""

    def __init__(
        self, port: int, on_address: Callable[[str], None], on_fault: Callable[[Line | None], None]
    ) -> None:
        self._port, self._on_address, self._on_fault = port, on_address, on_fault
        self._fault: Line | None = None
        self._lock = threading.RLock()
        self._process: subprocess.Popen[str] | None = None
        self._alarm: threading.Timer | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="tunnel", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """No callback comes after this. It does not wait for the program to end."""
        with self._lock:
            self._stopped.set()
            self._end_program()

    def join(self) -> None:
        self._thread.join(3)

    def _run(self) -> None:
        pause = FIRST_PAUSE_SECONDS
        while not self._stopped.is_set():
            if not (program := shutil.which(PROGRAM)):
                self._report(line("fault.online.no_program"))
            elif self._run_once(program):
                pause = FIRST_PAUSE_SECONDS
            self._stopped.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def _run_once(self, program: str) -> bool:
        """Returns whether it got an address."""
        command = [program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{self._port}"]
        environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
        with self._lock:
            if self._stopped.is_set():
                return False
            self._process = process = subprocess.Popen(
                ["/bin/sh", "-c", _WHILE_THE_BOX_LIVES, "sh", *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                env=environment,
                start_new_session=True,
            )
        with process:
            address, fault = self._watch(process)
        self._set_alarm(None)
        if address:
            self._announce("")
        self._report(fault)
        return bool(address)

    def _watch(self, process: "subprocess.Popen[str]") -> tuple[str, Line]:
        """Reads the program's log to its end. Returns the address that it had, and why it has ended."""
        address, fault = "", line("fault.online.no_internet")
        connections: set[str] = set()
        self._set_alarm(fault)
        for said in process.stdout or ():
            number = "".join(_CONNECTION_NUMBER.findall(said))
            if not address and (found := _ADDRESS.search(said)):
                address, fault = found[0], line("fault.online.lost")
                self._set_alarm(None)
                self._report(None)
                self._announce(address)
            elif _CONNECTED.search(said):
                connections.add(number)
                self._set_alarm(None)
                self._report(None)
            elif _DISCONNECTED.search(said):
                connections.discard(number)
                if not connections and not self._alarm:
                    self._set_alarm(fault)
            elif _FORGOTTEN.search(said) and self._fault:
                self._end_program()
            elif _REFUSED.search(said):
                fault = line("fault.online.refused")
        return address, fault

    def _end_program(self) -> None:
        with self._lock:
            if self._process and self._process.stdin:
                self._process.stdin.close()

    def _set_alarm(self, fault: Line | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = threading.Timer(PATIENCE_SECONDS, self._report, [fault]) if fault else None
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
