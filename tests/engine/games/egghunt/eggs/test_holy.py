from tests.engine.games.egghunt.hunting import Hunt


def night_with_a_ghost(*eggs):
    hunt = Hunt(*eggs)
    hunt.lynch("Ed", hammer="Di")
    return hunt


def thread(hunt, player):
    return [hunt.text(line) for line in hunt.prompt(player, "seance").text.thread]


def test_the_holder_chats_with_the_dead_unnamed_until_dawn():
    hunt = night_with_a_ghost("holy")
    hunt.tap("Ada", "seance", text="Who has it?")
    hunt.pick("Ada", "done")
    hunt.tap("Ed", "seance", text="Bo does.")
    chat = ["The Holy Egg: Who has it?", "Ed, from beyond: Bo does."]
    assert thread(hunt, "Ada") == thread(hunt, "Ed") == hunt.notes("Ada") == chat
    assert thread(hunt, "Bo") == hunt.notes("Bo") == []
    hunt.night()
    assert not hunt.prompt("Ada", "seance")


def test_it_is_the_egg_held_at_nightfall_that_counts():
    hunt = night_with_a_ghost("holy love")
    hunt.hold("Ada", "love")
    hunt.tap("Ed", "seance", text="Boo")
    assert thread(hunt, "Ada")
    hunt.night()
    hunt.dusk()
    hunt.hold("Ada", "holy")
    hunt.tap("Ed", "seance", text="Boo")
    assert not thread(hunt, "Ada")


def test_the_hammer_can_bring_the_holy_egg_in_time_for_the_night():
    hunt = night_with_a_ghost("", "", "", "", "holy")
    hunt.tap("Ed", "seance", text="That was mine.")
    assert thread(hunt, "Di")


def test_the_dead_hear_each_other_and_nobody_living_but_the_holder():
    hunt = night_with_a_ghost("love")
    hunt.leave("Di")
    hunt.tap("Ada", "seance", text="Hello?")
    hunt.tap("Ed", "seance", text="Boo")
    assert thread(hunt, "Di") == ["Ed, from beyond: Boo"]
    assert hunt.notes("Ada") == ["You whispered, and nobody heard: Hello?"]
