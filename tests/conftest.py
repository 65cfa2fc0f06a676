import itertools
import shutil

import pytest
from django.contrib.auth.models import Group
from hypothesis import HealthCheck, settings

from doors.comments.spam.learner import worker
from tests.clients import Moderator, Visitor
from tests.sites import Site, new_database, ready_data_dir

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_slow = item.nodeid.startswith(("tests/browser/", "tests/servers/"))
        if is_slow and not item.get_closest_marker("journey"):
            item.add_marker("thorough")


@pytest.fixture(autouse=True)
def learner(monkeypatch):
    """One that starts empty and has no thread, which could not see a test's transaction."""
    monkeypatch.setattr(worker, "learner", worker.Learner())
    worker.learner.watching.acquire()
    return worker.learner


@pytest.fixture
def new_visitor(db):
    """Each call gives a browser at an address of its own."""
    numbers = itertools.count(1)
    return lambda **defaults: Visitor(
        **{"REMOTE_ADDR": f"2001:db8:{next(numbers):x}::1"} | defaults
    )


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def reader(new_visitor):
    """Someone else, who only looks."""
    return new_visitor()


@pytest.fixture
def moderator(django_user_model):
    user = django_user_model.objects.create_user("mod", password="pasture-gate", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return Moderator(user)


@pytest.fixture
def owner(admin_user):
    return Moderator(admin_user)


@pytest.fixture
def new_site(tmp_path):
    """Each call gives an installation of its own, on the kind of database under test."""
    numbers = itertools.count(1)

    def install(**env):
        site = Site(tmp_path / f"site-{next(numbers)}", **env)
        site.env.setdefault("DATABASE_URL", new_database())
        shutil.copytree(ready_data_dir(), site.data_dir)
        return site

    return install
