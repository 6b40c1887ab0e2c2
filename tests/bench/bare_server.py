"""The baseline: Flask on waitress, doing one durable commit and one short message a stream for each POST."""

import logging
import queue
import socket
import sqlite3
import sys
import threading

import waitress
from flask import Flask, Response, request

app = Flask(__name__)
streams, lock = [], threading.Lock()
database = sqlite3.connect(sys.argv[1], check_same_thread=False)
database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE votes (id PRIMARY KEY, body)"
)


@app.get("/api/events")
def events():
    messages = queue.SimpleQueue()
    messages.put(b"data: {}\n\n")
    streams.append(messages)
    return Response(iter(messages.get, None), mimetype="text/event-stream")


@app.post("/api/act")
def act():
    with lock:
        with database:
            database.execute("REPLACE INTO votes VALUES (1, ?)", [request.json["choice"]])
        for messages in streams:
            messages.put(b"data: %b\n\n" % request.data)
    return {"ok": True}


logging.getLogger("waitress").setLevel(logging.ERROR)
listener = socket.create_server(("127.0.0.1", 0), backlog=512)
print(listener.getsockname()[1], flush=True)
waitress.serve(
    app, sockets=[listener], threads=144, connection_limit=400, channel_request_lookahead=1, _quiet=True
)
