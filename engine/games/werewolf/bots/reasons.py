"""What a bot says with its vote. It is given public facts only, so the wording cannot betray a role."""

from engine.games.werewolf.bots.public_record import PublicRecord
from engine.games.werewolf.bots.suspicion import public_belief
from engine.rules.seat_view import Scene
from engine.wording.lines import Line, line


def reason_for(voter: str, target: str, scene: Scene, record: PublicRecord) -> Line:
    belief = public_belief(record, scene.alive)
    wronged = [victim for victim, voters in record.votes if target in voters and victim in record.innocent]
    if target in record.claims:
        key = "false_seer"
    elif any(target in record.claims[seer].accused for seer in belief.seers):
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


def claim_line(accused: str, vouched: tuple[str, ...]) -> Line:
    """A claim to be the seer, which has the same words whether or not it is true."""
    if vouched:
        return line("werewolf.say.reason.claim_and_vouch", target=accused, players=vouched)
    return line("werewolf.say.reason.claim", target=accused)
