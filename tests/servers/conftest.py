import pytest

from tests.sites import Site, new_database


@pytest.fixture(scope="package")
def shared_site(tmp_path_factory):
    """A running site, for tests that leave it well and do not mind the comments of others."""
    mail = {"EMAIL_URL": "consolemail://", "LOGFILE_DIGEST_TO": "me@example.org"}
    site = Site(tmp_path_factory.mktemp("shared"), DATABASE_URL=new_database(), **mail)
    with site.serving():
        yield site
