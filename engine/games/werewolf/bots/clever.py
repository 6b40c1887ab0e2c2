"""The `clever` policy. It keeps nothing between turns: its standing answer and the log are its memory."""

from collections.abc import Callable
from random import Random

from engine.games.werewolf.bots import claims, voting
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.facts import PickedBy
from engine.games.werewolf.night import pack
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.roles import ROLES
from engine.rules.ballots import NOBODY
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

_BY_KIND: dict[str, Callable[[Mind, Role, Prompt], Move | None]] = {
    "vote": voting.vote,
    "verdict": voting.judge,
    "defence": claims.speak_for_itself,
    "last-words": claims.speak_for_itself,
}


def play_cleverly(view: SeatView, rng: Random) -> Move | None:
    prompt, last = view.prompts[0], view.prompts[-1]
    if prompt.kind in ("ready", "news"):
        return Move(prompt.key, prompt.choices[0].id)
    if prompt.text or (prompt.behind_card and not prompt.data.power):
        return None
    assert view.secrets.card
    role = ROLES[view.secrets.card.id]
    mind = Mind(view, rng, role.leanings)
    if last.behind_card and last.data.power and (choice := _planned(mind, role, last)) != NOBODY:
        return Move(last.key, choice)
    if prompt.behind_card:
        return None
    if prompt.kind in _BY_KIND:
        return _BY_KIND[prompt.kind](mind, role, prompt)
    target = _pack_leaders_pick(mind, prompt) or prompt.chosen or _planned(mind, role, prompt)
    return None if target == prompt.chosen else Move(prompt.key, target)


def _planned(mind: Mind, role: Role, prompt: Prompt) -> str:
    """By the plan of the power that the prompt is for. With none, it names its suspect."""
    targets = [choice.id for choice in prompt.choices if not choice.minor]
    if not targets:
        return NOBODY
    powers = (*pack.POWERS, *role.powers, role.day_act, role.last_act)
    plans = {power.id: power.plan for power in powers if power}
    for power, names in prompt.data.shared or ((prompt.data.power, targets),):
        if (choice := plans.get(power, Mind.most_suspected)(mind, names)) != NOBODY:
            return choice
    return NOBODY


def _pack_leaders_pick(mind: Mind, prompt: Prompt) -> str | None:
    """The first seat with a pick leads the pack. Bots sit after people, so a person leads if there is one."""
    if not mind.card.in_pack:
        return None
    picked = [c for c in prompt.choices if isinstance(c.data, PickedBy) and c.id != mind.card.lover]
    for wolf in mind.alive:
        if leaders_picks := [choice.id for choice in picked if wolf in choice.data.werewolves]:
            return prompt.chosen if prompt.chosen in leaders_picks else leaders_picks[0]
    return None
