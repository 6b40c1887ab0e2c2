"""The Wi-Fi between a phone and the box: it records what crosses, and can fail in several ways."""

import re
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, box_port, *, holds_get_streams=False):
        super().__init__(("127.0.0.1", 0), None)
        self.box_port, (self.host, self.port) = box_port, self.server_address
        self._crossed, self._streams, self._lost = [], set(), set()
        self._holds_get_streams, self._phones = holds_get_streams, set()
        # For each connection, the bytes that the phone has sent, and those that it has been sent.
        self.recording = []
        self._silent = self._refusing = self._garbling = False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @property
    def bytes(self):
        """Both ways, headers included."""
        return sum(map(len, self._crossed))

    @property
    def packets(self):
        """As many as an ordinary network would need, acknowledgements apart."""
        return sum(-(-len(data) // 1448) for data in self._crossed)

    @property
    def requests(self):
        found = (re.match(rb"(?:GET|POST) (\S+) HTTP", data) for data in self._crossed)
        return [request[1].decode() for request in found if request]

    def lose_streams(self):
        self._lost |= self._streams

    def garble_a_frame(self):
        self._garbling = True

    def go_silent(self):
        """As when the Wi-Fi is lost: nothing crosses, and nothing is closed."""
        self._silent = True

    def refuse(self):
        """As when the box is killed: every connection is closed, and so is each new one."""
        self._refusing = True
        self._hang_up()

    def mend(self):
        self._hang_up()
        self._silent = self._refusing = False

    def _hang_up(self):
        for phone in list(self._phones):
            with suppress(OSError):
                phone.shutdown(socket.SHUT_RDWR)

    def finish_request(self, phone, address):
        self._phones.add(phone)
        if self._refusing:
            return
        up, down = bytearray(), bytearray()
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.box_port)) as box:
            for end in (phone, box):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.recording.append((up, down))
            threading.Thread(target=self._carry, args=(box, phone, down), daemon=True).start()
            self._carry(phone, box, up)

    def _carry(self, source, sink, tape):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith((b"POST /api/events", b"POST /api/sealed ")):
                    self._streams.add(source)
                if data.startswith(b"GET /api/events") and self._holds_get_streams:
                    self._lost.add(source)
                if self._garbling and (frame := re.search(rb"data: (.{40})", data)):
                    self._garbling, data = False, data.replace(frame[1], frame[1].swapcase())
                if sink not in self._lost and not self._silent:
                    self._crossed.append(data)
                    tape += data
                    sink.sendall(data)
            if sink not in self._lost and not self._silent:
                sink.shutdown(socket.SHUT_RDWR)
