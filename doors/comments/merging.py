"""Makes one thread of two."""

from django.db.models import Q

from doors.comments.database.transactions import writing
from doors.comments.models import Comment, PageAddress, Thread


@writing()
def merge(slug: str, into: str) -> bool:
    """Comments keep their ids, so cookies and the log hold. False if the two are one already."""
    threads = Thread.objects.after_merges([slug, into])
    source, target = threads[slug], threads[into]
    if source == target:
        return False
    Comment.with_placeholders.filter(thread=source).update(thread=target)
    PageAddress.objects.filter(thread=source).update(thread=target)
    Thread.objects.filter(Q(pk=source.pk) | Q(merged_into=source)).update(merged_into=target)
    Thread.objects.filter(pk__in=[source.pk, target.pk]).recount()
    return True
