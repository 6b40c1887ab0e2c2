"""Each night charms two players, who learn at dawn that they are charmed.

Wins alone when every other living player is charmed.
"""

from msgspec.structs import replace

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import send_news
from engine.games.werewolf.state import State

# At a smaller table, everyone is charmed before the village has had a chance.
LEAST_FOR_CHAOS = 10
# A bot would rather vote out someone whom it has yet to charm.
ALREADY_CHARMED = -3.5
_CHARMED = "charmed"


def _charmed(state: State, piper: str) -> list[str]:
    return [player for player, hand in state.hands.items() if _CHARMED in hand.marks]


def _uncharmed(state: State, piper: str) -> list[str]:
    return [player for player in state.others(piper) if _CHARMED not in state.hands[player].marks]


def _other_uncharmed(state: State, piper: str) -> list[str]:
    return [player for player in _uncharmed(state, piper) if player != state.pick(piper, CHARM.id)]


def _charm(effects: Effects, piper: str, target: str) -> None:
    effects.state.hands[target].marks[_CHARMED] = ""
    send_news(effects.state, target, effects.out, "werewolf.note.charmed")
    effects.out.record("werewolf.recap.charmed", player=piper, target=target)
    highlight(effects.state, Drama.GREAT, "werewolf.say.story.piper", player=piper)


CHARM = Power(id="charm", when=When.LEARN, effect=_charm, targets=_uncharmed, plan=Mind.anyone)
SECOND_CHARM = replace(CHARM, id="charm-again", targets=_other_uncharmed)

ROLE = Role(
    id="piper",
    team="piper",
    suits_chaos=lambda settings, head_count: head_count >= LEAST_FOR_CHAOS,
    brings_news=True,
    powers=(CHARM, SECOND_CHARM),
    seconds=15,
    knows=_charmed,
    wins_alone=lambda state, piper: not _uncharmed(state, piper),
    leanings=lambda mind: dict.fromkeys(mind.card.named, ALREADY_CHARMED),
)
