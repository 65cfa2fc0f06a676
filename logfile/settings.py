"""The one settings file. docs/owners/settings.md lists every variable that it reads."""

import re
from datetime import timedelta
from functools import partial
from pathlib import Path

from csp.constants import NONE, SELF
from platformdirs import user_data_path

from doors.comments import origins
from logfile import environment as env
from logfile.catalogues import compile_all
from logfile.data_dir import secret_if_room, text_if_any, writable_directory

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static inside the package; a checkout has them beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = writable_directory(
    env.read("LOGFILE_DATA_DIR", Path, user_data_path("logfile-doors")).expanduser().absolute()
)

DEBUG = env.read("LOGFILE_DEBUG", env.flag, False)
SECRET_KEY_FILE = DATA_DIR / "secret-key"
SECRET_KEY = env.read("LOGFILE_SECRET_KEY", str, "") or secret_if_room(SECRET_KEY_FILE)

LOGFILE_SITE_NAME = env.read("LOGFILE_SITE_NAME", env.one_line, "Logfile Doors")
LOGFILE_PATH_PREFIX = env.read("LOGFILE_PATH_PREFIX", env.path_prefix, "")
LOGFILE_MAKER = env.read("LOGFILE_MAKER", str, LOGFILE_SITE_NAME)
LOGFILE_HOSTS = env.read_list("LOGFILE_HOSTS", env.host)
LOGFILE_HTTPS = env.read("LOGFILE_HTTPS", env.flag, not all(map(env.is_local, LOGFILE_HOSTS)))
LOGFILE_EMBED_ORIGINS = env.read("LOGFILE_EMBED_ORIGINS", origins.parse, list[str]())
LOGFILE_TRUSTED_PROXIES = env.read_list("LOGFILE_TRUSTED_PROXIES", env.network)
LOGFILE_POSTS_PER_MINUTE = env.read("LOGFILE_POSTS_PER_MINUTE", env.positive, 5)
LOGFILE_POSTS_PER_HOUR = env.read("LOGFILE_POSTS_PER_HOUR", env.positive, 30)
LOGFILE_DIGEST_TO = env.read_list("LOGFILE_DIGEST_TO", env.mail_address)
LOGFILE_UPKEEP = env.read("LOGFILE_UPKEEP", env.flag, True)

# The application

ROOT_URLCONF = "logfile.urls"
# Or a SCRIPT_NAME header could change the links of pages that are then cached for everyone.
FORCE_SCRIPT_NAME = ""
WSGI_APPLICATION = "logfile.wsgi.application"
INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    # An earlier app's command or template takes the place of a later one's.
    "logfile",
    "doors",
    "doors.comments",
]
MIDDLEWARE = [
    "logfile.serving.game_files.GameFiles",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "logfile.middleware.use_site_language",
    "logfile.middleware.refuse_garbled_requests",
    "logfile.middleware.prefer_own_cookies",
    "logfile.database.outages.limit_waits",
    "django.middleware.http.ConditionalGetMiddleware",
    # A cached page is answered here, and carries the headers that the layers below gave it.
    "doors.pages.page_cache.PageCache",
    "logfile.middleware.GZipAllButGames",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [DATA_DIR / "templates", ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
TIME_ZONE = "UTC"

# Languages

LOCALE_PATHS = [compile_all(DATA_DIR / "locale", DATA_DIR / "locale-cache"), ASSET_DIR / "locale"]
LOGFILE_LANGUAGE = env.read("LOGFILE_LANGUAGE", lambda text: env.language(text, LOCALE_PATHS), "en")
# For the admin, mail and commands, which are not translated. Visitors get LOGFILE_LANGUAGE.
LANGUAGE_CODE = "en"

# Storage

DATABASES = {
    "default": env.read("DATABASE_URL", env.database, env.sqlite(DATA_DIR / "db.sqlite3"))
    | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
STATIC_URL = f"{LOGFILE_PATH_PREFIX}/static/"
STATIC_ROOT = writable_directory(DATA_DIR / "static-cache", can_wait=True)
STATICFILES_DIRS = [
    writable_directory(DATA_DIR / "static", can_wait=True),
    ASSET_DIR / "static",
]
STORAGES = {"staticfiles": {"BACKEND": "logfile.serving.static_files.SiteStorage"}}
WHITENOISE_KEEP_ONLY_HASHED_FILES = True

# Security

ALLOWED_HOSTS = [*LOGFILE_HOSTS, "localhost", "127.0.0.1", "[::1]"]
LOGFILE_MAIN_HOST = ALLOWED_HOSTS[0].lstrip(".")
LOGFILE_GAMES_HOST = env.read("LOGFILE_GAMES_HOST", partial(env.games_host, ALLOWED_HOSTS), "")
if LOGFILE_GAMES_HOST:
    ALLOWED_HOSTS.append(f".{LOGFILE_GAMES_HOST}")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LOGFILE_HTTPS
SECURE_REDIRECT_EXEMPT = [f"^{re.escape(f'{LOGFILE_PATH_PREFIX}/healthz'[1:])}$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if LOGFILE_HTTPS else 0
# Browsers ignore this header on plain HTTP, and complain of it in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if LOGFILE_HTTPS else None
# HSTS for subdomains, and preloading, would bind hosts that this site knows nothing about.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "blob:"],
        "font-src": [SELF],
        "connect-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# The admin

SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{LOGFILE_PATH_PREFIX}/admin/"
CSRF_FAILURE_VIEW = "logfile.views.stale_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AXES_CLIENT_IP_CALLABLE = "doors.comments.visitors.stand_in_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Mail and logs

LOGFILE_MAIL_SERVER = env.read("EMAIL_URL", env.mail_server, None)
globals().update(LOGFILE_MAIL_SERVER or {})
EMAIL_TIMEOUT = 20
# `serve` notes where it can be reached, for the commands that run apart from it.
SERVED_AT = DATA_DIR / "served-at"
KNOWN_ORIGIN = env.read(
    "LOGFILE_ORIGIN", env.origin, f"https://{LOGFILE_MAIN_HOST}" if LOGFILE_HTTPS else ""
)
LOGFILE_ORIGIN = KNOWN_ORIGIN or text_if_any(SERVED_AT)
DEFAULT_FROM_EMAIL = env.read("LOGFILE_MAIL_FROM", env.mail_address, f"doors@{LOGFILE_MAIN_HOST}")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # The 400 page already says what to do, and a scanner's every probe would be a traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
