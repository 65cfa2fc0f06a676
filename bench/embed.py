"""Twenty comments on a page of another site, beside Isso's embed, and the frame's rate."""

import gzip
from urllib.parse import urlencode

from playwright.sync_api import Browser, Request

from bench import harness
from bench.site import contenders
from bench.site.contenders import FEW
from bench.site.wrk import Load, compare, race


def weigh(browser: Browser, name: str, url: str, comments: str) -> None:
    """A first visit. Isso compresses nothing, so each body is also weighed as a proxy's gzip."""
    requests: list[Request] = []

    def note(request: Request) -> None:
        requests.append(request)

    with browser.new_page() as page:
        page.on("request", note)
        page.goto(url, wait_until="networkidle")
        shown = page.frames[-1].locator(comments)
        shown.nth(19).wait_for()
        ours = [request for request in requests if not request.url.startswith(blog)]
        sent = sum(request.sizes()["responseBodySize"] for request in ours)
        bodies = [response.body() for request in ours if (response := request.response())]
        zipped = sum(len(gzip.compress(body)) for body in bodies)
        print(f"{name}: {shown.count()} comments in {len(ours)} requests,", end=" ")
        print(f"{sent:,} bytes as sent and {zipped:,} gzipped")


with contenders.workbench() as (stack, folder):
    blog = stack.enter_context(harness.static_site(folder))
    site = contenders.ours(stack, folder / "site", FEW, LOGFILE_EMBED_ORIGINS=blog).url
    (folder / "roundup").mkdir()
    isso = contenders.isso(stack, folder, FEW, stub=blog)[0].url.partition("/?")[0]
    (folder / "ours.html").write_text(
        f'<body><script src="{site}/embed.js" data-thread=roundup></script>'
    )
    (folder / "roundup/index.html").write_text(
        f'<script src="{isso}/js/embed.min.js" data-isso="{isso}/" data-isso-max-comments-top=20>'
        "</script><section id=isso-thread></section>"
    )
    with harness.chromium() as browser:
        weigh(browser, "Ours", f"{blog}/ours.html", ".comment")
        weigh(browser, "Isso", f"{blog}/roundup/", "#isso-root .isso-comment")
    query = {"embedded_in": blog, "page": f"{blog}/ours.html"}
    rates = race(
        {
            "door page": Load(f"{site}/roundup/"),
            "frame": Load(f"{site}/embed.html?{urlencode(query | {'thread': 'roundup'})}"),
            "frame with no thread yet": Load(f"{site}/embed.html?{urlencode(query)}"),
        }
    )
    compare(rates, "frame", "door page")
    compare(rates, "frame with no thread yet", "door page")
