"""People at the real table, on a fake clock that moves by the true length of each clip and each phase."""

from collections import deque
from contextlib import closing, contextmanager
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from device.audio import clips, direction
from device.audio.cache import SpeechCache
from device.audio.narrator import PAUSE_BETWEEN_LINES
from device.audio.renderer import Take
from device.audio.voices.choice import choose
from device.audio.voices.process import VoiceProcess
from device.config import Voice
from engine.rules import play
from engine.rules.phases import Phase
from engine.table.queries.asking import prompt_id
from engine.table.state import commands
from tests.engine.tabletop import Tabletop

# How long people take, once the narrator has finished: over each pick, and to glance at their card.
PICK_SECONDS, GLANCE_SECONDS = 6, 3
# Once the talk is over, the time between one player's vote and the next.
TALK_SECONDS, VOTE_SECONDS = 60, 2
MOST_PHASES = 2000
# Piper's pace. The voice that every box has is quicker.
WORDS_A_MINUTE = 170


def spoken_seconds(utterance):
    """By its words alone, with no voice."""
    return len(utterance.text.split()) * 60 / WORDS_A_MINUTE + direction.lead(utterance)


@contextmanager
def speaking_time(data_dir):
    """Yields a function from an utterance to its seconds, in the default voices that this data folder has.

    Each line is stitched from its pieces, as on a box with a pack.
    """
    config, store = Voice(), SpeechCache(data_dir)
    store.look_for_packs()
    with closing(VoiceProcess(data_dir)) as natural, closing(VoiceProcess(data_dir)) as plain:

        @cache
        def clip_of(words):
            take = Take.of(words, choose(words.language, config, data_dir).best, config.words_per_minute)
            if not store.has(*take.key):
                store.put(*take.key, (natural if take.voice.is_natural else plain).render(*take))
            return store.get(*take.key)

        def stitched(version):
            pieces = (piece for sentence in direction.sentences(version) for piece in sentence.pieces)
            return clips.stitch((clip_of(piece.words), piece.pause) for piece in pieces)

        def seconds(utterance):
            said = map(stitched, utterance.in_the_room)
            speech = clips.stitch((each, PAUSE_BETWEEN_LINES) for each in said)
            return clips.seconds(speech) + direction.lead(utterance)

        yield seconds


class Span(NamedTuple):
    """A phase: when it opened, when its announcement ended, and when it closed."""

    phase: Phase
    round: int
    opened: float
    announced: float
    closed: float


class Said(NamedTuple):
    text: str
    key: str
    ended: float


class TimedTable(Tabletop):
    """The people choose as clever bots would, and use every clock to its end unless all can answer."""

    def __init__(self, head_count, game, voice, seed, **settings):
        self._voice, self._rng, self._unsaid, self.said = voice, Random(seed), deque(), []
        super().__init__(head_count, game, narrated=True, **settings)
        self.moderator.table.box = replace(self.box, new_seed=lambda: str(self._rng.random()))
        self._listen()

    def attempt(self, command):
        result, table = super().attempt(command), self.moderator.table
        keys = {line.number: line.entry.line.key for line in table.speech.outgoing if line.entry}
        self._unsaid += (
            (said, keys[said.number]) for said in self.moderator.outcome.utterances if said.number
        )
        return result

    def _listen(self):
        while self._unsaid:
            utterance, key = self._unsaid.popleft()
            self.now += self._voice(utterance)
            self.said.append(Said(" | ".join(each.text for each in utterance.in_the_room), key, self.now))
            self.now += PAUSE_BETWEEN_LINES if self._unsaid else 0
            self.do(commands.Spoken(utterance.number))

    def play_a_game(self):
        """Returns its phases, and leaves what was said in `said`."""
        table, spans = self.moderator.table, []
        self.said = []
        self.choose("deal")
        while table.in_play:
            phase, round_number, opened, phase_id = (
                table.phase,
                table.match.state.round,
                self.now,
                table.phase_id,
            )
            assert len(spans) < MOST_PHASES, "The game never ends."
            self._keep_phones_awake()
            self._listen()
            announced = self.now
            self._play_phase(lambda phase_id=phase_id: table.phase_id != phase_id)
            spans.append(Span(phase, round_number, opened, announced, self.now))
        self._listen()
        self.choose("to_lobby")
        self._listen()
        return spans

    def _keep_phones_awake(self):
        for guest in self.moderator.outcome.snapshot.unheard:
            self.do(commands.Seen(guest))

    def _play_phase(self, is_over):
        table = self.moderator.table
        phase = table.phase
        if phase.name == "day" and not (phase.turns or phase.is_interlude):
            self._pass(min(TALK_SECONDS, (phase.seconds or 2 * TALK_SECONDS) / 2), is_over)
        while not (phase.is_interlude or is_over()) and self._everyone_moves(phase, is_over):
            pass
        while not is_over():
            assert not table.paused, self.said[-1]
            if phase.seconds:
                self._pass(1, is_over)
            else:
                self.press()
                if not is_over():
                    self._listen()

    def _pass(self, seconds, is_over):
        end = self.now + seconds
        while not is_over() and (due := self.moderator.next_deadline()) is not None and due <= end:
            self.now = max(self.now, due)
            self.attempt(self.moderator.take_due_timer(self.now))
            if not is_over():
                self._listen()
        if not is_over():
            self.now = max(self.now, end)

    def _everyone_moves(self, phase, is_over):
        """One step each. Returns False if nobody had one to make."""
        table, moved = self.moderator.table, False
        for guest in self._rng.sample(self.guests, len(self.guests)):
            seat = table.party.phones[guest].seats[0]
            view = play.seat_view(table.game, table.match.state, table.journal, seat)
            move = view.prompts and table.game.policies["clever"](view, self._rng)
            # A bot casts its vote again in order to plead, which people do aloud.
            if not move or move.choice == view.prompts[0].chosen:
                continue
            if phase.turns and not play.owes_answer(table.game, table.match.state, seat):
                continue
            if not (phase.turns or phase.secret):
                self._pass(VOTE_SECONDS, is_over)
            elif not moved:
                is_news = view.prompts[0].form == "got_it" and phase.name != "deal"
                self._pass(GLANCE_SECONDS if is_news else PICK_SECONDS, is_over)
            if is_over():
                break
            prompt = prompt_id(seat, table.phase_id, move.prompt)
            self.do(commands.Act(guest, prompt, move.choice or None, choices=move.choices or None))
            moved = True
            if is_over():
                break
            self._listen()
        return moved
