"""The catalogue and the code agree, and the narrator does not repeat itself."""

import ast
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import Formatter

from engine.games import GAMES
from engine.rules import play
from engine.rules.game import Move
from engine.table.voice import narration
from engine.views.reader import Reader
from engine.wording.catalogue import catalogue
from engine.wording.lines import line
from engine.wording.translator import translator
from tests.engine.tabletop import Tabletop

ROOT = Path(__file__).parents[2]
CATALOGUE = catalogue("en")
# The pages' section is checked against their JavaScript, in tests/web. So is the call's.
# The rewordings for remote guests are checked in table/test_remote_guests.py.
PYTHON_KEYS = {key for key in CATALOGUE if not key.startswith(("page.", "call.", "remote."))}
SECTION_NAMES = {key.partition(".")[0] for key in PYTHON_KEYS}
SECTIONS = tuple(f"{section}." for section in SECTION_NAMES)
SPOKEN = [key for key in CATALOGUE if key.split(".")[1] == "say"]
# Stands for a field of an f-string.
HOLE = "\0"
# Helpers that are given only the end of a key, by the folder that they are used in.
SHORTHANDS = {
    "engine/games/egghunt": {
        "words": "egghunt.",
        "note": "egghunt.note.",
        "context.tell": "egghunt.note.",
        "context.record": "egghunt.recap.",
        "context.trace": "egghunt.journey.",
    },
    "engine/table": {"action": "table.menu.", "submenu": "table.menu."},
}
# Said at most once in a usual evening, or so rarely that the same clear words serve best.
ONE_OFFS = {
    f"table.say.{name}"
    for name in (
        "ready", "restarted", "damaged", "goodbye", "not_saving", "saving_again", "broken", "ended",
        "request_takeover", "request_removal", "request_end_game", "request_wifi", "request_refused",
        "taken_over", "warn_moved_on", "request_carry_on", "request_withdrawn", "hold_to_allow", "carry_on",
        "carry_on_game", "idle", "deserted", "away", "away_or", "away_needed", "named_away", "many_away",
        "request_pin", "language", "pin_cleared", "nights_are_quick",
    )
}  # fmt: skip
ONE_OFFS |= {
    f"online.say.{name}" for name in ("new_link", "link_ready", "vetoed", "shut_out", "cut", "uncut")
}
# These only frame another line, or point to a message.
FRAMES = {
    "online.say.wrote",
    "online.say.wrote_in_chat",
    "table.say.bot_reason",
    "table.say.cannot_deal",
    "table.say.refused",
}


def is_coaching(key):
    """Said in a newcomer's first round, and never again."""
    return key.split(".")[2].startswith("coach")


def fields(template):
    return {field: spec for _, field, spec, _ in Formatter().parse(template) if field}


@cache
def sources():
    files = [file for package in ("engine", "web", "device") for file in (ROOT / package).rglob("*.py")]
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_text("utf-8")) for file in files}


def spelling(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else HOLE for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def spellings(node):
    """Of a string, or of each branch of a conditional."""
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    return [text] if (text := spelling(node)) else []


def key_like_strings(path_filter):
    trees = [tree for path, tree in sources().items() if path_filter(path)]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    texts = {spelling(node) for node in nodes if node not in pieces}
    return {text for text in texts if text and re.fullmatch(f"[\\w.{HOLE}-]+", text)}


def pattern(text):
    return re.compile("(.+)".join(map(re.escape, text.split(HOLE))))


def calls_with_keys():
    for path, tree in sources().items():
        shorthands = next((known for folder, known in SHORTHANDS.items() if path.startswith(folder)), {})
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            prefix = shorthands.get(ast.unparse(call.func), "")
            for text in next(filter(None, map(spellings, call.args)), []):
                if (prefix + text).startswith(SECTIONS):
                    yield f"{path}:{call.lineno}", prefix + text, call


def keys_that_the_code_can_spell(section):
    """A hole in an f-string can be filled only by a number, or by another string of the same code."""
    own = f"engine/games/{section.replace('-', '_')}/" if section in GAMES else ""
    strings = key_like_strings(lambda path: path.startswith(own) or not path.startswith("engine/games/"))
    specs = {spec for variants in CATALOGUE.values() for spec in fields(variants[0]).values()}
    strings |= {f"{spec}.{HOLE}" for spec in specs if spec.startswith(SECTIONS)}
    patterns = [pattern(text) for text in strings if HOLE in text and re.search("[a-z]", text)]

    @cache
    def can_spell(text):
        matches = (match for each in patterns if (match := each.fullmatch(text)))
        return text in strings or text.isdigit() or any(all(map(can_spell, m.groups())) for m in matches)

    return set(filter(can_spell, (key for key in CATALOGUE if key.startswith(f"{section}."))))


def named_settings():
    return {
        f"{game.id}.{option.key}.{value}"
        for game in GAMES.values()
        for option in game.options(game.sizes[-1])
        for value in option.values
        if option.kind == "named"
    }


def test_every_key_in_the_catalogue_is_used():
    used = named_settings().union(*map(keys_that_the_code_can_spell, SECTION_NAMES))
    assert sorted(PYTHON_KEYS - used) == []


def test_every_key_that_the_code_names_is_in_the_catalogue():
    whole = {text for text in key_like_strings(bool) if text.startswith(SECTIONS)}
    # These are the types of ASGI's messages, which only look like keys.
    whole -= {"http.disconnect", "http.request", "http.response.start", "http.response.body"}
    named = whole | {key for _, key, _ in calls_with_keys()} | named_settings()
    # Some name a whole branch of keys, as an award does, or are the start of those that the code looks for.
    starts = {text: pattern(text if text[-1] in "._" else f"{text}.") for text in named - CATALOGUE.keys()}
    missing = [text for text, start in starts.items() if not any(start.match(f"{key}.") for key in CATALOGUE)]
    assert len(named) > 300
    assert missing == []


def test_a_line_is_given_every_field_that_it_takes():
    checked = 0
    for place, key, call in calls_with_keys():
        given = {keyword.arg for keyword in call.keywords}
        builds_a_line = not ast.unparse(call.func).endswith(("get", "prefix", "startswith", "spend"))
        if key in CATALOGUE and builds_a_line and None not in given:
            given |= {spelling(name) for arg in call.args if isinstance(arg, ast.Dict) for name in arg.keys}
            assert fields(CATALOGUE[key][0]).keys() <= given, f"{key} at {place}"
            checked += 1
    assert checked > 300


def test_the_variants_of_a_line_take_the_same_fields():
    for key, variants in CATALOGUE.items():
        assert all(fields(variant).keys() == fields(variants[0]).keys() for variant in variants), key


def test_a_spoken_line_that_recurs_has_at_least_four_variants():
    few = {key for key in SPOKEN if len(CATALOGUE[key]) < 4 and not is_coaching(key)}
    assert few == ONE_OFFS | FRAMES


def test_no_two_variants_of_a_line_are_alike():
    assert [key for key, variants in CATALOGUE.items() if len(set(variants)) < len(variants)] == []


def sample(key):
    def value(spec):
        entries = (entry.rpartition(".")[2] for entry in CATALOGUE if entry.startswith(f"{spec}."))
        return "p1" if spec == "name" else next(entries, 3)

    return line(key, **{field: value(spec) for field, spec in fields(CATALOGUE[key][0]).items()})


def test_no_line_is_said_the_same_way_twice_in_a_row():
    table = Tabletop(4).deal().moderator.table
    reader = Reader(translator("en"))
    varied = [sample(key) for key in SPOKEN if len(CATALOGUE[key]) > 1]
    for said in varied:
        for _ in range(2 * len(CATALOGUE[said.key])):
            narration.say(table, said)
        heard = [reader.logged(entry) for entry in table.evening.log[-2 * len(CATALOGUE[said.key]) :]]
        assert all(one != other for one, other in pairwise(heard)), said.key


def test_a_bots_reason_is_not_put_the_same_way_twice_in_a_row_whatever_is_said_between():
    def reason(name):
        return play.reason_given("p2", Move("vote", "p1", sample(f"werewolf.say.reason.{name}")), 1)

    for narrated in (False, True):
        table = Tabletop(4, narrated=narrated).deal().moderator.table
        hunches = []
        for _ in range(5):
            narration.give_reason(table, reason("hunch"))
            hunches.append(Reader(translator("en")).logged(table.evening.log[-1]))
            for _ in range(3):
                narration.give_reason(table, reason("agree"))
        assert all(one != other for one, other in pairwise(hunches))


def test_a_table_with_one_screen_is_never_told_of_its_own_phones_or_their_pads():
    def speaks_of_phones(key):
        return any(re.search(r"your phone|\bpad\b", variant) for variant in CATALOGUE[key])

    spoken = [f"one-screen.{key}" if f"one-screen.{key}" in CATALOGUE else key for key in SPOKEN]
    assert [key for key in spoken if speaks_of_phones(key)] == []
    assert all(
        key.removeprefix("one-screen.") in SPOKEN for key in CATALOGUE if key.startswith("one-screen.")
    )
