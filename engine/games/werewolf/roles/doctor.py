"""The doctor protects anyone, themselves included, as often as they like."""

from engine.games.werewolf.facts import Protected, Saved
from engine.games.werewolf.roles.role import Role
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


def protect(state: State, picks: dict[str, str], out: Outbox) -> None:
    for doctor, patient in picks.items():
        state.protected.append(patient)
        out.tell([doctor], "werewolf.note.protected", Protected(patient), target=patient)
        if patient in state.attacked and patient not in state.leaving:
            out.record("werewolf.recap.saved", Saved(doctor), player=doctor, target=patient)
        else:
            out.record("werewolf.recap.protect", player=doctor, target=patient)


ROLE = Role(
    id="doctor",
    verb="protect",
    count=lambda settings, head_count: settings.doctor,
    seconds=15,
    may_pick=lambda state, player, target: True,
    settle=protect,
)
