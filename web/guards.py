"""What every request has to pass, and what every response carries."""

import time

from flask import Flask, Response, request

from engine.rules.refusals import Forbidden, TooFast
from engine.runtime.loop import Loop
from engine.table.rates import Rate
from web.bodies import MAX_BYTES
from web.identity import caller_key

READS = Rate("reads", burst=2000, seconds=1 / 500)
WRITES = Rate("writes", burst=300, seconds=1 / 50)
JOINS = Rate("joins", burst=150, seconds=1)
_OWN_RATES = {"api.join": JOINS, "api.events": READS}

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
    # When each caller's allowance will be full again. Only the event loop's thread uses it.
    refill_times: dict[tuple[str, str], float] = {}

    @app.before_request
    def admit() -> None:
        writing = request.method == "POST"
        origin = request.environ.get("HTTP_ORIGIN")
        if writing and origin is not None and origin != request.host_url.rstrip("/"):
            raise Forbidden("http.other_site")
        # Who sent a sealed message is known only once it is opened. The requests inside it are counted.
        if request.blueprint == "box" or request.endpoint == "sealed.message":
            return
        key = caller_key()
        who = key if key in loop.outcome.snapshot.own else request.remote_addr or ""
        rate = _OWN_RATES.get(request.endpoint or "", WRITES if writing else READS)
        if not rate.spend(refill_times, who, time.monotonic()):
            raise TooFast("table.refuse.too_fast")

    app.after_request(add_headers)


def add_headers(response: Response) -> Response:
    """A header that the view has set is kept."""
    present = {name.lower() for name, _ in response.headers}
    response.headers.extend([header for header in HEADERS.items() if header[0].lower() not in present])
    return response
