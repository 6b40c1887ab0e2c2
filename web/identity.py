"""A phone is known by a cookie. The table sees only its hash, so the database holds no usable cookie."""

import hashlib
import secrets

from flask import Request, Response, request
from werkzeug.http import parse_cookie

from engine.views.snapshot import Snapshot
from engine.wording.catalogue import DEFAULT_LANGUAGE, LANGUAGES

COOKIE = "duskbox_seat"
_KEY = "duskbox.key"
_LIFETIME_SECONDS = 400 * 24 * 3600


def caller_key(caller: Request = request) -> str:
    """Empty without a cookie. It is worked out once a request."""
    environ = caller.environ
    if _KEY not in environ:
        token = parse_cookie(environ.get("HTTP_COOKIE", "")).get(COOKIE)
        environ[_KEY] = key_of(token) if token else ""
    return str(environ[_KEY])


def language_of(caller: Request, snapshot: Snapshot) -> str:
    """The language of the caller's phone, or without a seat the first that its browser asks for."""
    if (key := caller_key(caller)) in snapshot.own:
        return snapshot.language_of(key)
    # Werkzeug's `best_match` would choose English for "de-DE, en;q=0.5", as the only exact match.
    wanted = (tag.partition("-")[0].lower() for tag, quality in caller.accept_languages if quality)
    return next((language for language in wanted if language in LANGUAGES), DEFAULT_LANGUAGE)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hand_over(response: Response, token: str) -> Response:
    response.set_cookie(COOKIE, token, max_age=_LIFETIME_SECONDS, httponly=True, samesite="Strict")
    return response
