"""`/box`: the box's own screen and buttons, for whoever sits at the computer that runs it."""

import asyncio
import ipaddress
import time
from collections.abc import Callable
from typing import Annotated, cast
from urllib.parse import urlsplit

import msgspec
from flask import Blueprint, Response, request

from engine.rules.refusals import Forbidden
from engine.runtime.loop import Loop
from engine.table.commands import Button, ReadHealth, TryButtons
from engine.views.models.answers import HealthView
from engine.wording.catalogue import language_of_wording
from web.asking import Asker
from web.bodies import Body, json_response, read_body
from web.pages import page


class Hardware(msgspec.Struct, frozen=True):
    screen_png: Callable[[], bytes]
    # Returns once the press is in the loop's queue.
    push: Callable[[Button, bool], None]


class PressBody(Body, frozen=True):
    button: Button
    held: bool = False


class TestingBody(Body, frozen=True):
    seconds: Annotated[float, msgspec.Meta(ge=0, le=60)]


def front_panel(loop: Loop, asker: Asker, hardware: Hardware) -> Blueprint:
    routes = Blueprint("box", __name__, url_prefix="/box")
    routes.before_request(_require_this_computer)

    @routes.get("")
    def panel() -> Response:
        return page("box", language_of_wording(loop.outcome.snapshot.box_language))

    @routes.get("/screen.png")
    def screen() -> Response:
        return Response(hardware.screen_png(), mimetype="image/png")

    @routes.get("/state")
    async def state() -> Response:
        health = msgspec.structs.asdict(cast(HealthView, await asker.ask(ReadHealth())))
        snapshot = loop.outcome.snapshot
        table = msgspec.Raw(snapshot.view("").table_json(time.monotonic()))
        # Wording a long log would hold up the streams.
        spoken = [remark.text for remark in await asyncio.to_thread(snapshot.log) if remark.spoken]
        links = {"url": snapshot.link.url, "invite_url": snapshot.outside.invite_url}
        return json_response({"table": table, "spoken": spoken, **links, **health})

    @routes.post("/press")
    async def press() -> Response:
        body = read_body(PressBody)
        await asyncio.to_thread(hardware.push, body.button, body.held)
        # The queue is in order, so this is answered after the press has had its effect.
        return json_response(await asker.ask(ReadHealth()))

    @routes.post("/testing")
    async def testing() -> Response:
        await asker.ask(TryButtons(read_body(TestingBody).seconds))
        return json_response({"ok": True})

    return routes


def _require_this_computer() -> None:
    """The name is checked too: a site could point its own at 127.0.0.1, and so count as the same origin."""
    name = urlsplit(f"//{request.host}").hostname or ""
    if not (_is_loopback(request.remote_addr or "") and (name == "localhost" or _is_loopback(name))):
        raise Forbidden("http.panel_elsewhere")
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    followed_link = request.endpoint == "box.panel" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign and not followed_link:
        raise Forbidden("http.panel_other_site")


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False
