import itertools

import pytest
from django.contrib.auth.models import Group
from hypothesis import HealthCheck, settings

from tests.clients import Moderator, Visitor

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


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
