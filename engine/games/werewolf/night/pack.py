"""The pack's attack, which belongs to whoever is in the pack and to no one role."""

from collections.abc import Sequence

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.facts import PickedBy
from engine.games.werewolf.role_kit.effects import Attack, Effects
from engine.games.werewolf.role_kit.role import Power, When
from engine.games.werewolf.role_kit.verbs import spared_tonight, violent_nights
from engine.games.werewolf.state import PACK, State
from engine.rules.ballots import leaders
from engine.rules.chance import chance
from engine.rules.events import Outbox
from engine.rules.prompts import Choice, player_choices
from engine.wording.lines import line


def _prey(state: State, wolf: str) -> list[str]:
    spared = spared_tonight(state)
    return [player for player in state.present() if not state.hands[player].in_pack and player not in spared]


def _further_prey(state: State, wolf: str) -> list[str]:
    first = state.pick(wolf, ATTACK.id)
    return [player for player in _prey(state, wolf) if player != first] if state.tonight.attacks > 1 else []


def _may_attack_twice(state: State) -> bool:
    return state.round > 1 and traits(state.deck).extra_attacks > 0


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    return mind.likely_victim(mind.without_friends(targets))


ATTACK = Power(id="attack", when=When.PACK_ATTACK, targets=_prey, nights=violent_nights, plan=_plan)
SECOND_ATTACK = Power(
    id="attack-again", when=When.PACK_ATTACK, targets=_further_prey, nights=_may_attack_twice, plan=_plan
)
POWERS = (ATTACK, SECOND_ATTACK)


def _pickers(state: State) -> dict[str, tuple[str, ...]]:
    """Who has picked each target, in seat order."""
    picks = state.tonight.picks
    pickers: dict[str, tuple[str, ...]] = {}
    for wolf in filter(picks.__contains__, state.present()):
        for power in POWERS:
            if target := picks[wolf].get(power.id):
                pickers[target] = (*pickers.get(target, ()), wolf)
    return pickers


def showing_picks(state: State, targets: Sequence[str]) -> tuple[Choice, ...]:
    """The pack sees each other's picks as they are made."""
    if not state.tonight.picks:
        return player_choices(targets)
    choices = list(player_choices(targets))
    for target, wolves in _pickers(state).items():
        if target in targets:
            detail = line("werewolf.picked_by", players=wolves)
            choices[targets.index(target)] = Choice(target, detail=detail, data=PickedBy(wolves))
    return tuple(choices)


def choose_victims(state: State, out: Outbox) -> None:
    """The most-picked is attacked, and a tie is drawn."""
    counts = {target: len(wolves) for target, wolves in _pickers(state).items() if target in state.present()}
    victims: list[str] = []
    state.tonight.victims = victims
    while len(victims) < state.tonight.attacks and (tied := leaders(counts, state.players)):
        purpose = ("attack", state.round, len(victims))
        victims.append(chance(state.seed, *purpose).choice(tied) if len(tied) > 1 else tied[0])
        del counts[victims[-1]]
    for victim in victims:
        out.tell(state.living_pack(), "werewolf.note.attacked", target=victim)
        out.record("werewolf.recap.attack", target=victim)
    if not victims and violent_nights(state):
        out.record("werewolf.recap.no_attack")


def attack(effects: Effects) -> None:
    """The pack is stopped only if all of it is blocked. A victim who has left is past harming."""
    pack, victims = effects.state.living_pack(), effects.state.tonight.victims
    if victims and pack and all(wolf in effects.blocked for wolf in pack):
        effects.out.record("werewolf.recap.pack_stopped")
        return
    for victim in filter(effects.state.present().__contains__, victims or ()):
        effects.attack(Attack(victim, PACK))
