"""Turns refusals and HTTP errors into a status and a sentence in the caller's language."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from engine.rules import refusals
from engine.runtime.loop import Loop
from engine.wording.lines import Line, line
from engine.wording.translator import translator
from web.bodies import MAX_BYTES, MAX_HEADER_BYTES, json_response
from web.identity import language_of

_STATUSES = {refusals.Refusal: 409, refusals.Invalid: 400, refusals.Forbidden: 403, refusals.TooFast: 429}
_REASONS = {
    404: line("http.not_found"),
    405: line("http.wrong_method"),
    413: line("http.body_too_large", limit=MAX_BYTES),
    415: line("http.wrong_type"),
    431: line("http.headers_too_large", limit=MAX_HEADER_BYTES),
    500: line("http.server_error"),
}


def install_error_handlers(app: Flask, loop: Loop) -> None:
    @app.errorhandler(refusals.Refusal)
    def refused(refusal: refusals.Refusal) -> Response:
        return _response(_STATUSES[type(refusal)], refusal.line, language_of(request, loop.outcome.snapshot))

    @app.errorhandler(HTTPException)
    def rejected(error: HTTPException) -> Response:
        return error_response(error.code or 500, language_of(request, loop.outcome.snapshot))


def error_response(status: int, language: str) -> Response:
    return _response(status, _REASONS.get(status, line("http.unreadable")), language)


def _response(status: int, reason: Line, language: str) -> Response:
    return json_response({"error": translator(language).text(reason)}, status)
