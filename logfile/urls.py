from django.contrib import admin
from django.urls import include, path

from logfile import views

admin.site.site_header = admin.site.site_title = "Logfile Doors"
admin.site.index_title = "Moderation"
admin.site.enable_nav_sidebar = False

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", views.healthz),
    path("", include("doors.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
