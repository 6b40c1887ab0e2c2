"""The room's pages."""

from flask import Blueprint, Response, abort, send_file

from engine.runtime.loop import Loop
from web.exchange.in_flask import current_request, response_of
from web.pages import assembling
from web.pages.assembling import page


def pages(loop: Loop) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def phone() -> Response:
        caller, snapshot = current_request().caller, loop.outcome.snapshot
        return response_of(page(caller, "phone", caller.wording(snapshot), snapshot.public.game))

    @routes.get("/<any(table,card):name>")
    def for_the_whole_table(name: str) -> Response:
        snapshot = loop.outcome.snapshot
        return response_of(page(current_request().caller, name, snapshot.room_wording, snapshot.public.game))

    add_files(routes)
    return routes


def add_files(routes: Blueprint) -> None:
    """What a page may fetch later, at either door."""
    routes.get("/awake.mp4")(_awake)
    routes.get("/pictures/<game>.css")(_pictures)


def _pictures(game: str) -> Response:
    return response_of(assembling.pictures(current_request().caller, game) or abort(404))


def _awake() -> Response:
    return send_file(assembling.BUILD / "awake.mp4")
