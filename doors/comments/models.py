from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from doors.comments import text
from doors.comments.database.ids import ID_DIGITS as ID_DIGITS
from doors.comments.database.ids import MAX_ID as MAX_ID
from doors.comments.database.ids import new_id as new_id
from doors.comments.database.ids import new_version as new_version
from doors.comments.database.transactions import ROWS_IN_A_TURN as ROWS_IN_A_TURN
from doors.comments.database.transactions import WRITE_LOCK as WRITE_LOCK
from doors.comments.database.transactions import write_in_turns as write_in_turns
from doors.comments.database.transactions import writing as writing

EDIT_WINDOW = timedelta(minutes=15)
THE_SITE, ANONYMOUS = "The site", "Anonymous"
UNDID = "Undid"


class Policy(models.TextChoices):
    OPEN = "open", "Open: clean comments appear at once"
    NEWCOMERS = "newcomers", "Hold newcomers: a browser's comments wait until one is approved"
    HOLD = "hold", "Hold all: every comment waits for a moderator"
    CLOSED = "closed", "Closed: no new comments"


class Status(models.TextChoices):
    HELD = "held", "Waiting"
    PUBLISHED = "published"
    APPROVED = "approved"
    REMOVED = "removed"
    SPAM = "spam"
    WITHDRAWN = "withdrawn"
    # An empty placeholder, under which the replies to a deleted comment stay.
    DELETED = "deleted"


VISIBLE = (Status.PUBLISHED, Status.APPROVED)
# Not taken down by a moderator or its author.
STANDING = (*VISIBLE, Status.HELD)


class Cause(models.TextChoices):
    """Why screening stopped a comment, gravest first."""

    HONEYPOT = "honeypot"
    KNOWN_SPAM = "known_spam"
    LEARNED = "learned"
    BLOCKED_WORD = "blocked_word"
    REPORTED = "reported"
    LINK = "link"
    CROWD = "crowd"
    POLICY = "policy"


class Reason(str):
    """Words for the moderator, which carry their cause for the code."""

    cause: str

    def __new__(cls, words: str, cause: str = "") -> Self:
        reason = super().__new__(cls, words)
        reason.cause = cause
        return reason


HONEYPOT = Reason("Filled in the hidden field", Cause.HONEYPOT)
SIGNS_OF_SPAM = (Cause.KNOWN_SPAM, Cause.LEARNED)
LATELY = timedelta(days=7)


def count_of(rows: "CommentQuerySet", link: str) -> Coalesce:
    """How many of `rows` point through `link` at the row being read or updated."""
    linked = rows.filter(**{link: OuterRef("pk")}).order_by().values(link)
    return Coalesce(Subquery(linked.annotate(count=Count("*")).values("count")), 0)


class ThreadQuerySet(models.QuerySet["Thread"]):
    def recount(self) -> None:
        self.update(count=count_of(Comment.objects.visible(), "thread"), version=new_version())


class Thread(models.Model):
    """A door's comments. `version` changes whenever what the public sees of them does."""

    slug = models.SlugField(primary_key=True)
    policy = models.CharField(max_length=10, choices=Policy, default=Policy.OPEN)
    count = models.PositiveIntegerField("comments showing", default=0, editable=False)
    version = models.BigIntegerField(default=new_version, editable=False)
    # These four come from the page that shows the box.
    title = models.TextField(db_default="", default="", editable=False)
    page_url = models.TextField(db_default="", default="", editable=False)
    # A name that no visitor may take here.
    maker = models.TextField(db_default="", default="", editable=False)
    # Keeps the HTML ids of a page's second box apart from those of its first.
    id_suffix = models.TextField(db_default="", default="", editable=False)

    objects = ThreadQuerySet.as_manager()

    class Meta:
        verbose_name = "door policy"
        verbose_name_plural = "door policies"

    def __str__(self) -> str:
        return self.title or self.slug

    def get_absolute_url(self) -> str:
        return self.page_url or reverse("comments:list", args=[self.slug])

    def url_of(self, element_id: str) -> str:
        return f"{self.get_absolute_url()}#{element_id}{self.id_suffix}"

    @property
    def box_url(self) -> str:
        return self.url_of("comments")

    @property
    def is_open(self) -> bool:
        return self.policy != Policy.CLOSED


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
    thread = models.ForeignKey(Thread, models.PROTECT, verbose_name="door", db_index=False)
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


class BlockedWord(models.Model):
    word = models.CharField(
        "word or phrase",
        max_length=100,
        unique=True,
        validators=[text.validate_plain, text.validate_blocked_word],
        help_text="Matches whole words, whatever their case, width or invisible characters. "
        "A * at either end also matches longer words: casino* holds “casinos”.",
    )

    def __str__(self) -> str:
        return self.word


class BanStatus(models.TextChoices):
    BANNED = "banned"
    LIFTED = "lifted", "Not banned"


class BanQuerySet(models.QuerySet["Ban"]):
    def in_force(self) -> Self:
        return self.filter(Q(until=None) | Q(until__gt=timezone.now()), status=BanStatus.BANNED)


class Ban(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    visitor = models.CharField(max_length=32, blank=True, db_index=True)
    status = models.CharField(max_length=10, choices=BanStatus, default=BanStatus.BANNED)
    created = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True, blank=True)
    note = models.CharField(max_length=200, blank=True, validators=[text.validate_plain])

    objects = BanQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Visitor {self.visitor[:6] or '(forgotten)'}"


class Decision(models.Model):
    """One click of a moderator, with a Change or a RuleChange for each thing that it touched."""

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    # A name, not an account: the log outlives accounts and travels in an export.
    who = models.CharField(max_length=150)
    created = models.DateTimeField("when", default=timezone.now)
    summary = models.CharField("what", max_length=200)
    undone = models.BooleanField(default=False)
    # Undoing an undo is a redo, which counts as a decision again.
    is_undo = models.BooleanField(default=False, db_default=False)
    # Of the first decision in a chain of undos and redos. Empty in that decision itself.
    original_summary = models.CharField(max_length=200, blank=True, default="", db_default="")

    def __str__(self) -> str:
        return self.summary


# An undo and the decision that it took back cancel out.
IN_EFFECT = Q(decision__undone=False, decision__is_undo=False)


class ChangeQuerySet(models.QuerySet["Change"]):
    def approvals(self) -> Self:
        return self.filter(IN_EFFECT, after=Status.APPROVED)


class Change(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="changes")
    comment = models.ForeignKey(
        Comment, models.CASCADE, null=True, blank=True, related_name="changes"
    )
    ban = models.ForeignKey(Ban, models.CASCADE, null=True, blank=True, related_name="changes")
    before = models.CharField(max_length=10, choices=Status.choices + BanStatus.choices)
    after = models.CharField(max_length=10, choices=Status.choices + BanStatus.choices)

    objects = ChangeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_before_display()} → {self.get_after_display()}"


class Rule(models.TextChoices):
    POLICY = "policy", "Policy of"
    BAN_END = "ban_end", "End of ban"
    BLOCKED_WORD = "blocked_word", "Word"


class RuleChange(models.Model):
    """A change to something in `moderation_rules`."""

    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="rule_changes")
    rule = models.CharField(max_length=20, choices=Rule)
    key = models.CharField(max_length=100, db_index=True)
    before = models.CharField(max_length=40, blank=True)
    after = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        values = f"{self.before or 'none'} → {self.after or 'none'}"
        return f"{self.get_rule_display()} {self.key}: {values}"
