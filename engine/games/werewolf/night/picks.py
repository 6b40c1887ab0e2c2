"""Making a pick, whether in a call or in the simultaneous turn."""

from collections.abc import Iterable, Sequence

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.night import pack
from engine.games.werewolf.role_kit.role import Power, When
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.prompts import Choice, player_choices
from engine.wording.lines import Line


def targets_of(state: State, player: str, power: Power) -> Sequence[str]:
    """There are none once its charges are spent."""
    if power.charges and not state.hands[player].charges[power.id]:
        return ()
    return power.targets(state, player)


def choices_of(state: State, power: Power, targets: Sequence[str]) -> tuple[Choice, ...]:
    return pack.showing_picks(state, targets) if power.when is When.PACK_ATTACK else player_choices(targets)


def make_pick(state: State, player: str, power: Power, target: str, out: Outbox) -> None:
    state.tonight.picks.setdefault(player, {})[power.id] = target
    if power.reveals and target != NOBODY and not traits(state.deck).has_blocker:
        finding = power.reveals(state, player, target)
        out.tell([player], finding.line.key, finding.fact, **finding.line.values)


def finding_of(state: State, player: str, powers: Iterable[Power]) -> Line | None:
    """What one of these powers has revealed at once tonight."""
    for power in powers:
        target = state.pick(player, power.id)
        if power.reveals and target and target != NOBODY and not traits(state.deck).has_blocker:
            return power.reveals(state, player, target).line
    return None


def briefing_of(state: State, player: str, powers: Iterable[Power]) -> Line | None:
    for power in powers:
        if power.briefing:
            return power.briefing(state, player)
    return None


def step_key(place: int) -> str:
    """A prompt's key, which says nothing of the power that it is for."""
    return f"pick-{place + 1}" if place else "pick"
