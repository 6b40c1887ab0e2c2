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
from engine.games.egghunt.kind import Context, Kind, Lure
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _has_another_egg(state: State, player: str, egg: Egg) -> bool:
    return len(state.nests[player].eggs) > 1


def _not_barred(state: State, player: str, egg: Egg) -> bool:
    return player not in egg.barred


def _why_idle(state: State, player: str, egg: Egg) -> Line | None:
    return words("fact.barred") if player in egg.barred else None


def _was_rebuilt(egg: Egg) -> bool:
    """The original's uses, made and left, come to one for each fragment. A rebuilt egg's come to one."""
    return len(egg.users) + (egg.uses or 0) < len(fragment.IDS)


def _changed_text(egg: Egg) -> Line | None:
    return words("card.rebuilt_golden") if _was_rebuilt(egg) else None


def _note_user(context: Context, player: str, egg: Egg) -> None:
    egg.users.append(player)
    egg.barred.append(player)


def _lift_bars(egg: Egg) -> None:
    egg.barred = []


def _shatter(context: Context, owner: str, egg: Egg) -> None:
    context.losses.append(words("say.shattered"))
    context.trace(egg, "shattered", player=owner)
    heirs = _scattered(context, owner) if _was_rebuilt(egg) else egg.users
    for piece_id, heir in zip(fragment.IDS, heirs, strict=False):
        piece = fragment.KIND.new_egg(piece_id)
        context.tell(heir, "fragment")
        context.trace(piece, "fell", player=heir)
        give(context, heir, piece)


def _scattered(context: Context, owner: str) -> list[str]:
    """The living in a random order, over and over, so that nobody gets two before everyone has one."""
    living = context.state.alive or [owner]
    return context.chance("scatter", owner).sample(living, len(living)) * len(fragment.IDS)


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
    boosts_others_only=True,
    group="golden",
    honesty="golden",
    magnetic=True,
    lure=Lure(1),
    usable=_not_barred,
    changed_text=_changed_text,
    why_idle=_why_idle,
    on_use=_note_user,
    on_theft=_lift_bars,
    on_ruin=_shatter,
)
