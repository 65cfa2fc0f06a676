"""What a host project must change for the app to work. `manage.py check` prints these."""

from collections.abc import Iterator
from ipaddress import ip_network
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core import checks
from django.db import connection
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.urls import get_resolver

from doors.comments import origins
from doors.comments.conf import setting

INCLUDE = 'path("comments/<slug:slug>/", include("doors.comments.urls"))'
INCLUDE_EMBED = 'path("", include("doors.comments.embed.urls"))'


def check_host(**kwargs: Any) -> Iterator[checks.CheckMessage]:
    for app in ("django_htmx", "django.contrib.auth", "django.contrib.staticfiles"):
        if not apps.is_installed(app):
            yield checks.Error(f'Add "{app}" to INSTALLED_APPS.', id="comments.E001")
    try:
        get_template("comments/box.html")
    except TemplateDoesNotExist:
        yield checks.Error('Set "APP_DIRS": True in TEMPLATES.', id="comments.E002")

    if not settings.USE_TZ:
        yield checks.Error("Set USE_TZ = True. Any TIME_ZONE will do.", id="comments.E003")
    if connection.vendor not in ("sqlite", "postgresql"):
        yield checks.Error("Comments need SQLite or PostgreSQL.", id="comments.E004")
    mode = connection.settings_dict["OPTIONS"].get("transaction_mode") or "DEFERRED"
    if connection.vendor == "sqlite" and mode.upper() == "DEFERRED":
        yield checks.Warning(
            'Of two comments posted at once, one can fail with "database is locked".',
            hint='Set "OPTIONS": {"transaction_mode": "IMMEDIATE"} in DATABASES["default"].',
            id="comments.W001",
        )

    # Not `reverse`: a host's converter may take no slug but its own.
    prefix, _ = get_resolver().namespace_dict.get("comments", ("", None))
    if "(?P<slug>" not in prefix:
        yield checks.Error(f"Add {INCLUDE} to urlpatterns.", id="comments.E005")

    try:
        for proxy in setting("LOGFILE_TRUSTED_PROXIES"):
            ip_network(proxy, strict=False)
    except ValueError as error:
        message = f"LOGFILE_TRUSTED_PROXIES must list addresses or networks: {error}."
        yield checks.Error(message, id="comments.E006")

    try:
        if origins.listed() and "comments_embed" not in get_resolver().namespace_dict:
            yield checks.Error(f"Add {INCLUDE_EMBED} to urlpatterns.", id="comments.E007")
    except ValueError as error:
        yield checks.Error(f"LOGFILE_EMBED_ORIGINS: {error}", id="comments.E008")
