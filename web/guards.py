"""What every request has to pass, and what every response carries."""

import threading
import time

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden, HTTPException

from engine.rules import refusals
from engine.runtime.loop import Loop
from engine.table.rates import Rate
from web.bodies import MAX_BYTES, json_response
from web.identity import caller_key

READS = Rate("reads", burst=2000, seconds=1 / 500)
WRITES = Rate("writes", burst=300, seconds=1 / 50)
JOINS = Rate("joins", burst=150, seconds=1)
_OWN_RATES = {"api.join": JOINS, "api.events": READS}
MAX_HEADER_BYTES = 32 * 1024

_STATUS = {refusals.Refusal: 409, refusals.Invalid: 400, refusals.Forbidden: 403, refusals.TooFast: 429}
SENTENCES = {
    404: "There is no such page on this box.",
    405: "That page doesn't take this kind of request.",
    413: f"The request is too large: the limit is {MAX_BYTES} bytes.",
    431: f"The request's headers are too large: the limit is {MAX_HEADER_BYTES} bytes.",
    500: "The box hit an error. Try again.",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install_guards(app: Flask, loop: Loop) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    debts: dict[tuple[str, str], float] = {}
    lock = threading.Lock()

    @app.before_request
    def admit() -> None:
        writing = request.method == "POST"
        if writing and request.headers.get("Origin", own := request.host_url.rstrip("/")) != own:
            raise Forbidden("This request came from another site.")
        if request.blueprint == "box":
            return
        key = caller_key()
        who = key if key in loop.outcome.snapshot.own else request.remote_addr or ""
        rate = _OWN_RATES.get(request.endpoint or "", WRITES if writing else READS)
        with lock:
            if not rate.spend(debts, who, time.monotonic()):
                raise refusals.TooFast("table.refuse.too_fast")

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    @app.errorhandler(refusals.Refusal)
    def refused(refusal: refusals.Refusal) -> Response:
        return json_response({"error": str(refusal)}, _STATUS[type(refusal)])

    @app.errorhandler(HTTPException)
    def rejected(error: HTTPException) -> Response:
        status = error.code or 500
        return json_response({"error": SENTENCES.get(status, error.description)}, status)
