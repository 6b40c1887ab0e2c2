"""What each hint and each fact on a phone claims. A false egg is meant to deceive, so it is let off."""

from engine.games.egghunt.eggs import KINDS
from engine.rules import play
from tests.engine.games.claims import all_of
from tests.engine.games.egghunt.story_claims import rounds_without_a_death
from tests.engine.games.egghunt.what_happened import alive, deaths, is_over, nest, owned, phase


def kinds_asked(match, player):
    return {prompt.kind for prompt in play.prompts_for(match.game, match.state, player)}


def nobody_is_asked(match, said):
    return not any(kinds_asked(match, player) for player in match.state.players)


def in_play(match, said):
    return said.me in alive(match) and not is_over(match)


def is_out(match, said):
    return said.me not in alive(match) and not is_over(match)


def points(match, said):
    return sum(egg.shown.points for egg in owned(match, said.me))


def card(test):
    """The test is given the egg on the card, its kind and what is said."""

    def check(match, said):
        eggs = [egg.shown for egg in owned(match, said.me) if egg.shown.kind == said.card.id]
        return any(test(egg, KINDS[egg.kind], said) for egg in eggs)

    return check


def comes_before_the_end(match, said, number):
    """Or else the line says that the game ends first."""
    return (match.state.is_duel and number > match.state.round) == (said.within is not None)


def will_explode(match, said):
    number = said.when.values["round"]
    moment = 2 * number + (said.when.key == "table.night")
    is_lit = any(egg.shown.fuse == moment for egg in owned(match, said.me))
    return is_lit and moment >= match.state.moment and comes_before_the_end(match, said, number)


def will_be_fatal(match, said):
    state = match.state
    dusks = range(state.round + (state.stage == "night"), state.round + 3)
    due = next(number for number in dusks if number >= nest(match, said.me).poisoning.fatal_round)
    return said.round == due and comes_before_the_end(match, said, due)


def is_done(match, said):
    facts = {line.key for line in match.game.secrets(match.state, said.me).facts}
    return "reopen" in kinds_asked(match, said.me) and facts & {"egghunt.help.plan", "egghunt.help.idle"}


def has_died(match, said):
    return any(each.player == said.me for each in deaths(match))


HINT_CLAIMS = {
    "hint.day": {"Talk, trade and vote": lambda m, s: all("vote" in kinds_asked(m, p) for p in alive(m))},
    "hint.last_day": {
        "Only two are left, so there is no vote": lambda m, s: (
            len(alive(m)) == 2 and not any("vote" in kinds_asked(m, p) for p in alive(m))
        )
    },
    "hint.night": {"You are done, and your plan is on your card": is_done},
    "hint.news": {"Listen to the narrator": nobody_is_asked},
    "hint.story": {"The hunt is over": all_of(nobody_is_asked, lambda m, s: phase(m).key == "story")},
    "hint.scores": {"Listen for your score": all_of(nobody_is_asked, lambda m, s: phase(m).key == "scores")},
    "fact.points": {"point": card(lambda egg, kind, s: egg.points == s.points)},
    "fact.uses": {"left": all_of(in_play, card(lambda egg, kind, s: egg.uses == s.count > 0))},
    "fact.uses_hidden": {"Nobody knows": card(lambda egg, kind, s: egg.kind == "golden")},
    "fact.will_pass": {
        "Then it passes": all_of(
            in_play,
            card(lambda egg, kind, s: (s.passes, s.count) == (kind.passes, kind.limit - egg.times_spent - 1)),
            lambda m, s: s.count > 0,
        )
    },
    "fact.will_rot": {
        "Then it rots": all_of(in_play, card(lambda egg, kind, s: egg.times_spent == kind.limit - 1))
    },
    "fact.spent": {
        "passes on at the next dawn": all_of(
            in_play, card(lambda egg, kind, s: egg.uses == 0 and egg.times_spent < kind.limit)
        )
    },
    "fact.barred": {"You have used it": card(lambda egg, kind, s: s.me in egg.users and s.me in egg.barred)},
    "fact.used_today": {
        "Already used today": lambda m, s: any(
            (each.egg, each.round) == ("poison", m.state.round) for each in m.recap("used", "fooled")
        )
    },
    "fact.defused": {"Defused": card(lambda egg, kind, s: egg.kind == "potato" and egg.points >= 5)},
    "fact.fuse": {"(explodes|takes off) at the end of": all_of(in_play, will_explode)},
    "fact.poisoned": {"find a cure before": all_of(in_play, will_be_fatal)},
    "fact.ends_first": {"ends before then": lambda m, s: m.state.is_duel},
    "fact.score": {"Your score": lambda m, s: s.points == points(m, s)},
    "fact.no_egg": {r"^You have no egg\.$": lambda m, s: not owned(m, s.me)},
    "fact.empty_hand": {
        "no egg. Cast the deciding vote": lambda m, s: not owned(m, s.me) and "vote" in kinds_asked(m, s.me)
    },
    "fact.news": {"^Hold your card": in_play},
    "fact.news_when_out": {r"^You are out\. Hold your card for your score": is_out},
    "fact.still_scores": {"your collection still scores": all_of(is_out, points)},
    "fact.no_points": {"nothing that scores": all_of(is_out, lambda m, s: not points(m, s))},
    "fact.on_offer": {
        "You are offering": lambda m, s: (
            (m.state.offers[s.me].to, nest(m, s.me).held.shown.kind) == (s.target, s.egg)
        )
    },
    "fact.last_round": {"the last round": lambda m, s: len(alive(m)) == 2},
    "fact.last_chance": {"unless somebody goes out": lambda m, s: rounds_without_a_death(m) == 3},
    "note.died": {r"^You are out\.$": has_died},
    "note.died_and_lost": {r"^You are out, and have lost {eggs}\.$": all_of(has_died, lambda m, s: s.eggs)},
}
