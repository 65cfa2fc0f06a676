from pathlib import Path

from tests.comments.samples import made_up
from tests.sites import eventually

QUICK = {
    "PYTHONPATH": str(Path(__file__).parents[2]),
    "DJANGO_SETTINGS_MODULE": "tests.servers.quick_learner",
}
STORE = """
from django.core.management import call_command
call_command("migrate", verbosity=0)
for status, bodies in {!r}.items():
    Comment.objects.bulk_create(Comment(thread_id="sheep", body=b, status=status) for b in bodies)
"""


def test_every_worker_knows_what_was_stored_and_follows_what_changes(new_site):
    site, unseen = new_site(**QUICK), iter(enumerate(made_up("spam", 500)[30:]))
    site.shell(STORE.format({"approved": made_up("real", 60), "spam": made_up("spam", 30)}))

    def published_of_12_new_spams():
        posts = [next(unseen) for _ in range(12)]
        for number, body in posts:
            site.browser(f"2001:db8:{number:x}::").say(body)
        return len({body for _, body in posts} & set(site.browser().sees()))

    with site.serving():
        assert published_of_12_new_spams() == 0
        site.shell("Comment.objects.filter(status='spam').delete()")
        eventually(lambda: published_of_12_new_spams() == 12)
