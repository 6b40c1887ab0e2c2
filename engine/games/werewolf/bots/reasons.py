"""What a bot says with its vote. It is given public facts only, so the wording cannot betray a role."""

from engine.games.werewolf.bots.hearsay import Hearsay
from engine.games.werewolf.bots.suspicion import public_belief
from engine.rules.seat_view import Scene
from engine.wording.lines import Line, line


def reason_for(voter: str, target: str, scene: Scene, heard: Hearsay) -> Line:
    belief = public_belief(heard, scene.alive)
    wronged = [victim for victim, voters in heard.votes if target in voters and victim in heard.innocent]
    if target in heard.claims:
        key = "false_seer"
    elif any(target in heard.claims[seer].accused for seer in belief.seers):
        key = "seer_says"
    elif voter in scene.votes:
        key = "persuaded"
    elif scene.votes.get(target) == voter:
        key = "accuser"
    elif wronged:
        return line("werewolf.say.reason.record", target=target, victim=wronged[-1])
    elif target in scene.votes.values():
        key = "agree"
    else:
        key = "hunch"
    return line(f"werewolf.say.reason.{key}", target=target)
