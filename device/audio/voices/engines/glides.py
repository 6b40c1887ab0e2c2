"""Mends the phonemes of the espeak-ng that comes with Piper.

It writes a glide between "i" and the next vowel, which espeak-ng's releases leave out:
https://github.com/espeak-ng/espeak-ng/issues/2367. A model that never met one says "Marisha" for Maria.
"""

import re

# After a consonant, as in Russian, the same sign is meant.
_STRAY = re.compile("([iɪ]ː?)ʲ")


def without_stray_glides(sounds: str) -> str:
    return _STRAY.sub(r"\1", sounds)
