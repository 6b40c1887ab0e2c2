"""The Golden Egg does nearly anything, and acts first. It shatters after three uses that nobody can count."""

from msgspec.structs import replace

from engine.games.egghunt.eggs import (
    annoying,
    chicken,
    cleaner,
    fragment,
    investeggator,
    lawful,
    love,
    magnet,
    nosy,
    poison,
    possessed,
    potato,
    sneaky,
)
from engine.games.egghunt.holdings import give
from engine.games.egghunt.kind import Host, Kind, Lure
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _has_another_egg(state: State, player: str, egg: Egg) -> bool:
    return len(state.nests[player].eggs) > 1


def _not_barred(state: State, player: str, egg: Egg) -> bool:
    return player not in egg.barred


def _status(state: State, player: str, egg: Egg) -> Line | None:
    return words("fact.barred") if player in egg.barred else None


def _note_user(host: Host, player: str, egg: Egg) -> None:
    egg.users.append(player)
    egg.barred.append(player)


def _lift_bars(egg: Egg) -> None:
    egg.barred = []


def _shatter(host: Host, owner: str, egg: Egg) -> None:
    host.losses.append(words("say.shattered"))
    host.trace(egg, "shattered", player=owner)
    was_rebuilt = len(egg.users) < len(fragment.IDS)
    for piece_id, heir in zip(
        fragment.IDS, _scattered(host, owner) if was_rebuilt else egg.users, strict=False
    ):
        piece = fragment.KIND.lay(piece_id)
        host.tell(heir, "fragment")
        host.trace(piece, "fell", player=heir)
        give(host, heir, piece)


def _scattered(host: Host, owner: str) -> list[str]:
    """The living in a random order, over and over, so that nobody gets two before everyone has one."""
    living = host.state.alive or [owner]
    return host.chance("scatter", owner).sample(living, len(living)) * len(fragment.IDS)


KIND = Kind(
    id="golden",
    points=5,
    dealt="always",
    abilities=(
        possessed.ATTACK,
        sneaky.ROB,
        love.HEAL,
        chicken.SHIELD,
        annoying.BLOCK,
        replace(cleaner.POLISH, offered=_has_another_egg),
        magnet.SENSE,
        investeggator.INVESTIGATE,
        lawful.JUDGE,
        nosy.FOLLOW,
        nosy.WATCH,
        potato.DEFUSE,
        poison.POISON,
        poison.ANTIDOTE,
    ),
    priority=1,
    uses=3,
    hides_uses=True,
    limit=1,
    selfless=True,
    group="golden",
    honesty="golden",
    magnetic=True,
    lure=Lure(1),
    usable=_not_barred,
    status=_status,
    on_use=_note_user,
    on_theft=_lift_bars,
    on_ruin=_shatter,
)
