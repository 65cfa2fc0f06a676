"""The real settings, on a throwaway data directory. DATABASE_URL picks the database under test."""

import os
import tempfile

data_dir = tempfile.TemporaryDirectory(prefix="logfile-tests-")
for name in [name for name in os.environ if name.startswith(("LOGFILE_", "EMAIL_URL"))]:
    del os.environ[name]
os.environ["LOGFILE_DATA_DIR"] = data_dir.name

from logfile.settings import *  # noqa: E402, F403
from logfile.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that WAL and locking are the real thing.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = True
WHITENOISE_USE_FINDERS = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
