"""What a bot says. Short of a claim, it goes by public facts only, so its words cannot betray a role."""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.facts import Claim
from engine.wording.lines import Line, line

FAREWELL = Line("werewolf.say.reason.farewell")


def reason_for(mind: Mind, target: str) -> Line:
    record, votes = mind.record, mind.view.scene.votes
    if target in record.claims:
        key = "false_seer"
    elif any(target in record.claims[seer].accused for seer in mind.believed_seers):
        key = "seer_says"
    elif mind.me in votes:
        key = "persuaded"
    elif votes.get(target) == mind.me:
        key = "accuser"
    elif wronged := [
        victim for victim, voters in record.votes if victim in record.innocent and target in voters
    ]:
        return line("werewolf.say.reason.record", target=target, victim=wronged[-1])
    elif target in votes.values():
        key = "agree"
    else:
        key = "hunch"
    return line(f"werewolf.say.reason.{key}", target=target)


def plea(mind: Mind) -> Line:
    record = mind.record
    if vouchers := [seer for seer in mind.believed_seers if mind.me in record.claims[seer].vouched]:
        return line("werewolf.say.reason.plea_vouched", target=vouchers[0])
    if caught := [wolf for wolf, voters in record.votes if wolf in record.guilty and mind.me in voters]:
        return line("werewolf.say.reason.plea_record", target=caught[-1])
    return Line("werewolf.say.reason.plea")


def claim_line(claim: Claim) -> Line:
    """A claim to be the seer, which has the same words whether or not it is true."""
    if claim.accused and claim.vouched:
        return line("werewolf.say.reason.claim_and_vouch", target=claim.accused, players=claim.vouched)
    if claim.accused:
        return line("werewolf.say.reason.claim", target=claim.accused)
    if claim.vouched:
        return line("werewolf.say.reason.claim_to_vouch", players=claim.vouched)
    return Line("werewolf.say.reason.claim_alone")
