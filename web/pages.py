"""The pages, and the few things that they fetch which are no part of a view."""

import gzip
from functools import cache

import segno
from flask import Blueprint, Response, request, send_file
from segno.helpers import make_wifi_data

from engine.runtime.loop import Loop
from engine.table.link import Link
from web.bodies import json_response
from web.bundle import STATIC, bundle


def page(name: str) -> Response:
    zipped = bool(request.accept_encodings["gzip"])
    response = Response(_zipped(name) if zipped else bundle(name).html, mimetype="text/html")
    response.headers["Content-Security-Policy"] = bundle(name).policy
    response.vary.add("Accept-Encoding")
    if zipped:
        response.content_encoding = "gzip"
    return response


@cache
def _zipped(name: str) -> bytes:
    return gzip.compress(bundle(name).html)


def pages(loop: Loop) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/", defaults={"name": "phone"})
    @routes.get("/<any(table,card):name>")
    def show(name: str) -> Response:
        return page(name)

    @routes.get("/api/codes")
    def codes() -> Response:
        return json_response(join_codes(loop.outcome.snapshot.link))

    @routes.get("/awake.mp4")
    def awake() -> Response:
        return send_file(STATIC / "awake.mp4")

    return routes


def join_codes(link: Link) -> dict[str, dict[str, str] | None]:
    wifi = None
    if hotspot := link.hotspot:
        image = _qr_image(make_wifi_data(hotspot.name, hotspot.password, "WPA"))
        wifi = {"name": hotspot.name, "password": hotspot.password, "image": image}
    return {"wifi": wifi, "page": {"url": link.url, "image": _qr_image(link.url)} if link.url else None}


def _qr_image(content: str) -> str:
    return segno.make_qr(content, error="M").svg_data_uri(light="#fff", omitsize=True)
