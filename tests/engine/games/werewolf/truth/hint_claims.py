"""What each hint, note and flash claims, at the moment when it is shown."""

from engine.games import GAMES
from engine.rules import play
from tests.engine.games.werewolf.truth.chronicle import PACK
from tests.engine.games.werewolf.truth.claims import claim

GAME = GAMES["werewolf"]


def questions(now):
    """By player, the kind of question that they have yet to answer."""
    prompts = ((player, play.prompts_for(GAME, now.state, player)) for player in now.past.dealt)
    return {player: prompt.kind for player, asked in prompts for prompt in asked if not prompt.aside}


def after_the_clock(now):
    return play.step(GAME, now.state, play.Timeout())


def tonight(now, *kinds, **values):
    return now.past.find(*kinds, round=now.state.round, **values)


def pack_at_the_table(now):
    return set(now.past.living(*PACK)) - now.past.left


def is_peaceful(now):
    return now.state.round == 1 and now.state.settings.first_night == "peaceful"


@claim("hint.listen")
def _(now):
    return not questions(now)


@claim("hint.turn")
def _(now):
    return now.views[now.reader].secrets.facts[-1].key.startswith("werewolf.ask.")


@claim("hint.results")
def _(now):
    return any(event.cue == "dawn" for event in after_the_clock(now)[1])


@claim("hint.reaction")
def _(now):
    return after_the_clock(now)[0].is_night


def all_may_vote(now):
    silenced = {entry.player for entry in now.past.find("pardoned")}
    return questions(now) == dict.fromkeys(now.past.alive - silenced, "vote")


claim("hint.majority")(lambda now: now.state.settings.day == "majority" and all_may_vote(now))
claim("hint.trial")(lambda now: now.state.settings.day == "trial" and all_may_vote(now))


@claim("hint.ballot")
def _(now):
    return "vote" in questions(now._replace(state=play.step(GAME, now.state, play.Advance())[0])).values()


@claim("hint.defence")
def _(now, player):
    return now.past.find("accused")[-1].target == player and questions(now) == {player: "defence"}


@claim("hint.secret")
def _(now):
    state, events = after_the_clock(now)
    return not GAME.scene(state).votes and not any(
        isinstance(event.line.values.get("voters"), tuple) for event in events if event.audience == "table"
    )


@claim("hint.ballots")
def _(now):
    return set(questions(now).values()) in ({"vote"}, {"verdict"})


@claim("hint.tie")
def _(now, players):
    said = [event.line.key for event in after_the_clock(now)[1]]
    return players and set(players) <= now.past.alive and "werewolf.say.run_off" in said


@claim("hint.no_power")
def _(now):
    role = now.past.roles[now.reader]
    is_spent = now.past.find("declared", "challenged", player=now.reader)
    return is_spent or role not in ("mayor", "knight") or (role == "knight" and now.state.stage != "day")


@claim("say.pack_meets", "each other", "your pack", "who is with you")
@claim("flash.meeting")
def _(now):
    return is_peaceful(now) and len(pack_at_the_table(now)) > 1


@claim("flash.alone")
def _(now):
    return is_peaceful(now) and pack_at_the_table(now) == {now.reader}


claim("say.wake.idle_pack", "no hunt", "only watch", "bide your time", "stay hungry")(is_peaceful)
claim("say.coach.pack")(lambda now: len(pack_at_the_table(now)) > 1)
claim("say.coach.small_pack")(lambda now: not is_peaceful(now))


@claim("say.last_chance", "One more mistake", "last chance", "no tomorrow", "close to", "turn on", "afford")
def _(now):
    return 2 * len(now.past.living(*PACK)) >= len(now.past.alive) - 2


@claim("flash.answer_at_dawn")
def _(now):
    return now.past.dealt_as("jailer", "hexer") and now.state.tonight.picks[now.reader]


@claim("flash.nothing_to_do")
def _(now):
    return now.reader not in questions(now) and not now.state.tonight.picks.get(now.reader)


@claim("briefing.victims")
def _(now, players):
    return set(players) == {attack.target for attack in tonight(now, "attack")} - now.past.left


@claim("briefing.no_victim")
def _(now):
    return {attack.target for attack in tonight(now, "attack")} <= now.past.left


# The notes that a player is not expecting, and so has to be pointed to.
SURPRISES = ("in_love", "lover_left", "model_left", "became", "joined_pack", "charmed", "kept_home", "dug")

claim("news.some")(lambda now: now.past.unread[now.reader])
claim("news.none")(lambda now: not any(note.startswith(SURPRISES) for note in now.past.unread[now.reader]))


def did(kind):
    """The note tells its reader what they did tonight."""
    return lambda now, **values: tonight(now, kind, player=now.reader, **values)


for note, kind in {"protected": "protect", "model": "model"}.items():
    claim(f"note.{note}")(did(kind))
for kind in ("bound", "jailed", "guarded", "potion", "poisoned", "tracked", "stayed_home", "kept_home"):
    claim(f"note.{kind}")(did(kind))

claim("note.struck")(lambda now, target: tonight(now, "struck", "stabbed", player=now.reader, target=target))
claim("note.charmed")(lambda now: tonight(now, "charmed", target=now.reader))
claim("note.sensed_seer")(lambda now, target: now.past.roles[target] == "seer")
claim("note.sensed_nothing")(lambda now, target: now.past.roles[target] != "seer")
claim("note.in_love")(lambda now, target: {now.reader, target} == set(tonight(now, "bound")[0].players))
claim("note.dug")(lambda now, target, role: now.past.find("died.verdict", player=target, role=role))


@claim("note.attacked")
def _(now, target):
    return now.past.is_wolf(now.reader) and tonight(now, "attack", target=target)


@claim("note.joined_pack")
def _(now, target):
    return now.past.is_wolf(now.reader) and target in now.past.converts()


@claim("note.guessed")
def _(now, target):
    return tonight(now, "guessed_right", "guessed_wrong", player=now.reader, target=target)


def saw(as_werewolf):
    """The rules let a fool, an alpha and a lycan make a vision false, and it is of things at dusk."""

    def check(now, target):
        turns = now.past.find("became", player=target, dealt="cursed")
        role = "cursed" if any(turn.round == now.state.round for turn in turns) else now.past.roles[target]
        looks_guilty = role == "lycan" or (role in PACK and role != "alpha")
        return now.past.roles[now.reader] == "fool" or looks_guilty == as_werewolf

    return check


claim("note.saw_werewolf")(saw(True))
claim("note.saw_innocent")(saw(False))


def model(now):
    return next((entry.target for entry in now.past.find("model", player=now.reader)), None)


def has_lost_model(now):
    return bool(model(now) and now.past.find("died.left", player=model(now)))


claim("card.wild-child")(lambda now: not has_lost_model(now) or now.reader not in now.past.alive)
claim("card_without_model")(lambda now: model(now) in now.past.left and not now.past.is_wolf(now.reader))
claim("note.model_left")(lambda now, target: target == model(now) and target in now.past.left)


@claim("note.lover_left")
def _(now, target):
    return target in now.past.left and {now.reader, target} == set(now.past.find("bound")[0].players)


@claim("note.became.wild-child")
def _(now):
    return now.past.is_wolf(now.reader) and model(now) not in now.past.alive and not has_lost_model(now)


@claim("note.became.cursed")
def _(now):
    return now.past.is_wolf(now.reader) and tonight(now, "attack", target=now.reader)


@claim("note.became.apprentice")
def _(now):
    return now.past.living("seer") == [now.reader]


@claim("note.became.executioner")
def _(now):
    return now.past.roles[now.reader] == "tanner" and not now.past.met_own_goal(now.reader)
