"""The narrator's script: what can be rendered before a game, and samples to check how it sounds."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from engine.wording.lines import Line, Value
from engine.wording.translator import Template, Translator, is_plural, parse_template


class Speech(Struct, frozen=True):
    key: str
    text: str
    parts: tuple[str, ...]


def fixed_parts(words: Translator, game: str) -> list[str]:
    """Every piece of the table's and this game's script that is known before anyone plays, numbers last."""
    # Counts and the lobby's complaints are said inside other lines.
    prefixes = (
        "table.say.",
        "online.say.",
        "one-screen.table.",
        f"one-screen.{game}.",
        f"{game}.say.",
        f"{game}.count.",
        "table.lobby.too_",
    )
    return parts_of(words, (key for key in words.entries if key.startswith(prefixes)))


def parts_of(words: Translator, keys: Iterable[str]) -> list[str]:
    """The pieces that these lines are said in, with all that may fill their fields but names."""
    pieces, numbered = [words.grammar.in_pair, words.grammar.before_last], []
    filled: set[str] = set()
    for _, _, template in _templates(words, keys):
        for literal, field, spec in template:
            pieces.append(literal)
            if field and spec not in filled:
                filled.add(spec)
                pieces += [words.text(Line(f"{spec}.{entry}")) for entry in _entries_under(words, spec)]
                if not spec or is_plural(spec):
                    numbered += [piece for number in range(21) for piece in words.field(number, spec)]
    return list(dict.fromkeys(piece.strip() for piece in pieces + numbered if piece.strip()))


def spoken_samples(words: Translator) -> Iterator[Speech]:
    """Every spoken variant, filled with sample values."""
    names = {"1": "Alice", "2": "Robert", "3": "Maria", "4": "Daniel"}
    spoken = (key for key in words.entries if key.partition(".")[2].startswith("say."))
    for key, variant, template in _templates(words, spoken):
        values: dict[str, Value] = {}
        for place, (_, field, spec) in enumerate(template):
            if field and spec == "name":
                values[field] = str((place + variant) % len(names) + 1)
            elif field:
                values.setdefault(field, next(iter(_entries_under(words, spec)), 3))
        sample = Line(key, values)
        yield Speech(key, words.text(sample, names, variant), words.parts(sample, names, variant))


def _templates(words: Translator, keys: Iterable[str]) -> Iterator[tuple[str, int, Template]]:
    for key in keys:
        for variant, text in enumerate(words.entries[key]):
            yield key, variant, parse_template(text)


def _entries_under(words: Translator, section: str) -> list[str]:
    return [key.removeprefix(f"{section}.") for key in words.entries if key.rpartition(".")[0] == section]
