"""The pages and their files."""

from importlib.resources import files

from flask import Blueprint, Response

from engine.loop import Loop


def page(name: str) -> Response:
    return Response((files("web") / "static" / f"{name}.html").read_bytes(), mimetype="text/html")


def pages(loop: Loop) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def phone() -> Response:
        return page("phone")

    return routes
