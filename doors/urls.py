from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from doors import views
from doors.registry import DOORS


class DoorSlug(StringConverter):
    regex = "|".join(DOORS)


register_converter(DoorSlug, "door")

urlpatterns = [
    path("", views.front, name="front"),
    path("<door:slug>/", views.door_page, name="door"),
    path("<door:slug>/download/", views.download, name="download"),
    path("<door:slug>/comments/", include("doors.comments.urls")),
]
