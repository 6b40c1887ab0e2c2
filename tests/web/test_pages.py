import gzip
import re
import shutil
import subprocess

import pytest
from flask import Flask

from engine.table.link import Link
from web.bundle import STATIC, bundle, join_modules
from web.pages import join_codes, page, pages

PAGES = [path.stem for path in sorted(STATIC.glob("*.html"))]


@pytest.fixture
def app():
    app = Flask(__name__)
    app.register_blueprint(pages(loop=None))
    return app


@pytest.mark.parametrize("name", PAGES)
def test_a_page_needs_no_other_file_and_admits_no_other_script(name):
    html, policy = bundle(name).html.decode(), bundle(name).policy
    markup = re.sub(r"<(script|style)\b.*?</\1>", "", html, flags=re.DOTALL)
    assert re.findall(r'(?:src|href)="(?!data:)', markup) == []
    assert html.count("</script") == html.count("</style") == 1
    assert not re.search(r"^(import|export) ", html, re.MULTILINE)
    assert re.search(r"default-src 'none'; script-src 'sha256-\S+'; style-src 'sha256-\S+';", policy)


def test_the_phone_page_holds_every_picture():
    html = bundle("phone").html.decode()
    assert set(re.findall(r'\[data-art="([^"]+)"\]', html)) == {
        path.stem for path in STATIC.glob("art/*.svg")
    }


@pytest.mark.parametrize("accepted", ["gzip, deflate", "gzip;q=0", ""])
def test_a_page_is_zipped_only_for_those_who_ask(app, accepted):
    with app.test_request_context(headers={"Accept-Encoding": accepted}):
        response = page("phone")
    zipped = accepted == "gzip, deflate"
    assert response.content_encoding == ("gzip" if zipped else None)
    assert (gzip.decompress(response.data) if zipped else response.data) == bundle("phone").html


def test_joined_modules_keep_their_own_names_and_run_once(tmp_path):
    sources = {
        "shared.js": 'console.log("once");\nconst own = 1;\nexport const one = own;\n',
        "other.js": 'import { one } from "./shared.js";\nexport function two() {\n  return one + 1;\n}\n',
        "main.js": 'import { two } from "./other.js";\nimport {\n  one,\n} from "./shared.js";\n'
        "const own = 4;\nconsole.log(one + two() + own);\n",
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    script = join_modules(tmp_path / "main.js")
    assert subprocess.check_output([shutil.which("node"), "-e", script], text=True).split() == ["once", "7"]


def test_the_video_is_served_in_ranges_as_safari_demands(app):
    with app.test_client().get("/awake.mp4", headers={"Range": "bytes=0-1"}) as response:
        assert (response.status_code, response.mimetype, len(response.data)) == (206, "video/mp4", 2)


def test_there_are_no_codes_without_a_network():
    assert join_codes(Link()) == {"wifi": None, "page": None}
