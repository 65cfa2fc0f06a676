from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from logfile import views
from logfile.admin import download_backup

admin.site.site_header = admin.site.site_title = settings.LOGFILE_SITE_NAME
admin.site.site_url = f"{settings.LOGFILE_PATH_PREFIX}/"
admin.site.index_title = "Your site"
admin.site.enable_nav_sidebar = False

routes: list[URLPattern | URLResolver] = [
    path("admin/backup/", admin.site.admin_view(download_backup), name="download_backup"),
    path("admin/", admin.site.urls),
    path("healthz", views.healthz, name="healthz"),
    path("", include("doors.urls")),
]
urlpatterns = [path(f"{settings.LOGFILE_PATH_PREFIX}/"[1:], include(routes))]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
