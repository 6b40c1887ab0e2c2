"""A small internet of network namespaces: a server with the box, its proxies and a relay, and guests' homes.

Nothing in it has a route to anywhere else.
"""

import base64
import hashlib
import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.faults.namespaces import namespace
from tests.running import Phone, RunningBox, wait_until

# These are set aside for documentation.
SERVER, NAME = "198.51.100.1", "play.test"
PUBLIC_URL, OUTSIDE_PORT, NGINX_PORT = f"https://{NAME}", 8421, 8080
TURN_SECRET = "5ec2e70f7e2e1a4"
ICE_SERVERS = [f"stun:{SERVER}:3478", f"turn:{SERVER}:3478"]
_MANUAL = Path(__file__).parents[2] / "docs/online.md"
_PROGRAMS = ("ip", "nft", "caddy", "nginx", "turnserver", "openssl")

_CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    storage file_system {folder}/caddy
}}
{name} {{
    tls internal
    reverse_proxy 127.0.0.1:{port}
}}
"""
# It rewrites Host. It also holds every stream back, while it gathers enough to compress.
_NGINX = """daemon off;
master_process off;
pid {folder}/nginx.pid;
events {{}}
http {{
    access_log off;
    {paths}
    server {{
        listen 127.0.0.1:{port};
        location / {{
            proxy_pass http://127.0.0.1:{outside};
            proxy_ignore_headers X-Accel-Buffering;
            gzip on;
            gzip_proxied any;
            gzip_types text/event-stream;
        }}
    }}
}}
"""


def _path_of(program):
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"]))


@contextmanager
def internet(folder, **options):
    """Meanwhile this thread, and all that it starts, is on the server."""
    if os.geteuid() != 0 or not all(map(_path_of, _PROGRAMS)):
        pytest.skip(f"Remote guests need root for their network namespaces, and {', '.join(_PROGRAMS)}.")
    with ExitStack() as stack:
        yield Internet(folder, stack, **options)


class Home:
    """A guest's network."""

    def __init__(self, network, server, number):
        self.network, self._server, self.link = network, server, f"home{number}"
        server.run(
            "ip", "link", "add", self.link, "type", "veth", "peer", "name", "wifi", "netns", network.pid
        )
        server.run("ip", "link", "set", self.link, "up")
        for interface in ("lo", "wifi"):
            network.run("ip", "link", "set", interface, "up")
        self.move_to(number)

    def move_to(self, number):
        """It gets a new address, as when a phone leaves its Wi-Fi."""
        address = f"203.0.113.{number}"
        self.network.run("ip", "address", "flush", "dev", "wifi")
        self.network.run("ip", "address", "add", f"{address}/32", "dev", "wifi")
        self.network.run("ip", "route", "replace", "default", "via", SERVER, "dev", "wifi", "onlink")
        self._server.run("ip", "route", "add", address, "dev", self.link)

    def cut_off_from_other_homes(self):
        for side in ("iifname", "oifname"):
            self._server.run("nft", f"add rule inet homes forward {side} {self.link} drop")

    def lose_media(self, percent):
        rule = f"iifname {self.link} meta l4proto udp numgen random mod 100 < {percent} drop"
        self._server.run("nft", f"add rule inet homes forward {rule}")


class Internet:
    def __init__(self, folder, stack, *, held_back=False, relay=True):
        self.folder, self.stack, self._homes, self.box = folder, stack, 0, None
        self.server = server = stack.enter_context(namespace("--net"))
        stack.enter_context(server.visit())
        server.run("ip", "link", "set", "lo", "up")
        server.run("ip", "address", "add", f"{SERVER}/32", "dev", "lo")
        server.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        server.run("nft", "add table inet homes")
        server.run("nft", "add chain inet homes forward { type filter hook forward priority 0; }")
        self.config = folder / "duskbox.toml"
        self.config.write_text(
            f'[online]\nice_servers = {ICE_SERVERS if relay else []}\nturn_secret = "{TURN_SECRET}"\n'
        )
        self._start_caddy(NGINX_PORT if held_back else OUTSIDE_PORT)
        if held_back:
            self._start_nginx()
        if relay:
            self.start_relay(relay_recipe())
        stack.callback(lambda: self.box and self.box.stop())

    def start_box(self, **options):
        """If one is running, this restarts it."""
        extra = ["--public-url", PUBLIC_URL, "--config", str(self.config)]
        # Every address in this internet is public, even those of the phones in a room.
        extra += ["--public-room"] if "host" in options else []
        before, self.box = self.box, RunningBox(self.folder / "box", extra=extra, **options)
        if before:
            before.kill()
            self.box.port = before.port
        self.box.start()
        # `/box` answers only on loopback, wherever else the box listens.
        self.box.panel = Phone(SimpleNamespace(host="127.0.0.1", port=self.box.port))
        self.invite_url = wait_until(lambda: self.box.state()["invite_url"])
        return self.box

    def home(self):
        self._homes += 1
        return Home(self.stack.enter_context(namespace("--net")), self.server, self._homes)

    def request(self, method, path, headers=None, body=None):
        """Through the proxy, trusting only Caddy's own authority. Returns the response, with its `body`."""
        trust = ssl.create_default_context(cafile=self._authority / "root.crt")
        with closing(http.client.HTTPSConnection(NAME, context=trust)) as connection:
            connection.sock = trust.wrap_socket(
                socket.create_connection((SERVER, 443), 30), server_hostname=NAME
            )
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response

    @property
    def trusted_key(self):
        """How Chromium is told to trust Caddy's authority."""
        command = ["openssl", "x509", "-pubkey", "-noout", "-in", self._authority / "intermediate.crt"]
        pem = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return base64.b64encode(
            hashlib.sha256(base64.b64decode("".join(pem.splitlines()[1:-1]))).digest()
        ).decode()

    def _start(self, program, *arguments):
        output = self.stack.enter_context((self.folder / f"{program}.log").open("wb"))
        home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        process = subprocess.Popen(
            [_path_of(program), *arguments], stdout=output, stderr=output, env=os.environ | home
        )
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)

    def _start_caddy(self, port):
        file, self._authority = self.folder / "Caddyfile", self.folder / "caddy/pki/authorities/local"
        file.write_text(_CADDYFILE.format(folder=self.folder, name=NAME, port=port))
        self._start("caddy", "run", "--config", file, "--adapter", "caddyfile")
        wait_until(lambda: _works(lambda: self.request("GET", "/")))

    def _start_nginx(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = " ".join(f"{kind}_temp_path {self.folder}/nginx-{kind};" for kind in kinds)
        file = self.folder / "nginx.conf"
        file.write_text(_NGINX.format(folder=self.folder, paths=paths, port=NGINX_PORT, outside=OUTSIDE_PORT))
        self._start("nginx", "-e", "stderr", "-c", file)
        wait_until(lambda: _works(lambda: socket.create_connection(("127.0.0.1", NGINX_PORT)).close()))

    def start_relay(self, settings, address=SERVER):
        """`settings` is the text of its turnserver.conf."""
        (file := self.folder / "turnserver.conf").write_text(settings)
        options = {
            "listening-ip": SERVER,
            "relay-ip": address,
            "relay-threads": 1,
            "log-file": "stdout",
            "pidfile": self.folder / "turn.pid",
            "userdb": self.folder / "turn.db",
        }
        flags = ["-c", file, "--no-tls", "--no-dtls", "--no-cli"]
        self._start("turnserver", *flags, *(f"--{name}={value}" for name, value in options.items()))
        wait_until(lambda: _works(lambda: socket.create_connection((SERVER, 3478)).close()))


def relay_recipe(own_address=SERVER):
    """The manual's turnserver.conf, filled in."""
    (recipe,) = (block for block in _MANUAL.read_text().split("```") if block.startswith("\nrealm="))
    own = {
        "play.example.org": NAME,
        "THE-SECRET": TURN_SECRET,
        "PUBLIC-ADDRESS": SERVER,
        "OWN-ADDRESS": own_address,
    }
    return re.sub("|".join(own), lambda found: own[found[0]], recipe)


def _works(attempt):
    with suppress(OSError):
        attempt()
        return True
    return False
