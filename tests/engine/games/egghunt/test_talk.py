import pytest

from engine.games.egghunt.talk import MESSAGES_A_PHASE, THREAD_LENGTH
from engine.rules.refusals import Invalid, Refusal
from tests.engine.games.egghunt.hunting import Hunt


def test_the_narrator_reads_the_latest_will_as_it_was_written():
    hunt = Hunt("possessed")
    hunt.dusk()
    hunt.tap("Bo", "will", text="First try")
    hunt.tap("Bo", "will", text="Ask {player} <b>why</b>")
    assert not hunt.latest
    hunt.night()
    hunt.dusk()
    assert hunt.prompt("Bo", "will").text.value == "Ask {player} <b>why</b>"
    hunt.night(Ada="Bo")
    assert "Bo left a note. It says: Ask {player} <b>why</b>" in hunt.said()


def test_a_will_is_written_at_night_in_at_most_280_characters():
    hunt = Hunt()
    assert not hunt.prompt("Bo", "will")
    hunt.dusk()
    hunt.tap("Bo", "will", text="x" * 280)
    with pytest.raises(Invalid, match="281 characters, and the limit is 280"):
        hunt.tap("Bo", "will", text="x" * 281)


def test_an_erased_will_is_not_read():
    hunt = Hunt("possessed")
    hunt.dusk()
    hunt.tap("Bo", "will", text="Secret")
    hunt.tap("Bo", "will", text="")
    hunt.night(Ada="Bo")
    assert "will" not in hunt.announced()


def test_the_public_chat_is_for_the_living_by_day_at_forum_pace():
    assert not Hunt().prompt("Ada", "chat")
    hunt = Hunt(pace="forum")
    hunt.leave("Ed")
    hunt.tap("Ada", "chat", text="Any offers?")
    assert (hunt.text(hunt.journal.log[-1].line), hunt.said()) == ("Ada: Any offers?", "")
    assert hunt.prompt("Bo", "chat").text.thread == (hunt.journal.log[-1].line,)
    assert not hunt.prompt("Ed", "chat")
    hunt.dusk()
    assert not hunt.prompt("Ada", "chat")


def test_a_retried_message_is_sent_once():
    hunt = Hunt(pace="forum")
    key = hunt.prompt("Ada", "chat").key
    hunt.answer("Ada", prompt=key, text="Hello")
    with pytest.raises(Refusal):
        hunt.answer("Ada", prompt=key, text="Hello")


def test_messages_are_limited_each_phase_and_the_thread_stays_short():
    hunt = Hunt(pace="forum")
    for number in range(MESSAGES_A_PHASE):
        hunt.tap("Ada", "chat", text=str(number))
    assert not hunt.prompt("Ada", "chat")
    assert "last message" in hunt.notes("Ada")[-1]
    assert len(hunt.prompt("Bo", "chat").text.thread) == THREAD_LENGTH
    hunt.night()
    assert hunt.prompt("Ada", "chat").text.thread == ()
