from django.urls import include, path

from doors.pages import site_pages, views

urlpatterns = [
    path("", views.front, name="front"),
    path("about/", site_pages.about, name="about"),
    path("robots.txt", site_pages.robots),
    path("sitemap.xml", site_pages.sitemap, name="sitemap"),
    path("favicon.ico", site_pages.favicon),
    path("", include("doors.comments.embed.urls")),
    path("<slug:slug>/", views.door_page, name="door"),
    path("<slug:slug>/play/", views.play, name="play"),
    path("<slug:slug>/played/", views.played, name="played"),
    path("<slug:slug>/cover/<str:key>.jpg", views.cover, name="cover"),
    path("<slug:slug>/cover/<str:key>.webp", views.cover, {"as_card": True}, name="card"),
    path("<slug:slug>/download/", views.download, name="download"),
    path("<slug:slug>/comments/", include("doors.comments.urls")),
]
