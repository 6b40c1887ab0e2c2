"""Has one potion, which saves one victim of the pack, and one poison, and may use both in a night.

In a brisk turn of one step she uses one: she picks the victim to save them, or anyone else to poison them.
While she has the potion she is told the pack's choice, and it is spent whether or not it was needed.
In a quick night she picks a player blind, and it is spent only if it saves them.
"""

from collections.abc import Sequence

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Attack, Defence, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import attackable, violent_nights
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.wording.lines import Line, line

# With nobody in particular to save, a bot keeps the potion this often.
KEEPS_THE_POTION = 0.4


def _is_blind(state: State) -> bool:
    return state.settings.night == "quick"


def _victims(state: State, witch: str) -> list[str]:
    victims = state.tonight.victims or ()
    return [player for player in state.present() if _is_blind(state) or player in victims]


def _tell_the_packs_choice(state: State, witch: str) -> Line | None:
    if _is_blind(state) or not state.hands[witch].charges[POTION.id]:
        return None
    victims = tuple(_victims(state, witch))
    return (
        line("werewolf.briefing.victims", players=victims) if victims else Line("werewolf.briefing.no_victim")
    )


def _give_potion(effects: Effects, witch: str, target: str) -> None:
    state, out = effects.state, effects.out

    def spend() -> None:
        state.hands[witch].spend(POTION.id)
        out.tell([witch], "werewolf.note.potion", target=target)
        out.record("werewolf.recap.potion", player=witch, target=target)

    def cure(attack: Attack) -> bool:
        if attack.by_pack:
            if _is_blind(state):
                spend()
            story = line("werewolf.say.story.cured", player=witch, round=state.round)
            effects.credit(witch, attack, line("werewolf.recap.cured", target=target), story)
        return attack.by_pack

    effects.defend(target, Defence.CURE, cure)
    if not _is_blind(state):
        spend()


def _poison(effects: Effects, witch: str, target: str) -> None:
    state = effects.state
    state.hands[witch].spend(POISON.id)
    effects.kill(target, "poison")
    effects.out.tell([witch], "werewolf.note.poisoned", target=target)
    effects.out.record("werewolf.recap.poisoned", player=witch, target=target)
    if state.dying[target] == POISON.id:
        role = state.hands[target].role
        highlight(state, Drama.NOTABLE, "werewolf.say.story.poisoned", player=witch, target=target, role=role)


def _plan_potion(mind: Mind, targets: Sequence[str]) -> str:
    if len(targets) == len(mind.alive):
        return mind.likely_victim(targets)
    dear = [
        player for player in (mind.me, mind.card.lover, *mind.believed_seers) if player and player in targets
    ]
    if dear:
        return dear[0]
    return NOBODY if mind.rng.random() < KEEPS_THE_POTION else mind.rng.choice(targets)


POTION = Power(
    id="potion",
    when=When.PROTECT,
    effect=_give_potion,
    targets=_victims,
    nights=violent_nights,
    charges=1,
    briefing=_tell_the_packs_choice,
    plan=_plan_potion,
)
POISON = Power(
    id="poison",
    when=When.POISON,
    effect=_poison,
    targets=attackable,
    nights=violent_nights,
    charges=1,
    plan=Mind.sure_suspect,
)

ROLE = Role(
    id="witch",
    kills=True,
    first_night_kills=1,
    powers=(POTION, POISON),
    shared_step="werewolf.ask.potion_or_poison",
    seconds=15,
)
