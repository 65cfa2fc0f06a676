import logging
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes
from django.utils.safestring import SafeString

from doors.comments import languages, text, threads
from doors.comments.box import authors, fragments, new_replies
from doors.comments.box.listing import REPLIES_SHOWN, Conversation, Reader, ShownComment
from doors.comments.box.responses import ShownBox, shown_boxes
from doors.comments.conf import setting
from doors.comments.database.transactions import DATABASE_ERRORS
from doors.comments.models import Comment, Thread
from doors.comments.spam.learner import model, worker

TALL_LINES = 20

logger = logging.getLogger(__name__)
register = template.Library()
register.filter("counted", text.counted)
register.filter("comment_count", languages.comment_count)
register.simple_tag(languages.language_attributes)
register.filter("in_language", languages.kept_in)
register.filter("linkify", text.linkify)
register.tag(fragments.remembered)


@register.inclusion_tag("comments/box.html", takes_context=True)
def comment_box(
    context: template.Context, slug: object, title: object = "", url: str = "", maker: object = ""
) -> dict[str, Any]:
    """The whole box. If the database fails, the page around it is still served."""
    request = getattr(context, "request", None) or HttpRequest()
    slug, boxes = str(slug), shown_boxes(request)
    id_suffix = f"-{slug}" if boxes else ""
    page_url = url or escape_leading_slashes(escape_uri_path(request.path))
    # The site's own maker is refused on every thread, so none has to be written for it.
    maker = "" if maker == setting("LOGFILE_MAKER") else maker
    if hasattr(request, "session"):
        # A tag cannot set a header. This has the session middleware send `Vary: Cookie`.
        request.session.accessed = True
    try:
        thread = threads.shown_on(
            page_url, slug, bool(url), title=str(title), maker=str(maker), id_suffix=id_suffix
        )
        reader = Reader(thread.slug, authors.claims(request))
        page, unread, is_public = reader.page(), new_replies.unread_by(reader), not reader.own
    except DATABASE_ERRORS as error:
        logger.error("Cannot read the comments: %s", error)
        thread, page, unread, is_public = Thread(slug=slug), None, [], False
    boxes.append(ShownBox(thread.slug, thread.version, is_public))
    return {"thread": thread, "page": page, "new_replies": unread, "id_suffix": id_suffix}


@register.simple_tag
def box_link(route: str, *args: object, **query: object) -> str:
    return languages.kept_in(reverse(f"comments:{route}", args=args, query=query))


@register.simple_tag
def body_limit() -> int:
    return text.BODY_LIMIT


@register.simple_tag
def conversations_html(thread: Thread, conversations: list[Conversation]) -> SafeString:
    """`comments/conversation.html` for each, remembered: twenty are most of a page's time."""
    where, parts = fragments.surroundings(), []
    for shown in conversations:
        is_kept = len(shown.replies) <= REPLIES_SHOWN and not settings.DEBUG
        render = render_conversation if is_kept else render_conversation.__wrapped__
        parts.append(render(shown, thread.slug, thread.is_open, where))
    return SafeString("".join(parts))


@lru_cache(maxsize=128)
def render_conversation(shown: Conversation, slug: str, is_open: bool, where: object) -> SafeString:
    context = {"slug": slug, "is_open": is_open, **shown._asdict()}
    return render_to_string("comments/conversation.html", context)


@register.filter
def author(comment: ShownComment | Comment) -> SafeString:
    return render_to_string("comments/author.html", {"comment": comment})


@register.filter
def words(comment: ShownComment | Comment) -> SafeString:
    is_tall = comment.body.count("\n") >= TALL_LINES
    context = {"comment": comment, "body": comment.body, "tall": is_tall}
    return render_to_string("comments/words.html", context)


# For the admin


@register.simple_block_tag
def decide_button(content: str, card: Any, action: str) -> SafeString:
    context = {"label": content, "card": card, "action": action}
    return render_to_string("admin/comments/decide_button.html", context)


@register.simple_tag
def waiting_count() -> int:
    return Comment.objects.waiting().count()


@register.simple_tag
def reported_count() -> int:
    return Comment.objects.reported().count()


@register.simple_tag
def pile_counts() -> dict[str, int]:
    comments = Comment.objects
    return {"spam": comments.likely_spam().count(), "unread": comments.unread().count()}


@register.inclusion_tag("admin/comments/learner.html")
def learner_status() -> dict[str, Any]:
    needed = {"spam": model.SPAM_NEEDED, "real": model.REAL_NEEDED}
    return {"model": worker.learner.current_model(), "needed": needed}
