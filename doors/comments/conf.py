"""The app's settings, with their defaults. docs/engineers/comments-app.md says what each is for."""

from typing import Any

from django.conf import settings

DEFAULTS: dict[str, Any] = {
    "LOGFILE_POSTS_PER_MINUTE": 5,
    "LOGFILE_POSTS_PER_HOUR": 30,
    "LOGFILE_TRUSTED_PROXIES": [],
    "LOGFILE_DIGEST_TO": [],
    "LOGFILE_SITE_NAME": "",
    "LOGFILE_PATH_PREFIX": "",
    "LOGFILE_MAKER": "",
    "LOGFILE_ORIGIN": "",
    "LOGFILE_EMBED_ORIGINS": [],
}


def setting(name: str) -> Any:
    return getattr(settings, name, DEFAULTS[name])
