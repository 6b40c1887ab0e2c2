"""Writes the table of letters that look alike, from Unicode's data in the confusable-homoglyphs library.

The library holds 13 MB once it is imported, and the table under 1 MB, so only the table is shipped.
"""

import json
import unicodedata
from pathlib import Path

from confusable_homoglyphs.confusables import confusables_data

TABLE = Path(__file__).parents[1] / "engine" / "table" / "state" / "confusables.json"
# The library wraps right-to-left letters in this mark.
_DIRECTION_MARK = "\u200e"


def table() -> str:
    prototypes = {}
    for written, alike in confusables_data.items():
        letter, prototype = written.strip(_DIRECTION_MARK), alike[0]["c"].strip(_DIRECTION_MARK)
        # A prototype lists all the letters that look like it, and each of those lists only the prototype.
        is_a_pair = len(confusables_data[alike[0]["c"]]) == 1
        if len(letter) != 1 or len(alike) > 1 or (is_a_pair and len(prototype) == 1 and letter < prototype):
            continue
        # Names are normalised first, so other forms are never looked up.
        if unicodedata.is_normalized("NFKD", letter):
            prototypes[letter] = prototype
    return json.dumps(prototypes, sort_keys=True, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    TABLE.write_text(table())
