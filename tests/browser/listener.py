"""What a guest who records the Wi-Fi can make of a relay's recording, and what was truly in it."""

import json
import re
import socket
import zlib
from base64 import b64decode
from collections import namedtuple
from contextlib import closing, suppress

from engine.games import GAMES
from tests.running import Phone
from web.exchange.identity import LANGUAGE_COOKIE

Request = namedtuple("Request", "path cookie body raw")
# Anything shorter turns up in random bytes by chance.
_SHORTEST_SECRET = 6


def requests_on(up):
    """The whole requests that a phone has sent on one connection."""
    rest = bytes(up)
    while (end := rest.find(b"\r\n\r\n") + 4) > 3:
        headers = dict(re.findall(r"(?m)^([\w-]+): (.*)\r", rest[:end].decode()))
        whole = end + int(headers.get("Content-Length", 0))
        if whole > len(rest):
            return
        yield Request(rest.split(b" ")[1].decode(), headers.get("Cookie"), rest[end:whole], rest[:whole])
        rest = rest[whole:]


def events_on(down):
    return re.findall(rb"(?m)^data: (.*)\n\n", bytes(down))


def all_requests(relay):
    return [request for up, _ in relay.recording for request in requests_on(up)]


def legible(relay):
    """Every byte, and all that decoding and inflating make of them. The page is the same for everyone."""
    # Every phone sends this cookie's name, which happens to hold the id of a row in the host's menu.
    name = f"{LANGUAGE_COOKIE}=".encode()
    pieces = [bytes(tape).replace(name, b"") for tapes in relay.recording for tape in tapes]
    for event in (event for _, down in relay.recording for event in events_on(down)):
        with suppress(ValueError):
            pieces.append(decoded := b64decode(event, validate=True))
            for start in range(min(32, len(decoded))):
                with suppress(zlib.error):
                    pieces.append(zlib.decompressobj(-15).decompress(decoded[start:]))
    return b"\0".join(pieces)


def strings_in(value):
    if isinstance(value, dict | list | tuple):
        members = value.values() if isinstance(value, dict) else value
        return {text for member in members for text in strings_in(member)}
    return {value} if isinstance(value, str) else set()


def private_strings(relay, phones):
    """Opens the recording with the keys of the phones' sessions. Returns each string of a private message."""
    found, keys = set(), {phone: phone.key for phone in phones}
    for name, *frames in filter(
        None, (events for _, down in relay.recording for events in _sessions_on(down))
    ):
        messages = sorted(r.body for r in all_requests(relay) if r.path.endswith(name.decode()))
        for phone, key in keys.items():
            if messages and (channel := phone.channel_of(name.decode(), messages[0], key)):
                found |= strings_in([channel.requests_in(message) for message in messages])
                opened = (each for frame in frames for each in channel.read(channel.open(frame)))
                found |= strings_in([each for each in opened if "votes_are_open" not in each])
    return found


def _sessions_on(down):
    """A connection may carry one session after another."""
    return map(events_on, bytes(down).split(b"text/event-stream")[1:])


def found_in(relay, secrets):
    """Those of these strings that a listener can find."""
    heard = legible(relay)
    forms = {text: (text.encode(), json.dumps(text)[1:-1].encode()) for text in secrets}
    return {t for t in secrets if len(t) >= _SHORTEST_SECRET and any(form in heard for form in forms[t])}


def check_that_nothing_can_be_read(relay, phones, *landmarks):
    """The landmarks are secrets that must have crossed, so that an empty recording cannot pass."""
    secrets = private_strings(relay, phones)
    assert [mark for mark in landmarks if not any(mark in secret for secret in secrets)] == []
    found = found_in(relay, secrets | set(landmarks))
    assert not found, f"A listener can read {found}."
    paths = {re.sub("[0-9a-f]{64}", "KEY", request.path) for request in all_requests(relay)}
    assert paths <= {
        "/",
        "/awake.mp4",
        "/api/sealed",
        "/api/sealed/KEY",
        *(f"/pictures/{game}.css" for game in GAMES),
    }


def check_that_nothing_can_be_reused(relay, box):
    """Tries each recorded cookie, and sends each recorded message again."""
    recorded, before = all_requests(relay), _standing(box)
    cookies = {request.cookie for request in recorded} - {None}
    messages = [request for request in recorded if request.path.startswith("/api/sealed/")]
    assert cookies and messages
    thief = Phone(box)
    for thief.cookie in cookies:
        view = thief.view()
        assert (view["you"], view["prompts"], view["notes"]) == (None, [], [])
        assert thief.request("POST", "/api/menu", {"item": "pause"})[0] == 403
        assert thief.request("POST", "/api/leave", {})[0] == 403
    for message in messages:
        assert thief.request("POST", message.path, message.body, {"Cookie": message.cookie})[0] == 409
    for opening in (request for request in recorded if request.path == "/api/sealed"):
        _check_a_replayed_opening(box, opening, messages)
    assert _standing(box) == before


def _check_a_replayed_opening(box, opening, messages):
    """It gets a session, which takes none of the recorded first messages."""
    with closing(socket.create_connection((box.host, box.port), timeout=30)) as connection:
        connection.sendall(opening.raw)
        with connection.makefile("rb") as lines:
            name = next(line for line in lines if line.startswith(b"data: "))[6:].decode().strip()
            for message in (message for message in messages if not any(message.body[:24])):
                assert Phone(box).request("POST", f"/api/sealed/{name}", message.body)[0] == 403


def _standing(box):
    table = box.table()
    return {field: table[field] for field in ("phase", "round", "paused", "votes", "players", "request")}
