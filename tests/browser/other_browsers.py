"""Firefox and WebKitGTK, each driven through its own protocol.

Each has the box as its proxy, so it reaches the box by a name that isn't localhost, and reaches nothing else.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tests.running import wait_until


@contextmanager
def _running(command, folder, **env):
    """With a home of its own. It is ended together with the processes that it starts."""
    folder.mkdir(exist_ok=True)
    with (folder / "output.txt").open("wb") as output:
        env = {**os.environ, "HOME": str(folder), **env}
        process = subprocess.Popen(command, stdout=output, stderr=output, env=env, process_group=0)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(30)


class _Marionette:
    def __init__(self, connection):
        self._connection, self._input = connection, connection.makefile("rb")
        self._read()
        self._call("WebDriver:NewSession")

    def visit(self, url):
        self._call("WebDriver:Navigate", url=url)

    def run(self, script, *args):
        return self._call("WebDriver:ExecuteScript", script=script, args=args, sandbox=None)["value"]

    def _call(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self._connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self._read()
        assert not error, error
        return result

    def _read(self):
        length = b""
        while (digit := self._input.read(1)) != b":":
            assert digit, "Firefox has gone."
            length += digit
        return json.loads(self._input.read(int(length)))


@contextmanager
def firefox(folder, box):
    proxy = {"http": box.host, "http_port": box.port, "ssl": box.host, "ssl_port": box.port, "type": 1}
    preferences = {f"network.proxy.{name}": value for name, value in proxy.items()} | {
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.connectivity-service.enabled": False,
        "dom.security.https_first": False,
        "marionette.port": 0,
    }
    folder.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    with _running(["firefox-esr", "--headless", "--marionette", "--profile", folder], folder):
        announced = folder / "MarionetteActivePort"
        port = int(wait_until(lambda: announced.exists() and announced.read_text(), 120))
        with closing(socket.create_connection(("127.0.0.1", port), timeout=120)) as connection:
            yield _Marionette(connection)


class _WebDriver:
    def __init__(self, port, capabilities):
        self._port, self._path = port, "/session"
        self._path += "/" + self._call("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def visit(self, url):
        self._call("/url", url=url)

    def run(self, script, *args):
        return self._call("/execute/sync", script=script, args=args)

    def _call(self, path, **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request("POST", self._path + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@contextmanager
def webkit(folder, box):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1"):
        wait_until(lambda: _is_listening(port), 120)
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        browser = {"binary": str(binary), "args": ["--automation"]}
        proxy = {"proxyType": "manual", "httpProxy": f"{box.host}:{box.port}"}
        yield _WebDriver(port, {"webkitgtk:browserOptions": browser, "proxy": proxy})


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
