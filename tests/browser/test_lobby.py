"""What guests and the host do between games."""

from playwright.sync_api import expect

from engine.table.state import commands
from engine.table.state.link import Link
from engine.table.state.orders import JoinWifi
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def test_a_taken_name_is_refused_in_the_boxs_words_and_stays_in_the_field(stage, phone):
    stage.show(Party(["Sam"]))
    field = phone.open().page.get_by_label("Your name")
    field.fill(" sam ")
    field.press("Enter")
    expect(phone.page.get_by_role("alert")).to_contain_text("Sam is taken.")
    expect(field).to_have_value(" sam ")


def test_a_guest_renames_respells_sits_out_and_leaves(stage, phone):
    party = stage.show(Party(NAMES[:5]))
    guest = party.guests[1]
    phone.open("cookie-1").tap("My seat")
    phone.page.get_by_label("Name", exact=True).fill("Siobhán")
    phone.page.get_by_label("How the narrator says it").fill("Shivawn")
    phone.tap("Save")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert (party.name(guest), party.view(guest)["you"]["say_as"]) == ("Siobhán", "Shivawn")
    phone.tap("My seat", "Sit out")
    phone.sees("You are sitting out.")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Deal me in")
    phone.sees("5 players here")
    phone.tap("More", "Leave the table", "Yes, do it")
    phone.sees("This phone no longer has a seat.")


def test_one_person_adds_bots_and_deals(stage, phone):
    stage.show(Party(["Ada"]))
    expect(phone.open("cookie-0").button("Deal")).to_be_disabled()
    phone.tap("Bots", "5", "Deal")
    phone.sees("Hold to see your card")


def test_nothing_destructive_happens_before_it_is_confirmed(stage, phone):
    party = stage.show(Party(NAMES[:6]))
    phone.open("cookie-0")
    with phone.sending() as sent:
        for items in (["new_party"], ["clear_scores"], ["remove_after", "remove_after/p2"]):
            phone.tap("More")
            phone.pick_from_menu(*items)
            phone.tap("Cancel")
        phone.tap("More")
        phone.pick_from_menu("remove_seat", "remove_seat/p2")
        phone.sees("Remove a seat: Bo?")
    assert sent == []
    phone.tap("Yes, do it")
    phone.sees("5 players here")
    party.guests.pop(1)
    party.deal()
    phone.sees("Night 1")
    party.until_phase("day")
    phone.sees("Day 1")
    phone.tap("More", "End the game", "Yes, do it")
    phone.sees("End this game with no winner?")


def test_the_host_adds_the_venues_wifi(stage, phone):
    party = stage.show(Party(["Ada"]))
    party.do(commands.LinkChanged(Link("http://10.42.0.1/", switchable=True)))
    phone.open("cookie-0").tap("More", "Add a Wi-Fi network")
    phone.page.get_by_label("Network name").fill("Café")
    phone.page.get_by_label("Password").fill("open sesame")
    phone.tap("Ask the box to join")
    phone.sees('Join the Wi-Fi "Café"?')
    party.press(held=True)
    assert party.orders == [JoinWifi("Café", "open sesame")]


def test_the_hosts_menu_follows_the_buttons_and_nothing_private(stage, phone):
    party = stage.show(Party(NAMES[:5], "egghunt"))
    phone.open("cookie-0").tap("More")
    expect(phone.page.locator('[data-item="stretch"]')).to_contain_text("Normal")
    for item, submenu, choice in [("stretch", "Clocks", "Slowest"), ("volume", "Volume", "2")]:
        if not party.panel.menu:
            party.press("select")
        party.pick_on_box(submenu, choice)
        expect(phone.page.locator(f'[data-item="{item}"] .value')).to_have_text(choice)

    party.choose("deal")
    for guest in party.guests:
        party.answer(guest)
    party.until_phase("night")
    phone.sees("Night 1")
    phone.tap("More")
    expect(phone.page.locator('[data-item="pause"]')).to_be_visible()
    with phone.asking() as asked:
        party.wait(2)
        party.reply(party.guests[0], "plan", "hold")
        expect(phone.page.locator('[data-kind="hold"]')).to_be_attached()
        phone.tap("Close")
        expect(phone.page.locator("dialog")).to_have_count(0)
        party.choose("pause")
        phone.sees("The game is paused.")
    assert ("GET", "/api/menu", None) not in asked
