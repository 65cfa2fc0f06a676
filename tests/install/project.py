"""A project from `startproject`, with docs/engineers/comments-app.md applied as it is written."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from bench import harness
from tests.sites import PASSWORD

GUIDE = (Path(__file__).parents[2] / "docs/engineers/comments-app.md").read_text()
SETTINGS, URLS, TAG = re.findall(r"```\w+\n(.*?)```", GUIDE, re.DOTALL)
PAGES = """
from django.shortcuts import render
urlpatterns += [path("<slug:name>/", lambda request, name: render(request, f"{name}.html"))]
"""


class Project:
    def __init__(self, folder, venv):
        self.folder, self.python = folder, venv / "bin/python"
        subprocess.run([venv / "bin/django-admin", "startproject", "blog", folder], check=True)
        self.add("blog/settings.py", 'TEMPLATES[0]["DIRS"] = [BASE_DIR / "templates"]')
        self.add("blog/urls.py", PAGES)

    def add(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            print(text, file=file)

    def add_page(self, name, body):
        page = f"<!doctype html><html lang=en><title>My blog</title><main><h1>Hi</h1>{body}</main>"
        self.add(f"templates/{name}.html", page)

    def follow_the_guide(self):
        self.add("blog/settings.py", SETTINGS)
        self.add("blog/urls.py", URLS)
        self.add_page("hello", TAG)

    def attempt(self, *arguments):
        return subprocess.run(
            [self.python, "manage.py", *arguments],
            cwd=self.folder,
            env=harness.clean_env(DJANGO_SUPERUSER_PASSWORD=PASSWORD),
            capture_output=True,
            text=True,
        )

    def manage(self, *arguments):
        result = self.attempt(*arguments)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    @contextmanager
    def serving(self):
        self.manage("migrate")
        self.manage("createsuperuser", "--noinput", "--username=admin", "--email=me@example.org")
        bind = f"127.0.0.1:{harness.free_port()}"
        command = [self.python, "manage.py", "runserver", "--noreload", bind]
        with harness.running(command, f"http://{bind}/", cwd=self.folder, env=harness.clean_env()):
            yield f"http://{bind}"
