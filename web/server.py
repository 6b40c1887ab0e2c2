"""The app on waitress, sized so that streams can never take the threads that taps need."""

import logging
import socket
import threading

from waitress.server import create_server

from engine.runtime.loop import Loop
from web.app import create_app
from web.bodies import MAX_BYTES
from web.connections import MAX_CONNECTIONS, MAX_UNREAD_BYTES, Connection
from web.front_panel import Hardware
from web.guards import MAX_HEADER_BYTES
from web.streams import Streams

# Kept beyond those that streams hold.
SPARE_THREADS = 24
# A phone that vanishes, or stops reading, sends no goodbye. The kernel hangs up on it after this long.
_UNACKNOWLEDGED_SECONDS = 30
# Left alone, the kernel would hold megabytes of old views for each such phone.
_SEND_BUFFER_BYTES = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=512)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_SECONDS * 1000)
    return listener


class Server:
    def __init__(self, listener: socket.socket, loop: Loop, hardware: Hardware) -> None:
        self._streams = Streams(loop.outcome.snapshot)
        loop.listeners.append(self._streams.publish)
        # Waitress reports dropped connections, which would tell the log whose phone is asleep.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(loop, self._streams, hardware),
            sockets=[listener],
            threads=SPARE_THREADS,
            # At its own limit, waitress stops listening. Ours comes first, and makes room.
            connection_limit=MAX_CONNECTIONS + 100,
            channel_timeout=60,
            # With a lookahead, waitress notices a closed stream without having to write to it.
            channel_request_lookahead=1,
            # Past the app's own limit, as this one counts the framing of a chunked body too.
            max_request_body_size=2 * MAX_BYTES,
            max_request_header_size=MAX_HEADER_BYTES,
            outbuf_high_watermark=MAX_UNREAD_BYTES,
            log_socket_errors=False,
            asyncore_use_poll=True,
            asyncore_loop_timeout=10,
            ident="Duskbox",
        )
        self._waitress.channel_class = Connection  # type: ignore[union-attr]
        self._streams.on_threads_held = self._keep_threads_spare

    def _keep_threads_spare(self, held: int) -> None:
        self._waitress.task_dispatcher.set_thread_count(held + SPARE_THREADS)

    def start(self) -> None:
        threading.Thread(target=self._waitress.run, name="web", daemon=True).start()

    def stop(self) -> None:
        self._streams.close()
