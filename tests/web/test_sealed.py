"""Who a sealed session lets in, and what it refuses. tests/browser has what a listener can record."""

import re
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey
from nacl.secret import SecretBox

from engine.table.state.commands import Press
from tests.running import Phone, wait_until
from tests.sealed_phone import SealedPhone
from tests.sealing import PAGE_KEY, Channel, nonce, opening, packed, request_line, secret_of
from web.exchange.streams import MAX_STREAMS_A_SEAT
from web.sealed import routes


@pytest.fixture
def page(site):
    """Makes pages, each with a key of its own unless it is `like` another, and closes them."""
    with ExitStack() as stack:

        def make(cookie=None, *, like=None, key=None, proven=True, **options):
            cookie, key = (like.plain.cookie, key or like.key) if like else (cookie, key)
            made = SealedPhone(site, cookie, key or PrivateKey.generate())
            return stack.enter_context(closing((made.connect if proven else made.begin)(**options)))

        yield make


def names(site):
    return [player["name"] for player in Phone(site).view()["table"]["players"]]


def test_a_pages_cookie_alone_is_no_seat_on_any_route(site, page):
    ada = page().join("Ada")
    ada.post("/api/menu", item="bots/4")
    ada.post("/api/menu", item="deal")
    assert ada.view()["you"]["card"]
    stranger, before = Phone(site), ada.get("/api/view")
    whole = {"prompt": before["prompts"][0]["id"], "choice": "ready", "item": "pause", "seat": ada.id}
    whole |= {"game": "egghunt", "name": "Ada"}
    paths = [f"/api/{name}" for name in ("act", "setup", "seat", "open", "cover", "skip", "leave", "refuse")]
    for path in [*paths, "/api/evening", "/api/menu", "/api/wifi"]:
        # Anyone may answer a resting evening's question, and only a seat may ask for an evening by its id.
        body = {"id": "99"} if path == "/api/evening" else whole
        refusal = ada.plain.request("POST", path, body)
        assert refusal == stranger.request("POST", path, body) and refusal[0] in (400, 403), path
    for rule in site.app.url_map.iter_rules():
        if "GET" in rule.methods and re.fullmatch(r"/api/(?!events)\w+", rule.rule):
            assert ada.plain.request("GET", rule.rule) == stranger.request("GET", rule.rule), rule
    with closing(ada.plain.listen()) as stream:
        assert stream.next()["you"] is None
    assert ada.get("/api/view")["prompts"] == before["prompts"]


def test_a_copied_cookie_with_another_key_is_no_seat(page):
    ada = page().join("Ada")
    assert page(like=ada, key=PrivateKey.generate()).view()["you"] is None
    assert page(like=ada).view()["you"]["name"] == "Ada"


def test_a_scripts_seat_goes_to_the_first_page_that_opens_it_and_can_keep_its_key(site, page):
    script = Phone(site).join("Ada")
    assert page(script.cookie, keeps_key=False).view()["you"] is None
    page(script.cookie, proven=False)
    assert script.view()["you"]["name"] == "Ada"
    assert page(script.cookie).view()["you"]["name"] == "Ada"
    assert script.view()["you"] is page(script.cookie).view()["you"] is None


def test_a_claim_carries_its_key_which_is_bound_at_the_grant(site, page):
    old, new = page().join("Ada"), page()
    assert new.post("/api/claim", seat=old.id)["claim"]["seat"] == old.id
    assert new.plain.view()["claim"] is None
    wait_until(lambda: new.view()["claim"]["announced"])
    site.loop.post(Press("next", held=True))
    wait_until(lambda: new.view()["you"] and not old.view()["you"])
    assert new.plain.view()["you"] is None


def test_sessions_opened_in_anothers_name_do_nothing_and_are_limited(page, monkeypatch):
    monkeypatch.setattr(routes, "MAX_UNPROVEN", MAX_STREAMS_A_SEAT + 1)
    ada = page().join("Ada")
    ada.post("/api/join", name="Bo", another=True)
    ada.post("/api/open", seat=ada.id)
    oldest, *others = (page(like=ada, proven=False, fresh=True) for _ in range(MAX_STREAMS_A_SEAT + 2))
    oldest.reader.join()
    assert ada.get("/api/view")["phone"]["open"] == ada.id
    assert [each.frames for each in (oldest, *others) if each.frames] == []
    assert others[-1].send()[0] == 204


def test_a_page_that_loads_finds_a_shared_phone_covered_but_one_that_reconnects_does_not(page):
    ada = page().join("Ada")
    ada.post("/api/join", name="Bo", another=True)
    ada.post("/api/open", seat=ada.id)
    assert page(like=ada).view()["you"]["name"] == "Ada"
    assert page(like=ada, fresh=True).view()["you"] is None


def test_a_changed_replayed_early_or_wrongly_keyed_message_is_refused_and_changes_nothing(site, page):
    ada = page().join("Ada")
    channel, other_tab = ada.channel, page(like=ada)
    ada.post("/api/seat", name="Eve")
    recorded = ada.sent[-1]
    ada.post("/api/seat", name="Ada")
    rename = packed(b"", request_line(99, "POST", "/api/seat", {"name": "Mal"}))
    due = len(ada.sent)
    good = bytes(channel.box.encrypt(rename, nonce(0, due)))
    forger = Channel(channel.path.rpartition("/")[2], PrivateKey.generate(), ada.session_key)
    for path, message, status, reason in [
        (channel.path, recorded, 409, "sent before"),
        (channel.path, bytes(channel.box.encrypt(rename, nonce(0, due + 1))), 409, "out of order"),
        (channel.path, bytes(channel.box.encrypt(rename, nonce(1, due))), 409, "out of order"),
        (channel.path, nonce(0, due) + recorded[24:], 403, "changed on its way"),
        (channel.path, good[:-1] + bytes([good[-1] ^ 1]), 403, "changed on its way"),
        (channel.path, bytes(forger.box.encrypt(rename, nonce(0, due))), 403, "another key"),
        (channel.path, b"", 403, "changed on its way"),
        (other_tab.channel.path, recorded, 403, "another key"),
        ("/api/sealed/" + "0" * 64, good, 409, "has ended"),
    ]:
        answer = ada.plain.request("POST", path, message)
        assert answer[0] == status and reason in answer[1]["error"], answer
    assert names(site) == ["Ada"]
    assert ada.post("/api/seat", name="Di") and names(site) == ["Di"]


@pytest.mark.parametrize("key", ["", "AAAA", "A" * 43 + "=", "not base 64", 7, None])
@pytest.mark.parametrize("field", ["key", "session_key"])
def test_a_key_that_cannot_be_used_is_refused(site, field, key):
    body = opening(PAGE_KEY, PrivateKey.generate()) | {field: key}
    status, answer = Phone(site).request("POST", "/api/sealed", body)
    assert status == 400 and answer["error"]


def test_the_tunnel_has_the_routes_own_limits_and_leads_to_no_stream_or_front_panel(site, page):
    ada = page().join("Ada")
    status, answer = ada.request("POST", "/api/seat", {"name": "x" * 40_000})
    assert (status, answer["error"]) == (413, "The request is too large: the limit is 8192 bytes.")
    assert ada.request("POST", "/api/seat", b"{")[0] == 400
    assert ada.request("GET", "/api/log?start=-1")[0] == 400
    for path in (
        "/api/events",
        "/api/sealed",
        ada.channel.path,
        "/api/../box/press",
        "/api/%2e%2e/box/press",
    ):
        assert ada.request("POST", path, opening(ada.key, ada.session_key))[0] == 404, path
    ada.ask("POST", "/box/press", {"button": "next"})
    ada.reader.join()
    assert Phone(site).get("/box/state")["presses"].get("next", 0) == 0


def test_whatever_is_rightly_sealed_is_answered_or_hung_up_on_without_an_error(site, page, caplog):
    ada = page().join("Ada")
    lines = st.from_regex(rb"\d (GET|POST) /api/(seat|log|guide/|%ff)[^\n]{0,9} [^\n]{0,9}\n", fullmatch=True)

    @settings(
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=40,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.binary(max_size=30) | st.builds(packed, lines, lines | st.binary(max_size=9)))
    def send(plain):
        with closing(SealedPhone(site, ada.plain.cookie, ada.key).begin()) as tab:
            sealed = bytes(tab.channel.box.encrypt(plain, nonce(0, 0)))
            assert tab.plain.request("POST", tab.channel.path, sealed)[0] == 204

    send()
    assert names(site) == ["Ada"] and not caplog.records


def test_a_recording_opens_with_both_of_the_pages_keys_and_not_with_either_alone(page):
    ada = page().join("Ada")
    box_key = bytes.fromhex(ada.channel.path.rpartition("/")[2])
    fresh, lasting = ada.session_key, ada.key

    def opened_with(*private_keys):
        secret = secret_of(box_key, private_keys, [fresh.public_key, lasting.public_key])
        return SecretBox(secret).decrypt(ada.sent[1])

    assert b"Ada" in opened_with(fresh, lasting)
    for stolen in (fresh, lasting):
        with pytest.raises(CryptoError):
            opened_with(stolen, stolen)


def test_a_session_is_never_given_the_same_key_twice(page):
    ada = page()
    assert len({page(like=ada).channel.path for _ in range(3)}) == 3
