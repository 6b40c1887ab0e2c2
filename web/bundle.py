"""Joins a page's modules, styles and pictures into one response.

Twenty phones arrive at once on a weak hotspot, so a page is one request. And as every phone has every
picture from the start, no request can show who holds which card.
"""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct

STATIC = Path(__file__).resolve().with_name("static")

_STYLESHEETS = re.compile(r'(?:<link rel="stylesheet" href="[^"]+">\s*)+')
_HREF = re.compile(r'href="([^"]+)"')
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"></script>')
_ICON = re.compile(r'(?<=<link rel="icon" href=")[^"]+')
# The only forms that the modules use: named imports, and exports that are never reassigned.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)


class Bundle(Struct, frozen=True):
    html: bytes
    # The content security policy that admits this script and this style, and no other.
    policy: str


@cache
def bundle(name: str) -> Bundle:
    html = _read(STATIC / f"{name}.html")
    (links,), (entry,) = _STYLESHEETS.findall(html), _SCRIPT.findall(html)
    style = "".join(_read(STATIC / href) for href in _HREF.findall(links)) + _art_rules()
    script = join_modules(STATIC / entry)
    html = _ICON.sub(lambda icon: _data_uri(STATIC / icon[0]), html)
    html = html.replace(links, f"<style>{style}</style>\n")
    html = _SCRIPT.sub(lambda _: f'<script type="module">{script}</script>', html)
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src 'self' data:; "
        "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return Bundle(html.encode(), policy)


def join_modules(entry: Path) -> str:
    """Each module becomes a function that returns its exports, and is run after those that it imports."""
    numbers: dict[Path, int] = {}
    joined: list[str] = []

    def include(path: Path) -> str:
        if path not in numbers:
            source = _IMPORT.sub(
                lambda found: f"const {found[1]} = {include((path.parent / found[2]).resolve())};",
                _read(path),
            )
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            numbers[path] = len(numbers)
            joined.append(f"const ${numbers[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
        return f"${numbers[path]}"

    include(entry)
    return "".join(joined)


def _art_rules() -> str:
    pictures = sorted((STATIC / "art").glob("*.svg"))
    return "".join(f'[data-art="{path.stem}"]{{--art:url("{_data_uri(path)}")}}\n' for path in pictures)


def _data_uri(svg: Path) -> str:
    return "data:image/svg+xml," + quote(_read(svg), safe=" /=:,")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
