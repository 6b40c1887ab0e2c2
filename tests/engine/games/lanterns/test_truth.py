"""The story, the awards, the results and the bots' reasons are true, by the recap and the cards alone."""

from types import SimpleNamespace

import pytest

from engine.games import GAMES
from engine.wording.lines import Line, line
from tests.engine.games.claims import Audit, Match, most
from tests.engine.games.lanterns.knowledge import SNUFFERS, holders

SCOPE = (
    r"say\.(story\.|the_|lit|dark|approved|refused|deadlock|last_chance|hunt|win\.|reason\.(proven|was|last))"
    r"|award.*reason"
)


def snuffers(match):
    return set(holders(match.state, SNUFFERS))


def lit(match):
    return len(match.recap("lit", "lit_anyway"))


def voters(votes, side):
    inner = (each for each in votes.values.values() if isinstance(each, Line))
    own = votes.values["players"] if votes.key == f"lanterns.votes.{side}" else ()
    return set(own).union(*(voters(each, side) for each in inner))


def parties(match):
    """Each with its votes, its lantern's outcome, and who snuffed that."""
    outcomes = {each.round: each for each in match.recap("lit", "lit_anyway", "dark")}
    for party in match.recap("approved", "refused"):
        outcome = vars(outcomes.get(party.round, party)) if party.name == "approved" else {"name": "refused"}
        snuffed_by = {"dark": outcome.get("players"), "lit_anyway": (outcome.get("player"),)}
        yield SimpleNamespace(
            **vars(party),
            outcome=outcome["name"],
            snuffed_by=snuffed_by.get(outcome["name"], ()),
            ayes=voters(party.votes, "yes"),
            noes=voters(party.votes, "no"),
            aboard=snuffers(match) & set(party.players),
        )


def some_party(test):
    return {
        "": lambda match, said: any(p.round == said.round and test(match, said, p) for p in parties(match))
    }


def latest_party(test):
    return {"": lambda match, said: test(said, [*parties(match)][-1])}


def refusals(count):
    def test(match, said):
        outcomes = [party.outcome for party in parties(match)]
        return outcomes[-count:] == ["refused"] * count != outcomes[-count - 1 : -1]

    return {"": test}


def award(count_for):
    def counted(match, player):
        return 0 if player in match.state.left else count_for(match, player)

    return {"": most(counted)}


def for_each_party(test, side=None):
    def count_for(match, player):
        fits = side in (None, "snuffers" if player in snuffers(match) else "keepers")
        return fits * sum(bool(test(player, party)) for party in parties(match))

    return award(count_for)


def is_proven(match, said):
    went = [(p.outcome, set(p.players)) for p in parties(match) if p.outcome in ("lit", "lit_anyway", "dark")]
    outcomes = [{outcome for outcome, members in went if player in members} for player in said.players]
    return all(each and "dark" not in each for each in outcomes)


def counted(said, party):
    return (said.agreed, said.against) == (len(party.ayes), len(party.noes))


CLAIMS = {
    "say.approved": latest_party(lambda said, p: counted(said, p) and said.agreed > said.against),
    "say.refused": latest_party(lambda said, p: counted(said, p) and said.agreed <= said.against),
    "say.lit": latest_party(lambda said, p: p.outcome == "lit"),
    "say.lit_anyway": latest_party(lambda said, p: p.outcome == "lit_anyway"),
    "say.dark": latest_party(lambda said, p: p.outcome == "dark" and len(p.snuffed_by) == said.count),
    "say.last_chance": refusals(4),
    "say.deadlock": refusals(5),
    "say.hunt": {"": lambda match, said: lit(match) == 3},
    "say.win.keepers": {"": lambda m, said: lit(m) == 3 and not m.recap("guessed_right")},
    "say.win.snuffers": {"": lambda m, said: lit(m) < 3},
    "say.win.by_the_guess": {"": lambda m, said: lit(m) == 3 and bool(m.recap("guessed_right"))},
    "say.the_snuffers": {"": lambda match, said: set(said.players) == snuffers(match)},
    "say.the_oracle": {"": lambda match, said: match.state.roles[said.player] == "oracle"},
    "say.story.snuffed": some_party(lambda m, said, p: (p.outcome, p.snuffed_by) == ("dark", said.players)),
    "say.story.lay_low": some_party(lambda m, said, p: p.outcome == "lit" and said.player in p.aboard),
    "say.story.wronged": some_party(
        lambda m, said, p: (p.outcome, p.players) == ("refused", said.players) and not p.aboard
    ),
    "say.story.unheeded": some_party(
        lambda m, said, p: p.outcome == "dark" and said.player in p.noes & set(holders(m.state, ("oracle",)))
    ),
    "say.story.flawless": {"": lambda m, said: not any(p.aboard for p in parties(m) if p.name == "approved")},
    "say.reason.was_there": some_party(lambda m, said, p: p.outcome == "dark" and said.target in p.players),
    "say.reason.proven": {"": is_proven},
    "say.reason.last_chance": refusals(4),
    "award.good_judge.reason": for_each_party(
        lambda me, p: me in (p.noes if p.aboard else p.ayes), "keepers"
    ),
    "award.lamplighter.reason": for_each_party(
        lambda me, p: me in p.players and "lit" in p.outcome, "keepers"
    ),
    "award.cold_breath.reason": for_each_party(lambda me, p: me in p.snuffed_by),
    "award.honest_face.reason": for_each_party(lambda me, p: me in p.players and me != p.player, "snuffers"),
    "award.hard_to_please.reason": for_each_party(lambda me, p: me in p.noes),
    "award.keen_nose.reason": award(
        lambda m, me: sum(each.player == me for each in m.recap("guessed_right"))
    ),
}


def follow(audit, seed, policy):
    match = Match("lanterns", seed, 5 + seed % 6, style=("plain", "oracle", "court")[seed // 6 % 3])

    def play(view, rng):
        moves = {name: each(view, rng) for name, each in GAMES["lanterns"].policies.items()}
        if reason := moves["clever"].reason:
            audit.check(match, reason)
        # Now and then a step is cut short.
        return moves[policy] if rng.random() < 0.9 else None

    audit.follow(match, play, leaving=0.003)
    return match


@pytest.mark.slow
def test_all_that_is_said_is_true():
    audit = Audit("lanterns", SCOPE, CLAIMS)
    assert (audit.unchecked(), audit.unused()) == ([], [])
    for seed in range(54):
        follow(audit, seed, "clever" if seed % 5 < 3 else "random")
    assert audit.keys - audit.seen == set()


def test_a_story_that_blames_a_keeper_is_caught():
    audit = Audit("lanterns", SCOPE, CLAIMS)
    match = follow(audit, 0, "clever")
    blamed = line("lanterns.say.story.snuffed", round=1, players=tuple(holders(match.state, ("keeper",))[:1]))
    with pytest.raises(AssertionError, match="untrue"):
        audit.check(match, blamed)
