"""What each variant of the closing story, the results and the awards claims."""

from tests.engine.games.werewolf.truth.chronicle import PACK, team
from tests.engine.games.werewolf.truth.claims import claim


def story(name, *phrases):
    return claim(f"say.story.{name}", *phrases)


def died(past, cause, player, **values):
    return past.find(f"died.{cause}", player=player, **values)


@claim("say.the_pack", "werewolves were", "our pack", "All along", "belonged to", "grew fur", "wolves named")
def _(now, players):
    return len(players) > 1 and players == now.past.dealt_as(*PACK) and not now.past.converts()


@claim("say.the_lone_wolf", "werewolf was", "lone", "All along", "belonged to", "grew fur", "a wolf named")
def _(now, players):
    return len(players) == 1 and players == now.past.dealt_as(*PACK) and not now.past.converts()


@claim("say.the_first_pack", "began with", "At first", "only the start", "more fur was to come")
def _(now, players):
    return players == now.past.dealt_as(*PACK) and now.past.converts()


@story(
    "first_victim",
    "first meal",
    "first kill",
    "killed nobody until",
    "top of the wolves'",
    "pack ate",
    "carried off",
    "first piggyback",
)
def _(now, players):
    kills = now.past.find("died.pack")
    return players == tuple(kill.player for kill in kills if kill.round == kills[0].round)


@story("wronged", "You voted out", "into the cold", "and lost", "voted guilty", "apologize")
def _(now, player, role):
    return died(now.past, "verdict", player, role=role) and team(role) == "village"


@story("caught", "you caught", "ran out", "truly was a wolf", "kept up the act", "seen through")
def _(now, player, **when):
    return any(entry.is_wolf(player) for entry in died(now.past, "verdict", player, **when))


@story("betrayal", "voted out a pack-mate", "by the pack itself", "to turn out", "no honor", "paw prints")
def _(now, players, target):
    return any(
        verdict.is_wolf(target)
        and players == tuple(filter(verdict.is_wolf, now.past.vote_behind(verdict).voters))
        for verdict in died(now.past, "verdict", target)
    )


@story("acquitted", "a wolf in the dock", "was spared", "the whole pelt", "set the werewolf")
def _(now, player):
    return any(entry.is_wolf(player) for entry in now.past.find("acquitted", player=player))


@story(
    "grief",
    "could not live alone",
    "broke the heart",
    "one grave",
    "stay behind",
    "share a cottage",
    "had to follow",
)
def _(now, player, target):
    return died(now.past, "grief", player) and {player, target} == set(now.past.lovers) - now.past.alive


@story("length", "all over in", "howling lasted", "which lasted", "first howl to last")
def _(now, count):
    return count == len(now.past.nights) > 0


@story("survivors", "remained", "to tell the tale", "last roll call", "needs only")
def _(now, count):
    return count == len(now.past.alive) > 0


@story(
    "enraged",
    "never forgave",
    "double revenge",
    "double mischief",
    "drove the wolves wild",
    "howled for vengeance",
)
def _(now, player):
    deaths = [entry for entry in died(now.past, "", player, role="cub") if entry.kind != "died.left"]
    return any(entry.is_wolf(other) for entry in deaths for other in entry.alive - {player})


@story("hexed", "indoors", "bewitched the door", "lost a night's work", "got nowhere")
def _(now, player, target, role):
    return any(
        spell.roles[target] == role
        and now.past.find("kept_home", round=spell.round, player=target)
        and not now.past.find("jailed", round=spell.round, target=target)
        for spell in now.past.find("hexed", player=player, target=target)
    )


@story("minion", "secret friend", "had no fangs", "knew the pack", "No card told")
def _(now, player):
    return now.past.roles[player] == "minion"


@story("sensed", "sniffed out", "had the sight", "could not hide", "saw right through")
def _(now, player, target):
    return any(e.roles[target] == "seer" for e in now.past.find("sensed_seer", player=player, target=target))


@story("bound", "On the first night", "secretly in love", "matchmaker", "held the bow")
def _(now, player, players):
    return now.past.find("bound", round=1, player=player, players=players) and player not in players


@story("bound_self", "fell in love", "kept the other", "only had eyes", "chose to love")
def _(now, player, lover):
    return any(set(entry.players) == {player, lover} for entry in now.past.find("bound", player=player))


@story("ran_wild", "ran off to join", "grew fangs", "from turning wolf", "made a werewolf")
def _(now, player, target):
    is_dead = target not in now.past.alive and not died(now.past, "left", target)
    return is_dead and now.past.find("model", player=player, target=target) and now.past.is_wolf(player)


def saved(now, kind, player, target):
    return any(care.target == target for care in now.past.lives_saved(player, kind))


@story("safe_in_jail", "Death came", "jail saved", "save a life", "and a killer", "Somebody came")
def _(now, player, target):
    return saved(now, "jailed", player, target)


@story(
    "saved",
    "should have died",
    "lived",
    "owes a life",
    "from the grave",
    "a close thing",
    "nearly carried",
    "stayed safe",
)
def _(now, player, target):
    return saved(now, "protect", player, target) and player != target


@story("saved_self", "was attacked", "ever saved", "Death called", "Trouble called", "it worked")
def _(now, player):
    return saved(now, "protect", player, player)


@story("took_the_blow", "took a blow", "stepped in front", "slept soundly", "certain death", "in place of")
def _(now, player, target):
    return saved(now, "guarded", player, target)


@story("cured", "cheated the wolves", "took a victim back", "saved one life", "kept one neighbor", "miracle")
def _(now, player, **when):
    return any(care.round == when["round"] for care in now.past.lives_saved(player, "potion"))


@story("poisoned", "who poisoned", "taken tea", "brewed something", "sent the broom", "that broom", "booked")
def _(now, player, target, role):
    return any(e.roles[target] == role for e in now.past.find("poisoned", player=player, target=target))


@story("poisoned", "finished", "flew off with")
def _(now, player, target, role):
    return died(now.past, "poison", target, role=role) and now.past.dealt[player] == "witch"


@story("struck", "and killed", "struck down", "dark alley", "the end of", "chased away")
def _(now, player, target, role):
    return died(now.past, "vigilante", target, role=role) and now.past.find("struck", player=player)


def verdicts_after_seeing(past, seer, wolf):
    visions = [e for e in past.find("saw_werewolf", player=seer, target=wolf) if e.is_wolf(wolf)]
    later = [verdict for verdict in past.verdicts() if visions and verdict.place > visions[0].place]
    return [verdict for verdict in later if wolf in past.vote_behind(verdict).alive]


@story("believed", "the right way", "then a verdict", "or the village either", "did the rest", "same answer")
def _(now, player, target):
    return any(verdict.player == target for verdict in verdicts_after_seeing(now.past, player, target))


@story("unbelieved", "chose someone else", "no good that day", "went astray", "missed anyway")
def _(now, player, target):
    return any(not v.is_wolf(v.player) for v in verdicts_after_seeing(now.past, player, target))


@story("unbelieved", "voted out an innocent")
def _(now, player, target):
    return any(team(v.roles[v.player]) == "village" for v in verdicts_after_seeing(now.past, player, target))


@story("misled", "ball lied", "wrong idea", "can be fooled", "was false")
def _(now, player, target, role):
    visions = now.past.find("saw_werewolf", "saw_innocent", player=player, target=target)
    return any(e.roles[target] == role and (e.kind == "saw_werewolf") != e.is_wolf(target) for e in visions)


@story("fool", "never the seer", "coin tosses", "fish bowl", "no gift at all")
def _(now, player):
    had_visions = now.past.find("imagined_werewolf", "imagined_innocent", player=player)
    return had_visions and now.past.roles[player] == "fool"


@story("apprentice", "seer gone", "visions passed", "ended as the seer", "in waiting")
def _(now, player):
    past = now.past
    has_taken_over = (past.dealt[player], past.roles[player]) == ("apprentice", "seer")
    return has_taken_over and past.alive.isdisjoint(past.dealt_as("seer"))


@story("tracked", "paw prints", "went prowling", "muddy trail", "crept out")
def _(now, player, target):
    return any(e.is_wolf(target) for e in now.past.find("tracked", player=player, target=target))


@story("dug", "buried", "coffin", "with a spade", "Graves", "the lake", "in the boat")
def _(now, player, target, role):
    digs = now.past.find("dug", player=player, target=target)
    return any(died(now.past, "verdict", target, round=dig.round - 1, role=role) for dig in digs)


@story("shot", "dying breath", "last bullet", "took along", "fired", "netted")
def _(now, player, target, role):
    return died(now.past, "shot", target, role=role) and died(now.past, "", player, role="hunter")


@story("challenge_won", "was right", "ended the career", "No talk could save", "slew", "Songs will")
def _(now, player, target):
    is_slain = any(entry.is_wolf(target) for entry in died(now.past, "duel", target))
    return is_slain and now.past.find("challenged", player=player, target=target)


@story("challenge_lost", "very wrong", "last mistake", "no wolf there", "More brave than wise")
def _(now, player, target):
    duels = now.past.find("challenged", player=player, target=target)
    return died(now.past, "duel", player) and any(not duel.is_wolf(target) for duel in duels)


@story("declared", "pulled rank", "hidden until", "two votes", "took office")
def _(now, player, **when):
    return now.past.find("declared", player=player, **when)


@story("masons", "secret handshake", "knew each other", "same lodge", "whom to trust")
def _(now, players):
    return players == now.past.dealt_as("mason") and len(players) > 1


@story(
    "too_tough",
    "broke a tooth",
    "slept right through",
    "too tough to chew",
    "more than one bite",
    "too heavy",
    "to budge",
)
def _(now, player):
    bites = now.past.find("attack", target=player)
    return now.past.dealt[player] == "elder" and any(
        not died(now.past, "pack", player, round=bite.round) for bite in bites
    )


@story("pardoned", "You condemned", "walked home again", "A whole day", "what saved", "You picked")
def _(now, player):
    return now.past.dealt[player] == "idiot" and now.past.find("pardoned", player=player)


@story("cursed", "gained a new member", "got up a wolf", "curse woke", "the other side")
def _(now, player, **when):
    turned = now.past.find("became", player=player, dealt="cursed", **when)
    return turned and now.past.find("attack", target=player, **when)


@story("tanner", "you obliged", "was delighted", "happier with a verdict", "the whole plan")
def _(now, player):
    return died(now.past, "verdict", player, role="tanner")


@story("executioner", "and got it", "just what", "dirty work", "settled it")
def _(now, player, target):
    goals = now.past.find("goal_met", player=player, role="executioner")
    return any(v.player == target and v.round == goal.round for goal in goals for v in now.past.verdicts())


@story("stabbed", "No wolf killed", "the death of", "The knife", "the hard way", "No wolf carried", "sack")
def _(now, player, target):
    return died(now.past, "serial-killer", target) and now.past.dealt[player] == "serial-killer"


@story("piper", "That music", "with a flute", "weaving a charm", "played on")
def _(now, player):
    return now.past.find("charmed", player=player)


def won(side, *phrases):
    for register in (claim(f"say.win.{side}", *phrases), claim(f"wins.{side}")):
        register(lambda now: now.past.winning_side() == side)


won("village", "howling has stopped", "Not one of the pack", "sleep in peace", "the bells", "just pretty")
won(
    "werewolves",
    "too few left",
    "the disguises",
    "every house",
    "lamps go dark",
    "Dinner is served",
    "all the beds",
)
won("lovers", "Two are left", "but each other", "love story", "honeymoon")
won("nobody", "Not a soul", "empty streets", "Everybody is dead", "Only the crows", "gone away")
won(
    "serial-killer",
    "missed the knife",
    "could stop the knife",
    "quiet neighbor",
    "have both lost",
    "the sack",
)
won("piper", "same tune", "over the hill", "can resist", "All who are left")


@claim("say.winners", "Well played", "Three cheers", "honors go", "Sleep well", "applause", "Victory")
def _(now, players):
    return players == now.past.winners()


@claim("row.changed")
def _(now, dealt, role):
    return dealt != role and (dealt, role) == (now.past.dealt[now.reader], now.past.roles[now.reader])


def loves(now, target):
    return {now.reader, target} == set(now.past.lovers)


def has_lost(now):
    return now.reader not in (*now.past.winners(), *now.past.left) and not now.past.ended_early


@claim("row.lover")
def _(now, role, target):
    """A lover who lost is told why, unless their card alone says it."""
    is_plain = not has_lost(now) or (now.past.roles[now.reader] == now.past.roles[target] == "tanner")
    return loves(now, target) and is_plain


@claim("row.lost_for_love")
def _(now, role, target):
    were_last = now.past.alive == {now.reader, target}
    return loves(now, target) and has_lost(now) and now.past.is_mixed(target) and not were_last


@claim("row.lost_with_lover")
def _(now, role, target):
    side = team(now.past.roles[now.reader])
    is_beaten = side != now.past.winning_side() and target not in now.past.winners()
    return loves(now, target) and has_lost(now) and team(now.past.roles[target]) == side and is_beaten


@claim("recap.goal_met")
def _(now, player, role):
    lapses = now.past.find("win_given_up", "win_lapsed", player=player)
    return now.past.roles[player] == role and (player in now.state.ending.winners) != bool(lapses)


@claim("recap.saved")
def _(now, player, target):
    return saved(now, "protect", player, target)


@claim("recap.cured")
def _(now, target):
    return saved(now, "potion", *now.past.dealt_as("witch"), target)


def award(name):
    """Its check is given a player, and counts for them. Whoever has the award must have the most."""

    def register(count_for):
        @claim(f"award.{name}.reason")
        def _(now, count):
            counts = {player: count_for(now, player) for player in now.past.dealt}
            return counts[now.reader] == count == max(counts.values()) > 0

    return register


def ballots(past):
    return past.find("votes", "guilty")


@award("bloodhound")
def _(now, player):
    return sum(
        player in e.voters and e.is_wolf(e.target) and not e.is_wolf(player) for e in ballots(now.past)
    )


@award("guardian")
def _(now, player):
    """Where two looked after one life, it counts for the first whom the attack met."""

    def is_first(care):
        order = ["jailed", "protect", "potion", "guarded"]
        earlier = order[: order.index(care.kind)]
        rivals = now.past.find(*earlier, round=care.round, target=care.target)
        return not any(rival in now.past.lives_saved(rival.player) for rival in rivals)

    return sum(map(is_first, now.past.lives_saved(player)))


@award("sharp_eye")
def _(now, player):
    return sum(vision.is_wolf(vision.target) for vision in now.past.find("saw_werewolf", player=player))


@award("silver_tongue")
def _(now, player):
    is_caught = player == now.state.day.condemned or player in now.state.dying
    is_at_large = player in now.past.alive - now.past.left and not is_caught
    return len(now.past.nights) if is_at_large and now.past.dealt[player] in PACK else 0


@award("scapegoat")
def _(now, player):
    is_innocent = team(now.past.roles[player]) == "village"
    return sum(len(entry.voters) for entry in ballots(now.past) if entry.target == player and is_innocent)


@award("wisest_ghost")
def _(now, player):
    guesses = now.past.find("guessed_right", "guessed_wrong", player=player)
    return sum(e.is_wolf(e.target) and team(e.roles[player]) != "werewolves" for e in guesses)
