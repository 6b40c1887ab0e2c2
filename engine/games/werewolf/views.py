"""What the table and each player can see."""

from engine.games.werewolf import guide, night
from engine.games.werewolf.facts import Pack
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import State
from engine.rules.ballots import majority_of
from engine.rules.phases import NextButton, Phase
from engine.rules.seat_view import Card, Scene, Secrets
from engine.wording.lines import Line, line

QUICK_NIGHT_SECONDS = 45
RESULTS_SECONDS = 4
# Time for eyes to close, so that nobody sees the next role's phone change.
SETTLING_SECONDS = 3

_END_DAY = NextButton(Line("table.next.end_day"), warning=Line("table.say.warn_end_day"))
_EYES_SHUT = Line("table.hint.eyes_shut")


def phase(state: State) -> Phase:
    if state.stage == "day":
        title, seconds = line("table.day", round=state.round), state.settings.day_seconds or None
        return Phase("day", "day", title, Line("werewolf.hint.day"), seconds=seconds, next=_END_DAY)
    title = line("table.night", round=state.round)
    if state.stage == "quick":
        return Phase(
            "night", "quick", title, Line("table.hint.quick_night"), seconds=QUICK_NIGHT_SECONDS, turns=True
        )
    if state.stage == "results":
        return Phase(
            "night",
            "results",
            title,
            Line("werewolf.hint.results"),
            Line("werewolf.results"),
            RESULTS_SECONDS,
        )
    if state.stage == "call":
        called, seconds = Line(f"werewolf.called.{state.called}"), ROLES[state.called].seconds
        return Phase("night", state.called, title, _EYES_SHUT, called, seconds, secret=True)
    key = "dusk" if state.stage == "dusk" else f"after-{state.called}"
    return Phase("night", key, title, _EYES_SHUT, Line("table.eyes_shut"), SETTLING_SECONDS, secret=True)


def scene(state: State) -> Scene:
    return Scene(
        tuple(state.alive),
        dict(state.votes),
        majority_of(len(state.alive)) if state.stage == "day" and not state.ending else None,
        {player: Line(f"werewolf.role.{state.roles[player]}") for player in state.revealed},
    )


def secrets(state: State, player: str) -> Secrets:
    role = state.roles[player]
    card = guide.card(role, state.settings.night)
    if ROLES[role].pack:
        others = tuple(mate for mate in state.holders(role) if mate != player)
        pack = line("werewolf.pack", players=others) if others else Line("werewolf.alone")
        card = Card(card.id, card.name, card.text, (pack,), Pack(others))
    if state.settings.ghosts_see_all and player not in state.alive:
        return Secrets(card, facts=_everything(state), sees_recap=True)
    return Secrets(card, flash=None if state.ending else night.flash(state, player))


def _everything(state: State) -> tuple[Line, ...]:
    roles = [
        line("werewolf.ghost.role", players=tuple(state.holders(r)), role=r)
        for r in ROLES
        if state.holders(r)
    ]
    picks = [
        line("werewolf.ghost.pick", player=player, target=target) for player, target in state.picks.items()
    ]
    return (*roles, *picks)
