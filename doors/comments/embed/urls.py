from django.urls import path

from doors.comments.embed import views

app_name = "comments_embed"
# Each has a dot, so that no slug can stand in its way. embed.js finds the next two beside itself.
urlpatterns = [
    path("embed.js", views.script, name="script"),
    path("embed.html", views.frame, name="frame"),
    path("embed.txt", views.counts, name="counts"),
    path("comments.html", views.own_page, name="own_page"),
]
