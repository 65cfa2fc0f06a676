from datetime import UTC, datetime
from functools import partial
from typing import Any

from django.contrib.syndication.views import Feed
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import gettext as _

from doors.comments import threads
from doors.comments.box import listing
from doors.comments.box.responses import PublicPage
from doors.comments.box.views import Fields, comment_view
from doors.comments.conf import setting
from doors.comments.models import VISIBLE, Comment, Thread


class SteadyAtomFeed(Atom1Feed):
    def latest_post_date(self) -> datetime:
        # Django dates an empty feed now, which would change its ETag on each request.
        return super().latest_post_date() if self.items else datetime.fromtimestamp(0, UTC)


class CommentFeed(Feed):  # type: ignore[type-arg]
    feed_type = SteadyAtomFeed
    description_template = "comments/feed_entry.html"

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return kwargs["thread"]

    def title(self, thread: Thread) -> str:
        about = _("Comments on %(thread)s") % {"thread": thread}
        return " · ".join(filter(None, [about, setting("LOGFILE_SITE_NAME")]))

    def link(self, thread: Thread) -> str:
        return thread.get_absolute_url()

    def items(self, thread: Thread) -> QuerySet[Comment]:
        return thread.comment_set.filter(status__in=VISIBLE).order_by("-pk")[: listing.PAGE_SIZE]

    def item_title(self, comment: Comment) -> str:
        # Atom titles are plain text, and no name can remove the words before it.
        if comment.from_site:
            return _("A reply from the site")
        return _("From visitor %(name)s") % {"name": listing.name_shown(comment)}

    def item_author_name(self, comment: Comment) -> str:
        name = listing.name_shown(comment)
        return name if comment.from_site else _("%(name)s (visitor)") % {"name": name}

    def item_pubdate(self, comment: Comment) -> datetime:
        return comment.created

    def item_updateddate(self, comment: Comment) -> datetime:
        return comment.edited or comment.created


@comment_view()
def feed(request: HttpRequest, thread: Thread, fields: Fields) -> HttpResponse:
    is_current = partial(threads.is_current, thread.slug, thread.version)
    # No Last-Modified: a removal changes the feed without making it any newer.
    atom = CommentFeed()(request, thread=thread)
    return PublicPage(
        atom.content, is_current, {"Content-Type": atom["Content-Type"]}, reads_query=True
    )
