"""The box that is already running. It holds the pins and the OLED, so the doctor asks it."""

import http.client
from contextlib import closing
from pathlib import Path
from typing import Self

import msgspec


class Table(msgspec.Struct, frozen=True):
    language: str | None = None


class State(msgspec.Struct, frozen=True):
    faults: dict[str, str]
    presses: dict[str, int]
    url: str
    invite_url: str | None = None
    table: Table = Table()


class NoAnswer(Exception):
    pass


class RunningBox:
    def __init__(self, port: int) -> None:
        self._port = port
        self.state = self.fetch_state()

    @classmethod
    def find(cls, data_dir: Path) -> Self | None:
        try:
            return cls(int((data_dir / "port").read_text()))
        except (OSError, ValueError, OverflowError, NoAnswer):
            return None

    def fetch_state(self) -> State:
        try:
            return msgspec.json.decode(self._request("GET", "/box/state"), type=State)
        except msgspec.DecodeError as error:
            raise NoAnswer from error

    def test_buttons_for(self, seconds: int) -> None:
        """Meanwhile the box counts presses and does nothing about them."""
        self._request("POST", "/box/testing", msgspec.json.encode({"seconds": seconds}))

    def _request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        try:
            with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=5)) as connection:
                connection.request(method, path, body, {"Content-Type": "application/json"} if body else {})
                response = connection.getresponse()
                if response.status >= 300:
                    raise NoAnswer
                return response.read()
        except (OSError, http.client.HTTPException) as error:
            raise NoAnswer from error
