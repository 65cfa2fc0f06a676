from datetime import timedelta

import pytest
from django.utils import timezone

from doors.comments.database.prepared import prepared
from doors.comments.models import Comment
from tests.comments.samples import store

pytestmark = pytest.mark.django_db


def said(body, since):
    return Comment.objects.filter(created__gt=since, body=body, name="")


@pytest.mark.parametrize("query", [said, lambda *given: said(*given).values_list("created", "pk")])
def test_it_gives_what_the_orm_gives_for_each_new_argument(query):
    now = timezone.now()
    bodies = ["100% 'sure'", "%s", "other"]
    store(bodies, created=now)
    run = prepared(query)
    for body in bodies:
        assert run(body, now) == []
        [found] = run(body, now - timedelta(microseconds=1))
        assert found == query(body, now - timedelta(days=1)).get()
