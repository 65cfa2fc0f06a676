"""The real settings, on a throwaway data directory."""

import os
import tempfile

data_dir = tempfile.TemporaryDirectory(prefix="logfile-tests-")
os.environ["LOGFILE_DATA_DIR"] = data_dir.name

from logfile.settings import *  # noqa: E402, F403

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = True
WHITENOISE_USE_FINDERS = True
