"""A hub on loopback, whose files stand in for those of the table's voices."""

import hashlib
import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from device.audio.voices import fetching, table


class Hub:
    def __init__(self, monkeypatch):
        self.files, self.asked = {}, []
        # By the end of an address: "cut", "garbled", "silent" or "refused".
        self.trouble = {}
        self.is_over = threading.Event()
        # Only the sizes and digests change, so that a voice is a few bytes long.
        small = {language: tuple(map(self._small, voices)) for language, voices in table._RANKED.items()}
        monkeypatch.setattr(table, "_RANKED", small)
        hub = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                hub._answer(self, self.path[1:])

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{self._server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, name):
        """A Piper voice that only the manifest knows."""
        listed = {}
        for file in table.piper(name).files:
            body = self.files[file.address] = file.name.encode()
            listed[file.address] = {"size_bytes": len(body), "md5_digest": hashlib.md5(body).hexdigest()}
        self.files[fetching.MANIFEST.address] = json.dumps({name: {"files": listed}}).encode()

    def close(self):
        self.is_over.set()
        self._server.shutdown()
        self._server.server_close()

    def _small(self, voice):
        files = []
        for file in voice.files:
            body = self.files[file.address] = file.name.encode() * 8000
            files.append(replace(file, size=len(body), digest=f"sha256:{hashlib.sha256(body).hexdigest()}"))
        return replace(voice, files=tuple(files))

    def _answer(self, request, address):
        self.asked.append(address)
        trouble = next((what for end, what in self.trouble.items() if address.endswith(end)), None)
        if trouble == "silent":
            self.is_over.wait(60)
            return
        if trouble == "refused" or address not in self.files:
            request.send_error(404)
            return
        body = self.files[address]
        request.send_response(200)
        request.send_header("Content-Length", len(body))
        request.end_headers()
        request.wfile.write({"cut": body[: len(body) // 2], "garbled": body.swapcase()}.get(trouble, body))
