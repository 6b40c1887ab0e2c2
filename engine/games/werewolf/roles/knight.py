"""Once, by day and outside a trial or a ballot, openly challenges a player.

If that is one of the pack, they die and night falls. Otherwise the knight dies, and the day goes on.
Neither is a condemnation.
"""

from collections.abc import Sequence

from engine.games.werewolf import tableaus
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.facts import Revealed
from engine.games.werewolf.role_kit.role import Act, Role
from engine.games.werewolf.role_kit.verbs import show_role
from engine.games.werewolf.state import State
from engine.rules.events import Outbox
from engine.rules.prompts import player_choices


def _challenge(state: State, knight: str, target: str, out: Outbox) -> None:
    out.say(
        "werewolf.say.challenge", cue="gavel", fact=show_role(state, knight), player=knight, target=target
    )
    out.show(tableaus.turned_over(state, knight))
    out.record("werewolf.recap.challenged", player=knight, target=target)
    if state.hands[target].in_pack:
        state.dying[target], state.day.is_over = "duel", True
        out.say("werewolf.say.challenge_won", fact=Revealed(target, with_werewolves=True), target=target)
        out.show(tableaus.attack(knight, target))
        highlight(state, Drama.GREAT, "werewolf.say.story.challenge_won", player=knight, target=target)
    else:
        state.dying[knight] = "duel"
        # The table learns only that the target is not of the pack, which bots take for innocence.
        out.say("werewolf.say.challenge_lost", fact=Revealed(target, with_werewolves=False), target=target)
        highlight(state, Drama.NOTABLE, "werewolf.say.story.challenge_lost", player=knight, target=target)


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    """It waits until it is sure, unless it is about to be voted against anyway."""
    needed = mind.view.scene.majority
    is_cornered = needed is not None and 1 < needed <= mind.votes_against(mind.me) + 1
    return mind.most_suspected(targets) if is_cornered else mind.sure_suspect(targets)


CHALLENGE = Act(
    id="challenge",
    choices=lambda state, knight: player_choices(state.others(knight)),
    effect=_challenge,
    plan=_plan,
)

ROLE = Role(id="knight", day_act=CHALLENGE)
