"""Answers to phones' checks for internet, so that guests on the hotspot stay in their real browser."""

from flask import Blueprint, Response

probes = Blueprint("probes", __name__)


@probes.get("/hotspot-detect.html")
@probes.get("/library/test/success.html")
def apple() -> Response:
    return Response(
        "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>", mimetype="text/html"
    )


@probes.get("/generate_204")
@probes.get("/gen_204")
def android() -> Response:
    return Response(status=204)
