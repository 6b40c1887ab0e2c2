"""Reads a game of Egghunt back from its recap and its states, with none of the code that tells of it."""

from types import SimpleNamespace

from engine.rules import play

ACTIONS = ("used", "blocked", "shielded", "cancelled")


def phase(match):
    return play.phase_of(match.game, match.state)


def is_over(match):
    return phase(match).key in ("story", "scores", "over")


def alive(match):
    """As far as the narrator has told."""
    return match.game.scene(match.state).alive


def nest(match, player):
    """Until the news of a dusk or dawn is over, a phone shows the eggs as they were."""
    return (match.state.nests_on_show or match.state.nests)[player]


def owned(match, player):
    """What the dead were holding is not theirs."""
    own = nest(match, player)
    return [egg for egg in own.eggs if player in alive(match) or egg.id != own.held_id]


def score(match, player):
    return sum(egg.points for egg in owned(match, player))


def journeys(match, *names):
    entries = (event for event in match.journal.recap if event.appendix)
    return [
        SimpleNamespace(**what.values, name=name, of=event.heading.key.rpartition(".")[2])
        for event in entries
        if (name := (what := event.line.values["what"]).key.rpartition(".")[2]) in names
    ]


def deaths(match, events=None):
    causes = ("lynch", "attack", "poison", "blast", "leaving")
    return match.recap(*(f"died.{cause}" for cause in causes), events=events)


def settlements(match, stage):
    """Each dusk or dawn: the states before and after, and its events."""
    return [
        (before, after, events)
        for before, after, events in match.steps
        if before.stage == stage and not before.announcements and after.announcements
    ]


def nights(match):
    """For each player on each night: what was aimed at them, and how they fared."""
    for before, after, events in settlements(match, "night"):
        actions = match.recap(*ACTIONS, events=events)
        for player in before.alive:
            aimed = [each for each in actions if each.deed.values["target"] == player]

            def by(deed, reached, aimed=aimed):
                chosen = (each for each in aimed if each.deed.key == f"egghunt.deed.{deed}")
                return [each.player for each in chosen if (each.name == "used") == reached]

            yield SimpleNamespace(
                player=player,
                attackers=by("attack", True),
                foiled=by("attack", False),
                healers=by("heal", True),
                was_poisoned=before.nests[player].poisoning is not None,
                is_tough=_holds_the_hardboiled_egg_at_dawn(before, events, player),
                lived=player in after.alive,
            )


def _holds_the_hardboiled_egg_at_dawn(before, events, player):
    """Follows the night's thefts: an emptied hand takes the newest egg, and some loot goes to the hand."""
    own = before.nests[player]
    eggs, held = [egg.kind for egg in own.eggs], own.held and own.held.kind
    used = None
    for event in events:
        name, values = event.line.key.removeprefix("egghunt.recap."), event.line.values
        used = values["egg"] if name == "used" else used
        if name != "stole":
            continue
        if values["player"] == player:
            is_last_use = used == "sneaky" and own.held.uses == 1
            eggs = [*(egg for egg in eggs if (egg, used) != ("mimic", "mimic")), values["egg"]]
            held = values["egg"] if used == "mimic" or is_last_use or not held else held
        elif values["target"] == player and values["egg"] in eggs:
            eggs[eggs.index(values["egg"])] = "mimic" if used == "mimic" else None
            eggs = list(filter(None, eggs))
            if held == values["egg"]:
                held = "mimic" if used == "mimic" else eggs[-1] if eggs else None
    return held == "hardboiled"


def rescues(match):
    """The nights on which a heal was what stood between a player and death, and they saw the morning."""
    in_danger = (night for night in nights(match) if night.attackers or night.was_poisoned)
    return [night for night in in_danger if night.healers and night.lived and not night.is_tough]


def deaths_shrugged_off(match, player):
    count = sum(
        night.player == player and bool(night.attackers) and night.is_tough for night in nights(match)
    )
    for before, _, events in settlements(match, "day"):
        own = before.nests[player]
        if player in before.alive and own.held and own.held.kind == "hardboiled":
            tallies = match.recap("votes", events=events)
            gone = [each for each in deaths(match, events) if each.name == "died.leaving"]
            living = len(before.alive) - len(gone)
            count += any(each.target == player and 2 * len(each.voters) > living for each in tallies)
            count += bool(own.poisoning and own.poisoning.fatal_round <= before.round)
    return count
