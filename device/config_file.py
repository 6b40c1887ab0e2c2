"""Reads the box's TOML file, and explains each mistake in it."""

import difflib
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from device.config import I2C_PINS, SECTIONS, Config, Pins

MAX_FILE_BYTES = 64 * 1024
MAX_BROKEN_LINES = 10

Settings = dict[str, dict[str, Any]]


class ConfigError(Exception):
    """`str()` is one line for a terminal, and `short` is for the OLED."""

    def __init__(self, path: Path, where: str, problem: str, fix: str) -> None:
        super().__init__(_printable(f"{path}: {where} {problem}. {fix[0].upper()}{fix[1:]}."))
        brief_fix = fix.split(" (")[0]
        self.short = _printable(f"{_clip(path.name, 16)} {_clip(where, 26)}: {brief_fix}")


def load(path: Path | None) -> Config:
    config, error = load_usable(path)
    if error:
        raise error
    return config


def load_usable(path: Path | None) -> tuple[Config, ConfigError | None]:
    """Every setting that is right, the default for the rest, and the first thing that is wrong."""
    if path is None:
        return Config(), None
    errors: list[ConfigError] = []
    settings: Settings = {name: {} for name in SECTIONS}
    try:
        document = _parse(path, _read(path), errors)
    except ConfigError as error:
        return Config(), error
    for section, key, value in _entries(path, document, errors):
        try:
            if key in settings[section]:
                raise ConfigError(path, f"{section}.{key}", "is set twice", "keep one of the two lines")
            settings[section][key] = _convert(path, section, key, value)
        except ConfigError as error:
            errors.append(error)
    config = msgspec.convert(settings, Config)
    if clash := _pin_clash(path, config):
        errors.append(clash)
        config = msgspec.structs.replace(config, pins=Pins())
    return config, errors[0] if errors else None


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE_BYTES + 1)
    except UnicodeDecodeError:
        raise ConfigError(path, "file", "is not UTF-8 text", "save it with the encoding UTF-8") from None
    except OSError as error:
        problem = f"can't be read ({error.strerror})"
        raise ConfigError(path, "file", problem, "check its name and permissions") from None
    if len(text) > MAX_FILE_BYTES:
        raise ConfigError(path, "file", "is too long", f"keep it under {MAX_FILE_BYTES // 1024} kB")
    # Lines pasted from a web page bring spaces that look ordinary and aren't TOML's.
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _parse(path: Path, text: str, errors: list[ConfigError]) -> dict[str, Any]:
    """Broken lines are left out, so that one typo doesn't cost the display its settings."""
    lines = text.split("\n")
    for _ in range(MAX_BROKEN_LINES):
        try:
            return tomllib.loads("\n".join(lines))
        except (ValueError, RecursionError) as error:
            place = re.search(r"\(at line (\d+),", str(error))
            number = int(place[1]) if place else len("\n".join(lines).rstrip().split("\n"))
            repeated = re.search("overwrite|twice", str(error))
            fix = "keep one of the two lines" if repeated else 'write key = 5 or key = "word"'
            problem = "repeats an earlier line" if repeated else "is not valid TOML"
            shown = _clip(lines[number - 1].strip(), 40)
            errors.append(ConfigError(path, f"line {number}", f"({shown}) {problem}", fix))
            lines[number - 1] = ""
    return {}


def _entries(
    path: Path, document: dict[str, Any], errors: list[ConfigError]
) -> Iterator[tuple[str, str, Any]]:
    for heading, table in document.items():
        section = _tidy_key(heading)
        if section not in SECTIONS or not isinstance(table, dict):
            fix = f"write the heading [{section}]" if section in SECTIONS else _advice(section, SECTIONS)
            errors.append(ConfigError(path, _clip(heading, 40), "is not a section", fix))
            continue
        known = SECTIONS[section].__struct_fields__
        for written, value in table.items():
            if (key := _tidy_key(written)) in known:
                yield section, key, value
            else:
                where = f"{section}.{_clip(written, 40)}"
                errors.append(ConfigError(path, where, "is not a setting", _advice(key, known)))


def _advice(key: str, known: Iterable[str]) -> str:
    for name, section in SECTIONS.items():
        if key in section.__struct_fields__:
            return f"move it under [{name}]"
    if close := difflib.get_close_matches(key, known, n=1):
        return f"change it to {close[0]}"
    return f"remove it (the choices here are {', '.join(known)})"


def _convert(path: Path, section: str, key: str, value: Any) -> Any:
    described = msgspec.inspect.type_info(SECTIONS[section].__annotations__[key])
    kind = described.type if isinstance(described, msgspec.inspect.Metadata) else described
    try:
        tidied = _tidy_text(key, kind, value) if isinstance(value, str) else value
        return getattr(msgspec.convert({key: tidied}, SECTIONS[section], strict=False), key)
    except (msgspec.ValidationError, ValueError):
        problem = f"can't be {_show(value)}"
        raise ConfigError(path, f"{section}.{key}", problem, f"use {_wanted(described)}") from None


def _tidy_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def _tidy_text(key: str, kind: msgspec.inspect.Type, text: str) -> str | int:
    text = text.strip()
    if not text.isprintable():
        raise ValueError("a control character")
    if key == "address":
        return int(text) if text in ("60", "61") else int(text, 16)
    if key == "piper_voice" and (voice := re.fullmatch(r"([a-z]+)[_-]([a-z]{2})(-\w+-\w+)", text.lower())):
        return f"{voice[1]}_{voice[2].upper()}{voice[3]}"
    if isinstance(kind, msgspec.inspect.StrType):
        return text
    return re.sub(r"^(gpio|bcm) ?(?=\d)", "", text.lower())


def _wanted(kind: msgspec.inspect.Type) -> str:
    match kind:
        case msgspec.inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case msgspec.inspect.LiteralType(values=values):
            *others, last = (msgspec.json.encode(value).decode() for value in values)
            return f"{', '.join(others)} or {last}"
        case msgspec.inspect.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
    return "text in quotes"


def _pin_clash(path: Path, config: Config) -> ConfigError | None:
    owners = dict.fromkeys(I2C_PINS.get(config.display.bus, ()), "the OLED")
    for button, pin in msgspec.structs.asdict(config.pins).items():
        if pin in owners:
            fix = f"use a pin that {owners[pin]} doesn't"
            return ConfigError(path, f"pins.{button}", f"is GPIO {pin}, which is taken", fix)
        owners[pin] = f"pins.{button}"
    return None


def _show(value: Any) -> str:
    try:
        return _clip(repr(value), 40)
    except ValueError:
        return "so long a number"


def _clip(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
