import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from web.exchange import guards
from web.exchange.identity import COOKIE
from web.routes.orders import ORDERS

POSTS = [f"/api/{name}" for name in ("join", "claim", *ORDERS)] + ["/box/press", "/box/testing"]


def refusal(response):
    assert response.json["error"].endswith(".")
    return response.status_code


def test_a_view_has_the_public_interfaces_fields(site):
    view = site.deal()[1].get("/api/view").json
    assert {"id": "p2", "name": "Bo", "host": False}.items() <= view["you"].items()
    assert view["you"]["card"]["id"] in ("werewolf", "villager", "doctor", "seer")
    table = {
        "game": "werewolf",
        "phase": "deal",
        "round": 0,
        "paused": False,
        "seconds_left": None,
        "winners": [],
    }
    assert table.items() <= view["table"].items()
    assert {"id": "p1", "name": "Ada", "alive": True}.items() <= view["table"]["players"][0].items()
    assert (view["prompts"][0]["choices"], view["notes"]) == ([{"id": "ready", "label": "Got it"}], [])


def test_a_seat_cookie_is_unguessable_http_only_and_same_site(site):
    phone = site.phone()
    header = phone.post("/api/join", json={"name": "Ada"}).headers["Set-Cookie"]
    token = phone.get_cookie(COOKIE).value
    assert "HttpOnly" in header
    assert "SameSite=Strict" in header
    assert len(token) >= 43
    (stored,) = site.loop.outcome.snapshot.own
    for guess in ("p1", stored, token[:-1]):
        stranger = site.phone()
        stranger.set_cookie(COOKIE, guess)
        assert stranger.get("/api/view").json["you"] is None


def test_no_route_gives_a_stranger_anything_that_depends_on_the_cards(site):
    site.deal()
    state = site.loop._moderator.table.match.state
    routes = [
        rule.rule.replace("<game>", "werewolf")
        for rule in site.app.url_map.iter_rules()
        if "GET" in rule.methods
    ]

    def everything():
        site.phone().get("/box/state")
        return [site.phone().get(route).data for route in routes]

    before = everything()
    cards = list(state.hands.values())
    state.hands = dict(zip(state.hands, cards[1:] + cards[:1], strict=True))
    assert everything() == before


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/api/join", b"", 400),
        ("/api/join", b"{", 400),
        ("/api/join", b"[]", 400),
        ("/api/join", b'{"name": 7}', 400),
        ("/api/join", b'{"name": "\\ud800"}', 400),
        ("/api/join", b'{"name": "\xff"}', 400),
        ("/api/join", b'{"name": "%b"}' % (b"x" * 9000), 413),
        ("/api/join", b'{"name": "Eve", "x": %b}' % (b"[" * 4000 + b"]" * 4000), 400),
        ("/api/act", b'{"prompt": "p1.1.0.deal.ready"}', 400),
        ("/api/act", b'{"prompt": "p1.1.0.deal.ready", "choice": "p2"}', 400),
        ("/api/act", b'{"prompt": "p1.1.0.deal.ready", "text": "ready"}', 400),
        ("/api/act", b'{"prompt": "p1.1.1.day.vote", "choice": "p2"}', 409),
        ("/api/setup", b'{"game": "werewolf"}', 409),
        ("/api/menu", b'{"item": "new_party/yes"}', 409),
        ("/api/view", b"{}", 405),
        ("/api/nothing", b"{}", 404),
        ("/box/press", b'{"button": "up"}', 400),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_a_sentence_and_changes_nothing(site, path, body, status):
    host = site.deal()[0]
    before = host.get("/api/view").json
    assert refusal(host.post(path, data=body, content_type="application/json")) == status
    assert host.get("/api/view").json == before


def test_brackets_in_text_are_not_nesting(site):
    name = '[[[[[\\"{{{{{'
    assert site.phone().post("/api/join", json={"name": name}).json["you"]["name"] == name


def test_acting_needs_a_seat(site):
    site.deal()
    assert (
        refusal(site.phone().post("/api/act", json={"prompt": "p1.1.0.deal.ready", "choice": "ready"})) == 403
    )


WORDS = st.sampled_from(
    ["p1", "p2", "werewolf", "egghunt", "deal", "ready", "next", "quick", "p1.1.0.deal.ready"]
)
FIELDS = "name seat prompt choice text game settings say_as sitting_out item password button held seconds"
KEYS = st.sampled_from([*FIELDS.split(), "werewolves", "day_seconds", "night", "pace"]) | st.text(max_size=3)
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30) | WORDS
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)
# Bodies of the right shape get past validation, and so reach the table.
SHAPED = st.fixed_dictionaries(
    dict.fromkeys(
        ("name", "seat", "prompt", "choice", "game", "item", "button"), WORDS | st.text(max_size=30)
    )
    | {"settings": st.dictionaries(KEYS, LEAVES, max_size=2), "seconds": LEAVES}
)


@pytest.mark.parametrize("path", POSTS)
def test_any_json_on_any_route_is_taken_or_refused_cleanly(site, path, caplog):
    host = site.seat(5)[0]

    @settings(
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=60,
        suppress_health_check=list(HealthCheck),
    )
    @given(JSON | SHAPED, st.booleans())
    def send(body, seated):
        before = host.get("/api/view").json
        response = (host if seated else site.phone()).post(
            path, data=json.dumps(body), content_type="application/json"
        )
        if response.status_code != 200:
            assert 400 <= refusal(response) < 500
            assert host.get("/api/view").json == before

    send()
    assert not caplog.records


def test_the_property_test_covers_every_post_route(site):
    # The streams' routes have tests of their own. That of the sealed ones is a property too.
    assert set(POSTS) == {rule.rule for rule in site.app.url_map.iter_rules() if "POST" in rule.methods}


@pytest.mark.parametrize(
    ("method", "path", "rate"), [("POST", "/api/refuse", guards.WRITES), ("GET", "/api/view", guards.READS)]
)
def test_a_phone_past_its_rate_is_refused_and_the_others_are_not(site, monkeypatch, method, path, rate):
    monkeypatch.setattr(guards, "time", type("Frozen", (), {"monotonic": lambda: 0.0}))
    prankster, neighbour = site.seat(2)
    statuses = [prankster.open(path, method=method, json={}).status_code for _ in range(rate.burst + 1)]
    assert statuses.index(429) == rate.burst
    assert neighbour.open(path, method=method, json={}).status_code != 429


def test_a_posted_stream_counts_as_a_read(site, monkeypatch):
    monkeypatch.setattr(guards, "time", type("Frozen", (), {"monotonic": lambda: 0.0}))
    (ada,) = site.seat(1)
    for _ in range(guards.WRITES.burst + 1):
        with ada.post("/api/events", json={}) as response:
            assert response.status_code == 200
    assert ada.post("/api/seat", json={"name": "Adele"}).status_code == 200


def test_joins_from_one_address_are_limited(site, monkeypatch):
    monkeypatch.setattr(guards, "time", type("Frozen", (), {"monotonic": lambda: 0.0}))
    statuses = [
        site.phone().post("/api/join", json={"name": ""}).status_code for _ in range(guards.JOINS.burst + 1)
    ]
    assert statuses.index(429) == guards.JOINS.burst
    assert site.phone("10.0.0.2").post("/api/join", json={"name": "Ada"}).status_code == 200


@pytest.mark.parametrize("path", ["/api/view", "/api/events", "/api/menu", "/box/state"])
def test_what_may_hold_a_secret_is_never_stored(site, path):
    with site.deal()[0].get(path) as response:
        assert response.headers["Cache-Control"] == "no-store"


def test_the_content_security_policy_is_strict(site):
    policy = site.phone().get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", [*POSTS, "/api/events"])
def test_another_site_can_post_nothing(site, path):
    body = '{"button": "next", "name": "Eve"}'
    assert refusal(site.phone().post(path, data=body, content_type="text/plain")) == 415
    foreign = {"Origin": "http://localhost:9"}
    assert (
        refusal(site.phone().post(path, data=body, content_type="application/json", headers=foreign)) == 403
    )


def test_phones_probing_for_internet_are_told_all_is_well(site):
    apple = site.phone().get("/hotspot-detect.html", headers={"Host": "captive.apple.com"})
    assert (apple.status_code, apple.text) == (
        200,
        "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>",
    )
    for path in ("/generate_204", "/gen_204"):
        android = site.phone().get(path, headers={"Host": "connectivitycheck.gstatic.com"})
        assert (android.status_code, android.data) == (204, b"")


def test_the_log_can_be_read_in_parts(site):
    phone = site.deal()[0]
    whole = phone.get("/api/log").json["log"]
    assert phone.get("/api/log?start=1&end=3").json["log"] == whole[1:3] != []
    assert phone.get("/api/log?start=-1").status_code == 400
