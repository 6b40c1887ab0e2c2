"""Tells remote pages of each of the narrator's sounds as it starts, and serves them. All of it is public."""

import secrets
from typing import TypedDict, get_args

from flask import Blueprint, Response, abort, send_file

import sounds
from engine.rules.cues import Cue
from engine.views.models.speaker import Bed, Broadcast
from engine.wording.catalogue import language_of_wording
from engine.wording.languages import LANGUAGES
from web.exchange.streams import Streams

# A page that falls further behind than this skips the lines that it has missed.
LINES_KEPT = 8
_A_DAY = 24 * 3600


class SoundMessage(TypedDict):
    cue: Cue | None
    speech: str | None
    seconds_aloud: float


class Sound:
    """`broadcast` runs on the server's event loop, and the routes in Flask's threads."""

    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self._speech: dict[str, bytes] = {}

    def blueprint(self) -> Blueprint:
        routes = Blueprint("sound", __name__, url_prefix="/sound")
        routes.get("/speech/<name>.mp3")(self.speech)
        routes.get("/<name>.mp3")(self.effect)
        return routes

    def broadcast(self, sound: Broadcast) -> None:
        speech = None
        if sound.speech:
            name = secrets.token_hex(8)
            self._speech = dict([*self._speech.items(), (name, sound.speech)][-LINES_KEPT * len(LANGUAGES) :])
            speech = f"speech/{name}"
        content = SoundMessage(cue=sound.cue, speech=speech, seconds_aloud=sound.seconds_aloud)
        snapshot = self._streams.snapshot
        for key in snapshot.outside.callers:
            # The room's camera has no seat, and so no language but the box's.
            language = language_of_wording(snapshot.language_of(key) or snapshot.box_wording)
            if not sound.listeners or language in sound.listeners:
                self._streams.push(key, "sound", content, at_once=True)

    def speech(self, name: str) -> Response:
        return Response(self._speech.get(name) or abort(404), mimetype="audio/mpeg")

    def effect(self, name: str) -> Response:
        known: dict[str, Cue | Bed] = {sound: sound for sound in (*get_args(Cue), *get_args(Bed))}
        response = send_file(sounds.mp3_path_of(known.get(name) or abort(404)))
        response.headers["Cache-Control"] = f"private, max-age={_A_DAY}"
        return response
