"""A phone is known by a cookie. The table sees only its hash, so the database holds no usable cookie."""

import hashlib
import secrets

from flask import Response, request

COOKIE = "duskbox_seat"
_LIFETIME_SECONDS = 400 * 24 * 3600


def caller_key() -> str:
    token = request.cookies.get(COOKIE)
    return key_of(token) if token else ""


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hand_over(response: Response, token: str) -> Response:
    response.set_cookie(COOKIE, token, max_age=_LIFETIME_SECONDS, httponly=True, samesite="Strict")
    return response
