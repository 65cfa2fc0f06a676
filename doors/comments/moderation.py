"""Decisions. Each one logs all that it changes, which is all that undo needs."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.text import Truncator

from doors.comments import merging, page_addresses
from doors.comments import moderation_rules as rules
from doors.comments.database.ids import new_id, new_version
from doors.comments.database.released_wording import undo_summary as undo_summary
from doors.comments.database.transactions import writing
from doors.comments.models import (
    IN_EFFECT,
    UNDID,
    VISIBLE,
    Ban,
    BanStatus,
    Cause,
    Change,
    Comment,
    Decision,
    Edit,
    PageAddress,
    Report,
    Rule,
    RuleChange,
    Status,
    Thread,
    Tombstone,
)
from doors.comments.spam import known_spam
from doors.comments.text import counted

DOUBLE_CLICK = timedelta(minutes=1)
ERASED = dict.fromkeys(
    ["name", "body", "reason", "cause", "visitor", "fingerprint", "browser", "spam_hash"], ""
)
SUMMARIES = {
    Status.APPROVED: "Approved {}",
    Status.REMOVED: "Removed {}",
    Status.SPAM: "Marked {} as spam",
}


@writing()
def decide(who: str, comments: QuerySet[Comment], status: Status) -> Decision | None:
    """Approve, remove or mark as spam. Gives None if that would change nothing."""
    decision = Decision.objects.create(who=who)
    moved = answer_reports(decision, comments) if status == Status.APPROVED else 0
    moved += move(decision, comments, status)
    return conclude(decision, SUMMARIES[status].format(counted(moved, "comment")))


def answer_reports(decision: Decision, comments: QuerySet[Comment]) -> int:
    """Approving again answers the reports that an approved comment has had since."""
    reported = Report.objects.unanswered().values("comment")
    kept = comments.filter(status=Status.APPROVED, pk__in=reported)
    changes = [Change(decision=decision, comment=c, before=c.status, after=c.status) for c in kept]
    return len(Change.objects.bulk_create(changes))


@writing()
def ban_and_sweep(who: str, comments: QuerySet[Comment]) -> Decision | None:
    """Ban whoever wrote these comments, and remove everything that they wrote."""
    decision = Decision.objects.create(who=who)
    visitors = set(comments.exclude(visitor="").order_by().values_list("visitor", flat=True))
    to_ban = visitors - set(Ban.objects.in_force().values_list("visitor", flat=True))
    # Where the visitor is forgotten, the comment itself is all that can be removed.
    forgotten = comments.filter(visitor="").exclude(status=Status.SPAM)
    moved = move(decision, forgotten, Status.REMOVED)
    for visitor in visitors:
        written = Comment.objects.filter(visitor=visitor).exclude(status=Status.SPAM)
        if visitor in to_ban:
            ban = Ban.objects.create(visitor=visitor, status=BanStatus.LIFTED)
            move(decision, Ban.objects.filter(pk=ban.pk), BanStatus.BANNED)
        moved += move(decision, written, Status.REMOVED)
    deeds = [f"banned {counted(len(to_ban), 'visitor')}"] if to_ban else []
    deeds += [f"removed {counted(moved, 'comment')}"] if moved else []
    return conclude(decision, " and ".join(deeds).capitalize())


@writing()
def lift(who: str, bans: QuerySet[Ban]) -> Decision | None:
    decision = Decision.objects.create(who=who)
    lifted = move(decision, bans, BanStatus.LIFTED)
    return conclude(decision, f"Lifted {counted(lifted, 'ban')}")


@writing()
def reply_as_site(who: str, parent: Comment, body: str) -> Decision | None:
    """Answering a waiting comment approves it too."""
    same = {
        "parent_id": parent.root_id,
        "in_reply_to": parent.pk if parent.parent_id else None,
        "from_site": True,
        "body": body,
    }
    if Comment.objects.visible().filter(created__gt=timezone.now() - DOUBLE_CLICK, **same):
        return None
    decision = Decision.objects.create(who=who)
    # It starts as removed, so that undoing the decision takes it down again.
    reply = Comment.objects.create(
        thread_id=parent.thread_id, status=Status.REMOVED, mailed=True, **same
    )
    move(decision, Comment.objects.filter(pk=reply.pk), Status.APPROVED)
    if move(decision, Comment.objects.waiting().filter(pk=parent.pk), Status.APPROVED):
        return conclude(decision, "Approved 1 comment and replied as the site")
    return conclude(decision, "Replied as the site")


@writing()
def hold_reported(comment: Comment, reason: str) -> None:
    decision = Decision.objects.create(who="(visitors)")
    reported = Comment.objects.filter(pk=comment.pk)
    reported.update(reason=reason, cause=Cause.REPORTED, mailed=False)
    move(decision, reported, Status.HELD)
    conclude(decision, "Held 1 reported comment")


@writing()
def set_policy(who: str, slug: str, policy: str) -> Decision | None:
    thread = Thread.objects.get(slug=slug)
    summary = f"Changed the policy of {short_title(thread)} from {thread.policy} to {policy}"
    return change_rule(who, Rule.POLICY, {slug: policy}, summary)


@writing()
def describe_thread(who: str, slug: str, title: str, address: str) -> None:
    """A page at a new address shows the thread too, unless it has one already."""
    thread = Thread.objects.get(slug=slug)
    note(who, f"Changed the title or address of {short_title(thread)}")
    Thread.objects.filter(slug=slug).update(title=title, address=address, version=new_version())
    if address not in ("", thread.address):
        page = page_addresses.normal(address)
        PageAddress.objects.get_or_create({"path": page.path, "thread": thread}, key=page.key)
        Thread.objects.note_change_at([page.path])


@writing()
def merge_threads(who: str, thread: Thread, into: Thread) -> None:
    """It cannot be undone: nothing would say where the comments written since belong."""
    if merging.merge(thread.slug, into.slug):
        # With no address, it would show on neither page.
        Thread.objects.filter(pk=into.pk, page_url="", address="").update(address=thread.address)
        note(who, f"Merged {short_title(thread)} into {short_title(into)}")


def short_title(thread: Thread) -> str:
    return Truncator(str(thread)).chars(90, "…")


@writing()
def set_ban_end(who: str, ban: Ban, until: datetime | None) -> Decision | None:
    ends = (Ban.objects.get(pk=ban.pk).until, until)
    before, after = (timezone.localdate(end) if end else "none" for end in ends)
    summary = f"Changed the end of the ban on {ban} from {before} to {after}"
    return change_rule(who, Rule.BAN_END, {str(ban.pk): rules.as_text(until)}, summary)


@writing()
def change_blocked_words(
    who: str, block: Iterable[str] = (), unblock: Iterable[str] = ()
) -> Decision | None:
    values = dict.fromkeys(unblock, "") | dict.fromkeys(block, rules.BLOCKED)
    decision = Decision.objects.create(who=who)
    changed = set_rule(decision, Rule.BLOCKED_WORD, values)
    deeds = [
        f"{deed} {f'“{words[0][:60]}”' if len(words) == 1 else counted(len(words), 'word')}"
        for deed, value in {"Blocked": rules.BLOCKED, "Unblocked": ""}.items()
        if (words := [word for word in changed if changed[word] == value])
    ]
    return conclude(decision, ". ".join(deeds))


def change_rule(who: str, rule: str, values: rules.Values, summary: str) -> Decision | None:
    decision = Decision.objects.create(who=who)
    set_rule(decision, rule, values)
    return conclude(decision, summary)


def set_rule(decision: Decision, rule: str, values: rules.Values) -> rules.Values:
    """Write and log those of the values that are new, and give them."""
    before = rules.read(Rule(rule), values)
    changed = {key: value for key, value in values.items() if before.get(key, "") != value}
    rules.write(Rule(rule), changed)
    logged = [
        RuleChange(decision=decision, rule=rule, key=key, before=before.get(key, ""), after=value)
        for key, value in changed.items()
    ]
    RuleChange.objects.bulk_create(logged, batch_size=1000)
    return changed


@writing()
def undo(who: str, undone: Decision) -> Decision | None:
    """Put back what no later decision or edit has touched. The undo is a decision of its own."""
    undone.refresh_from_db()
    if undone.undone:
        return None
    original, is_undo = undone.original_summary or undone.summary[:120], not undone.is_undo
    decision = Decision.objects.create(who=who, is_undo=is_undo, original_summary=original)
    moved = undo_statuses(decision, undone) + undo_rules(decision, undone)
    Decision.objects.filter(pk=undone.pk).update(undone=moved > 0)
    left = undone.changes.count() + undone.rule_changes.count() - moved
    but = f", but for {left:,} changed since" if left else ""
    summary = f"{UNDID if is_undo else 'Redid'} “{original}”{but}"
    return conclude(decision, summary, keep_empty=moved > 0)


def undo_statuses(decision: Decision, undone: Decision) -> int:
    later = Change.objects.filter(IN_EFFECT, pk__gt=OuterRef("pk"))
    last_word = undone.changes.filter(
        ~Exists(later.filter(comment=OuterRef("comment"))),
        ~Exists(later.filter(ban=OuterRef("ban"))),
    )
    moved = 0
    for before, after in list(last_word.values_list("before", "after").distinct()):
        changes = last_word.filter(before=before, after=after)
        comments = Comment.objects.filter(pk__in=changes.values("comment"), status=after)
        bans = Ban.objects.filter(pk__in=changes.values("ban"), status=after)
        moved += move(decision, comments.exclude(edited__gt=undone.created), before)
        moved += move(decision, bans, before)
        # What `answer_reports` logged moved nothing. Marking the decision undone takes it back.
        moved += comments.count() if before == after else 0
    return moved


def undo_rules(decision: Decision, undone: Decision) -> int:
    later = RuleChange.objects.filter(
        IN_EFFECT, pk__gt=OuterRef("pk"), rule=OuterRef("rule"), key=OuterRef("key")
    )
    last_word = list(undone.rule_changes.filter(~Exists(later)))
    moved = 0
    for rule in {Rule(change.rule) for change in last_word}:
        now = rules.read(rule, [change.key for change in last_word])
        untouched = (c for c in last_word if c.rule == rule and now.get(c.key, "") == c.after)
        moved += len(set_rule(decision, rule, {c.key: c.before for c in untouched}))
    return moved


def note(who: str, summary: str) -> None:
    """Log what has no status to put back."""
    Decision.objects.create(who=who, summary=summary)


@writing()
def erase(who: str, comments: QuerySet[Comment]) -> None:
    """It cannot be undone. Replies stay, under an empty placeholder."""
    note(who, f"Deleted {counted(comments.count(), 'comment')} for good")
    parents = set(comments.exclude(parent=None).values_list("parent", flat=True))
    slugs = set(comments.order_by().values_list("thread", flat=True).distinct())
    leave_tombstones(comments)
    comments.update(status=Status.DELETED, mailed=True, edited=None, **ERASED)
    placeholders = Comment.with_placeholders.filter(status=Status.DELETED)
    for model in (Change, Edit, Report):
        model.objects.filter(comment__in=placeholders).delete()
    placeholders.exclude(parent=None).delete()
    placeholders.filter(replies=None).delete()
    Comment.with_placeholders.filter(pk__in=parents).recount_replies()
    Thread.objects.filter(slug__in=slugs).recount()


def leave_tombstones(comments: QuerySet[Comment]) -> None:
    # A visitor's fingerprint is a hash of what they wrote, and goes with it.
    tombstones = [
        Tombstone(id=pk, fingerprint="" if visitor else fingerprint)
        for pk, visitor, fingerprint in comments.values_list("pk", "visitor", "fingerprint")
    ]
    Tombstone.objects.bulk_create(tombstones, batch_size=1000, ignore_conflicts=True)


def move(decision: Decision, rows: QuerySet[Comment] | QuerySet[Ban], status: str) -> int:
    """Give comments or bans a status, and log it. What an author withdrew stays withdrawn."""
    kind = "comment" if rows.model is Comment else "ban"
    movable = rows.exclude(status__in=[status, Status.WITHDRAWN]).order_by()
    changes = [
        Change(decision=decision, before=before, after=status, **{f"{kind}_id": pk})
        for pk, before in movable.values_list("pk", "status")
    ]
    if changes:
        Change.objects.bulk_create(changes, batch_size=1000)
        logged = decision.changes.filter(pk__gte=changes[0].pk).values(kind)
        moved = rows.model.objects.filter(pk__in=logged)
        if status in VISIBLE:
            moved.exclude(status__in=VISIBLE).update(appeared=new_id())
        moved.update(status=status)
    return len(changes)


def conclude(decision: Decision, summary: str, keep_empty: bool = False) -> Decision | None:
    if not (keep_empty or decision.changes.exists() or decision.rule_changes.exists()):
        decision.delete()
        return None
    decision.summary = summary
    decision.save()
    changed = Comment.objects.filter(pk__in=decision.changes.values("comment"))
    Comment.with_placeholders.filter(pk__in=changed.values("parent")).recount_replies()
    Thread.objects.filter(slug__in=changed.values("thread")).recount()
    known_spam.catch_up()
    return decision


# An older name, which owners' scripts may use.
keep = answer_reports
