"""Each night learns, at dawn, whom a player visited, if anyone.

To use a power on a player is to visit them. Of the pack, all who picked the victim visit.
"""

from msgspec import Struct

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import BELIEVED
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import send_news

# What it adds to a bot's suspicion that a player visited one who died, or that they stayed at home.
SEEN_AT_THE_SCENE, STAYED_HOME = BELIEVED, -2.0


class Tracked(Struct, frozen=True, tag=True):
    target: str
    visited: tuple[str, ...]


def _track(effects: Effects, tracker: str, target: str) -> None:
    state, out = effects.state, effects.out
    visited = tuple(player for player in state.players if player in effects.visits.get(target, ()))
    fact = Tracked(target, visited)
    if not visited:
        send_news(state, tracker, out, "werewolf.note.stayed_home", fact, target=target)
        out.record("werewolf.recap.stayed_home", player=tracker, target=target)
        return
    send_news(state, tracker, out, "werewolf.note.tracked", fact, target=target, players=visited)
    out.record("werewolf.recap.tracked", player=tracker, target=target, players=visited)
    if state.hands[target].in_pack:
        highlight(state, Drama.NOTABLE, "werewolf.say.story.tracked", player=tracker, target=target)


def _leanings(mind: Mind) -> dict[str, float]:
    leanings = {}
    for night, tracked in mind.noted(Tracked):
        if any(player in mind.record.deaths.get(night, ()) for player in tracked.visited):
            leanings[tracked.target] = SEEN_AT_THE_SCENE
        elif not tracked.visited:
            leanings.setdefault(tracked.target, STAYED_HOME)
    return leanings


TRACK = Power(id="track", when=When.LEARN, effect=_track)

ROLE = Role(id="tracker", brings_news=True, powers=(TRACK,), facts=(Tracked,), leanings=_leanings)
