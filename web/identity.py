"""A script is known by its cookie, and a page by its cookie together with its public key.

The table sees only a hash of them, called the phone's key, so the database holds no usable cookie.
"""

import hashlib
import secrets

from flask import Request, Response, request
from werkzeug.http import parse_cookie

from engine.table.remote.guests import REMOTE
from engine.table.seats.phones import SEALED
from engine.views.snapshot import Snapshot
from engine.wording.catalogue import language_of_wording, remote_wording
from engine.wording.languages import find_language

COOKIE = "duskbox_seat"
# The page sets this one.
LANGUAGE_COOKIE = "duskbox_language"
# Where a request's environ keeps its caller's key.
CALLER_KEY = "duskbox.key"
# At the outside door, a request's address is this and a name for its browser.
VISITOR = "visitor "
LIFETIME_SECONDS = 400 * 24 * 3600


def caller_key(caller: Request = request) -> str:
    """Empty without a cookie. It is worked out once a request."""
    environ = caller.environ
    if CALLER_KEY not in environ:
        token = caller_token(caller)
        environ[CALLER_KEY] = at_this_door(key_of(token), token, caller) if token else ""
    return str(environ[CALLER_KEY])


def caller_token(caller: Request = request) -> str:
    return cookie_of(caller, COOKIE)


def cookie_of(caller: Request, name: str) -> str:
    """Werkzeug raises on bytes that are not UTF-8, which another site on this host may have set."""
    return parse_cookie(caller.environ.get("HTTP_COOKIE", "").encode("ascii", "ignore").decode()).get(
        name, ""
    )


def is_sealed() -> bool:
    """Whether this request came inside a sealed message."""
    return caller_key().startswith(SEALED)


def is_outside(caller: Request = request) -> bool:
    return (caller.remote_addr or "").startswith(VISITOR)


def at_this_door(key: str, token: str, caller: Request = request) -> str:
    """A cookie leads to another key at each door, so a seat can be reached only through its own."""
    return f"{key}{REMOTE}{key_of(token)}" if is_outside(caller) else key


def language_of(caller: Request, snapshot: Snapshot) -> str:
    """The wording of the caller's phone or, without a seat, the one that its browser asks for."""
    return snapshot.language_of(caller_key(caller)) or wording_at_this_door(
        asked_language(caller, snapshot), caller
    )


def wording_at_this_door(language: str, caller: Request = request) -> str:
    return remote_wording(language) if is_outside(caller) else language


def asked_language(caller: Request, snapshot: Snapshot) -> str:
    """What was chosen on the page, or else the first of the browser's languages, or else the box's."""
    # Werkzeug's `best_match` would choose English for "de-DE, en;q=0.5", as the only exact match.
    tags = (cookie_of(caller, LANGUAGE_COOKIE), *(tag for tag, quality in caller.accept_languages if quality))
    return next(filter(None, map(find_language, tags)), language_of_wording(snapshot.box_language))


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def sealed_key_of(token: str, public_key: bytes) -> str:
    """Only a page that has proved that it holds the private half may be given this key."""
    return SEALED + key_of(public_key.hex() + token)


def new_credential() -> tuple[str, str | None]:
    """The key that a newcomer will be known by, and the cookie to hand over. A page has both already."""
    if is_sealed():
        return caller_key(), None
    token = new_token()
    return at_this_door(key_of(token), token), token


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hand_over(response: Response, token: str | None) -> Response:
    if token:
        # A remote guest comes back by a link in a chat, with which a browser sends no strict cookie.
        secure, same_site = is_outside(), "Lax" if is_outside() else "Strict"
        response.set_cookie(COOKIE, token, LIFETIME_SECONDS, secure=secure, httponly=True, samesite=same_site)
    return response
