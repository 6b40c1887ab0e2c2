"""Each night learns whether another player looks like a werewolf. The answer stays in their notes."""

from collections.abc import Sequence

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import BELIEVED, CERTAIN
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.facts import Vision
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Finding, Power, Role, When
from engine.games.werewolf.role_kit.verbs import looks_like_werewolf
from engine.games.werewolf.state import VILLAGE, State
from engine.rules.events import Outbox
from engine.wording.lines import line

# The mark for the latest werewolf whom the seer has found, which only the closing story reads.
_FOUND = "found"


def finding(vision: Vision) -> Finding:
    key = "werewolf.note.saw_werewolf" if vision.is_werewolf else "werewolf.note.saw_innocent"
    return Finding(line(key, target=vision.target), vision)


def _look(state: State, seer: str, target: str) -> Finding:
    return finding(Vision(seer, target, looks_like_werewolf(state, target)))


def _record(effects: Effects, seer: str, target: str) -> None:
    state = effects.state
    vision = Vision(seer, target, looks_like_werewolf(state, target))
    key = "werewolf.recap.saw_werewolf" if vision.is_werewolf else "werewolf.recap.saw_innocent"
    effects.out.record(key, vision, player=seer, target=target)
    if vision.is_werewolf != state.hands[target].in_pack:
        role = state.hands[target].role
        highlight(state, Drama.GREAT, "werewolf.say.story.misled", player=seer, target=target, role=role)
    elif vision.is_werewolf:
        state.hands[seer].marks[_FOUND] = target


def _was_the_seer_believed(state: State, seer: str, out: Outbox) -> None:
    wolf, condemned = state.hands[seer].marks.get(_FOUND), state.day.condemned
    if wolf not in state.alive or wolf is None or condemned is None:
        return
    if condemned == wolf:
        highlight(state, Drama.NOTABLE, "werewolf.say.story.believed", player=seer, target=wolf)
    elif state.hands[condemned].team == VILLAGE:
        highlight(state, Drama.GREAT, "werewolf.say.story.unbelieved", player=seer, target=wolf)


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    seen = {vision.target for _, vision in mind.noted(Vision)}
    unknown = [target for target in targets if target not in seen and abs(mind.scores[target]) < CERTAIN / 2]
    return mind.most_suspected(unknown or targets)


def _leanings(mind: Mind) -> dict[str, float]:
    """Where another believes the same of their own visions, its own may be the false ones."""
    weight = CERTAIN if mind.record.deck.visionaries == 1 else BELIEVED
    return {vision.target: weight if vision.is_werewolf else -weight for _, vision in mind.noted(Vision)}


SEE = Power(id="see", when=When.LEARN, effect=_record, reveals=_look, plan=_plan)

ROLE = Role(
    id="seer",
    classic=lambda settings, head_count: settings.seer,
    has_visions=True,
    powers=(SEE,),
    on_verdict=_was_the_seer_believed,
    leanings=_leanings,
)
