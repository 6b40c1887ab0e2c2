"""A disk that fails for a moment must not single out whoever was acting."""

from engine.table.state import commands
from tests.engine.conformance.run import Disk
from tests.engine.tabletop import Tabletop


def at_a_ballot(bots):
    tabletop = Tabletop(3, "at-night")
    tabletop.choose(f"bots/{bots}")
    tabletop.deal().until_phase("vote")
    return tabletop


def fail_the_disk(tabletop, monkeypatch):
    disk = Disk()
    disk.save(tabletop.moderator.table.records)
    disk.failing = True
    monkeypatch.setattr(tabletop.store, "save", disk.save)


def test_a_bot_whose_answer_was_not_saved_tries_again(monkeypatch):
    tabletop = at_a_ballot(bots=1)
    table = tabletop.moderator.table
    (due,) = (due for timer, due in table.timers.items() if isinstance(timer, commands.BotTurn))
    tabletop.wait(due - tabletop.now - 0.001)
    fail_the_disk(tabletop, monkeypatch)
    tabletop.wait(0.002)
    assert not table.match.state.ballots and not table.paused

    monkeypatch.undo()
    tabletop.wait(10)
    assert list(table.match.state.ballots) == ["p4"]


def test_an_unsaved_answer_shows_nothing_even_when_it_shares_a_commit_with_another_phone(monkeypatch):
    tabletop = at_a_ballot(bots=0)
    prompt, before = tabletop.view("Ada")["prompts"][0], tabletop.view("Cy")
    fail_the_disk(tabletop, monkeypatch)
    batch = [commands.Act("Ada", prompt["id"], prompt["choices"][0]["id"]), commands.Seen("Bo")]
    refusal, _ = tabletop.moderator.handle(batch, tabletop.now)
    assert refusal.line.key == "table.refuse.not_saved"
    assert tabletop.view("Cy") == before


def test_on_a_day_with_no_clock_an_unsaved_secret_pauses_nothing_but_an_open_vote_does(monkeypatch):
    tabletop = Tabletop(7, "werewolf", day_seconds=0).deal()
    (wolf,), (ghost, *_) = tabletop.holders("werewolf"), tabletop.holders("villager")
    tabletop.wait_until(lambda: tabletop.prompt(wolf, "attack"))
    tabletop.answer(wolf, tabletop.seat(ghost))
    tabletop.wait_until(lambda: tabletop.prompt(wolf, "vote"))
    before = tabletop.view(wolf)
    assert before["table"]["seconds_left"] is None
    fail_the_disk(tabletop, monkeypatch)

    refusal = tabletop.attempt(commands.Act(ghost, tabletop.prompt(ghost, "chat")["id"], None, "Boo"))
    assert refusal.line.key == "table.refuse.not_saved" and tabletop.view(wolf) == before
    tabletop.attempt(commands.Act(wolf, tabletop.prompt(wolf, "vote")["id"], "nobody"))
    assert tabletop.table["paused"]
