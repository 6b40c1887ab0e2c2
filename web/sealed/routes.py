"""The two sealed routes: one opens a session's stream, and the other takes its messages."""

import asyncio
from collections import Counter

from flask import Blueprint, Flask, Response, abort, request
from msgspec import Struct

from engine.rules.refusals import Refusal
from engine.table.commands import PageOpened
from web.asking import Asker
from web.bodies import Body, read_body
from web.identity import (
    asked_language,
    at_this_door,
    caller_key,
    caller_token,
    hand_over,
    is_sealed,
    new_token,
    sealed_key_of,
    wording_at_this_door,
)
from web.sealed.beat import Beat
from web.sealed.cipher import Cipher
from web.sealed.session import Session
from web.sealed.tunnel import carry_out
from web.streams import Streams

# Anyone can open a session in another's name, so it has no effect until its first message proves the key.
MAX_UNPROVEN = 128
UNPROVEN_SECONDS = 10
_LAST_MESSAGE_SECONDS = 2
# An open vote has reached the table by then, so the 204 is written while the disk is busy.
_HEAD_START_SECONDS = 0.001


class OpeningBody(Body, frozen=True):
    key: bytes
    session_key: bytes
    fresh: bool = False
    # A page that will lose its key must not take over the seats of its cookie.
    keeps_key: bool = True


class _Unproven(Struct, frozen=True):
    opened: PageOpened
    address: str
    expiry: asyncio.TimerHandle


class SealedRoutes:
    def __init__(self, app: Flask, asker: Asker, streams: Streams) -> None:
        self._app, self._ask, self._streams = app, asker.ask, streams
        self._beat = Beat(app, asker, streams)
        # By the box's public key for each, in hex.
        self._sessions: dict[str, Session] = {}
        self._unproven: dict[Session, _Unproven] = {}

    def blueprint(self) -> Blueprint:
        routes = Blueprint("sealed", __name__, url_prefix="/api/sealed")
        routes.before_request(lambda: abort(404) if is_sealed() else None)
        routes.post("")(self.open)
        routes.post("/<name>")(self.message)
        return routes

    async def open(self) -> Response:
        body, token = read_body(OpeningBody), caller_token()
        cipher, issued = Cipher(body.key, body.session_key), None if token else new_token()
        cookie = issued or token
        key = at_this_door(sealed_key_of(cookie, body.key), cookie)
        language = wording_at_this_door(asked_language(request, self._streams.snapshot))
        session = Session(key, language, cipher, dict(request.environ))
        name = cipher.public_key.hex()
        self._make_room()
        self._sessions[name] = session
        self._unproven[session] = _Unproven(
            PageOpened(session.key, caller_key() if body.keeps_key else "", body.fresh),
            request.remote_addr or "",
            asyncio.get_running_loop().call_later(UNPROVEN_SECONDS, session.end),
        )
        session.send(b"data: %b\n\n" % name.encode())
        response = session.response()
        response.call_on_close(lambda: self._forget(name, session))
        return hand_over(response, issued)

    async def message(self, name: str) -> Response:
        session = self._sessions.get(name)
        if session is None or (session.ended and not session.is_leaving):
            raise Refusal("http.sealed_no_session")
        requests = session.receive(request.get_data())
        if unproven := self._unproven.pop(session, None):
            unproven.expiry.cancel()
            await self._admit(session, unproven.opened)
        if session.held:
            self._beat.hold(session)
        carry_out(self._app, session, requests)
        if requests:
            await asyncio.sleep(_HEAD_START_SECONDS)
        # It is sent to every phone on every beat, so it goes without the long policy.
        return Response(status=204, headers={"Content-Security-Policy": "default-src 'none'"})

    async def _admit(self, session: Session, opened: PageOpened) -> None:
        self._beat.release(session.key)
        await asyncio.sleep(0)
        try:
            await self._ask(opened)
        except Refusal:
            session.end()
            raise
        self._streams.admit(session)
        self._beat.keep_going()

    def _make_room(self) -> None:
        """Ends the oldest of the address that has most."""
        waiting = {session: each.address for session, each in self._unproven.items() if not session.ended}
        if len(waiting) >= MAX_UNPROVEN:
            held = Counter(waiting.values())
            max(waiting, key=lambda session: held[waiting[session]]).end()

    def _forget(self, name: str, session: Session) -> None:
        if unproven := self._unproven.pop(session, None):
            unproven.expiry.cancel()
            session.end()
        wait = _LAST_MESSAGE_SECONDS if session.is_leaving else 0
        asyncio.get_running_loop().call_later(wait, self._sessions.pop, name, None)
