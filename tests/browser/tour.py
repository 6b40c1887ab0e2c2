"""Every screen of the phone, one after another. Each tour yields a name while the phone shows that screen."""

import random

from playwright.sync_api import expect

from engine.simulation.odds import Odds
from engine.table.state import commands
from engine.table.state.link import Hotspot, Link
from engine.wording.lines import line
from tests.browser.stage import Party


def game_tour(stage, phone, names, game, seating=Party, **settings):
    """Plays at random, and stops wherever a guest's screen is of a kind not seen before."""
    party, seen = stage.show(seating(names, game, **settings)), set()
    chance = random.Random(1)
    party.press()
    while True:
        for guest in party.guests:
            if (kind := _kind_of_screen(party.view(guest))) not in seen:
                seen.add(kind)
                phone.open(party.cookies[guest])
                yield kind
        if party.table["phase"] == "over":
            return
        move(party, chance)


def _kind_of_screen(view):
    table, you = view["table"], view["you"]
    main = next((prompt["kind"] for prompt in view["prompts"] if not prompt["aside"]), "idle")
    marks = {
        "flash": you["flash"] and main == "idle" and table["phase"] not in ("deal", "over"),
        "shut": table["eyes_shut"],
        "die": table["die"],
        "offer": main == "vote" and any(prompt["kind"] == "offer" for prompt in view["prompts"]),
        "tally": main in ("vote", "idle") and len(table["votes"]) >= max(3, len(table["players"]) // 2),
        "dead": not you["alive"] and table["phase"] != "over",
        "won": you["id"] in table["winners"],
    }
    # The first mark is enough to tell screens apart, and keeps the tour short.
    return "-".join([table["phase"], main, *[mark for mark, shown in marks.items() if shown][:1]])


def move(party, chance):
    table = party.table
    asked = [
        (guest, prompt)
        for guest in party.guests
        for prompt in party.view(guest)["prompts"]
        if prompt["choices"] and not prompt["chosen"] and (not prompt["aside"] or chance.random() < 0.05)
    ]
    if asked:
        guest, prompt = chance.choice(asked)
        # Mostly the same player, so that votes come to something.
        choices = prompt["choices"][: 1 if prompt["kind"] == "vote" and chance.random() < 0.7 else None]
        if prompt["pick"] > 1:
            major = [choice["id"] for choice in prompt["choices"] if not choice.get("minor")]
            party.do(commands.Act(guest, prompt["id"], choices=tuple(chance.sample(major, prompt["pick"]))))
        else:
            party.reply(guest, prompt["kind"], chance.choice(choices)["id"])
    elif table["seconds_left"] is None:
        party.press()
    else:
        party.run_out_the_clock()


def lobby_tour(stage, phone, names):
    party = stage.show(Party(names))
    host, guest = party.guests[:2]
    party.do(commands.LinkChanged(Link("http://10.42.0.1/", Hotspot("Duskbox", "plum-otter-42"), True)))
    odds = Odds((("village", 0.24), ("werewolves", 0.76)), 25, True, 1000)
    party.do(commands.OddsKnown(party.moderator.outcome.odds_question, odds))
    phone.context.clear_cookies()
    phone.open()
    yield "join"
    yield from _sheet(phone, "language", "Language")
    phone.tap("Join")
    phone.sees("Type a name")
    yield "join-refused"
    yield from _sheet(phone, "claim", "Take my seat back")
    phone.tap("Take my seat back", names[1])
    phone.sees("Asking for the seat")
    yield "claim-waiting"
    phone.open(party.cookies[guest])
    yield "lobby-request"
    phone.tap("No, that is my seat")
    expect(phone.page.locator(".request")).to_have_count(0)
    yield "lobby-guest"
    yield from _sheet(phone, "seat", "My seat")
    yield from _sheet(phone, "codes", "Invite")
    yield from _sheet(phone, "rules", "Rules")
    phone.open(party.cookies[host]).sees("simulated")
    yield "lobby-host"
    yield from _sheet(phone, "settings", "Settings")
    yield from _sheet(phone, "bots", "Bots")
    yield from _sheet(phone, "more", "More")
    yield from _sheet(phone, "wifi", "More", "Add a Wi-Fi network")
    yield from _sheet(phone, "confirm", "More", "New evening")


def extras_tour(stage, phone, names):
    """What a game's tour passes by: sheets, the card, waking, a pause, a watcher and the results."""
    party = stage.show(Party(names, "egghunt", pace="forum")).deal()
    guest = party.guests[1]
    party.reply(party.guests[2], "chat", text="I have nothing to hide. <i>Honestly.</i>")
    party.reply(party.guests[2], "swap", party.seat(guest))
    party.reply(guest, "offer", f"swap:{party.seat(party.guests[2])}")
    phone.open(party.cookies[guest]).sees("nothing to hide")
    yield "forum"
    with phone.holding_card():
        yield "card"
    for label in ("Secrets", "Swap eggs", "Chat", "Story"):
        yield from _sheet(phone, label.lower(), label)
    yield from _sheet(phone, "players", "More", "Players")
    party.run_out_the_clock()
    party.until_phase("night")
    yield from _sheet(phone, "will", "My will")
    party.choose("pause")
    party.do(commands.FaultChanged("audio", line("table.verbatim", text="There is no sound card.")))
    phone.sees("no sound card")
    yield "paused"

    party = stage.show(Party(names[:5])).deal()
    phone.open(party.cookies[guest])
    yield from _sheet(phone, "night-secrets", "Secrets")
    party.until_phase("day")
    phone.sees("Day 1")
    yield "waking"
    phone.context.clear_cookies()
    phone.open().join("Latecomer")
    yield "watching"
    (wolf,) = party.holders("werewolf")
    for voter in [each for each in party.guests if each != wolf][:3]:
        party.reply(voter, "vote", party.seat(wolf))
    party.until_phase("over")
    phone.open(party.cookies[party.guests[0]])
    for tab in ("Awards", "Recap", "Scores"):
        phone.tap(tab)
        yield tab.lower()


def _sheet(phone, name, *taps):
    phone.tap(*taps)
    expect(phone.page.locator("dialog")).not_to_contain_text("One moment")
    yield name
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_have_count(0)
