"""A comment as HTML. Not a template, because twenty of those were three quarters of a page's time.

A visitor's words pass through `author` and `words` alone. All else here is ours, or a number.
"""

from django.utils.html import escape
from django.utils.safestring import SafeString

from doors.comments import text
from doors.comments.listing import Conversation, Entry
from doors.comments.models import Comment, Status

TALL_LINES = 20
GONE: dict[str, str] = {
    Status.HELD: "Hidden until a moderator has looked.",
    Status.REMOVED: "Removed by a moderator.",
    Status.SPAM: "Set aside as spam.",
    Status.WITHDRAWN: "Withdrawn by its author.",
}
WAITING = '<p class="notice">Waiting for a moderator. Only you can see it until then.</p>'
OPEN_FORMS_IN_SLOT = 'hx-boost="true" hx-select=".comment-form" hx-target="next .slot"'
REPLACE_THIS_ITEM = 'hx-boost="true" hx-target="closest li" hx-swap="outerHTML"'


def conversation(shown: Conversation, url: str, is_open: bool) -> SafeString:
    root = shown.root
    items = [f"<li>{comment(reply, url, is_open)}</li>" for reply in shown.replies]
    if shown.earlier:
        earlier = f"""<li class="more"><a href="{url}{root.id}/?before={shown.earlier}"
{REPLACE_THIS_ITEM} hx-select="#replies-{root.id} > li:not(.later)">Earlier replies</a></li>"""
        items.insert(0, earlier)
    if shown.has_later:
        items.append(f'<li class="more later"><a href="{url}{root.id}/">Newest replies</a></li>')
    replies = f'<ol id="replies-{root.id}" class="replies">{"".join(items)}</ol>'
    return SafeString(f"<li>{comment(root, url, is_open)}{replies}</li>")


def comment(entry: Entry, url: str, is_open: bool) -> SafeString:
    if entry.is_readable:
        inside = readable(entry, f"{url}{entry.id}/", is_open)
    else:
        inside = f'<p class="gone">{GONE[entry.status]}</p>'
    start = f'<article id="comment-{entry.id}" class="comment" tabindex="-1">'
    return SafeString(f"{start}{inside}</article>")


def readable(entry: Entry, url: str, is_open: bool) -> str:
    offered = {
        "Reply": is_open and entry.is_visible,
        "Edit": is_open and entry.editable,
        "Withdraw": entry.editable,
        "Report": not entry.own,
    }
    links = "".join(
        f'<a href="{url}{deed.lower()}/" rel="nofollow">{deed}</a>'
        for deed, is_offered in offered.items()
        if is_offered
    )
    moment = entry.created.isoformat(timespec="seconds")
    return f"""<header>{author(entry)} <a href="{url}#comment-{entry.id}">\
<time datetime="{moment}">{entry.created:%b %-d, %Y, %H:%M} UTC</time></a>
{"<span>edited</span>" if entry.edited else ""}</header>
{words(entry)}{"" if entry.is_visible else WAITING}
<footer {OPEN_FORMS_IN_SLOT}>{links}</footer><div class="slot"></div>"""


def author(entry: Entry | Comment) -> SafeString:
    if entry.from_site:
        return SafeString('<strong class="badge">The site</strong>')
    return SafeString(f"<bdi>{escape(entry.name or 'Anonymous')}</bdi>")


def words(entry: Entry | Comment) -> SafeString:
    scrolls = ' tabindex="0" data-tall' if entry.body.count("\n") >= TALL_LINES else ""
    return SafeString(f'<p class="words" dir="auto"{scrolls}>{text.linkify(entry.body)}</p>')
