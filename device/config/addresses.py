"""The addresses that online play is given. Each function raises ValueError for one that can't work."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

_HOST = r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\]"
_ICE_SERVER = re.compile(
    rf"(?P<scheme>stuns?|turns?):(?P<host>{_HOST})(:(?P<port>\d{{1,5}}))?(\?transport=(?P<transport>udp|tcp))?"
)
_USUAL_PORTS = {"https": 443, "http": 80}


class IceServer(NamedTuple):
    host: str
    port: int
    is_relay: bool
    is_udp: bool
    is_tls: bool


def public_url(typed: str) -> str:
    """The address as a browser names its origin. Cameras need https, except on localhost."""
    parts = urlsplit(typed.strip().lower())
    name = (parts.hostname or "").encode("idna").decode()
    host = f"[{name}]" if ":" in name else name
    is_local = name in ("localhost", "127.0.0.1", "::1") or name.endswith(".localhost")
    is_secure = parts.scheme == "https" or (parts.scheme == "http" and is_local)
    has_more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if not is_secure or has_more or not re.fullmatch(_HOST, host):
        raise ValueError("not the https address of a whole site")
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def ice_server(address: str) -> IceServer:
    found = _ICE_SERVER.fullmatch(address)
    if not found or (found["transport"] and found["scheme"].startswith("stun")):
        raise ValueError("not a STUN or TURN address")
    is_tls = found["scheme"].endswith("s")
    port = int(found["port"] or (5349 if is_tls else 3478))
    if not 0 < port < 65536:
        raise ValueError("not a port")
    is_udp = not is_tls and found["transport"] != "tcp"
    return IceServer(found["host"].strip("[]"), port, found["scheme"].startswith("turn"), is_udp, is_tls)
