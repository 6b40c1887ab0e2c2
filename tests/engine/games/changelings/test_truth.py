"""The reveal, the story and the awards say only what the recap bears out."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from engine.games import GAMES, checked_settings
from engine.games.changelings.role import CENTRE
from engine.rules import play
from engine.simulation.matches import played_games
from engine.wording.catalogue import catalogue
from tests.engine.games.changelings.village import Village

GAME = GAMES["changelings"]
TEAMS = {"werewolf": "werewolves", "minion": "werewolves", "tanner": "tanner"}
SAID = ("changelings.say.replay.", "changelings.say.story.", "changelings.say.win.")


def team(role):
    return TEAMS.get(role, "village")


class Chronicle:
    """A game as its recap tells it."""

    def __init__(self, played):
        self.winners, self.entries = played.state.ending.winners, {}
        cards = {"table.deal.title": {}, "changelings.heading.at_dawn": {}}
        for event in played.journal.recap:
            name, values = event.line.key.removeprefix("changelings.recap."), event.line.values
            self.entries.setdefault(name, []).append(values)
            if name == "card":
                cards[event.heading.key][values["player"]] = values["role"]
            elif name == "centre":
                cards[event.heading.key] |= zip(CENTRE, values["roles"], strict=True)
        self.dealt, self.held = cards.values()
        self.players = [place for place in self.dealt if place not in CENTRE]
        self.votes = {voter: each["target"] for each in self.all("votes") for voter in each["voters"]}
        self.voted_out = tuple(player for each in self.all("voted_out") for player in each["players"])
        self.out = {*self.voted_out, *(each["target"] for each in self.all("taken_along"))}
        claims = (each for each in self.all("claimed") if each["claim"].key == "changelings.claim.was")
        self.claimed = {each["player"]: each["claim"].values["role"] for each in claims}

    def all(self, name):
        return self.entries.get(name, [])

    def has(self, name, **values):
        return any(values.items() <= each.items() for each in self.all(name))

    def did(self, name, player, role, **values):
        return self.dealt[player] == role and self.has(name, player=player, **values)

    def wolves(self, cards):
        return tuple(player for player in self.players if cards[player] == "werewolf")

    def won(self, *teams):
        return {team(self.held[player]) for player in self.winners} == set(teams)


CLAIMS = {
    "voted_out": lambda c, players: players == c.voted_out,
    "nobody_out": lambda c: not c.out and max(Counter(c.votes.values()).values()) < 2,
    "replay.pack": lambda c, players: len(players) == 2 and players == c.wolves(c.dealt),
    "replay.lone_wolf": lambda c, player: c.wolves(c.dealt) == (player,),
    "replay.no_wolf": lambda c: not c.wolves(c.dealt),
    "replay.looked": lambda c, **said: c.did("saw", **said),
    "replay.looked_centre": lambda c, **said: c.did("saw_centre", **said),
    "replay.took": lambda c, **said: c.did("took", **said),
    "replay.swapped": lambda c, **said: c.did("swapped", **said),
    "replay.wandered": lambda c, **said: c.did("wandered", **said),
    "replay.still": lambda c: not (c.all("took") or c.all("swapped") or c.all("wandered")),
    "turn_the_cards": lambda c: c.voted_out,
    "holds": lambda c, player, role: (player in c.out or role == "minion") and c.held[player] == role,
    "taken_along": lambda c, player, target: c.held[player] == "hunter" and c.votes[player] == target,
    "wolves_at_dawn": lambda c, players: players == c.wolves(c.held),
    "no_wolf_at_dawn": lambda c: not c.wolves(c.held),
    "story.turned": lambda c, player, dealt, role: (
        (c.dealt[player], c.held[player]) == (dealt, role) and team(dealt) != team(role)
    ),
    "story.bluffed": lambda c, player, claimed, role: c.claimed[player] == claimed != role == c.dealt[player],
    "win.village": lambda c: c.won("village"),
    "win.werewolves": lambda c: c.won("werewolves"),
    "win.tanner": lambda c: c.won("tanner"),
    "win.both": lambda c: c.won("village", "tanner"),
    "win.nobody": lambda c: c.won(),
    "winners": lambda c, players: players == c.winners,
}
# These say nothing of what happened.
PATTER = {"count", "replay.begins"}
AWARDS = {
    "keen_nose": lambda c, player: (
        team(c.held[player]) == "village" and c.held[c.votes[player]] == "werewolf"
    ),
    "straight_face": lambda c, player: (
        c.claimed[player] != c.dealt[player] and player not in c.votes.values()
    ),
    "changeling": lambda c, player: team(c.dealt[player]) != team(c.held[player]) and player in c.winners,
    "wolf_in_wool": lambda c, player: c.held[player] == "werewolf" and player in c.winners,
    "most_wanted": lambda c, player, count: (
        c.held[player] == "werewolf" and list(c.votes.values()).count(player) == count
    ),
    "scapegoat": lambda c, player, count: (
        team(c.held[player]) == "village" and list(c.votes.values()).count(player) == count
    ),
}


@cache
def games():
    settings = checked_settings(GAME, {"style": "mixed", "night": "quick"})
    series = [(size, policy) for size in (3, 4, 6) for policy in GAME.policies.values()]
    # Bots seldom put a werewolf and the tanner out together.
    tied = Village("werewolf tanner seer villager villager villager villager").vote(
        Ada="Bo", Bo="Ada", Cy="Ada", Di="Bo"
    )
    return [tied] + [
        game for each in series for game in islice(played_games(GAME, settings, *each, seed="truth"), 40)
    ]


def the_reveal(log):
    keys = [event.line.key for event in log]
    return log[keys.index("changelings.say.count") :]


@pytest.mark.slow
def test_every_line_of_the_reveal_is_true():
    heard = set()
    for played in games():
        chronicle = Chronicle(played)
        for event in the_reveal(played.journal.log):
            heard.add(name := event.line.key.removeprefix("changelings.say."))
            assert name in PATTER or CLAIMS[name](chronicle, **event.line.values), (event, played.state.seed)
    scripted = {key.removeprefix("changelings.say.") for key in catalogue("en") if key.startswith(SAID)}
    assert heard == CLAIMS.keys() | PATTER and heard >= scripted


@pytest.mark.slow
def test_every_award_is_earned():
    given = set()
    for played in games():
        chronicle = Chronicle(played)
        for award in GAME.awards(played.state, played.journal.recap):
            given.add(name := award.title.key.split(".")[2])
            assert all(AWARDS[name](chronicle, player, **award.reason.values) for player in award.players)
    assert given == AWARDS.keys()


@pytest.mark.slow
def test_whoever_follows_the_swaps_on_screen_from_the_deal_arrives_at_the_cards_that_are_turned_last():
    for played in games():
        chronicle, cards, turned = Chronicle(played), Chronicle(played).dealt, {}
        for tableau in filter(None, (event.tableau for event in the_reveal(played.journal.log))):
            if tableau.swap:
                assert not turned and not tableau.cards
                one, other = tableau.swap
                cards[one], cards[other] = cards[other], cards[one]
            turned = {face.at: face.art for face in tableau.cards}
        assert turned == cards == chronicle.held


def test_the_narrator_tells_the_votes_then_each_swap_and_then_the_cards():
    village = Village("pickpocket werewolf prankster seer werewolf villager villager")
    village.night(Ada="Bo", Bo="centre-1", Cy="Ada Di", Di="Bo").pin("Bo", "was", "villager")
    village.vote(Ada="Di", Bo="Di", Cy="Di", Di="Bo")
    assert [village.text(event.line) for event in the_reveal(village.journal.log)] == [
        "Here are the votes.",
        "The most votes go to Di.",
        "But what really happened last night?",
        "The night began with just one werewolf: Bo.",
        "Bo, a werewolf, peeked into the center.",
        "Di, the seer, looked at the card of Bo.",
        "Ada, the pickpocket, swapped cards with Bo.",
        "Cy, the prankster, swapped the cards of Ada and Di.",
        "So, whom did you vote out?",
        "At dawn, Di was a werewolf.",
        "All cards up. The fangs ended up with Di.",
        "Di went to bed as the seer, and woke up as a werewolf.",
        "Bo claimed to have been a villager, but was dealt a werewolf.",
        "You untangled the night. The village wins!",
        "Well played, Ada, Bo and Cy.",
    ]


def test_a_minion_who_wins_alone_is_named_before_the_result():
    village = Village("minion seer villager werewolf werewolf villager").vote(Ada="Bo", Bo="Cy", Cy="Bo")
    *_, named, result, _ = (village.text(event.line) for event in the_reveal(village.journal.log))
    assert named == "At dawn, Ada was the minion." and result.endswith("The werewolves' side wins!")


def test_a_player_who_has_left_gets_no_award():
    def awarded(has_left):
        village = Village("werewolf seer villager villager werewolf villager villager").night()
        village.pin("Bo", "was", "villager")
        for player in ("Bo", "Cy") if has_left else ():
            village.do(play.Leave(player))
        village.vote(Ada="Cy", Di="Cy")
        return {who for award in GAME.awards(village.state, village.journal.recap) for who in award.players}

    assert (awarded(False), awarded(True)) == ({"Ada", "Bo", "Cy"}, {"Ada"})
