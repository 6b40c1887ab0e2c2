"""Each night picks any living player, themselves included, and stops every attack on them, but not poison."""

from msgspec import Struct

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import BELIEVED, CERTAIN
from engine.games.werewolf.role_kit.effects import Attack, Defence, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import unlike_last_night, violent_nights
from engine.games.werewolf.state import State
from engine.wording.lines import line


class Protected(Struct, frozen=True, tag=True):
    target: str


def _patients(state: State, doctor: str) -> list[str]:
    patients = state.present() if state.settings.doctor_self else state.others(doctor)
    return patients if state.settings.doctor_repeat else unlike_last_night(state, doctor, "protect", patients)


def _protect(effects: Effects, doctor: str, patient: str) -> None:
    def save(attack: Attack) -> bool:
        if patient == doctor:
            story = line("werewolf.say.story.saved_self", player=doctor)
        else:
            story = line("werewolf.say.story.saved", player=doctor, target=patient)
        effects.credit(doctor, attack, line("werewolf.recap.saved", player=doctor, target=patient), story)
        return True

    effects.defend(patient, Defence.CARE, save)
    effects.out.tell([doctor], "werewolf.note.protected", Protected(patient), target=patient)
    effects.out.record("werewolf.recap.protect", player=doctor, target=patient)


def _leanings(mind: Mind) -> dict[str, float]:
    """On a night when nobody died, the patient was probably the pack's victim."""
    weight = BELIEVED if mind.record.deck.others_kill else CERTAIN
    return {
        care.target: -weight for night, care in mind.noted(Protected) if mind.record.deaths.get(night) == ()
    }


PROTECT = Power(
    id="protect",
    when=When.PROTECT,
    effect=_protect,
    targets=_patients,
    nights=violent_nights,
    plan=Mind.likely_victim,
)

ROLE = Role(
    id="doctor",
    classic=lambda settings, head_count: settings.doctor,
    powers=(PROTECT,),
    facts=(Protected,),
    leanings=_leanings,
)
