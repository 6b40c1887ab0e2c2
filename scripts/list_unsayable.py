"""Lists the Chinese characters that espeak-ng has no reading for: python -m scripts.list_unsayable"""

import subprocess
import textwrap
from collections.abc import Sequence

from device.transliteration import UNSAYABLE_FILE


def unsayable(characters: Sequence[str]) -> str:
    """It gives each of them the same grunt."""
    command = ["espeak-ng", "-q", "--ipa", "-v", "cmn-latn-pinyin"]
    said = subprocess.run(command, input="\n".join(characters), capture_output=True, text=True, check=True)
    readings = zip(characters, said.stdout.splitlines(), strict=True)
    return "".join(character for character, reading in readings if reading.strip() == "\u0259\u02d01")


if __name__ == "__main__":
    found = unsayable([chr(code) for code in range(0x4E00, 0xA000)])
    UNSAYABLE_FILE.write_text(textwrap.fill(found, 50) + "\n", encoding="utf-8")
