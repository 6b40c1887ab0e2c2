"""Which voice says each language at the table, and what is rendered ahead for it.

A natural voice is cast once it cannot keep the table waiting: its script is there, or its engine is quick.
A game then keeps the voices that it began with, across a restart too, unless an engine dies.
"""

import math
import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import msgspec

from device.audio import phrasing
from device.audio.cache import SpeechCache
from device.audio.phrasing import Sentence, Words
from device.audio.renderer import TRIAL, Renderer, Take
from device.audio.script import Script
from device.audio.voices import choice
from device.audio.voices.voice import Voice
from device.config import Voice as VoiceConfig

# A quick engine needs at most this many seconds for a second of speech. Whoever picks a voice in the menu
# will put up with short waits for it.
QUICK, QUICK_IF_PICKED = 0.3, 1.0
# A pack that has this share of the script is one for this voice and game, if an older one.
PACKED_SHARE = 0.8
# One that lacks no more than this share, as after an upgrade, is cast at once. The rest soon follows.
LACKING_SHARE = 0.01
_PIECES_SAMPLED = 100


@dataclass
class Candidate:
    """A natural voice that can be heard here."""

    voice: Voice
    can_run: bool
    is_packed: bool
    lacks_little: bool = False
    # How many of the script's first pieces are known to be rendered.
    rendered: int = 0


@dataclass
class Role:
    script: Script
    pieces: list[Words]
    # The best first.
    candidates: list[Candidate]

    @property
    def name(self) -> str:
        return f"{self.script.language} {'calls' if self.script.calls_only else 'all'}"


class Casting:
    def __init__(
        self, config: VoiceConfig, data_dir: Path, cache: SpeechCache, natural: Renderer, plain: Renderer
    ) -> None:
        self._config, self._data_dir, self._cache = config, data_dir, cache
        self._natural, self._plain = natural, plain
        self._roles: dict[str, Role] = {}
        self._picked: Collection[str] = ()
        self._plains: dict[str, list[Voice]] = {}
        self._names: Collection[str] = ()
        # By role, the id of the voice that this game has used. It is None in the lobby.
        self._kept: dict[str, str] | None = None
        self._kept_file = data_dir / "speech-cast.json"
        # A line that is cast just as its game ends must not leave that file to the next game.
        self._keeping = threading.Lock()

    def audition(self, scripts: Collection[Script], picked: Collection[str]) -> None:
        """It lists the scripts, which is slow."""
        self._picked, self._plains = picked, {}
        listed = {role.script: role.pieces for role in self._roles.values()}
        roles = [self._role(script, listed.get(script) or script.pieces()) for script in scripts]
        self._roles = {role.script.language: role for role in roles}

    def follow(self, names: Collection[str], *, in_game: bool) -> None:
        self._names = names
        with self._keeping, suppress(OSError, msgspec.DecodeError):
            if not in_game:
                self._kept = None
                self._kept_file.unlink()
            elif self._kept is None:
                self._kept = {}
                self._kept = msgspec.json.decode(self._kept_file.read_bytes(), type=dict[str, str])

    def is_kept(self, language: str) -> bool:
        role = self._roles.get(language)
        return role is not None and role.name in (self._kept or ())

    def is_being_timed(self, language: str) -> bool:
        """Whether its best voice may be cast in a moment."""
        role = self._roles.get(language)
        if not role or not role.candidates or role.script.is_afar or self.is_kept(language):
            return False
        best = role.candidates[0]
        is_known = best.voice.engine in self._natural.costs or self._natural.has_failed(best.voice)
        is_there = best.lacks_little or self._is_complete(role, best)
        return not (is_known or is_there) and self._natural.is_up(best.voice)

    def keep(self, language: str) -> None:
        """Its voice is about to be heard."""
        with self._keeping, suppress(OSError):
            if (role := self._roles.get(language)) and self._kept is not None:
                cast = self._cast(role)
                if self._kept.get(role.name) != (voice := cast.voice.id if cast else ""):
                    self._kept[role.name] = voice
                    self._kept_file.write_bytes(msgspec.json.encode(self._kept))

    def has_natural_voice(self, language: str) -> bool:
        return language in self._roles and bool(self._roles[language].candidates)

    def unspoken_languages(self) -> set[str]:
        return {
            voice.language for voice in self._plain.missing if voice == self._plains_of(voice.language)[-1]
        }

    def takes(
        self, sentence: Sentence, failed: Collection[Voice] = (), *, is_sample: bool = False
    ) -> dict[Words, Take]:
        """How to say it now: whole or in pieces, and in which voices. It is empty if none can."""
        whole, pieces = sentence.whole.words, [piece.words for piece in sentence.pieces]
        role, plain = self._roles.get(whole.language), self._plain_voice(whole.language, failed)
        cast = role and (next(iter(role.candidates), None) if is_sample else self._cast(role))
        voice = cast.voice if cast else plain or self._plains_of(whole.language)[0]
        own = {words: self._take(words, voice) for words in (whole, *pieces)}
        if self._cache.has(*own[whole].key):
            return {whole: own[whole]}
        lacking = [words for words in pieces if not self._cache.has(*own[words].key)]
        if not lacking:
            return {words: own[words] for words in pieces}
        if not (role and cast):
            return {whole: own[whole]} if plain else {}
        is_up = cast.can_run and voice not in failed and self._works(self._natural, voice)
        says_anything = is_up and (is_sample or self._is_quick(voice) or not self._is_complete(role, cast))
        if says_anything and not cast.is_packed:
            return {whole: own[whole]}
        names = {words.text for words in self._names_in(whole.language)} if is_up else ()
        for words in (words for words in lacking if not says_anything and words.text not in names):
            if not plain:
                return {}
            own[words] = self._take(words, plain)
        return {words: own[words] for words in pieces}

    def finer_take(self, sentence: Sentence) -> list[Take]:
        """The sentence in one go, if there is time to spare for that. With a pack there is no need."""
        whole = sentence.whole.words
        role = self._roles.get(whole.language)
        if cast := role and self._cast(role):
            # Another language's model is not worth loading for it.
            is_at_hand = role and role.script.is_own and cast.can_run and self._is_quick(cast.voice)
            voice = cast.voice if is_at_hand and not cast.is_packed else None
        else:
            voice = self._plain_voice(whole.language)
        return [self._take(whole, voice)] if voice else []

    def name_takes(self) -> list[Take]:
        roles = [role for role in self._roles.values() if not role.script.calls_only]
        return [
            self._take(words, voice)
            for role in roles
            for words in self._names_in(role.script.language)
            for voice in self._voices_for_name(words.language)
        ]

    def natural_script(self) -> Iterator[Take]:
        """One voice after another. Each engine that may have to speak at short notice is timed first."""
        bests = [
            (role, best) for role in self._roles.values() for best in role.candidates[:1] if best.can_run
        ]
        timed = [
            best.voice for role, best in bests if role.script.is_own or not self._is_complete(role, best)
        ]
        return chain(
            # The first try loads the model.
            (self._take(Words(TRIAL), voice) for voice in timed for _ in range(2)),
            (
                self._take(words, best.voice)
                for role, best in bests
                for words in role.pieces[best.rendered :]
                if words.language == role.script.language
            ),
        )

    def plain_script(self) -> Iterator[Take]:
        """All that the room is to hear in a plain voice, be it only a word in other letters."""
        wanted = []
        for language, role in self._roles.items():
            if not role.script.is_afar and not self.is_being_timed(language):
                is_cast = self._cast(role) is not None
                wanted += [words for words in role.pieces if not is_cast or words.language != language]
        voices = {language: self._plain_voice(language) for language in {words.language for words in wanted}}
        return (self._take(words, voice) for words in wanted if (voice := voices[words.language]))

    def worth_keeping(self, games: Collection[str]) -> list[tuple[str, str]]:
        """The keys of all clips that can hold no name but those of the people at the table."""
        keys = [take.key for take in self.name_takes()]
        for language, role in self._roles.items():
            pieces = Script(language, games).pieces()
            for voice in (*(each.voice for each in role.candidates), self._plains_of(language)[0]):
                keys += (self._take(words, voice).key for words in pieces)
        return keys

    def _role(self, script: Script, pieces: list[Words]) -> Role:
        own = [words for words in pieces if words.language == script.language]
        sample = own[:: 1 + len(own) // _PIECES_SAMPLED]
        role = Role(script, pieces, [])
        for voice in choice.candidates(script.language, self._config, self._picked):
            if voice.is_natural:
                packed = sum(self._cache.is_packed(*self._take(words, voice).key) for words in sample)
                found = Candidate(
                    voice, choice.can_run(voice, self._data_dir), packed > PACKED_SHARE * len(sample)
                )
                if found.can_run or found.is_packed:
                    role.candidates.append(found)
                    # The first count is the long one, so it is not left to a line that is due.
                    if not self._is_complete(role, found) and found.is_packed:
                        lacking = sum(not self._cache.has(*self._take(words, voice).key) for words in own)
                        found.lacks_little = lacking <= LACKING_SHARE * len(own)
        return role

    def _cast(self, role: Role) -> Candidate | None:
        """None means the plain voice."""
        if (kept := (self._kept or {}).get(role.name)) is not None:
            cast = next((each for each in role.candidates if each.voice.id == kept), None)
            is_alive = cast and cast.can_run and self._natural.is_up(cast.voice)
            return cast if cast and (is_alive or cast.is_packed or self._is_complete(role, cast)) else None
        for each in role.candidates:
            # Only one model is loaded at a time, and nobody waits for a guest afar.
            is_at_hand = each is role.candidates[0] and not role.script.is_afar
            is_well = not self._natural.has_failed(each.voice)
            is_soon_there = is_at_hand and is_well and (each.lacks_little or self._is_quick(each.voice))
            if is_soon_there or self._is_complete(role, each):
                return each
        return None

    def _is_complete(self, role: Role, candidate: Candidate) -> bool:
        """Without its model, a pack is as complete as it will get."""
        if not candidate.can_run:
            return True
        for place in range(candidate.rendered, len(role.pieces)):
            words = role.pieces[place]
            is_own = words.language == role.script.language
            if is_own and not self._cache.has(*self._take(words, candidate.voice).key):
                return False
            candidate.rendered = place + 1
        return True

    def _is_quick(self, voice: Voice) -> bool:
        most = QUICK_IF_PICKED if voice.id in self._picked else QUICK
        return self._natural.costs.get(voice.engine, math.inf) <= most

    def _voices_for_name(self, language: str) -> list[Voice]:
        role = self._roles.get(language)
        cast = role and self._cast(role)
        naturals = [
            each.voice for each in (cast, *(role.candidates[:1] if role else ())) if each and each.can_run
        ]
        is_served = (cast and cast.can_run) or self.is_being_timed(language)
        plain = None if is_served else self._plain_voice(language)
        return [*naturals, plain] if plain else naturals

    def _names_in(self, language: str) -> list[Words]:
        return phrasing.pieces(self._names, language)

    def _plain_voice(self, language: str, failed: Collection[Voice] = ()) -> Voice | None:
        voices = (voice for voice in self._plains_of(language) if voice not in failed)
        return next((voice for voice in voices if self._works(self._plain, voice)), None)

    def _plains_of(self, language: str) -> list[Voice]:
        plains = self._plains
        if language not in plains:
            voices = choice.candidates(language, self._config, self._picked)
            plains[language] = [voice for voice in voices if not voice.is_natural]
        return plains[language]

    def _works(self, renderer: Renderer, voice: Voice) -> bool:
        return renderer.is_up(voice) and not renderer.is_stuck

    def _take(self, words: Words, voice: Voice) -> Take:
        return Take.of(words, voice, self._config.words_per_minute)
