import gzip
import json
import re
from pathlib import Path

import pytest

from engine.table.link import Link
from engine.wording.catalogue import catalogue, remote_wording
from engine.wording.translator import parse_template
from web.pages import join_codes, page_words

WEB = Path(__file__).parents[2] / "web"
SOURCE = WEB / "page_source"
PAGES = ["phone", "table", "card", "box"]


def served(site, name, headers=None):
    return site.phone().get("/" if name == "phone" else f"/{name}", headers=headers)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_needs_no_other_file_and_admits_no_other_script(site, name):
    response = served(site, name)
    html, policy = response.text, response.headers["Content-Security-Policy"]
    markup = re.sub(r"<(script|style)\b.*?</\1>", "", html, flags=re.DOTALL)
    assert re.findall(r'(?:src|href)="(?!data:)', markup) == []
    assert re.findall(r"""url\((?!["']?data:)""", html) == []
    assert (html.count("</script"), html.count("</style")) == (2, 1)
    assert re.search(r"default-src 'none'; script-src 'sha256-\S+'; style-src 'sha256-\S+';", policy)
    assert "Jason Miller" in html, "Preact's licence asks for its notice."


def test_the_phone_page_holds_every_picture(site):
    pictures = re.findall(r'\[data-art="?([^"\]]+)"?\]', served(site, "phone").text)
    assert set(pictures) == {path.stem for path in SOURCE.glob("art/*.svg")}


@pytest.mark.parametrize("accepted", ["gzip, deflate", "gzip;q=0", ""])
def test_a_page_is_zipped_only_for_those_who_ask(site, accepted):
    response = served(site, "phone", {"Accept-Encoding": accepted})
    zipped = accepted == "gzip, deflate"
    assert response.content_encoding == ("gzip" if zipped else None)
    assert (gzip.decompress(response.data) if zipped else response.data) == served(site, "phone").data


def test_a_page_carries_its_words_in_the_readers_language_and_as_text(site, monkeypatch):
    hostile = "</script><b>Close</b>"
    catalogues = {"en": catalogue("en"), "xx": catalogue("en") | {"page.close": [hostile]}}
    monkeypatch.setattr("web.identity.LANGUAGES", tuple(catalogues))
    monkeypatch.setattr("web.pages.catalogue", catalogues.get)
    for accepted, language, close in [("zz, xx-YY;q=0.8", "xx", hostile), ("zz", "en", "Close")]:
        response = served(site, "phone", {"Accept-Language": accepted})
        words = json.loads(re.search(r'id="words">(.*?)</script>', response.text)[1])
        assert (words["close"], words.keys()) == (close, page_words("en").keys())
        assert f'<html lang="{language}">' in response.text
        assert "Accept-Language" in response.vary


def test_the_source_and_the_catalogue_have_the_same_keys():
    source = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.js*"))
    used = set(re.findall(r'\b(?:text|richText)\("([^"]+)"', source))
    in_template = {"no_script", *(f"title.{name}" for name in [*PAGES, "remote", "room"])}
    assert used | in_template == page_words(remote_wording("en")).keys()


def test_the_pages_words_use_only_the_formats_that_a_page_can_fill():
    formats = {
        spec for words in page_words(remote_wording("en")).values() for _, _, spec in parse_template(words)
    }
    assert [spec for spec in formats if spec and "/" not in spec] == []


def test_the_video_is_served_in_ranges_as_safari_demands(site):
    with site.phone().get("/awake.mp4", headers={"Range": "bytes=0-1"}) as response:
        assert (response.status_code, response.mimetype, len(response.data)) == (206, "video/mp4", 2)


def test_there_are_no_codes_without_a_network():
    assert join_codes(Link()) == {"wifi": None, "page": None}
