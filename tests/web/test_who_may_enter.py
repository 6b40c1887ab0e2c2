"""Who may use the front panel, and the room's port while the outside door is open."""

import html
import os
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.table.state.commands import DoorMoved
from engine.wording.catalogue import catalogue
from tests.faults.namespaces import namespace
from tests.running import DUSKBOX, Phone, RunningBox, wait_until
from tests.sealed_phone import SealedPhone
from tests.web.conftest import Site

PRIVATE = ["127.0.0.1", "127.8.0.1", "::1", "10.42.0.7", "172.31.255.1", "192.168.1.9", "169.254.3.4"]
PRIVATE += ["fd00::7", "fe80::1%wlan0", "::ffff:192.168.1.9", "::ffff:127.0.0.1"]
# Nothing is sent to any of these. They are only given to the app as a caller's address.
PUBLIC = ["203.0.113.7", "198.51.100.7", "192.0.2.7", "198.18.0.1", "100.64.0.7", "172.32.0.1", "11.0.0.1"]
PUBLIC += ["2001:db8::7", "::ffff:203.0.113.7", "2002:a00:1::1", "2001::1", "64:ff9b::a00:1", "unknown"]

NGINX = """daemon off; pid {folder}/pid; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{box}; %s }} }}
}}"""
PROXIES = {
    "nginx": NGINX % "",
    # Such a request is the same as a script's, byte for byte.
    "nginx with HTTP/1.1": NGINX % 'proxy_http_version 1.1; proxy_set_header Connection "";',
    "caddy": "{{\nadmin off\n}}\nhttp://:{port} {{\nbind 127.0.0.1\nreverse_proxy 127.0.0.1:{box}\n}}\n",
}


@contextmanager
def open_site(**options):
    with Site(online=True, **options) as site:
        site.loop.submit([DoorMoved("https://play.test")]).result()
        yield site


@contextmanager
def proxy(kind, box):
    """A real one on loopback, pointed at the room's port."""
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "Caddyfile" if kind == "caddy" else "nginx.conf")
        config.write_text(PROXIES[kind].format(folder=folder, port=port, box=box.port))
        nginx = ["nginx", "-e", "stderr", "-c", config]
        command = ["caddy", "run", "--config", config] if kind == "caddy" else nginx
        env = {"PATH": f"{os.environ['PATH']}:/usr/sbin", "HOME": folder}
        with subprocess.Popen(command, env=env) as process:
            try:
                wait_until(lambda: is_listening(port))
                yield Phone(SimpleNamespace(host="127.0.0.1", port=port))
            finally:
                process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        ("10.42.0.7", {}),
        ("10.42.0.7", {"X-Forwarded-For": "127.0.0.1"}),
        ("127.0.0.1", {"Host": "rebound.example"}),
        ("127.0.0.1", {"Host": "localhost.example"}),
        ("127.0.0.1", {"Sec-Fetch-Site": "cross-site"}),
        ("127.0.0.1", {"Sec-Fetch-Site": "same-site"}),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}),
        ("127.0.0.1", {"Forwarded": "for=10.42.0.7"}),
        ("127.0.0.1", {"X-Real-IP": "10.42.0.7"}),
        ("127.0.0.1", {"Via": "1.1 proxy"}),
    ],
)
def test_the_front_panel_answers_only_to_this_computer(site, address, headers):
    site.seat(5)
    caller = site.phone(address)
    for path in ("/box", "/box/state", "/box/screen.png"):
        assert caller.get(path, headers=headers).status_code == 403
    assert caller.post("/box/press", json={"button": "next"}, headers=headers).status_code == 403
    assert site.phone().get("/box/state").json["table"]["phase"] == "lobby"


@pytest.mark.parametrize("kind", PROXIES)
def test_a_proxy_never_gets_the_front_panel_and_gets_the_room_only_while_the_door_is_shut(site, kind):
    if "1.1" in kind and os.geteuid():
        pytest.skip("Only root can start nginx with an account of its own.")
    host, as_local = Phone(site).join("Ada"), {"Host": "localhost"}
    with proxy(kind, site) as stranger:
        for path in ("/box/press", "//box/press", "/%62ox/press"):
            status, answer = stranger.request("POST", path, {"button": "select"}, as_local)
            assert (status, "proxy" in answer["error"]) == (403, True)
        assert stranger.request("GET", "/box/state", headers=as_local)[0] == 403
        assert not any(Phone(site).get("/box/state")["presses"].values())
        assert stranger.request("GET", "/api/view")[0] == 200
        host.post("/api/menu", item="invite")
        status, answer = stranger.request("POST", "/api/join", {"name": "Eve"})
        assert (status, "outside port" in answer["error"]) == (403, True)
    assert [player["name"] for player in host.view()["table"]["players"]] == ["Ada"]


def test_with_the_door_open_the_room_is_for_private_addresses():
    with open_site() as site:
        assert [each for each in PRIVATE if site.phone(each).get("/api/view").status_code != 200] == []
        for stranger in map(site.phone, PUBLIC):
            for path in ("/", "/table", "/api/codes", "/api/log", "/api/events", "/nowhere"):
                assert stranger.get(path).status_code == 403
            for path in ("/api/join", "/api/sealed"):
                assert stranger.post(path, json={"name": "Eve"}).status_code == 403
        page = site.phone(PUBLIC[0]).get("/", headers={"Accept-Language": "de"})
        assert page.mimetype == "text/html"
        assert catalogue("de")["http.room_only"][0] in html.unescape(page.text)
        assert site.phone().get("/api/view").json["table"]["players"] == []


def test_the_room_is_for_anyone_while_the_door_is_shut_or_if_the_owner_says_so(site):
    with open_site(is_public=True) as public:
        for box in (site, public):
            for address, headers in [(PUBLIC[0], {}), ("127.0.0.1", {"X-Forwarded-For": PUBLIC[0]})]:
                assert box.phone(address).get("/api/view", headers=headers).status_code == 200


def test_only_a_seat_is_given_the_invitation():
    with open_site() as site, SealedPhone(site) as page:
        script, invitation = Phone(site), Phone(site).get("/box/state")["invite_url"]
        assert page.get("/api/codes")["invite"] is script.get("/api/codes")["invite"] is None
        for seated in (page.join("Ada"), script.join("Bo")):
            assert seated.get("/api/codes")["invite"]["url"] == invitation
        token = invitation.rpartition("/")[2]
        for rule in (rule for rule in site.app.url_map.iter_rules() if "GET" in rule.methods):
            assert token.encode() not in site.phone("10.42.0.7").get(rule.rule).data, rule


@pytest.mark.parametrize(
    ("option", "key", "status"),
    [([], "false", 403), (["--public-room"], "false", 200), ([], "true", 200)],
    ids=["by default", "with the option", "with the config"],
)
def test_a_rented_server_keeps_its_rooms_port_from_the_internet(tmp_path, option, key, status):
    (tmp_path / "config.toml").write_text(f"[online]\nice_servers = []\npublic_room = {key}\n")
    extra = ["--public-url", "https://play.test", "--config", str(tmp_path / "config.toml"), *option]
    with namespace("--net") as network:
        network.run("ip", "link", "set", "lo", "up")
        network.run("ip", "address", "add", "203.0.113.7/32", "dev", "lo")
        box = RunningBox(tmp_path, command=(*network.enter, DUSKBOX), host="0.0.0.0", extra=extra)
        with box, network.visit():
            owner, stranger = (
                Phone(SimpleNamespace(host=host, port=box.port)) for host in ("127.0.0.1", "203.0.113.7")
            )
            assert stranger.request("POST", "/api/join", {"name": "Eve"})[0] == status
            assert owner.request("POST", "/api/join", {"name": "Ada"})[0] == 200
