"""The STUN and TURN servers that a remote browser is told of, with credentials that expire."""

import base64
import hmac
import time

from device.config import Online

_HOUR = 3600
# A page gets fresh credentials every hour, so this only has to outlast the links that it has made.
CREDENTIAL_HOURS = 12


def turn_credentials(secret: str, guest: str) -> tuple[str, str]:
    """The user name and password of coturn's `use-auth-secret`. The secret itself never leaves the box."""
    username = f"{(int(time.time()) // _HOUR + CREDENTIAL_HOURS) * _HOUR}:{guest}"
    return username, base64.b64encode(hmac.digest(secret.encode(), username.encode(), "sha1")).decode()


def ice_servers(config: Online, guest: str) -> list[dict[str, str]]:
    """As `RTCPeerConnection` takes them."""
    username, password = turn_credentials(config.turn_secret, guest)
    login = {"username": username, "credential": password}
    return [{"urls": url, **(login if url.startswith("turn") else {})} for url in config.ice_servers]
