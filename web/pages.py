"""The pages, and the few things that they fetch which are no part of a view."""

import base64
import gzip
import hashlib
from functools import cache
from pathlib import Path

import segno
from flask import Blueprint, Response, render_template, request, send_file
from msgspec import Struct
from segno.helpers import make_wifi_data

from engine.runtime.loop import Loop
from engine.table.link import Link
from engine.wording.catalogue import language_of_wording
from web.bodies import json_response
from web.identity import language_of
from web.page_words import page_words

# `make pages` fills this folder from web/page_source.
BUILD = Path(__file__).resolve().with_name("page_build")


class _Page(Struct, frozen=True):
    html: bytes
    zipped: bytes
    # The content security policy that admits this page's script and style, and no other.
    policy: str


def page(name: str, language: str) -> Response:
    """A page is one response, because twenty phones may arrive at once on a weak hotspot.

    Every picture is inside it too, so no later request can show who holds which card.
    """
    assembled = _assemble(name, language)
    zipped = bool(request.accept_encodings["gzip"])
    response = Response(assembled.zipped if zipped else assembled.html, mimetype="text/html")
    response.headers["Content-Security-Policy"] = assembled.policy
    response.vary.update(("Accept-Encoding", "Accept-Language", "Cookie"))
    if zipped:
        response.content_encoding = "gzip"
    return response


@cache
def _assemble(name: str, language: str) -> _Page:
    script, style, icon = (
        (BUILD / file).read_text("utf-8") for file in (f"{name}.js", f"{name}.css", "icon.svg")
    )
    html = render_template(
        "page.html",
        name=name,
        words=page_words(language),
        script=script,
        style=style,
        icon=icon,
    ).encode()
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src 'self' data:; "
        "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return _Page(html, gzip.compress(html), policy)


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def pages(loop: Loop) -> Blueprint:
    routes = Blueprint("pages", __name__, template_folder="templates")

    @routes.get("/")
    def phone() -> Response:
        return page("phone", language_of(request, loop.outcome.snapshot))

    @routes.get("/<any(table,card):name>")
    def for_the_whole_table(name: str) -> Response:
        return page(name, language_of_wording(loop.outcome.snapshot.box_language))

    @routes.get("/api/codes")
    def codes() -> Response:
        snapshot = loop.outcome.snapshot
        return json_response(
            {**join_codes(snapshot.link), "invite": invite_code(snapshot.outside.invite_url)}
        )

    routes.get("/awake.mp4")(awake)
    return routes


def awake() -> Response:
    return send_file(BUILD / "awake.mp4")


def invite_code(url: str | None) -> dict[str, str] | None:
    return {"url": url, "image": _qr_image(url)} if url else None


def join_codes(link: Link) -> dict[str, dict[str, str] | None]:
    wifi = None
    if hotspot := link.hotspot:
        image = _qr_image(make_wifi_data(hotspot.name, hotspot.password, "WPA"))
        wifi = {"name": hotspot.name, "password": hotspot.password, "image": image}
    return {"wifi": wifi, "page": {"url": link.url, "image": _qr_image(link.url)} if link.url else None}


def _qr_image(content: str) -> str:
    return segno.make_qr(content, error="M").svg_data_uri(light="#fff", omitsize=True)
