from django.urls import path, register_converter
from django.urls.converters import IntConverter

from doors.comments.box import feeds, views
from doors.comments.database.ids import ID_DIGITS


class CommentId(IntConverter):
    regex = f"[0-9]{{1,{ID_DIGITS}}}"


register_converter(CommentId, "comment_id")

app_name = "comments"
urlpatterns = [
    path("", views.comments, name="list"),
    path("feed/", feeds.feed, name="feed"),
    path("<comment_id:comment_id>/", views.conversation, name="conversation"),
    path("<comment_id:comment_id>/reply/", views.reply, name="reply"),
    path("<comment_id:comment_id>/edit/", views.edit, name="edit"),
    path("<comment_id:comment_id>/withdraw/", views.withdraw, name="withdraw"),
    path("<comment_id:comment_id>/read/", views.replies_read, name="replies_read"),
    path("<comment_id:comment_id>/report/", views.report, name="report"),
]
