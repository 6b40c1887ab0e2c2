"""A script that seals its traffic and keeps the beat, as the page does."""

import http.client
import itertools
import json
import queue
import threading
from concurrent.futures import Future
from contextlib import suppress

from nacl.public import PrivateKey

from tests.running import Phone, wait_until
from tests.sealing import ON_THE_BEAT, PAGE_KEY, REPLY_NOW, ROOM, Channel, opening, request_line

_LARGEST_SLICE = 20 * ROOM


class SealedPhone(Phone):
    """`plain` has the same cookie and no key. `sent` and `frames` hold all that has crossed."""

    def __init__(self, box, cookie=None, key=PAGE_KEY):
        super().__init__(box)
        self.key, self.plain = key, Phone(box)
        self.plain.cookie = cookie
        self.sent, self.frames, self.pushed = [], [], queue.SimpleQueue()
        self._numbers, self._answers, self._lock = itertools.count(1), {}, threading.RLock()

    def begin(self, **options):
        """Opens a session, and does not prove its key."""
        self._stream = http.client.HTTPConnection(self.box.host, self.box.port, timeout=60)
        headers = {"Content-Type": "application/json", **self.plain.headers()}
        self.session_key = PrivateKey.generate()
        body = json.dumps(opening(self.key, self.session_key, **options))
        self._stream.request("POST", "/api/sealed", body, headers)
        self._socket, self._response = self._stream.sock, self._stream.getresponse()
        assert self._response.status == 200, self._response.read()
        if cookie := self._response.getheader("Set-Cookie"):
            self.plain.cookie = cookie.split(";")[0]
        self.channel = Channel(self._response.readline()[6:].decode().strip(), self.key, self.session_key)
        self._waiting, self._latest = b"", None
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        return self

    def connect(self, **options):
        self.begin(**options).send()
        self.view()
        return self

    def __enter__(self):
        return self.connect()

    def __exit__(self, *error):
        self.close()

    def close(self):
        with suppress(OSError):
            self._socket.shutdown(2)
        self.reader.join()
        self._response.close()
        self._stream.close()

    def view(self):
        """The latest that the stream has brought."""
        return wait_until(lambda: self._latest)

    def request(self, method, path, body=None):
        return self.ask(method, path, body).result(30)

    def ask(self, method, path, body=None, *, at_once=False):
        """Returns a future of the status and the body."""
        with self._lock:
            number = next(self._numbers)
            answer = self._answers[number] = Future()
            if at_once:
                self.send(at_once=request_line(number, method, path, body))
            else:
                self._waiting += request_line(number, method, path, body)
            self._send_unless_on_the_beat()
        return answer

    def send(self, **lanes):
        with self._lock:
            self.sent.append(self.channel.seal(**lanes))
            return self.plain.request("POST", self.channel.path, self.sent[-1])

    def finish_sending(self):
        with self._lock:
            pass

    def _send_unless_on_the_beat(self):
        while self._waiting and not self.channel.flags & ON_THE_BEAT:
            self._send_waiting(_LARGEST_SLICE)

    def _send_waiting(self, room):
        with self._lock:
            piece, self._waiting = self._waiting[:room], self._waiting[room:]
            self.send(on_the_beat=piece)

    def _read(self):
        with suppress(OSError, http.client.HTTPException):
            for line in self._response:
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    self._take(line[6:])

    def _take(self, frame):
        self.frames.append(frame)
        messages = self.channel.read(self.channel.open(frame))
        self._latest = self.channel.view or self._latest
        if self.channel.flags & REPLY_NOW:
            self._send_waiting(ROOM)
        self._send_unless_on_the_beat()
        for message in messages:
            if answer := self._answers.pop(message.get("answer"), None):
                answer.set_result((message["status"], message["body"]))
            elif "topic" in message:
                self.pushed.put((message["topic"], message["content"]))
