"""The built folder, read without a browser."""

import json
import re
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from PIL import Image

from cartes18.text.phrases import read_own_yaml
from tests.tables import ROOT
from website.building.engine import LIBRARIES, PRINTING_LIBRARIES
from website.building.pages import printed_links
from website.building.site import build
from website.building.tools import SOURCES, BuildError


def test_every_address_in_a_page_is_relative_and_leads_somewhere(site):
    linked = set()
    for page in site.glob("*.html"):
        html = page.read_text("utf-8")
        for address in map(urlsplit, re.findall(r' (?:href|src)="([^"]*)"', html)):
            assert not (address.netloc or address.path.startswith("/")), address
            assert address.path or f'id="{address.fragment}"' in html, (page.name, address)
            linked.add(site / address.path)
    assert [file for file in linked if not file.exists()] == []
    assert {site / "printable" / pdf.name for pdf in ROOT.glob("printable/*.pdf")} <= linked


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_printed_code_leads_to_the_lessons_and_the_referee_in_its_language(site, ending):
    links = printed_links(f"https://example.org/jeu{ending}")
    assert links["en"] == "https://example.org/jeu/en.html#play"
    for lang, link in links.items():
        html = (site / urlsplit(link).path.removeprefix("/jeu/")).read_text("utf-8")
        section = html.partition(f'id="{urlsplit(link).fragment}"')[2].partition("</section>")[0]
        assert (f'lang="{lang}"' in html, "?solo" in section, "#referee" in section) == (True,) * 3


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://example.org/?a"])
def test_what_is_no_public_address_is_refused(tmp_path, url):
    with pytest.raises(BuildError, match="--url"):
        build(tmp_path / "site", url)


def test_the_site_is_small_and_the_service_worker_lists_all_of_it(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) <= 26_000_000
    listed = re.findall(r'"(.+)": "sha256-', (site / "service-worker.js").read_text("utf-8"))
    assert {*listed, "service-worker.js"} == {file.relative_to(site).as_posix() for file in files}


def test_pyodide_still_guards_against_the_crash_of_ios(site):
    """WebKit bug 293113 kills the page in iOS 18.2 to 18.5. Pyodide 314.0.8 lost this test."""
    for script in ("pyodide.js", "pyodide.asm.js"):
        assert "/iPad|iPhone|iPod/.test(" in (site / "engine" / script).read_text("utf-8")


def test_the_manifest_has_its_icons(site):
    manifest = json.loads((site / "manifest.json").read_bytes())
    assert (site / manifest["start_url"]).exists()
    for icon in manifest["icons"]:
        with Image.open(site / icon["src"]) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]
            if icon["purpose"] == "maskable":
                assert image.convert("RGBA").getextrema()[3] == (255, 255)


def test_all_that_the_site_holds_comes_with_its_licence(site):
    text = (site / "licences.txt").read_text("utf-8-sig")
    for name in (*LIBRARIES, *PRINTING_LIBRARIES, "The font Fraunces", "The font SourceSans3"):
        assert f"=\n{name}" in text
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "\nlogging/__init__.py\n# Copyright 2001-" in text  # The site has it compiled.


def test_what_starts_is_compiled_and_holds_nothing_that_prints(site):
    names = {
        name
        for archive in ("app", "libraries", "python_stdlib")
        for name in ZipFile(site / f"engine/{archive}.zip").namelist()
    }
    assert {"cartes18_webapp/app.pyc", "jinja2/environment.pyc", "asyncio/tasks.pyc"} <= names
    assert [name for name in names if re.match(r"reportlab/|.*\.(ttf|so)$", name)] == []


def test_the_products_words_read_the_same_once_rewritten_as_json(site, tmp_path):
    ZipFile(site / "engine/app.zip").extractall(tmp_path)
    copies = list(tmp_path.glob("*/**/*.yaml"))
    assert len(copies) > 50
    for copy in copies:
        name = copy.relative_to(tmp_path)
        folder = name.parts[0].partition("cartes18_")[2]
        assert read_own_yaml(copy) == read_own_yaml(ROOT / folder / name)


def test_each_sentence_is_in_both_languages_and_is_used():
    sources = "".join(
        file.read_text("utf-8") for kind in ("py", "html") for file in SOURCES.rglob(f"*.{kind}")
    )
    for key, sentence in read_own_yaml(SOURCES / "messages/site.yaml").items():
        assert sorted(sentence) == ["en", "fr"], key
        assert f'"{key}"' in sources or f'"{key.partition("-")[0]}-" ~' in sources, key


def test_a_missing_tool_is_named_and_nothing_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"node was not found.*Node\.js 20"):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_folder_that_holds_something_else_is_not_replaced(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match="something other than the site"):
        build(tmp_path)
    assert (tmp_path / "notes.txt").exists()
