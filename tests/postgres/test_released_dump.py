import pytest

from tests.release import RELEASES, stored


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("over_a_site", [False, True])
def test_the_dump_of_a_release_restores(new_site, release, over_a_site):
    site = new_site(**stored.KEY)
    if over_a_site:
        site.run("migrate")
    site.run("restore", release / "db.pgdump")
    stored.assert_nothing_is_lost(site, release / "export.jsonl")
    with site.serving():
        stored.assert_it_is_the_same_site(site, release)
        stored.assert_the_moderator_still_moderates(site)
