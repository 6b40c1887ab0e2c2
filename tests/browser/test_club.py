"""Regulars and the history, on the smallest phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.engine.club import next_week, play_a_game

CLUB = ["Éé", "李明", "=1+1", "Pia Ivy Sue Kit Lou", "Quin-Ned-Flo-Gus-Hal"]


@pytest.fixture
def phone(handsets, stage):
    return handsets(stage.port, viewport=SMALL)


@pytest.fixture
def club(stage, tmp_path):
    party = stage.show(Party(CLUB, folder=tmp_path))
    play_a_game(party)
    return party


def test_the_host_reads_the_history_downloads_it_and_starts_a_season(club, phone, look):
    phone.open("cookie-0").page.locator("main").wait_for()
    club.choose("game/at-night")
    play_a_game(club)
    phone.tap("History")
    expect(phone.button("李明")).to_be_visible()
    look(phone, "season")
    with phone.page.expect_download() as download:
        phone.tap("Download as a spreadsheet")
    file = Path(download.value.path()).read_bytes()
    assert file.startswith(b"\xef\xbb\xbfNumber,")
    assert [file.decode().count(f",{name},0,") for name in ("Éé", "李明", "'=1+1")] == [2, 2, 2]
    phone.tap("Pia Ivy Sue Kit Lou")
    phone.sees("In all")
    look(phone, "record")
    phone.tap("Back", "Games")
    # The page had told the box its date by the second game.
    expect(phone.page.locator(".past-games .label")).to_contain_text(
        str(phone.page.evaluate("new Date().getFullYear()"))
    )
    look(phone, "games")
    phone.page.locator(".past-games .row").last.tap()
    expect(phone.page.locator("dialog .reveal li")).to_have_count(5)
    look(phone, "past-game")
    phone.tap("Recap")
    phone.sees("Night 1")
    phone.tap("Back", "Season", "Start a new season", "Yes, start it")
    phone.sees("No games yet.")
    phone.tap("Earlier season")
    expect(phone.button("李明")).to_be_visible()
    look(phone, "old-season")


def test_the_scores_headings_keep_to_one_line_in_chinese(club, phone):
    club.do(commands.ChangeSeat(club.guests[1], language="zh"))
    headings = phone.open("cookie-1").page.locator(".scores thead th")
    expect(headings).to_contain_text(["玩家", "胜场", "局数"])
    count_lines = """(cells) => cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
    })"""
    assert headings.evaluate_all(count_lines) == [1, 1, 1]


def test_a_shared_phone_brings_its_names_back_with_one_tap(club, phone, look):
    club.do(commands.Join(club.guests[1], "Jo", "unused", another=True))
    club.choose("deal")
    next_week(club, "Tom")
    offer = phone.open("cookie-1").button("Join as 李明, Jo")
    expect(offer).to_be_visible()
    look(phone, "offered")
    offer.tap()
    phone.sees("3 players here")
    phone.tap("History")
    phone.sees("Record of Jo")


def test_a_typed_name_is_welcomed_back_may_be_another_and_may_be_forgotten(club, phone, look):
    next_week(club, "Tom")
    phone.open().join("李明")
    phone.sees("Welcome back, 李明.")
    look(phone, "welcome")
    phone.tap("My seat")
    look(phone, "seat")
    phone.tap("Close", "I am a different 李明")
    expect(phone.page.locator(".welcome-back")).to_have_count(0)
    phone.tap("My seat", "Forget me", "Forget me")
    phone.sees("Forget 李明 for good?")
    club.press(held=True)
    phone.sees("This phone no longer has a seat.")
