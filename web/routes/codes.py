"""The QR codes and links that lead to the box, and who is given which."""

from typing import TypedDict

import segno
from segno.helpers import make_wifi_data

from engine.table.state.link import Link
from engine.views.snapshot import Snapshot
from web.exchange.identity import Caller


class LinkCode(TypedDict):
    url: str
    image: str


class WifiCode(TypedDict):
    name: str
    password: str
    image: str


class JoinCodes(TypedDict):
    wifi: WifiCode | None
    page: LinkCode | None


class Codes(JoinCodes):
    invite: LinkCode | None


def codes_for(caller: Caller, snapshot: Snapshot) -> Codes:
    """Afar, only the host gets the invitation, or replacing it would not keep an unwelcome guest out."""
    outside = snapshot.outside
    if caller.is_outside:
        codes, may_invite = join_codes(Link()), caller.key == outside.host_key
    else:
        codes, may_invite = join_codes(snapshot.link), snapshot.language_of(caller.key) is not None
    return {**codes, "invite": _link_code(outside.invite_url) if may_invite else None}


def join_codes(link: Link) -> JoinCodes:
    wifi = None
    if hotspot := link.hotspot:
        image = _qr_image(make_wifi_data(hotspot.name, hotspot.password, "WPA"))
        wifi = WifiCode(name=hotspot.name, password=hotspot.password, image=image)
    return {"wifi": wifi, "page": _link_code(link.url)}


def _link_code(url: str | None) -> LinkCode | None:
    return {"url": url, "image": _qr_image(url)} if url else None


def _qr_image(content: str) -> str:
    return segno.make_qr(content, error="M").svg_data_uri(light="#fff", omitsize=True)
