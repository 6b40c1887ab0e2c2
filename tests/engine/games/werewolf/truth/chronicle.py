"""What happened in a game, worked out from the deal and the recap, with none of the game's code."""

from typing import NamedTuple

PACK = {"werewolf", "alpha", "cub", "hexer"}
LONERS = {"tanner", "executioner", "serial-killer", "piper"}
# The recap's line for each kind of attack.
ATTACKS = ("attack", "stabbed", "struck")


def team(role):
    if role in LONERS:
        return role
    return "werewolves" if role in PACK | {"minion", "sorcerer"} else "village"


class Entry(NamedTuple):
    """A line of the recap, and how things stood just before it."""

    place: int
    kind: str
    values: dict
    round: int
    at_night: bool
    roles: dict
    alive: frozenset

    def __getattr__(self, name):
        return self.values[name]

    def is_wolf(self, player):
        return self.roles[player] in PACK


class Chronicle:
    def __init__(self, dealt):
        self.dealt, self.roles, self.alive = dealt, dealt, frozenset(dealt)
        self.entries, self.lovers, self.left = [], (), set()
        # The rounds whose night has fallen.
        self.nights, self.ended_early = set(), False
        # Each player's notes since they last held their card for news, and how many they have just read.
        self.unread, self.just_read = {player: [] for player in dealt}, {}

    def add(self, event):
        kind, values = event.line.key.removeprefix("werewolf.recap."), event.line.values
        at_night = event.heading.key == "table.night"
        self.entries.append(
            Entry(len(self.entries), kind, values, event.round, at_night, self.roles, self.alive)
        )
        if kind == "became":
            self.roles = self.roles | {values["player"]: values["role"]}
        elif kind == "bound":
            self.lovers = values["players"]
        elif kind.startswith("died."):
            self.alive -= {values["player"]}
            if kind == "died.left" and values["player"] in self.lovers:
                self.lovers = ()

    def find(self, *kinds, **values):
        """A kind that ends in a dot stands for all that start with it. The round counts as a value."""
        return [
            entry
            for entry in self.entries
            if any(entry.kind == kind or (kind[-1] == "." and entry.kind.startswith(kind)) for kind in kinds)
            and values.items() <= (entry.values | {"round": entry.round}).items()
        ]

    def is_wolf(self, player):
        return self.roles[player] in PACK

    def living(self, *roles):
        return [player for player in self.dealt if player in self.alive and self.roles[player] in roles]

    def dealt_as(self, *roles):
        return tuple(player for player, role in self.dealt.items() if role in roles)

    def converts(self):
        return [player for player in self.dealt if self.is_wolf(player) and self.dealt[player] not in PACK]

    def verdicts(self):
        return self.find("died.verdict", "pardoned")

    def vote_behind(self, verdict):
        return self.find("votes", "guilty", round=verdict.round, target=verdict.player)[-1]

    def died_in_the_night(self, player, night):
        """A hunter fires after dawn, and the grief for that shot comes later. A leaver is not killed."""
        deaths = [
            entry for entry in self.find("died.", round=night) if entry.at_night and entry.kind != "died.left"
        ]
        shot = next((entry.place for entry in deaths if entry.kind == "died.shot"), len(self.entries))
        return any(entry.player == player and entry.place < shot for entry in deaths)

    def attacks_on(self, target, night):
        """With the blows that the target took for a ward."""
        guards = self.find("guarded", round=night, player=target)
        wards = [guard.target for guard in guards if self._took_a_blow(target, guard.target, night)]
        return [
            attack
            for attack in self.find(*ATTACKS, round=night)
            if attack.target in (target, *wards)
            and not (attack.kind == "attack" and self.find("pack_stopped", round=night))
        ]

    def _took_a_blow(self, guard, ward, night):
        return self.find("took_the_blow", "stopped", round=night, player=guard, target=ward)

    def would_kill(self, attack, target):
        role = attack.roles[target]
        is_whole = not any(entry.place < attack.place for entry in self.find("too_tough", player=target))
        shrugs_it_off = role in ("serial-killer", "cursed") or (role == "elder" and is_whole)
        return not (attack.kind == "attack" and shrugs_it_off)

    def lives_saved(self, protector, *kinds):
        """Those whom the protector looked after, whom an attack would have killed, and who saw the dawn."""
        return [
            care
            for care in self.find(*(kinds or ("protect", "jailed", "guarded", "potion")), player=protector)
            if not self.died_in_the_night(care.target, care.round)
            and any(
                self.would_kill(attack, care.target) and (care.kind != "potion" or attack.kind == "attack")
                for attack in self.attacks_on(care.target, care.round)
            )
        ]

    def is_mixed(self, player):
        return player in self.lovers and len({team(self.roles[lover]) for lover in self.lovers}) == 2

    def met_own_goal(self, player):
        """The tanner's. The executioner's target is on their card alone, so the recap is believed."""
        as_tanner = any(v.player == player and v.roles[player] == "tanner" for v in self.verdicts())
        return as_tanner or bool(self.find("goal_met", player=player, role="executioner"))

    def winning_side(self):
        """By the rulebook's list."""
        alive, pack = self.alive, self.living(*PACK)
        charmed = {entry.target for entry in self.find("charmed")}
        if not alive:
            return "nobody"
        if len(alive) == 2 and all(map(self.is_mixed, alive)):
            return "lovers"
        if any(alive - {piper} <= charmed for piper in self.living("piper")):
            return "piper"
        if self.living("serial-killer"):
            return "serial-killer" if len(alive) <= 2 else None
        if not pack:
            return "village"
        return "werewolves" if 2 * len(pack) >= len(alive) and not any(map(self.is_mixed, pack)) else None

    def winners(self):
        side = self.winning_side()

        def wins(player):
            if self.met_own_goal(player) or self.roles[player] == side:
                return True
            return side == ("lovers" if self.is_mixed(player) else team(self.roles[player]))

        return tuple(p for p in self.dealt if wins(p) and p not in self.left and not self.ended_early)
