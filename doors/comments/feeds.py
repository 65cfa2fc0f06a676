from datetime import datetime
from functools import partial
from typing import Any

from django.contrib.syndication.views import Feed
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import linebreaks
from django.views.decorators.http import require_safe

from doors.caching import PublicPage
from doors.comments import listing, pages, text
from doors.comments.models import Comment
from doors.registry import DOORS, Door


class CommentFeed(Feed):  # type: ignore[type-arg]
    feed_type = Atom1Feed

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Door:
        return DOORS[kwargs["slug"]]

    def title(self, door: Door) -> str:
        return f"Comments on {door.title}"

    def link(self, door: Door) -> str:
        return door.get_absolute_url()

    def items(self, door: Door) -> QuerySet[Comment]:
        return (
            Comment.objects.visible().filter(thread=door.slug).order_by("-pk")[: listing.PAGE_SIZE]
        )

    def item_title(self, comment: Comment) -> str:
        # Atom titles are plain text, and no name can remove the words before it.
        return "A reply from the site" if comment.from_site else f"From visitor {comment.author}"

    def item_description(self, comment: Comment) -> str:
        return f'<div dir="auto">{linebreaks(text.linkify(comment.body))}</div>'

    def item_author_name(self, comment: Comment) -> str:
        return comment.author if comment.from_site else f"{comment.author} (visitor)"

    def item_link(self, comment: Comment) -> str:
        return pages.permalink(comment.thread_id, comment.pk)

    def item_pubdate(self, comment: Comment) -> datetime:
        return comment.created

    def item_updateddate(self, comment: Comment) -> datetime:
        return comment.edited or comment.created


@require_safe
def feed(request: HttpRequest, slug: str) -> HttpResponse:
    is_current = partial(listing.is_current, slug, listing.thread_state(slug).version)
    # No Last-Modified: a removal changes the feed without making it any newer.
    atom = CommentFeed()(request, slug=slug)
    return PublicPage(atom.content, is_current, {"Content-Type": atom["Content-Type"]})
