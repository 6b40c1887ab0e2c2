"""The history's routes, on a real store. They are called as the server calls them, with no socket."""

import asyncio
import csv
import io
import json
import threading
from functools import lru_cache
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from werkzeug.exceptions import NotFound

from engine.games import GAMES
from engine.rules.finale import STORY
from engine.rules.refusals import Forbidden, Invalid, Refusal
from engine.runtime import moderator
from engine.runtime.history import HISTORY, History
from engine.table.queries.guests import REMOTE
from engine.table.state import commands
from engine.views import history as views
from engine.wording.languages import LANGUAGES
from tests.engine.club import (
    be_forgotten,
    finish,
    made_up_match,
    move_on,
    next_week,
    play_a_game,
    play_to_the_end,
)
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from web.exchange.handlers import Handlers
from web.exchange.request import Request
from web.routes.history import history_routes


@lru_cache(1)
def handlers_of(box, moderator):
    async def ask(command):
        return box.do(command)

    return Handlers(history_routes(moderator, SimpleNamespace(ask=ask)))


async def reply_to(box, key, address, *, sealed=False):
    path, _, query = address.partition("?")
    route, arguments = handlers_of(box, box.moderator).find("GET", path)
    caller = SimpleNamespace(key=key, sealed_key=key if sealed else "")
    return await route.answer(Request(caller, "GET", path, query.encode()), arguments)


def get(box, key, address, **how):
    reply = asyncio.run(reply_to(box, key, address, **how))
    return json.loads(reply.body) if reply.headers["Content-Type"] == "application/json" else reply.body


def standings(box, query=""):
    return get(box, box.guests[0], f"/api/standings{query}")["standings"]


def rows(box, key):
    return list(
        csv.DictReader(io.StringIO(get(box, key, "/api/history.csv").decode("utf-8-sig"), newline=""))
    )


@pytest.fixture
def club(tmp_path):
    box = Tabletop(3, "at-night", folder=tmp_path)
    box.choose("bots/2")
    return box


def test_the_standings_add_up_the_evenings_without_bots_or_games_ended_early(club):
    assert standings(club) == []
    first = play_a_game(club)
    club.choose("deal")
    club.end_game()
    next_week(club, "Bo", "Zed", keys=["new phone", "Zed"]).choose("bots/4")
    second = play_a_game(club)
    expected = {}
    for score in (*first["scores"], *second["scores"]):
        if score["name"] in (*NAMES[:3], "Zed"):
            games, wins = expected.get(score["name"], (0, 0))
            expected[score["name"]] = games + 1, wins + score["wins"]
    table = standings(club)
    assert {row.pop("name"): (row["games"], row["wins"]) for row in table} == expected
    assert table == sorted(
        ({"games": g, "wins": w} for g, w in expected.values()), key=lambda r: (-r["wins"], r["games"])
    )
    assert len(get(club, "Zed", "/api/history/games")["games"]) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_past_game_reads_as_it_did_on_the_night_in_every_language(tmp_path, game):
    box = Tabletop(2, game, folder=tmp_path)
    box.choose("bots/4")
    play_to_the_end(box)
    fields, on_the_night = ("heading", "reveal", "awards", "recap"), {}
    for language in LANGUAGES:
        box.do(commands.ChangeSeat("Ada", language=language))
        on_the_night[language] = {field: box.view("Ada")["table"][field] for field in fields}
    next_week(box, "Zed")
    for language in LANGUAGES:
        box.do(commands.ChangeSeat("Zed", language=language))
        past = get(box, "Zed", "/api/history/games/1")
        assert {field: past[field] for field in fields} == on_the_night[language]


def test_a_record_is_by_game_and_role(club):
    club.choose("deal")
    role = club.view("Bo")["you"]["card"]["name"]
    finish(club)
    wins = int(club.seat("Bo") in club.table["winners"])
    club.choose("to_lobby")
    club.choose("game/egghunt")
    play_a_game(club)
    (own,) = get(club, "Bo", "/api/history")["own"]
    games = {game["title"]: game for game in get(club, "Ada", f"/api/history/people/{own['id']}")["games"]}
    assert games.pop("At Night")["roles"] == [{"name": role, "games": 1, "wins": wins}]
    assert [(game["games"], game["roles"]) for game in games.values()] == [(1, [])]


def test_the_host_starts_a_new_season_once_and_the_old_one_stays(club):
    play_a_game(club)
    before = standings(club)
    (item,) = next(each for each in club.do(commands.ReadMenu("Ada")).items if each.id == "new_season").items
    assert "new season" in item.confirm.question
    with pytest.raises(Forbidden):
        club.choose(item.id, "Bo")
    club.choose(item.id)
    assert isinstance(club.attempt(commands.ChooseItem("Ada", item.id)), Refusal)
    next_week(club, "Zed")
    assert (standings(club), standings(club, "?season=1")) == ([], before)
    assert [len(get(club, "Zed", f"/api/history/games?season={n}")["games"]) for n in (1, 2)] == [1, 0]
    assert get(club, "Zed", "/api/history?season=1")["last_season"] == 2


def test_someone_forgotten_leaves_the_table_and_is_a_guest_in_each_readers_language(club):
    play_a_game(club)
    be_forgotten(club, "Bo")
    club.do(commands.ChangeSeat("Ada", language="de"))
    assert {row["name"] for row in standings(club)} == {"Ada", NAMES[2]}
    assert "ein Gast" in [player["name"] for player in get(club, "Ada", "/api/history/games/1")["players"]]


ROUTES = ("standings", "history", "history.csv", "history/games", "history/games/1", "history/people/x")


def test_without_a_seat_there_is_no_history_and_the_spreadsheet_is_the_hosts(club):
    play_a_game(club)
    for key, route in [*(("stranger", route) for route in ROUTES), ("Bo", "history.csv")]:
        with pytest.raises(Forbidden):
            get(club, key, f"/api/{route}")
    for route in ("history/games/2", f"history/games/{10**30}", "history/people/x"):
        with pytest.raises(NotFound):
            get(club, "Ada", f"/api/{route}")
    for query in ("season=x", "season=-1", f"before={10**30}"):
        with pytest.raises(Invalid):
            get(club, "Ada", f"/api/history/games?{query}")


def test_a_remote_seat_gets_its_own_record_and_the_evenings_that_its_browser_sat_in(club):
    afar, impostor = f"Zed{REMOTE}", f"impostor{REMOTE}"
    play_a_game(club)
    (ada,) = get(club, "Ada", "/api/history")["own"]
    next_week(club, "Yan", "Zed", keys=["Yan", afar]).choose("bots/4")
    play_a_game(club)
    next_week(club, "Xia").choose("bots/5")
    play_a_game(club)
    next_week(club, "Wen")
    club.join("Zed", afar)
    club.join("Bo", impostor)
    club.choose(f"host/{club.seat(afar)}")
    season = get(club, afar, "/api/history")
    assert (season["table"], [own["name"] for own in season["own"]]) == (None, ["Zed"])
    assert get(club, afar, f"/api/history/people/{season['own'][0]['id']}")["games"][0]["games"] == 1
    assert [
        [game["id"] for game in get(club, key, "/api/history/games")["games"]] for key in (afar, impostor)
    ] == [[2], []]
    assert {row["Number"] for row in rows(club, afar)} == {"2"}
    for route in ("standings", f"history/people/{ada['id']}"):
        with pytest.raises(Forbidden):
            get(club, afar, f"/api/{route}")
    with pytest.raises(NotFound):
        get(club, impostor, "/api/history/games/1")


def test_the_spreadsheet_keeps_accents_and_chinese_and_no_name_is_a_formula_or_a_number(tmp_path):
    plain, marked = ["Zoë", "李明", 'Al, "the" pal'], ["=1+1", "+Bo", "-2", "@Cy", "007"]
    box = next_week(Tabletop(folder=tmp_path), *plain, *marked, "Di;=2+2")
    box.choose("bots/1")
    play_a_game(box)
    file = get(box, "Zoë", "/api/history.csv")
    assert file.startswith(b"\xef\xbb\xbfNumber,Date,Season,Evening,Game,Name,Bot,Card,Result\r\n")
    people = {row["Name"] for row in rows(box, "Zoë") if row["Bot"] == "0"}
    assert people == {*plain, *(f"'{name}" for name in marked), "Di;'=2+2"}
    assert {row["Result"] for row in rows(box, "Zoë")} == {"won", "lost"}
    assert file.count(b"\r\n") == 11


def test_a_long_history_comes_in_pages_and_the_sealed_parts_make_the_same_spreadsheet(club):
    club.store.history.file([made_up_match(n, "abcde", lines=1) for n in range(120)])
    parts, listed, after, before = [], [], 0, 1000
    while after is not None:
        part = get(club, "Ada", f"/api/history.csv?after={after}", sealed=True)
        parts, after = [*parts, part["csv"]], part["after"]
    assert (len(parts), "".join(parts).encode()) == (3, get(club, "Ada", "/api/history.csv"))
    assert len(rows(club, "Ada")) == 600
    while before:
        page = get(club, "Ada", f"/api/history/games?before={before}")
        listed, before = listed + [game["id"] for game in page["games"]], page["before"]
    assert listed == list(range(120, 0, -1))


def test_the_history_is_read_on_neither_the_tables_thread_nor_the_servers(club, monkeypatch):
    play_a_game(club)
    threads, read = set(), History._read
    monkeypatch.setattr(
        History, "_read", lambda *given, **more: threads.add(threading.get_ident()) or read(*given, **more)
    )
    all_that_can_be_read(club, "Ada")
    assert threads
    assert threading.get_ident() not in threads


def test_a_damaged_history_is_refused_in_words(club):
    (club.folder / HISTORY).write_bytes(b"not a database" * 99)
    with pytest.raises(Refusal, match="can't be read"):
        standings(club)


def all_that_can_be_read(box, host):
    read = {route: get(box, host, f"/api/{route}") for route in ROUTES[:4]}
    people = {person["id"] for person in (*read["history"]["table"], *read["history"]["own"])}
    read |= {person: get(box, host, f"/api/history/people/{person}") for person in people}
    for number in (1, 2):
        try:
            read[number] = get(box, host, f"/api/history/games/{number}")
        except NotFound:
            read[number] = None
    return read


def readings_of_a_game(folder, game, seed):
    """Twins share their first game. Then each is dealt its own, and is read in every phase."""
    box = Tabletop(2, game, folder=folder)
    box.choose("bots/4")
    play_a_game(box)
    table = box.moderator.table
    table.box = replace(box.box, narrated=True, new_seed=lambda: seed)
    box.look(*box.guests)
    box.choose("deal")
    readings = []
    for _ in range(400):
        if box.table["phase"] != "over":
            readings.append(all_that_can_be_read(box, "Ada"))
        if not table.in_play:
            return box, readings
        box.finish_speech()
        if table.match.state.stage == STORY:
            # The narrator is then still busy when the game ends.
            box.choose("volume/5")
        move_on(box)
    raise AssertionError("The game never ended.")


def check_twins(tmp_path, game):
    (box, one), (_, other) = (readings_of_a_game(tmp_path / seed, game, seed) for seed in ("one", "other"))
    assert len(one) > 3
    assert all(reading == one[0] for reading in (*one, *other)), "A secret shows."
    box.finish_speech()
    assert all_that_can_be_read(box, "Ada")[2]


@pytest.mark.parametrize("game", GAMES)
def test_twins_have_one_history_until_the_narrator_reaches_the_ending(tmp_path, game):
    check_twins(tmp_path, game)


def an_ending_filed_too_soon(monkeypatch):
    monkeypatch.setattr(moderator, "lag", SimpleNamespace(is_behind=lambda table: False))


def a_season_that_tells_of_the_deal(monkeypatch):
    def permit(table, command):
        honest = views.permit(table, command)
        tell = table.in_play and table.match.state.seed == "one"
        return replace(honest, season=2) if tell else honest

    monkeypatch.setitem(moderator.ANSWERS, commands.ReadHistory, permit)


@pytest.mark.parametrize("plant", [an_ending_filed_too_soon, a_season_that_tells_of_the_deal])
def test_a_planted_leak_is_caught(tmp_path, monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="A secret shows"):
        check_twins(tmp_path, "at-night")


def test_an_unfinished_game_that_is_put_away_is_not_in_the_history(club):
    play_a_game(club)
    before = all_that_can_be_read(club, "Ada")
    club.deal().until_phase("day")
    assert all_that_can_be_read(next_week(club, "Ada", keys=["new phone"]), "new phone") == before
