"""Swaps and gifts. Offers and outcomes are public, and the eggs are not."""

from functools import lru_cache

from engine.games.egghunt import tableaus
from engine.games.egghunt.facts import Offered, Traded
from engine.games.egghunt.holdings import give, take
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Offer, State, Trade
from engine.games.egghunt.words import words
from engine.rules.prompts import Choice, Form, Prompt, all_but
from engine.rules.tableau import Tableau
from engine.wording.lines import Line

OFFERS_A_DAY = 8
# Later trades only go in the log, so that two players cannot keep the narrator talking.
SPOKEN_TRADES_A_DAY = 3
KINDS_OF_PROMPT = ("swap", "give", "withdraw", "offer")

DECLINE = Choice("decline", words("trade.decline"), minor=True)
_NEXT = Choice("next", words("trade.next"), minor=True)
_WITHDRAW = Choice("withdraw", words("trade.withdraw"))
# A phone answers a side prompt of one choice with a single tap. This second choice prevents that.
_NEVER_MIND = Choice("back", words("choice.back"), minor=True)
_TITLES = {trade: words(f"trade.title.{trade}") for trade in ("swap", "give")}
_HELP = {trade: words(f"trade.help.{trade}") for trade in ("swap", "give")}


def describe(player: str, offer: Offer) -> Line:
    return words(f"trade.offered.{offer.trade}", player=player, target=offer.to)


def prompts(state: State, player: str) -> list[Prompt]:
    nest = state.nests[player]
    asked = [_incoming(state, player, offerers)] if (offerers := _offerers(state, player)) else []
    if offer := state.offers.get(player):
        key = f"withdraw-{nest.steps}"
        return [*asked, Prompt(key, "withdraw", describe(player, offer), (_WITHDRAW,), aside=True)]
    if nest.held_id and nest.offers_made < OFFERS_A_DAY:
        empty_handed = tuple([other for other in state.alive if not state.nests[other].held_id])
        asked += _new_offers(tuple(state.alive), empty_handed, player, nest.steps)
    return asked


@lru_cache(maxsize=64)
def _new_offers(
    alive: tuple[str, ...], empty_handed: tuple[str, ...], player: str, steps: int
) -> tuple[Prompt, ...]:
    targets = {"swap": all_but(alive, (player, *empty_handed)), "give": all_but(alive, (player,))}
    return tuple(
        Prompt(f"{trade}-{steps}", trade, _TITLES[trade], (*choices, _NEVER_MIND), _HELP[trade], aside=True)
        for trade, choices in targets.items()
        if choices
    )


def _offerers(state: State, player: str) -> list[str]:
    return [offerer for offerer, offer in state.offers.items() if offer.to == player]


def _incoming(state: State, player: str, offerers: list[str]) -> Prompt:
    """One offer at a time, so that the prompt is small however many there are.

    Its key names the offer, so that a tap cannot land on another if this one is withdrawn.
    """
    offerer = offerers[0]
    trade = state.offers[offerer].trade
    key = f"offer-{state.nests[player].steps}-{offerer}-{state.nests[offerer].offers_made}"
    choices = (Choice(f"{trade}:{offerer}", words(f"trade.accept.{trade}", player=offerer)), DECLINE)
    title = words("trade.incoming", count=len(offerers))
    return Prompt(
        key, "offer", title, (*choices, _NEXT) if len(offerers) > 1 else choices, aside=True, form=Form.OFFER
    )


def answer(context: Context, player: str, kind: str, reply: str) -> None:
    state = context.state
    if kind == "withdraw":
        context.out.post("egghunt.trade.withdrawn", player=player, target=state.offers.pop(player).to)
    elif kind != "offer":
        if reply != _NEVER_MIND.id:
            _offer(context, player, "swap" if kind == "swap" else "give", reply)
    else:
        _answer_offer(context, player, reply)


def _answer_offer(context: Context, player: str, reply: str) -> None:
    offers, offerer = context.state.offers, _offerers(context.state, player)[0]
    if reply == DECLINE.id:
        del offers[offerer]
        context.out.post("egghunt.trade.declined", player=offerer, target=player)
    elif reply == _NEXT.id:
        # It goes to the back of the queue.
        offers[offerer] = offers.pop(offerer)
    else:
        _accept(context, offerer)


def _offer(context: Context, player: str, trade: Trade, target: str) -> None:
    state, nest = context.state, context.nest(player)
    if trade == "swap" and state.offers.get(target) == Offer("swap", player):
        _accept(context, target)
        return
    state.offers[player] = Offer(trade, target)
    context.out.post(f"egghunt.trade.offered.{trade}", Offered(player), player=player, target=target)
    nest.offers_made += 1
    if nest.offers_made == OFFERS_A_DAY:
        context.tell(player, "last_offer", limit=OFFERS_A_DAY)


def _accept(context: Context, offerer: str) -> None:
    state = context.state
    offer = state.offers.pop(offerer)
    state.trades_today += 1
    if state.trades_today <= SPOKEN_TRADES_A_DAY:
        context.out.say(f"egghunt.say.traded.{offer.trade}", cue="card", player=offerer, target=offer.to)
        context.out.show(
            Tableau(lit=(offerer, offer.to), arrows=(tableaus.trade(offerer, offer.to, offer.trade),))
        )
    else:
        context.out.post(f"egghunt.trade.made.{offer.trade}", player=offerer, target=offer.to)
    context.record(f"traded.{offer.trade}", Traded((offerer, offer.to)), player=offerer, target=offer.to)

    swap = offer.trade == "swap"
    if swap and offer.to in state.offers:
        # That offer was for the egg that is now leaving.
        _drop(context, offer.to)
    routes = [(offerer, offer.to), (offer.to, offerer)] if swap else [(offerer, offer.to)]
    moves = [(giver, taker, egg) for giver, taker in routes if (egg := context.nest(giver).held)]
    # Both eggs leave before either arrives, so that they never meet in one nest.
    for giver, taker, egg in moves:
        take(context, giver, egg)
        context.tell_now((giver,), words("note.handed_over", egg=egg.shown.kind, player=taker))
    for giver, taker, egg in moves:
        context.tell_now((taker,), words("note.was_handed", egg=egg.shown.kind, player=giver))
        context.trace(egg, offer.trade, player=giver, target=taker)
        give(context, taker, egg, to_hand=swap)


def lapse(context: Context) -> None:
    """Drops the offers that can no longer be kept."""
    state = context.state
    for player, offer in list(state.offers.items()):
        hands = (player, offer.to) if offer.trade == "swap" else (player,)
        if offer.to not in state.alive or not all(state.nests[each].held_id for each in hands):
            _drop(context, player)


def _drop(context: Context, offerer: str) -> None:
    context.out.post("egghunt.trade.lapsed", player=offerer, target=context.state.offers.pop(offerer).to)
