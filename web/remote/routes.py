"""The outside door's own pages, and the ways in that only it has."""

import time
from typing import TypedDict, cast

from flask import Blueprint, Response

from engine.rules.refusals import Forbidden
from engine.runtime.loop import Loop
from engine.table.state import commands
from engine.wording.catalogue import remote_wording
from web.exchange.asking import Asker
from web.exchange.handlers import Route, post
from web.exchange.in_flask import current_request, response_of
from web.exchange.reply import Reply, json_reply
from web.exchange.request import Body, Request
from web.pages.assembling import page
from web.routes.pages import add_files


class RejoinBody(Body, frozen=True):
    code: str


class CameraBody(Body, frozen=True):
    code: str = ""


class CameraAnswer(TypedDict):
    code: int | None


def remote_pages(loop: Loop) -> Blueprint:
    routes = Blueprint("remote", __name__)
    add_files(routes)

    @routes.get("/", defaults={"name": "remote"})
    @routes.get("/table", defaults={"name": "room"})
    def show(name: str) -> Response:
        caller, snapshot = current_request().caller, loop.outcome.snapshot
        return response_of(page(caller, name, remote_wording(caller.wording(snapshot)), snapshot.public.game))

    return routes


def remote_routes(loop: Loop, asker: Asker) -> list[Route]:
    async def rejoin(request: Request) -> Reply:
        (new_key, cookie), code = request.caller.new_credential(), request.read_body(RejoinBody).code
        await asker.ask(commands.Rejoin(request.caller.key, code, new_key))
        return json_reply(loop.outcome.snapshot.view(new_key).json(time.monotonic()), headers=cookie)

    async def camera(request: Request) -> Reply:
        host_pass, key = request.read_body(CameraBody).code, request.caller.key
        if not key:
            raise Forbidden("online.refuse.not_in_call")
        code = cast(int | None, await asker.ask(commands.OfferCamera(key, host_pass)))
        return json_reply(CameraAnswer(code=code))

    return [post("/api/rejoin", rejoin), post("/api/camera", camera)]
