"""Each night locks a player up, never the same twice running. They are blocked, and safe from attacks."""

from engine.games.werewolf.role_kit.effects import Attack, Defence, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import unlike_last_night
from engine.wording.lines import line


def _lock_up(effects: Effects, jailer: str, prisoner: str) -> None:
    def shelter(attack: Attack) -> bool:
        story = line("werewolf.say.story.safe_in_jail", player=jailer, target=prisoner)
        effects.credit(jailer, attack, line("werewolf.recap.safe_in_jail", target=prisoner), story)
        return True

    effects.blocked[prisoner] += 1
    effects.defend(prisoner, Defence.LOCK, shelter)
    effects.out.tell([jailer], "werewolf.note.jailed", target=prisoner)
    effects.out.record("werewolf.recap.jailed", player=jailer, target=prisoner)


JAIL = Power(
    id="jail",
    when=When.BLOCK,
    effect=_lock_up,
    targets=lambda state, jailer: unlike_last_night(state, jailer, "jail", state.others(jailer)),
)

ROLE = Role(id="jailer", powers=(JAIL,))
