from django.urls import path, register_converter
from django.urls.converters import IntConverter

from doors.comments import feeds, views
from doors.comments.models import ID_DIGITS


class CommentId(IntConverter):
    regex = f"[0-9]{{1,{ID_DIGITS}}}"


register_converter(CommentId, "id")

app_name = "comments"
urlpatterns = [
    path("", views.comments, name="list"),
    path("feed/", feeds.feed, name="feed"),
    path("<id:comment_id>/", views.conversation),
    path("<id:comment_id>/reply/", views.reply),
    path("<id:comment_id>/edit/", views.edit),
    path("<id:comment_id>/withdraw/", views.withdraw),
    path("<id:comment_id>/report/", views.report),
]
