"""What visitors write: a page's thread, its comments, and their edits and reports."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from doors.comments import page_addresses, text
from doors.comments.database.ids import new_id, new_version
from doors.comments.models.choices import (
    SIGNS_OF_SPAM,
    STANDING,
    VISIBLE,
    Cause,
    Policy,
    Reason,
    Status,
)
from doors.comments.models.decisions import Change

EDIT_WINDOW = timedelta(minutes=15)
SLUG_LIMIT, TITLE_LIMIT = 50, 200
# A thread that is set aside has its former slug, this, and a number.
SET_ASIDE = "-old-"
LATELY = timedelta(days=7)
THE_SITE, ANONYMOUS = "The site", "Anonymous"


def count_of(rows: "CommentQuerySet", link: str) -> Coalesce:
    """How many of `rows` point through `link` at the row being read or updated."""
    linked = rows.filter(**{link: OuterRef("pk")}).order_by().values(link)
    return Coalesce(Subquery(linked.annotate(count=Count("*")).values("count")), 0)


class ThreadQuerySet(models.QuerySet["Thread"]):
    def recount(self) -> None:
        self.update(count=count_of(Comment.objects.visible(), "thread"), version=new_version())

    def note_change_at(self, paths: Collection[str]) -> None:
        """A page at one of these may now show another thread, so its cached frame must go."""
        self.filter(addresses__path__in=paths).update(version=new_version())

    def set_aside(self) -> "ThreadQuerySet":
        """Those whose comments the owner keeps in the admin only."""
        return self.filter(slug__regex=rf"{SET_ASIDE}[0-9]+$", page_url="", address="")

    def after_merges(self, slugs: Collection[str]) -> dict[str, "Thread"]:
        """The thread that has the comments of each slug, if any does."""
        named = self.filter(pk__in=slugs).select_related("merged_into")
        return {thread.slug: thread.merged_into or thread for thread in named}


class Thread(models.Model):
    """A page's comments. `version` changes whenever what the public sees of them does."""

    slug = models.SlugField(primary_key=True)
    policy = models.CharField(max_length=10, choices=Policy, default=Policy.OPEN)
    count = models.PositiveIntegerField("comments showing", default=0, editable=False)
    version = models.BigIntegerField(default=new_version, editable=False)
    # These four come from the page that shows the box.
    title = models.TextField(db_default="", default="", blank=True)
    page_url = models.TextField(db_default="", default="", editable=False, db_index=True)
    # A name that no visitor may take here.
    maker = models.TextField(db_default="", default="", editable=False)
    # Keeps the HTML ids of a page's second box apart from those of its first.
    id_suffix = models.TextField(db_default="", default="", editable=False)
    # Of a page on another site, which has no `page_url`. An import may know only its name.
    address = models.TextField(db_default="", default="", blank=True)
    # A merged thread stays, empty, to lead its links on. It never leads to another such thread.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="+"
    )

    objects = ThreadQuerySet.as_manager()

    # Of an unsaved thread: the address by which its first comment will have it found.
    first_address: page_addresses.Address | None = None

    def __str__(self) -> str:
        return self.title or self.address or self.slug

    def get_absolute_url(self) -> str:
        return self.url_elsewhere or self.url_here

    @property
    def url_here(self) -> str:
        """Its page on this site, which needs no script."""
        return self.page_url or reverse("comments:list", args=[self.slug])

    @property
    def url_elsewhere(self) -> str:
        """Its page on a site that may embed it. Empty for a page of this site."""
        is_elsewhere = page_addresses.AN_ADDRESS.match(self.address) and not self.page_url
        return page_addresses.on_listed_origin(self.address) if is_elsewhere else ""

    def url_of(self, element_id: str) -> str:
        return f"{self.url_here}#{element_id}{self.id_suffix}"

    @property
    def box_url(self) -> str:
        return self.url_of("comments")

    @property
    def is_unsaved(self) -> bool:
        return self._state.adding

    @property
    def is_open(self) -> bool:
        return self.policy != Policy.CLOSED


class PageAddress(models.Model):
    """An address at which a page shows a thread without naming it."""

    key = models.TextField(primary_key=True)
    # The part of `key` that stays the same when a site moves.
    path = models.TextField(db_index=True)
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="addresses")
    imported = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key

    @property
    def address(self) -> page_addresses.Address:
        return page_addresses.normal(f"//{self.key}")


def changed_since(moment: datetime) -> Q:
    """Of a comment: written, edited or decided after that moment."""
    decided = Change.objects.filter(comment=OuterRef("pk"), decision__created__gt=moment)
    return Q(created__gt=moment) | Q(edited__isnull=False, edited__gt=moment) | Q(Exists(decided))


class CommentQuerySet(models.QuerySet["Comment"]):
    def visible(self) -> Self:
        return self.filter(status__in=VISIBLE)

    def waiting(self) -> Self:
        return self.filter(status=Status.HELD)

    def marked_as_spam(self) -> Self:
        """Not what the honeypot caught, or any robot could choose what the site learns."""
        return self.filter(status=Status.SPAM).exclude(cause=Cause.HONEYPOT)

    def likely_spam(self) -> Self:
        return self.waiting().filter(cause__in=SIGNS_OF_SPAM)

    def unread(self) -> Self:
        """Where the spam that screening missed is. An id is a microsecond, and has an index."""
        since = int((timezone.now() - LATELY).timestamp() * 1_000_000)
        return self.filter(status=Status.PUBLISHED, pk__gt=since)

    def reported(self) -> Self:
        standing = self.filter(status__in=STANDING)
        return standing.filter(pk__in=Report.objects.unanswered().values("comment"))

    def unchanged_since(self, moment: datetime) -> Self:
        return self.exclude(changed_since(moment))

    def recount_replies(self) -> None:
        self.update(reply_count=count_of(Comment.objects.visible(), "parent"))


class CommentManager(models.Manager["Comment"]):
    def get_queryset(self) -> models.QuerySet["Comment"]:
        return super().get_queryset().exclude(status=Status.DELETED)


class Comment(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    thread = models.ForeignKey(Thread, models.PROTECT, db_index=False)
    # Erasing a comment must not take other people's replies with it.
    parent = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="replies", db_index=False
    )
    # The reply that this one answers, where that is not the parent itself.
    in_reply_to = models.BigIntegerField(null=True, blank=True)
    name = models.CharField(max_length=text.NAME_LIMIT, blank=True)
    body = models.TextField(blank=True)
    from_site = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    edited = models.DateTimeField(null=True, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PUBLISHED)
    reason = models.CharField(max_length=300, blank=True)
    cause = models.CharField(max_length=20, choices=Cause, blank=True, default="", db_default="")
    visitor = models.CharField(max_length=32, blank=True)
    # Tells a post that was sent twice.
    fingerprint = models.CharField(max_length=32, blank=True)
    # Tells apart the browsers at one address, for the rate limit.
    browser = models.CharField(max_length=32, blank=True, default="", db_default="")
    spam_hash = models.CharField(max_length=16, blank=True, default="", db_default="")
    # When it last went from hidden to showing, as an id. Null if it showed from the start.
    appeared = models.BigIntegerField(null=True, blank=True, editable=False)
    mailed = models.BooleanField(default=False)
    reply_count = models.PositiveIntegerField(default=0)

    with_placeholders = CommentQuerySet.as_manager()
    objects = CommentManager.from_queryset(CommentQuerySet)()

    # Whether `posting.post` found this comment already there.
    is_repeat = False

    class Meta:
        indexes = [
            models.Index(
                name="comments_listed",
                fields=["thread", "id"],
                condition=Q(parent=None) & (Q(status__in=VISIBLE) | Q(reply_count__gt=0)),
            ),
            models.Index(
                name="comments_replies", fields=["parent", "id"], condition=Q(parent__isnull=False)
            ),
            models.Index(name="comments_counted", fields=["thread", "status", "id"]),
            models.Index(name="comments_queue", fields=["status", "id"]),
            models.Index(name="comments_visitor", fields=["visitor", "created"]),
            models.Index(name="comments_repeats", fields=["fingerprint"]),
            models.Index(
                name="comments_spam",
                fields=["status", "spam_hash"],
                condition=Q(status=Status.SPAM),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.author}: {Truncator(self.body).chars(60)}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if isinstance(self.reason, Reason):
            self.cause = self.reason.cause
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        page = self.thread.url_elsewhere
        return f"{page}#comment-{self.pk}" if page else self.conversation_url

    @property
    def conversation_url(self) -> str:
        anchor = f"comment-{self.pk}"
        return reverse("comments:conversation", args=[self.thread_id, self.pk], fragment=anchor)

    @property
    def author(self) -> str:
        return THE_SITE if self.from_site else self.name or ANONYMOUS

    @property
    def is_visible(self) -> bool:
        return self.status in VISIBLE

    @property
    def is_standing(self) -> bool:
        return self.status in STANDING

    @property
    def is_in_edit_window(self) -> bool:
        return timezone.now() - self.created <= EDIT_WINDOW

    @property
    def root_id(self) -> int:
        """Replies go one level deep, so an answer to a reply joins that reply's conversation."""
        return self.parent_id or self.pk


class Tombstone(models.Model):
    """What is left of a deleted comment, so that no import brings it back."""

    id = models.BigIntegerField(primary_key=True)
    # Only that of a comment from another system, which knows it by this and not by its id.
    fingerprint = models.CharField(max_length=32, blank=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Deleted comment {self.pk}"


class Edit(models.Model):
    """That a comment was edited, kept only so that edits count towards the rate limit."""

    comment = models.ForeignKey(Comment, models.CASCADE, related_name="+")
    visitor = models.CharField(max_length=32, db_index=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Edit of {self.created:%Y-%m-%d}"


class ReportQuerySet(models.QuerySet["Report"]):
    def unanswered(self) -> Self:
        """With no approval of the comment since."""
        approvals = Change.objects.approvals().filter(
            comment=OuterRef("comment"), decision__created__gt=OuterRef("created")
        )
        return self.filter(~Exists(approvals))

    def count_networks(self) -> int:
        """A report whose network is not known counts by itself."""
        return len({network or pk for pk, network in self.values_list("pk", "network")})


class Report(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    comment = models.ForeignKey(Comment, models.CASCADE, related_name="reports")
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    network = models.CharField(max_length=32, blank=True, default="", db_default="")
    created = models.DateTimeField(default=timezone.now)

    objects = ReportQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Report of {self.created:%Y-%m-%d}"
