"""A project as `startproject` makes it, serving a constant and django-contrib-comments.

Its SQLite is set as ours is, and its connections persist, so that neither decides the race.
"""

import os
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.http import HttpRequest, HttpResponse
from django.template import Engine, RequestContext
from django.urls import include, path

CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles", "sites"]
settings.configure(
    SECRET_KEY="bench",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    SITE_ID=1,
    STATIC_URL="/static/",
    INSTALLED_APPS=[*(f"django.contrib.{app}" for app in CONTRIB), "django_comments"],
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(os.environ["BENCH_DIR"]) / "contrib.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "timeout": 15,
            },
        }
    },
)
django.setup()
call_command("migrate", verbosity=0)
connections.close_all()

PAGE = Engine.get_default().from_string(
    """{% load comments %}{% get_comment_count for page as count %}<h2>{{ count }} comments</h2>
    {% render_comment_form for page %}{% get_comment_list for page as comments %}
    {% for comment in comments.reverse|slice:":20" %}<article id="c{{ comment.id }}">
    {{ comment.name }} {{ comment.submit_date }} {{ comment.comment|linebreaks }}
    </article>{% endfor %}"""
)


def page(request: HttpRequest) -> HttpResponse:
    site = apps.get_model("sites.Site").objects.get_current()
    return HttpResponse(PAGE.render(RequestContext(request, {"page": site})))


urlpatterns = [
    path("constant/", lambda request: HttpResponse("ok")),
    path("page/", page),
    path("comments/", include("django_comments.urls")),
]
application = get_wsgi_application()
