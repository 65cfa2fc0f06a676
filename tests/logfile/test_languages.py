import re
from datetime import UTC, datetime

import polib
import pytest
from django.core import mail
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.utils import translation

from doors.comments import languages
from doors.comments.models import Ban, Comment, Decision
from logfile import catalogues, environment
from tests.clients import COMMENTS, DOOR, QUEUE, refusal, soup, texts
from tests.sites import Site


@pytest.fixture
def speak(settings):
    """Sets the site's language, which a client reads at its first request."""
    cache.clear()
    yield lambda language: setattr(settings, "LOGFILE_LANGUAGE", language)
    cache.clear()


@pytest.mark.parametrize("typed", ["de", "DE", "de_DE", "de-AT", "de_DE.UTF-8", "de_DE@euro"])
def test_a_language_is_read_as_owners_type_it(typed):
    assert environment.language(typed, []) == "de"


@pytest.mark.parametrize("typed", ["deutsch", "it", "../de", "d"])
def test_an_unknown_language_is_refused_with_the_known_ones(typed):
    with pytest.raises(ValueError, match="Use one of ar, de, en, es, fr, ja, or"):
        environment.language(typed, [])


def test_a_japanese_site_has_no_english_outside_its_games(speak, settings, visitor, reader):
    speak("ja")
    settings.LOGFILE_SITE_NAME = settings.LOGFILE_MAKER = "扉"
    first = visitor.say("一")
    reader.say("三", parent=reader.say("二", parent=first.pk).pk)
    forms = [f"{COMMENTS}{first.pk}/{deed}/" for deed in ["reply", "edit", "withdraw", "report"]]
    doors = [DOOR, "/sheep/", "/chicks/", "/sheep/download/"]
    for url in ["/", "/about/", "/nowhere/", COMMENTS, f"{COMMENTS}1/", *doors, *forms]:
        page = soup(visitor.get(url))
        assert page.html["lang"] == "ja"
        for english in page.select("[lang=en][dir=ltr]"):
            english.extract()
        words = set(re.findall("[A-Za-z]+", page.get_text(" ")))
        names = {"Goat", "Roundup", "Sheep", "Chick", "Sorter"}
        assert words - names <= {"Atom", "Cookie", "IP", "JavaScript", "UTC"}, url
    feed = visitor.get(f"{COMMENTS}feed/").content.decode()
    assert 'xml:lang="ja"' in feed
    assert "<title>訪問者「匿名」より</title>" in feed


def test_a_page_is_the_same_whatever_the_browser_asks_for(speak, reader):
    speak("de")
    pages = [reader.get(DOOR, headers={"Accept-Language": asked}) for asked in ["fr", "ar", "en"]]
    assert len({page.content for page in pages}) == 1
    assert texts(pages[0], "#comment-count") == ["0 Kommentare"]
    assert "accept-language" not in pages[0]["Vary"].lower()


@pytest.mark.parametrize("url", [COMMENTS, f"{COMMENTS}feed/"])
def test_the_cache_keeps_languages_apart(reader, url):
    for query, words in [("ja", "へのコメント"), ("de", "Kommentare zu"), ("", "Comments on")] * 2:
        assert words in reader.get(f"{url}?lang={query}").content.decode()


@pytest.mark.parametrize("url", [DOOR, "/sheep/", "/chicks/"])
def test_a_built_in_game_is_the_same_in_every_language(speak, new_visitor, url):
    english = soup(new_visitor().get(url)).select_one("#game > div")
    speak("ar")
    cache.clear()
    page = soup(new_visitor().get(url))
    game = page.select_one("#game > div")
    assert (page.html["dir"], game.attrs) == ("rtl", {"lang": "en", "dir": "ltr"})
    assert game.contents == english.contents


def test_refusals_have_the_languages_numbers_and_dates(speak, visitor):
    speak("de")
    too_long = "Ein Kommentar darf 2.000 Zeichen haben. Dieser hat 2.001."
    assert refusal(visitor.send(body="x" * 2001)) == (422, too_long)
    assert refusal(visitor.send(body="")) == (422, "Schreib zuerst etwas.")
    Ban.objects.create(visitor=visitor.say("Hallo").visitor, until=datetime(2099, 3, 1, tzinfo=UTC))
    assert "bis zum 1. März 2099, 00:00 UTC" in refusal(visitor.send(body="Noch da"))[1]


@pytest.mark.parametrize(
    ("active", "attributes"), [("ar-dz", 'lang="ar" dir="rtl"'), ("he", 'lang="en" dir="ltr"')]
)
def test_the_box_names_the_language_that_it_really_speaks(active, attributes):
    with translation.override(active):
        assert languages.language_attributes() == attributes


def test_arabic_counts_in_six_ways():
    with translation.override("ar"):
        counts = [languages.comment_count(number) for number in [0, 1, 2, 3, 11, 100]]
    assert counts == ["لا تعليقات", "تعليق واحد", "تعليقان", "3 تعليقات", "11 تعليقًا", "100 تعليق"]


@pytest.mark.parametrize("name", ["The site", "die website", "サイト運営者", "إدارة الموقع"])
def test_no_visitor_can_take_the_sites_badge_in_any_language(visitor, name):
    assert visitor.send(body="Hello", name=name).status_code == 422


def test_what_is_stored_and_what_moderators_read_stays_english(speak, settings, visitor, moderator):
    speak("de")
    settings.LOGFILE_MAIL_SERVER = {"EMAIL_HOST": "localhost"}
    settings.LOGFILE_DIGEST_TO = ["owner@example.org"]
    comment = visitor.say("Siehe https://example.org/")
    assert (comment.name, comment.reason) == ("", "Has a link")
    queue = moderator.get(QUEUE)
    assert soup(queue).html["lang"] == "en"
    assert "Anonymous" in texts(queue, ".card bdi")
    call_command("digest")
    assert "> Anonymous wrote:" in mail.outbox[0].body
    moderator.decide("approve", Comment.objects.get())
    assert Decision.objects.get().summary == "Approved 1 comment"


# The owner's catalogues

MEND = 'msgid "Anonymous"\nmsgstr "Namenlos"\n'
COUNTS = 'msgid "%(count)s comment"\nmsgid_plural "%(count)s comments"\n'


def compiled(folder, content, name="de.po"):
    path = folder / "locale" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    cache = catalogues.compile_all(folder / "locale", folder / "cache")
    return {path.parts[-3]: polib.mofile(path) for path in cache.rglob("*.mo")}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("de.po", MEND),
        ("DE.po", "\ufeff" + MEND.replace("\n", " \r\n")),
        ("de/LC_MESSAGES/django.po", MEND.strip()),
    ],
)
def test_a_catalogue_is_read_as_owners_save_it(tmp_path, name, content):
    assert [entry.msgstr for entry in compiled(tmp_path, content, name)["de"]] == ["Namenlos"]


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ('msgid "Sent."\nmsgstr "Gesendet.', "line 5: the text must stand between"),
        ('msgid "Sent."\nmsgstr „Gesendet.“', "line 5: the text must stand between"),
        ('msgid "Sent."\nmsgtsr "Gesendet."', r"Syntax error .*line 5"),
        ('msgid "Sent."\nmsgstr "\\"Ab\\""', 'line 4: .* must not have "'),
        ('msgid "{n} left"\nmsgstr "Noch {x}"', "line 4: .* lacks {n}"),
        ('msgid "By %(name)s"\nmsgstr "100 % %(name)s"', "line 4: .* needs %%"),
        ('msgid "F j, Y"\nmsgstr "j de F de Y"', "line 4: .* is a date format"),
        (COUNTS + 'msgstr[0] "Einer"', "line 4: .* needs 2 plural forms"),
        (COUNTS + 'msgstr[0] "Einer"\nmsgstr[1] ""', "line 4: .* empty plural form"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=x;"', "line 5: write the rule"),
        ('msgid "Older comments"\nmsgstr "Ältere"', "line 5: save it as UTF-8"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line(tmp_path, mistake, told):
    encoding = "latin-1" if "UTF-8" in told else "utf-8"
    with pytest.raises(ImproperlyConfigured, match=rf"de\.po.* {told}"):
        compiled(tmp_path, f"{MEND}\n{mistake}\n".encode(encoding))


def test_a_catalogue_is_named_after_its_language_and_goes_with_its_file(tmp_path):
    assert list(compiled(tmp_path, MEND, "pt-br.po")) == ["pt_BR"]
    (tmp_path / "locale/pt-br.po").unlink()
    assert list(compiled(tmp_path, MEND)) == ["de"]
    with pytest.raises(ImproperlyConfigured, match="'django' is not a language code"):
        compiled(tmp_path, MEND, "django.po")


def test_an_owner_adds_a_language_and_mends_ours_without_gettext(tmp_path, settings):
    site = Site(tmp_path, PATH="", DATABASE_URL="", LOGFILE_LANGUAGE="pl_PL")
    settings.DATA_DIR = site.data_dir
    site.data_dir.mkdir()
    for code, before, after in [("pl", '""', '"Anonim"'), ("de", '"Anonym"', '"Namenlos"')]:
        call_command("add_language", code)
        path, entry = site.data_dir / f"locale/{code}.po", 'msgid "Anonymous"\nmsgstr '
        path.write_text(path.read_text().replace(entry + before, entry + after))
        call_command("add_language", code)
    said = site.shell(
        "from django.conf import settings\n"
        "from django.utils.translation import activate, gettext as _\n"
        "for code in settings.LOGFILE_LANGUAGE, 'de':\n"
        "  activate(code); print(_('Anonymous'), _('Sent.'))"
    )
    assert said.splitlines() == ["Anonim Sent.", "Namenlos Gesendet."]
