"""An owner's static site, with the box on its pages."""

from contextlib import contextmanager

from bench import harness
from tests.sites import Site

HEAD = "<!doctype html><html lang=en><meta name=viewport content=width=device-width>"


class Blog:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url

    def line(self, attributes=""):
        return f'<script src="{self.site_url}/embed.js" {attributes} async></script>'

    def publish(self, name, body, head=""):
        page = f"{HEAD}<title>{name}</title>{head}<main><h1>{name}</h1>{body}</main>"
        (self.folder / f"{name}.html").write_text(page)
        return f"{self.url}/{name}.html"


@contextmanager
def static_site(folder):
    folder.mkdir()
    with harness.static_site(folder) as url:
        yield Blog(folder, url)


@contextmanager
def blog_with_comments(folder):
    with static_site(folder / "blog") as blog:
        limits = {"LOGFILE_POSTS_PER_MINUTE": "1000", "LOGFILE_POSTS_PER_HOUR": "1000"}
        with Site(folder, LOGFILE_EMBED_ORIGINS=f"{blog.url}/", **limits).serving() as blog.site:
            blog.site_url = blog.site.url
            yield blog


def say(blog, thread, body, **fields):
    """As someone else. Gives the comment's id."""
    sent = blog.site.browser().send(
        f"/{thread}/comments/", page=f"{blog.url}/{thread}.html", thread=thread, body=body, **fields
    )
    return sent.headers["Location"].rpartition("#comment-")[2]
