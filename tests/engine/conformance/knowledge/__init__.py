"""For each game, what its rules let people know: written apart from the views that it is used to check."""

from tests.engine.conformance.knowledge.at_night import AtNightKnowledge
from tests.engine.conformance.knowledge.egghunt import EgghuntKnowledge
from tests.engine.conformance.knowledge.werewolf import WerewolfKnowledge

KNOWLEDGE = {"werewolf": WerewolfKnowledge(), "at-night": AtNightKnowledge(), "egghunt": EgghuntKnowledge()}


def knowledge_of(game):
    assert game.id in KNOWLEDGE, (
        f"The game '{game.id}' has no twin hook, so nothing shows that it keeps its secrets. "
        "Subclass Knowledge in tests/engine/conformance/knowledge/, and list it in KNOWLEDGE there."
    )
    return KNOWLEDGE[game.id]
