"""Phones that stop reading, stop sending or send too much cost nobody else anything."""

import json
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from tests.faults.guests import Tab, fidget
from tests.faults.length import SOAK, long_in_the_soak, measures, soak_only
from tests.faults.watching import megabytes, usage, wait_until_back_to
from tests.running import Phone, wait_until

JOIN = b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


@pytest.fixture
def send(box):
    """Sends bytes on a new connection, which reads nothing unless the test does."""
    with ExitStack() as stack:

        def send(request):
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.settimeout(30)
            connection.connect((box.host, box.port))
            connection.sendall(request)
            return connection

        yield send


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()


def crowded_lobby(box):
    """Too many to deal to, and so views of some 10 kB."""
    return [Phone(box).join(f"Guest {number}") for number in range(80)]


def change_views_and_see_each(phone, tab, times):
    for _ in range(times):
        fidget(phone)
        wait_until(tab.is_true)


@measures
@long_in_the_soak
def test_phones_that_stop_reading_are_dropped_and_hold_nobody_up(box, send, figures):
    ada, *others = crowded_lobby(box)
    with closing(Tab(ada)) as tab:
        change_views_and_see_each(ada, tab, 2)
        before, peaks = usage(box), []
        # One phone alone would run into its limit on requests.
        for restless in others[: 20 if SOAK else 2]:
            for _ in range(100 if SOAK else 30):
                assert send(get("/api/events")).recv(12) == b"HTTP/1.1 200"
            peaks.append(max(fidget(restless) or megabytes(box) for _ in range(70)))
            change_views_and_see_each(ada, tab, 2)
            # Sooner than the kernel would give up on them.
            after = wait_until_back_to(box, before, seconds=20)
    figures(before=before, after=after, most_megabytes_in_each_round=peaks)
    # Every round counts, since memory that waits to be collected rises and falls.
    assert max(peaks) < peaks[0] + 15


def test_asking_for_much_and_reading_nothing_is_hung_up_on(box, send):
    ada, *_ = crowded_lobby(box)
    before = usage(box)
    for _ in range(30):
        send(get("/api/view") * 60).recv(1)
    fidget(ada)
    wait_until_back_to(box, before, seconds=20)


def test_more_half_sent_requests_than_the_box_has_room_for_shut_nobody_out(box, send):
    (ada,) = box.seat(1)
    halves = (b"", b"GET /api/vi", JOIN, JOIN + b'Content-Length: 15\r\n\r\n{"name"')
    with closing(Tab(ada)) as tab:
        before = usage(box)
        for number in range(950):
            send(halves[number % len(halves)])
            if not number % 100:
                change_views_and_see_each(ada, tab, 1)
        change_views_and_see_each(ada, tab, 1)
        assert usage(box).threads <= before.threads
        # One more is the listener.
        wait_until(lambda: usage(box).connections <= 800 + 1, seconds=20)
    assert len(ada.view()["table"]["players"]) == 1


@soak_only
def test_a_half_sent_request_is_hung_up_on(send):
    connection = send(JOIN)
    connection.settimeout(120)
    with suppress(ConnectionResetError):
        assert connection.recv(1) == b""


def test_a_request_that_arrives_in_pieces_counts(box, send):
    connection = send(JOIN + b'Content-Length: 15\r\n\r\n{"name"')
    box.seat(1)
    connection.sendall(b': "Zed"}')
    assert connection.recv(12) == b"HTTP/1.1 200"


def test_what_is_too_large_or_garbled_is_refused_in_a_sentence(box, send):
    phone = Phone(box)
    for size in (8193, 100_000, 20_000_000):
        body = b'{"name": "Zed"}'.ljust(size)
        assert phone.request("POST", "/api/join", body) == (
            413,
            {"error": "The request is too large: the limit is 8192 bytes."},
        )
    assert phone.request("GET", "/api/view", headers={"Cookie": "a" * 40_000}) == (
        431,
        {"error": "The request's headers are too large: the limit is 32768 bytes."},
    )
    with pytest.raises(ConnectionError):
        send(JOIN + b"Cookie: " + b"a" * 20_000_000)

    second_request = JOIN + b'Content-Length: 15\r\n\r\n{"name": "Zed"}'
    for request, status in (
        # Refused on its word alone, and what has come of the body is not taken for a request.
        (JOIN + b"Content-Length: 1000000000\r\n\r\n" + second_request, b"413"),
        (JOIN + b"Transfer-Encoding: chunked\r\n\r\n" + b"400\r\n%b\r\n" % (b" " * 1024) * 99, b"413"),
    ):
        with send(request).makefile("rb") as answer:
            head, body = answer.read().split(b"\r\n\r\n")
        assert head.split()[1] == status
        assert json.loads(body)["error"].endswith(".")
    for garbled in (JOIN + b"Content-Length: many\r\n\r\n", b"\x16\x03\x01 is how https starts\r\n\r\n"):
        assert send(garbled).recv(12) == b"HTTP/1.1 400"
    assert phone.view()["table"]["players"] == []
    assert phone.request("POST", "/api/join", b'{"name": "Zed"}'.ljust(8192))[0] == 200
