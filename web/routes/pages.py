"""The room's pages."""

from flask import Blueprint, Response, send_file

from engine.runtime.loop import Loop
from web.exchange.in_flask import current_request, response_of
from web.pages import assembling
from web.pages.assembling import page


def pages(loop: Loop) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def phone() -> Response:
        caller = current_request().caller
        return response_of(page(caller, "phone", caller.wording(loop.outcome.snapshot)))

    @routes.get("/<any(table,card):name>")
    def for_the_whole_table(name: str) -> Response:
        return response_of(page(current_request().caller, name, loop.outcome.snapshot.room_wording))

    routes.get("/awake.mp4")(awake)
    return routes


def awake() -> Response:
    return send_file(assembling.BUILD / "awake.mp4")
