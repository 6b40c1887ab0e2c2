"""Each night guards another player, and takes the first attack on them that nothing else has stopped.

The bodyguard dies of it, unless they are the doctor's patient. Later attacks pass.
"""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.role_kit.effects import Attack, Defence, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import violent_nights
from engine.wording.lines import line


def _guard(effects: Effects, bodyguard: str, ward: str) -> None:
    taken: list[Attack] = []

    def take(attack: Attack) -> bool:
        if taken:
            return False
        taken.append(attack)
        recap = line("werewolf.recap.took_the_blow", player=bodyguard, target=ward)
        story = line("werewolf.say.story.took_the_blow", player=bodyguard, target=ward)
        effects.credit(bodyguard, attack, recap, story)
        if not effects.is_stopped(Attack(bodyguard, attack.cause), up_to=Defence.CARE):
            effects.kill(bodyguard, attack.cause)
        return True

    effects.defend(ward, Defence.ESCORT, take)
    effects.out.tell([bodyguard], "werewolf.note.guarded", target=ward)
    effects.out.record("werewolf.recap.guarded", player=bodyguard, target=ward)


GUARD = Power(id="guard", when=When.PROTECT, effect=_guard, nights=violent_nights, plan=Mind.likely_victim)

ROLE = Role(id="bodyguard", powers=(GUARD,))
