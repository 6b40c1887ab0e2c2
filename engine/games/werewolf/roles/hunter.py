"""On dying, is named as the hunter whatever `reveal` says, and has 20 seconds to shoot a player, or nobody.

Nothing stops the shot.
"""

from engine.games.werewolf import tableaus
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Act, Role
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.prompts import player_choices


def _shoot(state: State, hunter: str, target: str, out: Outbox) -> None:
    if target == NOBODY:
        out.say("werewolf.say.held_fire")
        out.record("werewolf.recap.held_fire", player=hunter)
        return
    state.dying[target] = "shot"
    out.say("werewolf.say.shot", cue="bang", target=target)
    out.show(tableaus.attack(hunter, target))
    role = state.hands[target].role
    highlight(state, Drama.NOTABLE, "werewolf.say.story.shot", player=hunter, target=target, role=role)


SHOOT = Act(
    id="shoot",
    choices=lambda state, hunter: player_choices(state.alive),
    effect=_shoot,
    plan=Mind.most_suspected,
)

ROLE = Role(id="hunter", first_night_kills=1, last_act=SHOOT)
