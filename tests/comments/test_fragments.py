from itertools import count

import pytest
from django.template import Context, Template
from django.test.utils import override_script_prefix
from django.utils import translation

from doors.comments.box import fragments


@pytest.fixture
def render():
    """Gives the number of the rendering that it shows."""
    template = Template(
        "{% load door_comments %}{% remembered a b %}{{ number }}{% endremembered %}"
    )
    numbers = count(1)
    return lambda **given: int(template.render(Context({"number": numbers.__next__, **given})))


def test_it_renders_once_for_each_set_of_arguments(render):
    asked = [("x", "y"), ("xy", ""), ("x", "y"), ("y", "x"), ("xy", "")]
    assert [render(a=a, b=b) for a, b in asked] == [1, 2, 1, 3, 2]


def test_each_language_and_path_has_its_own(render):
    assert render() == 1
    with translation.override("de"):
        assert render() == 2
    with override_script_prefix("/games/"):
        assert render() == 3
    assert render() == 1


def test_a_flood_of_variants_is_not_kept(render):
    for variant in range(fragments.VARIANTS_KEPT + 1):
        last = render(a=variant)
    assert render(a=0) == last + 1


def test_a_developer_sees_every_change(render, settings):
    settings.DEBUG = True
    assert [render(), render()] == [1, 2]
