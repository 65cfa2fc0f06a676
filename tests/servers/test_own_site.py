"""The owner's name, path, looks and games, on real servers."""

import random
import shutil
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

from tests.clients import COMMENTS, DOOR, soup, texts
from tests.games import GAMES
from tests.sites import Site, new_database, ready_data_dir
from tests.under_path import SiteUnderPath

NAME = "Zoë's <Arcade> & Co"
COUNTER = GAMES / "counter.html"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    mail = {"EMAIL_URL": "consolemail://", "LOGFILE_DIGEST_TO": "zoe@example.org"}
    site = SiteUnderPath(
        tmp_path_factory.mktemp("own"),
        LOGFILE_SITE_NAME=NAME,
        LOGFILE_GAMES_HOST="games.example.net",
        DATABASE_URL=new_database(),
        **mail,
    )
    shutil.copytree(ready_data_dir(), site.data_dir)
    write(site.data_dir / "static/own.css", ":root { --paper: lavender }")
    write(site.data_dir / "static/favicon.svg", "<svg>mine</svg>")
    write(site.data_dir / "static/sheep/extra.css", ".meadow { --mine: 1 }")
    write(
        site.data_dir / "templates/doors/front.html",
        '{% extends "doors/front.html" %}{% block welcome %}Rainy Sundays{% endblock %}',
    )
    with site.serving():
        site.run("add_door", COUNTER)
        yield site


@pytest.fixture(scope="module")
def owners_browser(own_site):
    return own_site.browser().sign_in()


PAGES = ["/", "/about/", DOOR, "/sheep/", "/chicks/", "/counter/", COMMENTS, "/missing/", "/admin/"]


@pytest.mark.parametrize("path", PAGES)
def test_each_page_has_the_name_and_keeps_to_the_path(owners_browser, path):
    response = owners_browser.get(path)
    page = soup(response)
    assert NAME in page.title.get_text()
    assert b"Logfile" not in response.content
    names = ["href", "src", "action", "hx-get", "hx-post"]
    addresses = {tag[name] for name in names for tag in page.select(f"[{name}^='/']")}
    assert [address for address in addresses if not address.startswith("/games/")] == []
    assets = {address.removeprefix("/games") for address in addresses if "/static/" in address}
    assert {owners_browser.get(asset).status_code for asset in assets} == {200}
    assert "/own." in str(page.head)


def test_the_games_host_keeps_to_the_path_and_takes_others_too(own_site):
    address = urlsplit(own_site.browser().get("/counter/play/").headers["Location"])
    assert address.path.startswith("/games/counter/play/")
    player = own_site.proxy.browser("127.0.0.1", Host=address.netloc)
    statuses = [player.get(url).status_code for url in (address.path, "/index.html", "/games/")]
    assert statuses == [200, 200, 404]


def test_cookies_feeds_and_mail_keep_to_the_path(own_site):
    browser = own_site.browser().sign_in()
    comment = browser.say("Under a path")
    paths = {cookie["path"] for cookie in browser.cookies.values()}
    assert paths == {"/games/", "/games/admin/"}
    feed = ElementTree.fromstring(browser.get(f"{COMMENTS}feed/").content)
    assert feed.findtext("{*}title").endswith(NAME)
    assert all(link.get("href").startswith(own_site.url) for link in feed.findall(".//{*}link"))
    mail = own_site.run("digest")
    assert f"{own_site.url}/admin/comments/comment/{comment}/change/" in mail
    assert "Arcade" in mail
    assert f"Sitemap: {own_site.url}/sitemap.xml" in browser.get("/robots.txt").content.decode()
    assert own_site.url.encode() + b"/counter/" in browser.get("/sitemap.xml").content


def test_the_cookies_of_a_site_at_the_root_do_not_get_in_the_way(owners_browser):
    both = f"sessionid={owners_browser.cookies['sessionid'].value}; sessionid=of-the-root"
    assert owners_browser.get("/admin/", {"Cookie": both}).status_code == 200


def test_the_data_directory_overrides_our_looks(own_site):
    browser = own_site.browser()
    assert texts(browser.get("/"), ".intro") == ["Rainy Sundays"]
    assert b"/own." in browser.get("/admin/login/").content
    icon = soup(browser.get("/")).select_one("link[href$='.svg']")["href"]
    assert browser.get(icon.removeprefix("/games")).content == b"<svg>mine</svg>"
    download = browser.get("/sheep/download/")
    assert texts(download, ".masthead") == [NAME]
    for rule in ["lavender", "--mine", ".meadow {\n"]:
        assert rule in soup(download).style.get_text()


def test_a_large_upload_passes_the_proxy(own_site, owners_browser):
    owner, url = owners_browser, "/admin/doors/door/add/"
    token = soup(owner.get(url)).select_one("[name=csrfmiddlewaretoken]")["value"]
    game = f"<title>Large</title><p>{random.Random(1).randbytes(2_000_000).hex()}"
    part = '--x\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n{}\r\n'.format
    form = part("csrfmiddlewaretoken", "", token) + part("file", '; filename="a.html"', game)
    kind = {"Content-Type": "multipart/form-data; boundary=x"}
    assert owner.request("POST", url, f"{form}--x--", kind).status_code == 302
    own_site.shell("door = Door.objects.get(slug='large'); door.hidden = False; door.save()")
    assert owner.get("/large/download/").content.decode() == game


def test_a_broken_template_of_the_owners_is_one_line_at_the_start(new_site):
    site = new_site()
    write(site.data_dir / "templates/doors/about.html", "{% blok main %}")
    line = site.fails("serve", "--bind", "127.0.0.1:0")
    assert "templates/doors/about.html" in line
    assert "'blok'" in line


def test_add_door_prints_any_title_and_says_when_it_may_have_the_wrong_site(own_site, tmp_path):
    stray = Site(tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    write(tmp_path / "game.html", "<title>Zoë’s snake</title><p>")
    said = stray.run("add_door", "game.html")
    assert "Zoë’s snake is at " in said
    assert f"has not served from {stray.data_dir}" in said
    assert "has not served" not in own_site.run("add_door", tmp_path / "game.html")


def test_an_upload_reaches_every_machine_and_outlives_a_restore(new_site, tmp_path):
    first = new_site()
    database = first.env["DATABASE_URL"] or f"sqlite:///{first.data_dir}/db.sqlite3"
    second, restored = new_site(DATABASE_URL=database), new_site()
    with second.serving():
        assert {second.browser().get("/counter/").status_code for _ in range(8)} == {404}
        assert first.run("add_door", COUNTER, "--how", "Add").endswith("/counter/\n")
        assert {second.browser().get("/counter/play/index.html").status_code for _ in range(8)} == {
            200
        }
    first.run("backup", tmp_path / "backup")
    restored.run("restore", tmp_path / "backup")
    with restored.serving():
        assert texts(restored.browser().get("/counter/"), ".how li") == ["Add"]
        assert restored.browser().get("/counter/download/").content == COUNTER.read_bytes()
