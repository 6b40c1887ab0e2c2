"""Styles, the deck grid, trials and ghosts, on the phone and the TV."""

from playwright.sync_api import expect

from engine.table.state.commands import KeepDeck
from tests.browser import checks
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def by_day(stage, **settings):
    party = stage.show(Party(NAMES[:9], **settings)).deal()
    party.wait_until(lambda: party.prompt(party.guests[0], "vote"))
    return party


def test_the_host_picks_a_style_and_builds_a_fair_deck_and_keeps_it(stage, phone, look):
    party = stage.show(Party(NAMES[:9]))
    phone.open(party.cookies[party.guests[0]]).pick_from_menu("settings/style/party")
    expect(phone.page.locator('[data-item="settings/style/party"]')).to_have_attribute("aria-pressed", "true")
    look(phone, "styles")
    phone.pick_from_menu("settings/style/classic", "settings/style/custom")
    for card in ("Alpha", "Cub"):
        phone.page.get_by_role("button", name=f"One more: {card}").tap()
        expect(phone.page.locator(f'[data-card="{card.lower()}"] .count')).to_have_text("1")
    phone.page.locator('[data-card="cub"] .picture').tap()
    look(phone, "deck")
    phone.page.get_by_role("button", name="Make it fair").tap()
    phone.sees("This deck is fair")
    phone.page.get_by_label("A name for this deck").fill("Friday")
    phone.tap("Keep this deck")
    expect(phone.button("Friday")).to_be_visible()
    look(phone, "kept")
    assert (party.table["settings"]["style"], party.table["kept_decks"]) == ("custom", ["Friday"])


def test_no_single_tap_loses_a_deck(stage, phone, look):
    party = stage.show(Party(NAMES[:9], deck="werewolf:4"))
    party.do(KeepDeck(party.guests[0], "Friday"))
    phone.open(party.cookies[party.guests[0]]).pick_from_menu("settings/style/custom")
    wolves = phone.page.locator('[data-card="werewolf"] .count')
    phone.page.get_by_role("button", name="Make it fair").tap()
    phone.sees("This deck is fair")
    look(phone, "made-fair")
    phone.tap("Undo")
    expect(wolves).to_have_text("4")
    phone.page.get_by_role("button", name="One fewer: Werewolf").tap()
    expect(wolves).to_have_text("3")

    phone.page.get_by_label("A name for this deck").fill(" FRIDAY")
    for button, question in (
        ("Keep this deck", 'already kept as "Friday"'),
        ("Forget Friday", "for good?"),
        ("Friday", "has not been kept"),
    ):
        phone.tap(button)
        phone.sees(question)
        assert checks.layout_faults(phone.page) == []
        phone.tap("Cancel")
        expect(wolves).to_have_text("3")
    phone.tap("Friday")
    phone.tap("Replace")
    expect(wolves).to_have_text("4")
    phone.tap("Forget Friday")
    phone.tap("Forget")
    expect(phone.button("Friday")).to_have_count(0)

    phone.tap("Close")
    phone.pick_from_menu("settings/style/party")
    phone.sees("has not been kept by name")
    assert party.table["settings"]["deck"] == {"werewolf": 4}
    phone.tap("Discard my deck")
    expect(phone.page.locator('[data-item="settings/style/party"]')).to_have_attribute("aria-pressed", "true")


def test_a_trial_shows_the_accused_and_takes_a_verdict(stage, handsets, look):
    party = by_day(stage, day="trial")
    juror, accused, *accusers = party.guests[:5]
    phone = handsets(stage.port).open(party.cookies[juror])
    television = handsets(stage.port, viewport={"width": 1280, "height": 720}).open(path="/table")
    phone.choose("vote", "nobody")
    expect(television.page.locator(".for-nobody")).to_contain_text("Nobody")
    look(phone, "accusing")
    for accuser in accusers:
        party.reply(accuser, "vote", party.seat(accused))
    for accused_there in (phone.page.locator(".accused"), television.page.locator(".trial")):
        expect(accused_there).to_contain_text("Bo")
        expect(accused_there.locator(".clock")).to_be_visible()
    look(phone, "defence")
    party.press()
    phone.choose("verdict", "guilty")
    look(phone, "jury")
    phone.tap("Confirm")
    expect(phone.page.locator(".question")).to_have_count(0)
    party.wait_until(lambda: party.table["facts"])
    phone.sees("Guilty")
    look(phone, "verdict")


def test_a_day_power_sits_behind_a_control_that_everyone_has(stage, handsets, look):
    party = by_day(stage, deck="werewolf:2,mayor")
    (mayor,), villager = party.holders("mayor"), party.holders("villager")[0]
    sheets = []
    for guest in (villager, mayor):
        phone = handsets(stage.port).open(party.cookies[guest])
        phone.page.locator('.asides [data-kind="power"]').tap()
        sheets.append(phone.page.locator(".sheet").bounding_box())
    assert sheets[0] == sheets[1]
    look(phone, "power")
    phone.page.locator("dialog .choices button").tap()
    phone.tap("Confirm")
    phone.choose("vote", party.seat(villager))
    expect(phone.choice("vote", party.seat(villager)).locator(".count")).to_have_text("2")


def test_a_ghost_guesses_and_chats_and_one_who_sees_all_follows_the_night(stage, phone, look):
    for sees_all in (False, True):
        party = by_day(stage, ghosts_see_all=sees_all)
        ghost, victim, *_ = party.holders("villager")
        for voter in [guest for guest in party.guests if guest != ghost][:5]:
            party.reply(voter, "vote", party.seat(ghost))
        if not sees_all:
            party.wait_until(lambda party=party: party.table["round"] == 2 and party.table["majority"])
        phone.open(party.cookies[ghost])
        if not sees_all:
            look(phone, "ghost")
            phone.page.locator('.asides [data-kind="guess"]').tap()
            phone.choose("guess", party.seat(victim), confirm=True)
            phone.page.locator('.asides [data-kind="chat"]').tap()
            phone.page.keyboard.type("It was not me\n")
            expect(phone.page.locator(".thread")).to_contain_text("It was not me")
    wolf = party.holders("werewolf")[0]
    party.wait_until(lambda: party.table["eyes_shut"] and party.view(wolf)["prompts"])
    party.answer(wolf, party.seat(victim))
    expect(phone.page.locator(".vision")).to_contain_text(party.name(victim))
    look(phone, "ghost-at-night")


def test_everyone_holds_their_card_in_the_moment_for_news(stage, phone, look):
    party = stage.show(Party(NAMES[:9], deck="werewolf:2,cupid", night="brisk")).deal()
    guest = party.guests[0]
    party.until_asked(guest, "pick")
    phone.open(party.cookies[guest])
    look(phone, "turn")
    party.until_asked(guest, "news")
    expect(phone.page.locator(".card.hold")).to_be_visible()
    look(phone, "news")
    phone.tap("Got it")
    expect(phone.page.locator(".question")).to_have_count(0)
