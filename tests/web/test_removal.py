"""At the outside door, a removed guest stays out, and a browser with no seat reads no chat."""

from types import SimpleNamespace

import pytest

from tests.running import Phone, RunningBox, wait_until
from tests.web.test_outside_door import CONFIG, PUBLIC_URL, Visitor
from web.remote.gate import CODES


@pytest.fixture
def start(tmp_path):
    """Starts the box, or kills it and starts it again."""
    (tmp_path / "config.toml").write_text(CONFIG)
    extra = ["--public-url", PUBLIC_URL, "--outside-port", "0", "--config", str(tmp_path / "config.toml")]
    boxes, door = [], SimpleNamespace(host="127.0.0.1")

    def start():
        for box in boxes[-1:]:
            box.kill()
        boxes.append(box := RunningBox(tmp_path, extra=extra))
        box.start()
        door.port = int(box.output().rpartition("for your proxy: 127.0.0.1:")[2].split()[0])
        box.door, box.invited = door, lambda: Visitor(door).follow(box.state()["invite_url"])
        return box

    yield start
    boxes[-1].stop()


def test_a_removed_guest_stays_out_by_cookie_code_and_link_and_the_others_lose_nothing(start):
    box = start()
    old_link = box.state()["invite_url"]
    ada, bo, pest = (box.invited().join(name) for name in ("Ada", "Bo", "Pest"))
    stays, goes = (guest.view()["personal_code"] for guest in (bo, pest))
    ada.post("/api/chat", text="Goodbye")
    ada.post("/api/menu", item=f"remove_seat/{pest.id}")
    for _ in range(2):
        for browser in (pest.follow(old_link), Visitor(box.door).follow(old_link)):
            assert browser.status("/api/join", {"name": "Again"}) == 403
            assert browser.status("/api/claim", {"seat": ada.id}) == 403
            assert browser.status("/api/rejoin", {"code": goes}) == 403
            assert browser.status("/api/view") == 403
        assert "have been removed" in pest.request("GET", "/api/view")[1]["error"]
        assert ada.view()["you"]["name"] == "Ada"
        (moved := Visitor(box.door).follow(old_link)).post("/api/rejoin", code=stays)
        assert (moved.view()["you"]["name"], moved.view()["chat"]["lines"]) == ("Bo", ["Ada: Goodbye"])
        box = start()
    assert pest.follow(box.state()["invite_url"]).join("Sorry").view()["you"]


def test_strangers_cannot_try_code_after_code(start):
    box = start()
    statuses = {Visitor(box.door).status("/api/rejoin", {"code": "guess"}) for _ in range(3 * CODES.burst)}
    assert statuses == {403, 429}


def test_a_browser_with_the_link_and_no_seat_reads_neither_the_tables_chat_nor_a_games(start):
    box = start()
    ada, lurker, local = box.invited().join("Ada"), box.invited(), Phone(box).join("Cy")
    guests = [ada, local, *(box.invited().join(name) for name in ("Bo", "Di", "Ed"))]
    ada.post("/api/setup", game="egghunt", settings={"pace": "forum"})
    ada.post("/api/menu", item="deal")
    for guest in guests:
        prompt = guest.view()["prompts"][0]
        guest.post("/api/act", prompt=prompt["id"], choice=prompt["choices"][0]["id"])
    chat = wait_until(lambda: next((each for each in ada.view()["prompts"] if each["kind"] == "chat"), None))
    ada.post("/api/act", prompt=chat["id"], text="Hush, in the game")
    ada.post("/api/chat", text="Hush, at the table")
    assert "Hush, in the game" in str(ada.get("/api/log"))
    assert "Ada writes: Hush, at the table" in box.state()["spoken"]
    assert "Hush" not in str([lurker.get("/api/log"), lurker.view()])
    assert "at the table" not in str([Phone(box).get("/api/log"), Phone(box).view()])
