"""Reads the box's TOML file, and explains each mistake in it."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from device.config import I2C_PINS, MAX_HOTSPOT_NAME_BYTES, SECTIONS, Config, Pins
from device.config.addresses import public_url
from device.config.errors import ConfigError, clip
from engine.wording.languages import LANGUAGES, find_language
from engine.wording.lines import Line, line

MAX_FILE_BYTES = 64 * 1024
MAX_BROKEN_LINES = 10

Settings = dict[str, dict[str, Any]]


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
                raise ConfigError(path, f"{section}.{key}", "is set twice", line("fault.config.fix.repeated"))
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
        raise ConfigError(path, None, "is not UTF-8 text", line("fault.config.fix.encoding")) from None
    except OSError as error:
        problem = f"can't be read ({error.strerror})"
        raise ConfigError(path, None, problem, line("fault.config.fix.unreadable")) from None
    if len(text) > MAX_FILE_BYTES:
        raise ConfigError(
            path, None, "is too long", line("fault.config.fix.too_long", kilobytes=MAX_FILE_BYTES // 1024)
        )
    # Lines pasted from a web page may hold no-break spaces, which TOML doesn't take for spaces.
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
            fix = line("fault.config.fix.repeated" if repeated else "fault.config.fix.syntax")
            problem = "repeats an earlier line" if repeated else "is not valid TOML"
            shown = clip(lines[number - 1].strip())
            errors.append(ConfigError(path, number, f"({shown}) {problem}", fix))
            lines[number - 1] = ""
    return {}


def _entries(
    path: Path, document: dict[str, Any], errors: list[ConfigError]
) -> Iterator[tuple[str, str, Any]]:
    for heading, table in document.items():
        section = _tidy_key(heading)
        if section not in SECTIONS:
            errors.append(_unknown_name(path, clip(heading), "section", section, SECTIONS))
        elif not isinstance(table, dict):
            fix = line("fault.config.fix.heading", section=section)
            errors.append(ConfigError(path, clip(heading), "is not a section", fix))
        else:
            known = SECTIONS[section].__struct_fields__
            for written, value in table.items():
                if (key := _tidy_key(written)) in known:
                    yield section, key, value
                else:
                    errors.append(_unknown_name(path, f"{section}.{clip(written)}", "setting", key, known))


def _unknown_name(path: Path, where: str, kind: str, key: str, known: Iterable[str]) -> ConfigError:
    problem = f"is not a {kind}"
    for name, section in SECTIONS.items():
        if key in section.__struct_fields__:
            return ConfigError(path, where, problem, line("fault.config.fix.move", section=name))
    if close := difflib.get_close_matches(key, known, n=1):
        return ConfigError(path, where, problem, line("fault.config.fix.rename", name=close[0]))
    problem += f" (the choices here are {', '.join(known)})"
    return ConfigError(path, where, problem, line("fault.config.fix.remove"))


def _convert(path: Path, section: str, key: str, value: Any) -> Any:
    kind = msgspec.inspect.type_info(SECTIONS[section].__annotations__[key])
    try:
        return getattr(msgspec.convert({key: _tidy(key, kind, value)}, SECTIONS[section], strict=False), key)
    except (msgspec.ValidationError, ValueError):
        problem = "is not text" if key == "turn_secret" else f"can't be {_show(value)}"
        if key == "hotspot_name" and isinstance(value, str) and not value.isascii():
            problem += " (accented letters, other scripts and emoji count as 2 to 4 letters each)"
        raise ConfigError(path, f"{section}.{key}", problem, _wanted(section, key, kind)) from None


def _tidy_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def _tidy(key: str, kind: msgspec.inspect.Type, value: Any) -> Any:
    if key == "ice_servers" and isinstance(value, str | list):
        addresses = re.findall(r"[^\s,]+", value) if isinstance(value, str) else value
        return [
            each.strip().lower().replace("://", ":") if isinstance(each, str) else each for each in addresses
        ]
    return _tidy_text(key, kind, value) if isinstance(value, str) else value


def _tidy_text(key: str, kind: msgspec.inspect.Type, text: str) -> str | int:
    # Some editors store an accent apart from its letter, which takes more bytes for the same name.
    text = unicodedata.normalize("NFC", text.strip())
    # Joiners are invisible, but emoji and some scripts need them.
    if not re.sub("[\u200c\u200d]", "", text).isprintable():
        raise ValueError("a control character")
    if key == "address":
        return int(text) if text in ("60", "61") else int(text, 16)
    if key == "language":
        return find_language(text) or text
    if key == "public_url" and text:
        return public_url(text)
    if key == "piper_voice" and (voice := re.fullmatch(r"([a-z]+)[_-]([a-z]{2})(-\w+-\w+)", text.lower())):
        return f"{voice[1]}_{voice[2].upper()}{voice[3]}"
    if isinstance(kind, msgspec.inspect.StrType):
        return text
    return re.sub(r"^(gpio|bcm) ?(?=\d)", "", unicodedata.normalize("NFKC", text).lower())


def _wanted(section: str, key: str, kind: msgspec.inspect.Type) -> Line:
    """Says which values a setting takes."""
    match kind:
        case _ if key == "address":
            return line("fault.config.fix.address")
        case _ if key == "public_url":
            return line("fault.config.fix.public_url")
        case _ if key == "ice_servers":
            return line("fault.config.fix.ice_servers")
        case msgspec.inspect.BoolType():
            return line("fault.config.fix.true_or_false")
        case _ if key == "hotspot_name":
            return line("fault.config.fix.hotspot_name", most=MAX_HOTSPOT_NAME_BYTES)
        case msgspec.inspect.IntType(ge=int(least), le=int(most)) if section == "pins":
            return line("fault.config.fix.pin", least=least, most=most)
        case msgspec.inspect.IntType(ge=int(least), le=int(most)):
            return line("fault.config.fix.number", least=least, most=most)
        case msgspec.inspect.LiteralType(values=values):
            return _one_of(values)
    return _one_of(LANGUAGES) if key == "language" else line("fault.config.fix.text")


def _one_of(values: Iterable[object]) -> Line:
    *others, last = (msgspec.json.encode(value).decode() for value in values)
    return line("fault.config.fix.choice", others=", ".join(others), last=last)


def _pin_clash(path: Path, config: Config) -> ConfigError | None:
    fixes = dict.fromkeys(I2C_PINS.get(config.display.bus, ()), line("fault.config.fix.pin_of_oled"))
    for button, pin in msgspec.structs.asdict(config.pins).items():
        if pin in fixes:
            return ConfigError(path, f"pins.{button}", f"is GPIO {pin}, which is taken", fixes[pin])
        fixes[pin] = line("fault.config.fix.pin_of_button", setting=f"pins.{button}")
    return None


def _show(value: Any) -> str:
    try:
        return clip(repr(value))
    except ValueError:
        return "so long a number"
