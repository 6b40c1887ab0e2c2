"""The page's side of docs/reference/sealed.md. It shares no code with the box, so it tests that page too."""

import hashlib
import json
import zlib
from base64 import b64decode, b64encode

from nacl.bindings import crypto_scalarmult
from nacl.public import PrivateKey
from nacl.secret import SecretBox

from web.exchange.identity import sealed_key_of

# The key of every page that a test seats by its cookie.
PAGE_KEY = PrivateKey(hashlib.sha256(b"a page under test").digest())
ROOM = 384
ON_THE_BEAT, REPLY_NOW = 1, 2


def sealed_key(cookie):
    """What the table knows such a page by."""
    return sealed_key_of(cookie, bytes(PAGE_KEY.public_key))


def opening(key, session_key, **more):
    public = [b64encode(bytes(each.public_key)).decode() for each in (key, session_key)]
    return {"key": public[0], "session_key": public[1], **more}


def secret_of(box_key, private_keys, public_keys):
    """Each list has the session's own key first, and then the lasting one."""
    agreed = [crypto_scalarmult(bytes(key), box_key) for key in private_keys]
    return hashlib.sha256(
        b"".join([b"duskbox sealed 2", *agreed, *map(bytes, public_keys), box_key])
    ).digest()


def stored_form(key):
    """As the page keeps it in `localStorage`."""
    return b64encode(bytes(key) + bytes(key.public_key)).decode()


def nonce(direction, number):
    return bytes([direction]) + number.to_bytes(23)


def packed(*parts):
    return b"".join(len(part).to_bytes(4) + part for part in parts)


def parts_of(data, count):
    for _ in range(count):
        end = 4 + int.from_bytes(data[:4])
        yield data[4:end]
        data = data[end:]


def request_line(number, method, path, body=None):
    text = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    return f"{number} {method} {path} ".encode() + text + b"\n"


class Channel:
    """One session's cipher and lanes. `name` is the box's key for it, in hex."""

    def __init__(self, name, key, session_key):
        keys = session_key, key
        self.path = f"/api/sealed/{name}"
        self.box = SecretBox(secret_of(bytes.fromhex(name), keys, [each.public_key for each in keys]))
        self._sent = self._received = 0
        self._down, self._up, self._last_view = [b""] * 3, [b""] * 2, b""
        self.flags = 0
        self.private = self.public = None

    def seal(self, at_once=b"", on_the_beat=b""):
        self._sent += 1
        padding = bytes(-(len(at_once) + len(on_the_beat)) % ROOM if at_once or on_the_beat else ROOM)
        return bytes(self.box.encrypt(packed(at_once, on_the_beat) + padding, nonce(0, self._sent - 1)))

    def open(self, data):
        self._received += 1
        return self.box.decrypt(b64decode(data), nonce(1, self._received - 1))

    def read(self, frame):
        """The messages that an opened frame completes."""
        self.flags, (public, *slices) = frame[0], parts_of(frame[1:], 4)
        messages = [json.loads(public)] if public else []
        for lane, piece in enumerate(slices):
            self._down[lane] += piece
            while len(data := self._down[lane]) >= (end := 4 + int.from_bytes(data[:4])):
                text = zlib.decompressobj(-15, b"" if lane else self._last_view).decompress(data[4:end])
                self._down[lane], self._last_view = data[end:], self._last_view if lane else text
                messages.append(json.loads(text))
        for half in (each for each in messages if "votes_are_open" in each):
            self.public = half | {"table": half.get("table") or self.public["table"] | half["changes"]}
        self.private = next((each for each in reversed(messages) if "own" in each), self.private)
        return messages

    @property
    def view(self):
        """None until both halves of one moment have come."""
        if self.private and self.private["moment"] == self.public["moment"]:
            return {**self.private["own"], "table": self.public["table"] | self.private.get("table", {})}
        return None

    def requests_in(self, message):
        """What a page's message completes, each as its method, path and body."""
        found = []
        for lane, piece in enumerate(parts_of(self.box.decrypt(message), 2)):
            *lines, self._up[lane] = (self._up[lane] + piece).split(b"\n")
            found += [line.decode().split(" ", 3)[1:] for line in lines]
        return [(method, path, json.loads(body) if body else None) for method, path, body in found]
