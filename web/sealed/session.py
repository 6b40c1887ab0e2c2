"""One page's sealed stream.

In a game, whatever is private waits in a lane, and leaves in frames whose size and moment are public.
"""

import asyncio
import time
from base64 import b64encode

import msgspec

from engine.views.snapshot import Snapshot, View
from web.exchange.identity import Caller
from web.exchange.streams import MAX_UNREAD_BYTES, Stream
from web.sealed.cipher import Cipher
from web.sealed.lanes import DownLane, UpLane, pack, padded, unpack
from web.sealed.public_half import public_half

# The room for private bytes in a beat's frame, and in the frame that opens a session or a new moment.
BEAT_ROOM = 768
MOMENT_ROOM = 3072
# Between games there is no beat. A frame now and then shows each side that the other is there.
_PING_SECONDS = 0.9
_ROLL_CALL_SECONDS = 30
_SILENCE_SECONDS = 75
# The bits of a frame's first byte.
_ON_THE_BEAT, _REPLY_NOW = 1, 2
_EMPTY_LANES = pack(b"", b"", b"")


class Session(Stream):
    def __init__(self, caller: Caller, language: str, cipher: Cipher) -> None:
        super().__init__(caller.key, language)
        # The requests inside its messages have the headers of the one that opened it.
        self.caller, self.cipher = caller, cipher
        self.is_on_the_beat = False
        # The page has closed the stream itself, and its last message may yet be on its way.
        self.is_leaving = False
        # The requests that wait for the beat, and how many others the box is working on.
        self.held: list[bytes] = []
        self.unanswered = 0
        self._at_once, self._on_the_beat = UpLane(), UpLane()
        # In order of urgency, so that a long read holds up neither a view nor the answer to a tap.
        self._lanes = self._views, self._answers, self._reads = DownLane(), DownLane(), DownLane()
        self._shown: View | None = None
        self._moment: str | None = None
        self._own = self._own_in_lane = b""
        self._last_heard = self._last_sent = time.monotonic()

    def receive(self, message: bytes) -> list[bytes]:
        """Returns the requests that are to be carried out now. The rest are held for the beat."""
        at_once, on_the_beat = unpack(self.cipher.open(message), 2)
        self._last_heard = time.monotonic()
        self.held += self._on_the_beat.feed(on_the_beat)
        return ([] if self.is_on_the_beat else self.take_held()) + self._at_once.feed(at_once)

    def end(self) -> None:
        self.is_leaving = False
        super().end()

    def close(self) -> None:
        if not self.ended:
            self.end()
            self.is_leaving = True
        self.on_closed()

    def take_held(self) -> list[bytes]:
        held, self.held = self.held, []
        return held

    def follow(self, snapshot: Snapshot, now: float) -> None:
        (view, private), shown = _split(snapshot, self.key, self.language), self._shown
        is_new_moment = snapshot.moment != self._moment
        is_on_the_beat = snapshot.in_play and self.key in snapshot.own
        is_new_moment |= is_on_the_beat != self.is_on_the_beat
        self._shown, self._moment, self.is_on_the_beat = view, snapshot.moment, is_on_the_beat
        self._own = b'{"moment":"%b",%b}' % (snapshot.moment.encode(), private)
        has_news = is_new_moment or not shown or (view.table, view.clock) != (shown.table, shown.clock)
        public = b""
        if has_news:
            before = shown.table if shown else None
            public = public_half(
                before, view.table, view.clock, now, snapshot.moment, snapshot.votes_are_open
            )
        if not is_on_the_beat:
            self._flush(public)
            return
        if self._own != self._own_in_lane:
            # Deflating is slow, so it is done after the public frames have left, and ahead of the beat.
            asyncio.get_running_loop().call_later(0, self._prepare)
        if has_news:
            self._send_frame(MOMENT_ROOM if is_new_moment else 0, public)

    def answer(self, number: int, status: int, body: bytes, *, is_read: bool) -> None:
        lane = self._reads if is_read else self._answers
        self._add(lane, b'{"answer":%d,"status":%d,"body":%b}' % (number, status, body))

    def push(self, topic: str, content: object, *, at_once: bool) -> None:
        message = msgspec.json.encode({"topic": topic, "content": content})
        if at_once:
            self._send_frame(0, message)
        else:
            self._add(self._answers, message)

    def _prepare(self) -> None:
        """Views that come faster than the lane drains are skipped, so the page never falls far behind."""
        if self._own != self._own_in_lane and not self._views.waiting:
            self._views.add(self._own, like=self._own_in_lane)
            self._own_in_lane = self._own

    def beat(self, now: float) -> None:
        silence = now - self._last_heard
        if silence > _SILENCE_SECONDS:
            self.end()
        elif self.is_on_the_beat:
            self._send_frame(BEAT_ROOM, flags=_REPLY_NOW)
        elif now - self._last_sent > _PING_SECONDS:
            self._send_frame(0, flags=_REPLY_NOW if silence > _ROLL_CALL_SECONDS else 0)

    def _add(self, lane: DownLane, message: bytes) -> None:
        if len(lane.waiting) > MAX_UNREAD_BYTES:
            self.end()
            return
        lane.add(message)
        if not self.is_on_the_beat:
            self._flush()

    def _flush(self, public: bytes = b"") -> None:
        """With no game on, there is no card to hide. Sizes are only rounded up."""
        self._prepare()
        while (waiting := sum(len(lane.waiting) for lane in self._lanes)) or public:
            self._send_frame(waiting + -waiting % BEAT_ROOM, public)
            public = b""
            self._prepare()

    def _send_frame(self, room: int, public: bytes = b"", flags: int = 0) -> None:
        lanes = padded(self._take_slices(room), room) if room else _EMPTY_LANES
        frame = b"%c%b%b%b" % (
            flags | _ON_THE_BEAT * self.is_on_the_beat,
            len(public).to_bytes(4),
            public,
            lanes,
        )
        self.send(b"data: %b\n\n" % b64encode(self.cipher.seal(frame)))
        self._last_sent = time.monotonic()

    def _take_slices(self, room: int) -> list[bytes]:
        """An answer never gets ahead of the view that shows its effect."""
        views = self._views.take(room)
        self._prepare()
        views += self._views.take(room - len(views))
        answers = self._answers.take(room - len(views))
        return [views, answers, self._reads.take(room - len(views) - len(answers))]


def _split(snapshot: Snapshot, key: str, language: str | None) -> tuple[View, bytes]:
    """The view whose `table` is sent in the open, and the fields that go through the lane.

    A phone that changed its language with eyes shut gets its real `table` among the latter.
    """
    view = snapshot.view(key, language)
    if apparent := snapshot.apparent_languages.get(key):
        decoy = View(view.own, snapshot.table_in(apparent), view.clock)
        return decoy, b'"own":%b,"table":%b' % (view.own, view.table)
    return view, b'"own":%b' % view.own
