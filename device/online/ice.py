"""The STUN and TURN servers that a remote browser is told of, and how it logs in to them."""

import base64
import hmac
import time

from device.config import Online

_HOUR = 3600
# A page gets fresh credentials every hour, so this only has to outlast the links that it has made.
CREDENTIAL_HOURS = 12


def turn_login(config: Online, guest: str) -> tuple[str, str]:
    """A hosted relay's user name and password, or a pair that stands in for coturn's secret."""
    if config.turn_password:
        return config.turn_username, config.turn_password
    username = f"{(int(time.time()) // _HOUR + CREDENTIAL_HOURS) * _HOUR}:{guest}"
    signature = hmac.digest(config.turn_secret.encode(), username.encode(), "sha1")
    return username, base64.b64encode(signature).decode()


def ice_servers(config: Online, guest: str) -> list[dict[str, str]]:
    """As `RTCPeerConnection` takes them."""
    username, password = turn_login(config, guest)
    login = {"username": username, "credential": password}
    return [{"urls": url, **(login if url.startswith("turn") else {})} for url in config.ice_servers]
