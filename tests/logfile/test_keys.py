"""A ban matches only under the secret key that its visitor was hashed with."""

import pytest

from doors.comments.models import Ban
from logfile.upkeep import keys
from tests.clients import Moderator, texts

BANS = "/admin/comments/ban/"


@pytest.fixture
def start_under(settings, admin_user):
    """Does for the key what `serve` does, and gives the owner, signed in."""

    def start(key):
        settings.SECRET_KEY = key
        keys.note_key()
        return Moderator(admin_user)

    return start


def ban(comment):
    Ban.objects.create(visitor=comment.visitor)


def what_the_admin_says(owner):
    """The state of each ban, newest first, and whether the front page warns."""
    warnings = "".join(texts(owner.get("/admin/"), ".fault"))
    return texts(owner.get(BANS), ".field-state"), "secret key has changed" in warnings


def test_a_ban_says_so_while_its_key_is_not_the_sites(start_under, new_visitor):
    owner = start_under("first")
    ban(new_visitor().say("rude"))
    not_yet_banned = new_visitor().say("rude too")
    assert what_the_admin_says(owner) == (["Banned"], False)

    owner = start_under("second")
    ban(not_yet_banned)
    ban(new_visitor().say("back again"))
    assert what_the_admin_says(owner) == (["Banned", "Key changed", "Key changed"], True)
    assert what_the_admin_says(start_under("first")) == (["Key changed", "Banned", "Banned"], True)


def test_a_database_with_no_record_of_its_key_is_judged_by_its_sessions(
    start_under, settings, admin_user, visitor
):
    settings.SECRET_KEY = "first"
    Moderator(admin_user)
    ban(visitor.say("rude"))
    assert what_the_admin_says(start_under("second")) == (["Key changed"], True)
    assert what_the_admin_says(start_under("first")) == (["Banned"], False)


def test_a_ban_from_before_the_record_says_that_it_needs_its_key(start_under, visitor):
    ban(visitor.say("rude"))
    assert "same secret key" in texts(start_under("first").get(BANS), ".reason")[0]
