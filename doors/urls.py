from django.urls import path

from doors import views

urlpatterns = [
    path("", views.front, name="front"),
    path("<slug:slug>/", views.door_page, name="door"),
    path("<slug:slug>/download/", views.download, name="download"),
]
