"""The real server in this process, so that a test can shorten its timeouts or stall its table."""

import http.client
import json
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from engine.table.state.commands import ReadHealth
from tests.running import Phone, wait_until
from web.exchange import asking, streams
from web.server import connections

VIEW = b"GET /api/view HTTP/1.1\r\nHost: localhost\r\n\r\n"
EVENTS = b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n"
JOIN = b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
ZED = b'Content-Length: 15\r\n\r\n{"name": "Zed"}'


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    """A line about a dropped connection would tell the log whose phone is asleep."""
    caplog.set_level(logging.INFO)
    yield
    assert not caplog.get_records("call")


@pytest.fixture
def send(site):
    with ExitStack() as stack:

        def send(request):
            connection = stack.enter_context(socket.create_connection((site.host, site.port), 30))
            connection.sendall(request)
            return connection

        yield send


def answer(connection):
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        return response.status, json.loads(response.read())


def read_until_closed(connection):
    received = b""
    with suppress(ConnectionResetError):
        while more := connection.recv(65536):
            received += more
    return received


@pytest.fixture
def stall(site):
    """Holds up the table's thread, as a disk that does not answer would, until the returned event is set."""
    stalled, released = threading.Event(), threading.Event()

    def hold(outcome):
        stalled.set()
        released.wait()

    def stall():
        site.loop.listeners.append(hold)
        site.loop.post(ReadHealth())
        stalled.wait()
        return released

    yield stall
    released.set()


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_stream_sends_a_whole_view_at_once_and_then_only_its_own_changes(site, method):
    ada, bo = Phone(site).join("Ada"), Phone(site).join("Bo")
    with closing(ada.listen(method)) as stream, closing(ada.listen(method, "?public")) as public:
        assert stream.headers.get_content_type() == "text/event-stream"
        assert stream.headers["X-Accel-Buffering"] == "no"
        assert stream.next() == ada.view()
        show = {"tableau": None, "named": [], "speaking": False, "mentions": {}}
        assert public.next() == Phone(site).view() | {"show": show}
        bo.post("/api/join", name="Bo")
        assert bo.request("POST", "/api/setup", {"game": "egghunt"})[0] == 403
        bo.post("/api/seat", name="Bob")
        assert stream.next()["table"]["players"][1]["name"] == "Bob"


def test_a_stream_is_pinged_until_its_time_is_up(site, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    monkeypatch.setattr(streams, "LIFETIME_SECONDS", 1)
    status, content = Phone(site).request("GET", "/api/events")
    view, *pings, rest = content.split(b"\n\n")
    assert (status, view[:7], set(pings), rest) == (200, b"data: {", {b"event: ping\ndata: {}"}, b"")


@pytest.mark.parametrize("request_bytes", [EVENTS, EVENTS + VIEW], ids=["alone", "with a request behind it"])
def test_a_dropped_stream_gives_its_place_back(site, send, monkeypatch, request_bytes):
    monkeypatch.setattr(streams, "MAX_SEATLESS_STREAMS", 1)
    monkeypatch.setattr(streams, "PING_SECONDS", 0.05)
    first = send(request_bytes)
    assert first.recv(12) == b"HTTP/1.1 200"
    assert send(EVENTS).recv(12) == b"HTTP/1.1 429"
    first.close()
    wait_until(lambda: Phone(site).request("HEAD", "/api/events")[0] == 200)
    assert send(EVENTS).recv(12) == b"HTTP/1.1 200"


def test_idle_connections_are_ended_and_a_stream_is_not_idle(site, send, monkeypatch):
    ada = Phone(site).join("Ada")
    monkeypatch.setattr(connections, "IDLE_SECONDS", 1)
    with closing(ada.listen()) as stream:
        stream.next()
        idle = [send(sent) for sent in (b"", JOIN, JOIN + ZED[:-3], VIEW)]
        assert [read_until_closed(connection)[:12] for connection in idle] == [b"", b"", b"", b"HTTP/1.1 200"]
        ada.post("/api/seat", name="Adele")
        assert stream.next()["you"]["name"] == "Adele"


def test_one_connection_too_many_ends_the_longest_idle(site, send, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 3)
    stream = send(EVENTS)
    assert stream.recv(12) == b"HTTP/1.1 200"
    first, second = send(b""), send(b"")
    for connection in (second, first):
        connection.sendall(VIEW)
        answer(connection)
    assert answer(send(VIEW))[0] == 200
    assert read_until_closed(second) == b""
    first.sendall(VIEW)
    assert answer(first)[0] == 200


def test_a_stalled_table_holds_up_no_read_and_acknowledges_nothing(site, send, stall):
    ada = Phone(site).join("Ada")
    released = stall()
    joining = [send(JOIN + ZED.replace(b"Zed", b"Z%02d" % number)) for number in range(40)]
    for path in ("/", "/api/view", "/api/log", "/api/guide/werewolf"):
        ada.get(path)
    with closing(ada.listen()) as stream:
        assert len(stream.next()["table"]["players"]) == 1
    for connection in joining:
        connection.setblocking(False)
        with pytest.raises(BlockingIOError):
            connection.recv(1)
        connection.settimeout(30)
    released.set()
    assert [answer(connection)[1]["you"]["name"] for connection in joining] == [f"Z{n:02}" for n in range(40)]


def test_what_a_stalled_table_never_began_is_refused_and_never_done(site, stall, monkeypatch):
    monkeypatch.setattr(asking, "PATIENCE_SECONDS", 0.05)
    released = stall()
    status, refusal = Phone(site).request("POST", "/api/join", {"name": "Zed"})
    assert (status, refusal["error"][:24]) == (409, "The box is not answering")
    released.set()
    site.loop.submit([ReadHealth()]).result()
    assert Phone(site).view()["table"]["players"] == []


@pytest.fixture
def slow_request(site, send):
    """A POST that stays in one of Flask's threads until the returned event is set."""
    begun, released = threading.Event(), threading.Event()

    @site.app.post("/slow")
    def slow():
        begun.set()
        released.wait()
        return {}

    send(JOIN.replace(b"/api/join", b"/slow") + ZED)
    begun.wait()
    yield released
    released.set()


def test_commands_wait_for_those_that_are_still_in_flask_and_share_one_commit(
    site, send, slow_request, monkeypatch
):
    monkeypatch.setattr(asking, "GATHERING_SECONDS", 60)
    seated = []
    site.loop.listeners.append(lambda outcome: seated.append(outcome.snapshot.head_count))
    joining = []
    for number in range(5):
        joining.append(send(JOIN + ZED.replace(b"Zed", b"Z%02d" % number)))
        Phone(site).view()
    slow_request.set()
    assert [answer(connection)[0] for connection in joining] == [200] * 5
    assert next(count for count in seated if count) > 2


def test_a_request_that_is_stuck_in_flask_holds_up_no_command_for_long(site, slow_request):
    assert Phone(site).join("Ada").view()["you"]["name"] == "Ada"


def test_of_commands_sent_together_each_gets_its_own_answer(site):
    names = ["Ada", "", "Bo", "", "Cy", ""] * 3
    with ThreadPoolExecutor(len(names)) as phones:
        answers = phones.map(lambda name: Phone(site).request("POST", "/api/join", {"name": name}), names)
    seated = [
        (name, body["you"]["name"])
        for name, (status, body) in zip(names, answers, strict=True)
        if status == 200
    ]
    assert sorted(seated) == [("Ada", "Ada"), ("Bo", "Bo"), ("Cy", "Cy")]


@pytest.mark.parametrize(
    "rest",
    [
        b'Transfer-Encoding: chunked\r\n\r\n7\r\n{"name"\r\n8\r\n: "Zed"}\r\n0\r\n\r\n',
        b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n" + ZED,
        b"Content_Type: text/plain\r\n" + ZED,
    ],
    ids=["chunked", "offering HTTP/2", "a header that passes for another"],
)
def test_unusual_but_sound_requests_count(send, rest):
    connection = send(VIEW)
    answer(connection)
    connection.sendall(JOIN + rest)
    assert answer(connection)[1]["you"]["name"] == "Zed"


def test_a_client_that_asks_before_sending_its_body_is_told_to_go_on(send):
    connection = send(JOIN + b"Expect: 100-continue\r\n" + ZED[:-15])
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall(ZED[-15:])
    assert answer(connection)[0] == 200


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (VIEW.replace(b"/api/view", b"http://localhost"), 404),
        (VIEW.replace(b"GET /api/view", b"CONNECT localhost:1"), 404),
        (JOIN + b"Transfer-Encoding: chunked\r\n" + ZED, 400),
        (JOIN + b"Transfer-Encoding: chunked\r\n\r\n2001\r\n%b\r\n0\r\n\r\n" % (b" " * 8193), 413),
        (JOIN + b"Padding: ".ljust(32768 - len(JOIN) - 3, b"a") + b"\r\n\r\n", 431),
        (b"GET /%ff%00 HTTP/1.0\r\n\r\n", 404),
    ],
    ids=lambda value: repr(value)[-40:],
)
def test_unsound_requests_get_a_sentence(send, request_bytes, status):
    got, body = answer(send(request_bytes))
    assert (got, body["error"][-1]) == (status, ".")


@pytest.mark.parametrize(
    "garbled", [VIEW.replace(b"view", b"\xff"), JOIN + b"Transfer-Encoding: chunked\r\n\r\nnot a size\r\n"]
)
def test_what_is_not_http_is_told_so_and_hung_up_on(send, garbled):
    head, body = read_until_closed(send(garbled)).split(b"\r\n\r\n", 1)
    assert head.startswith(b"HTTP/1.1 400") and b"Invalid HTTP request" in body


def test_headers_may_be_as_long_as_the_limit(send):
    assert answer(send((VIEW[:-2] + b"Padding: ").ljust(32768 - 4, b"a") + b"\r\n\r\n"))[0] == 200


def test_requests_cannot_be_piled_up_without_end(send):
    last = VIEW[:-2] + b"Connection: close\r\n\r\n"
    assert read_until_closed(send(VIEW * 99 + last)).count(b"HTTP/1.1 200") == 100
    flood = VIEW * (4 * connections.MAX_AHEAD_BYTES // len(VIEW))
    assert read_until_closed(send(flood)).count(b"HTTP/1.1 200") < 100


def test_a_phone_that_reads_nothing_holds_no_thread_and_is_hung_up_on(site, send, monkeypatch):
    monkeypatch.setattr(connections, "STUCK_SECONDS", 1)
    deaf = [send(VIEW.replace(b"/api/view", b"/") * 50) for _ in range(8)]
    assert Phone(site).get("/")
    # Sending fails once the box has closed its end.
    for connection in deaf:
        with pytest.raises(ConnectionError):
            wait_until(lambda connection=connection: connection.sendall(b"G"), seconds=20)


def test_a_file_is_served_whole_or_in_part(site):
    whole = Phone(site).get("/awake.mp4")
    assert Phone(site).request("GET", "/awake.mp4", headers={"Range": "bytes=4-11"}) == (206, whole[4:12])


@pytest.mark.parametrize("path", [b"/", b"/api/view", b"/api/log?start=0"])
def test_a_request_may_name_its_whole_address(send, path):
    assert (
        send(b"GET http://box.test%b HTTP/1.1\r\nHost: box.test\r\n\r\n" % path).recv(12) == b"HTTP/1.1 200"
    )
