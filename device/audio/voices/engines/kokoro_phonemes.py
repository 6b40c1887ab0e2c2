"""Writes a text in the phonemes that Kokoro was trained on.

Its makers' library for this, misaki, does not install on Python 3.13, which Raspberry Pi OS has.
"""

import re
import unicodedata
from functools import cache
from typing import Any

from device.audio.voices.engines.glides import without_stray_glides


def _pairs(table: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in table.split())


# A voice's name begins with a letter for its language.
_ESPEAK_VOICES = {"b": "en", "e": "es", "f": "fr"}
# Kokoro has one sign for each of these runs of espeak-ng's.
_JOINED = {
    "b": _pairs("aɪ=I aʊ=W eɪ=A ɔɪ=Y əʊ=Q dʒ=ʤ tʃ=ʧ eə=ɛː iə=ɪə ɐ=ə r=ɹ x=k"),
    "e": _pairs("aɪ=I aʊ=W eɪ=A ɔɪ=Y oʊ=O dʒ=ʤ tʃ=ʧ"),
    "f": _pairs("dʒ=ʤ tʃ=ʧ"),
}
_INITIALS = _pairs(
    "b=p p=pʰ m=m f=f d=t t=tʰ n=n l=l g=k k=kʰ h=x j=ʨ q=ʨʰ x=ɕ zh=ꭧ ch=ꭧʰ sh=ʂ r=ɻ z=ʦ c=ʦʰ s=s"
)
# The tone goes where the star is.
_FINALS = _pairs(
    "a=a* ai=ai* an=a*n ang=a*ŋ ao=au* e=ɤ* ei=ei* en=ə*n eng=ə*ŋ er=ɚ* i=i* ia=ja* ian=jɛ*n iang=ja*ŋ "
    "iao=jau* ie=je* in=i*n ing=i*ŋ iong=jʊ*ŋ iou=jou* o=wo* ong=ʊ*ŋ ou=ou* u=u* ua=wa* uai=wai* uan=wa*n "
    "uang=wa*ŋ uei=wei* uen=wə*n ueng=wə*ŋ uo=wo* v=y* van=ɥɛ*n ve=ɥe* vn=y*n"
)
_TONES = _pairs("1=→ 2=↗ 3=↓ 4=↘ 5=")
# After these, "i" is only a buzz.
_BUZZED = ("zh", "ch", "sh", "r", "z", "c", "s")
_HAN = re.compile(r"[\u4e00-\u9fff]+")


def phonemes(text: str, language_letter: str) -> str:
    if language_letter == "z":
        return _chinese(text)
    sentences = _espeak().phonemize(_ESPEAK_VOICES[language_letter], text)
    sounds = without_stray_glides(unicodedata.normalize("NFC", " ".join(map("".join, sentences))))
    for run, sign in _JOINED[language_letter].items():
        sounds = sounds.replace(run, sign)
    # With no stress at all, the word "I" is swallowed.
    return " ".join("ˌI" if word == "I" and language_letter == "b" else word for word in sounds.split())


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def _chinese(text: str) -> str:
    import cn2an
    import rjieba

    return _HAN.sub(lambda run: " ".join(map(_word, rjieba.cut(run[0]))), cn2an.transform(text, "an2cn"))


def _word(word: str) -> str:
    from pypinyin import Style, lazy_pinyin
    from pypinyin.contrib.tone_convert import to_finals, to_initials

    sounds = ""
    for syllable in lazy_pinyin(word, Style.TONE3, errors="ignore", neutral_tone_with_five=True):
        initial, final = to_initials(syllable), to_finals(syllable)
        vowel = "ɨ*" if final == "i" and initial in _BUZZED else _FINALS.get(final, _FINALS["en"])
        sounds += _INITIALS.get(initial, "") + vowel.replace("*", _TONES[syllable[-1]])
    return sounds
