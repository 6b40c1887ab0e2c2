"""Checks what online play needs. Nothing outside is contacted unless online play has been asked for."""

import http.client
import shutil
from contextlib import closing
from urllib.parse import urlsplit

from device import programs
from device.commands.doctor.finding import Finding, fail, ok
from device.commands.doctor.relay import server_problems
from device.config import Online
from device.config.addresses import ice_server
from device.online.tunnel import PROGRAM

INSTALL = "Run `sudo systemd/install.sh --online` on a Pi. Elsewhere, install cloudflared from its makers."
PATIENCE_SECONDS = 8


def check_online(config: Online, invite_url: str | None, fault: str | None, *, running: bool) -> Finding:
    """`invite_url` and `fault` are the running box's."""
    if fault:
        return fail("online", f"The running box says: {fault}")
    if not (invite_url or config.public_url or config.tunnel):
        can = "can start a tunnel" if shutil.which(PROGRAM) else f"needs {PROGRAM}. {INSTALL}"
        return ok("online", f"Online play is off. The menu's Invite from afar {can.removesuffix('.')}.")
    if not (invite_url or config.public_url) and programs.run(PROGRAM, "--version").returncode:
        return fail("online", f"The tunnel needs {PROGRAM}, which doesn't run. {INSTALL}")
    problems = [_link_problem(invite_url)] if invite_url else []
    problems += server_problems(config)
    if found := " ".join(filter(None, problems)):
        return fail("online", found)
    link = (
        "The invitation works."
        if invite_url
        else "No link yet."
        if running
        else "Start the box to try its link."
    )
    has_relay = any(ice_server(address).is_relay for address in config.ice_servers)
    return ok(
        "online", link if has_relay else f"{link} With no TURN server, some pairs of guests get no video."
    )


def _link_problem(invite_url: str) -> str | None:
    parts = urlsplit(invite_url)
    kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    try:
        with closing(kind(parts.netloc, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("GET", parts.path)
            status = connection.getresponse().status
    except (OSError, http.client.HTTPException) as error:
        return f"{parts.netloc} can't be reached from here ({error}). Check its name, proxy and certificate."
    if status != http.client.SEE_OTHER:
        return f"{parts.netloc} answers the invitation with {status}. Point the proxy at the outside port."
    return None
