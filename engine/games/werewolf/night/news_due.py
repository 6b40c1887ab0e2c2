"""When private news may have come. It rests on public facts alone, since all then hold their cards."""

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.night.schedule import is_known_to_be_gone
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import LOVERS, State


def may_come_tonight(state: State) -> bool:
    """Ask before the night's dead are revealed, since they may have sent some."""
    bearers = (role for role in _maybe_alive(state) if role.brings_news)
    return traits(state.deck).has_blocker or any(role.nights_of_news(state) for role in bearers)


def note_deaths(state: State) -> None:
    """A role that the night itself changes, by surviving an attack, has had its news."""
    state.is_news_due |= any(role.after_deaths and not role.on_surviving for role in _maybe_alive(state))


def note_leaver(state: State) -> None:
    is_anyone_bound = any(role.on_leaver or role.after_deaths for role in _maybe_alive(state))
    state.is_news_due |= is_anyone_bound or LOVERS in traits(state.deck).sides


def note_dusk(state: State) -> None:
    """A role that takes over at dusk waits for the one that it needs, which any hidden card may have been."""
    dead = tuple(player for player in state.players if player not in state.alive)
    lost = {state.shown_roles.get(player) for player in dead if player not in state.dead_at_dusk}
    state.is_news_due |= any(role.on_dusk and lost & {None, role.needs} for role in _maybe_alive(state))
    state.dead_at_dusk = dead


def _maybe_alive(state: State) -> list[Role]:
    dealt = traits(state.deck)
    return [role for role in dealt.roles if not is_known_to_be_gone(state, role)] if dealt.brings_news else []
