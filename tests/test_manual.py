"""The manual's links lead somewhere, and the README leads to each page."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
DOCS = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *DOCS]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them, with a number on each heading that repeats an earlier one."""
    blocks, seen = tokens(page), Counter()
    for opening, heading in pairwise(blocks):
        if opening.type == "heading_open":
            text = "".join(part.content for part in heading.children)
            anchor = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def links(page):
    """Each relative link or picture as it is written, with its file and its anchor."""
    for part in (part for block in tokens(page) for part in block.children or ()):
        written = part.attrGet("href") or part.attrGet("src")
        if written and not (url := urlsplit(written)).scheme:
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield written, file, unquote(url.fragment)


def broken_links(page):
    return [
        written
        for written, file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_missing_page_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `box`'s own\n\n[a](#the-boxs-own) [b](page.md#gone) ![c](gone.png) `[d](code.md)`\n\n"
        "| e |\n| --- |\n| [f](gone.md) |\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.png", "gone.md"]


def test_the_readme_leads_to_every_page():
    assert set(DOCS) - {file for _, file, _ in links(ROOT / "README.md")} == set()


def test_the_changelog_has_this_version():
    version = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.M)[1]
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.search(r"^## (\d.*)", changelog, re.M)[1] == version
