from doors.comments.models import CommentQuerySet

likely_spam, unread = CommentQuerySet.likely_spam, CommentQuerySet.unread
