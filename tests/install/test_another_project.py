"""The comments app, from the wheel, in a stranger's project."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from bench import harness
from tests.blog import static_site
from tests.browser.comments.steps import box_of, follow, post, shows, sign_in
from tests.browser.conftest import browser, browser_with, new_page  # noqa: F401
from tests.browser.helpers import axe_violations
from tests.install.project import SETTINGS, TAG, Project

TWO_BOXES = TAG + '{% comment_box "aside" title="An aside" %}'
OWN_HTMX = """{% load static %}
<meta name="htmx-config" content='{"defaultSwapStyle": "delete", "disableInheritance": INHERITS,
 "responseHandling": [{"code": "...", "swap": true}]}'>
<script>addEventListener("htmx:beforeSwap", (event) => { event.detail.shouldSwap = true })</script>
<div hx-boost="true" hx-target="h1" hx-select="h1" hx-push-url="true" hx-confirm="Sure?">BOX</div>
<button hx-get="/other/" hx-select="p" hx-target="h1" hx-swap="beforeend">Mine</button>
"""
LOADERS = {
    "script": """<script src="{% static 'django_htmx/htmx-2.min.js' %}"></script>""",
    "bundled": """<script type="module" src="{% static 'django_htmx/htmx-2.min.js' %}"></script>""",
}


@pytest.fixture
def project(tmp_path, from_wheel):
    project = Project(tmp_path, from_wheel)
    project.follow_the_guide()
    return project


@pytest.fixture
def visit(new_page):  # noqa: F811
    def open_page(url, **options):
        page = new_page(**options)
        page.goto(url)
        return page

    return open_page


def test_the_guide_gives_a_box_to_post_reply_and_moderate_in(project, visit):
    assert "no issues" in project.manage("check")
    with project.serving() as url:
        assert harness.status_of(f"{url}/comments/hello/") == 404
        page = visit(f"{url}/hello/")
        page.evaluate("() => { window.isSamePage = true }")
        post(page, "First")
        shows(page, "First")
        follow(page, "Reply")
        post(page, "See https://example.org/", "Your reply")
        shows(page, "First", "See https://example.org/")
        assert page.evaluate("() => window.isSamePage")
        assert axe_violations(page) == []
        shows(visit(f"{url}/hello/"), "First")

        admin = sign_in(visit(f"{url}/admin/"))
        admin.goto(f"{url}/admin/comments/")
        follow(admin, "1 comment waiting")
        expect(admin.locator(".card")).to_contain_text("on Hello, world")
        admin.locator(".card").get_by_role("button", name="Approve").tap()
        expect(admin.locator(".messagelist")).to_contain_text("Approved 1 comment")

        reader = visit(f"{url}/hello/")
        reader.locator(".replies time").click()
        expect(reader.locator("h1")).to_have_text("Comments on Hello, world")
        shows(reader, "First", "See https://example.org/")
        follow(reader, "Hello, world")
        reader.wait_for_url(f"{url}/hello/#comments")
        assert harness.status_of(f"{url}/comments/hello/feed/") == 200
        assert harness.status_of(f"{url}/comments/made-up/") == 404
    assert project.manage("export").count('"type":"thread"') == 1


def test_it_serves_a_box_to_a_page_of_another_site(project, visit, tmp_path):
    with static_site(tmp_path / "static-site") as blog:
        project.add("blog/settings.py", f'LOGFILE_EMBED_ORIGINS = ["{blog.url.upper()}/"]')
        with project.serving() as blog.site_url:
            body = "<b data-comment-count></b>" + blog.line("data-lang=de")
            page = visit(blog.publish("post", body))
            box = box_of(page)
            post(box, "Erster", "Dein Kommentar", "Senden")
            expect(box.locator(".tally h2")).to_have_text("1 Kommentar")
            page.reload()
            expect(page.locator("b")).to_have_text("1")
            expect(box.get_by_role("link", name="Bearbeiten")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_two_boxes_on_a_page_keep_apart(project, visit, script):
    project.add_page("two", TWO_BOXES)
    with project.serving() as url:
        page = visit(f"{url}/two/", java_script_enabled=script)
        first, second = page.locator("#comments"), page.locator("#comments-aside")
        post(page, "Held https://example.org/")
        expect(second.get_by_text("waiting for a moderator").locator("visible=true")).to_have_count(
            1 if script else 2
        )
        post(page, "Below")
        expect(second.locator(".words")).to_have_text(["Below", "Held https://example.org/"])
        expect(page.locator(".tally h2")).to_have_text(["0 comments", "1 comment"])
        expect(first.locator(".words")).to_have_count(0)
        ids = page.locator("[id]").evaluate_all("(all) => all.map((each) => each.id)")
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize(("loader", "inherits"), [("script", "false"), ("bundled", "true")])
def test_the_hosts_htmx_and_the_box_leave_each_other_alone(project, visit, loader, inherits):
    body = OWN_HTMX.replace("INHERITS", inherits).replace("BOX", TAG) + LOADERS[loader]
    project.add_page("own", body)
    project.add_page("other", "<p>there</p>")
    with project.serving() as url:
        page = visit(f"{url}/own/")
        post(page, " ")
        expect(page.get_by_role("alert")).to_have_text("Write something first.")
        post(page, "First")
        follow(page, "Reply")
        post(page, "Second", "Your reply")
        shows(page, "First", "Second")
        page.get_by_role("button", name="Mine").click()
        expect(page.locator("h1")).to_have_text("Hithere")
        assert (page.url, page.title()) == (f"{url}/own/", "My blog")
        expect(page.locator("script[src*=htmx-]")).to_have_count(1)


def test_beside_htmx_4_it_works_through_plain_forms(project, visit):
    project.add_page("four", "{% load static %}" + LOADERS["script"].replace("-2", "-4") + TAG)
    with project.serving() as url:
        page = visit(f"{url}/four/")
        post(page, "First")
        page.wait_for_url("**/four/#comment-*")
        shows(page, "First")


def test_it_changes_none_of_the_hosts_styles(project, visit):
    names = "comments comment comment-form button notice words more replies visually-hidden"
    host = f'<div id="host" class="{names}"><ol class="{names}"><li><a>a</a></ol><input></div>'
    project.add_page("with", host + TAG)
    project.add_page("without", host)

    def styles(address):
        return visit(address).evaluate(
            """() => [...document.querySelectorAll("h1, #host, #host *")].map((each) => {
                const style = getComputedStyle(each);
                return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
            })"""
        )

    with project.serving() as url:
        assert styles(f"{url}/with/") == styles(f"{url}/without/")


def test_it_follows_the_hosts_time_zone_numbers_and_user_model(project, visit):
    project.add(
        "people/models.py",
        "from django.contrib.auth.models import AbstractUser\nclass Person(AbstractUser): pass",
    )
    project.add(
        "blog/settings.py",
        """INSTALLED_APPS = ["doors.comments", *INSTALLED_APPS[:-1], "people"]
AUTH_USER_MODEL = "people.Person"
TIME_ZONE = "Asia/Kolkata"
USE_THOUSAND_SEPARATOR = True
DATABASES["default"]["ATOMIC_REQUESTS"] = True
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
LOGFILE_ORIGIN = "https://blog.example"
LOGFILE_TRUSTED_PROXIES = ["127.0.0.1"]""",
    )
    project.manage("makemigrations", "people")
    with project.serving() as url:
        page = visit(f"{url}/hello/")
        post(page, "First")
        follow(page, "Reply")
        post(page, "Second", "Your reply")
        shows(page, "First", "Second")
        posted = datetime.fromisoformat(page.locator("time").first.get_attribute("datetime"))
        assert abs(datetime.now(UTC) - posted) < timedelta(hours=1)
        local = f"{posted + timedelta(hours=5, minutes=30):%H:%M} IST"

        admin = sign_in(visit(f"{url}/admin/"))
        admin.goto(f"{url}/admin/comments/comment/")
        expect(admin.locator(f".card [title$='{local}']").last).to_be_visible()
        admin.locator(".card").get_by_role("button", name="Remove", exact=True).first.tap()
        expect(admin.locator(".messagelist")).to_contain_text("Removed 1 comment")

    digest = project.manage("digest")
    for part in ["To: me@example.org", local, "https://blog.example/admin/comments/comment/"]:
        assert part in digest
    count = "print(Group.objects.get(name='Moderators').permissions.count())"
    assert project.manage("shell", "-v0", "-c", count) == "12\n"
    assert project.manage("tidy") == "Forgot who wrote 0 comments.\n"


def test_a_check_names_each_thing_that_the_host_must_change(tmp_path, from_wheel):
    project = Project(tmp_path, from_wheel)
    project.add("blog/settings.py", SETTINGS.splitlines()[1].replace('"django_htmx", ', ""))
    project.add("blog/settings.py", 'USE_TZ = False\nLOGFILE_TRUSTED_PROXIES = ["nginx"]')
    project.add("blog/settings.py", 'LOGFILE_EMBED_ORIGINS = "blog.example"')
    told = project.attempt("check").stderr
    for part in [
        "django_htmx",
        "IMMEDIATE",
        "doors.comments.urls",
        "USE_TZ",
        "'nginx'",
        "embed.urls",
    ]:
        assert part in told


def test_the_box_speaks_the_projects_language(project):
    project.add("blog/settings.py", 'LANGUAGE_CODE = "de-at"')
    count = "from doors.comments.languages import comment_count; print(comment_count(2000))"
    assert project.manage("shell", "-v0", "-c", count) == "2.000 Kommentare\n"
